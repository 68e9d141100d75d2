/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/catalog.h"

#include <gtk/gtk.h>

/* The language of the window. A language is named by its catalogue's code, such as "de" or
 * "pt_BR"; "en" is the source text and "" stands for the system's choice. */

/* Sets up gettext. To be called first in main(), while there is only one thread. */
void hx_language_set_up(void);

/* The installed languages, English first. Strings are static. */
guint hx_language_get_count(void);
const char *hx_language_get_code(guint index);
const char *hx_language_get_native_name(guint index);

/* The index of `code`, or -1 for NULL, "" and a language that is not installed. */
int hx_language_find(const char *code);

/* That of the "language" setting, else the system's: for whoever has none of their own. */
const HxCatalog *hx_language_get_shared_catalog(void);

/* Holds the language in use: a player's own if one is set, else the "language" setting (which it
 * watches, so Preferences only writes that key), else the system's.
 *
 * Signal "changed" (no arguments) is emitted only when the language in use really changes,
 * after gettext and the default text direction have been switched. Widgets made from then on,
 * templates included, are in the new language; existing ones keep their text. */
#define HX_TYPE_LANGUAGE (hx_language_get_type())
G_DECLARE_FINAL_TYPE(HxLanguage, hx_language, HX, LANGUAGE, GObject)

/* Borrowed. The first call applies the setting: make it after GTK's start-up, before any widget. */
HxLanguage *hx_language_get_default(void);

/* The language of the player at the screen. NULL, "" or an unknown code returns to the setting. */
void hx_language_set_player_language(HxLanguage *self, const char *code);

/* The code of the language in use, never "". Static. */
const char *hx_language_get_current(HxLanguage *self);
