/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Our reader of catalogues against gettext's, for every message of every language. */
#include "base/catalog.h"
#include "base/plural.h"
#include "config.h"

#include <libintl.h>
#include <locale.h>

static const char *get_folder(void)
{
    return g_test_get_filename(G_TEST_BUILT, "..", "po", NULL);
}

static GStrv dup_languages(void)
{
    g_autoptr(GStrvBuilder) codes = g_strv_builder_new();
    g_autoptr(GDir) folder = g_dir_open(get_folder(), 0, NULL);

    for (const char *name; (name = g_dir_read_name(folder)) != NULL;) {
        if (hx_catalog_find(name) != NULL)
            g_strv_builder_add(codes, name);
    }
    return g_strv_builder_end(codes);
}

/* `original` is "context\4one\0many" with the parts that it has. */
static void compare(const HxCatalog *catalog, const char *original, gsize length)
{
    const char *mark = strchr(original, '\4');
    g_autofree char *context = mark != NULL ? g_strndup(original, mark - original) : NULL;
    const char *many = original + strlen(original) + 1;

    if (strlen(original) == length) {
        g_assert_cmpstr(hx_catalog_translate(catalog, context, mark != NULL ? mark + 1 : original), ==,
                        gettext(original));
        return;
    }
    for (guint number = 0; number <= 125; number++)
        g_assert_cmpstr(TN_(catalog, original, many, number), ==, ngettext(original, many, number));
}

static void test_same_as_gettext(void)
{
    hx_catalog_set_folder(get_folder());

    g_auto(GStrv) codes = dup_languages();

    g_assert_cmpuint(g_strv_length(codes), >=, 20);
    if (setlocale(LC_ALL, "C_ZZ.UTF-8") == NULL)
        setlocale(LC_ALL, "C.UTF-8");
    bindtextdomain(GETTEXT_PACKAGE, get_folder());
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    for (GStrv code = codes; *code != NULL; code++) {
        g_autofree char *path =
            g_build_filename(get_folder(), *code, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
        g_autofree char *file = NULL;

        g_assert_true(g_file_get_contents(path, &file, NULL, NULL));
        g_setenv("LANGUAGE", *code, TRUE);
        textdomain(GETTEXT_PACKAGE);

        const guint32 *header = (const guint32 *) (gpointer) file, *originals = header + header[3] / 4;

        g_assert_cmpuint(header[2], >, 500);
        for (gsize i = 1; i < header[2]; i++)
            compare(hx_catalog_find(*code), file + originals[2 * i + 1], originals[2 * i]);
        g_assert_cmpint(hx_catalog_is_right_to_left(hx_catalog_find(*code)), ==,
                        g_str_equal(*code, "ar") || g_str_equal(*code, "he"));
    }
}

static gpointer translate_often(gpointer code)
{
    const char *first = TC_(hx_catalog_find(code), "resource", "Ore");

    for (guint i = 0; i < 1000; i++)
        g_assert_cmpstr(TC_(hx_catalog_find(code), "resource", "Ore"), ==, first);
    return (gpointer) first;
}

static void test_several_at_once(void)
{
    hx_catalog_set_folder(get_folder());

    GThread *german = g_thread_new(NULL, translate_often, "de"),
            *english = g_thread_new(NULL, translate_often, "en");

    g_assert_cmpstr(g_thread_join(german), ==, "Erz");
    g_assert_cmpstr(g_thread_join(english), ==, "Ore");
}

static void test_unknown(void)
{
    hx_catalog_set_folder(get_folder());
    g_assert_null(hx_catalog_find("tlh"));
    g_assert_null(hx_catalog_find("../po/de"));
    g_assert_null(hx_catalog_find(""));
    g_assert_cmpstr(T_(hx_catalog_find("de"), "No such message"), ==, "No such message");
    g_assert_cmpstr(T_(hx_catalog_find("de"), ""), ==, "");
    g_assert_cmpstr(TN_(hx_catalog_find("de"), "one thing", "things", 2), ==, "things");
}

static void test_broken_plural_rules(void)
{
    g_autofree char *deep = g_strnfill(100000, '(');

    g_assert_cmpuint(hx_plural_choose("n % 0", 3), ==, 0);
    g_assert_cmpuint(hx_plural_choose("n > 1 ? 2", 1), ==, 0);
    g_assert_cmpuint(hx_plural_choose("!(n == 1) + 2 * 3; junk", 4), ==, 7);
    g_assert_cmpuint(hx_plural_choose(deep, 3), ==, 0);
}

static void test_capitals(void)
{
    static const char *const cases[][3] = {
        {"tr", "inşa eden", "İnşa eden"},
        {"tr", "ılık", "Ilık"},
        {"it", "il ladro", "Il ladro"},
        {"en", "its owner", "Its owner"},
        {"ru", "вор", "Вор"},
        {"ja", "あなた", "あなた"},
        {"en", "", ""},
        {"de", "\u200eder Dieb", "\u200eDer Dieb"},
    };

    hx_catalog_set_folder(get_folder());
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = hx_catalog_capitalise(hx_catalog_find(cases[i][0]), cases[i][1]);

        g_assert_cmpstr(text, ==, cases[i][2]);
    }
}

static void test_joined_sentences(void)
{
    static const char *const cases[][3] = {
        {"One.", "Two.", "One. Two."}, {"一。", "二。", "一。二。"}, {"一？", "Ann", "一？Ann"},
        {"하나.", "둘.", "하나. 둘."}, {"道", "二。", "道 二。"},    {"", "Two.", "Two."},
        {"One.", NULL, "One."},        {"One.", "", "One."},         {"一。\u200e", "二。", "一。\u200e二。"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new(cases[i][0]);

        hx_text_append_sentence(text, cases[i][1]);
        g_assert_cmpstr(text->str, ==, cases[i][2]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/catalog/same-as-gettext", test_same_as_gettext);
    g_test_add_func("/catalog/several-at-once", test_several_at_once);
    g_test_add_func("/catalog/unknown", test_unknown);
    g_test_add_func("/catalog/broken-plural-rules", test_broken_plural_rules);
    g_test_add_func("/catalog/capitals", test_capitals);
    g_test_add_func("/catalog/joined-sentences", test_joined_sentences);
    return g_test_run();
}
