/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The editor's document can set all that a scenario file can hold, and changes whole islands. */
#include "house/house.h"
#include "play/scenario-document.h"
#include "rules/random.h"
#include "variants/catalogue.h"

#include <glib/gstdio.h>

#define HOOK                                             \
    "a=home forest 6;home hills 9;sea;sea;sea;sea;sea\n" \
    "b=home fields 4;sea;sea;sea;sea;sea\n"              \
    "c=sea;sea;sea;sea;sea;sea;sea\n"                    \
    "ports=ore a2-e\nport-ends=b1-sw\nno-start=a1.nw\nrobber=a2"

static HxScenarioDocument *open_map(const char *map)
{
    g_autofree char *text = g_strdup_printf("[Scenario]\nformat=1\n[Map]\n%s\n", map);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(HxScenario) scenario = hx_scenario_parse_draft(bytes, NULL);

    g_strlcpy(scenario->id, "test", sizeof scenario->id);
    scenario->built_in = TRUE;
    return hx_scenario_document_new(scenario);
}

/* Leaves no draft for the next test. */
static void close_document(HxScenarioDocument *document)
{
    hx_scenario_document_revert(document);
    g_object_unref(document);
}

static HxPlace at(HxScenarioDocument *document, const char *name)
{
    return hx_place_parse(hx_scenario_document_get_review(document)->board, name);
}

static void paint(HxScenarioDocument *document, HxBrushKind kind, guint value, const char *place)
{
    g_assert_true(hx_scenario_document_paint(document, (HxBrush){kind, value}, at(document, place), FALSE));
}

static char *dup_text(HxScenarioDocument *document)
{
    return hx_scenario_dup_text(hx_scenario_document_get_scenario(document));
}

static void assert_holds(HxScenarioDocument *document, const char *part)
{
    g_autofree char *text = dup_text(document);

    if (!strstr(text, part))
        g_error("No “%s” in\n%s", part, text);
}

static void set_everything(HxScenarioDocument *document)
{
    hx_scenario_document_set_name(document, "Name");
    hx_scenario_document_set_description(document, "Description");
    paint(document, HX_BRUSH_TERRAIN, HX_TERRAIN_UNKNOWN, "a5");
    paint(document, HX_BRUSH_TERRAIN, HX_TERRAIN_UNKNOWN, "a6");
    paint(document, HX_BRUSH_MARK, HX_MARK_HIDDEN, "a6");
    paint(document, HX_BRUSH_TERRAIN, HX_FOREST, "a1");
    paint(document, HX_BRUSH_MARK, HX_MARK_HOME, "a1");
    paint(document, HX_BRUSH_PORT_END, 0, "a1-e");
    paint(document, HX_BRUSH_PORT, HX_ANY, "a5-w");
    paint(document, HX_BRUSH_PORT, HX_ORE, "a6-e");
    paint(document, HX_BRUSH_MARK, HX_MARK_SHUFFLED, "a6-e");
    paint(document, HX_BRUSH_NO_START, TRUE, "a6");
    paint(document, HX_BRUSH_ROBBER, 0, "a1");
    paint(document, HX_BRUSH_PIRATE, 0, "a3");
    hx_scenario_document_switch_rule(document, &hx_mechanic_ships, TRUE);
    hx_scenario_document_switch_rule(document, hx_library_get_rules()[0], TRUE);
    hx_scenario_document_add_map(document);
    hx_scenario_document_switch_map_rule(document, &hx_mechanic_flock, TRUE);
    for (guint setting = 0; setting < HX_N_SCENARIO_SETTINGS; setting++) {
        HxSettingRange range = hx_scenario_document_get_range(document, setting);
        guint value = CLAMP(4, range.least, range.most);

        hx_scenario_document_set_setting(document, setting, value);
        g_assert_cmpuint(hx_scenario_document_get_setting(document, setting), ==, value);
    }
    g_assert_null(hx_scenario_document_set_list(document, HX_SCENARIO_DISCS, "5, 2 ٦"));
    g_assert_null(hx_scenario_document_set_list(document, HX_SCENARIO_HIDDEN_DISCS, "12;11"));
    g_assert_null(hx_scenario_document_set_list(document, HX_SCENARIO_ISLAND_POINTS, "1 3"));
}

/* The keys are read from the writer's source, so that a new one fails here until the editor sets it. */
static void test_every_key(void)
{
    /* A user's file has no use for these. */
    static const char *const built_in_only[] = {"art", "position", "minutes", NULL};
    static const char *const sources[] = {"scenario-write.c", "scenario-file.h", "../record/kit-keys.c"};
    g_autoptr(GRegex) regex = g_regex_new(
        "(?:write\\w*\\([^,\"]+, (?:\\w+ \\? )?|KEY\\(.*\\? )\"([a-z-]+)\"(?: : \"([a-z-]+)\")?", 0, 0, NULL);
    HxScenarioDocument *document = open_map("a=sea;sea;sea;sea;sea;sea;sea");
    g_autoptr(HxScenario) read = NULL;
    g_autoptr(GBytes) bytes = NULL;
    guint n_keys = 0;
    char *text;

    set_everything(document);
    for (guint i = 0; i < G_N_ELEMENTS(sources); i++) {
        g_autoptr(GMatchInfo) match = NULL;
        g_autofree char *source = NULL;

        g_assert_true(g_file_get_contents(
            g_test_get_filename(G_TEST_DIST, "..", "src", "setup", sources[i], NULL), &source, NULL, NULL));
        for (g_regex_match(regex, source, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            for (int group = 1; group < g_match_info_get_match_count(match); group++, n_keys++) {
                g_autofree char *key = g_match_info_fetch(match, group),
                                *line = g_strdup_printf("\n%s=", key);

                if (!g_strv_contains(built_in_only, key))
                    assert_holds(document, line);
            }
        }
    }
    g_assert_cmpuint(n_keys, >=, 32);
    assert_holds(document, "[Map 4]\nrules=flock\n");
    assert_holds(document, "\ndiscs=5;2;6\n");
    assert_holds(document, "\n[Rule ");
    text = dup_text(document);
    bytes = g_bytes_new_take(text, strlen(text));
    read = hx_scenario_parse_draft(bytes, NULL);
    g_assert_nonnull(read);
    close_document(document);
}

static void test_lists_and_maps(void)
{
    HxScenarioDocument *document = open_map("a=?;?\ntiles=forest 2\ndiscs=5;6\nrobber=none");

    g_assert_nonnull(hx_scenario_document_set_list(document, HX_SCENARIO_DISCS, "5 7"));
    g_assert_nonnull(hx_scenario_document_set_list(document, HX_SCENARIO_DISCS, "5 262"));
    g_assert_nonnull(hx_scenario_document_set_list(document, HX_SCENARIO_DISCS, "five"));
    g_assert_false(hx_scenario_document_can_undo(document));
    hx_scenario_document_set_setting(document, HX_SCENARIO_SPARE_PORTS + HX_ORE, 0);
    assert_holds(document, "spare-ports=brick 1;lumber 1;wool 1;grain 1;any 1\n");
    hx_scenario_document_set_setting(document, HX_SCENARIO_SPARE_DISC, 7);
    hx_scenario_document_start_robber_on_desert(document);
    assert_holds(document, "spare-disc=8\n\n[End]");
    hx_scenario_document_add_map(document);
    hx_scenario_document_set_setting(document, HX_SCENARIO_MAP_CLANS, 6);
    hx_scenario_document_add_map(document);
    g_assert_cmpuint(hx_scenario_document_get_map_index(document), ==, 1);
    g_assert_cmpuint(hx_scenario_document_get_range(document, HX_SCENARIO_MAP_CLANS).most, ==, 5);
    hx_scenario_document_remove_map(document);
    g_assert_cmpuint(hx_scenario_document_get_map(document)->min_clans, ==, 6);
    close_document(document);
}

static void test_kit(void)
{
    HxScenarioDocument *document = open_map(HOOK);

    g_assert_cmpuint(hx_scenario_document_get_setting(document, HX_SCENARIO_BANK_SIZE), ==, 19);
    hx_scenario_document_set_setting(document, HX_SCENARIO_DECK + HX_KNIGHT, 99);
    hx_scenario_document_set_setting(document, HX_SCENARIO_PIECES + HX_CITY - HX_ROAD, 60);
    assert_holds(document, "pieces=city 15\nfull-deck=knight 88;point 5;road-building 2;");
    g_assert_nonnull(hx_scenario_document_set_list(document, HX_SCENARIO_ISLAND_POINTS, "1 6"));
    g_assert_nonnull(hx_scenario_document_set_list(document, HX_SCENARIO_ISLAND_POINTS, ""));
    hx_scenario_document_reset_kit(document);
    g_assert_false(hx_scenario_document_is_modified(document));
    close_document(document);
}

static void test_no_start(void)
{
    HxScenarioDocument *document = open_map("a=forest 6;hills 9;sea");

    paint(document, HX_BRUSH_NO_START, TRUE, "a3.nw");
    assert_holds(document, "no-start=a2.ne\n");
    paint(document, HX_BRUSH_NO_START, TRUE, "a1");
    paint(document, HX_BRUSH_NO_START, FALSE, "a2");
    assert_holds(document, "no-start=a1.n;a1.s;a1.sw;a1.nw\n");
    close_document(document);
}

static void test_mirrored_copy(void)
{
    HxScenarioDocument *document = open_map(HOOK);

    g_assert_false(hx_scenario_document_select(document, at(document, "a3")));
    g_assert_true(hx_scenario_document_select(document, at(document, "a2")));
    g_assert_true(hx_scenario_document_change_island(document, HX_ISLAND_MIRRORED_COPY));
    assert_holds(document,
                 "a=home forest 6;home hills 9;sea;sea;sea;home hills 9;home forest 6\n"
                 "b=home fields 4;sea;sea;sea;sea;home fields 4\n"
                 "c=sea;sea;sea;sea;sea;sea;sea\n"
                 "ports=ore a2-e;ore a6-w\nport-ends=b1-sw;b6-se\nno-start=a1.nw;a7.ne\nrobber=a2\n");
    g_assert_cmpuint(hx_scenario_document_get_selected(document), ==, at(document, "a6"));
    g_assert_cmpfloat(hx_scenario_document_get_review(document)->island_resources[1][HX_LUMBER], ==, 5);
    g_assert_false(hx_scenario_document_move_island(document, at(document, "a3")));
    g_assert_true(hx_scenario_document_change_island(document, HX_ISLAND_REMOVE));
    assert_holds(document, HOOK);
    hx_scenario_document_undo(document);
    assert_holds(document, "b6-se");
    close_document(document);
}

static void test_move_and_turn(void)
{
    HxScenarioDocument *document = open_map(HOOK);

    hx_scenario_document_select(document, at(document, "a1"));
    g_assert_true(hx_scenario_document_move_island(document, at(document, "b3")));
    assert_holds(document,
                 "b=sea;sea;home forest 6;home hills 9;sea;sea\nc=sea;sea;sea;home fields 4;sea;sea;sea\n"
                 "ports=ore b4-e\nport-ends=c4-sw\nno-start=b3.nw\nrobber=b4");
    g_assert_true(hx_scenario_document_change_island(document, HX_ISLAND_TURN));
    assert_holds(document,
                 "a=sea;sea;sea;home forest 6;sea;sea;sea\nb=sea;sea;home fields 4;home hills 9;sea;sea\n");
    assert_holds(document, "ports=ore b4-se\nport-ends=b3-w\nno-start=a4.n\nrobber=b4");
    g_assert_true(hx_scenario_document_nudge_island(document, -1, -5));
    g_assert_cmpuint(hx_scenario_document_get_map(document)->n_ports, ==, 1);
    g_assert_cmpuint(hx_scenario_document_get_review(document)->board->n_hexes, ==, 23);
    g_assert_cmpuint(hx_scenario_document_get_selected(document), ==, hx_hex_place(0));
    close_document(document);
}

static void summarise(const HxMap *map, guint counts[5])
{
    g_autoptr(HxBoard) board = hx_map_dup_board(map);
    HxBits barred = hx_map_get_no_start(map, board);

    counts[0] = board->n_islands;
    counts[1] = hx_bits_count(&board->land_hexes);
    counts[2] = hx_bits_count(&barred);
    counts[3] = map->n_ports;
    counts[4] = map->n_port_ends;
}

static void test_nothing_is_lost(void)
{
    static const char *const ids[] = {"five-islands", "outer-isles", "classic"};
    HxRandom random = hx_random_new(1);

    for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
        g_autoptr(HxScenario) scenario = hx_scenario_find(ids[i], NULL);
        guint before[5], after[5], n_done = 0;

        summarise(scenario->maps, before);
        for (guint step = 0; step < 60; step++) {
            g_autoptr(HxBoard) board = hx_map_dup_board(scenario->maps);
            HxMapPlace handle = hx_map_place_of(
                board, hx_hex_place(board->island_hex[hx_random_below(&random, board->n_islands)]));
            HxMapHex held = scenario->maps->hexes[handle.row][handle.column];
            int row = handle.row - 2 + (int) hx_random_below(&random, 5);

            n_done += step % 3 == 2 ? hx_map_move_island(scenario->maps, &handle, row, handle.column - 1)
                                    : hx_map_change_island(scenario->maps, &handle,
                                                           step % 3 ? HX_ISLAND_TURN : HX_ISLAND_MIRROR);
            g_assert_cmpuint(scenario->maps->hexes[handle.row][handle.column].terrain, ==, held.terrain);
            summarise(scenario->maps, after);
            g_assert_cmpmem(before, sizeof before, after, sizeof after);
        }
        g_assert_cmpuint(n_done, >, 30);
    }
}

static gboolean warns_of_homes(HxScenarioDocument *document)
{
    return g_ptr_array_find_with_equal_func(hx_scenario_document_get_review(document)->warnings,
                                            "One home island has far more dots than another.", g_str_equal,
                                            NULL);
}

static void test_uneven_homes(void)
{
    HxScenarioDocument *document = open_map(HOOK);

    hx_scenario_document_select(document, at(document, "a1"));
    hx_scenario_document_change_island(document, HX_ISLAND_MIRRORED_COPY);
    hx_scenario_document_set_setting(document, HX_SCENARIO_TARGET, 4);
    g_assert_false(warns_of_homes(document));
    paint(document, HX_BRUSH_DISC, 2, "a1");
    paint(document, HX_BRUSH_DISC, 12, "a2");
    g_assert_true(warns_of_homes(document));
    close_document(document);
}

static void count_cb(guint *count)
{
    (*count)++;
}

static void test_swap_keeps_ports(void)
{
    HxScenarioDocument *document = open_map(HOOK);
    guint n_lost = 0;

    g_signal_connect_swapped(document, "ports-lost", G_CALLBACK(count_cb), &n_lost);
    hx_scenario_document_swap(document, at(document, "b1"), at(document, "b2"));
    assert_holds(document, "port-ends=b2-sw\n");
    hx_scenario_document_swap(document, at(document, "a2"), at(document, "c6"));
    assert_holds(document, "ports=ore c6-e\n");
    g_assert_cmpuint(n_lost, ==, 0);
    paint(document, HX_BRUSH_ERASE, 0, "c6-e");
    g_assert_cmpuint(n_lost, ==, 0);
    paint(document, HX_BRUSH_TERRAIN, HX_SEA, "b2");
    g_assert_cmpuint(n_lost, ==, 1);
    close_document(document);
}

int main(int argc, char **argv)
{
    g_autofree char *home = g_dir_make_tmp("hexholm-XXXXXX", NULL);
    int status;

    g_assert_true(home && g_setenv("XDG_DATA_HOME", home, TRUE));
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/keys/every-key", test_every_key);
    g_test_add_func("/keys/lists-and-maps", test_lists_and_maps);
    g_test_add_func("/keys/kit", test_kit);
    g_test_add_func("/keys/no-start", test_no_start);
    g_test_add_func("/islands/mirrored-copy", test_mirrored_copy);
    g_test_add_func("/islands/move-and-turn", test_move_and_turn);
    g_test_add_func("/islands/nothing-is-lost", test_nothing_is_lost);
    g_test_add_func("/islands/uneven-homes", test_uneven_homes);
    g_test_add_func("/islands/swap-keeps-ports", test_swap_keeps_ports);
    status = g_test_run();
    g_rmdir(home);
    return status;
}
