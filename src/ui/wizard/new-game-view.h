/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/layout-editor.h"
#include "ui/widgets/form.h"

#include <adwaita.h>

/* A part of the wizard: a vertical box that follows a new game. */
#define HX_TYPE_NEW_GAME_VIEW (hx_new_game_view_get_type())
G_DECLARE_DERIVABLE_TYPE(HxNewGameView, hx_new_game_view, HX, NEW_GAME_VIEW, GtkBox)

struct _HxNewGameViewClass {
    GtkBoxClass parent_class;
    void (*build)(HxNewGameView *self, HxNewGame *game); /* optional */
    void (*refresh)(HxNewGameView *self, HxNewGame *game);
};

/* Gives a new view its game, then builds and refreshes it. Returns the view. */
GtkWidget *hx_new_game_view_attach(gpointer self, HxNewGame *game);
HxNewGame *hx_new_game_view_get_game(gpointer self);
void hx_new_game_view_refresh(gpointer self);
/* Controls also signal when refreshing sets them; their callbacks then do nothing. */
gboolean hx_new_game_view_is_refreshing(gpointer self);

/* The panel beside the board, for each step. */
GtkWidget *hx_players_panel_new(HxNewGame *game);
GtkWidget *hx_rules_panel_new(HxNewGame *game);
GtkWidget *hx_islands_panel_new(HxLayoutEditor *editor);
GtkWidget *hx_board_panel_new(HxNewGame *game);
/* One chair of the players' panel, whose action "players.move" it uses. */
GtkWidget *hx_player_card_new(HxNewGame *game, guint chair);
/* Focuses the button that moves the player up, or down; at the end of the list, the other one. */
void hx_player_card_focus_move(GtkWidget *card, gboolean up);
