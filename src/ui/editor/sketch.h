/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "setup/map-edit.h"
#include "setup/review.h"

/* A scenario that is being edited, with its undo history. Unsaved changes are kept in a file of their own.
 *
 * Signals:
 *   "changed"       The scenario, the chosen map, or whether it is saved.
 *   "tool-changed"
 *   "not-kept"      (message) Unsaved changes could not be written. */
#define HX_TYPE_SKETCH (hx_sketch_get_type())
G_DECLARE_FINAL_TYPE(HxSketch, hx_sketch, HX, SKETCH, GObject)

/* A tool is a brush, of one of the usual kinds or of this one. */
#define HX_SWAP_KIND G_MAXUINT8

/* `origin` as for hx_editor_open(). */
HxSketch *hx_sketch_new(const HxScenario *origin);

const HxScenario *hx_sketch_get_scenario(HxSketch *self);
/* The map that is shown, of a scenario that has several. */
guint hx_sketch_get_map_index(HxSketch *self);
void hx_sketch_set_map_index(HxSketch *self, guint index);
const HxMap *hx_sketch_get_map(HxSketch *self);
/* Of that map. Valid until the next change. */
const HxReview *hx_sketch_get_review(HxSketch *self);

HxBrush hx_sketch_get_tool(HxSketch *self);
void hx_sketch_set_tool(HxSketch *self, HxBrush tool);

/* Each is a step for Undo, unless it changes nothing or has the same `source` as the step before it.
 * `source` is only compared, and may be NULL. */
void hx_sketch_change(HxSketch *self, const HxScenario *scenario, gconstpointer source);
void hx_sketch_change_map(HxSketch *self, const HxMap *map, gconstpointer source);
/* The next change is a step of its own, whatever its source. */
void hx_sketch_end_step(HxSketch *self);

gboolean hx_sketch_can_undo(HxSketch *self);
gboolean hx_sketch_can_redo(HxSketch *self);
void hx_sketch_undo(HxSketch *self);
void hx_sketch_redo(HxSketch *self);

/* Whether it differs from what was opened or last saved. */
gboolean hx_sketch_is_modified(HxSketch *self);
/* Goes back to that, as a step that can be undone. */
void hx_sketch_revert(HxSketch *self);
/* Writes it among the user's scenarios and returns it as it reads back. Refuses one that cannot be played. */
HxScenario *hx_sketch_save(HxSketch *self, GError **error);
/* Writes unsaved changes now, and not a moment later. */
void hx_sketch_keep(HxSketch *self);

/* Copies as many whole characters as fit. */
void hx_text_copy(char *buffer, gsize size, const char *text);
