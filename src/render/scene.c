/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "render/scene.h"

#include <stdlib.h>

HxScene *hx_scene_new(const HxBoard *board)
{
    HxScene *self = g_new0(HxScene, 1);

    self->board = hx_board_ref(board);
    for (guint hex = 0; hex < board->n_hexes; hex++) {
        self->tiles[hex].terrain = hx_bits_has(&board->land_hexes, hex) ? HX_TERRAIN_UNKNOWN : HX_SEA;
        self->tiles[hex].yield = HX_NO_RESOURCE;
    }
    for (int number = 2; number <= 12; number++)
        self->pips[number] = (guint8) (hx_is_disc(number) ? 6 - abs(7 - number) : 0);
    memset(self->owner, HX_NOBODY, sizeof self->owner);
    memset(self->home, HX_NOBODY, sizeof self->home);
    return self;
}

static HxSceneNote *add_note(HxScene *self, HxSceneNoteKind kind, HxPlace place)
{
    if (self->n_notes == HX_MAX_SCENE_NOTES ||
        !hx_board_has_place(self->board, place, HX_PLACE_CORNER | HX_PLACE_EDGE | HX_PLACE_HEX))
        return NULL;

    HxSceneNote *note = &self->notes[self->n_notes++];

    *note = (HxSceneNote){.kind = kind, .place = place, .colour = HX_NOBODY, .resource = HX_NO_RESOURCE};
    return note;
}

static void take_tiles(HxScene *self, const HxState *view)
{
    for (guint hex = 0; hex < self->board->n_hexes; hex++) {
        HxTile tile = view->tiles[hex];

        if (tile.hidden & HX_TILE_FACE_DOWN) {
            tile.terrain = HX_TERRAIN_UNKNOWN;
            tile.yield = HX_NO_RESOURCE;
        }
        if (tile.hidden & HX_DISC_FACE_DOWN)
            tile.number = 0;
        if (tile.terrain <= HX_GOLD)
            hx_bits_add(&self->disc_slots, hex);
        self->tiles[hex] = tile;
    }
}

static void take_pieces(HxScene *self, const HxRules *rules, const HxState *view)
{
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        for (HxPiece piece = HX_ROAD; piece < HX_N_PIECES; piece++) {
            HxScenePiece *places = piece >= HX_SETTLEMENT ? self->corners : self->edges;

            HX_BITS_FOREACH(index, hx_clan_pieces(&view->clans[clan], piece), HX_BITS_WORDS)
                places[index] = (HxScenePiece){piece, rules->colours[clan]};
        }
    }
}

static void merge_into_ground(HxScene *self, HxSceneNote *note)
{
    guint hex = hx_place_index(note->place);
    gboolean is_home = g_strcmp0(note->art, "clan") == 0;

    if (is_home)
        self->home[hex] = note->colour;
    if (is_home || (note->resource != HX_NO_RESOURCE && note->resource == hx_scene_get_resource(self, hex)))
        note->kind = HX_SCENE_NOTE_CAPTION;
}

static void take_markers(HxScene *self, const HxRules *rules, const HxState *view)
{
    g_autoptr(GArray) markers = hx_state_dup_markers(rules, view);

    for (guint i = 0; i < markers->len; i++) {
        const HxMarker *marker = &g_array_index(markers, HxMarker, i);
        HxSceneNote *note = add_note(self, HX_SCENE_NOTE_MARKER, marker->place);

        if (!note)
            continue;
        note->art = g_intern_string(marker->art);
        note->title = marker->title;
        note->colour = marker->clan == HX_NOBODY ? HX_NOBODY : rules->colours[marker->clan];
        note->resource = marker->resource;
        note->number = marker->number;
        if (hx_place_kind(note->place) == HX_PLACE_HEX)
            merge_into_ground(self, note);
    }
}

static void take_roll(HxScene *self, const HxRules *rules, const HxState *view)
{
    if (rules->traits.has_seasons && hx_state_get_rolled(rules, view)) {
        g_autofree char *art = g_strconcat("resource-", hx_resource_names[hx_state_get_harvest(view)], NULL);

        self->roll.harvest = g_intern_string(art);
    }
    self->roll.dice = view->dice;
    self->roll.turn = view->turns - (view->stage == HX_STAGE_ROLL);
    for (guint hex = 0; hex < self->board->n_hexes; hex++) {
        if (!hx_tile_was_rolled(rules, view, &self->tiles[hex]))
            continue;
        hx_bits_add(&self->roll.rolled, hex);
        if (view->robber == hx_hex_place(hex))
            hx_bits_add(&self->roll.blocked, hex);
        else if (view->shares[hex] && hx_scene_get_resource(self, hex) != HX_NO_RESOURCE)
            hx_bits_add(&self->roll.paid, hex);
    }
}

static void take_alliances(HxScene *self, const HxRules *rules)
{
    for (guint seat = 0; rules->traits.clans_per_seat > 1 && seat < rules->n_seats; seat++)
        self->alliances[self->n_alliances++] =
            (HxAlliance){rules->colours[hx_rules_get_clan(rules, seat, 0)],
                         rules->colours[hx_rules_get_clan(rules, seat, 1)]};
}

HxScene *hx_scene_new_for_game(const HxRules *rules, const HxState *view)
{
    HxScene *self = hx_scene_new(rules->board);

    memcpy(self->pips, rules->pips, sizeof self->pips);
    self->n_ports = view->n_ports;
    memcpy(self->ports, view->ports, view->n_ports * sizeof *view->ports);
    self->robber = view->robber;
    self->pirate = view->pirate;
    self->has_robber = TRUE;
    self->has_pirate = rules->traits.has_pirate;
    take_tiles(self, view);
    if (rules->traits.has_seasons)
        self->disc_slots = (HxBits){0};
    take_pieces(self, rules, view);
    take_markers(self, rules, view);
    take_roll(self, rules, view);
    take_alliances(self, rules);
    return self;
}

HxScene *hx_scene_copy(const HxScene *self)
{
    HxScene *copy = g_memdup2(self, sizeof *self);

    copy->board = hx_board_ref(self->board);
    return copy;
}

void hx_scene_free(HxScene *self)
{
    if (!self)
        return;
    hx_board_unref(self->board);
    g_free(self);
}

void hx_scene_add_badge(HxScene *self, HxPlace place, const char *art, guint colour, const char *text)
{
    HxSceneNote *note = add_note(self, HX_SCENE_NOTE_BADGE, place);
    const char *end;

    if (!note)
        return;
    note->art = g_intern_string(art);
    note->colour = (guint8) colour;
    if (text) {
        g_utf8_validate_len(text, MIN(strlen(text), sizeof note->text - 1), &end);
        memcpy(note->text, text, (gsize) (end - text));
    }
}

void hx_scene_add_yield(HxScene *self, guint corner, gboolean best)
{
    add_note(self, best ? HX_SCENE_NOTE_BEST_YIELD : HX_SCENE_NOTE_YIELD, hx_corner_place(corner));
}

guint hx_scene_get_resource(const HxScene *self, guint hex)
{
    const HxTile *tile = &self->tiles[hex];

    if (tile->hidden & HX_TILE_FACE_DOWN)
        return HX_NO_RESOURCE;
    if (tile->terrain <= HX_GOLD)
        return tile->terrain;
    return tile->terrain == HX_DESERT && tile->number ? tile->yield : HX_NO_RESOURCE;
}

gboolean hx_scene_has_disc(const HxScene *self, guint hex)
{
    return self->tiles[hex].number || self->tiles[hex].hidden & HX_DISC_FACE_DOWN;
}

guint hx_scene_get_pips(const HxScene *self, guint hex)
{
    const HxTile *tile = &self->tiles[hex];

    if (!tile->number)
        return hx_scene_get_resource(self, hex) == HX_NO_RESOURCE ? 0 : self->pips[0];
    return tile->hidden & HX_DISC_FACE_DOWN || !hx_is_disc(tile->number) ? 0 : self->pips[tile->number];
}
