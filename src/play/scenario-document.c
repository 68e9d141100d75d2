/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A scenario document's history, and what is shown of it. */
#include "play/scenario-document-private.h"

#define KEEP_DELAY_MS 500

enum {
    CHANGED,
    VIEW_CHANGED,
    PORTS_LOST,
    NOT_KEPT,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(HxScenarioDocument, hx_scenario_document, G_TYPE_OBJECT)

const HxScenario *hx_scenario_document_get_scenario(HxScenarioDocument *self)
{
    return &g_array_index(self->steps, HxScenario, self->step);
}

guint hx_scenario_document_get_map_index(HxScenarioDocument *self)
{
    return MIN(self->map_index, hx_scenario_document_get_scenario(self)->n_maps - 1U);
}

const HxMap *hx_scenario_document_get_map(HxScenarioDocument *self)
{
    return &hx_scenario_document_get_scenario(self)->maps[hx_scenario_document_get_map_index(self)];
}

const HxReview *hx_scenario_document_get_review(HxScenarioDocument *self)
{
    if (!self->review)
        self->review =
            hx_review_new(hx_scenario_document_get_scenario(self), hx_scenario_document_get_map_index(self));
    return self->review;
}

gboolean hx_scenario_equal(const HxScenario *a, const HxScenario *b)
{
    g_autofree char *first = hx_scenario_dup_text(a), *second = hx_scenario_dup_text(b);

    return g_str_equal(first, second);
}

gboolean hx_scenario_document_is_modified(HxScenarioDocument *self)
{
    return !hx_scenario_equal(hx_scenario_document_get_scenario(self), &self->saved);
}

void hx_scenario_document_keep(HxScenarioDocument *self)
{
    g_autoptr(GError) error = NULL;

    if (self->keep_source == 0)
        return;
    g_clear_handle_id(&self->keep_source, g_source_remove);
    if (!hx_scenario_document_is_modified(self)) {
        hx_draft_remove(self->draft);
        return;
    }

    g_autofree char *text = hx_scenario_dup_text(hx_scenario_document_get_scenario(self));

    if (!hx_draft_write(self->draft, text, self->stamp, &error))
        g_signal_emit(self, signals[NOT_KEPT], 0, error->message);
}

static gboolean keep_cb(gpointer self)
{
    hx_scenario_document_keep(self);
    return G_SOURCE_REMOVE;
}

void hx_scenario_document_changed(HxScenarioDocument *self)
{
    g_clear_pointer(&self->review, hx_review_free);
    if (self->keep_source == 0)
        self->keep_source = g_timeout_add(KEEP_DELAY_MS, keep_cb, self);
    self->has_selection = FALSE;
    g_signal_emit(self, signals[CHANGED], 0);
    g_signal_emit(self, signals[VIEW_CHANGED], 0);
}

void hx_scenario_document_set_map_index(HxScenarioDocument *self, guint index)
{
    if (index == self->map_index)
        return;
    self->map_index = index;
    hx_scenario_document_changed(self);
}

HxBrush hx_scenario_document_get_tool(HxScenarioDocument *self)
{
    return self->tool;
}

void hx_scenario_document_set_tool(HxScenarioDocument *self, HxBrush tool)
{
    self->tool = tool;
    self->has_selection &= tool.kind == HX_ISLAND_KIND;
    g_signal_emit(self, signals[VIEW_CHANGED], 0);
}

void hx_scenario_document_mark_hexes(HxScenarioDocument *self, const HxBits *hexes)
{
    self->marked = hexes ? *hexes : (HxBits){0};
    g_signal_emit(self, signals[VIEW_CHANGED], 0);
}

const HxBits *hx_scenario_document_get_marked(HxScenarioDocument *self)
{
    return &self->marked;
}

void hx_scenario_document_change(HxScenarioDocument *self, const HxScenario *scenario, const char *run)
{
    if (hx_scenario_equal(hx_scenario_document_get_scenario(self), scenario))
        return;
    if (!run || g_strcmp0(run, self->run) != 0)
        self->step++;
    self->run = run;
    g_array_set_size(self->steps, self->step);
    g_array_append_vals(self->steps, scenario, 1);
    hx_scenario_document_changed(self);
}

void hx_scenario_document_end_step(HxScenarioDocument *self)
{
    self->run = NULL;
}

gboolean hx_scenario_document_can_undo(HxScenarioDocument *self)
{
    return self->step > 0;
}

gboolean hx_scenario_document_can_redo(HxScenarioDocument *self)
{
    return self->step + 1 < self->steps->len;
}

/* Turns to the map that the step changes, so that the change is seen. */
static void go_to_step(HxScenarioDocument *self, guint step)
{
    const HxScenario *from = hx_scenario_document_get_scenario(self),
                     *to = &g_array_index(self->steps, HxScenario, step);

    for (guint i = 0; i < to->n_maps; i++) {
        if (memcmp(&from->maps[i], &to->maps[i], sizeof to->maps[i]) != 0)
            self->map_index = i;
    }
    self->step = step;
    hx_scenario_document_end_step(self);
    hx_scenario_document_changed(self);
}

void hx_scenario_document_undo(HxScenarioDocument *self)
{
    g_return_if_fail(hx_scenario_document_can_undo(self));
    go_to_step(self, self->step - 1);
}

void hx_scenario_document_redo(HxScenarioDocument *self)
{
    g_return_if_fail(hx_scenario_document_can_redo(self));
    go_to_step(self, self->step + 1);
}

HxScenarioDocument *hx_scenario_document_new(const HxScenario *origin)
{
    HxScenarioDocument *self = g_object_new(HX_TYPE_SCENARIO_DOCUMENT, NULL);

    hx_scenario_document_open(self, origin);
    return self;
}

static void hx_scenario_document_dispose(GObject *object)
{
    hx_scenario_document_keep(HX_SCENARIO_DOCUMENT(object));
    G_OBJECT_CLASS(hx_scenario_document_parent_class)->dispose(object);
}

static void hx_scenario_document_finalize(GObject *object)
{
    HxScenarioDocument *self = HX_SCENARIO_DOCUMENT(object);

    g_array_unref(self->steps);
    hx_review_free(self->review);
    hx_draft_free(self->draft);
    g_clear_object(&self->file);
    g_free(self->stamp);
    G_OBJECT_CLASS(hx_scenario_document_parent_class)->finalize(object);
}

static void hx_scenario_document_class_init(HxScenarioDocumentClass *klass)
{
    GType type = G_TYPE_FROM_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = hx_scenario_document_dispose;
    G_OBJECT_CLASS(klass)->finalize = hx_scenario_document_finalize;
    signals[CHANGED] = g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[PORTS_LOST] =
        g_signal_new("ports-lost", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[VIEW_CHANGED] =
        g_signal_new("view-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[NOT_KEPT] =
        g_signal_new("not-kept", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void hx_scenario_document_init(HxScenarioDocument *self)
{
    self->steps = g_array_new(FALSE, TRUE, sizeof(HxScenario));
    self->tool = (HxBrush){HX_BRUSH_TERRAIN, HX_FOREST};
}
