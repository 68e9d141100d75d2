/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/keyfile.h"
#include "rules/state.h"

/* A save holds two positions. The groups of the current one have no prefix. */
#define HX_START_PREFIX "Start "

typedef struct {
    char text[32];
} HxGroupName;

/* "Turn", "Start Clan red". `rules` and `clan` matter for HX_GROUP_CLAN only. */
HxGroupName hx_group_name(const HxRules *rules, const char *prefix, HxGroup group, guint clan);
HxGroupName hx_player_group_name(guint seat);

/* The rows of a [Board] group. */
typedef struct {
    HxShape shape;
    HxTile tiles[HX_MAX_HEXES]; /* in reading order */
} HxRows;

gboolean hx_rows_read(HxKeyFile *file, const char *prefix, HxRows *rows, GError **error);
void hx_rows_write(const HxBoard *board, const HxState *state, GString *out);

/* Reads and opens a position. `rows` has the shape of the rules' board. */
gboolean hx_position_read(HxKeyFile *file, const char *prefix, const HxRules *rules, const HxRows *rows,
                          guint64 seed, HxState *state, GError **error);
/* Writes the position's keys of one group, without its heading. */
void hx_position_write_keys(const HxRules *rules, const HxState *state, HxGroup group, guint clan,
                            GString *out);
/* Writes the clans, the turn and the awards. */
void hx_position_write_play(const HxRules *rules, const HxState *state, const char *prefix, GString *out);

extern const char *const hx_stream_names[];
