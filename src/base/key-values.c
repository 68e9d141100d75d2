/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading and writing the values of a key file, and saying what is wrong with one. */
#include "base/keyfile.h"

#include "base/text.h"

#include <glib/gi18n.h>
#include <string.h>

#define EXCERPT_LENGTH 40
#define MAX_ITEM_LENGTH 4096

char *hx_excerpt(const char *text)
{
    GString *out = g_string_new(NULL);

    for (guint n = 0; *text && n < EXCERPT_LENGTH; n++) {
        gunichar letter = g_utf8_get_char_validated(text, -1);
        gboolean valid = g_unichar_validate(letter);

        g_string_append_unichar(out, valid && (letter == ' ' || g_unichar_isgraph(letter)) ? letter : 0xfffd);
        text = valid ? g_utf8_next_char(text) : text + 1;
    }
    if (*text)
        g_string_append(out, "…");
    return g_string_free(out, FALSE);
}

static void append_excerpt(GString *out, const char *before, const char *text, const char *after)
{
    g_autofree char *excerpt = text ? hx_excerpt(text) : NULL;

    if (excerpt)
        g_string_append_printf(out, "%s%s%s", before, excerpt, after);
}

/* Habits from other formats, which no sentence about the value itself would name. */
static const char *find_foreign_mark(const char *item)
{
    if (strchr(item, '#'))
        return _("A comment needs a line of its own.");
    if (strchr(item, '"') || strchr(item, '\'') || strstr(item, "“") || strstr(item, "”"))
        return _("Values take no quotation marks.");
    if (strchr(item, ',') || strstr(item, "，") || strstr(item, "；"))
        /* Translators: keep the semicolon in the quotation marks as it is; files need that very character. */
        return _("Items are separated by “;”.");
    return NULL;
}

gboolean hx_key_fail(GError **error, const char *group, const char *key, const char *item,
                     const char *sentence)
{
    g_autoptr(GString) where = g_string_new(NULL);
    g_autoptr(GString) problem = g_string_new(sentence);
    g_autofree char *message = NULL;

    hx_text_append_sentence(problem, item ? find_foreign_mark(item) : NULL);
    append_excerpt(where, "[", group, "]");
    append_excerpt(where, " ", key, "");
    append_excerpt(where, " “", item, "”");
    /* Translators: {where} is a spot in a file, such as "[Clan red] roads"; {problem} is a whole sentence. */
    message = hx_text_fill(_("{where}: {problem}"), "where", where->str, "problem", problem->str, NULL);
    g_set_error_literal(error, HX_FILE_ERROR, HX_FILE_ERROR_INVALID, message);
    return FALSE;
}

gboolean hx_key_fail_missing(GError **error, const char *group, const char *key)
{
    return hx_key_fail(error, group, key, NULL, _("This is required but missing."));
}

gboolean hx_key_fail_item(GError **error, const char *group, const char *key, const char *item)
{
    return hx_key_fail(error, group, key, item, _("This is not a valid value here."));
}

static gboolean fail_too_long(GError **error, const char *group, const char *key)
{
    return hx_key_fail(error, group, key, NULL, _("This value is too long."));
}

GStrv hx_key_file_dup_list(HxKeyFile *self, const char *group, const char *key, GError **error)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);

    for (const char *rest = hx_key_file_get(self, group, key); rest && *rest;) {
        gsize length = strcspn(rest, ";");

        if (items->len > HX_MAX_ITEMS || length > MAX_ITEM_LENGTH) {
            fail_too_long(error, group, key);
            return NULL;
        }
        g_ptr_array_add(items, hx_squeeze(g_strndup(rest, length)));
        rest += length + (rest[length] == ';');
    }
    while (items->len > 0 && *(char *) items->pdata[items->len - 1] == '\0')
        g_ptr_array_remove_index(items, items->len - 1);
    g_ptr_array_add(items, NULL);
    return (GStrv) g_ptr_array_free(g_steal_pointer(&items), FALSE);
}

gboolean hx_key_file_read_item(HxKeyFile *self, const char *group, const char *key, char **item,
                               GError **error)
{
    g_auto(GStrv) items = hx_key_file_dup_list(self, group, key, error);

    *item = NULL;
    if (!items)
        return FALSE;
    if (items[0] && items[1])
        return hx_key_fail_item(error, group, key, hx_key_file_get(self, group, key));
    *item = g_strdup(items[0]);
    return TRUE;
}

gboolean hx_key_file_read_number(HxKeyFile *self, const char *group, const char *key, guint min, guint max,
                                 guint *value, GError **error)
{
    g_autofree char *item = NULL;
    g_autofree char *sentence = NULL;
    guint64 number;

    if (!hx_key_file_read_item(self, group, key, &item, error))
        return FALSE;
    if (!item)
        return TRUE;
    if (min <= max && g_ascii_string_to_unsigned(item, 10, min, max, &number, NULL)) {
        *value = (guint) number;
        return TRUE;
    }
    sentence = hx_text_fill(_("This must be a whole number from {min} to {max}."), "min", hx_digits(min).text,
                            "max", hx_digits(max).text, NULL);
    return hx_key_fail(error, group, key, item, sentence);
}

static const char escape_letters[] = "sntr\\";
static const char escaped[] = " \n\t\r\\";

gboolean hx_key_file_read_text(HxKeyFile *self, const char *group, const char *key, char **value,
                               GError **error)
{
    const char *typed = hx_key_file_get(self, group, key);
    GString *text;

    if (!typed)
        return TRUE;
    if (g_utf8_strlen(typed, -1) > (glong) 2 * HX_MAX_TEXT)
        return fail_too_long(error, group, key);
    text = g_string_new(NULL);
    for (; *typed; typed++) {
        /* A backslash that starts no escape was typed by hand, and is meant as it stands. */
        const char *escape = typed[0] == '\\' && typed[1] ? strchr(escape_letters, typed[1]) : NULL;

        g_string_append_c(text, escape ? escaped[escape - escape_letters] : *typed);
        typed += escape != NULL;
    }
    if (g_utf8_strlen(text->str, -1) > HX_MAX_TEXT) {
        g_string_free(text, TRUE);
        return fail_too_long(error, group, key);
    }
    g_free(*value);
    *value = g_string_free(text, FALSE);
    return TRUE;
}

gboolean hx_key_file_check_format(HxKeyFile *self, const char *group, guint newest, GError **error)
{
    g_autofree char *item = NULL;
    g_autoptr(GError) newer = NULL;
    guint format = 0;

    if (!hx_key_file_has_group(self, group)) {
        g_autoptr(GError) foreign = NULL;
        g_autoptr(GError) missing = NULL;

        hx_file_refuse(&foreign, HX_FILE_ERROR_FOREIGN);
        hx_key_fail_missing(&missing, group, "format");

        g_autoptr(GString) message = g_string_new(foreign->message);

        hx_text_append_sentence(message, missing->message);
        g_set_error_literal(error, HX_FILE_ERROR, HX_FILE_ERROR_FOREIGN, message->str);
        return FALSE;
    }
    if (!hx_key_file_read_item(self, group, "format", &item, error))
        return FALSE;
    if (!item)
        return hx_key_fail_missing(error, group, "format");
    if (item[strspn(item, "0123456789")] || g_ascii_strtoull(item, NULL, 10) <= newest)
        return hx_key_file_read_number(self, group, "format", 1, newest, &format, error);
    hx_file_refuse(&newer, HX_FILE_ERROR_NEWER);
    hx_key_fail(error, group, "format", item, newer->message);
    if (error && *error)
        (*error)->code = HX_FILE_ERROR_NEWER;
    return FALSE;
}

void hx_key_write_group(GString *out, const char *group)
{
    g_string_append_printf(out, "%s[%s]\n", out->len > 0 ? "\n" : "", group);
}

void hx_key_write_number(GString *out, const char *key, guint64 value)
{
    g_string_append_printf(out, "%s=%" G_GUINT64_FORMAT "\n", key, value);
}

void hx_key_write_text(GString *out, const char *key, const char *text)
{
    g_string_append_printf(out, "%s=", key);
    for (const char *at = text; *at; at++) {
        const char *special = strchr(escaped, *at);

        if (special && (*at != ' ' || at == text || at[1] == '\0'))
            g_string_append_printf(out, "\\%c", escape_letters[special - escaped]);
        else
            g_string_append_c(out, *at);
    }
    g_string_append_c(out, '\n');
}

void hx_key_write_list(GString *out, const char *key, GPtrArray *items)
{
    g_string_append_printf(out, "%s=", key);
    for (guint i = 0; i < items->len; i++) {
        if (i > 0)
            g_string_append_c(out, ';');
        g_string_append(out, items->pdata[i]);
    }
    g_string_append_c(out, '\n');
    g_ptr_array_set_size(items, 0);
}
