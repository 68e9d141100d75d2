/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/rematch.h"

#include "base/seed.h"
#include "bots/island.h"
#include "variants/catalogue.h"
#include "words/terms.h"

static HxState *dup_start(const HxRecord *game)
{
    HxState *start = g_new(HxState, 1);

    hx_record_get_state_at(game, 0, start);
    return start;
}

gboolean hx_rematch_is_possible(const HxRecord *game)
{
    g_autofree HxState *start = dup_start(game);

    for (guint clan = 0; clan < hx_record_get_rules(game)->n_clans; clan++) {
        if (start->clans[clan].n_pieces[HX_SETTLEMENT] > 0)
            return FALSE;
    }
    return start->stage == HX_STAGE_SETUP;
}

static HxChoices read_choices(const HxRules *rules)
{
    HxRulesSpec spec = hx_rules_get_spec(rules);
    HxChoices choices = {.n_seats = rules->n_seats,
                         .target = rules->target,
                         .hand_limit = rules->hand_limit,
                         .discs = HX_DISCS_FAIR,
                         .has_colours = TRUE};

    memcpy(choices.colours, spec.colours, sizeof choices.colours);
    for (const HxMechanic *const *mechanic = hx_catalogue; *mechanic; mechanic++)
        hx_choices_switch(&choices, *mechanic, hx_rules_spec_has(&spec, *mechanic));
    for (const HxMechanic *const *rule = rules->written; *rule; rule++)
        hx_choices_switch(&choices, *rule, TRUE);
    return choices;
}

static gboolean has_same_rules_and_coasts(const HxRules *a, const HxRules *b)
{
    return a->in_force == b->in_force && !memcmp(a->written, b->written, sizeof a->written) &&
           !memcmp(a->board->hex_at, b->board->hex_at, sizeof a->board->hex_at) &&
           !memcmp(&a->board->land_hexes, &b->board->land_hexes, sizeof a->board->land_hexes);
}

/* A game does not say how its centre was laid, but it shows: by what lies face down, or as the map has it. */
static gboolean deals_like(const HxSetup *setup, const HxState *start)
{
    g_autofree HxState *dealt = g_new(HxState, 1);
    gboolean as_drawn = hx_setup_get_centre(setup) == HX_CENTRE_BALANCED;
    const guint8 *hexes;
    guint count = hx_setup_get_lot_hexes(setup, HX_LOT_OPEN, &hexes), hidden = 0, dealt_hidden = 0;

    hx_setup_deal(setup, 0, dealt, NULL);
    for (guint i = 0; i < count; i++) {
        const HxTile *tile = &start->tiles[hexes[i]], *other = &dealt->tiles[hexes[i]];

        if (as_drawn && tile->terrain != other->terrain)
            return FALSE;
        hidden |= tile->hidden;
        dealt_hidden |= other->hidden;
    }
    return hidden == dealt_hidden;
}

static gboolean shuffles_anything(const HxSetup *setup)
{
    return hx_setup_count_homes(setup) > 0 || hx_setup_get_lot_hexes(setup, HX_LOT_HIDDEN, NULL) > 1 ||
           hx_setup_get_lot_hexes(setup, HX_LOT_OPEN, NULL) > 1;
}

static HxSetup *dup_fitting_setup(const HxScenario *scenario, const HxRecord *game)
{
    static const HxCentre centres[] = {HX_CENTRE_BALANCED, HX_CENTRE_RANDOM, HX_CENTRE_FOGGY, HX_CENTRE_MISTY,
                                       HX_CENTRE_NUMBERLESS};
    g_autofree HxState *start = dup_start(game);
    HxChoices choices = read_choices(hx_record_get_rules(game));

    for (const HxMechanic *const *rule = scenario->written.at; *rule; rule++) {
        if (hx_rule_list_find(&choices.written_on, (*rule)->name) == NULL)
            hx_choices_switch(&choices, *rule, FALSE);
    }
    for (guint i = 0; i < G_N_ELEMENTS(centres); i++) {
        g_autoptr(HxSetup) setup = NULL;

        choices.centre = centres[i];
        setup = hx_setup_new(scenario, &choices, NULL);
        /* Without home islands, a board as the map draws it would be no new one. */
        if (!setup || (choices.centre == HX_CENTRE_BALANCED && hx_setup_count_homes(setup) == 0))
            continue;
        if (has_same_rules_and_coasts(hx_setup_get_rules(setup), hx_record_get_rules(game)) &&
            shuffles_anything(setup) && deals_like(setup, start))
            return g_steal_pointer(&setup);
    }
    return NULL;
}

/* A game has only its scenario's name, which several may share: the first that fits is taken. */
static HxSetup *dup_setup(const HxRecord *game)
{
    const char *name = hx_record_get_scenario(game);
    g_autoptr(GPtrArray) scenarios = hx_scenario_dup_all(NULL);
    HxSetup *setup = NULL;

    for (guint i = 0; *name && !setup && i < scenarios->len; i++) {
        const HxScenario *scenario = scenarios->pdata[i];

        if (g_str_equal(name, scenario->name) || g_str_equal(name, scenario->id))
            setup = dup_fitting_setup(scenario, game);
    }
    return setup;
}

gboolean hx_rematch_can_change_board(const HxRecord *game)
{
    g_autoptr(HxSetup) setup = hx_rematch_is_possible(game) ? dup_setup(game) : NULL;

    return setup != NULL;
}

static gboolean look_alike(const HxTile *a, const HxTile *b)
{
    return a->hidden == b->hidden && (a->hidden & HX_DISC_FACE_DOWN || !a->number == !b->number);
}

/* The players have seen what lay face down in the last game. */
static void shuffle_hidden_tiles(const HxRules *rules, HxState *state)
{
    for (guint hex = 0; hex < rules->board->n_hexes; hex++) {
        HxTile *tile = &state->tiles[hex], *other = tile, old = *tile;
        gint32 n_alike = 1;

        if (!(tile->hidden & HX_TILE_FACE_DOWN))
            continue;
        for (guint earlier = 0; earlier < hex; earlier++) {
            if (look_alike(tile, &state->tiles[earlier]) && g_random_int_range(0, ++n_alike) == 0)
                other = &state->tiles[earlier];
        }
        tile->terrain = other->terrain;
        other->terrain = old.terrain;
        if (tile->hidden & HX_DISC_FACE_DOWN) {
            tile->number = other->number;
            other->number = old.number;
        }
    }
    hx_state_derive(rules, state);
}

/* The clan on the same side of the next seat. */
static guint get_next_clan(const HxRules *rules, guint clan)
{
    return hx_rules_get_clan(rules, (rules->seat_of[clan] + 1U) % rules->n_seats, clan / rules->n_seats);
}

static void copy_key(const HxKey *key, const HxRules *rules, const HxState *from, guint from_clan,
                     HxState *to, guint to_clan)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);

    key->write(rules, from, from_clan, items);
    for (guint i = 0; i < items->len; i++) {
        g_auto(GStrv) words = g_strsplit(items->pdata[i], " ", 0);

        key->read(rules, to, to_clan, (const char *const *) words);
    }
}

/* The mechanics' data goes through their file keys, which alone know what in it belongs to a clan. */
static HxRecord *dup_rotated(const HxRules *old_rules, const HxState *old)
{
    HxRulesSpec spec = hx_rules_get_spec(old_rules);
    g_autofree HxState *state = g_new(HxState, 1);
    g_autoptr(HxRules) rules = NULL;
    HxFault fault;

    for (guint clan = 0; clan < old_rules->n_clans; clan++)
        spec.colours[clan] = old_rules->colours[get_next_clan(old_rules, clan)];
    rules = hx_rules_new(old_rules->board, &spec, NULL);
    if (!rules)
        return NULL;

    hx_state_init(rules, state, old->seed);
    memcpy(state->tiles, old->tiles, sizeof state->tiles);
    memcpy(state->ports, old->ports, sizeof state->ports);
    state->n_ports = old->n_ports;
    state->robber = old->robber;
    state->pirate = old->pirate;
    state->deck = old->deck;
    for (guint clan = 0; clan < rules->n_clans; clan++)
        state->clans[clan] = old->clans[get_next_clan(rules, clan)];
    for (const HxKey *const *key = rules->keys; *key; key++) {
        for (guint clan = 0; clan < ((*key)->group == HX_GROUP_CLAN ? rules->n_clans : 1); clan++)
            copy_key(*key, rules, old, get_next_clan(rules, clan), state, clan);
    }
    return hx_state_open(rules, state, &fault) ? hx_record_new(rules, state) : NULL;
}

/* A player without a name goes by their seat's. One who moves takes it along, until they are back there:
 * in English, which hx_term_name() translates. */
static const char *get_name_at(const HxRecord *game, guint seat, guint new_seat)
{
    const HxCatalog *catalog = hx_catalog_find("en");
    const char *name = hx_record_get_names(game)[seat];
    gboolean is_computer = *hx_record_get_computer(game, seat) != '\0';

    if (seat == new_seat)
        return name;
    if (!*name)
        return hx_term_player(catalog, seat, is_computer);
    return g_str_equal(name, hx_term_player(catalog, new_seat, is_computer)) ? "" : name;
}

HxRecord *hx_rematch_new(const HxRecord *game, HxRematchFlags flags)
{
    const HxRules *rules = hx_record_get_rules(game);
    guint64 seed = hx_seed_draw();
    g_autofree HxState *start = dup_start(game);
    g_autoptr(HxSetup) setup = NULL;
    HxRecord *rotated, *record;

    if (!hx_rematch_is_possible(game))
        return NULL;
    setup = flags & HX_REMATCH_NEW_BOARD ? dup_setup(game) : NULL;
    if (setup) {
        rules = hx_setup_get_rules(setup);
        hx_island_deal(setup, seed, start, NULL);
    } else {
        start->seed = seed;
        shuffle_hidden_tiles(rules, start);
    }

    rotated = flags & HX_REMATCH_NEXT_STARTER ? dup_rotated(rules, start) : NULL;
    record = rotated ? rotated : hx_record_new(rules, start);
    hx_record_set_scenario(record, hx_record_get_scenario(game));
    for (guint seat = 0; seat < rules->n_seats; seat++) {
        guint before = rotated ? get_next_clan(rules, seat) : seat;

        hx_record_set_name(record, seat, get_name_at(game, before, seat));
        hx_record_set_computer(record, seat, hx_record_get_computer(game, before));
        hx_record_set_language(record, seat, hx_record_get_language(game, before));
    }
    return record;
}
