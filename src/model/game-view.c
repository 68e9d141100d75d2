/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Who is looking, and what the screen may show them. */
#include "model/game-private.h"

#include "words/words.h"

#include <glib/gi18n.h>

static gboolean is_playing_person(HxGame *self, guint seat)
{
    return hx_game_is_person(self, seat) && !hx_state_is_gone(self->state, seat);
}

/* The people still in the game, and the last of them. */
static guint count_people(HxGame *self, guint *last)
{
    guint count = 0;

    for (guint seat = 0; seat < self->rules->n_seats; seat++) {
        if (is_playing_person(self, seat)) {
            count++;
            *last = seat;
        }
    }
    return count;
}

static gboolean shares_screen(HxGame *self)
{
    guint last;

    return !hx_game_is_over(self) && count_people(self, &last) > 1;
}

gboolean hx_game_has_covering(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), FALSE);
    return !self->rules->traits.open_hands && shares_screen(self);
}

gboolean hx_game_has_card_covering(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), FALSE);
    return !self->rules->traits.open_cards && shares_screen(self);
}

guint hx_game_get_viewer(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), HX_NOBODY);
    return self->viewer;
}

gboolean hx_game_is_covered(HxGame *self)
{
    return hx_game_has_covering(self) && !self->replaying && self->viewer != HX_NOBODY && !self->hand_asked;
}

gboolean hx_game_get_cards_shown(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), FALSE);
    return self->sight.cards != HX_NOBODY || self->rules->traits.open_cards;
}

const HxState *hx_game_get_view(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), NULL);
    return &self->view;
}

const HxMove *hx_game_get_moves(HxGame *self, guint *n_moves)
{
    *n_moves = 0;
    g_return_val_if_fail(HX_IS_GAME(self), NULL);
    *n_moves = self->moves->len;
    return (const HxMove *) (gconstpointer) self->moves->data;
}

static void pass_screen(HxGame *self, guint seat)
{
    if (self->viewer != seat)
        self->hand_asked = self->cards_asked = FALSE;
    self->viewer = seat;
}

void hx_game_return_screen(HxGame *self)
{
    pass_screen(self, self->due);
}

static guint find_due(HxGame *self)
{
    const HxState *state = self->state;
    guint decider = hx_state_get_decider(self->rules, state);
    guint only = HX_NOBODY;

    if (count_people(self, &only) <= 1)
        return only;
    if (is_playing_person(self, decider))
        return decider;
    /* A computer's discard does not take the screen from the person on turn. */
    if (state->active == self->viewer && is_playing_person(self, self->viewer))
        return self->viewer;
    return HX_NOBODY;
}

static void update_viewer(HxGame *self)
{
    guint due = find_due(self);

    if (due != self->due || !is_playing_person(self, self->viewer))
        pass_screen(self, due);
    self->due = due;
    /* Everybody sees which cards the set-up pays. */
    if (self->state->stage == HX_STAGE_SETUP)
        self->hand_asked = TRUE;
}

static HxSight find_sight(HxGame *self)
{
    if (hx_game_is_over(self))
        return (HxSight){HX_EVERYONE, HX_EVERYONE};
    if (self->replaying)
        return (HxSight){HX_NOBODY, HX_NOBODY};
    return (HxSight){
        .hand = self->hand_asked || !hx_game_has_covering(self) ? self->viewer : HX_NOBODY,
        .cards = self->cards_asked || !hx_game_has_card_covering(self) ? self->viewer : HX_NOBODY,
    };
}

static void make_view(HxGame *self, const HxState *state)
{
    HxSight sight = self->sight;
    HxState *view = &self->view;

    hx_state_view(self->rules, state, sight.cards == HX_EVERYONE ? HX_NOBODY : sight.cards, view);
    for (guint clan = 0; clan < self->rules->n_clans; clan++) {
        if (sight.cards == HX_EVERYONE) {
            view->clans[clan] = state->clans[clan];
        } else if (sight.hand == self->rules->seat_of[clan]) {
            view->clans[clan].hand = state->clans[clan].hand;
            view->clans[clan].covered_resources = 0;
        }
    }
    if (sight.hand == state->turn)
        view->in_transit = state->in_transit;
}

static void list_moves(HxGame *self)
{
    g_array_set_size(self->moves, 0);
    if (!hx_game_awaits_person(self))
        return;

    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    g_array_append_vals(self->moves, moves, hx_state_list(self->rules, &self->view, moves));
}

gboolean hx_game_update_view(HxGame *self)
{
    HxSight before = self->sight;

    update_viewer(self);
    self->sight = find_sight(self);
    if (self->replaying) {
        HxState past;

        hx_record_get_state_at(self->record, self->replay_position, &past);
        make_view(self, &past);
    } else {
        make_view(self, self->state);
    }
    list_moves(self);
    return before.hand != self->sight.hand || before.cards != self->sight.cards;
}

static void look(HxGame *self, guint seat, gboolean hand, gboolean cards)
{
    if (self->viewer == seat && self->hand_asked == hand && self->cards_asked == cards)
        return;
    /* A hint tells of the cards. */
    if (self->viewer != seat || hand < self->hand_asked || cards < self->cards_asked)
        hx_game_drop_hint(self);
    self->viewer = seat;
    self->hand_asked = hand;
    self->cards_asked = cards;
    hx_game_publish(self, 0, NULL);
}

void hx_game_uncover(HxGame *self, guint seat)
{
    g_return_if_fail(HX_IS_GAME(self));

    if (shares_screen(self) && !self->replaying && is_playing_person(self, seat))
        look(self, seat, TRUE, self->viewer == seat && self->cards_asked);
}

void hx_game_cover(HxGame *self)
{
    g_return_if_fail(HX_IS_GAME(self));

    if (shares_screen(self))
        look(self, self->due, self->state->stage == HX_STAGE_SETUP, FALSE);
}

void hx_game_show_cards(HxGame *self, gboolean shown)
{
    g_return_if_fail(HX_IS_GAME(self));

    if (!hx_game_has_card_covering(self) || self->replaying || self->viewer == HX_NOBODY)
        return;
    /* Where only these cards are secret, putting them away ends a look out of turn. */
    if (!shown && !hx_game_has_covering(self))
        hx_game_cover(self);
    else
        look(self, self->viewer, shown || self->hand_asked, !!shown);
}

HxEvent hx_game_view_event(HxGame *self, const HxEvent *event)
{
    if (event->kind == NULL || self->sight.cards == HX_EVERYONE)
        return *event;
    return hx_event_view(self->rules, event,
                         event->kind == &hx_event_buy ? self->sight.cards : self->sight.hand);
}

GListModel *hx_game_get_log(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), NULL);
    return G_LIST_MODEL(self->log);
}

HxEvent hx_game_view_entry(HxGame *self, HxLogEntry *entry)
{
    g_return_val_if_fail(HX_IS_GAME(self) && HX_IS_LOG_ENTRY(entry), (HxEvent){0});
    return hx_game_view_event(self, hx_log_entry_get_event(entry));
}

char *hx_game_dup_entry_text(HxGame *self, HxLogEntry *entry)
{
    HxEvent event = hx_game_view_entry(self, entry);
    const HxState *tiles = &self->view;
    HxState latest;

    if (event.kind == NULL)
        /* Translators: a line of the log, after an Undo that everyone agreed to. */
        return g_strdup(_("Moves were taken back by agreement."));
    /* The log reads the same wherever a replay stands. */
    if (self->replaying) {
        hx_state_view(self->rules, self->state, HX_NOBODY, &latest);
        tiles = &latest;
    }

    char *text =
        hx_words_event(&(HxWords){hx_catalog_current(), self->rules, hx_game_get_names(self)}, tiles, &event);
    return text != NULL ? text : g_strdup("");
}
