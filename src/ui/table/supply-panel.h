/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* The bank, the deck, and the tray of whatever the mechanics keep beside the board. */
GtkWidget *hx_supply_panel_new(HxDesk *desk);
