/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Splitting a key file, as people type one, into groups and keys. */
#include "base/keyfile.h"

#include "base/encoding.h"
#include "base/text.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    guint first, count; /* in entries */
} Group;

/* Every string points into `text`. */
struct HxKeyFile {
    char *text;
    GArray *groups, *entries;
    gboolean has_preamble; /* text above the first group */
};

/* The length of the space at `text`, or 0. Mail and word processors bring the odd ones. */
static gsize space_at(const char *text)
{
    if (*text == ' ' || *text == '\t')
        return 1;
    if ((guchar) *text < 0x80)
        return 0;
    if (g_str_has_prefix(text, "\u00a0"))
        return 2;
    if (g_str_has_prefix(text, "\ufeff") || g_str_has_prefix(text, "\u200b") ||
        g_str_has_prefix(text, "\u202f") || g_str_has_prefix(text, "\u3000"))
        return 3;
    return 0;
}

static char *skip_spaces(char *text)
{
    for (gsize length = space_at(text); length > 0; length = space_at(text))
        text += length;
    return text;
}

char *hx_squeeze(char *text)
{
    char *to = text;

    for (char *from = skip_spaces(text); *from;) {
        char *word = skip_spaces(from);

        if (word == from) {
            *to++ = *from++;
        } else {
            from = word;
            if (*from)
                *to++ = ' ';
        }
    }
    *to = '\0';
    return text;
}

/* Leaves the odd spaces, which may belong to a name. */
static char *trim_value(char *value)
{
    char *end = value + strlen(value);

    while (end > value && (end[-1] == ' ' || end[-1] == '\t'))
        *--end = '\0';
    return value + strspn(value, " \t");
}

static gboolean fail_line(GError **error, const char *sentence, guint number, const char *line)
{
    g_autofree char *excerpt = hx_excerpt(line);
    g_autofree char *message =
        hx_text_fill(sentence, "number", hx_digits(number).text, "text", excerpt, NULL);

    g_set_error_literal(error, HX_FILE_ERROR, HX_FILE_ERROR_INVALID, message);
    return FALSE;
}

static gboolean fail_too_many(GError **error, const char *sentence)
{
    g_set_error_literal(error, HX_FILE_ERROR, HX_FILE_ERROR_TOO_LARGE, sentence);
    return FALSE;
}

static gboolean add_group(HxKeyFile *self, char *name, GError **error)
{
    Group group = {hx_squeeze(name), self->entries->len, 0};

    if (self->groups->len == HX_MAX_GROUPS)
        return fail_too_many(error, _("The file has too many groups: the limit is 1,000."));
    if (strlen(group.name) > HX_MAX_GROUP_NAME)
        return hx_key_fail(error, group.name, NULL, NULL, _("This value is too long."));
    if (hx_key_file_has_group(self, group.name))
        return hx_key_fail(error, group.name, NULL, NULL, _("This is given twice."));
    g_array_append_val(self->groups, group);
    return TRUE;
}

static gboolean add_entry(HxKeyFile *self, char *key, char *value, guint line, GError **error)
{
    HxKeyEntry entry = {hx_squeeze(key), trim_value(value), line, FALSE};

    if (self->entries->len == HX_MAX_ENTRIES)
        return fail_too_many(error, _("The file has too many keys: the limit is 500,000."));
    g_array_append_val(self->entries, entry);
    g_array_index(self->groups, Group, self->groups->len - 1).count++;
    return TRUE;
}

/* The bracket that closes a group's name, with nothing or a comment after it; or NULL. */
static char *find_group_end(char *line)
{
    for (char *mark = *line == '[' ? strchr(line, ']') : NULL; mark; mark = strchr(mark + 1, ']')) {
        char next = *skip_spaces(mark + 1);

        if (next == '\0' || next == '#' || next == ';')
            return mark;
    }
    return NULL;
}

/* Before the groups are sorted. */
static gboolean has_key_anywhere(const HxKeyFile *self, const char *key)
{
    for (guint i = 0; i < self->entries->len; i++)
        if (g_ascii_strcasecmp(g_array_index(self->entries, HxKeyEntry, i).key, key) == 0)
            return TRUE;
    return FALSE;
}

static gboolean is_past_end(const HxKeyFile *self)
{
    return self->groups->len > 0 &&
           g_ascii_strcasecmp(g_array_index(self->groups, Group, self->groups->len - 1).name, "End") == 0;
}

/* One word and an equals sign, which no title or greeting starts with. */
static gboolean looks_like_key(char *line)
{
    gsize length = strspn(line, G_CSET_a_2_z G_CSET_A_2_Z "-");

    return g_ascii_isalpha(*line) && *skip_spaces(line + length) == '=';
}

/* `ended` is whether a line break follows. Only files that Hexholm writes promise an end, so in any other a
 * bad last line is a typing error. */
static gboolean refuse_line(const HxKeyFile *self, const char *line, guint number, gboolean ended,
                            GError **error)
{
    if (!ended && (has_key_anywhere(self, "kind") || has_key_anywhere(self, "ends-with")) &&
        !hx_key_file_has_group(self, "End"))
        return hx_file_refuse(error, HX_FILE_ERROR_CUT_OFF);
    if (self->has_preamble && !has_key_anywhere(self, "format"))
        return hx_file_refuse(error, HX_FILE_ERROR_FOREIGN);
    if (!g_utf8_validate(line, -1, NULL))
        return fail_line(error, _("Line {number} is not UTF-8 text: “{text}”"), number, line);
    return fail_line(error, _("Line {number} is neither a group nor a key with a value: “{text}”"), number,
                     line);
}

static gboolean add_line(HxKeyFile *self, char *line, guint number, gboolean ended, GError **error)
{
    char *bracket = find_group_end(line), *equals = *line == '[' ? NULL : strchr(line, '=');

    if (bracket && g_utf8_validate(line, bracket - line, NULL)) {
        *bracket = '\0';
        return add_group(self, line + 1, error);
    }
    if (self->groups->len == 0) {
        self->has_preamble = TRUE;
        return TRUE;
    }
    /* Such as a mail's signature. */
    if (is_past_end(self) && !looks_like_key(line))
        return TRUE;
    if (!equals || equals == line || !g_utf8_validate(line, -1, NULL))
        return refuse_line(self, line, number, ended, error);
    *equals = '\0';
    return add_entry(self, line, equals + 1, number, error);
}

static gboolean add_lines(HxKeyFile *self, GError **error)
{
    char *next = self->text;
    const char *stray_key = NULL;
    guint stray_number = 0;

    for (guint number = 1; *next; number++) {
        char *line = skip_spaces(next);
        char *end = line + strcspn(line, "\r\n");
        gboolean ended = *end != '\0';

        next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : ended);
        *end = '\0';
        if (self->groups->len == 0 && !stray_key && looks_like_key(line)) {
            stray_key = line;
            stray_number = number;
        }
        if (*line && *line != '#' && *line != ';' && !add_line(self, line, number, ended, error))
            return FALSE;
    }
    if (self->groups->len == 0)
        return hx_file_refuse(error, self->has_preamble ? HX_FILE_ERROR_FOREIGN : HX_FILE_ERROR_EMPTY);
    /* Passing over it would silently give another game. */
    return !stray_key || fail_line(error, _("Line {number} has a key before the first group: “{text}”"),
                                   stray_number, stray_key);
}

static int compare_entries(const void *a, const void *b)
{
    const char *first = ((const HxKeyEntry *) a)->key, *second = ((const HxKeyEntry *) b)->key;
    int order = 0;

    for (; *first && *second; first++, second++)
        if (order == 0 && *first != *second)
            order = g_ascii_tolower(*first) - g_ascii_tolower(*second);
    return *first ? 1 : *second ? -1 : order;
}

static HxKeyEntry *get_entries(const HxKeyFile *self, const Group *group)
{
    return group && group->count > 0 ? &g_array_index(self->entries, HxKeyEntry, group->first) : NULL;
}

/* The index of the first entry that is not greater than the one before it, or 0. */
static guint find_disorder(const HxKeyEntry *entries, guint count)
{
    for (guint i = 1; i < count; i++)
        if (compare_entries(&entries[i - 1], &entries[i]) >= 0)
            return i;
    return 0;
}

/* Sorting, unlike hashing, has no input that makes it slow; and a history comes sorted. */
static gboolean sort_group(HxKeyFile *self, const Group *group, GError **error)
{
    HxKeyEntry *entries = get_entries(self, group);
    guint twice;

    if (!entries || find_disorder(entries, group->count) == 0)
        return TRUE;
    qsort(entries, group->count, sizeof *entries, compare_entries);
    twice = find_disorder(entries, group->count);
    return twice == 0 || hx_key_fail(error, group->name, entries[twice].key, NULL, _("This is given twice."));
}

HxKeyFile *hx_key_file_new(GBytes *bytes, GError **error)
{
    g_autoptr(HxKeyFile) self = g_new0(HxKeyFile, 1);

    self->groups = g_array_new(FALSE, FALSE, sizeof(Group));
    self->entries = g_array_new(FALSE, FALSE, sizeof(HxKeyEntry));
    self->text = hx_decode(bytes, error);
    if (!self->text || !add_lines(self, error))
        return NULL;
    for (guint i = 0; i < self->groups->len; i++)
        if (!sort_group(self, &g_array_index(self->groups, Group, i), error))
            return NULL;
    return g_steal_pointer(&self);
}

void hx_key_file_free(HxKeyFile *self)
{
    if (!self)
        return;
    g_array_unref(self->groups);
    g_array_unref(self->entries);
    g_free(self->text);
    g_free(self);
}

guint hx_key_file_get_n_groups(const HxKeyFile *self)
{
    return self->groups->len;
}

const char *hx_key_file_get_group(const HxKeyFile *self, guint index)
{
    g_return_val_if_fail(index < self->groups->len, NULL);
    return g_array_index(self->groups, Group, index).name;
}

static const Group *find_group(const HxKeyFile *self, const char *name)
{
    for (guint i = 0; i < self->groups->len; i++)
        if (g_ascii_strcasecmp(g_array_index(self->groups, Group, i).name, name) == 0)
            return &g_array_index(self->groups, Group, i);
    return NULL;
}

gboolean hx_key_file_has_group(const HxKeyFile *self, const char *group)
{
    return find_group(self, group) != NULL;
}

const HxKeyEntry *hx_key_file_get_entries(HxKeyFile *self, const char *group, guint *n_entries)
{
    const Group *found = find_group(self, group);
    HxKeyEntry *entries = get_entries(self, found);

    *n_entries = entries ? found->count : 0;
    for (guint i = 0; i < *n_entries; i++)
        entries[i].asked = TRUE;
    return entries;
}

const char *hx_key_file_get(HxKeyFile *self, const char *group, const char *key)
{
    const Group *found = find_group(self, group);
    HxKeyEntry *entries = get_entries(self, found);
    HxKeyEntry wanted = {.key = key};
    HxKeyEntry *entry =
        entries ? bsearch(&wanted, entries, found->count, sizeof wanted, compare_entries) : NULL;

    if (!entry)
        return NULL;
    entry->asked = TRUE;
    return *entry->value ? entry->value : NULL;
}

char *hx_key_file_dup_unknown(const HxKeyFile *self)
{
    for (guint i = 0; i < self->groups->len; i++) {
        const Group *group = &g_array_index(self->groups, Group, i);
        const HxKeyEntry *entries = get_entries(self, group);

        for (guint j = 0; entries && j < group->count; j++) {
            g_autoptr(GError) remark = NULL;

            if (entries[j].asked || !*entries[j].value)
                continue;
            hx_key_fail(&remark, group->name, entries[j].key, NULL, _("This key is unknown."));
            return g_strdup(remark->message);
        }
    }
    return NULL;
}

static gboolean has_value(const HxKeyFile *self, const Group *group)
{
    const HxKeyEntry *entries = get_entries(self, group);

    for (guint i = 0; entries && i < group->count; i++)
        if (*entries[i].value)
            return TRUE;
    return FALSE;
}

char *hx_key_file_dup_unknown_group(const HxKeyFile *self, const char *const *patterns)
{
    for (guint i = 0; i < self->groups->len; i++) {
        const Group *group = &g_array_index(self->groups, Group, i);
        g_autofree char *name = g_ascii_strdown(group->name, -1);
        g_autoptr(GError) remark = NULL;
        const char *const *pattern = patterns;

        while (*pattern && !g_pattern_match_simple(*pattern, name))
            pattern++;
        if (*pattern || !has_value(self, group))
            continue;
        /* Translators: a group is a heading in a file, such as [Board]. */
        hx_key_fail(&remark, group->name, NULL, NULL, _("This group is unknown."));
        return g_strdup(remark->message);
    }
    return NULL;
}
