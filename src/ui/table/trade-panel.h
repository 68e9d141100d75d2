/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* Puts an exchange together, while the tool is one: with the bank and ports, with other players, or between
 * the two clans of a seat. */
GtkWidget *hx_trade_panel_new(HxDesk *desk);
/* Adds a card of the clan's hand to the exchange, and opens the panel if need be. */
void hx_trade_put_forward(HxDesk *desk, guint clan, guint resource);
