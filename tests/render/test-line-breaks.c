/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "render/line-breaks.h"

#include <pango/pangocairo.h>

/* Laid out so narrowly that it breaks wherever it may, with a bar for each break. */
static void assert_breaks(const char *text, const char *expected)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoLayout) layout = pango_layout_new(context);
    g_autoptr(PangoAttrList) attributes = hx_line_breaks_new(text);
    g_autoptr(GString) broken = g_string_new(text);

    pango_layout_set_text(layout, text, -1);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_width(layout, 1);
    for (int i = 1; i < pango_layout_get_line_count(layout); i++)
        broken->str[pango_layout_get_line_readonly(layout, i)->start_index - 1] = '|';
    g_assert_cmpstr(broken->str, ==, expected);
    g_object_unref(context);
}

static void test_a_number_stays_with_its_word(void)
{
    assert_breaks("Build city: Forest 10, Hills 6 (Red)", "Build|city:|Forest 10,|Hills 6|(Red)");
    assert_breaks("12 ore for 1 éclair", "12 ore|for|1 éclair");
    assert_breaks("a \u20681\u2069 ore", "a|\u20681\u2069 ore");
    assert_breaks("Hills \u20686\u2069", "Hills \u20686\u2069");
    assert_breaks("8", "8");
    assert_breaks("8 ", "8 ");
    assert_breaks("", "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/line-breaks/a-number-stays-with-its-word", test_a_number_stays_with_its_word);
    return g_test_run();
}
