/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/mistakes.h"
#include "play/hot-seat.h"
#include "ui/table/results-panel.h"

/* The page on which a game is played. It follows a change of language by itself. */
#define HX_TYPE_TABLE (hx_table_get_type())
G_DECLARE_FINAL_TYPE(HxTable, hx_table, HX, TABLE, GtkWidget)

/* `evening` is borrowed, and read whenever the results are shown. */
GtkWidget *hx_table_new(HxHotSeat *hot_seat, const HxEvening *evening);
/* Opens the replay at a decision, with the better move. */
void hx_table_show_mistake(HxTable *self, const HxMistake *mistake);
