/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "render/line-breaks.h"

#include <string.h>

#define DIGITS "0123456789"

static void join_at(PangoAttrList *list, const char *text, const char *space)
{
    PangoAttribute *attribute = pango_attr_allow_breaks_new(FALSE);

    attribute->start_index = (guint) (space - text);
    attribute->end_index = (guint) (g_utf8_next_char(space + 1) - text);
    pango_attr_list_insert(list, attribute);
}

/* Right-to-left text has invisible marks around its numbers and words. */
static const char *skip_marks(const char *at)
{
    while (g_unichar_type(g_utf8_get_char(at)) == G_UNICODE_FORMAT)
        at = g_utf8_next_char(at);
    return at;
}

static gboolean is_space_before_word(const char *at)
{
    return *at == ' ' && g_unichar_isalpha(g_utf8_get_char(skip_marks(at + 1)));
}

PangoAttrList *hx_line_breaks_new(const char *text)
{
    PangoAttrList *list = pango_attr_list_new();
    const char *joint = NULL; /* the space before the number, if any */

    for (const char *at = skip_marks(text); *at != '\0';) {
        if (!g_ascii_isdigit(*at)) {
            joint = *at == ' ' ? at : NULL;
            at = skip_marks(g_utf8_next_char(at));
            continue;
        }
        at = skip_marks(at + strspn(at, DIGITS));
        if (is_space_before_word(at))
            joint = at;
        if (joint != NULL)
            join_at(list, text, joint);
        joint = NULL;
    }
    return list;
}
