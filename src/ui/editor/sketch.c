/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/editor/sketch.h"

#include "base/disk.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define KEEP_DELAY_MS 500
#define NEW_MAP_RADIUS 3

struct _HxSketch {
    GObject parent_instance;
    GArray *steps; /* HxScenario */
    guint step;
    gconstpointer source;
    char *saved_text; /* as opened or last saved */
    HxScenario saved;
    char *path; /* among the user's scenarios; NULL until it is first saved */
    char *draft_path;
    guint keeping;

    guint map_index;
    HxReview *review;
    HxBrush tool;
};

enum {
    CHANGED,
    TOOL_CHANGED,
    NOT_KEPT,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(HxSketch, hx_sketch, G_TYPE_OBJECT)

void hx_text_copy(char *buffer, gsize size, const char *text)
{
    const char *end;

    g_strlcpy(buffer, text, size);
    g_utf8_validate(buffer, -1, &end);
    buffer[end - buffer] = '\0';
}

const HxScenario *hx_sketch_get_scenario(HxSketch *self)
{
    return &g_array_index(self->steps, HxScenario, self->step);
}

guint hx_sketch_get_map_index(HxSketch *self)
{
    return MIN(self->map_index, hx_sketch_get_scenario(self)->n_maps - 1U);
}

const HxMap *hx_sketch_get_map(HxSketch *self)
{
    return &hx_sketch_get_scenario(self)->maps[hx_sketch_get_map_index(self)];
}

const HxReview *hx_sketch_get_review(HxSketch *self)
{
    if (!self->review)
        self->review = hx_review_new(hx_sketch_get_scenario(self), hx_sketch_get_map_index(self));
    return self->review;
}

static gboolean has_text(const HxScenario *scenario, const char *text)
{
    g_autofree char *own = hx_scenario_dup_text(scenario);

    return g_str_equal(own, text);
}

gboolean hx_sketch_is_modified(HxSketch *self)
{
    return !has_text(hx_sketch_get_scenario(self), self->saved_text);
}

void hx_sketch_keep(HxSketch *self)
{
    g_autofree char *folder = g_path_get_dirname(self->draft_path);
    g_autoptr(GError) error = NULL;

    if (self->keeping == 0)
        return;
    g_clear_handle_id(&self->keeping, g_source_remove);
    if (!hx_sketch_is_modified(self)) {
        g_remove(self->draft_path);
        return;
    }
    g_mkdir_with_parents(folder, 0700);
    if (!hx_scenario_save(hx_sketch_get_scenario(self), self->draft_path, &error))
        g_signal_emit(self, signals[NOT_KEPT], 0, error->message);
}

static gboolean keep_cb(gpointer self)
{
    hx_sketch_keep(self);
    return G_SOURCE_REMOVE;
}

static void announce_change(HxSketch *self)
{
    g_clear_pointer(&self->review, hx_review_free);
    if (self->keeping == 0)
        self->keeping = g_timeout_add(KEEP_DELAY_MS, keep_cb, self);
    g_signal_emit(self, signals[CHANGED], 0);
}

void hx_sketch_set_map_index(HxSketch *self, guint index)
{
    if (index == self->map_index)
        return;
    self->map_index = index;
    announce_change(self);
}

HxBrush hx_sketch_get_tool(HxSketch *self)
{
    return self->tool;
}

void hx_sketch_set_tool(HxSketch *self, HxBrush tool)
{
    self->tool = tool;
    g_signal_emit(self, signals[TOOL_CHANGED], 0);
}

void hx_sketch_change(HxSketch *self, const HxScenario *scenario, gconstpointer source)
{
    g_autofree char *text = hx_scenario_dup_text(scenario);

    if (has_text(hx_sketch_get_scenario(self), text))
        return;
    if (!source || source != self->source)
        self->step++;
    self->source = source;
    g_array_set_size(self->steps, self->step);
    g_array_append_vals(self->steps, scenario, 1);
    announce_change(self);
}

void hx_sketch_change_map(HxSketch *self, const HxMap *map, gconstpointer source)
{
    g_autoptr(HxScenario) scenario = hx_scenario_copy(hx_sketch_get_scenario(self));

    scenario->maps[hx_sketch_get_map_index(self)] = *map;
    hx_scenario_fit_centre(scenario);
    hx_sketch_change(self, scenario, source);
}

void hx_sketch_end_step(HxSketch *self)
{
    self->source = NULL;
}

gboolean hx_sketch_can_undo(HxSketch *self)
{
    return self->step > 0;
}

gboolean hx_sketch_can_redo(HxSketch *self)
{
    return self->step + 1 < self->steps->len;
}

/* Turns to the map that the step changes, so that the change is seen. */
static void go_to_step(HxSketch *self, guint step)
{
    const HxScenario *from = hx_sketch_get_scenario(self),
                     *to = &g_array_index(self->steps, HxScenario, step);

    for (guint i = 0; i < to->n_maps; i++)
        if (memcmp(&from->maps[i], &to->maps[i], sizeof to->maps[i]) != 0)
            self->map_index = i;
    self->step = step;
    hx_sketch_end_step(self);
    announce_change(self);
}

void hx_sketch_undo(HxSketch *self)
{
    g_return_if_fail(hx_sketch_can_undo(self));
    go_to_step(self, self->step - 1);
}

void hx_sketch_redo(HxSketch *self)
{
    g_return_if_fail(hx_sketch_can_redo(self));
    go_to_step(self, self->step + 1);
}

void hx_sketch_revert(HxSketch *self)
{
    hx_sketch_change(self, &self->saved, NULL);
}

/* One draft for each scenario: `kind` tells a new one, a copy and the user's own apart. */
static void take_as_saved(HxSketch *self, const char *kind, const char *id)
{
    g_autofree char *name = g_strconcat(kind, id, HX_SCENARIO_SUFFIX, NULL);

    self->saved = *hx_sketch_get_scenario(self);
    g_free(self->saved_text);
    self->saved_text = hx_scenario_dup_text(&self->saved);
    g_free(self->draft_path);
    self->draft_path = g_build_filename(g_get_user_data_dir(), "hexholm", "drafts", name, NULL);
}

HxScenario *hx_sketch_save(HxSketch *self, GError **error)
{
    const HxScenario *scenario = hx_sketch_get_scenario(self);
    g_autofree char *text = hx_scenario_dup_text(scenario);
    g_autoptr(HxScenario) playable = hx_scenario_parse(text, strlen(text), error);
    g_autofree char *path = NULL;
    HxScenario *saved;

    if (!playable)
        return NULL;
    path = self->path ? g_strdup(self->path) : hx_scenario_dup_new_path(scenario->name);
    saved = hx_disk_write(path, text, error) ? hx_scenario_load(path, error) : NULL;
    if (!saved)
        return NULL;
    g_free(self->path);
    self->path = g_steal_pointer(&path);
    g_remove(self->draft_path);
    take_as_saved(self, "own-", saved->id);
    hx_sketch_end_step(self);
    g_signal_emit(self, signals[CHANGED], 0);
    return saved;
}

static void start_from(HxScenario *scenario, const HxScenario *origin)
{
    g_autofree char *name = NULL;

    if (!origin) {
        hx_scenario_init(scenario);
        hx_map_init_sea(&scenario->maps[0], NEW_MAP_RADIUS);
        hx_text_copy(scenario->name, sizeof scenario->name, _("My Island"));
        return;
    }
    *scenario = *origin;
    name = origin->built_in ? hx_text_fill(_("{title} (copy)"), "title", hx_scenario_get_name(origin), NULL)
                            : g_strdup(hx_scenario_get_name(origin));
    hx_text_copy(scenario->name, sizeof scenario->name, name);
    hx_text_copy(scenario->description, sizeof scenario->description, hx_scenario_get_description(origin));
    scenario->built_in = FALSE;
    scenario->position = 0;
    scenario->art[0] = '\0';
}

static void take_up_draft(HxSketch *self)
{
    g_autoptr(GBytes) bytes = hx_disk_read(self->draft_path, NULL);
    g_autoptr(HxScenario) draft = bytes ? hx_scenario_parse_draft(bytes, NULL) : NULL;

    if (draft)
        hx_sketch_change(self, draft, NULL);
}

HxSketch *hx_sketch_new(const HxScenario *origin)
{
    HxSketch *self = g_object_new(HX_TYPE_SKETCH, NULL);

    g_array_set_size(self->steps, 1);
    start_from(&g_array_index(self->steps, HxScenario, 0), origin);
    take_as_saved(self, !origin ? "new" : origin->built_in ? "copy-" : "own-", origin ? origin->id : "");
    if (origin && !origin->built_in)
        self->path = hx_scenario_dup_user_path(origin->id);
    take_up_draft(self);
    return self;
}

static void hx_sketch_dispose(GObject *object)
{
    hx_sketch_keep(HX_SKETCH(object));
    G_OBJECT_CLASS(hx_sketch_parent_class)->dispose(object);
}

static void hx_sketch_finalize(GObject *object)
{
    HxSketch *self = HX_SKETCH(object);

    g_array_unref(self->steps);
    hx_review_free(self->review);
    g_free(self->saved_text);
    g_free(self->path);
    g_free(self->draft_path);
    G_OBJECT_CLASS(hx_sketch_parent_class)->finalize(object);
}

static void hx_sketch_class_init(HxSketchClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = hx_sketch_dispose;
    G_OBJECT_CLASS(klass)->finalize = hx_sketch_finalize;
    signals[CHANGED] =
        g_signal_new("changed", HX_TYPE_SKETCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[TOOL_CHANGED] =
        g_signal_new("tool-changed", HX_TYPE_SKETCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[NOT_KEPT] = g_signal_new("not-kept", HX_TYPE_SKETCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void hx_sketch_init(HxSketch *self)
{
    self->steps = g_array_new(FALSE, TRUE, sizeof(HxScenario));
    self->tool = (HxBrush){HX_BRUSH_TERRAIN, HX_FOREST};
}
