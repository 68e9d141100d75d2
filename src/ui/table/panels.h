/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/desk.h"

/* The dock's panels that show one moment and are made anew for the next. */

/* The game's trade offer, with everyone's answer. */
GtkWidget *hx_offer_panel_new(HxDesk *desk);
/* For entering what real dice showed. */
GtkWidget *hx_dice_panel_new(HxDesk *desk);
/* The desk's question, unless that is the recap or the results. */
GtkWidget *hx_question_panel_new(HxDesk *desk);
/* For a decision that cannot be made while the hand is covered. */
GtkWidget *hx_cover_panel_new(HxDesk *desk);
/* The last round of a resumed game. */
GtkWidget *hx_recap_panel_new(HxDesk *desk);
GtkWidget *hx_victory_panel_new(HxDesk *desk);
