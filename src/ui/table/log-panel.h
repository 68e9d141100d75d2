/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* The story of the game. Pressing a line replays that moment. */
GtkWidget *hx_log_panel_new(HxDesk *desk);
