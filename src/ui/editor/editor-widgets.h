/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/scenario-document.h"
#include "ui/board/board-view.h"

#include <adwaita.h>

/* The widgets of the editor's page. Each follows the document and holds a reference to it. */

/* The board, on which the tools work. */
GtkWidget *hx_map_canvas_new(HxScenarioDocument *document);
/* Pips and warnings. */
GtkWidget *hx_review_panel_new(HxScenarioDocument *document);
GtkWidget *hx_toolbox_new(HxScenarioDocument *document);
/* Name, players and rules. */
GtkWidget *hx_scenario_panel_new(HxScenarioDocument *document);
GtkWidget *hx_balance_panel_new(HxScenarioDocument *document);

/* A tool as an item of a tray, and back. */
#define hx_tool_to_item(tool) (HX_FIRST_TRAY_ITEM + (guint) ((tool).kind << 8 | (tool).value))
#define hx_tool_from_item(item) ((HxBrush){(guint8) ((item) >> 8), (guint8) (item)})

char *hx_tool_dup_name(HxBrush tool);
/* The picture, or NULL. Interned. */
const char *hx_tool_get_art(HxBrush tool);
/* How to use it. */
const char *hx_tool_get_hint(HxBrush tool);

/* A map as its author sees it, with its marks and nothing face down that is drawn. */
HxScene *hx_scene_new_for_map(const HxMap *map, const HxReview *review);
/* "c3: Forest 6, Shuffled", for a hex, an edge or a free cell. */
char *hx_map_describe_place(const HxMap *map, const HxBoard *board, HxPlace place);
