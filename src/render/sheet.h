/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A PDF of A4 pages, filled from the top with text, a board and rows of pieces. All text is plain. */
#pragma once

#include "render/scene.h"

typedef struct HxSheet HxSheet;

typedef enum {
    HX_SHEET_TITLE,
    HX_SHEET_HEADING,
    HX_SHEET_LABEL, /* names what follows, and stays on its page */
    HX_SHEET_BODY,
} HxSheetStyle;

typedef struct {
    const char *art;  /* as for hx_draw_art() */
    const char *name; /* may be NULL */
    guint count;
} HxSheetPiece;

HxSheet *hx_sheet_new(const char *title, gboolean right_to_left);
/* Empty text adds nothing. */
void hx_sheet_add_text(HxSheet *self, HxSheetStyle style, const char *text);
void hx_sheet_add_scene(HxSheet *self, const HxScene *scene);
/* Leaves out those whose count is 0. */
void hx_sheet_add_pieces(HxSheet *self, const HxSheetPiece *pieces, guint n_pieces);
/* Frees the sheet. The file's contents, or NULL with a G_IO_ERROR. */
GBytes *hx_sheet_finish(HxSheet *self, GError **error);
