/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Looking back on a game: chances, luck and mistakes. */
#include "support.h"

#include "model/game-review.h"

#define AN_HOUR 3600

/* Ann and Ben are each a city from the target. */
static HxRecord *make_race(const char *ann_holds, const char *ben_holds, const char *stage, const char *moves)
{
    g_autofree char *text = g_strdup_printf(
        "[Game]\nformat=1\nseed=7\ntarget=3\ndeck=knight 3;point 1\n[Board]\n"
        "a=-;forest 6;hills 9;pasture 3\nb=pasture 2;mountains 8;forest 5;forest 10\n"
        "c=hills 11;hills 2;desert;pasture 12;fields 4\nrobber=c3\n"
        "[Player 1]\nname=Ann\nclans=red\n[Player 2]\nname=Ben\nclans=blue\n"
        "[Clan red]\nsettlements=a2.s;c1.s\nhand=%s\n[Clan blue]\nsettlements=b4.s;a4.n\nhand=%s\n"
        "[Turn]\nplayer=1\nstage=%s\n",
        ann_holds, ben_holds, stage);
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) lines = g_strsplit(moves, ";", 0);
    HxRecord *record = parse_text(text, &error);

    g_assert_no_error(error);
    for (char **line = lines; *line != NULL; line++)
        play_text(record, *line);
    return record;
}

static HxRecord *make_thrown_away(void)
{
    return make_race("grain 2;ore 3", "grain 2;ore 3", "build", "red end;blue roll 1 1;blue city b4.s");
}

static void assert_adds_up(const HxFortunes *fortunes, guint seat, int end)
{
    HxAccount account = hx_fortunes_get_account(fortunes, seat);

    g_assert_cmpint(account.end, ==, end);
    g_assert_cmpint(account.start + account.luck[HX_LUCK_DICE] + account.luck[HX_LUCK_DRAWS] +
                        account.luck[HX_LUCK_THEFTS] + account.choices,
                    ==, end);
}

static void test_a_lucky_draw(void)
{
    g_autoptr(HxRecord) lucky = make_race("wool 1;grain 1;ore 1", "grain 2;ore 3", "build", "red buy point");
    g_autoptr(HxRecord) unlucky =
        make_race("wool 1;grain 1;ore 1", "grain 2;ore 3", "build", "red buy knight");
    g_autoptr(HxFortunes) won = hx_fortunes_new(lucky, NULL);
    g_autoptr(HxFortunes) lost = hx_fortunes_new(unlucky, NULL);

    g_assert_cmpfloat(won->luck[0][HX_LUCK_DRAWS], >, 0);
    g_assert_cmpfloat(won->luck[1][HX_LUCK_DRAWS], <, 0);
    g_assert_true(won->luck[0][HX_LUCK_DICE] == 0 && won->luck[0][HX_LUCK_THEFTS] == 0);
    /* Over the possible results, luck evens out. */
    g_assert_cmpfloat_with_epsilon(won->luck[0][HX_LUCK_DRAWS] + 3 * lost->luck[0][HX_LUCK_DRAWS], 0, 1e-4);
    assert_adds_up(won, 0, 100);
    assert_adds_up(won, 1, 0);
}

static void test_cause_of_win(void)
{
    g_assert_cmpint(hx_account_find_cause(&(HxAccount){.all_luck = 50, .choices = 25}), ==, HX_WON_BY_LUCK);
    g_assert_cmpint(hx_account_find_cause(&(HxAccount){.all_luck = 25, .choices = 25}), ==,
                    HX_WON_BY_CHOICES);
    /* A few points are within what the estimates can be off by. */
    g_assert_cmpint(hx_account_find_cause(&(HxAccount){.all_luck = -4, .choices = 79}), ==,
                    HX_WON_BY_CHOICES);
    g_assert_cmpint(hx_account_find_cause(&(HxAccount){.all_luck = -10, .choices = 85}), ==,
                    HX_WON_DESPITE_LUCK);
}

static void test_a_whole_game(void)
{
    g_autoptr(HxRecord) record = make_played(3, 300);
    g_autoptr(HxFortunes) fortunes = hx_fortunes_new(record, NULL);
    HxState state;

    g_assert_cmpuint(fortunes->odds->len, ==, hx_record_get_state(record)->turns + 1);
    for (guint i = 0; i + 1 < fortunes->odds->len; i++) {
        const HxOdds *odds = &g_array_index(fortunes->odds, HxOdds, i);

        hx_record_get_state_at(record, odds->position, &state);
        g_assert_true(odds->turn == i && state.turns == i + 1 && state.stage == HX_STAGE_ROLL);
        g_assert_cmpfloat_with_epsilon(odds->chances[0] + odds->chances[1] + odds->chances[2], 1, 0.02);
    }
    g_assert_cmpint(hx_fortunes_get_account(fortunes, 2).start, ==, 33);
    g_assert_true(fortunes->luck[0][HX_LUCK_DICE] != 0);
}

static void test_a_missed_win(void)
{
    g_autoptr(HxRecord) record = make_thrown_away();
    int progress = 0;
    g_autoptr(GArray) mistakes = hx_mistakes_find(record, HX_LEVEL_HARD, AN_HOUR, NULL, &progress);
    const HxMistake *mistake = &g_array_index(mistakes, HxMistake, 0);

    g_assert_cmpint(progress, ==, HX_PROGRESS_DONE);
    g_assert_cmpuint(mistakes->len, ==, 1);
    g_assert_true(mistake->seat == 0 && mistake->position == 0 && mistake->played.verb == &hx_verb_end);
    g_assert_true(mistake->better.plan.moves[0].verb == &hx_verb_city);
    g_assert_cmpint(mistake->better.reasons[0].kind, ==, HX_REASON_WINS);
    g_assert_cmpfloat(mistake->better_chance, >, 0.99);

    hx_record_set_computer(record, 0, "easy");

    g_autoptr(GArray) of_computer = hx_mistakes_find(record, HX_LEVEL_HARD, AN_HOUR, NULL, NULL);

    g_assert_cmpuint(of_computer->len, ==, 0);
}

static void test_only_the_costliest(void)
{
    g_autoptr(HxRecord) record = make_race("grain 2;ore 3", "grain 2;ore 3", "roll", "");

    for (guint turn = 0; turn < 10; turn++) {
        play_text(record, turn % 2 ? "blue roll 6 6" : "red roll 6 6");
        play_text(record, turn % 2 ? "blue end" : "red end");
    }

    g_autoptr(GArray) mistakes = hx_mistakes_find(record, HX_LEVEL_HARD, AN_HOUR, NULL, NULL);
    const HxMistake *each = &g_array_index(mistakes, HxMistake, 0);

    g_assert_cmpuint(mistakes->len, ==, (guint64) 2 * HX_MISTAKES_EACH);
    for (guint i = 0; i < mistakes->len; i++) {
        g_assert_cmpuint(each[i].seat, ==, i / HX_MISTAKES_EACH);
        g_assert_cmpuint(each[i].turn, ==, 1 + each[i].position / 2);
        if (i % HX_MISTAKES_EACH > 0)
            g_assert_cmpfloat(each[i].better_chance - each[i].played_chance, <=,
                              each[i - 1].better_chance - each[i - 1].played_chance);
    }
}

static void test_without_time(void)
{
    g_autoptr(HxRecord) record = make_thrown_away();
    g_autoptr(GArray) mistakes = hx_mistakes_find(record, HX_LEVEL_HARD, 0, NULL, NULL);

    g_assert_cmpuint(mistakes->len, ==, 1);
}

/* Ann cannot know whether Ben holds the cards for a city. */
static void test_no_hindsight(void)
{
    g_autoptr(HxRecord) armed = make_race("grain 2;ore 3", "grain 2;ore 3", "build", "red end");
    g_autoptr(HxRecord) harmless = make_race("grain 2;ore 3", "brick 5", "build", "red end");
    g_autoptr(GArray) first = hx_mistakes_find(armed, HX_LEVEL_HARD, AN_HOUR, NULL, NULL);
    g_autoptr(GArray) second = hx_mistakes_find(harmless, HX_LEVEL_HARD, AN_HOUR, NULL, NULL);

    g_assert_true(first->len == 1 && second->len == 1);
    g_assert_cmpfloat(g_array_index(first, HxMistake, 0).played_chance, ==,
                      g_array_index(second, HxMistake, 0).played_chance);
}

static void test_bad_trades(void)
{
    /* Each gives away the cards for a winning city. */
    g_autoptr(HxRecord) accepted =
        make_race("brick 1", "grain 2;ore 3", "build", "red trade blue brick for grain grain ore ore ore");
    g_autoptr(HxRecord) offered =
        make_race("grain 2;ore 3", "brick 1", "build", "red trade blue ore ore ore for brick");
    g_autoptr(GArray) bens = hx_mistakes_find(accepted, HX_LEVEL_HARD, AN_HOUR, NULL, NULL);
    g_autoptr(GArray) anns = hx_mistakes_find(offered, HX_LEVEL_HARD, AN_HOUR, NULL, NULL);

    g_assert_true(bens->len == 1 && anns->len == 1);
    g_assert_cmpuint(g_array_index(bens, HxMistake, 0).seat, ==, 1);
    g_assert_cmpuint(g_array_index(bens, HxMistake, 0).better.plan.n_moves, ==, 0);
    g_assert_cmpuint(g_array_index(anns, HxMistake, 0).seat, ==, 0);
    g_assert_true(g_array_index(anns, HxMistake, 0).better.plan.moves[0].verb == &hx_verb_city);
}

static void test_when_it_is_possible(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_race("", "", "build", "red end"));

    g_assert_false(hx_game_review_is_possible(game));
    play(game, "blue forfeit");
    g_assert_true(hx_game_is_over(game));
    g_assert_false(hx_game_review_is_possible(game));
    hx_game_set_computer(game, 1, "easy");
    g_assert_true(hx_game_review_is_possible(game));
}

static void test_in_the_background(void)
{
    g_autoptr(HxGame) game = hx_game_new(make_thrown_away());
    HxGameReview *review = hx_game_review_new(game, HX_LEVEL_HARD);

    hx_game_review_start(review);
    wait_until(hx_game_review_get_fortunes(review) != NULL);
    hx_game_review_cancel(review);
    g_main_context_iteration(NULL, TRUE);
    g_assert_false(hx_game_review_is_running(review));
    g_assert_null(hx_game_review_get_mistakes(review));

    hx_game_review_start(review);
    wait_until(!hx_game_review_is_running(review));
    g_assert_cmpuint(hx_game_review_get_mistakes(review)->len, ==, 1);
    g_assert_cmpfloat(hx_game_review_get_progress(review), ==, 1);
    g_assert_true(hx_game_review_is_of(review, game));
    g_assert_finalize_object(review);

    /* Neither a change of the game nor the review's end waits for the thread. */
    review = hx_game_review_new(game, HX_LEVEL_HARD);
    hx_game_review_start(review);
    hx_game_undo(game);
    g_assert_false(hx_game_review_is_of(review, game));
    g_assert_finalize_object(review);
    g_main_context_iteration(NULL, TRUE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/review/a-lucky-draw", test_a_lucky_draw);
    g_test_add_func("/review/cause-of-win", test_cause_of_win);
    g_test_add_func("/review/a-whole-game", test_a_whole_game);
    g_test_add_func("/review/a-missed-win", test_a_missed_win);
    g_test_add_func("/review/only-the-costliest", test_only_the_costliest);
    g_test_add_func("/review/without-time", test_without_time);
    g_test_add_func("/review/no-hindsight", test_no_hindsight);
    g_test_add_func("/review/bad-trades", test_bad_trades);
    g_test_add_func("/review/when-it-is-possible", test_when_it_is_possible);
    g_test_add_func("/review/in-the-background", test_in_the_background);
    return g_test_run();
}
