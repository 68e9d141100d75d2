/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/widgets/form.h"
#include "ui/wizard/draft.h"

#include <adwaita.h>

/* A part of the wizard: a vertical box that follows a draft. */
#define HX_TYPE_DRAFT_VIEW (hx_draft_view_get_type())
G_DECLARE_DERIVABLE_TYPE(HxDraftView, hx_draft_view, HX, DRAFT_VIEW, GtkBox)

struct _HxDraftViewClass {
    GtkBoxClass parent_class;
    void (*build)(HxDraftView *self, HxDraft *draft); /* optional */
    void (*refresh)(HxDraftView *self, HxDraft *draft);
};

/* Gives a new view its draft, then builds and refreshes it. Returns the view. */
GtkWidget *hx_draft_view_attach(gpointer self, HxDraft *draft);
HxDraft *hx_draft_view_get_draft(gpointer self);
void hx_draft_view_refresh(gpointer self);
/* Controls also signal when refreshing sets them; their callbacks then do nothing. */
gboolean hx_draft_view_is_refreshing(gpointer self);

/* The panel beside the board, for each step. */
GtkWidget *hx_players_panel_new(HxDraft *draft);
GtkWidget *hx_rules_panel_new(HxDraft *draft);
GtkWidget *hx_islands_panel_new(HxDraft *draft);
GtkWidget *hx_board_panel_new(HxDraft *draft);
/* One seat of the players' panel. */
GtkWidget *hx_player_card_new(HxDraft *draft, guint seat);
