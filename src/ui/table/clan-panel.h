/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* What everyone may know about a clan, and the menu of its seat. */
#define HX_TYPE_CLAN_PANEL (hx_clan_panel_get_type())
G_DECLARE_FINAL_TYPE(HxClanPanel, hx_clan_panel, HX, CLAN_PANEL, AdwBin)

/* As the head of a hand panel it leaves out what that shows better. */
HxClanPanel *hx_clan_panel_new(HxDesk *desk, gboolean heads_hand);
/* Puts it beside the name. */
void hx_clan_panel_add_button(HxClanPanel *self, GtkWidget *button);
/* To be called at every change. */
void hx_clan_panel_show(HxClanPanel *self, guint clan);
