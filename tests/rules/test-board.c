/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/text.h"
#include "board/board.h"

#include <math.h>

/* Rows of `#` for land and `~` for sea. */
static HxBoard *draw(const char *picture)
{
    g_auto(GStrv) rows = g_strsplit(picture, "/", -1);
    HxShape shape = {0};

    for (guint row = 0; rows[row]; row++) {
        for (guint column = 0; rows[row][column]; column++)
            shape.cell[row][column] = rows[row][column] == '#'   ? HX_CELL_LAND
                                      : rows[row][column] == '~' ? HX_CELL_SEA
                                                                 : HX_CELL_NONE;
    }
    return hx_board_new(&shape);
}

#define SMALL_BOARD " ###/####/#####/####/ ###"

static void test_counts(void)
{
    g_autoptr(HxBoard) small = draw(SMALL_BOARD);
    g_autoptr(HxBoard) isles = draw("#~#/~~/#~##");

    g_assert_cmpuint(small->n_hexes, ==, 19);
    g_assert_cmpuint(small->n_corners, ==, 54);
    g_assert_cmpuint(small->n_edges, ==, 72);
    g_assert_cmpuint(hx_bits_count(&small->sea_edges), ==, 30);
    g_assert_cmpuint(small->n_islands, ==, 1);
    g_assert_cmpuint(isles->n_islands, ==, 4);
}

static void test_names(void)
{
    static const char *const same[][2] = {{"c3.n", "b2.se"},  {"C3.NW", "b2.s"}, {"c3-w", "c2-e"},
                                          {"c3-ne", "b3-sw"}, {"a2.n", "a2.n"},  {"e4", "e4"},
                                          {"Frame", "frame"}};
    static const char *const wrong[] = {"",     "a1",  "c",  "c0",   "c6",          "c3.e",
                                        "c3-n", "c3.", "3c", "c3 n", "z99999999999"};
    g_autoptr(HxBoard) board = draw(SMALL_BOARD);

    for (guint i = 0; i < G_N_ELEMENTS(same); i++) {
        HxPlaceName name = hx_place_name(board, hx_place_parse(board, same[i][0]));

        g_assert_cmpstr(name.text, ==, same[i][1]);
    }
    for (guint i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_cmpuint(hx_place_parse(board, wrong[i]), ==, HX_PLACE_NONE);
    for (guint i = 0; i < board->n_corners; i++)
        g_assert_cmpuint(hx_place_parse(board, hx_place_name(board, hx_corner_place(i)).text), ==,
                         hx_corner_place(i));
    for (guint i = 0; i < board->n_edges; i++)
        g_assert_cmpuint(hx_place_parse(board, hx_place_name(board, hx_edge_place(i)).text), ==,
                         hx_edge_place(i));
}

static void test_points(void)
{
    g_autoptr(HxBoard) board = draw(SMALL_BOARD);

    for (guint i = 0; i < board->n_edges; i++) {
        HxPoint a = hx_board_get_point(board, hx_corner_place(board->edges[i].corner[0]));
        HxPoint b = hx_board_get_point(board, hx_corner_place(board->edges[i].corner[1]));

        g_assert_cmpfloat_with_epsilon(hypotf(a.x - b.x, a.y - b.y), 1, 1e-4);
    }
}

static void test_limits(void)
{
    g_autoptr(HxBoard) board = NULL;
    HxShape shape = {0};

    g_assert_null(hx_board_new(&shape));
    /* Lone hexes need the most corners and edges; these reach the far row and column. */
    for (guint i = 0; i < HX_MAX_HEXES; i++)
        shape.cell[HX_MAX_ROWS - 1 - 2 * (i / 13)][HX_MAX_COLUMNS - 1 - 2 * (i % 13)] = HX_CELL_LAND;
    board = hx_board_new(&shape);
    g_assert_cmpuint(board->n_islands, ==, HX_MAX_HEXES);
    g_assert_cmpuint(board->n_edges, ==, (guint) HX_MAX_EDGES);
    shape.cell[0][0] = HX_CELL_SEA;
    g_assert_null(hx_board_new(&shape));
}

static void test_fill(void)
{
    g_autofree char *plain = hx_text_fill("{b} robs {a}, {c}.", "a", "{b} %s <b>", "b", "Ann", NULL);
    g_autofree char *mixed = hx_text_fill("{a} wins!", "a", "דנה", NULL);

    g_assert_cmpstr(plain, ==, "Ann robs {b} %s <b>, {c}.");
    /* A left-to-right mark, then the name in an isolate. */
    g_assert_cmpstr(mixed, ==, "\u200e\u2068דנה\u2069 wins!");
}

static void test_a_part_without_words_runs_as_its_sentence_does(void)
{
    g_autofree char *hex = hx_text_fill("{terrain} {number}", "terrain", "יער", "number", "6", NULL);
    g_autofree char *sentence = hx_text_fill("עיר ({place})", "place", hex, NULL);
    g_autofree char *rate = hx_text_fill("נמל {rate}", "rate", "3:1", NULL);

    g_assert_cmpstr(sentence, ==, "\u200fעיר (\u2068יער\u2069 6)");
    g_assert_cmpstr(rate, ==, "\u200fנמל \u20683:1\u2069");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/board/counts", test_counts);
    g_test_add_func("/board/names", test_names);
    g_test_add_func("/board/points", test_points);
    g_test_add_func("/board/limits", test_limits);
    g_test_add_func("/text/fill", test_fill);
    g_test_add_func("/text/a-part-without-words-runs-as-its-sentence-does",
                    test_a_part_without_words_runs_as_its_sentence_does);
    return g_test_run();
}
