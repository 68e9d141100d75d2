/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The file that keeps a document's unsaved changes. It replaces and removes only what it has read or written
 * itself: beside another window's draft, or one that cannot be read, it takes a numbered name. */
#pragma once

#include <gio/gio.h>

typedef struct HxDraft HxDraft;

/* What the text holds, or NULL if it makes no sense. */
typedef gpointer (*HxDraftParser)(GBytes *text);

/* `name` is a file's name with its suffix, and never a user's own words. */
HxDraft *hx_draft_new(const char *name);
void hx_draft_free(HxDraft *self);

/* The first of that name that can be parsed, or NULL. `base` gets what was given to write(), if it says. */
gpointer hx_draft_read(HxDraft *self, HxDraftParser parse, char **base);
/* `base` is the stamp of what the changes began from. */
gboolean hx_draft_write(HxDraft *self, const char *body, const char *base, GError **error);
void hx_draft_remove(HxDraft *self);
/* Whether `file` was changed after the draft that was read. */
gboolean hx_draft_is_older(HxDraft *self, GFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxDraft, hx_draft_free)
