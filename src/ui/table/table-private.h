/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/arena.h"
#include "ui/table/columns.h"
#include "ui/table/dock.h"
#include "ui/table/flights.h"
#include "ui/table/table.h"
#include "ui/table/turn-bar.h"

struct _HxTable {
    GtkWidget parent_instance;

    HxDesk *desk;
    HxArena *arena;
    HxBoardView *board;
    HxColumns columns;
    HxTurnBar *turn_bar;
    HxDock *dock;
    HxFlights *flights;
    GtkWidget *tip_bar, *replay_bar, *notice;
    guint notice_timeout;
};

void hx_table_install_actions(GtkWidgetClass *klass);
void hx_table_add_shortcuts(HxTable *self);
void hx_table_refresh_actions(HxTable *self);
/* With the buttons and the menu items of those actions. */
GtkWidget *hx_table_new_header(HxTable *self);
