/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/statistics.h"

#include "record/notation.h"

/* Red has a city on fields 8 and a secret point; Blue a settlement on mountains 3, under the robber. */
#define POSITION(rules, players, target)                                                 \
    "[Game]\nformat=1\nseed=1\nrules=" rules "\ntarget=" target "\n"                     \
    "[Board]\na=fields 8;mountains 3;hills 5\nb=forest 6;pasture 9\nrobber=a2\n" players \
    "[Clan red]\ncities=a1.nw\ncards=point 1\nhand=ore 3\nsettlements=b1.s\n"            \
    "[Clan blue]\nsettlements=a2.n\nhand=wool 9\n[Turn]\nstage=roll\n"
#define TWO_PLAYERS "[Player 1]\nclans=red\n[Player 2]\nclans=blue\n"

static HxRecord *play(const char *position, const char *moves)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(position, strlen(position));
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) lines = g_strsplit(moves, ";", -1);
    HxRecord *record = hx_record_parse(bytes, HX_READ_ALL, &error);

    g_assert_no_error(error);
    for (char **line = lines; *line; line++) {
        HxMove move;

        g_assert_true(hx_move_parse(hx_record_get_rules(record), *line, &move, NULL));
        g_assert_null(hx_record_play(record, &move, NULL));
    }
    return record;
}

static HxStatistics *count_all(const HxRecord *record)
{
    return hx_statistics_new(record, hx_record_get_n_made(record));
}

static double get_last_points(const HxStatistics *figures, guint clan)
{
    return g_array_index(figures->clans[clan].points, double, figures->clans[clan].points->len - 1);
}

static void test_counts(void)
{
    g_autoptr(HxRecord) record = play(POSITION("", TWO_PLAYERS, "6"),
                                      "red roll 4 4;red trade blue grain for wool wool;red end;"
                                      "blue roll 1 2;blue end;"
                                      "red roll 3 4;blue discard wool;blue discard wool;blue discard wool;"
                                      "blue discard wool;red robber a1");
    g_autoptr(HxStatistics) figures = count_all(record);
    const guint *red = figures->clans[0].cards;
    const guint *blue = figures->clans[1].cards;

    g_assert_cmpuint(figures->n_rolls, ==, 3);
    g_assert_cmpuint(figures->rolls[8], ==, 1);
    g_assert_cmpfloat_with_epsilon(figures->expected_rolls[7], 0.5, 1e-9);
    g_assert_cmpuint(red[HX_COUNT_PRODUCED], ==, 2);
    g_assert_cmpuint(red[HX_COUNT_TRADED_FOR], ==, 2);
    g_assert_cmpuint(red[HX_COUNT_TRADED_AWAY], ==, 1);
    g_assert_cmpuint(blue[HX_COUNT_TRADED_FOR], ==, 1);
    g_assert_cmpuint(blue[HX_COUNT_BLOCKED], ==, 1);
    g_assert_cmpuint(blue[HX_COUNT_DISCARDED], ==, 4);
    g_assert_cmpuint(figures->clans[0].earned, ==, 2);
    g_assert_cmpfloat_with_epsilon(figures->clans[0].expected, 3 * (2 * 5 + 5) / 36.0, 1e-9);
    g_assert_cmpfloat(figures->clans[1].expected, ==, 0);
    g_assert_cmpuint(figures->clans[0].points->len, ==, 4);

    g_autoptr(HxStatistics) earlier = hx_statistics_new(record, 1);

    g_assert_cmpuint(earlier->n_rolls, ==, 1);
    g_assert_cmpuint(earlier->clans[0].cards[HX_COUNT_TRADED_FOR], ==, 0);
}

static void test_point_cards_are_secret_until_the_end(void)
{
    g_autoptr(HxRecord) unfinished = play(POSITION("", TWO_PLAYERS, "6"), "red roll 4 4;red city b1.s");
    g_autoptr(HxRecord) won = play(POSITION("", TWO_PLAYERS, "5"), "red roll 4 4;red city b1.s");
    g_autoptr(HxStatistics) secret = count_all(unfinished);
    g_autoptr(HxStatistics) open = count_all(won);

    g_assert_cmpfloat(g_array_index(secret->clans[0].points, double, 0), ==, 3);
    g_assert_cmpfloat(get_last_points(secret, 0), ==, 4);
    g_assert_cmpfloat(g_array_index(open->clans[0].points, double, 0), ==, 4);
    g_assert_cmpfloat(get_last_points(open, 0), ==, 5);
}

/* What came in less what went out is the change in the hand, whatever happens in between. */
static void test_cards_add_up(gconstpointer position)
{
    g_autoptr(HxRecord) record = play(position, "");
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    const HxRules *rules = hx_record_get_rules(record);
    const HxState *state = hx_record_get_state(record);
    g_autofree HxState *start = g_memdup2(state, sizeof *state);
    guint thefts = 0;

    while (state->stage != HX_STAGE_OVER && (hx_record_get_n_made(record) < 2000 || state->n_owed)) {
        HxMove *move = &moves[g_rand_int_range(random, 0, (int) hx_state_list(rules, state, moves))];

        if (!(move->verb->flags & HX_VERB_REMOVES_PIECE))
            g_assert_null(hx_record_play(record, move, NULL));
    }

    g_autoptr(HxStatistics) figures = count_all(record);

    for (guint clan = 0; clan < rules->n_clans; clan++) {
        const guint *cards = figures->clans[clan].cards;

        g_assert_cmpuint(hx_cards_total(start->clans[clan].hand) + cards[HX_COUNT_PRODUCED] +
                             cards[HX_COUNT_GRANTED] + cards[HX_COUNT_TRADED_FOR] + cards[HX_COUNT_STOLEN],
                         ==,
                         hx_cards_total(state->clans[clan].hand) + cards[HX_COUNT_TRADED_AWAY] +
                             cards[HX_COUNT_ROBBED] + cards[HX_COUNT_DISCARDED] + cards[HX_COUNT_SPENT]);
        thefts += cards[HX_COUNT_ROBBED];
    }
    g_assert_cmpuint(thefts, >, 0);
}

/* Against the tables: 18.307 with 10 degrees of freedom, and 19.675 with 11, each have a tail of 5%. */
static void test_judging_dice(void)
{
    static const double critical[] = {19.675, 18.307};

    for (guint lowest = 1; lowest <= 2; lowest++) {
        HxStatistics figures = {0};

        for (guint sum = lowest; sum <= 12; sum++)
            figures.expected_rolls[sum] = figures.rolls[sum] = 10;
        g_assert_cmpfloat_with_epsilon(hx_statistics_judge_dice(&figures), 1, 1e-9);
        figures.rolls[12] = 0;
        figures.expected_rolls[12] = critical[lowest - 1];
        g_assert_cmpfloat_with_epsilon(hx_statistics_judge_dice(&figures), 0.05, 1e-4);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/statistics/counts", test_counts);
    g_test_add_func("/statistics/point-cards-are-secret-until-the-end",
                    test_point_cards_are_secret_until_the_end);
    g_test_add_data_func("/statistics/cards-add-up/classic", POSITION("flock", TWO_PLAYERS, "14"),
                         test_cards_add_up);
    g_test_add_data_func(
        "/statistics/cards-add-up/coalitions",
        POSITION("coalitions", "[Player 1]\nclans=red;orange\n[Player 2]\nclans=blue;white\n", "10"),
        test_cards_add_up);
    g_test_add_func("/statistics/judging-dice", test_judging_dice);
    return g_test_run();
}
