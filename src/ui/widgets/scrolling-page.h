/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* A page with the usual header, whose content is centred, at most `max_width` wide, and scrolls. */
GtkWidget *hx_scrolling_page_new(const char *title, GtkWidget *content, int max_width);
