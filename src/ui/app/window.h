/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "storage/saved-games.h"

#include <adwaita.h>

/* A stack of pages with the start page at the bottom, and at most one game. See page.h for what pages use. */
#define HX_TYPE_WINDOW (hx_window_get_type())
G_DECLARE_FINAL_TYPE(HxWindow, hx_window, HX, WINDOW, AdwApplicationWindow)

/* On the start page, or on the game in `file` if that is not NULL and opens. */
void hx_window_present_new(GtkApplication *app, GFile *file);
gboolean hx_window_is_at_start(HxWindow *self);

/* Opens a game or imports a scenario. If that fails it says why, and changes nothing. */
void hx_window_open(HxWindow *self, GFile *file);
/* Builds the page on top again, for one that does not follow its model. */
void hx_window_renew_page(HxWindow *self);
