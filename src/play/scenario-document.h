/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "setup/map-edit.h"
#include "setup/review.h"

/* A scenario that is being edited, with its undo history, its file, and a draft of its unsaved changes.
 *
 * Signals:
 *   "changed"       The scenario, the chosen map, or whether it is saved.
 *   "tool-changed"
 *   "not-kept"      (message) Unsaved changes could not be written. */
#define HX_TYPE_SCENARIO_DOCUMENT (hx_scenario_document_get_type())
G_DECLARE_FINAL_TYPE(HxScenarioDocument, hx_scenario_document, HX, SCENARIO_DOCUMENT, GObject)

/* On one of the user's scenarios, on a copy of a built-in one, or on a new one for NULL. It takes up whatever
 * was left unsaved of the same scenario. */
HxScenarioDocument *hx_scenario_document_new(const HxScenario *origin);

const HxScenario *hx_scenario_document_get_scenario(HxScenarioDocument *self);
/* The map that is shown, of a scenario that has several. */
guint hx_scenario_document_get_map_index(HxScenarioDocument *self);
void hx_scenario_document_set_map_index(HxScenarioDocument *self, guint index);
const HxMap *hx_scenario_document_get_map(HxScenarioDocument *self);
/* Of that map. Valid until the next change. */
const HxReview *hx_scenario_document_get_review(HxScenarioDocument *self);
/* With the rules that the map implies, such as home islands. */
HxRulesSpec hx_scenario_document_get_spec(HxScenarioDocument *self);

/* --- Edits. Each is a step for Undo; a stroke, or a run of changes to one text or number, is one. --- */

/* A tool is a brush, of one of the usual kinds or of this one. */
#define HX_SWAP_KIND G_MAXUINT8

HxBrush hx_scenario_document_get_tool(HxScenarioDocument *self);
void hx_scenario_document_set_tool(HxScenarioDocument *self, HxBrush tool);

/* At a hex, an edge or a free cell; one that the brush is not for stays as it is. These two return FALSE if
 * the map is at its limit. */
gboolean hx_scenario_document_paint(HxScenarioDocument *self, HxBrush brush, HxPlace place,
                                    gboolean in_stroke);
gboolean hx_scenario_document_resize(HxScenarioDocument *self, gboolean grow);
void hx_scenario_document_swap(HxScenarioDocument *self, HxPlace first, HxPlace second);

typedef enum {
    HX_SCENARIO_MIN_PLAYERS,
    HX_SCENARIO_MAX_PLAYERS,
    HX_SCENARIO_TARGET,
    HX_SCENARIO_HAND_LIMIT,
    HX_SCENARIO_CENTRE,     /* an HxCentre; never the default */
    HX_SCENARIO_DISC_ORDER, /* an HxDiscOrder; never the default */
    HX_N_SCENARIO_SETTINGS,
} HxScenarioSetting;

guint hx_scenario_document_get_setting(HxScenarioDocument *self, HxScenarioSetting setting);
void hx_scenario_document_set_setting(HxScenarioDocument *self, HxScenarioSetting setting, guint value);
/* These take as many whole characters as fit. */
void hx_scenario_document_set_name(HxScenarioDocument *self, const char *name);
void hx_scenario_document_set_description(HxScenarioDocument *self, const char *description);
/* Also switches on what the rule needs, or off what needs it. One that the map implies stays on. */
void hx_scenario_document_switch_rule(HxScenarioDocument *self, const HxMechanic *mechanic, gboolean on);

/* The next change is a step of its own. */
void hx_scenario_document_end_step(HxScenarioDocument *self);
gboolean hx_scenario_document_can_undo(HxScenarioDocument *self);
gboolean hx_scenario_document_can_redo(HxScenarioDocument *self);
void hx_scenario_document_undo(HxScenarioDocument *self);
void hx_scenario_document_redo(HxScenarioDocument *self);

/* --- Files. --- */

/* Whether it differs from what was opened or last saved. */
gboolean hx_scenario_document_is_modified(HxScenarioDocument *self);
/* Goes back to what its file holds now, as a step that can be undone. */
void hx_scenario_document_revert(HxScenarioDocument *self);
/* Writes it among the user's scenarios and returns it as it reads back. Refuses one that cannot be played,
 * and with G_IO_ERROR_WRONG_ETAG to replace a file that has changed since the edits began. */
HxScenario *hx_scenario_document_save(HxScenarioDocument *self, GError **error);
/* Saves it as another scenario, which it is from then on. */
HxScenario *hx_scenario_document_save_copy(HxScenarioDocument *self, GError **error);
/* Writes the draft now, and not a moment later. */
void hx_scenario_document_keep(HxScenarioDocument *self);
