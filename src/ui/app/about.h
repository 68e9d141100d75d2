/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The About dialog. */
#pragma once

#include <gtk/gtk.h>

void hx_about_show(GtkWidget *parent);
