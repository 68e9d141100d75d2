/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* The stages of a turn, each a button that begins its move. Hidden where turns have none. */
GtkWidget *hx_stepper_new(HxDesk *desk);
