/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "house/parser.h"

#include <glib/gi18n.h>

const char *hx_grammar_get_title(HxRuleKey key, const HxCatalog *catalog)
{
    static const char *const titles[HX_N_RULE_KEYS] = {
        [HX_RULE_TITLE] = N_("Title"),
        [HX_RULE_SUMMARY] = N_("Summary"),
        [HX_RULE_TOKENS] = N_("Tokens"),
        [HX_RULE_MOST] = N_("Most tokens"),
        [HX_RULE_WORTH] = N_("Points for each token"),
        [HX_RULE_AWARD] = N_("Award"),
        [HX_RULE_WHEN] = N_("When"),
        [HX_RULE_CHOOSE] = N_("Choose"),
        [HX_RULE_IF] = N_("If"),
        [HX_RULE_PAY] = N_("Pay"),
        [HX_RULE_ONCE] = N_("How often"),
        [HX_RULE_OPTIONAL] = N_("Optional"),
        [HX_RULE_DO] = N_("Then"),
    };

    g_return_val_if_fail(key < HX_N_RULE_KEYS, "");
    return T_(catalog, titles[key]);
}

static guint count_items(const HxRuleSource *source, guint part, HxRuleKey key)
{
    return g_strv_length((char **) hx_rule_source_get_items(source, part, key));
}

static gboolean has_room(const HxRuleSource *source, guint part, HxRuleKey key, guint index)
{
    HxProgram program;

    hx_program_read_context(&program, source, part);
    if (key == HX_RULE_OPTIONAL &&
        (program.parts[part].when == HX_MOMENT_ACTION || count_items(source, part, HX_RULE_PAY) > 0))
        return FALSE;
    return hx_program_check_room(&program, part, key, index) == NULL;
}

gboolean hx_grammar_can_add(const HxRuleSource *source, guint part, HxRuleKey key)
{
    g_return_val_if_fail(part < hx_rule_source_get_n_parts(source), FALSE);
    return has_room(source, part, key, count_items(source, part, key));
}

static void clear_slot(gpointer data)
{
    GArray *options = ((HxGrammarSlot *) data)->options;

    for (guint i = 0; i < options->len; i++)
        g_free(g_array_index(options, HxGrammarOption, i).words);
    g_array_unref(options);
}

static GArray *dup_slots(const HxRuleSource *source, guint part, HxRuleKey key, const char *item,
                         const HxCatalog *catalog)
{
    GArray *slots = g_array_new(FALSE, FALSE, sizeof(HxGrammarSlot));
    g_auto(HxParser) parser = {0};
    HxProgram program;

    g_array_set_clear_func(slots, clear_slot);
    hx_program_read_context(&program, source, part);
    hx_parser_init(&parser, &program, part, item);
    parser.slots = slots;
    parser.catalog = catalog;
    /* Room for the item, which is only read to see its slots. */
    if (key == HX_RULE_CHOOSE)
        parser.part->n_choices = 0;
    hx_parser_read_item(&parser, key);
    return slots;
}

GArray *hx_grammar_dup_slots(const HxRuleSource *source, guint part, HxRuleKey key, guint index,
                             const HxCatalog *catalog)
{
    static const char *const fresh[HX_N_RULE_KEYS] = {
        [HX_RULE_MOST] = "3", [HX_RULE_AWARD] = "roads 3", [HX_RULE_IF] = "roll = 7"};

    g_return_val_if_fail(
        part < hx_rule_source_get_n_parts(source) && !hx_rule_key_is_text(key) && key < HX_N_RULE_KEYS, NULL);
    if (index < count_items(source, part, key))
        return dup_slots(source, part, key, hx_rule_source_get_items(source, part, key)[index], catalog);
    return dup_slots(source, part, key, fresh[key] != NULL ? fresh[key] : "", catalog);
}

static char *dup_item(const GArray *slots)
{
    GString *item = g_string_new(NULL);

    for (guint i = 0; i < slots->len; i++) {
        const HxGrammarSlot *slot = &g_array_index(slots, HxGrammarSlot, i);
        const char *words = g_array_index(slot->options, HxGrammarOption, slot->chosen).words;

        g_string_append_printf(item, " %s", words != NULL ? words : hx_digits(slot->number).text);
    }
    return hx_squeeze(g_string_free(item, FALSE));
}

static void set_mended(HxRuleSource *source, guint part, HxRuleKey key, guint index, const char *item)
{
    g_autoptr(GArray) slots = dup_slots(source, part, key, item, hx_catalog_current());
    g_autofree char *mended = dup_item(slots);

    hx_rule_source_set(source, part, key, index, mended);
}

void hx_grammar_add_item(HxRuleSource *source, guint part, HxRuleKey key)
{
    g_return_if_fail(hx_grammar_can_add(source, part, key) && !hx_rule_key_is_text(key));

    g_autoptr(GArray) slots = hx_grammar_dup_slots(source, part, key, G_MAXUINT, hx_catalog_current());
    g_autofree char *item = dup_item(slots);

    hx_rule_source_set(source, part, key, G_MAXUINT, item);
    hx_grammar_mend(source);
}

void hx_grammar_pick(HxRuleSource *source, guint part, HxRuleKey key, guint index, guint slot, guint option,
                     guint number)
{
    g_autoptr(GArray) slots = hx_grammar_dup_slots(source, part, key, index, hx_catalog_current());

    g_return_if_fail(slots != NULL && slot < slots->len);

    HxGrammarSlot *picked = &g_array_index(slots, HxGrammarSlot, slot);

    g_return_if_fail(option < picked->options->len);

    const HxGrammarOption *chosen = &g_array_index(picked->options, HxGrammarOption, option);

    picked->chosen = option;
    picked->number = CLAMP(number, chosen->least, chosen->most);

    g_autofree char *item = dup_item(slots);

    set_mended(source, part, key, index, item);
    hx_grammar_mend(source);
}

static void mend_key(HxRuleSource *source, guint part, HxRuleKey key)
{
    for (guint index = count_items(source, part, key); index-- > 0;) {
        if (has_room(source, part, key, index))
            set_mended(source, part, key, index, hx_rule_source_get_items(source, part, key)[index]);
        else
            hx_rule_source_set(source, part, key, index, NULL);
    }
}

void hx_grammar_mend(HxRuleSource *source)
{
    HxProgram program;

    for (guint part = 0; part < hx_rule_source_get_n_parts(source); part++) {
        mend_key(source, part, HX_RULE_WORTH);

        const char *most = hx_rule_source_get(source, 0, HX_RULE_MOST);

        hx_program_read_context(&program, source, 0);
        if (program.worth > 0 && (most == NULL || hx_number_parse(most, HX_MAX_WORTH) < 0))
            hx_rule_source_set(source, 0, HX_RULE_MOST, 0, hx_digits(HX_MAX_WORTH).text);
        for (HxRuleKey key = HX_RULE_MOST; key < HX_N_RULE_KEYS; key++)
            mend_key(source, part, key);
    }
}
