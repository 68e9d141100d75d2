/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "storage/draft.h"

#include "storage/document.h"

#include <glib/gstdio.h>

#define MAX_NAMESAKES 20
#define BASE_PREFIX "# Changes to the file with the checksum "

struct HxDraft {
    char *name;
    GFile *file;
    char *stamp; /* of what was read or written there */
};

static char *dup_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "hexholm", "drafts", NULL);
}

/* The number follows the suffix, where it cannot make another document's name. */
static void choose_file(HxDraft *self, guint number)
{
    g_autofree char *folder = dup_folder();
    g_autofree char *name = number == 1 ? g_strdup(self->name) : g_strdup_printf("%s.%u", self->name, number);

    g_clear_object(&self->file);
    self->file = g_file_new_build_filename(folder, name, NULL);
    g_free(self->stamp);
    self->stamp = g_strdup("");
}

HxDraft *hx_draft_new(const char *name)
{
    HxDraft *self = g_new0(HxDraft, 1);

    self->name = g_strdup(name);
    choose_file(self, 1);
    return self;
}

void hx_draft_free(HxDraft *self)
{
    if (!self)
        return;
    g_free(self->name);
    g_object_unref(self->file);
    g_free(self->stamp);
    g_free(self);
}

static char *dup_base(GBytes *bytes)
{
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    const char *base = g_str_has_prefix(text, BASE_PREFIX) ? text + strlen(BASE_PREFIX) : NULL;

    return base ? g_strndup(base, strcspn(base, "\r\n")) : NULL;
}

gpointer hx_draft_read(HxDraft *self, HxDraftParser parse, char **base)
{
    for (guint number = 1; number <= MAX_NAMESAKES; number++) {
        g_autoptr(GBytes) bytes = NULL;
        gpointer parsed;

        choose_file(self, number);
        bytes = hx_document_read(self->file, NULL);
        parsed = bytes ? parse(bytes) : NULL;
        if (parsed) {
            g_free(self->stamp);
            self->stamp = hx_document_dup_stamp(bytes);
            *base = dup_base(bytes);
            return parsed;
        }
    }
    choose_file(self, 1);
    return NULL;
}

static gboolean holds_own(HxDraft *self)
{
    g_autoptr(GBytes) bytes = hx_document_read(self->file, NULL);
    g_autofree char *stamp = bytes ? hx_document_dup_stamp(bytes) : NULL;

    return g_strcmp0(stamp, self->stamp) == 0;
}

gboolean hx_draft_write(HxDraft *self, const char *body, const char *base, GError **error)
{
    g_autofree char *folder = dup_folder();
    g_autofree char *text = g_strconcat(BASE_PREFIX, base, "\n", body, NULL);

    /* If this fails, so does writing, with the cause. */
    g_mkdir_with_parents(folder, 0700);
    for (guint number = 1;
         number <= MAX_NAMESAKES && g_file_query_exists(self->file, NULL) && !holds_own(self); number++)
        choose_file(self, number);
    return hx_document_write(self->file, text, &self->stamp, error);
}

void hx_draft_remove(HxDraft *self)
{
    if (holds_own(self))
        g_file_delete(self->file, NULL, NULL);
}

gboolean hx_draft_is_older(HxDraft *self, GFile *file)
{
    GStatBuf own, other;

    return g_stat(g_file_peek_path(self->file), &own) == 0 && g_stat(g_file_peek_path(file), &other) == 0 &&
           own.st_mtime < other.st_mtime;
}
