/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The page of preferences. */
#pragma once

#include <gtk/gtk.h>

/* An HxPageBuilder; its model is the settings. */
GtkWidget *hx_preferences_new(gpointer unused);
