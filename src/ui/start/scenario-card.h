/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "setup/scenario.h"

#include <adwaita.h>

/* The counter of a window's frame clock, until something has been shown. */
#define HX_FIRST_FRAME 0

/* A game to start, on the start page. */
#define HX_TYPE_SCENARIO_CARD (hx_scenario_card_get_type())
G_DECLARE_FINAL_TYPE(HxScenarioCard, hx_scenario_card, HX, SCENARIO_CARD, GtkBox)

/* Copies the scenario. NULL gives the card that leads to the editor. */
GtkWidget *hx_scenario_card_new(const HxScenario *scenario);
/* Whether that many can play its scenario. The editor's card suits any number. */
gboolean hx_scenario_card_seats(HxScenarioCard *self, guint n_players);
gboolean hx_scenario_card_focus_play(HxScenarioCard *self);
