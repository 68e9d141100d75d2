/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* A row of pictures, one to press for each HxMove in `moves`, which is not empty. */
GtkWidget *hx_choices_new(HxDesk *desk, const GArray *moves);
/* The desk's choices under a heading, for the dock. */
GtkWidget *hx_choice_panel_new(HxDesk *desk);
