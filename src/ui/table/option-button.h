/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/option-group.h"

#include <gtk/gtk.h>

/* Shows an HxOption for as long as that lives, and passes clicks on to it. */
#define HX_TYPE_OPTION_BUTTON (hx_option_button_get_type())
G_DECLARE_FINAL_TYPE(HxOptionButton, hx_option_button, HX, OPTION_BUTTON, GtkButton)

/* For HX_AS_COUNTERS, a box with the button and a smaller one that takes a card back. */
GtkWidget *hx_option_button_new(HxOption *option, HxGroupShape shape);
/* The button of what hx_option_button_new() made. */
GtkWidget *hx_option_button_find(GtkWidget *widget);
