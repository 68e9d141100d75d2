/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What wins The Five Islands: one player tries something, against three who play as usual.
 * `bench-islands [GAMES]` plays that many games of each trial, as quickly as a playout does. */
#include "bots/chance.h"
#include "bots/island.h"
#include "bots/playout.h"

#include <math.h>

#define N_SEATS 4
#define N_BOARDS 24
#define MAX_TURNS 300
/* In chance to win. */
#define NUDGE 0.02F

typedef struct {
    const char *name;
    void (*lay)(HxLayout *layout, const HxSetup *setup, guint home, HxRandom *random);
    float ship_nudge,
        desert_nudge; /* for each ship before its first landing, and each settlement at a desert */
} Trial;

typedef struct {
    double n, sum, squares;
} Mean;

typedef struct {
    Mean wins, landing, deserts, by_home[N_SEATS], by_seat[N_SEATS];
} Tally;

static void add(Mean *self, double value)
{
    self->n++;
    self->sum += value;
    self->squares += value * value;
}

static void print_mean(const char *label, const Mean *self, double scale)
{
    double mean = self->sum / self->n;

    g_print(" %s %.1f +- %.1f;", label, scale * mean,
            1.96 * scale * sqrt((self->squares / self->n - mean * mean) / self->n));
}

static HxPlace find_hex(const HxLayout *layout, const HxSetup *setup, guint home, guint terrain, guint pips)
{
    const guint8 *hexes;

    for (guint i = hx_setup_get_lot_hexes(setup, HX_LOT_HOME + home, &hexes); i-- > 0;) {
        if (layout->terrain[hexes[i]] == terrain ||
            hx_setup_get_rules(setup)->pips[layout->number[hexes[i]]] == pips)
            return hx_hex_place(hexes[i]);
    }
    return HX_PLACE_NONE;
}

static void give_hills_three_pips(HxLayout *layout, const HxSetup *setup, guint home, HxRandom *random)
{
    hx_layout_swap(layout, setup, HX_LAYER_TILE, find_hex(layout, setup, home, HX_HILLS, 0),
                   find_hex(layout, setup, home, HX_SEA, 3));
}

static void move_port(HxLayout *layout, const HxSetup *setup, guint home, HxRandom *random)
{
    layout->port_end[home] ^= 1;
}

static gboolean is_at_desert(const HxRules *rules, const HxState *state, guint corner)
{
    const HxCorner *at = &rules->board->corners[corner];

    for (guint i = 0; i < at->n_hexes; i++) {
        if (state->tiles[at->hex[i]].terrain == HX_DESERT)
            return TRUE;
    }
    return FALSE;
}

static void choose_nudged(HxSearch *search, const Trial *trial, gboolean has_landed, HxLine *line)
{
    const HxState *state = hx_evaluator_get_state(hx_search_get_evaluator(search));
    HxCandidates candidates;
    float best = -G_MAXFLOAT;

    hx_search_find_candidates(search, &hx_playout_limits, NULL, &candidates);
    for (HxCandidate *each = candidates.at; each < candidates.at + candidates.n; each++) {
        for (const HxMove *move = each->line.moves; move < each->line.moves + each->line.n; move++) {
            if (move->verb->piece == HX_SHIP && move->verb->cost && !has_landed)
                each->value += trial->ship_nudge;
            if (move->verb == &hx_verb_settlement &&
                is_at_desert(hx_search_get_rules(search), state, hx_place_index(move->arg[0])))
                each->value += trial->desert_nudge;
        }
        *line = each->value > best ? each->line : *line;
        best = hx_greater(best, each->value);
    }
}

static gboolean has_landed(const HxRules *rules, const HxState *state, guint clan, gboolean *at_desert)
{
    guint home = HX_NO_ISLAND;
    gboolean is_abroad = FALSE;

    HX_BITS_FOREACH(corner, &state->built, rules->board->corner_words) {
        if (!hx_clan_has_building(&state->clans[clan], corner))
            continue;
        is_abroad |= home != HX_NO_ISLAND && home != rules->board->corners[corner].island;
        home = rules->board->corners[corner].island;
        *at_desert |= is_at_desert(rules, state, corner);
    }
    return is_abroad;
}

static void play(const HxSetup *setup, HxLayout layout, const Trial *trial, guint game, Tally *tally)
{
    const HxRules *rules = hx_setup_get_rules(setup);
    g_autoptr(HxSearch) search = hx_search_new(rules, &hx_network_trained, NULL);
    HxState *state = hx_evaluator_get_state(hx_search_get_evaluator(search));
    HxRandom random = hx_random_new(game);
    guint seat = game / N_BOARDS % N_SEATS, landing = 0;
    float luck[HX_MAX_SEATS] = {0};
    gboolean at_desert = FALSE;
    HxLine line;

    for (guint clan = N_SEATS; clan > 1; clan--) {
        guint other = hx_random_below(&random, clan), home = layout.home[other];

        layout.home[other] = layout.home[clan - 1];
        layout.home[clan - 1] = (guint8) home;
    }
    if (trial->lay)
        trial->lay(&layout, setup, layout.home[seat], &random);
    hx_layout_open(&layout, setup, game, state, NULL);
    while (state->stage != HX_STAGE_OVER && state->turns < MAX_TURNS) {
        if (hx_state_get_decider(rules, state) == seat && state->stage == HX_STAGE_BUILD)
            choose_nudged(search, trial, landing > 0, &line);
        else
            hx_search_find_line(search, &hx_playout_limits, &line);
        hx_playout_make_line(search, &line, luck);
        if (has_landed(rules, state, seat, &at_desert) && !landing)
            landing = state->turns;
    }
    add(&tally->wins, (float) (state->winner == seat) - luck[seat]);
    add(&tally->deserts, at_desert);
    if (landing)
        add(&tally->landing, landing);
    for (guint each = 0; each < N_SEATS; each++) {
        add(&tally->by_home[layout.home[each]], (float) (state->winner == each) - luck[each]);
        add(&tally->by_seat[each], (float) (state->winner == each) - luck[each]);
    }
}

static void describe_layouts(const HxSetup *setup, const HxLayout *layouts)
{
    const HxRules *rules = hx_setup_get_rules(setup);

    for (guint terrain = 0; terrain < HX_N_RESOURCES; terrain++) {
        guint counts[6] = {0};

        for (guint i = 0; i < N_BOARDS * N_SEATS; i++) {
            const HxLayout *layout = &layouts[i / N_SEATS];

            counts[rules->pips[layout->number[hx_place_index(
                find_hex(layout, setup, i % N_SEATS, terrain, 0))]]]++;
        }
        g_print("%s with 1 to 5 pips: %u %u %u %u %u\n", hx_terrain_names[terrain], counts[1], counts[2],
                counts[3], counts[4], counts[5]);
    }
    for (guint i = 0; i < 3 * N_SEATS; i++) {
        const HxLayout *layout = &layouts[i % 3];
        const guint8 *hexes;
        const guint16 *ends;
        guint count = hx_setup_get_lot_hexes(setup, HX_LOT_HOME + i / 3, &hexes);

        hx_setup_get_port_ends(setup, i / 3, &ends);
        g_print("island %u:", i / 3 + 1);
        for (guint j = 0; j < count; j++)
            g_print(" %s %s %u,", hx_place_name(rules->board, hx_hex_place(hexes[j])).text,
                    hx_terrain_names[layout->terrain[hexes[j]]], layout->number[hexes[j]]);
        g_print(" port %s\n", hx_place_name(rules->board, hx_edge_place(ends[layout->port_end[i / 3]])).text);
    }
}

int main(int argc, char **argv)
{
    static const Trial trials[] = {
        {"as usual", NULL, 0, 0},
        {"a shuffled island", hx_layout_shuffle_home, 0, 0},
        {"the rule of thumb's island", hx_layout_suggest_home, 0, 0},
        {"hills on three pips", give_hills_three_pips, 0, 0},
        {"the port at the other end", move_port, 0, 0},
        {"ships sooner", NULL, NUDGE, 0},
        {"ships later", NULL, -NUDGE, 0},
        {"drawn to the deserts", NULL, 0, NUDGE},
        {"never at a desert", NULL, 0, -1},
    };
    g_autoptr(HxScenario) scenario = hx_scenario_find("five-islands", NULL);
    g_autoptr(HxSetup) setup = hx_setup_new(scenario, &(HxChoices){.n_seats = N_SEATS}, NULL);
    int n_games = argc > 1 ? hx_number_parse(argv[1], 1000000) : 1000;
    HxRandom random = hx_random_new(1);
    HxLayout layouts[N_BOARDS];

    for (guint i = 0; i < N_BOARDS; i++) {
        hx_layout_deal(&layouts[i], setup, &random);
        for (guint home = 0; home < N_SEATS; home++)
            hx_island_lay(&layouts[i], setup, home, &random);
    }
    describe_layouts(setup, layouts);
    for (const Trial *trial = trials; trial < trials + G_N_ELEMENTS(trials) && n_games > 0; trial++) {
        Tally tally = {0};

        for (int game = 0; game < (trial == trials ? 3 : 1) * n_games; game++)
            play(setup, layouts[game % N_BOARDS], trial, game, &tally);
        g_print("%s:", trial->name);
        print_mean("wins", &tally.wins, 100);
        print_mean("lands in turn", &tally.landing, 1);
        print_mean("settles at a desert", &tally.deserts, 100);
        for (guint i = 0; i < 2 * N_SEATS && trial == trials; i++) {
            g_autofree char *label =
                g_strdup_printf("\n  %s %u", i < N_SEATS ? "island" : "seat", i % N_SEATS + 1);

            print_mean(label, i < N_SEATS ? &tally.by_home[i] : &tally.by_seat[i % N_SEATS], 100);
        }
        g_print("\n");
    }
    return 0;
}
