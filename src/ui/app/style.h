/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The style sheets, in light, dark and high contrast. */
#pragma once

#include <gtk/gtk.h>

/* Loads the colours and each folder's style.css, and follows the "style" setting from then on. */
void hx_style_set_up(void);

/* Keeps the classes "dark" and "high-contrast" on a window for as long as they apply. */
void hx_style_follow(GtkWidget *window);
