/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* Gives the button a fresh menu: the clan's score and supply, who plays its seat and in which language. */
void hx_seat_menu_attach(GtkMenuButton *button, HxDesk *desk, guint clan);
