/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whatever is read as a rule is written as the same rule, can be described, and can be mended and shown.
 * Rules are not compiled here, since compiled ones last for good. */
#include "fuzz.h"
#include "house/grammar.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(HxRuleSource) source = hx_rule_source_parse_draft(bytes, NULL);
    g_autoptr(GError) error = NULL;

    if (source == NULL)
        return 0;

    gboolean is_valid = hx_rule_source_check(source, NULL, &error);
    g_autofree char *text = hx_rule_source_dup_text(source);
    g_autofree char *description = hx_rule_source_describe(source, hx_catalog_current());

    g_assert_true(g_utf8_validate(is_valid ? description : error->message, -1, NULL));
    if (is_valid) {
        g_autoptr(GBytes) written = g_bytes_new_static(text, strlen(text));
        g_autoptr(HxRuleSource) again = hx_rule_source_parse_draft(written, NULL);
        g_autofree char *same = hx_rule_source_dup_text(again);

        g_assert_cmpstr(same, ==, text);
    }
    hx_grammar_mend(source);
    g_assert_true(!is_valid || hx_rule_source_check(source, NULL, NULL));
    return 0;
}
