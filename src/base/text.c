/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/text.h"

#include <string.h>

/* FIRST STRONG ISOLATE and POP DIRECTIONAL ISOLATE, and the two direction marks. */
#define ISOLATE 0x2068
#define ISOLATE_END 0x2069
#define LEFT_TO_RIGHT 0x200e
#define RIGHT_TO_LEFT 0x200f

gboolean hx_text_has_right_to_left(const char *text)
{
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);

        if ((c >= 0x0590 && c <= 0x08ff) || (c >= 0xfb1d && c <= 0xfdff) || (c >= 0xfe70 && c <= 0xfefc) ||
            c == 0x202b || c == 0x202e)
            return TRUE;
    }
    return FALSE;
}

/* Whether the sentence has words of its own, and so a direction, outside its placeholders. */
static gboolean has_letters(const char *sentence)
{
    gboolean in_name = FALSE;

    for (; *sentence; sentence = g_utf8_next_char(sentence)) {
        in_name = *sentence == '{' || (in_name && *sentence != '}');
        if (!in_name && g_unichar_isalpha(g_utf8_get_char(sentence)))
            return TRUE;
    }
    return FALSE;
}

/* Such as "{terrain} {number}" once it is filled. An isolate around it would find no letter to go by, and run
 * left to right in any language. */
static gboolean has_only_isolated_letters(const char *text)
{
    gboolean has_isolate = FALSE;

    for (int depth = 0; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);

        if (depth <= 0 && g_unichar_isalpha(c))
            return FALSE;
        depth += (c == ISOLATE) - (c == ISOLATE_END);
        has_isolate |= c == ISOLATE;
    }
    return has_isolate;
}

static const char *find_value(const char *name, gsize length, va_list pairs)
{
    const char *key;

    while ((key = va_arg(pairs, const char *))) {
        const char *value = va_arg(pairs, const char *);

        if (strlen(key) == length && strncmp(key, name, length) == 0)
            return value;
    }
    return NULL;
}

char *hx_text_fill(const char *sentence, ...)
{
    GString *text = g_string_new(NULL);
    gboolean right_to_left = hx_text_has_right_to_left(sentence);
    gboolean isolated = FALSE;

    for (const char *at = sentence; *at;) {
        const char *end = *at == '{' ? strchr(at, '}') : NULL;
        const char *value = NULL;

        if (end) {
            va_list pairs;

            va_start(pairs, sentence);
            value = find_value(at + 1, end - at - 1, pairs);
            va_end(pairs);
        }
        if (!value) {
            g_string_append_c(text, *at++);
            continue;
        }

        gboolean is_valid = g_utf8_validate(value, -1, NULL);

        if (is_valid && has_only_isolated_letters(value)) {
            g_string_append(text, value);
            isolated = TRUE;
        } else if (right_to_left || (is_valid && hx_text_has_right_to_left(value))) {
            g_string_append_unichar(text, ISOLATE);
            g_string_append(text, value);
            g_string_append_unichar(text, ISOLATE_END);
            isolated = TRUE;
        } else {
            g_string_append(text, value);
        }
        at = end + 1;
    }
    /* Pango takes a line's direction from its first letter, even an isolated one. */
    if (isolated && has_letters(sentence))
        g_string_prepend_unichar(text, right_to_left ? RIGHT_TO_LEFT : LEFT_TO_RIGHT);
    return g_string_free(text, FALSE);
}

static gboolean wants_space(const GString *text)
{
    const char *at = text->str + text->len;

    while ((at = g_utf8_find_prev_char(text->str, at)) != NULL) {
        gunichar last = g_utf8_get_char(at);

        if (g_unichar_type(last) != G_UNICODE_FORMAT)
            return !(g_unichar_ispunct(last) && g_unichar_iswide(last));
    }
    return FALSE;
}

void hx_text_append_sentence(GString *text, const char *sentence)
{
    if (sentence == NULL || *sentence == '\0')
        return;
    if (wants_space(text))
        g_string_append_c(text, ' ');
    g_string_append(text, sentence);
}

HxDigits hx_digits(gint64 number)
{
    HxDigits digits;

    g_snprintf(digits.text, sizeof digits.text, "%" G_GINT64_FORMAT, number);
    return digits;
}
