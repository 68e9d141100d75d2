/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/chart.h"

static void flip(HxPlane *plane, guint spot)
{
    plane->word[spot / 64] ^= (guint64) 1 << spot % 64;
}

static void flip_edge(const HxChart *self, HxEdgePlanes *planes, guint edge)
{
    const guint16 *ends = self->rules->board->edges[edge].corner;
    guint first = self->spot[ends[0]], second = self->spot[ends[1]];

    flip(first + 1 == second || second + 1 == first ? &planes->across : &planes->down, MIN(first, second));
}

static guint find_way(const HxCorner *corner, guint edge)
{
    return corner->edge[0] == edge ? 1 : corner->edge[1] == edge ? 2 : 4;
}

/* The zigzag of corners above a row of hexes is one line of the grid. */
static void lay_out_spots(HxChart *self)
{
    static const guint8 steps[6][2] = {{1, 0}, {2, 0}, {2, 1}, {1, 1}, {0, 1}, {0, 0}};
    const HxBoard *board = self->rules->board;
    guint top = board->hexes[0].row, lines = board->hexes[board->n_hexes - 1].row + 2 - top;

    for (const HxHex *hex = board->hexes; hex < board->hexes + board->n_hexes; hex++)
        self->width = MAX(self->width, 2U * hex->column + hex->row % 2 + 3);
    self->words = (lines * self->width + 63) / 64;
    for (const HxHex *hex = board->hexes; hex < board->hexes + board->n_hexes; hex++) {
        for (guint side = 0; side < 6; side++) {
            guint spot = (hex->row - top + steps[side][1]) * self->width + 2U * hex->column + hex->row % 2 +
                         steps[side][0];

            self->spot[hex->corner[side]] = (guint16) spot;
            self->corner_at[spot] = hex->corner[side];
        }
    }
}

void hx_chart_init(HxChart *self, const HxRules *rules)
{
    const HxBoard *board = rules->board;

    memset(self, 0, G_STRUCT_OFFSET(HxChart, clans) + rules->n_clans * sizeof(HxChartClan));
    memset(self->port, HX_NO_RESOURCE, board->n_corners);
    self->rules = rules;
    lay_out_spots(self);
    for (guint edge = 0; edge < board->n_edges; edge++) {
        flip_edge(self, &self->edges, edge);
        for (guint kind = 0; kind <= (rules->traits.has_ships ? 1 : 0); kind++) {
            if (!hx_bits_has(kind ? &board->sea_edges : &board->land_edges, edge))
                continue;
            flip_edge(self, &self->passable[kind], edge);
            for (guint end = 0; end < 2; end++) {
                guint corner = board->edges[edge].corner[end];

                self->passable_ways[corner] |= find_way(&board->corners[corner], edge) << 3 * kind;
            }
        }
    }
}

static void flip_link(HxChart *self, HxChartClan *clan, HxPiece link, guint edge)
{
    const HxBoard *board = self->rules->board;

    flip_edge(self, &self->linked, edge);
    for (guint end = 0; end < 2; end++) {
        guint corner = board->edges[edge].corner[end];
        guint ways = find_way(&board->corners[corner], edge) * 9, before = clan->ways[corner];

        self->linked_ways[corner] ^= ways;
        clan->ways[corner] ^= ways & HX_WAYS_OF(link);
        if (!(before & HX_WAYS_OF(link)) || !(clan->ways[corner] & HX_WAYS_OF(link)))
            flip(&clan->ends[link - HX_ROAD], self->spot[corner]);
    }
}

static void show_clan(HxChart *self, HxChartClan *clan, const HxClan *now)
{
    const HxBoard *board = self->rules->board;

    for (HxPiece link = HX_ROAD; link <= (self->rules->traits.has_ships ? HX_SHIP : HX_ROAD); link++) {
        for (guint i = 0; i < board->edge_words; i++) {
            guint64 changed = clan->shown[link - 1].word[i] ^ hx_clan_pieces(now, link)->word[i];

            clan->shown[link - 1].word[i] ^= changed;
            while (changed)
                flip_link(self, clan, link, 64 * i + hx_word_pop(&changed));
        }
    }
    for (guint i = 0; i < board->corner_words; i++) {
        guint64 *shown = &clan->shown[HX_SETTLEMENT - 1].word[i];
        guint64 changed =
            *shown ^ (hx_clan_pieces(now, HX_SETTLEMENT)->word[i] | hx_clan_pieces(now, HX_CITY)->word[i]);

        *shown ^= changed;
        while (changed) {
            guint spot = self->spot[64 * i + hx_word_pop(&changed)];

            flip(&clan->buildings, spot);
            flip(&self->built, spot);
        }
    }
}

static void show_ports(HxChart *self, const HxState *state)
{
    const HxBoard *board = self->rules->board;

    memset(self->port, HX_NO_RESOURCE, board->n_corners);
    memcpy(self->shown_ports, state->ports, sizeof self->shown_ports);
    self->n_shown_ports = state->n_ports;
    for (const HxPort *port = state->ports; port < state->ports + state->n_ports; port++)
        self->port[board->edges[port->edge].corner[0]] = self->port[board->edges[port->edge].corner[1]] =
            port->kind;
}

void hx_chart_show(HxChart *self, const HxState *state)
{
    for (guint clan = 0; clan < self->rules->n_clans; clan++)
        show_clan(self, &self->clans[clan], &state->clans[clan]);
    for (guint i = 0; i < self->rules->board->corner_words; i++) {
        guint64 changed = self->shown_sites.word[i] ^ state->sites.word[i];

        self->shown_sites.word[i] ^= changed;
        while (changed)
            flip(&self->sites, self->spot[64 * i + hx_word_pop(&changed)]);
    }
    if (self->n_shown_ports != state->n_ports ||
        memcmp((const char *) self->shown_ports, (const char *) state->ports, sizeof self->shown_ports) != 0)
        show_ports(self, state);
}
