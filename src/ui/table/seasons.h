/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The five seasons in their order, where a game with dice shows those. */
#pragma once

#include "base/catalog.h"
#include "rules/state.h"

#include <gtk/gtk.h>

GtkWidget *hx_seasons_new(void);
/* Marks the season to come before a harvest, and afterwards the one that was brought in. */
void hx_seasons_show(GtkWidget *seasons, const HxState *view, const HxCatalog *catalog);
