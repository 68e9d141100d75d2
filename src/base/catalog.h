/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/text.h"

/* The messages of one language, read from its .mo file. gettext has one language for the whole process;
 * catalogues are immutable, last for good, and can be used side by side on any thread. */
typedef struct HxCatalog HxCatalog;

/* Where LANGUAGE/LC_MESSAGES/hexholm.mo are. To be called before any other thread starts. */
void hx_catalog_set_folder(const char *folder);

/* For a code such as "de" or "pt_BR". NULL if there is no such catalogue; "en" is the source text. */
const HxCatalog *hx_catalog_find(const char *code);
/* Says whatever gettext says at the moment of asking: for pages that are in the window's language. */
const HxCatalog *hx_catalog_current(void);

/* "" for hx_catalog_current(). */
const char *hx_catalog_get_code(const HxCatalog *self);
gboolean hx_catalog_is_right_to_left(const HxCatalog *self);
/* The sentence with its first letter as a capital of this language. */
char *hx_catalog_capitalise(const HxCatalog *self, const char *sentence);

/* Like _(), C_() and ngettext(). */
#define T_(catalog, text) hx_catalog_translate(catalog, NULL, text)
#define TC_(catalog, context, text) hx_catalog_translate(catalog, context, text)
#define TN_(catalog, one, many, number) hx_catalog_translate_plural(catalog, one, many, number)

const char *hx_catalog_translate(const HxCatalog *self, const char *context, const char *text);
const char *hx_catalog_translate_plural(const HxCatalog *self, const char *one, const char *many,
                                        guint number);
const char *hx_catalog_translate_phrase(const HxCatalog *self, const HxPhrase *phrase, guint number);

/* Text that no catalogue holds, for descriptors that are made while the program runs. Each returns English
 * text that lasts for good, and that T_() knows by its address: so it must be passed on, not copied. */
typedef char *(*HxComposeFunc)(const HxCatalog *catalog, gconstpointer data);

/* T_() gives what `compose` says in that catalogue. `data` must last for good too. */
const char *hx_catalog_add_composed(HxComposeFunc compose, gconstpointer data);
/* T_() gives somebody's own words as they are. */
const char *hx_catalog_add_verbatim(const char *text);
