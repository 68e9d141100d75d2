/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <gio/gio.h>

#include "base/catalog.h"
#include "play/tips.h"
#include "record/record.h"
#include "setup/setup.h"
#include "ui/help/topics.h"

static HxRecord *load_diagram(const char *name)
{
    g_autofree char *path = g_strdup_printf(HX_RESOURCE_PATH "/ui/help/diagrams/%s.hexholm", name);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

    g_assert_no_error(error);

    HxRecord *record = hx_record_parse(bytes, HX_READ_ALL, &error);

    g_assert_no_error(error);
    return record;
}

static gboolean is_in_a_chapter(const HxMechanic *mechanic)
{
    for (const HxChapter *chapter = hx_chapters; chapter->title; chapter++)
        for (const HxMechanic *const *each = chapter->mechanics; *each; each++)
            if (*each == mechanic)
                return TRUE;
    return FALSE;
}

static void test_topics(void)
{
    for (const HxTopic *topic = hx_topics; topic->text; topic++) {
        g_assert_true(!topic->mechanic || is_in_a_chapter(topic->mechanic));
        g_assert_true(topic->title || topic->mechanic);
        g_assert_true(!topic->diagram != !topic->pictures);
        if (topic->diagram)
            hx_record_free(load_diagram(topic->diagram));
    }
}

static void test_tip_comes_until_seen(void)
{
    g_autoptr(HxRecord) record = load_diagram("open-ship");
    const HxRules *rules = hx_record_get_rules(record);
    const HxState *state = hx_record_get_state(record);
    HxTip tip = hx_tip_find(rules, state, (const char *[]){"swap", NULL});

    g_assert_cmpstr(tip.name, ==, "move-ship");
    g_assert_nonnull(tip.text);
    g_assert_null(hx_tip_find(rules, state, (const char *[]){"swap", "move-ship", NULL}).text);
}

static void test_no_tip_before_its_move_is_legal(void)
{
    g_autoptr(HxRecord) record = load_diagram("open-ship");
    HxMove end = hx_move(&hx_verb_end, 0, 0, 0);

    g_assert_null(hx_record_play(record, &end, NULL));
    g_assert_null(
        hx_tip_find(hx_record_get_rules(record), hx_record_get_state(record), (const char *[]){NULL}).text);
}

static void assert_set_up_tips(const char *scenario, const char *expected)
{
    HxState state;
    g_autoptr(HxRules) rules = hx_setup_start(scenario, &(HxChoices){.n_seats = 3}, 7, &state, NULL);
    g_autoptr(GString) titles = g_string_new(NULL);
    const char *seen[8] = {0};

    for (guint i = 0; i + 1 < G_N_ELEMENTS(seen); i++) {
        HxTip tip = hx_tip_find(rules, &state, seen);

        if (tip.text == NULL)
            break;
        g_string_append_printf(titles, "%s;", T_(hx_catalog_find("en"), tip.title));
        seen[i] = tip.name;
    }
    g_assert_cmpstr(titles->str, ==, expected);
}

static void test_set_up_tells_special_rules(void)
{
    assert_set_up_tips("classic", "");
    assert_set_up_tips("coalitions", "");
    assert_set_up_tips("cycle-of-life", "Calendar;");
    assert_set_up_tips("gold-rush", "Gold;Mercenaries;");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/help/topics", test_topics);
    g_test_add_func("/help/tip-comes-until-seen", test_tip_comes_until_seen);
    g_test_add_func("/help/no-tip-before-its-move-is-legal", test_no_tip_before_its_move_is_legal);
    g_test_add_func("/help/set-up-tells-special-rules", test_set_up_tells_special_rules);
    return g_test_run();
}
