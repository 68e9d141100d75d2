/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making a scenario ready for a table, and dealing games from it. */
#include "setup/setup-private.h"

#include <glib/gi18n.h>

/* Keeps the board's shuffle apart from the dice, the deck and thefts, which start from the same seed. */
#define BOARD_SALT G_GUINT64_CONSTANT(0x6c61796f75742121)

G_DEFINE_QUARK(hx_setup_error_quark, hx_setup_error)

gboolean hx_setup_fail(GError **error, HxSetupError code, const char *place, const char *sentence)
{
    if (place && *place)
        g_set_error(error, HX_SETUP_ERROR, code, "%s: %s", place, sentence);
    else
        g_set_error_literal(error, HX_SETUP_ERROR, code, sentence);
    return FALSE;
}

static gboolean check_players(const HxScenario *scenario, guint n_seats, GError **error)
{
    g_autofree char *message = NULL;

    if (n_seats >= scenario->min_players && n_seats <= scenario->max_players)
        return TRUE;
    message = hx_text_fill(_("The number of players in this scenario is from {min} to {max}."), "min",
                           hx_digits(scenario->min_players).text, "max",
                           hx_digits(scenario->max_players).text, NULL);
    return hx_setup_fail(error, HX_SETUP_ERROR_PLAYERS, NULL, message);
}

/* What stops a game from starting does not depend on the shuffle, so one trial speaks for all. */
static gboolean try_game(const HxSetup *self, GError **error)
{
    g_autofree HxState *state = g_new(HxState, 1);
    HxRandom random = hx_random_new(0);
    const HxMechanic *objector;
    const HxRefusal *misfit;
    HxLayout layout;

    hx_layout_deal(&layout, self, &random);
    if (!hx_layout_open(&layout, self, 0, state, error))
        return FALSE;
    misfit = hx_state_find_misfit(self->rules, state, &objector);
    return !misfit || hx_setup_fail(error, HX_SETUP_ERROR_RULES, _(objector->title), _(misfit->text));
}

HxSetup *hx_setup_prepare(const HxScenario *scenario, const HxChoices *choices, GError **error)
{
    g_autoptr(HxSetup) self = g_atomic_rc_box_new0(HxSetup);
    g_autoptr(HxBoard) board = NULL;
    const HxMap *map;
    HxRulesSpec spec;

    if (!check_players(scenario, choices->n_seats, error))
        return NULL;
    spec = hx_choices_get_spec(choices, scenario);
    map = hx_scenario_get_map(scenario, spec.n_seats * hx_rules_spec_get_traits(&spec).clans_per_seat);
    board = hx_map_dup_board(map);
    if (!board) {
        g_autofree char *limits = hx_map_dup_limits();

        hx_setup_fail(error, HX_SETUP_ERROR_MAP, NULL, limits);
        return NULL;
    }

    spec.no_start = hx_map_get_no_start(map, board);
    self->rules = hx_rules_new(board, &spec, error);
    self->centre = hx_choices_get_centre(choices, scenario);
    self->disc_order = choices->discs ? choices->discs : scenario->discs ? scenario->discs : HX_DISCS_FAIR;
    if (!self->rules || !hx_setup_survey(self, map, error) || !try_game(self, error))
        return NULL;
    return g_steal_pointer(&self);
}

HxSetup *hx_setup_new(const HxScenario *scenario, const HxChoices *choices, GError **error)
{
    g_autoptr(HxSetup) self = hx_setup_prepare(scenario, choices, error);

    return self && hx_setup_check_winnable(self, error) ? g_steal_pointer(&self) : NULL;
}

HxSetup *hx_setup_ref(const HxSetup *self)
{
    return g_atomic_rc_box_acquire((HxSetup *) self);
}

static void clear_setup(gpointer data)
{
    g_clear_pointer(&((HxSetup *) data)->rules, hx_rules_unref);
}

void hx_setup_unref(HxSetup *self)
{
    g_atomic_rc_box_release_full(self, clear_setup);
}

HxRules *hx_setup_get_rules(const HxSetup *self)
{
    return self->rules;
}

HxCentre hx_setup_get_centre(const HxSetup *self)
{
    return self->centre;
}

HxDiscOrder hx_setup_get_disc_order(const HxSetup *self)
{
    return self->disc_order;
}

guint hx_setup_count_homes(const HxSetup *self)
{
    return self->n_homes;
}

guint hx_setup_get_lot(const HxSetup *setup, guint hex)
{
    return setup->lot_of[hex];
}

guint hx_setup_get_lot_hexes(const HxSetup *setup, guint lot, const guint8 **hexes)
{
    if (hexes)
        *hexes = setup->lots[lot].hexes;
    return setup->lots[lot].n_hexes;
}

guint hx_setup_get_ports(const HxSetup *setup, const guint16 **edges)
{
    *edges = setup->port_edges;
    return setup->n_ports;
}

guint hx_setup_get_port_ends(const HxSetup *setup, guint home, const guint16 **edges)
{
    if (edges)
        *edges = setup->homes[home].ends;
    return setup->homes[home].n_ends;
}

gboolean hx_setup_has_same_map(const HxSetup *setup, const HxSetup *other)
{
    const HxBoard *board = setup->rules->board;

    return !memcmp(board->hex_at, other->rules->board->hex_at, sizeof board->hex_at) &&
           !memcmp(&setup->drawn, &other->drawn, sizeof setup->drawn) &&
           !memcmp(setup->lots, other->lots, sizeof setup->lots) && setup->n_ports == other->n_ports;
}

HxRandom hx_setup_seed_board(guint64 seed)
{
    return hx_random_new(hx_random_mix(seed ^ BOARD_SALT));
}

void hx_setup_deal(const HxSetup *self, guint64 seed, HxState *state, guint8 homes[HX_MAX_CLANS])
{
    HxRandom random = hx_setup_seed_board(seed);
    HxLayout layout;
    HxFault fault;

    hx_layout_deal(&layout, self, &random);
    hx_layout_fill(&layout, self, seed, state);
    if (!hx_state_open(self->rules, state, &fault))
        g_critical("A dealt game does not open: %s", fault.refusal->text);
    if (homes)
        memcpy(homes, layout.home, sizeof layout.home);
}

HxRules *hx_setup_start(const char *scenario, const HxChoices *choices, guint64 seed, HxState *state,
                        GError **error)
{
    g_autoptr(HxScenario) found = hx_scenario_find(scenario, error);
    g_autoptr(HxSetup) self = found ? hx_setup_new(found, choices, error) : NULL;

    if (!self)
        return NULL;
    hx_setup_deal(self, seed, state, NULL);
    return hx_rules_ref(self->rules);
}
