/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/scenario-document.h"
#include "storage/draft.h"

/* What the files of HxScenarioDocument share. */

struct _HxScenarioDocument {
    GObject parent_instance;
    GArray *steps; /* HxScenario */
    guint step;
    const char *run; /* what the latest step changed, while more of the same may join it */

    HxScenario saved; /* as opened or last saved */
    GFile *file;      /* among the user's scenarios; NULL until it is first saved */
    char *stamp;      /* of the file that the edits began from */
    HxDraft *draft;
    guint keep_source;

    guint map_index;
    HxReview *review;
    HxBrush tool;
    gboolean has_selection;
    HxMapPlace selected;
    HxBits marked;
};

/* A step for Undo, unless it changes nothing or goes on with the `run`, a static string that may be NULL. */
void hx_scenario_document_change(HxScenarioDocument *self, const HxScenario *scenario, const char *run);
/* The same for the map that is shown. */
void hx_scenario_document_change_map(HxScenarioDocument *self, const HxMap *map, const char *run);
void hx_scenario_document_changed(HxScenarioDocument *self);
/* Fills in the first step, the file and the draft. */
void hx_scenario_document_open(HxScenarioDocument *self, const HxScenario *origin);

gboolean hx_scenario_equal(const HxScenario *a, const HxScenario *b);
/* Copies as many whole characters as fit. */
void hx_text_copy(char *buffer, gsize size, const char *text);
