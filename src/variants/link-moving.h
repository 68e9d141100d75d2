/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

/* Moving an open link, which ships and the road-moving rule share. */

#include "variants/mechanic-helpers.h"

typedef struct G_GNUC_MAY_ALIAS {
    guint8 moved; /* a bit for each clan that has moved one this turn */
    HxBits fresh; /* edges of those built this turn */
} HxMovingSlot;

/* The clan's roads, or ships, that are open, new ones too. */
HxBits hx_clan_find_open_links(const HxBoard *board, const HxClan *clan, HxPiece piece);

const HxRefusal *hx_moving_check(const HxRules *rules, const HxState *state, const HxMovingSlot *slot,
                                 const HxMove *move);
/* `allowed` holds the edges that the piece may leave and go to; hx_moving_check() leaves those to its caller.
 */
HxMove *hx_moving_list(const HxRules *rules, const HxState *state, const HxMovingSlot *slot,
                       const HxVerb *verb, guint clan, const HxBits *allowed, HxMove *out);
void hx_moving_apply(const HxRules *rules, HxState *state, HxMovingSlot *slot, const HxMove *move,
                     const HxEventKind *kind, HxEvents *events);

void hx_moving_placed(HxMovingSlot *slot, HxPlace place);
void hx_moving_removed(HxMovingSlot *slot, HxPlace place);
void hx_moving_turn_begun(HxMovingSlot *slot);

const HxRefusal *hx_moving_read_fresh(const HxRules *rules, const HxState *state, HxMovingSlot *slot,
                                      guint clan, HxPiece piece, const char *const *words);
void hx_moving_write_fresh(const HxRules *rules, const HxState *state, const HxMovingSlot *slot, guint clan,
                           HxPiece piece, GPtrArray *items);
const HxRefusal *hx_moving_read_moved(HxMovingSlot *slot, guint clan, const char *const *words);

/* Binds the functions above to one mechanic: defines the hooks moving_placed, moving_removed and
 * moving_turn_begun, and the keys moving_key_fresh and moving_key_moved. */
#define HX_DEFINE_MOVING(id, link, fresh_key, moved_key)                                                 \
    static void moving_placed(const HxRules *rules, HxState *state, guint clan, HxPiece piece,           \
                              HxPlace place, HxEvents *events)                                           \
    {                                                                                                    \
        if (piece == (link))                                                                             \
            hx_moving_placed(HX_SLOT(HxMovingSlot, rules, state, id), place);                            \
    }                                                                                                    \
    static void moving_removed(const HxRules *rules, HxState *state, HxPlace place)                      \
    {                                                                                                    \
        hx_moving_removed(HX_SLOT(HxMovingSlot, rules, state, id), place);                               \
    }                                                                                                    \
    static void moving_turn_begun(const HxRules *rules, HxState *state)                                  \
    {                                                                                                    \
        hx_moving_turn_begun(HX_SLOT(HxMovingSlot, rules, state, id));                                   \
    }                                                                                                    \
    static const HxRefusal *read_fresh(const HxRules *rules, HxState *state, guint clan,                 \
                                       const char *const *words)                                         \
    {                                                                                                    \
        return hx_moving_read_fresh(rules, state, HX_SLOT(HxMovingSlot, rules, state, id), clan, link,   \
                                    words);                                                              \
    }                                                                                                    \
    static void write_fresh(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)    \
    {                                                                                                    \
        hx_moving_write_fresh(rules, state, HX_SLOT(HxMovingSlot, rules, state, id), clan, link, items); \
    }                                                                                                    \
    static const HxRefusal *read_moved(const HxRules *rules, HxState *state, guint clan,                 \
                                       const char *const *words)                                         \
    {                                                                                                    \
        return hx_moving_read_moved(HX_SLOT(HxMovingSlot, rules, state, id), clan, words);               \
    }                                                                                                    \
    static void write_moved(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)    \
    {                                                                                                    \
        hx_items_add_flag(items, HX_SLOT(HxMovingSlot, rules, state, id)->moved >> clan & 1);            \
    }                                                                                                    \
    static const HxKey moving_key_fresh = {HX_GROUP_CLAN, fresh_key, read_fresh, write_fresh};           \
    static const HxKey moving_key_moved = {HX_GROUP_CLAN, moved_key, read_moved, write_moved};
