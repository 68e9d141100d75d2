/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From the settings of a Pioneers file to a scenario's rules. */
#include "setup/pioneers.h"

#include "base/names.h"
#include "setup/pioneers-import.h"
#include "setup/scenario-file.h"
#include "setup/setup.h"
#include "variants/catalogue.h"

#include <glib/gi18n.h>

#define RULE(name) hx_rule_bit(&hx_mechanic_##name)
#define STARTING_SETTLEMENTS 2

typedef struct {
    const HxPioneersFile *file;
    HxScenario *scenario;
    GPtrArray *changes;
} Import;

static void note_if(const Import *self, gboolean applies, const char *sentence)
{
    if (applies)
        g_ptr_array_add(self->changes, g_strdup(sentence));
}

static void note_number(const Import *self, const char *keyword, int from, int to)
{
    if (from != to)
        g_ptr_array_add(
            self->changes,
            /* Translators: {keyword} is a setting in a file, such as num-roads. */
            hx_text_fill(_("“{keyword}” is changed from {old} to {new}, to fit Hexholm’s limits."), "keyword",
                         keyword, "old", hx_digits(from).text, "new", hx_digits(to).text, NULL));
}

static guint8 fit(const Import *self, const char *keyword, int number, int least, int most)
{
    int fitting = CLAMP(number, least, most);

    note_number(self, keyword, number, fitting);
    return (guint8) fitting;
}

/* The lobby, where players of Pioneers meet, has neither. */
static gboolean check_is_game(const HxPioneersFile *file, GError **error)
{
    if (file->numbers[HX_PIONEERS_SETTLEMENTS] >= STARTING_SETTLEMENTS &&
        file->numbers[HX_PIONEERS_ROADS] + file->numbers[HX_PIONEERS_SHIPS] > 0)
        return TRUE;
    return hx_pioneers_fail(
        error,
        g_strdup(
            _("This is a lobby, not a game: its players lack the settlements and roads to start with.")));
}

static void take_texts(const Import *self)
{
    HxScenario *scenario = self->scenario;
    g_autofree char *whole = g_strdup(self->file->description->str);
    gboolean fits = strlen(hx_squeeze(whole)) < sizeof scenario->description;
    /* A character has up to four bytes. */
    g_autofree char *description = hx_name_dup_tidy(whole, sizeof scenario->description / (fits ? 1 : 4) - 1);

    hx_scenario_set_name(scenario, self->file->title);
    g_strlcpy(scenario->description, description, sizeof scenario->description);
    note_if(self, !fits, _("The description is shortened."));
}

static void take_deck(const Import *self)
{
    const int *numbers = self->file->numbers;
    int counts[HX_N_CARDS] = {numbers[HX_PIONEERS_KNIGHTS], 0, numbers[HX_PIONEERS_ROAD_BUILDING],
                              numbers[HX_PIONEERS_PLENTY], numbers[HX_PIONEERS_MONOPOLY]};
    int total = 0;

    for (guint i = HX_PIONEERS_FIRST_POINT_CARD; i <= HX_PIONEERS_LAST_POINT_CARD; i++)
        counts[HX_POINT] += numbers[i];
    for (guint card = 0; card < HX_N_CARDS; card++)
        total += counts[card];
    self->scenario->kit.has_deck = TRUE;
    for (guint card = 0; card < HX_N_CARDS; card++)
        self->scenario->kit.deck[card] = counts[card] * HX_MAX_DECK / MAX(total, HX_MAX_DECK);
    note_if(self, total > HX_MAX_DECK,
            _("The deck is cut down to at most 99 cards, in the same proportions."));
}

static void take_kit(const Import *self)
{
    static const char *const keywords[] = {NULL, "num-roads", "num-ships", "num-settlements", "num-cities"};
    const int *numbers = self->file->numbers;
    HxKit *kit = &self->scenario->kit;

    for (HxPiece piece = HX_ROAD; piece < HX_N_PIECES; piece++) {
        int count = numbers[HX_PIONEERS_ROADS + piece - HX_ROAD];

        if (piece != HX_SHIP || count > 0)
            kit->pieces[piece] = fit(self, keywords[piece], count, 0, (int) hx_piece_most(piece));
    }
    if (numbers[HX_PIONEERS_BANK] > 0)
        kit->bank_size = fit(self, "resource-count", numbers[HX_PIONEERS_BANK], 1, HX_MAX_BANK_SIZE);
    note_if(self, !kit->bank_size, _("The bank has no cards in the file, and gets the usual number."));
    take_deck(self);
}

static void take_island_bonus(const Import *self)
{
    const GArray *bonuses = self->file->bonuses;
    g_autoptr(HxBoard) board = hx_map_dup_board(&self->scenario->maps[0]);
    HxKit kit = self->scenario->kit;
    gboolean is_negative = FALSE, pays = FALSE;

    if (bonuses->len == 0)
        return;
    if (!(self->scenario->rules & RULE(ships)) || board->n_islands < 2) {
        note_if(self, TRUE, _("The island bonus is dropped: it needs ships and at least two islands."));
        return;
    }
    kit.n_island_points = MIN(bonuses->len, HX_MAX_ISLAND_STEPS);
    for (guint i = 0; i < kit.n_island_points; i++) {
        int points = g_array_index(bonuses, int, i);

        kit.island_points[i] = fit(self, "island-discovery-bonus", MAX(points, 0), 0, HX_MAX_ISLAND_POINTS);
        is_negative |= points < 0;
        pays |= points > 0;
    }
    note_if(self, is_negative, _("A negative island bonus is changed to 0."));
    note_if(self, bonuses->len > HX_MAX_ISLAND_STEPS, _("The list of island bonuses is shortened."));
    if (pays) {
        self->scenario->kit = kit;
        self->scenario->rules |= RULE(island_bonus);
    }
}

static void take_rules(const Import *self)
{
    const int *numbers = self->file->numbers;
    const gboolean *flags = self->file->flags;
    HxRuleSet *rules = &self->scenario->rules;

    if (numbers[HX_PIONEERS_SHIPS] > 0)
        *rules |= RULE(ships) | (flags[HX_PIONEERS_PIRATE] ? 0 : RULE(no_pirate));
    *rules |= flags[HX_PIONEERS_PLAYER_TRADE] ? 0 : RULE(no_player_trade);
    *rules |= flags[HX_PIONEERS_STRICT_TRADE] ? RULE(trade_first) : 0;
    *rules |= flags[HX_PIONEERS_DICE_DECK] ? RULE(dice_deck) : 0;

    note_if(self, numbers[HX_PIONEERS_BRIDGES] > 0, _("Bridges are dropped."));
    note_if(self, numbers[HX_PIONEERS_WALLS] > 0, _("City walls are dropped."));
    note_if(self, numbers[HX_PIONEERS_SEVENS] > 0, _("The sevens rule is dropped: a 7 is never re-rolled."));
    note_if(self, flags[HX_PIONEERS_PIRATE] && !numbers[HX_PIONEERS_SHIPS],
            _("The pirate is dropped: there are no ships."));
    note_if(self, flags[HX_PIONEERS_LATE_VICTORY], _("Victory counts at once, not at the end of the turn."));
    note_if(self,
            flags[HX_PIONEERS_DICE_DECK] &&
                (numbers[HX_PIONEERS_DICE_DECKS] != 1 || numbers[HX_PIONEERS_DICE_REMOVED] != 5),
            _("The dice deck is changed to one deck of 36, shuffled when 5 are left."));
}

/* Lowers a target that is out of reach, which it may be without bridges. */
static gboolean take_target(const Import *self, GError **error)
{
    HxScenario *scenario = self->scenario;
    int wanted = self->file->numbers[HX_PIONEERS_TARGET];
    HxChoices choices = {.n_seats = scenario->players, .target = HX_MIN_TARGET};
    HxSetup *setup = hx_setup_new(scenario, &choices, error);

    if (!setup)
        return FALSE;
    choices.target = CLAMP(wanted, HX_MIN_TARGET,
                           (int) MIN(hx_rules_get_max_target(hx_setup_get_rules(setup)), G_MAXUINT8));
    hx_setup_unref(setup);
    while (!(setup = hx_setup_new(scenario, &choices, NULL)))
        choices.target--;
    hx_setup_unref(setup);
    scenario->target = choices.target;
    note_number(self, "victory-points", wanted, scenario->target);
    return TRUE;
}

HxScenario *hx_pioneers_import(GBytes *contents, GPtrArray *changes, GError **error)
{
    g_autoptr(HxPioneersFile) file = hx_pioneers_file_parse(contents, error);
    g_autoptr(HxScenario) scenario = g_new(HxScenario, 1);
    g_autoptr(GPtrArray) own_changes = g_ptr_array_new_with_free_func(g_free);
    const Import self = {file, scenario, own_changes};

    hx_scenario_init(scenario);
    if (!file || !check_is_game(file, error) || !hx_pioneers_draw_map(file, scenario, own_changes, error))
        return NULL;
    note_if(&self, file->skipped != NULL, file->skipped);
    /* In Pioneers the host may seat fewer. */
    scenario->players = scenario->max_players =
        fit(&self, "num-players", file->numbers[HX_PIONEERS_PLAYERS], 2, HX_MAX_SEATS);
    take_texts(&self);
    take_kit(&self);
    take_rules(&self);
    take_island_bonus(&self);
    if (!take_target(&self, error))
        return NULL;
    g_ptr_array_extend_and_steal(changes, g_steal_pointer(&own_changes));
    return g_steal_pointer(&scenario);
}
