/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is worked out by replaying a history: its events, what it revealed, and the game to another target. */
#include "games.h"

static HxRecord *open_position(const char *game, const char *board, const char *clans)
{
    g_autofree char *text = g_strconcat(
        "[Game]\nformat=1\nseed=1\n", game, "\n[Board]\na=forest 6;desert;hills 9;gold 5;fields 4\n", board,
        "\n[Player 1]\nclans=red\n[Player 2]\nclans=blue\n[Player 3]\nclans=orange\n[Turn]\nstage=build\n"
        "[Clan red]\nsettlements=a1.nw\nroads=a1-nw;a1-ne\nhand=brick 5;lumber 5;wool 5;grain 5;ore 5\n",
        clans, NULL);
    g_autoptr(GError) error = NULL;
    HxRecord *record = parse_text(text, &error);

    g_assert_no_error(error);
    return record;
}

static gboolean reveals(HxRecord *record, const char *move)
{
    play_text(record, move);
    return hx_record_reveals(record, hx_record_get_n_made(record) - 1, hx_record_get_n_made(record));
}

static void test_cards_and_chance(void)
{
    g_autoptr(HxRecord) secret =
        open_position("", "", "cards=knight 1\n[Clan blue]\nsettlements=a3.n\nhand=ore 2");
    g_autoptr(HxRecord) open =
        open_position("rules=open-hands", "", "cards=monopoly 1\n[Clan blue]\nhand=ore 2");

    g_assert_false(reveals(secret, "red bank wool ore"));
    g_assert_true(reveals(secret, "red knight"));
    g_assert_false(reveals(secret, "red robber a3"));
    g_assert_true(reveals(secret, "red steal blue"));
    g_assert_true(reveals(secret, "red buy"));
    g_assert_false(reveals(secret, "red end"));
    g_assert_true(reveals(secret, "blue roll 1 1"));
    g_assert_true(reveals(secret, "blue forfeit"));
    g_assert_true(hx_record_reveals(secret, 0, 3));
    g_assert_false(hx_record_reveals(secret, 2, 2));

    g_assert_false(reveals(open, "red monopoly ore"));
    g_assert_false(reveals(open, "blue forfeit"));
    g_assert_true(reveals(open, "orange forfeit"));
}

static void test_board_secrets(void)
{
    /* A view shows a 4 in place of a secret disc. */
    static const char *const boards[] = {"oasis-disc=3\nface-down-discs=a3",
                                         "oasis-disc=4\nface-down-discs=a3", "oasis-disc=3"};

    for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autoptr(HxRecord) record = open_position("rules=oasis;hidden-tiles", boards[i], "");

        g_assert_cmpint(reveals(record, "red settlement a1.ne"), ==, i < 2);
        g_assert_false(reveals(record, "red oasis a2 ore"));
        g_assert_false(reveals(record, "red road a2-nw"));
        g_assert_cmpint(reveals(record, "red road a2-ne"), ==, i < 2);
    }
}

typedef struct {
    const HxRecord *record;
    guint next;
} Listener;

static void listen_cb(guint n_moves, const HxState *after, const HxEvents *events, gpointer data)
{
    Listener *listener = data;
    HxState expected;

    g_assert_cmpuint(n_moves, ==, listener->next++);
    hx_record_get_state_at(listener->record, n_moves, &expected);
    g_assert_true(hx_state_equal(after, &expected));
    g_assert_cmpuint(events->n, >, 0);
}

static void test_stretch(void)
{
    g_autoptr(HxRecord) record = start_game("classic", &(HxChoices){.n_seats = 3}, 1);
    Listener listener = {record, 121};

    play_random_moves(record, 150, 1);
    hx_record_replay(record, 120, 140, listen_cb, &listener);
    g_assert_cmpuint(listener.next, ==, 141);
}

static void assert_target_refused(HxRecord *record, guint target, const char *cause)
{
    g_autofree char *before = hx_record_dup_save(record), *after = NULL;
    g_autoptr(GError) error = NULL;

    g_assert_false(hx_record_set_target(record, target, &error));
    g_assert_nonnull(strstr(error->message, cause));
    after = hx_record_dup_save(record);
    g_assert_cmpstr(after, ==, before);
}

static void test_target(void)
{
    g_autoptr(HxRecord) record = open_position("target=4", "no-start=a5", "");
    const HxRules *former = hx_record_get_rules(record);
    const HxState *state = hx_record_get_state(record);

    play_text(record, "red settlement a1.ne");
    play_text(record, "red city a1.ne");
    assert_target_refused(record, 3, "already");
    assert_target_refused(record, 2, "from 3 to");
    assert_target_refused(record, 99, "from 3 to");
    play_text(record, "red buy point");
    g_assert_cmpuint(state->stage, ==, HX_STAGE_OVER);

    g_assert_true(hx_record_set_target(record, 5, NULL));
    g_assert_true(hx_record_get_state(record) == state);
    g_assert_cmpuint(former->target, ==, 4);
    g_assert_cmpuint(hx_bits_count(&hx_record_get_rules(record)->no_start), ==, 6);
    play_text(record, "red end");
    assert_round_trip(record);

    /* The city would now end the game, so what followed it cannot be redone. */
    hx_record_seek(record, 1);
    g_assert_true(hx_record_set_target(record, 3, NULL));
    g_assert_cmpuint(hx_record_get_length(record), ==, 2);
    assert_round_trip(record);
}

/* Points count even if they are gone now, or the history might end where they were had. */
static void test_target_once_reached(void)
{
    g_autoptr(HxRecord) record = open_position("", "", "[Clan blue]\ncities=a3.n\nsettlements=a5.n");

    play_text(record, "blue forfeit");
    assert_target_refused(record, 3, "already");
}

static void test_target_tells_no_card(void)
{
    static const char *const cards[] = {"knight 2", "point 1;knight 1", "point 2"};

    for (guint i = 0; i < G_N_ELEMENTS(cards); i++) {
        g_autofree char *blue = g_strconcat("[Clan blue]\ncities=a3.n\ncards=", cards[i], NULL);
        g_autoptr(HxRecord) record = open_position("", "", blue);

        assert_target_refused(record, 3, "face-down");
        assert_target_refused(record, 4, "face-down");
        g_assert_true(hx_record_set_target(record, 5, NULL));
    }
}

/* The winning move may overshoot, and then everyone has seen the cards. */
static void test_target_under_the_winner(void)
{
    g_autoptr(HxRecord) record = open_position("target=3", "", "[Clan blue]\ncities=a3.n\ncards=point 2");

    play_text(record, "red end");
    g_assert_cmpuint(hx_record_get_state(record)->stage, ==, HX_STAGE_OVER);
    assert_target_refused(record, 4, "has already");
    g_assert_true(hx_record_set_target(record, 5, NULL));
}

static void test_target_in_a_long_game(void)
{
    g_autoptr(HxRecord) record = start_game("five-islands", &(HxChoices){.n_seats = 3, .target = 6}, 1);

    play_random_moves(record, 20000, 1);
    g_assert_cmpuint(hx_record_get_state(record)->stage, ==, HX_STAGE_OVER);
    g_assert_true(hx_record_set_target(record, 12, NULL));
    g_assert_cmpuint(hx_record_get_state(record)->stage, !=, HX_STAGE_OVER);
    play_random_moves(record, 200, 2);
    hx_record_seek(record, hx_record_get_n_made(record) / 2);
    assert_round_trip(record);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/replay/cards-and-chance", test_cards_and_chance);
    g_test_add_func("/replay/board-secrets", test_board_secrets);
    g_test_add_func("/replay/stretch", test_stretch);
    g_test_add_func("/replay/target", test_target);
    g_test_add_func("/replay/target-once-reached", test_target_once_reached);
    g_test_add_func("/replay/target-tells-no-card", test_target_tells_no_card);
    g_test_add_func("/replay/target-under-the-winner", test_target_under_the_winner);
    g_test_add_func("/replay/target-in-a-long-game", test_target_in_a_long_game);
    return g_test_run();
}
