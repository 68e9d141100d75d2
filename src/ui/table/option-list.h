/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/option-group.h"

#include <gtk/gtk.h>

/* A button for each option of a group, laid out as the group's shape asks. Invisible while there is none. */
#define HX_TYPE_OPTION_LIST (hx_option_list_get_type())
G_DECLARE_FINAL_TYPE(HxOptionList, hx_option_list, HX, OPTION_LIST, GtkWidget)

/* Once. Plain buttons go on in further rows if it `wraps`. */
void hx_option_list_set_group(HxOptionList *self, HxOptionGroup *group, gboolean wraps);
/* Focuses the first possible option of that tone, or of any tone for -1. */
gboolean hx_option_list_focus(HxOptionList *self, int tone);
