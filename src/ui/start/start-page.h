/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "storage/saved-games.h"

#include <adwaita.h>

#define HX_TYPE_START_PAGE (hx_start_page_get_type())
G_DECLARE_FINAL_TYPE(HxStartPage, hx_start_page, HX, START_PAGE, GtkBox)

/* Takes a reference to the list, and refreshes it. */
GtkWidget *hx_start_page_new(HxSavedGames *games, gboolean has_unfinished_set_up);
