/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/island.h"

#include "bots/playout.h"

/* How many layouts are tried: to lay an island, and to compare it with the others. */
#define TRIES 160
#define TRIES_TO_CHOOSE 60
#define MAX_SETUP_LINES (8 * HX_MAX_CLANS)

typedef struct {
    const HxSetup *setup;
    const HxRules *rules;
    HxSearch *search;
    guint64 seed;
    guint clan;
    /* The others start on islands of their own, so they choose alike whatever is tried. */
    HxLine known[MAX_SETUP_LINES];
} Planner;

/* The seat's value once everyone has made their starting moves. */
static float appraise(Planner *self, const HxLayout *layout)
{
    HxEvaluator *evaluator = hx_search_get_evaluator(self->search);
    HxState *state = hx_evaluator_get_state(evaluator), view;
    HxRandom random = hx_random_new(self->seed);
    float luck[HX_MAX_SEATS] = {0};
    guint n_known = 0;

    if (!hx_layout_open(layout, self->setup, self->seed, &view, NULL))
        return -G_MAXFLOAT;
    hx_state_view(self->rules, &view, HX_NOBODY, &view);
    hx_belief_sample_state(self->rules, &view, NULL, &random, state);
    for (guint i = 0; i < MAX_SETUP_LINES && state->stage == HX_STAGE_SETUP; i++) {
        HxLine own, *line = state->owed[0].clan == self->clan ? &own : &self->known[n_known++];

        if (line == &own || line->n == 0 || hx_state_check(self->rules, state, line->moves))
            hx_search_find_line(self->search, &hx_playout_limits, line);
        hx_playout_make_line(self->search, line, luck);
    }
    return hx_evaluation_get_value(hx_evaluator_update(evaluator, FALSE), self->rules->seat_of[self->clan]);
}

static gboolean is_laid(const HxLayout *layout, const HxSetup *setup, guint lot)
{
    HxMissing missing = hx_layout_get_missing(layout, setup, lot);

    return !missing.tiles && !missing.discs && !missing.port;
}

/* Makes up what the others have yet to choose and lay. */
static void complete(HxLayout *layout, const HxSetup *setup, HxRandom *random)
{
    for (guint clan = 0; clan < hx_setup_get_rules(setup)->n_clans; clan++) {
        if (layout->home[clan] == HX_NOBODY)
            hx_layout_pick_home(layout, setup, clan, random);
    }
    for (guint home = 0; home < hx_setup_count_homes(setup); home++) {
        if (!is_laid(layout, setup, HX_LOT_HOME + home))
            hx_layout_suggest_home(layout, setup, home, random);
    }
    while (hx_layout_suggest_piece(layout, setup, HX_LOT_OPEN, random) != HX_NO_INDEX)
        continue;
}

static void copy_island(HxLayout *to, const HxLayout *from, const HxSetup *setup, guint home)
{
    const guint8 *hexes;

    for (guint i = hx_setup_get_lot_hexes(setup, HX_LOT_HOME + home, &hexes); i-- > 0;) {
        to->terrain[hexes[i]] = from->terrain[hexes[i]];
        to->number[hexes[i]] = from->number[hexes[i]];
    }
    to->port_end[home] = from->port_end[home];
}

/* One of the ways to change an island a little: two tiles, two discs or both change places, or the port. */
static void change(HxLayout *layout, const HxSetup *setup, guint home, guint way)
{
    const guint8 *hexes;
    const guint16 *ends;
    guint count = hx_setup_get_lot_hexes(setup, HX_LOT_HOME + home, &hexes);
    guint n_ends = hx_setup_get_port_ends(setup, home, &ends), first = way / 3 % count;
    guint second = (first + 1 + way / 3 / count % MAX(count / 2, 1)) % count;

    if (way % (3 * count + 1) == 0 && n_ends > 0)
        layout->port_end[home] = (guint8) ((layout->port_end[home] + 1U) % n_ends);
    for (HxLayer layer = HX_LAYER_TILE; layer <= HX_LAYER_DISC && way % (3 * count + 1) != 0; layer++) {
        if (way % 3 == layer || way % 3 == 2)
            hx_layout_swap(layout, setup, layer, hx_hex_place(hexes[first]), hx_hex_place(hexes[second]));
    }
}

/* Changes the clan's island while that makes it better. It never ends as in `avoided`, which may be NULL. */
static float climb(HxLayout *layout, const HxSetup *setup, guint clan, guint tries, const HxLayout *avoided,
                   HxRandom *random)
{
    const HxRules *rules = hx_setup_get_rules(setup);
    g_autoptr(HxSearch) search = hx_search_new(rules, &hx_network_trained, NULL);
    g_autofree Planner *self = g_new0(Planner, 1);
    guint home = layout->home[clan], first = hx_random_below(random, G_MAXUINT16);
    HxLayout best = *layout, same;
    float best_value = -G_MAXFLOAT;

    *self = (Planner){setup, rules, search, hx_random_next(random), clan, {{.n = 0}}};
    complete(&best, setup, random);
    for (guint i = 0; i < tries; i++) {
        HxLayout next = best;
        float value;

        if (i > 0)
            change(&next, setup, home, first + i);
        same = next;
        if (avoided)
            copy_island(&same, avoided, setup, home);
        value = avoided && memcmp(&same, &next, sizeof same) == 0 ? -G_MAXFLOAT : appraise(self, &next);
        if (value > best_value) {
            best = next;
            best_value = value;
        }
    }
    copy_island(layout, &best, setup, home);
    return best_value;
}

void hx_island_lay(HxLayout *layout, const HxSetup *setup, guint home, HxRandom *random)
{
    HxLayout before = *layout;

    hx_layout_suggest_home(layout, setup, home, random);
    climb(layout, setup, hx_layout_get_owner(layout, home), TRIES, &before, random);
}

void hx_island_take(HxLayout *layout, const HxSetup *setup, guint clan, HxRandom *random)
{
    HxLayout best = *layout;
    float best_value = -G_MAXFLOAT;

    for (guint home = 0; home < hx_setup_count_homes(setup); home++) {
        HxLayout next = *layout;
        float value;

        if (hx_layout_get_owner(layout, home) != HX_NOBODY)
            continue;
        next.home[clan] = (guint8) home;
        hx_layout_suggest_home(&next, setup, home, random);
        value = climb(&next, setup, clan, TRIES_TO_CHOOSE, NULL, random);
        if (value >= best_value) {
            best = next;
            best_value = value;
        }
    }
    *layout = best;
    climb(layout, setup, clan, TRIES - TRIES_TO_CHOOSE, NULL, random);
}

void hx_island_deal(const HxSetup *setup, guint64 seed, HxState *state, guint8 homes[HX_MAX_CLANS])
{
    g_autoptr(GError) error = NULL;
    HxRandom random = hx_setup_seed_board(seed);
    HxLayout layout;

    hx_layout_deal(&layout, setup, &random);
    for (guint clan = 0; hx_setup_count_homes(setup) && clan < hx_setup_get_rules(setup)->n_clans; clan++)
        climb(&layout, setup, clan, TRIES, NULL, &random);
    if (!hx_layout_open(&layout, setup, seed, state, &error))
        g_critical("A dealt game does not open: %s", error->message);
    if (homes)
        memcpy(homes, layout.home, sizeof layout.home);
}
