/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns a scenario's map into the lists that dealing works from, and refuses one that cannot be laid. */
#include "setup/setup-private.h"

#include "rules/refusals.h"
#include "variants/catalogue.h"

#include <glib/gi18n.h>

#define DEFAULT_SPARE_DISC 3

static gboolean fail_at(const HxSetup *self, HxPlace place, const char *sentence, GError **error)
{
    return hx_setup_fail(error, HX_SETUP_ERROR_MAP, hx_place_name(self->rules->board, place).text, sentence);
}

static gboolean is_drawn_whole(const HxSetup *self, guint hex)
{
    guint terrain = self->drawn.terrain[hex];

    return terrain == HX_DESERT ||
           (hx_terrain_produces(terrain) && (self->drawn.number[hex] || self->rules->traits.has_seasons));
}

static guint find_home(const HxSetup *self, guint island)
{
    const HxBoard *board = self->rules->board;
    guint home = 0;

    while (home < self->n_homes && board->hexes[self->lots[HX_LOT_HOME + home].hexes[0]].island != island)
        home++;
    return home;
}

static gboolean add_hex(HxSetup *self, guint hex, const HxMapHex *drawn, GError **error)
{
    guint index = drawn->role == HX_ROLE_FIXED ? HX_LOT_FIXED : drawn->hidden ? HX_LOT_HIDDEN : HX_LOT_OPEN;
    HxLot *lot;

    self->drawn.number[hex] =
        !self->rules->traits.has_seasons && drawn->terrain != HX_DESERT && hx_is_disc(drawn->number)
            ? drawn->number
            : 0;
    if (drawn->role != HX_ROLE_SHUFFLED && !is_drawn_whole(self, hex))
        return fail_at(self, hx_hex_place(hex), _("A hex that is not shuffled needs a tile and a disc."),
                       error);

    if (drawn->role == HX_ROLE_HOME) {
        guint home = find_home(self, self->rules->board->hexes[hex].island);

        index = HX_LOT_HOME + home;
        if (home == HX_MAX_HOMES || self->lots[index].n_hexes == HX_MAX_HOME_HEXES)
            return fail_at(self, hx_hex_place(hex),
                           _("There are too many home islands, or one is too large."), error);
        self->n_homes = MAX(self->n_homes, home + 1);
    } else {
        self->hidden[hex] = drawn->hidden ? HX_TILE_FACE_DOWN | HX_DISC_FACE_DOWN : 0;
    }

    self->lot_of[hex] = index;
    lot = &self->lots[index];
    lot->hexes[lot->n_hexes++] = hex;
    if (drawn->terrain != HX_TERRAIN_UNKNOWN)
        lot->tiles[lot->n_tiles++] = drawn->terrain;
    if (self->drawn.number[hex])
        lot->discs[lot->n_discs++] = self->drawn.number[hex];
    return TRUE;
}

static gboolean add_hexes(HxSetup *self, const HxMap *map, GError **error)
{
    const HxBoard *board = self->rules->board;

    for (guint hex = 0; hex < board->n_hexes; hex++) {
        const HxMapHex *drawn = &map->hexes[board->hexes[hex].row][board->hexes[hex].column];

        self->drawn.terrain[hex] = drawn->terrain;
        self->lot_of[hex] = HX_NO_LOT;
        if (drawn->terrain != HX_SEA && !add_hex(self, hex, drawn, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean add_pool(const HxSetup *self, HxLot *lot, const HxPool *pool, GError **error)
{
    guint n_tiles = lot->n_tiles, n_producing = 0;

    if (lot->n_hexes == 0)
        return TRUE;
    for (guint terrain = 0; terrain < HX_SEA; terrain++)
        n_tiles += pool->tiles[terrain];
    if (n_tiles > HX_MAX_HEXES || lot->n_discs + pool->n_discs > HX_MAX_HEXES)
        return hx_setup_fail(error, HX_SETUP_ERROR_MAP, NULL,
                             _("There are too many tiles or discs to shuffle."));

    for (guint terrain = 0; terrain < HX_SEA; terrain++) {
        memset(lot->tiles + lot->n_tiles, (int) terrain, pool->tiles[terrain]);
        lot->n_tiles += pool->tiles[terrain];
    }
    if (!self->rules->traits.has_seasons) {
        memcpy(lot->discs + lot->n_discs, pool->discs, pool->n_discs);
        lot->n_discs += pool->n_discs;
    }

    for (guint i = 0; i < lot->n_tiles; i++)
        n_producing += hx_terrain_produces(lot->tiles[i]);
    if (lot->n_tiles < lot->n_hexes)
        return hx_setup_fail(error, HX_SETUP_ERROR_MAP, NULL,
                             _("There are too few tiles for the shuffled hexes."));
    if (!self->rules->traits.has_seasons && lot->n_discs < MIN(n_producing, lot->n_hexes))
        return hx_setup_fail(error, HX_SETUP_ERROR_MAP, NULL,
                             _("There are too few discs for the shuffled hexes."));
    return TRUE;
}

static gboolean check_centre(const HxSetup *self, GError **error)
{
    const HxLot *lot = &self->lots[HX_LOT_OPEN];
    gboolean possible =
        lot->n_hexes > 0 || self->centre == HX_CENTRE_BALANCED || self->centre == HX_CENTRE_RANDOM;

    for (guint i = 0; self->centre == HX_CENTRE_BALANCED && i < lot->n_hexes; i++)
        possible &= is_drawn_whole(self, lot->hexes[i]);
    return possible ||
           hx_setup_fail(error, HX_SETUP_ERROR_CENTRE, NULL, _("This map cannot be laid that way."));
}

/* `taken` has the corners of the ports so far. */
static gboolean find_port_edge(const HxSetup *self, HxMapPlace where, const HxBits *taken, guint16 *edge,
                               GError **error)
{
    const HxBoard *board = self->rules->board;
    HxPlace place = hx_map_place_find(where, board, HX_PLACE_EDGE);

    *edge = hx_place_index(place);
    if (place == HX_PLACE_NONE || !hx_board_is_coast(board, *edge))
        return fail_at(self, place, _(hx_refusal_needs_coast.text), error);
    if (hx_bits_has(taken, board->edges[*edge].corner[0]) ||
        hx_bits_has(taken, board->edges[*edge].corner[1]))
        return fail_at(self, place, _("Two ports cannot share a corner."), error);
    return TRUE;
}

static gboolean add_ports(HxSetup *self, const HxMap *map, GError **error)
{
    const HxBoard *board = self->rules->board;
    guint n_ports = self->n_ports = map->n_ports;
    HxBits taken = {0};
    guint16 edge;

    for (guint i = 0; i < map->n_ports; i++) {
        if (!find_port_edge(self, map->ports[i].edge, &taken, &edge, error))
            return FALSE;
        hx_bits_add(&taken, board->edges[edge].corner[0]);
        hx_bits_add(&taken, board->edges[edge].corner[1]);
        self->port_edges[i] = edge;
        self->drawn.port_kind[i] = map->ports[i].kind;
        if (map->ports[i].shuffled)
            self->shuffled_ports[self->n_shuffled_ports++] = i;
    }

    for (guint i = 0; i < map->n_port_ends; i++) {
        HxHome *home;
        guint index;

        if (!find_port_edge(self, map->port_ends[i], &taken, &edge, error))
            return FALSE;
        index = find_home(self, board->corners[board->edges[edge].corner[0]].island);
        if (index == self->n_homes)
            /* Translators: a port end is a coast where a home island's port may go. */
            return fail_at(self, hx_edge_place(edge), _("A port end must be on a home island."), error);
        home = &self->homes[index];
        n_ports += home->n_ends == 0;
        home->ends[home->n_ends++] = edge;
    }
    return n_ports <= HX_MAX_PORTS ||
           hx_setup_fail(error, HX_SETUP_ERROR_MAP, "ports", _(hx_refusal_too_many.text));
}

static const HxKey *find_key(const HxRules *rules, const char *name)
{
    const HxKey *const *key = rules->keys;

    while (*key && strcmp((*key)->name, name) != 0)
        key++;
    return *key;
}

static gboolean set_key(HxSetup *self, const char *key, const char *item, GError **error)
{
    const HxRefusal *refusal = hx_state_set_key(self->rules, &self->blank, key, 0, item);

    return !refusal || hx_setup_fail(error, HX_SETUP_ERROR_MAP, key, _(refusal->text));
}

static gboolean add_spare_ports(HxSetup *self, const HxMap *map, GError **error)
{
    static const guint8 none[HX_ANY + 1];
    gboolean given = memcmp(map->spare_ports, none, sizeof none) != 0;

    for (guint kind = 0; kind <= HX_ANY; kind++) {
        for (guint count = given ? map->spare_ports[kind] : 1; count > 0; count--) {
            if (!set_key(self, "spare-ports", hx_resource_names[kind], error))
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean add_figures(HxSetup *self, const HxMap *map, GError **error)
{
    const HxBoard *board = self->rules->board;
    HxPlace robber = hx_map_place_find(map->robber.hex, board, HX_PLACE_HEX);
    HxPlace pirate = hx_map_place_find(map->pirate.hex, board, HX_PLACE_HEX);

    self->robber_on_desert = map->robber.kind == HX_START_ON_DESERT;
    if (map->robber.kind == HX_START_AT_HEX)
        self->blank.robber = robber;
    return map->pirate.kind != HX_START_AT_HEX || pirate == HX_PLACE_NONE ||
           set_key(self, "pirate", hx_place_name(board, pirate).text, error);
}

gboolean hx_setup_survey(HxSetup *self, const HxMap *map, GError **error)
{
    const HxRules *rules = self->rules;
    HxRulesSpec spec = hx_rules_get_spec(rules);

    self->oasis_disc_key = find_key(rules, "oasis-disc");
    self->spare_discs_key = find_key(rules, "spare-discs");
    self->spare_disc = map->spare_disc ? map->spare_disc : DEFAULT_SPARE_DISC;
    memset(self->drawn.port_end, HX_NOBODY, sizeof self->drawn.port_end);
    memset(self->drawn.home, HX_NOBODY, sizeof self->drawn.home);
    hx_state_init(rules, &self->blank, 0);

    if (!add_hexes(self, map, error) ||
        !add_pool(self, &self->lots[HX_LOT_OPEN], &map->pools[FALSE], error) ||
        !add_pool(self, &self->lots[HX_LOT_HIDDEN], &map->pools[TRUE], error) || !check_centre(self, error) ||
        !add_ports(self, map, error) || !add_spare_ports(self, map, error) || !add_figures(self, map, error))
        return FALSE;
    if ((self->n_homes || hx_rules_spec_has(&spec, &hx_mechanic_home_islands)) &&
        self->n_homes < rules->n_clans)
        return hx_setup_fail(error, HX_SETUP_ERROR_RULES, NULL,
                             _("Each clan needs a home island of its own."));

    /* Without home islands, home is wherever a clan starts. */
    if (hx_rules_spec_has(&spec, &hx_mechanic_home_islands))
        self->home_key = find_key(rules, "home");
    hx_setup_trace_spirals(self);
    for (guint home = 0; home < self->n_homes; home++) {
        self->homes[home].name =
            hx_place_name(rules->board, hx_hex_place(self->lots[HX_LOT_HOME + home].hexes[0]));
        hx_setup_list_openings(self, home);
    }
    return TRUE;
}
