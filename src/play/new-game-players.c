/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Who plays a new game, where they sit, and who starts. */
#include "play/new-game-private.h"

#include "base/names.h"
#include "bots/bot.h"
#include "words/words.h"

const HxNewPlayer *hx_new_game_get_player(HxNewGame *self, guint chair)
{
    return &self->players[chair];
}

static void set_text(HxNewGame *self, char **field, const char *text)
{
    if (g_str_equal(*field, text))
        return;
    g_free(*field);
    *field = g_strdup(text);
    hx_new_game_changed(self);
}

/* Spaces at the ends stay for now, since the name may be half typed. */
void hx_new_game_set_name(HxNewGame *self, guint chair, const char *name)
{
    g_autofree char *tidy = hx_name_dup_tidy(name, HX_MAX_TYPED_NAME);

    set_text(self, &self->players[chair].name, tidy);
}

void hx_new_game_set_computer(HxNewGame *self, guint chair, const char *level)
{
    set_text(self, &self->players[chair].computer, hx_name_find(hx_level_names, level) < 0 ? "" : level);
}

void hx_new_game_set_language(HxNewGame *self, guint chair, const char *language)
{
    set_text(self, &self->players[chair].language, language);
}

void hx_new_game_swap_players(HxNewGame *self, guint chair, guint other)
{
    const HxRules *rules = hx_new_game_get_rules(self);
    HxChoices choices = self->choices;
    HxNewPlayer moved;

    g_return_if_fail(chair < rules->n_seats && other < rules->n_seats);

    moved = self->players[chair];
    self->players[chair] = self->players[other];
    self->players[other] = moved;
    for (guint side = 0; side < rules->traits.clans_per_seat; side++) {
        choices.colours[hx_rules_get_clan(rules, chair, side)] = hx_new_game_get_colour(self, other, side);
        choices.colours[hx_rules_get_clan(rules, other, side)] = hx_new_game_get_colour(self, chair, side);
    }
    /* Unless someone else was chosen, the start stays with the first chair. */
    if (self->starter != 0 && (self->starter == chair || self->starter == other))
        self->starter = chair + other - self->starter;
    hx_new_game_choose(self, &choices, NULL);
}

guint hx_new_game_get_starter(HxNewGame *self)
{
    return self->starter == HX_RANDOM_STARTER ? self->starter
                                              : hx_new_game_get_first_chair(self, self->choices.n_seats);
}

void hx_new_game_set_starter(HxNewGame *self, guint starter)
{
    g_return_if_fail(starter <= HX_RANDOM_STARTER);

    self->starter = starter;
    hx_new_game_choose(self, &self->choices, NULL);
}

guint hx_new_game_get_first_chair(HxNewGame *self, guint n_seats)
{
    if (self->starter == HX_RANDOM_STARTER)
        return hx_random_mix(self->draw_seed) % n_seats;
    return self->starter < n_seats ? self->starter : 0;
}

guint hx_new_game_get_shown_seat(HxNewGame *self, guint chair)
{
    guint n_seats = self->choices.n_seats;

    if (self->starter == HX_RANDOM_STARTER || chair >= n_seats)
        return chair;
    return (chair + n_seats - hx_new_game_get_first_chair(self, n_seats)) % n_seats;
}

const HxNewPlayer *hx_new_game_get_seated(HxNewGame *self, guint seat)
{
    guint n_seats = self->choices.n_seats;

    return &self->players[(hx_new_game_get_first_chair(self, n_seats) + seat) % n_seats];
}

gboolean hx_new_game_is_computer(HxNewGame *self, guint seat)
{
    return *hx_new_game_get_seated(self, seat)->computer != '\0';
}

char *hx_new_game_dup_seat_name(HxNewGame *self, const HxCatalog *catalog, guint seat)
{
    g_autofree char *name = g_strstrip(g_strdup(hx_new_game_get_seated(self, seat)->name));

    return g_strdup(*name ? name : hx_term_player(catalog, seat, hx_new_game_is_computer(self, seat)));
}

char *hx_new_game_dup_clan_name(HxNewGame *self, const HxCatalog *catalog, guint clan)
{
    const HxRules *rules = hx_new_game_get_rules(self);
    g_auto(GStrv) names = g_new0(char *, rules->n_seats + 1);

    for (guint seat = 0; seat < rules->n_seats; seat++)
        names[seat] = hx_new_game_dup_seat_name(self, catalog, seat);
    return hx_words_clan(&(HxWords){.catalog = catalog, .rules = rules, .names = (const char *const *) names},
                         clan);
}
