/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every verb of every rule can be played through the options, at the screen and on a device. The verbs come
 * from the catalogue, so a new one fails here until some case or fixture reaches it. */
#include "table-support.h"

#include "bots/bot.h"
#include "variants/catalogue.h"

#define MOVES_ON 6

static void add_files(GPtrArray *paths, const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

    for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            add_files(paths, path);
        else if (g_str_has_suffix(name, ".hexholm"))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
}

static void make_and_check(HxGame *game, HxMoveInput *input, const HxMove *move)
{
    guint length = hx_game_get_length(game);

    perform(input, move);

    gboolean is_made = FALSE;

    for (guint i = length; i < hx_game_get_length(game); i++)
        is_made |= hx_move_same(hx_record_get_move(hx_game_get_record(game), i), move);
    g_assert_true(is_made);
}

/* The last legal move of each verb, or of each that has not been played yet. */
static void try_each_verb(HxGame *source, GHashTable *played, gboolean all)
{
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    const HxRules *rules = hx_game_get_rules(source);
    guint n_moves = hx_state_list(rules, get_truth(source), moves);
    g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);
    const HxRecord *record = hx_game_get_record(source);

    while (n_moves-- > 0) {
        if (!g_hash_table_add(tried, (gpointer) moves[n_moves].verb) ||
            (!all && g_hash_table_contains(played, moves[n_moves].verb)))
            continue;

        g_auto(Table) screen = sit_down(hx_record_copy(record));
        g_autoptr(HxGame) game = hx_game_new(hx_record_copy(record));
        g_autoptr(HxSeatView) view = open_view(game, rules->seat_of[moves[n_moves].clan]);
        g_autoptr(HxMoveInput) device = hx_move_input_new_for_device(view);

        make_and_check(screen.game, screen.input, &moves[n_moves]);
        make_and_check(game, device, &moves[n_moves]);
        g_hash_table_add(played, (gpointer) moves[n_moves].verb);
    }
}

static void assert_played(GHashTable *played, const HxVerb *const *verbs)
{
    for (; verbs != NULL && *verbs != NULL; verbs++) {
        if (((*verbs)->list != NULL || *verbs == &hx_verb_pass) && !g_hash_table_contains(played, *verbs))
            g_error("No position leads to “%s”", (*verbs)->name);
    }
}

static void test_every_verb(void)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) played = g_hash_table_new(NULL, NULL);
    g_autoptr(HxRecord) classic = make_played(4, 0);

    add_files(paths, g_test_get_filename(G_TEST_DIST, "cases", NULL));
    add_files(paths, g_test_get_filename(G_TEST_DIST, "play", "positions", NULL));
    add_files(paths, g_test_get_filename(G_TEST_DIST, "record", "format-1", NULL));
    for (guint i = 0; i < paths->len; i++) {
        HxRecord *record = hx_record_load(paths->pdata[i], HX_READ_POSITION, NULL);

        if (record == NULL)
            continue;
        g_test_message("%s", (char *) paths->pdata[i]);
        for (guint seat = 0; seat < hx_record_get_rules(record)->n_seats; seat++)
            hx_record_set_computer(record, seat, NULL);

        g_autoptr(HxGame) game = hx_game_new(record);

        for (guint j = 0; j < MOVES_ON && !hx_game_is_over(game); j++) {
            try_each_verb(game, played, j == 0);
            play_any(game);
        }
    }
    assert_played(played, hx_record_get_rules(classic)->verbs);
    for (const HxMechanic *const *each = hx_catalogue; *each; each++)
        assert_played(played, (*each)->verbs);
}

/* The player on turn offers wool for any card, and the next one names grain. */
static gboolean trade_at_the_screen(const Table *table)
{
    guint length = hx_game_get_length(table->game), seat = get_truth(table->game)->turn,
          other = (seat + 1) % 3;
    HxCards own = get_truth(table->game)->clans[seat].hand,
            theirs = get_truth(table->game)->clans[other].hand;

    if (!hx_cards_get(own, HX_WOOL) || !hx_cards_get(theirs, HX_GRAIN) ||
        hx_negotiation_check_time(hx_game_get_rules(table->game), get_truth(table->game), seat))
        return FALSE;

    g_autofree char *show = g_strdup_printf("Player %u: Show Cards", other + 1),
                    *name = g_strdup_printf("Player %u: Name the Cards", other + 1);
    g_autofree char *accept = g_strdup_printf("Player %u: Accept", seat + 1);

    while (hx_move_input_cancel(table->input))
        continue;
    hx_hot_seat_uncover(table->hot_seat, seat);
    press(table->input, "Wool: ");
    press(table->input, "You get: Any card");
    press(table->input, "Offer to Players");
    press(table->input, show);
    press(table->input, name);
    press(table->input, "You give: Grain");
    press(table->input, "Offer to Player ");
    press(table->input, accept);
    g_assert_cmpuint(hx_game_get_length(table->game), ==, length + 1);
    return TRUE;
}

static void test_a_whole_game(void)
{
    g_auto(Table) table = sit_down(start_game("classic", &(HxChoices){.n_seats = 3}, 2));
    const HxRules *rules = hx_game_get_rules(table.game);
    guint trades = 0, discards = 0;

    while (!hx_game_is_over(table.game)) {
        HxBot bot = {.level = HX_LEVEL_NORMAL, .seat = hx_state_get_decider(rules, get_truth(table.game))};
        HxState view;
        HxMove move;

        if (trades < 3 && trade_at_the_screen(&table))
            trades++;
        hx_state_view(rules, get_truth(table.game), bot.seat, &view);
        g_assert_true(hx_bot_choose(&bot, rules, &view, &move));
        perform(table.input, &move);
        discards += move.verb == &hx_verb_discard;
        g_assert_cmpuint(hx_game_get_length(table.game), <, 2000);
        /* Whoever gets the screen gets it covered. */
        if (hx_seat_view_get_seat(table.view) != bot.seat && get_truth(table.game)->stage != HX_STAGE_SETUP)
            g_assert_false(hx_seat_view_get_sight(table.view).hand);
    }
    g_assert_cmpuint(trades, ==, 3);
    g_assert_cmpuint(discards, >, 0);
    g_assert_cmpuint(hx_hot_seat_count_hand_overs(table.hot_seat), >, 30);
    g_assert_true(shows(table.input, " wins!"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/every-move/every-verb", test_every_verb);
    g_test_add_func("/every-move/a-whole-game", test_a_whole_game);
    return g_test_run();
}
