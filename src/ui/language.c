/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/language.h"

#include "base/folders.h"
#include "config.h"
#include "ui/installation.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdlib.h>

typedef struct {
    const char *code;
    const char *native_name;
    gboolean right_to_left;
    const char *font; /* where the same characters have other shapes in other countries */
} Language;

static const Language known[] = {
    {.code = "en", .native_name = "English"},
    {.code = "cs", .native_name = "Čeština"},
    {.code = "da", .native_name = "Dansk"},
    {.code = "de", .native_name = "Deutsch"},
    {.code = "es", .native_name = "Español"},
    {.code = "fr", .native_name = "Français"},
    {.code = "it", .native_name = "Italiano"},
    {.code = "hu", .native_name = "Magyar"},
    {.code = "nl", .native_name = "Nederlands"},
    {.code = "pl", .native_name = "Polski"},
    {.code = "pt_BR", .native_name = "Português do Brasil"},
    {.code = "fi", .native_name = "Suomi"},
    {.code = "sv", .native_name = "Svenska"},
    {.code = "tr", .native_name = "Türkçe"},
    {.code = "ru", .native_name = "Русский"},
    {.code = "uk", .native_name = "Українська"},
    {.code = "he", .native_name = "עברית", .right_to_left = TRUE},
    {.code = "ar", .native_name = "العربية", .right_to_left = TRUE},
    {.code = "ja", .native_name = "日本語", .font = "Noto Sans CJK JP"},
    {.code = "zh_CN", .native_name = "简体中文", .font = "Noto Sans CJK SC"},
    {.code = "ko", .native_name = "한국어", .font = "Noto Sans CJK KR"},
};

static const Language *installed[G_N_ELEMENTS(known)];
static guint n_installed;
static const Language *system_language;

/* setenv() is unsafe once threads exist, but a buffer that putenv() was given can be rewritten. */
static char language_variable[32] = "LANGUAGE=";

struct _HxLanguage {
    GObject parent_instance;
    const Language *current;
    const Language *player_language;
};

G_DEFINE_FINAL_TYPE(HxLanguage, hx_language, G_TYPE_OBJECT)

static guint changed_signal;

guint hx_language_get_count(void)
{
    return n_installed;
}

const char *hx_language_get_code(guint index)
{
    g_return_val_if_fail(index < n_installed, NULL);
    return installed[index]->code;
}

const char *hx_language_get_native_name(guint index)
{
    g_return_val_if_fail(index < n_installed, NULL);
    return installed[index]->native_name;
}

int hx_language_find(const char *code)
{
    for (guint i = 0; i < n_installed; i++)
        if (g_strcmp0(installed[i]->code, code) == 0)
            return (int) i;
    return -1;
}

static const Language *lookup(const char *code)
{
    int index = hx_language_find(code);
    return index >= 0 ? installed[index] : NULL;
}

static void find_installed(void)
{
    n_installed = 0;
    installed[n_installed++] = &known[0];
    for (guint i = 1; i < G_N_ELEMENTS(known); i++) {
        g_autofree char *path =
            g_build_filename(hx_get_locale_dir(), known[i].code, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            installed[n_installed++] = &known[i];
    }
}

static const Language *find_system_language(void)
{
    for (const char *const *name = g_get_language_names(); *name != NULL; name++) {
        const Language *language = lookup(*name);
        if (language != NULL)
            return language;
    }
    return &known[0];
}

/* gettext ignores LANGUAGE in the locale "C" and, from glibc 2.39, in "C.UTF-8". It goes by the
 * name alone, and glibc answers a name with an unknown territory with the files of C.UTF-8. */
static void leave_c_locale(void)
{
    static const char *const others[] = {"C_ZZ.UTF-8", "en_US.UTF-8", "C.UTF-8"};
    const char *name = setlocale(LC_MESSAGES, NULL);

    if (g_strcmp0(name, "C") != 0 && !g_str_has_prefix(name, "C."))
        return;
    for (guint i = 0; i < G_N_ELEMENTS(others); i++)
        if (setlocale(LC_MESSAGES, others[i]) != NULL)
            return;
}

static void switch_gettext(const Language *language)
{
    gsize offset = strlen("LANGUAGE=");

    g_strlcpy(language_variable + offset, language->code, sizeof language_variable - offset);
    /* Naming the domain again drops gettext's cache. */
    textdomain(GETTEXT_PACKAGE);
}

void hx_language_set_up(void)
{
    gtk_disable_setlocale();
    if (setlocale(LC_ALL, "") == NULL)
        setlocale(LC_ALL, "C.UTF-8");
    leave_c_locale();

    /* At its first lookup GLib decides for good whether to translate at all. It decides against
     * if a domain is chosen and has no catalogue, as in English: so look up before choosing. */
    const char *volatile first_lookup = g_dgettext("glib20", "");
    (void) first_lookup;

    hx_catalog_set_folder(hx_get_locale_dir());
    bindtextdomain(GETTEXT_PACKAGE, hx_get_locale_dir());
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    find_installed();
    system_language = find_system_language();
    switch_gettext(system_language);
    putenv(language_variable);
}

/* Pango's default language is fixed at start-up, so the font has to be named. */
static void prefer_font(const char *family)
{
    GtkSettings *settings = gtk_settings_get_default();
    g_autofree char *system_font = NULL;

    if (settings == NULL)
        return;
    gtk_settings_reset_property(settings, "gtk-font-name");
    if (family == NULL)
        return;

    g_object_get(settings, "gtk-font-name", &system_font, NULL);
    PangoFontDescription *font = pango_font_description_from_string(system_font);
    g_autofree char *families = g_strjoin(",", family, pango_font_description_get_family(font), NULL);
    pango_font_description_set_family(font, families);
    g_autofree char *name = pango_font_description_to_string(font);
    g_object_set(settings, "gtk-font-name", name, NULL);
    pango_font_description_free(font);
}

static const Language *find_shared_language(void)
{
    g_autofree char *setting = g_settings_get_string(hx_settings_get(), "language");

    return lookup(setting) != NULL ? lookup(setting) : system_language;
}

const HxCatalog *hx_language_get_shared_catalog(void)
{
    const HxCatalog *catalog = hx_catalog_find(find_shared_language()->code);

    return catalog != NULL ? catalog : hx_catalog_find("en");
}

static void update(HxLanguage *self)
{
    const Language *previous = self->current;

    self->current = self->player_language != NULL ? self->player_language : find_shared_language();
    if (self->current == previous)
        return;

    switch_gettext(self->current);
    gtk_widget_set_default_direction(self->current->right_to_left ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
    if (self->current->font != NULL || (previous != NULL && previous->font != NULL))
        prefer_font(self->current->font);
    g_signal_emit(self, changed_signal, 0);
}

HxLanguage *hx_language_get_default(void)
{
    static HxLanguage *self;

    g_return_val_if_fail(system_language != NULL, NULL);
    if (self == NULL) {
        self = g_object_new(HX_TYPE_LANGUAGE, NULL);
        g_signal_connect_object(hx_settings_get(), "changed::language", G_CALLBACK(update), self,
                                G_CONNECT_SWAPPED);
        update(self);
    }
    return self;
}

void hx_language_set_player_language(HxLanguage *self, const char *code)
{
    g_return_if_fail(HX_IS_LANGUAGE(self));
    self->player_language = lookup(code);
    update(self);
}

const char *hx_language_get_current(HxLanguage *self)
{
    g_return_val_if_fail(HX_IS_LANGUAGE(self), NULL);
    return self->current->code;
}

static void hx_language_class_init(HxLanguageClass *klass)
{
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void hx_language_init(HxLanguage *self)
{
}
