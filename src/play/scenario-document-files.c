/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Opening and saving a scenario document. */
#include "play/scenario-document-private.h"

#include "storage/document.h"

#include <glib/gi18n.h>

#define NEW_MAP_RADIUS 3
/* Matches no file's contents, so it writes only where there is none. */
#define NO_STAMP "none"

static void set_stamp(HxScenarioDocument *self, char *stamp)
{
    g_free(self->stamp);
    self->stamp = stamp;
}

static void set_draft(HxScenarioDocument *self, const char *kind, const char *id)
{
    g_autofree char *name = g_strconcat(kind, id, HX_SCENARIO_SUFFIX, NULL);

    hx_draft_free(self->draft);
    self->draft = hx_draft_new(name);
}

/* Takes what the file holds now as the saved version. The stamp comes first: if the file changes between
 * the two reads, the next save is refused. */
static gboolean read_file(HxScenarioDocument *self, GError **error)
{
    g_autoptr(GBytes) bytes = hx_document_read(self->file, error);
    g_autoptr(HxScenario) read = bytes ? hx_scenario_load(g_file_peek_path(self->file), error) : NULL;

    if (!read)
        return FALSE;
    self->saved = *read;
    set_stamp(self, hx_document_dup_stamp(bytes));
    return TRUE;
}

static void show_saved(HxScenarioDocument *self)
{
    hx_scenario_document_change(self, &self->saved, NULL);
    hx_scenario_document_end_step(self);
    hx_scenario_document_changed(self);
}

void hx_scenario_document_revert(HxScenarioDocument *self)
{
    if (self->file)
        read_file(self, NULL);
    show_saved(self);
}

static HxScenario *write_to(HxScenarioDocument *self, const HxScenario *scenario, gboolean is_new,
                            GError **error)
{
    g_autofree char *text = hx_scenario_dup_text(scenario), *path = NULL;
    g_autoptr(HxScenario) playable = hx_scenario_parse(text, strlen(text), error);
    g_autofree char *stamp = g_strdup(is_new ? NO_STAMP : self->stamp);
    g_autoptr(GFile) file = NULL;
    HxScenario *saved;

    if (!playable)
        return NULL;
    path = is_new ? hx_scenario_dup_new_path(scenario->name) : g_file_get_path(self->file);
    file = g_file_new_for_path(path);
    saved = hx_document_write(file, text, &stamp, error) ? hx_scenario_load(path, error) : NULL;
    if (!saved)
        return NULL;

    g_set_object(&self->file, file);
    set_stamp(self, g_steal_pointer(&stamp));
    hx_draft_remove(self->draft);
    set_draft(self, "own-", saved->id);
    self->saved = *scenario;
    show_saved(self);
    return saved;
}

HxScenario *hx_scenario_document_save(HxScenarioDocument *self, GError **error)
{
    /* With nothing to write, a file keeps its comments, and whatever was done to it meanwhile. */
    if (self->file && !hx_scenario_document_is_modified(self) && read_file(self, NULL)) {
        show_saved(self);
        return hx_scenario_copy(&self->saved);
    }
    return write_to(self, hx_scenario_document_get_scenario(self), self->file == NULL, error);
}

static void name_as_copy(HxScenario *scenario)
{
    g_autofree char *name = hx_text_fill(_("{title} (copy)"), "title", hx_scenario_get_name(scenario), NULL);

    hx_text_copy(scenario->name, sizeof scenario->name, name);
}

HxScenario *hx_scenario_document_save_copy(HxScenarioDocument *self, GError **error)
{
    g_autoptr(HxScenario) copy = hx_scenario_copy(hx_scenario_document_get_scenario(self));

    name_as_copy(copy);
    return write_to(self, copy, TRUE, error);
}

static void start_new(HxScenario *scenario)
{
    hx_scenario_init(scenario);
    hx_map_init_sea(&scenario->maps[0], NEW_MAP_RADIUS);
    hx_text_copy(scenario->name, sizeof scenario->name, _("My Island"));
}

static void start_copy(HxScenario *scenario, const HxScenario *built_in)
{
    *scenario = *built_in;
    name_as_copy(scenario);
    hx_text_copy(scenario->description, sizeof scenario->description, hx_scenario_get_description(built_in));
    scenario->built_in = FALSE;
    scenario->position = scenario->minutes = 0;
    scenario->art[0] = '\0';
    /* As the wizard lays the original. */
    if (scenario->discs == HX_DISCS_SHUFFLED)
        scenario->discs = HX_DISCS_FAIR;
}

static gpointer parse_draft(GBytes *text)
{
    return hx_scenario_parse_draft(text, NULL);
}

static void take_up_draft(HxScenarioDocument *self)
{
    g_autofree char *base = NULL;
    g_autoptr(HxScenario) draft = hx_draft_read(self->draft, parse_draft, &base);

    if (!draft)
        return;
    hx_scenario_document_change(self, draft, NULL);
    if (!self->file || !hx_scenario_document_is_modified(self))
        return;
    /* The first release's drafts do not say what they began from, so their age must. */
    if (base)
        set_stamp(self, g_steal_pointer(&base));
    else if (hx_draft_is_older(self->draft, self->file))
        set_stamp(self, g_strdup(NO_STAMP));
}

void hx_scenario_document_open(HxScenarioDocument *self, const HxScenario *origin)
{
    set_stamp(self, g_strdup(NO_STAMP));
    if (!origin) {
        start_new(&self->saved);
        set_draft(self, "new", "");
    } else if (origin->built_in) {
        start_copy(&self->saved, origin);
        set_draft(self, "copy-", origin->id);
    } else {
        g_autofree char *path = hx_scenario_dup_user_path(origin->id);

        self->file = g_file_new_for_path(path);
        self->saved = *origin;
        read_file(self, NULL);
        set_draft(self, "own-", origin->id);
    }
    g_array_append_val(self->steps, self->saved);
    take_up_draft(self);
}
