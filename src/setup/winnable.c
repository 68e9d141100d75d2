/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether anybody could win on a map. */
#include "setup/setup-private.h"

#include <glib/gi18n.h>

static gboolean may_produce(const HxSetup *self, guint hex)
{
    const HxLot *lot = &self->lots[self->lot_of[hex]];

    if (self->lot_of[hex] == HX_LOT_FIXED)
        return hx_terrain_produces(self->drawn.terrain[hex]);
    for (guint i = 0; i < lot->n_tiles; i++) {
        if (hx_terrain_produces(lot->tiles[i]))
            return TRUE;
    }
    return FALSE;
}

/* One resource is enough, since the bank trades it for the others. */
static gboolean has_income(const HxSetup *self)
{
    const HxBoard *board = self->rules->board;

    HX_BITS_FOREACH(hex, &board->land_hexes, board->hex_words) {
        for (guint i = 0; i < 6; i++) {
            if (!hx_bits_has(&self->rules->no_start, board->hexes[hex].corner[i]) && may_produce(self, hex))
                return TRUE;
        }
    }
    return FALSE;
}

/* No more buildings fit: two corners that are paired along an edge hold one at most. */
static guint count_most_buildings(const HxBoard *board)
{
    HxBits unpaired = board->land_corners;
    guint count = 0;

    for (guint index = 0; index < board->n_corners; index++) {
        const HxCorner *corner = &board->corners[index];
        guint way = 0;

        if (!hx_bits_has(&unpaired, index))
            continue;
        count++;
        hx_bits_remove(&unpaired, index);
        while (way < corner->n_edges && !hx_bits_has(&unpaired, corner->neighbour[way]))
            way++;
        if (way < corner->n_edges)
            hx_bits_remove(&unpaired, corner->neighbour[way]);
    }
    return count;
}

static guint count_most_points(const HxRules *rules)
{
    guint cities = hx_piece_limit(rules, HX_CITY), supply = cities + hx_piece_limit(rules, HX_SETTLEMENT);
    guint room = count_most_buildings(rules->board), taken = 2 * (rules->n_clans - 1), own;

    for (const HxVerb *const *verb = rules->verbs; *verb; verb++)
        taken = (*verb)->flags & HX_VERB_REMOVES_PIECE ? 0 : taken;
    own = MIN(room - MIN(room, taken), supply);
    return hx_rules_get_max_target(rules) - (supply + cities) + own + MIN(own, cities);
}

gboolean hx_setup_check_winnable(const HxSetup *self, GError **error)
{
    guint most = count_most_points(self->rules);
    g_autofree char *sentence = NULL;

    /* Written rules can bring cards and room of their own. */
    if (self->rules->written[0])
        return TRUE;
    if (!has_income(self))
        return hx_setup_fail(error, HX_SETUP_ERROR_MAP, NULL,
                             _("Nobody can win on this map: no starting settlement would produce anything."));
    if (self->rules->target <= most)
        return TRUE;
    sentence = hx_text_fill(_("Nobody can win on this map: it has room for a target of {most} at most."),
                            "most", hx_digits(most).text, NULL);
    return hx_setup_fail(error, HX_SETUP_ERROR_MAP, NULL, sentence);
}
