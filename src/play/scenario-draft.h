/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "setup/scenario.h"

/* The file that keeps a scenario's unsaved changes. It replaces and removes only what it has read or written
 * itself: beside another window's draft, or one that cannot be read, it takes a numbered name. */
typedef struct HxScenarioDraft HxScenarioDraft;

HxScenarioDraft *hx_scenario_draft_new(const char *name);
void hx_scenario_draft_free(HxScenarioDraft *self);

/* The first of that name that can be read, or NULL. `base` gets what was given to write(), if it says. */
HxScenario *hx_scenario_draft_read(HxScenarioDraft *self, char **base);
/* `base` is the stamp of the file that the changes began from. */
gboolean hx_scenario_draft_write(HxScenarioDraft *self, const HxScenario *scenario, const char *base,
                                 GError **error);
void hx_scenario_draft_remove(HxScenarioDraft *self);
/* Whether `file` was changed after the draft that was read. */
gboolean hx_scenario_draft_is_older(HxScenarioDraft *self, GFile *file);
