/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/disk.h"

/* Groups are found by a plain search, which these two keep short. */
#define HX_MAX_GROUPS 1000
#define HX_MAX_GROUP_NAME 64
#define HX_MAX_ENTRIES 500000
#define HX_MAX_ITEMS 1024
/* Characters in a name or a title. */
#define HX_MAX_TEXT 1000

/* GKeyFile's syntax, read with more care than GKeyFile takes. Accepts UTF-8 or UTF-16, a byte-order mark,
 * any line ends and stray spaces. Refuses an empty, binary or oversized file, and a key or a group twice.
 * Groups and keys match in any letter case. An empty value is the same as a missing key. */
typedef struct HxKeyFile HxKeyFile;

HxKeyFile *hx_key_file_new(GBytes *bytes, GError **error);
void hx_key_file_free(HxKeyFile *self);

/* Groups in the file's order, named as typed but for spacing. */
guint hx_key_file_get_n_groups(const HxKeyFile *self);
const char *hx_key_file_get_group(const HxKeyFile *self, guint index);
gboolean hx_key_file_has_group(const HxKeyFile *self, const char *group);

typedef struct {
    const char *key, *value; /* as typed, trimmed; the value may be empty */
    guint line;
    gboolean asked;
} HxKeyEntry;

/* A group's keys, shorter ones first and then alphabetically, so that numbers come in order.
 * They all count as asked for. */
const HxKeyEntry *hx_key_file_get_entries(HxKeyFile *self, const char *group, guint *n_entries);

/* The value as typed, or NULL. */
const char *hx_key_file_get(HxKeyFile *self, const char *group, const char *key);
/* These two leave `value` alone where the key is missing, so set it to the default first. */
gboolean hx_key_file_read_number(HxKeyFile *self, const char *group, const char *key, guint min, guint max,
                                 guint *value, GError **error);
/* Free text with its escapes undone; frees the old `*value`. */
gboolean hx_key_file_read_text(HxKeyFile *self, const char *group, const char *key, char **value,
                               GError **error);
/* The items between semicolons, each with its words one space apart: g_strsplit (item, " ", 0) gives them.
 * Empty for a missing key; NULL on error. An empty item is dropped at the end, and kept anywhere else. */
GStrv hx_key_file_dup_list(HxKeyFile *self, const char *group, const char *key, GError **error);
/* A value that is one such item. `*item` is set to NULL for a missing key. */
gboolean hx_key_file_read_item(HxKeyFile *self, const char *group, const char *key, char **item,
                               GError **error);
/* Requires `group` (else the file is foreign) with a `format` from 1 to `newest`. */
gboolean hx_key_file_check_format(HxKeyFile *self, const char *group, guint newest, GError **error);
/* A sentence about the first key with a value that nobody has asked for, probably a typing error, or NULL. */
char *hx_key_file_dup_unknown(const HxKeyFile *self);
/* The same for the first group with a value whose name matches none of these lower-case glob patterns. */
char *hx_key_file_dup_unknown_group(const HxKeyFile *self, const char *const *patterns);

/* Sets an HX_FILE_ERROR_INVALID that reads `[group] key “item”: sentence` and returns FALSE.
 * `key` and `item` may be NULL; `sentence` is already translated. */
gboolean hx_key_fail(GError **error, const char *group, const char *key, const char *item,
                     const char *sentence);
/* The same, with the sentences for a required key and for an item that makes no sense. */
gboolean hx_key_fail_missing(GError **error, const char *group, const char *key);
gboolean hx_key_fail_item(GError **error, const char *group, const char *key, const char *item);

/* Someone else's text, made short and one line of valid UTF-8 for a message. */
char *hx_excerpt(const char *text);
/* Trims in place, and makes each run of spaces, tabs or no-break spaces one space. Returns `text`. */
char *hx_squeeze(char *text);

/* Writing. A group after the first gets a blank line before it. */
void hx_key_write_group(GString *out, const char *group);
void hx_key_write_number(GString *out, const char *key, guint64 value);
void hx_key_write_text(GString *out, const char *key, const char *text);
/* Writes the strings in `items` and empties it. */
void hx_key_write_list(GString *out, const char *key, GPtrArray *items);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxKeyFile, hx_key_file_free)
