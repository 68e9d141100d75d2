/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rules/random.h"
#include "setup/map-edit.h"
#include "setup/review.h"
#include "variants/catalogue.h"

static HxScenario *parse(const char *settings, const char *map)
{
    g_autofree char *text = g_strdup_printf("[Scenario]\nformat=1\n%s\n[Map]\n%s\n", settings, map);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;
    HxScenario *scenario = hx_scenario_parse_draft(bytes, &error);

    g_assert_no_error(error);
    return scenario;
}

static void apply(HxScenario *scenario, HxBrushKind kind, guint value, const char *place)
{
    g_autoptr(HxBoard) board = hx_map_dup_board(scenario->maps);

    g_assert_true(hx_map_apply(scenario->maps, board, (HxBrush){kind, value}, hx_place_parse(board, place)));
}

static void assert_map(const HxScenario *scenario, const char *expected)
{
    g_autofree char *text = hx_scenario_dup_text(scenario);

    *strstr(text, "\n\n[End]") = '\0';
    g_assert_cmpstr(strstr(text, "[Map]\n") + strlen("[Map]\n"), ==, expected);
}

static void test_shape(void)
{
    g_autoptr(HxScenario) scenario = parse("", "a=forest 6;hills 9\nb=desert\nports=ore a2-e\nrobber=b1");

    g_assert_true(hx_map_add_hex(scenario->maps, -1, 0, HX_SEA));
    assert_map(scenario, "a=-;sea\nb=forest 6;hills 9\nc=-;desert\nports=ore b2-e\nrobber=c2");
    g_assert_true(hx_map_add_hex(scenario->maps, 1, -1, HX_GOLD));
    assert_map(scenario, "a=-;-;sea\nb=gold 5;forest 6;hills 9\nc=-;-;desert\nports=ore b3-e\nrobber=c3");
    apply(scenario, HX_BRUSH_ERASE, 0, "b1");
    apply(scenario, HX_BRUSH_ERASE, 0, "a2");
    assert_map(scenario, "a=forest 6;hills 9\nb=desert\nports=ore a2-e\nrobber=b1");
    g_assert_true(hx_map_grow(scenario->maps));
    g_assert_true(hx_map_shrink(scenario->maps));
    g_assert_false(hx_map_shrink(scenario->maps));
    assert_map(scenario, "a=forest 6;hills 9\nb=desert\nports=ore a2-e\nrobber=b1");
}

static void test_limits(void)
{
    g_autoptr(HxScenario) scenario = parse("", "a=sea");
    g_autoptr(HxBoard) board = NULL;

    for (int column = 1; column < HX_MAX_COLUMNS; column++)
        g_assert_true(hx_map_add_hex(scenario->maps, 0, column, HX_SEA));
    g_assert_false(hx_map_add_hex(scenario->maps, 0, HX_MAX_COLUMNS, HX_SEA));
    g_assert_false(hx_map_add_hex(scenario->maps, 0, -1, HX_SEA));
    hx_map_init_sea(scenario->maps, 6);
    g_assert_false(hx_map_grow(scenario->maps));
    board = hx_map_dup_board(scenario->maps);
    g_assert_cmpuint(board->n_hexes, ==, 127);
}

static void test_brushes(void)
{
    g_autoptr(HxScenario) scenario = parse("", "a=forest 6;sea;?\ntiles=gold 1\ndiscs=4;3");

    apply(scenario, HX_BRUSH_PORT, HX_ORE, "a1-e");
    apply(scenario, HX_BRUSH_PORT, HX_ANY, "a1-ne");
    assert_map(scenario, "a=forest 6;sea;?\ntiles=gold 1\ndiscs=4;3\nports=any a1-ne");
    apply(scenario, HX_BRUSH_PORT, HX_ORE, "a3-w");
    apply(scenario, HX_BRUSH_TERRAIN, HX_TERRAIN_UNKNOWN, "a2");
    assert_map(scenario, "a=forest 6;?;?\ntiles=hills 1;gold 1\ndiscs=4;3;5\nports=any a1-ne");
    apply(scenario, HX_BRUSH_MARK, HX_MARK_HOME, "a3");
    apply(scenario, HX_BRUSH_MARK, HX_MARK_HIDDEN, "a1");
    apply(scenario, HX_BRUSH_MARK, HX_MARK_SHUFFLED, "a1-ne");
    apply(scenario, HX_BRUSH_PORT_END, 0, "a3-e");
    assert_map(
        scenario,
        "a=hidden forest 6;?;home hills 10\ntiles=gold 1\ndiscs=4;3\nshuffled-ports=any a1-ne\nport-ends=a3-e");
}

#define FIVE_TILES "a=forest 6;hills 9;pasture 4;fields 5;mountains 10"

static void test_warnings(void)
{
    static const struct {
        const char *settings, *map, *warning;
        guint n_faulty;
    } examples[] = {
        {"max-players=2", FIVE_TILES, NULL, 0},
        {"max-players=2", "a=sea", "The map has no land", 0},
        {"max-players=2", FIVE_TILES "\nb=gold 8", "Red numbers", 2},
        {"max-players=2", FIVE_TILES ";sea;gold 3", "Some land cannot be reached without ships", 1},
        {"max-players=2\nrules=ships", FIVE_TILES ";sea;gold 3", NULL, 0},
        {"max-players=2\nrules=ships", FIVE_TILES ";-;gold 3", "Some land cannot be reached:", 1},
        {"max-players=4", FIVE_TILES, "There are too few good places", 0},
        {"max-players=6", FIVE_TILES, "With 6 players: ", 0},
        {"max-players=2", "a=forest 6;hills 9;pasture 4;fields 5", "At least one resource", 0},
        {"max-players=2\ntarget=60", FIVE_TILES, "", 0},
    };

    for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_autoptr(HxScenario) scenario = parse(examples[i].settings, examples[i].map);
        g_autoptr(HxReview) review = hx_review_new(scenario, 0);

        g_test_message("%s: %s", examples[i].settings, examples[i].map);
        g_assert_cmpint(review->warnings->len > 0, ==, examples[i].warning != NULL);
        g_assert_true(!examples[i].warning ||
                      g_str_has_prefix(review->warnings->pdata[0], examples[i].warning));
        g_assert_cmpuint(hx_bits_count(&review->faulty), ==, examples[i].n_faulty);
    }
}

static void test_pips(void)
{
    g_autoptr(HxScenario) scenario =
        parse("", "a=forest 6;forest 2;sea;?;?\ntiles=hills 1;desert 1\ndiscs=9");
    g_autoptr(HxReview) review = hx_review_new(scenario, 0);

    g_assert_cmpfloat_with_epsilon(review->resource_pips[HX_LUMBER], 6, 1e-9);
    g_assert_cmpfloat_with_epsilon(review->resource_pips[HX_BRICK], 4, 1e-9);
    g_assert_cmpfloat_with_epsilon(review->island_pips[0], 6, 1e-9);
    g_assert_cmpfloat_with_epsilon(review->island_pips[1], 4, 1e-9);
    g_assert_true(review->estimated);
}

/* Home islands are left alone: too few of them is the author's to mend. */
static void edit_at_random(HxMap *map, HxRandom *random)
{
    static const HxBrush brushes[] = {
        {HX_BRUSH_TERRAIN, HX_FOREST},
        {HX_BRUSH_TERRAIN, HX_GOLD},
        {HX_BRUSH_TERRAIN, HX_DESERT},
        {HX_BRUSH_TERRAIN, HX_SEA},
        {HX_BRUSH_TERRAIN, HX_TERRAIN_UNKNOWN},
        {HX_BRUSH_DISC, 8},
        {HX_BRUSH_MARK, HX_MARK_FIXED},
        {HX_BRUSH_MARK, HX_MARK_SHUFFLED},
        {HX_BRUSH_MARK, HX_MARK_HIDDEN},
        {HX_BRUSH_PORT, HX_WOOL},
        {HX_BRUSH_ROBBER, 0},
        {HX_BRUSH_PIRATE, 0},
        {HX_BRUSH_ERASE, 0},
    };
    g_autoptr(HxBoard) board = hx_map_dup_board(map);
    HxBrush brush = brushes[hx_random_below(random, G_N_ELEMENTS(brushes))];
    HxPlace hex = hx_hex_place(hx_random_below(random, board->n_hexes));
    HxPlace other = hx_hex_place(hx_random_below(random, board->n_hexes));
    int row = (int) hx_random_below(random, 9) - 1, column = (int) hx_random_below(random, 9) - 1;

    if (hx_map_borders_cell(map, row, column))
        hx_map_add_hex(map, row, column, hx_random_below(random, HX_TERRAIN_UNKNOWN + 1));
    else if (row == column)
        hx_map_swap(map, hx_map_place_of(board, hex), hx_map_place_of(board, other));
    else if (!hx_map_apply(map, board, brush, hex))
        hx_map_apply(map, board, brush, hx_edge_place(hx_random_below(random, board->n_edges)));
}

static void test_edits_stay_playable(void)
{
    for (guint seed = 0; seed < 6; seed++) {
        g_autoptr(HxScenario) scenario = hx_scenario_find(seed % 2 ? "classic" : "outer-isles", NULL);
        HxRandom random = hx_random_new(seed);

        scenario->n_maps = 1;
        scenario->min_players = scenario->max_players = 2;
        scenario->target = 8;
        scenario->rules = seed < 3 ? hx_rule_bit(&hx_mechanic_ships) : 0;
        for (guint step = 0; step < 120; step++) {
            g_autoptr(GError) error = NULL;
            g_autoptr(HxScenario) again = NULL;
            g_autofree char *text = NULL;

            edit_at_random(scenario->maps, &random);
            hx_scenario_fit_centre(scenario);
            text = hx_scenario_dup_text(scenario);
            again = hx_scenario_parse(text, strlen(text), &error);
            if (!again)
                g_error("%s\n%s", error->message, text);
        }
    }
}

static void test_no_start_moves_along(void)
{
    g_autoptr(HxScenario) scenario = parse("", "a=forest 6;hills 9;fields 4\nno-start=a1;a3.ne");

    g_assert_true(hx_map_add_hex(scenario->maps, 0, -1, HX_SEA));
    assert_map(scenario, "a=sea;forest 6;hills 9;fields 4\nno-start=a2;a4.ne");
    apply(scenario, HX_BRUSH_TERRAIN, HX_GOLD, "a2");
    apply(scenario, HX_BRUSH_TERRAIN, HX_SEA, "a4");
    assert_map(scenario, "a=sea;gold 6;hills 9;sea\nno-start=a2");
}

static void test_no_start_needs_format_2(void)
{
    g_autoptr(HxScenario) scenario = parse("", "a=forest 6;hills 9;fields 4\nno-start=a1");
    g_autofree char *barred = hx_scenario_dup_text(scenario), *plain = NULL;

    apply(scenario, HX_BRUSH_TERRAIN, HX_SEA, "a1");
    plain = hx_scenario_dup_text(scenario);
    g_assert_nonnull(strstr(barred, "\nformat=2\n"));
    g_assert_nonnull(strstr(plain, "\nformat=1\n"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/map-edit/shape", test_shape);
    g_test_add_func("/map-edit/limits", test_limits);
    g_test_add_func("/map-edit/brushes", test_brushes);
    g_test_add_func("/map-edit/warnings", test_warnings);
    g_test_add_func("/map-edit/pips", test_pips);
    g_test_add_func("/map-edit/edits-stay-playable", test_edits_stay_playable);
    g_test_add_func("/map-edit/no-start-moves-along", test_no_start_moves_along);
    g_test_add_func("/map-edit/no-start-needs-format-2", test_no_start_needs_format_2);
    return g_test_run();
}
