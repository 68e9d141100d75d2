/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Laying islands and the centre by presses. */
#include "play/layout-words.h"

#define N_ORDERS 120 /* of five pieces */
#define MOST_CLICKS 12

static HxLayoutEditor *new_editor(HxCentre centre, HxStep step)
{
    g_autoptr(HxScenario) scenario = hx_scenario_find("five-islands", NULL);
    g_autoptr(HxNewGame) game = hx_new_game_new(scenario, 2, NULL);
    HxChoices choices = hx_new_game_get_choices(game);

    choices.centre = centre;
    g_assert_true(hx_new_game_choose(game, &choices, NULL));
    g_assert_true(hx_new_game_go_to(game, step));
    return hx_layout_editor_new(game);
}

static HxPlace get_hex(HxLayoutEditor *editor, guint lot, guint index)
{
    const guint8 *hexes;

    hx_setup_get_lot_hexes(hx_new_game_get_setup(hx_layout_editor_get_game(editor)), lot, &hexes);
    return hx_hex_place(hexes[index]);
}

static void assert_prompt(HxLayoutEditor *editor, const char *expected)
{
    g_autofree char *prompt = hx_layout_editor_dup_prompt(editor, hx_catalog_find("en"));

    g_assert_cmpstr(prompt, ==, expected);
}

/* Puts the five values that `counts` has on the lot's hexes, in the order with that number. */
static void arrange(guint8 *layer, const guint8 *hexes, const guint8 *counts, guint n_values, guint order)
{
    guint8 values[5] = {0};
    guint left = 0;

    for (guint value = 0; value < n_values && left < 5; value++) {
        if (counts[value])
            values[left++] = value;
    }
    for (; left > 0; order /= left--) {
        layer[hexes[left - 1]] = values[order % left];
        values[order % left] = values[left - 1];
    }
}

/* As a person would: whatever is in hand goes where they want it. Returns the number of presses. */
static guint lay_as_wanted(HxLayoutEditor *editor, const HxLayout *wanted, guint home)
{
    HxNewGame *game = hx_layout_editor_get_game(editor);
    guint n_presses = 0;

    for (; !hx_new_game_is_step_done(game) && n_presses < 50; n_presses++) {
        HxPlace places[HX_MAX_HEXES];
        guint count = hx_layout_editor_list_places(editor, hx_layout_editor_get_phase(editor), places),
              at = 0;
        HxLayoutPiece held;

        if (!hx_layout_editor_get_held(editor, &held)) {
            hx_layout_editor_press_place(editor, get_hex(editor, HX_LOT_HOME + home, 0));
            continue;
        }
        if (held.layer == HX_LAYER_PORT)
            at = wanted->port_end[home];
        while (held.layer != HX_LAYER_PORT && at + 1 < count &&
               (held.layer == HX_LAYER_TILE ? wanted->terrain : wanted->number)[hx_place_index(places[at])] !=
                   held.value)
            at++;
        hx_layout_editor_press_place(editor, places[at]);
    }
    return n_presses;
}

/* Every order of the tiles and every order of the discs, on every island. */
static void test_any_island_in_few_clicks(void)
{
    g_autoptr(HxLayoutEditor) editor = new_editor(HX_CENTRE_BALANCED, HX_STEP_ISLANDS);
    HxNewGame *game = hx_layout_editor_get_game(editor);
    const HxSetup *setup = hx_new_game_get_setup(game);
    const HxLayout empty = *hx_new_game_get_layout(game);
    guint most = 0;

    for (guint i = 0; i < 4 * N_ORDERS; i++) {
        guint home = i / N_ORDERS;
        HxStock stock = hx_lot_get_full_stock(setup, HX_LOT_HOME + home);
        HxLayout wanted = empty;
        const guint8 *hexes;
        guint clicks;

        hx_setup_get_lot_hexes(setup, HX_LOT_HOME + home, &hexes);
        arrange(wanted.terrain, hexes, stock.tiles, G_N_ELEMENTS(stock.tiles), i % N_ORDERS);
        arrange(wanted.number, hexes, stock.discs, G_N_ELEMENTS(stock.discs), i * 7 % N_ORDERS);
        wanted.port_end[home] = i % 2;
        wanted.home[0] = home;

        hx_new_game_lay(game, &empty);
        clicks = lay_as_wanted(editor, &wanted, home) + 1; /* and Done */
        most = MAX(most, clicks);
        g_assert_cmpmem(hx_new_game_get_layout(game), sizeof wanted, &wanted, sizeof wanted);
    }
    g_test_message("An island takes %u clicks", most);
    g_assert_cmpuint(most, <=, MOST_CLICKS);
}

static void test_changing_ones_mind(void)
{
    g_autoptr(HxLayoutEditor) editor = new_editor(HX_CENTRE_BALANCED, HX_STEP_ISLANDS);
    HxNewGame *game = hx_layout_editor_get_game(editor);
    HxPlace first = get_hex(editor, HX_LOT_HOME, 0), second = get_hex(editor, HX_LOT_HOME, 1);

    assert_prompt(editor, "Player 1, pick an island.");
    hx_layout_editor_press_place(editor, first);
    assert_prompt(editor, "Player 1, pick a place for: Hills");
    hx_layout_editor_press_piece(editor, (HxLayoutPiece){HX_LAYER_TILE, HX_FIELDS});
    hx_layout_editor_press_place(editor, first);
    g_assert_cmpint(hx_layout_editor_get_value(editor, first), ==, HX_FIELDS);

    /* The next piece does not replace one that is laid: that is picked up, and moved. */
    hx_layout_editor_press_place(editor, first);
    g_assert_cmpuint(hx_layout_editor_get_selected(editor), ==, first);
    hx_layout_editor_press_place(editor, second);
    g_assert_cmpint(hx_layout_editor_get_value(editor, first), ==, -1);
    g_assert_cmpint(hx_layout_editor_get_value(editor, second), ==, HX_FIELDS);

    /* One that was taken by hand does. */
    hx_layout_editor_press_piece(editor, (HxLayoutPiece){HX_LAYER_TILE, HX_HILLS});
    hx_layout_editor_press_place(editor, second);
    g_assert_cmpint(hx_layout_editor_get_value(editor, second), ==, HX_HILLS);

    for (guint i = 0; i < 3; i++)
        hx_layout_editor_press_place(editor, hx_layout_editor_find_empty(editor));
    assert_prompt(editor, "Player 1, pick a place for: Disc 2");
    hx_new_game_undo(game);
    assert_prompt(editor, "Player 1, pick a place for: Fields");

    /* A piece that is taken back does not lay itself again. */
    hx_new_game_suggest(game);
    g_assert_true(hx_layout_editor_lift(editor, first));
    g_assert_cmpuint(hx_layout_editor_find_empty(editor), ==, first);
    g_assert_false(hx_layout_editor_lift(editor, get_hex(editor, HX_LOT_OPEN, 1)));
}

static void test_spare_disc(void)
{
    g_autoptr(HxLayoutEditor) editor = new_editor(HX_CENTRE_BALANCED, HX_STEP_BOARD);
    HxNewGame *game = hx_layout_editor_get_game(editor);
    HxPlace mountains = get_hex(editor, HX_LOT_OPEN, 1);
    HxLayoutTray tray = hx_layout_editor_get_tray(editor);
    g_autoptr(HxRecord) record = NULL;
    g_autofree char *position = NULL;

    g_assert_true(tray.is_spare);
    g_assert_cmpuint(tray.n_kinds, ==, 1);
    g_assert_cmpuint(tray.kinds[0].value, ==, 3);
    hx_layout_editor_press_piece(editor, (HxLayoutPiece){HX_LAYER_DISC, 3});
    hx_layout_editor_press_place(editor, mountains);
    g_assert_cmpint(hx_layout_editor_get_value(editor, mountains), ==, 3);

    hx_new_game_go_next(game);
    tray = hx_layout_editor_get_tray(editor);
    g_assert_cmpuint(tray.kinds[0].value, ==, 6);
    g_assert_cmpuint(tray.kinds[0].count, ==, 0);
    record = hx_new_game_dup_record(game, NULL);
    position = hx_record_dup_position(record);
    g_assert_nonnull(strstr(position, "\noasis-disc=6\n"));
}

static void test_unknown_spare_disc_is_not_shown(void)
{
    g_autoptr(HxLayoutEditor) foggy = new_editor(HX_CENTRE_FOGGY, HX_STEP_BOARD);
    g_autoptr(HxLayoutEditor) numberless = new_editor(HX_CENTRE_NUMBERLESS, HX_STEP_ISLANDS);
    g_autoptr(HxLayoutEditor) misty = new_editor(HX_CENTRE_MISTY, HX_STEP_BOARD);

    g_assert_cmpuint(hx_layout_editor_get_tray(foggy).n_kinds, ==, 0);
    g_assert_cmpuint(hx_layout_editor_get_tray(numberless).n_kinds, ==, 0);
    g_assert_cmpuint(hx_layout_editor_get_tray(misty).n_kinds, ==, 1);
    g_assert_cmpuint(hx_layout_editor_get_phase(misty), ==, HX_LAYER_DISC);
}

static void test_centre_in_turns(void)
{
    g_autoptr(HxLayoutEditor) editor = new_editor(HX_CENTRE_IN_TURNS, HX_STEP_BOARD);
    HxNewGame *game = hx_layout_editor_get_game(editor);
    HxPlace first = hx_layout_editor_find_empty(editor);

    hx_layout_editor_press_place(editor, first);
    assert_prompt(editor, "Player 2, pick a place for: Forest");
    g_assert_false(hx_layout_editor_put(editor, (HxLayoutPiece){HX_LAYER_TILE, HX_GOLD}, first));
    g_assert_false(hx_new_game_go_next(game));
    for (guint i = 0; i < 16 && !hx_new_game_is_step_done(game); i++)
        hx_layout_editor_press_place(editor, hx_layout_editor_find_empty(editor));
    assert_prompt(editor, "The board is ready.");
    g_assert_cmpuint(hx_layout_editor_get_tray(editor).kinds[0].value, ==, 11);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layout-editor/any-island-in-few-clicks", test_any_island_in_few_clicks);
    g_test_add_func("/layout-editor/changing-ones-mind", test_changing_ones_mind);
    g_test_add_func("/layout-editor/spare-disc", test_spare_disc);
    g_test_add_func("/layout-editor/unknown-spare-disc-is-not-shown", test_unknown_spare_disc_is_not_shown);
    g_test_add_func("/layout-editor/centre-in-turns", test_centre_in_turns);
    return g_test_run();
}
