/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/move-input.h"
#include "ui/board/board-view.h"

#include <adwaita.h>

/* What everyone may know of a clan: its name, points, cards, awards and pieces left, with its seat's menu. */
#define HX_TYPE_CLAN_PANEL (hx_clan_panel_get_type())
G_DECLARE_FINAL_TYPE(HxClanPanel, hx_clan_panel, HX, CLAN_PANEL, AdwBin)

/* One that `heads_hand` leaves out what the hand below it shows. Routes are traced on `board`. */
HxClanPanel *hx_clan_panel_new(HxMoveInput *input, HxBoardView *board, gboolean heads_hand);
void hx_clan_panel_show(HxClanPanel *self, guint clan);
/* At the end of the line with the name. */
void hx_clan_panel_add_button(HxClanPanel *self, GtkWidget *button);
