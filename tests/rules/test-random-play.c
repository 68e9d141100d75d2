/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Seeded random games of every scenario and mix of rules, held to the invariants. */
#include "../record/games.h"
#include "invariants.h"
#include "variants/catalogue.h"
#include "words/words.h"

typedef struct {
    guint max_moves;
    guint audit_every; /* moves between the costly checks */
    guint forfeit_odds;
} Effort;

static GHashTable *verbs_played;

static guint weigh(const HxMove *move)
{
    if (move->verb->piece >= HX_SETTLEMENT)
        return 4000;
    if (move->verb->flags & HX_VERB_REMOVES_PIECE)
        return move->verb->cost ? 2000 : hx_place_kind(move->arg[0]) == HX_PLACE_EDGE;
    if (move->verb->flags & HX_VERB_MOVES_PIECE || move->verb->args[1] == HX_ARG_RESOURCE)
        return 20;
    return move->verb->flags & HX_VERB_ENDS_TURN || hx_cards_total(move->verb->cost) == 1 ? 60 : 300;
}

static HxMove pick(const HxRules *rules, const HxState *state, const Effort *effort, HxRandom *random)
{
    static HxMove moves[HX_MAX_MOVES];
    guint count = hx_state_list(rules, state, moves), total = 0, i = 0;
    HxMove unlisted = hx_move_trade(state->active, hx_random_below(random, rules->n_clans),
                                    hx_cards_of(hx_random_below(random, HX_N_RESOURCES), 1),
                                    hx_cards_of(hx_random_below(random, HX_N_RESOURCES), 2));

    /* Someone always has a move. */
    g_assert_cmpuint(count, >, 0);
    if (effort->forfeit_odds && hx_random_below(random, effort->forfeit_odds) == 0)
        unlisted = hx_move(&hx_verb_forfeit, hx_random_below(random, rules->n_clans), 0, 0);
    if (!hx_state_check(rules, state, &unlisted))
        return unlisted;
    if (hx_random_below(random, 500) == 0)
        return moves[hx_random_below(random, count)];

    for (guint each = 0; each < count; each++)
        total += weigh(&moves[each]);
    for (guint rest = hx_random_below(random, total); rest >= weigh(&moves[i]); i++)
        rest -= weigh(&moves[i]);
    return moves[i];
}

static void assert_worded(char *sentence)
{
    g_assert_true(!sentence || (*sentence && !strchr(sentence, '{')));
    g_free(sentence);
}

static void audit(const HxRecord *record, const HxMove *next)
{
    const HxRules *rules = hx_record_get_rules(record);
    const HxState *state = hx_record_get_state(record);

    assert_list_matches_check(rules, state);
    assert_matches_reference(rules, state);
    assert_worded(hx_words_prompt(&(HxWords){hx_catalog_current(), rules, NULL}, state));
    assert_worded(hx_words_move(&(HxWords){hx_catalog_current(), rules, NULL}, state, next));
}

static void assert_position_reopens(const HxRecord *record)
{
    g_autoptr(HxRecord) alone = hx_record_new(hx_record_get_rules(record), hx_record_get_state(record));

    assert_round_trip(alone);
}

/* Returns whether somebody reached the target. */
static gboolean play(const HxSetup *setup, guint64 seed, const Effort *effort)
{
    const HxRules *rules = hx_setup_get_rules(setup);
    HxRandom random = hx_random_new(seed);
    g_autoptr(HxRecord) record = NULL;
    const HxState *state;
    HxState start;

    hx_setup_deal(setup, seed, &start, NULL);
    record = hx_record_new(rules, &start);
    state = hx_record_get_state(record);
    for (guint step = 0; step < effort->max_moves && state->stage != HX_STAGE_OVER; step++) {
        HxMove move = pick(rules, state, effort, &random);
        gboolean is_new = g_hash_table_add(verbs_played, (gpointer) move.verb);
        HxEvents events;

        if (is_new || hx_random_below(&random, effort->audit_every) == 0) {
            audit(record, &move);
            assert_position_reopens(record);
        }
        assert_events_explain(rules, state, &move);
        g_assert_null(hx_record_play(record, &move, &events));
        assert_consistent(rules, state);
        for (guint i = 0; i < events.n && is_new; i++)
            assert_worded(
                hx_words_event(&(HxWords){hx_catalog_current(), rules, NULL}, state, &events.at[i]));
    }
    assert_round_trip(record);
    return state->stage == HX_STAGE_OVER && state->clans[state->winner].points >= rules->target;
}

static HxSetup *set_up(const char *name, const HxChoices *choices)
{
    g_autoptr(HxScenario) scenario = hx_scenario_find(name, NULL);

    g_assert_nonnull(scenario);
    return hx_setup_new(scenario, choices, NULL);
}

static guint count_rounds(void)
{
    return g_test_thorough() ? 40 : 1;
}

static void test_scenarios(void)
{
    g_autoptr(GPtrArray) scenarios = hx_scenario_dup_all(NULL);

    g_assert_cmpuint(scenarios->len, >=, 4);
    for (guint i = 0; i < scenarios->len; i++) {
        const HxScenario *scenario = scenarios->pdata[i];
        guint won = 0;

        for (guint seats = scenario->min_players; seats <= scenario->max_players; seats++) {
            g_autoptr(HxSetup) setup = hx_setup_new(scenario, &(HxChoices){.n_seats = seats}, NULL);

            g_assert_nonnull(setup);
            for (guint round = 0; round < count_rounds(); round++)
                won += play(setup, 10 * round + seats, &(Effort){3000, 50, 0});
        }
        g_assert_cmpuint(won, >, 0);
    }
}

static void test_every_step(void)
{
    HxChoices choices = {.n_seats = 2, .centre = HX_CENTRE_FOGGY, .target = 5};
    g_autoptr(HxSetup) setup = NULL;

    hx_choices_switch(&choices, &hx_mechanic_coalitions, TRUE);
    setup = set_up("five-islands", &choices);
    g_assert_true(play(setup, 1, &(Effort){3000, 1, 0}));
}

static void test_centres(void)
{
    for (HxCentre centre = HX_CENTRE_BALANCED; centre < HX_N_CENTRES; centre++) {
        for (guint seats = 2; seats <= 4; seats++) {
            g_autoptr(HxSetup) setup =
                set_up("five-islands", &(HxChoices){.n_seats = seats, .centre = centre});

            g_assert_nonnull(setup);
            for (guint round = 0; round < count_rounds(); round++)
                play(setup, 100 * round + 10 * centre + seats, &(Effort){700, 80, 0});
        }
    }
}

static void test_forfeits(void)
{
    static const char *const names[] = {"classic", "coalitions", "five-islands"};
    static const guint seats[] = {6, 3, 4};

    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(HxSetup) setup = set_up(names[i], &(HxChoices){.n_seats = seats[i]});

        for (guint seed = 0; seed < 12 * count_rounds(); seed++)
            g_assert_false(play(setup, seed, &(Effort){400, 30, 8 + 6 * (seed % 12)}));
    }
}

static void switch_on(HxChoices *choices, const HxMechanic *mechanic)
{
    if (mechanic->kind == HX_MECHANIC_LAYOUT)
        choices->centre = mechanic == &hx_mechanic_numberless ? HX_CENTRE_NUMBERLESS : HX_CENTRE_FOGGY;
    else
        hx_choices_switch(choices, mechanic, TRUE);
    if (mechanic->needs)
        switch_on(choices, mechanic->needs);
}

static gboolean excludes(const HxMechanic *a, const HxMechanic *b)
{
    for (; b; b = b->needs) {
        for (guint i = 0; i < G_N_ELEMENTS(a->excludes); i++) {
            if (a->excludes[i] == b)
                return TRUE;
        }
    }
    return FALSE;
}

/* Every pair plays, on The Five Islands where a rule needs islands; or it is refused because it is declared
 * to be. */
static void test_pairs(void)
{
    for (guint a = 0; a < HX_N_MECHANICS; a++) {
        for (guint b = a + 1; b < HX_N_MECHANICS; b++) {
            const HxMechanic *first = hx_catalogue[a], *second = hx_catalogue[b];
            HxChoices choices = {.n_seats = 2};
            g_autoptr(HxSetup) setup = NULL;

            switch_on(&choices, first);
            switch_on(&choices, second);
            setup = choices.centre ? NULL : set_up("classic", &choices);
            if (!setup)
                setup = set_up("five-islands", &choices);
            g_assert_cmpint(setup == NULL, ==, excludes(first, second) || excludes(second, first));
            for (guint round = 0; setup && round < count_rounds(); round++)
                play(setup, 1000 * round + 32 * a + b, &(Effort){160, 120, 0});
        }
    }
}

static void draw_map(HxMap *map, HxRandom *random)
{
    static const guint8 discs[] = {2, 3, 4, 5, 6, 8, 9, 10, 11, 12};
    guint rows = 3 + hx_random_below(random, 10), columns = 3 + hx_random_below(random, 10);
    guint sea_odds = 2 + hx_random_below(random, 4);

    for (guint row = 0; row < rows; row++) {
        for (guint column = 0; column < columns; column++) {
            HxMapHex *hex = &map->hexes[row][column];

            if (hx_random_below(random, 8) == 0)
                continue;
            hex->role = HX_ROLE_FIXED;
            hex->terrain = hx_random_below(random, sea_odds) == 0 ? HX_SEA : hx_random_below(random, HX_SEA);
            hex->number = hex->terrain <= HX_GOLD ? discs[hx_random_below(random, sizeof discs)] : 0;
            hex->hidden = hex->terrain != HX_SEA && hx_random_below(random, 12) == 0;
        }
    }
}

static void add_ports(HxMap *map, HxRandom *random)
{
    g_autoptr(HxBoard) board = hx_map_dup_board(map);
    HxBits used = {0};

    for (guint edge = 0; edge < board->n_edges && map->n_ports < 9; edge++) {
        const guint16 *ends = board->edges[edge].corner;

        if (!hx_board_is_coast(board, edge) || hx_bits_has(&used, ends[0]) || hx_bits_has(&used, ends[1]) ||
            hx_random_below(random, 8))
            continue;
        hx_bits_add(&used, ends[0]);
        hx_bits_add(&used, ends[1]);
        map->ports[map->n_ports++] = (HxMapPort){.edge = hx_map_place_of(board, hx_edge_place(edge)),
                                                 .kind = hx_random_below(random, HX_ANY + 1)};
    }
}

static void test_random_sets(gconstpointer on_drawn_maps)
{
    HxRandom random = hx_random_new(6);
    guint played = 0;

    for (guint tries = 0; tries < 200 * count_rounds() && played < 16 * count_rounds(); tries++) {
        g_autoptr(HxScenario) scenario = hx_scenario_find(tries % 2 ? "five-islands" : "classic", NULL);
        HxChoices choices = {.n_seats = 2 + hx_random_below(&random, 3),
                             .hand_limit = 5 + hx_random_below(&random, 12)};
        g_autoptr(HxSetup) setup = NULL;

        if (on_drawn_maps) {
            hx_scenario_init(scenario);
            draw_map(&scenario->maps[0], &random);
            add_ports(&scenario->maps[0], &random);
        }
        for (const HxMechanic *const *each = hx_catalogue; *each; each++) {
            if ((*each)->kind != HX_MECHANIC_LAYOUT && hx_random_below(&random, (*each)->needs ? 6 : 3) == 0)
                switch_on(&choices, *each);
        }
        setup = hx_setup_new(scenario, &choices, NULL);
        if (setup)
            play(setup, played++, &(Effort){900, 80, 2000});
    }
    g_assert_cmpuint(played, ==, 16 * count_rounds());
}

/* The games above are only worth something if they get to every kind of move. */
static void test_coverage(void)
{
    if (g_hash_table_size(verbs_played) == 0) {
        g_test_skip("No game was played.");
        return;
    }
    for (const HxMechanic *const *each = hx_catalogue; *each; each++) {
        for (const HxVerb *const *verb = (*each)->verbs; verb && *verb; verb++) {
            if (!g_hash_table_contains(verbs_played, *verb))
                g_test_fail_printf("“%s” was never played.", (*verb)->name);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    verbs_played = g_hash_table_new(NULL, NULL);
    g_test_add_func("/random-play/scenarios", test_scenarios);
    g_test_add_func("/random-play/every-step", test_every_step);
    g_test_add_func("/random-play/centres", test_centres);
    g_test_add_func("/random-play/forfeits", test_forfeits);
    g_test_add_func("/random-play/pairs", test_pairs);
    g_test_add_data_func("/random-play/sets", NULL, test_random_sets);
    g_test_add_data_func("/random-play/sets-on-drawn-maps", GINT_TO_POINTER(TRUE), test_random_sets);
    g_test_add_func("/random-play/coverage", test_coverage);
    return g_test_run();
}
