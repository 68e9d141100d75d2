/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tiles and discs that lie face down until a piece touches them. */
#include "variants/mechanic-helpers.h"

static const HxEventKind event_reveal = {.name = "reveal", .text = N_("{clan} discovers new land: {place}.")};

static void placed(const HxRules *rules, HxState *state, guint clan, HxPiece piece, HxPlace place,
                   HxEvents *events)
{
    guint16 hexes[4];
    guint count = hx_find_touched_hexes(rules->board, place, hexes);

    for (guint i = 0; i < count; i++) {
        HxTile *tile = &state->tiles[hexes[i]];

        if (!tile->hidden)
            continue;
        tile->hidden = 0;
        HX_REPORT(events, &event_reveal, clan, .place = hx_hex_place(hexes[i]));
        if (state->stage != HX_STAGE_SETUP && tile->terrain <= HX_GOLD)
            hx_state_grant(state, clan, hx_cards_of(tile->terrain, 1), events);
    }
}

static const HxRefusal *limit_robber(const HxRules *rules, const HxState *state, guint clan, HxBits *hexes)
{
    for (guint hex = 0; hex < rules->board->n_hexes; hex++) {
        if (state->tiles[hex].hidden)
            hx_bits_remove(hexes, hex);
    }
    return &hx_refusal_face_down;
}

/* A hand-written position may hide a hex that a piece touches; it is face up. */
static gboolean open_position(const HxRules *rules, HxState *state, HxFault *fault)
{
    HxBits touched = state->built;

    for (guint clan = 0; clan < rules->n_clans; clan++) {
        for (guint i = 0; i < rules->board->corner_words; i++)
            touched.word[i] |= state->clans[clan].touched.word[i];
    }
    HX_BITS_FOREACH(index, &touched, rules->board->corner_words) {
        const HxCorner *corner = &rules->board->corners[index];

        for (guint i = 0; i < corner->n_hexes; i++)
            state->tiles[corner->hex[i]].hidden = 0;
    }
    return TRUE;
}

static const HxRefusal *read_hidden(const HxRules *rules, HxState *state, const char *const *words,
                                    HxTileFlags flag)
{
    HxPlace place = hx_item_place(rules, words, HX_PLACE_HEX);

    if (!place || !hx_bits_has(&rules->board->land_hexes, hx_place_index(place)))
        return place ? &hx_refusal_needs_land : &hx_refusal_bad_item;
    state->tiles[hx_place_index(place)].hidden |= flag;
    return NULL;
}

static void write_hidden(const HxRules *rules, const HxState *state, GPtrArray *items, HxTileFlags flag)
{
    for (guint hex = 0; hex < rules->board->n_hexes; hex++) {
        if (state->tiles[hex].hidden & flag)
            hx_items_add_place(items, rules, hx_hex_place(hex));
    }
}

static const HxRefusal *read_tiles(const HxRules *rules, HxState *state, guint clan, const char *const *words)
{
    return read_hidden(rules, state, words, HX_TILE_FACE_DOWN);
}

static void write_tiles(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    write_hidden(rules, state, items, HX_TILE_FACE_DOWN);
}

static const HxRefusal *read_discs(const HxRules *rules, HxState *state, guint clan, const char *const *words)
{
    return read_hidden(rules, state, words, HX_DISC_FACE_DOWN);
}

static void write_discs(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    write_hidden(rules, state, items, HX_DISC_FACE_DOWN);
}

static const HxKey key_tiles = {HX_GROUP_BOARD, "face-down-tiles", read_tiles, write_tiles};
static const HxKey key_discs = {HX_GROUP_BOARD, "face-down-discs", read_discs, write_discs};

const HxMechanic hx_mechanic_hidden_tiles = {
    .name = "hidden-tiles",
    .title = N_("Hidden tiles"),
    .summary = N_("A face-down hex turns over when a piece reaches it, and pays the finder one card."),
    .kind = HX_MECHANIC_LAYOUT,
    .id = HX_ID_hidden_tiles,
    .keys = HX_KEYS(&key_tiles, &key_discs),
    .open = open_position,
    .limit_robber = limit_robber,
    .placed = placed,
};
