/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "setup/map-edit.h"
#include "setup/map-island.h"
#include "setup/review.h"
#include "variants/catalogue.h"

/* A scenario that is being edited, with its undo history, its file, and a draft of its unsaved changes.
 *
 * Signals:
 *   "changed"       The scenario, the chosen map, or whether it is saved.
 *   "view-changed"  The tool, the selection or the marked hexes; also after "changed".
 *   "ports-lost"    An edit took the coast of a port or of a site for one, which went with it.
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

/* Hexes that a balance test points out; NULL for none. */
void hx_scenario_document_mark_hexes(HxScenarioDocument *self, const HxBits *hexes);
const HxBits *hx_scenario_document_get_marked(HxScenarioDocument *self);

/* --- Edits. Each is a step for Undo; a stroke, or a run of changes to one text or number, is one. --- */

/* A tool is a brush, of one of the usual kinds or of these. */
#define HX_SWAP_KIND G_MAXUINT8
#define HX_ISLAND_KIND (G_MAXUINT8 - 1)

HxBrush hx_scenario_document_get_tool(HxScenarioDocument *self);
void hx_scenario_document_set_tool(HxScenarioDocument *self, HxBrush tool);

/* At a hex, an edge, a corner or a free cell; one that the brush is not for stays as it is. These two return
 * FALSE if the map is at its limit. */
gboolean hx_scenario_document_paint(HxScenarioDocument *self, HxBrush brush, HxPlace place,
                                    gboolean in_stroke);
gboolean hx_scenario_document_resize(HxScenarioDocument *self, gboolean grow);
void hx_scenario_document_swap(HxScenarioDocument *self, HxPlace first, HxPlace second);

/* Takes back a hex or "off the map" that was chosen for the robber. */
void hx_scenario_document_start_robber_on_desert(HxScenarioDocument *self);

/* An island is selected by one of its hexes; any other place selects none, and returns FALSE. Another tool,
 * or an edit that is not the island's, lets go of it. */
gboolean hx_scenario_document_select(HxScenarioDocument *self, HxPlace hex);
HxPlace hx_scenario_document_get_selected(HxScenarioDocument *self);
/* Or HX_NO_ISLAND. */
guint hx_scenario_document_get_island(HxScenarioDocument *self);
/* These need a selection, and return FALSE where there is no room. `to` is a hex or a free cell. */
gboolean hx_scenario_document_change_island(HxScenarioDocument *self, HxIslandChange change);
gboolean hx_scenario_document_move_island(HxScenarioDocument *self, HxPlace to);
gboolean hx_scenario_document_nudge_island(HxScenarioDocument *self, int rows, int columns);

/* Settings, each of which is a number. */
enum {
    HX_SCENARIO_MIN_PLAYERS,
    HX_SCENARIO_MAX_PLAYERS,
    HX_SCENARIO_USUAL_PLAYERS,
    HX_SCENARIO_TARGET,
    HX_SCENARIO_HAND_LIMIT,
    HX_SCENARIO_CENTRE,     /* an HxCentre; never the default */
    HX_SCENARIO_DISC_ORDER, /* an HxDiscOrder; never the default */
    HX_SCENARIO_BANK_SIZE,
    HX_SCENARIO_PIECES,                                            /* plus an HxPiece, less HX_ROAD */
    HX_SCENARIO_DECK = HX_SCENARIO_PIECES + HX_N_PIECES - HX_ROAD, /* plus an HxCard */
    HX_SCENARIO_TARGET_WITH = HX_SCENARIO_DECK + HX_N_CARDS, /* plus a rule's id; 0 for the usual target */
    /* From here on, of the map that is shown. */
    HX_SCENARIO_MAP_CLANS = HX_SCENARIO_TARGET_WITH + HX_N_MECHANICS,
    HX_SCENARIO_SPARE_DISC,
    HX_SCENARIO_TILES,                                           /* plus a terrain */
    HX_SCENARIO_HIDDEN_TILES = HX_SCENARIO_TILES + HX_SEA,       /* the same */
    HX_SCENARIO_SPARE_PORTS = HX_SCENARIO_HIDDEN_TILES + HX_SEA, /* plus a kind */
    HX_N_SCENARIO_SETTINGS = HX_SCENARIO_SPARE_PORTS + HX_ANY + 1,
};

typedef struct {
    guint least, most;
} HxSettingRange;

HxSettingRange hx_scenario_document_get_range(HxScenarioDocument *self, guint setting);
guint hx_scenario_document_get_setting(HxScenarioDocument *self, guint setting);
/* Takes the nearest value that is possible. */
void hx_scenario_document_set_setting(HxScenarioDocument *self, guint setting, guint value);

/* Settings that are numbers in an order, typed as "5 2 6". */
typedef enum {
    HX_SCENARIO_DISCS,
    HX_SCENARIO_HIDDEN_DISCS,
    HX_SCENARIO_ISLAND_POINTS,
} HxScenarioList;

char *hx_scenario_document_dup_list(HxScenarioDocument *self, HxScenarioList list);
/* NULL, or the translated reason why nothing changed. */
const char *hx_scenario_document_set_list(HxScenarioDocument *self, HxScenarioList list, const char *text);

/* Pieces, bank, deck and island points as in the usual game, for any number of clans. */
void hx_scenario_document_reset_kit(HxScenarioDocument *self);

/* Adds a map for more clans, as a copy of the one that they had, and shows it. */
void hx_scenario_document_add_map(HxScenarioDocument *self);
void hx_scenario_document_remove_map(HxScenarioDocument *self);

/* These take as many whole characters as fit. */
void hx_scenario_document_set_name(HxScenarioDocument *self, const char *name);
void hx_scenario_document_set_description(HxScenarioDocument *self, const char *description);
/* A built-in or a written rule. Also switches on what the rule needs, or off what needs it. One that the map
 * implies stays on. */
void hx_scenario_document_switch_rule(HxScenarioDocument *self, const HxMechanic *mechanic, gboolean on);
/* The same for the map that is shown alone. */
void hx_scenario_document_switch_map_rule(HxScenarioDocument *self, const HxMechanic *mechanic, gboolean on);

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
