/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/names.h"

#include <string.h>

static gboolean breaks_line(gunichar character)
{
    GUnicodeType type = g_unichar_type(character);

    return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
           type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

char *hx_name_dup_tidy(const char *text, guint max_characters)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *tidy = g_string_new(NULL);
    gboolean gap = FALSE;

    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);

        if (gap && !breaks_line(character) && tidy->len > 0)
            g_string_append_c(tidy, ' ');
        gap = breaks_line(character);
        if (!gap)
            g_string_append_unichar(tidy, character);
    }
    if (g_utf8_strlen(tidy->str, -1) > (glong) max_characters) {
        g_string_truncate(tidy,
                          (gsize) (g_utf8_offset_to_pointer(tidy->str, max_characters - 1) - tidy->str));
        g_string_append(tidy, "…");
    }
    return g_string_free(tidy, FALSE);
}

gboolean hx_name_has_suffix(const char *name, const char *suffix)
{
    gsize length = strlen(name), wanted = strlen(suffix);

    return length >= wanted && g_ascii_strcasecmp(name + length - wanted, suffix) == 0;
}
