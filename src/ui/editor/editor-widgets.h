/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/balance.h"
#include "play/scenario-scene.h"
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
/* Pools, spare pieces and maps. */
GtkWidget *hx_box_panel_new(HxScenarioDocument *document);
GtkWidget *hx_balance_panel_new(HxScenarioDocument *document);
GtkWidget *hx_balance_report_new(const HxResults *results, const HxRules *rules);
/* Its first line. */
char *hx_balance_report_dup_summary(const HxResults *results);
/* Also gives the canvas the keys that change an island. */
GtkWidget *hx_island_bar_new(HxScenarioDocument *document, GtkWidget *canvas);

/* Rows and entries that follow one setting. `art` may be NULL; `names` are those of the setting's range. */
GtkWidget *hx_list_add_number(GtkWidget *list, HxScenarioDocument *document, guint setting, const char *title,
                              const char *art);
void hx_list_add_choice(GtkWidget *list, HxScenarioDocument *document, guint setting, const char *title,
                        const char *const *names);
void hx_box_add_numbers(GtkWidget *box, HxScenarioDocument *document, HxScenarioList list, const char *title);
/* Appends a heading that unfolds, and returns the box under it. `explanation` may be NULL. */
GtkWidget *hx_box_add_section(gpointer box, const char *title, const char *explanation);
/* A GtkButton or a GtkToggleButton. */
GtkWidget *hx_wrapping_button_new(GType type, const char *text);

/* A tool as an item of a tray, and back. */
#define hx_tool_to_item(tool) (HX_FIRST_TRAY_ITEM + (guint) ((tool).kind << 8 | (tool).value))
#define hx_tool_from_item(item) ((HxBrush){(guint8) ((item) >> 8), (guint8) (item)})

char *hx_tool_dup_name(HxBrush tool);
/* How to use it. */
const char *hx_tool_get_hint(HxBrush tool);

/* "c3: Forest 6, Shuffled", for a hex, an edge, a corner or a free cell. */
char *hx_map_describe_place(const HxMap *map, const HxBoard *board, HxPlace place);
