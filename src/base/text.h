/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Sentences with placeholders. */

/* Marks a singular and a plural for translation, to initialise an HxPhrase. */
#define NN_(one, many) one, many

/* An untranslated sentence; `many` is NULL unless it has a plural, chosen by its {number}. */
typedef struct {
    const char *one, *many;
} HxPhrase;

gboolean hx_text_has_right_to_left(const char *text);

/* Replaces each {name} in an already translated sentence: hx_text_fill (_("{clan} wins."), "clan", name,
 * NULL). Values are never read as placeholders, and are isolated where right-to-left text is involved. */
char *hx_text_fill(const char *sentence, ...) G_GNUC_NULL_TERMINATED;

/* Appends a sentence, unless it is NULL or empty: after a space, but for a full-width stop such as "。". */
void hx_text_append_sentence(GString *text, const char *sentence);

/* For a value of hx_text_fill(): `hx_digits (7).text`. */
typedef struct {
    char text[24];
} HxDigits;

HxDigits hx_digits(gint64 number);
