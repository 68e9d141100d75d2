/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "setup/review.h"

#include "setup/map-edit.h"
#include "setup/setup-private.h"

#include <glib/gi18n.h>

/* Two to start on and one to grow to. */
#define SITES_PER_CLAN 3

/* `hexes` may be NULL; a warning about no hexes is no warning. */
static void warn(HxReview *self, const char *text, const HxBits *hexes)
{
    if (!hexes || hx_bits_count(hexes) > 0)
        g_ptr_array_add(self->warnings, g_strdup(text));
    for (guint i = 0; hexes && i < HX_BITS_WORDS; i++)
        self->faulty.word[i] |= hexes->word[i];
}

static void try_players(HxReview *self, const HxScenario *scenario, const HxMap *map)
{
    g_autoptr(GError) first = NULL;
    g_autofree char *text = NULL;
    guint first_refused = 0;

    for (guint n_seats = scenario->min_players; n_seats <= scenario->max_players; n_seats++) {
        HxChoices choices = {.n_seats = n_seats};
        HxRulesSpec spec = hx_choices_get_spec(&choices, scenario);
        HxSetup *setup;

        if (hx_scenario_get_map(scenario, n_seats * hx_rules_spec_get_traits(&spec).clans_per_seat) != map)
            continue;
        setup = hx_setup_new(scenario, &choices, first ? NULL : &first);
        if (setup) {
            g_clear_pointer(&self->setup, hx_setup_unref);
            self->setup = setup;
        } else if (first_refused == 0) {
            first_refused = n_seats;
        }
    }
    if (first && self->setup)
        text = hx_text_fill(
            ngettext("With {number} player: {problem}", "With {number} players: {problem}", first_refused),
            "number", hx_digits(first_refused).text, "problem", first->message, NULL);
    if (first)
        warn(self, text ? text : first->message, NULL);
    else if (!self->setup)
        warn(self, _("This map is not used with this number of players."), NULL);
}

static void find_red_neighbours(HxReview *self, const HxScenario *scenario, const HxMap *map)
{
    const HxBoard *board = self->board;
    HxBits red = {0}, clashing = {0};

    HX_BITS_FOREACH(hex, &board->land_hexes, board->hex_words) {
        const HxMapHex *drawn = hx_map_hex(map, board, hex);
        gboolean stays = drawn->role == HX_ROLE_FIXED || (drawn->role == HX_ROLE_SHUFFLED && !drawn->hidden &&
                                                          scenario->centre == HX_CENTRE_BALANCED);

        if (stays && hx_is_red_disc(drawn->number))
            hx_bits_add(&red, hex);
    }
    HX_BITS_FOREACH(hex, &red, board->hex_words)
        for (const guint16 *next = board->hexes[hex].neighbour; next < board->hexes[hex].neighbour + 6;
             next++)
            if (*next != HX_NO_INDEX && hx_bits_has(&red, *next))
                hx_bits_add(&clashing, hex);
    warn(self, _("Red numbers lie side by side."), &clashing);
}

static gboolean has_ships(const HxScenario *scenario)
{
    HxRulesSpec spec = hx_choices_get_spec(&(HxChoices){.n_seats = scenario->min_players}, scenario);

    return hx_rules_spec_get_traits(&spec).has_ships;
}

static guint find_main_island(const HxBoard *board)
{
    guint sizes[HX_MAX_HEXES] = {0}, best = 0;

    HX_BITS_FOREACH(hex, &board->land_hexes, board->hex_words)
        if (++sizes[board->hexes[hex].island] > sizes[best])
            best = board->hexes[hex].island;
    return best;
}

/* Ships need hexes to sail along, so a gap in the map stops them as sea stops roads. */
static void find_unreachable(HxReview *self, const HxScenario *scenario)
{
    const HxBoard *board = self->board;
    gboolean sails = has_ships(scenario);
    guint16 queue[HX_MAX_HEXES] = {board->island_hex[find_main_island(board)]};
    HxBits seen = {0}, left = board->land_hexes;

    hx_bits_add(&seen, queue[0]);
    for (guint done = 0, length = 1; done < length; done++) {
        hx_bits_remove(&left, queue[done]);
        for (guint side = 0; side < 6; side++) {
            guint next = board->hexes[queue[done]].neighbour[side];

            if (next == HX_NO_INDEX || hx_bits_has(&seen, next) ||
                (!sails && hx_bits_has(&board->sea_hexes, next)))
                continue;
            hx_bits_add(&seen, next);
            queue[length++] = (guint16) next;
        }
    }
    warn(self,
         sails ? _("Some land cannot be reached: join it to the rest with sea.")
               : _("Some land cannot be reached without ships."),
         &left);
}

/* Takes corners beside a producing hex in reading order, as the distance rule allows. */
static guint count_sites(const HxBoard *board, const HxMap *map)
{
    HxBits open = {0};
    guint count = 0;

    HX_BITS_FOREACH(hex, &board->land_hexes, board->hex_words)
        for (guint i = 0; i < 6 && hx_map_hex(map, board, hex)->terrain != HX_DESERT; i++)
            hx_bits_add(&open, board->hexes[hex].corner[i]);
    HX_BITS_FOREACH(corner, &open, board->corner_words) {
        count++;
        for (guint i = 0; i < board->corners[corner].n_edges; i++)
            hx_bits_remove(&open, board->corners[corner].neighbour[i]);
    }
    return count;
}

static void check_room(HxReview *self, const HxMap *map)
{
    const HxRules *rules = hx_setup_get_rules(self->setup);
    guint sites = count_sites(self->board, map);

    if (sites < SITES_PER_CLAN * rules->n_clans)
        warn(self, _("There are too few good places to start and grow for this many players."), NULL);
    for (guint resource = 0; resource < HX_N_RESOURCES && self->resource_pips[HX_ANY] == 0; resource++) {
        if (self->resource_pips[resource] == 0) {
            warn(self, _("At least one resource is not produced anywhere."), NULL);
            break;
        }
    }
}

static void compare_homes(HxReview *self)
{
    double least = G_MAXDOUBLE, most = 0;

    for (guint home = 0; home < hx_setup_count_homes(self->setup); home++) {
        guint hex = self->setup->lots[HX_LOT_HOME + home].hexes[0];
        double pips = self->island_pips[self->board->hexes[hex].island];

        least = MIN(least, pips);
        most = MAX(most, pips);
    }
    if (most / 1.5 > least)
        warn(self, _("One home island has far more dots than another."), NULL);
}

static double get_pips(const HxReview *self, guint number)
{
    if (self->setup)
        return hx_setup_get_rules(self->setup)->pips[self->has_discs ? number : 0];
    return number ? 6 - ABS(7 - (int) number) : 0;
}

static void add_pips(HxReview *self, guint island, guint resource, double pips)
{
    self->resource_pips[resource] += pips;
    self->island_pips[island] += pips;
    self->island_resources[island][resource] += pips;
}

static void add_pool_pips(HxReview *self, const HxPool *pool, guint island)
{
    double pips = self->has_discs ? 0 : get_pips(self, 0), n_tiles = 0;

    for (guint i = 0; i < pool->n_discs && self->has_discs; i++)
        pips += get_pips(self, pool->discs[i]) / pool->n_discs;
    for (guint terrain = 0; terrain < HX_SEA; terrain++)
        n_tiles += pool->tiles[terrain];
    for (guint terrain = 0; terrain <= HX_GOLD && n_tiles > 0; terrain++)
        add_pips(self, island, terrain, pips * pool->tiles[terrain] / n_tiles);
    self->estimated = TRUE;
}

static void add_up_pips(HxReview *self, const HxMap *map)
{
    HX_BITS_FOREACH(hex, &self->board->land_hexes, self->board->hex_words) {
        const HxMapHex *drawn = hx_map_hex(map, self->board, hex);
        guint island = self->board->hexes[hex].island;

        if (drawn->terrain == HX_TERRAIN_UNKNOWN) {
            add_pool_pips(self, &map->pools[drawn->hidden], island);
        } else if (hx_terrain_produces(drawn->terrain)) {
            add_pips(self, island, drawn->terrain, get_pips(self, drawn->number));
        }
    }
}

HxReview *hx_review_new(const HxScenario *scenario, guint index)
{
    const HxMap *map = &scenario->maps[index];
    HxReview *self = g_new0(HxReview, 1);

    self->board = hx_map_dup_board(map);
    self->warnings = g_ptr_array_new_with_free_func(g_free);
    if (self->board->n_islands == 0) {
        warn(self, _("The map has no land yet."), NULL);
        return self;
    }
    try_players(self, scenario, map);
    self->has_discs = !self->setup || !hx_setup_get_rules(self->setup)->traits.has_seasons;
    add_up_pips(self, map);
    if (self->has_discs)
        find_red_neighbours(self, scenario, map);
    find_unreachable(self, scenario);
    if (self->setup) {
        check_room(self, map);
        compare_homes(self);
    }
    return self;
}

void hx_review_free(HxReview *self)
{
    if (!self)
        return;
    g_clear_pointer(&self->setup, hx_setup_unref);
    hx_board_unref(self->board);
    g_ptr_array_unref(self->warnings);
    g_free(self);
}
