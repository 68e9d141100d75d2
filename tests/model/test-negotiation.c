/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

#include "rules/refusals.h"

typedef struct {
    HxGame *game;
    HxSeatView *ann, *ben, *cy;
} Table;

static Table sit_down(const char *rules, const char *stage)
{
    HxGame *game = hx_game_new(make_position(rules, stage));

    return (Table){game, open_view(game, 0), open_view(game, 1), open_view(game, 2)};
}

static void table_clear(Table *table)
{
    g_object_unref(table->ann);
    g_object_unref(table->ben);
    g_object_unref(table->cy);
    g_assert_finalize_object(table->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

static const HxProposal *get_proposal(const Table *table, guint clan)
{
    return &hx_seat_view_get_negotiation(table->cy)->by_clan[clan];
}

static void test_what_can_be_proposed(void)
{
    g_auto(Table) table = sit_down("", "build");
    g_auto(Table) early = sit_down("", "roll");

    g_assert_true(hx_seat_view_propose(table.ann, BRICK, 0) == &hx_refusal_gift);
    g_assert_true(hx_seat_view_propose(table.ann, 3 * BRICK, ORE) == &hx_refusal_cost);
    g_assert_true(hx_seat_view_propose(table.ann, BRICK, BRICK) == &hx_refusal_same_resource);
    g_assert_true(hx_seat_view_propose(table.ann, BRICK, 20 * ORE) == &hx_refusal_too_many);
    g_assert_true(hx_seat_view_propose(table.ann, BRICK, G_MAXUINT64) == &hx_refusal_too_many);
    g_assert_true(hx_seat_view_propose(table.ben, 3 * ORE + ANY, WOOL) == &hx_refusal_cost);
    g_assert_true(hx_seat_view_propose(early.ben, ORE, WOOL) == &hx_refusal_roll_first);
    g_assert_false(hx_negotiation_is_open(hx_seat_view_get_negotiation(table.cy)));
}

static void test_the_proposer_picks_a_partner(void)
{
    g_auto(Table) table = sit_down("", "build");

    g_assert_null(hx_seat_view_propose(table.ann, BRICK, ORE));

    guint id = get_proposal(&table, 0)->id;

    /* Cy has no ore, and nothing says so. */
    g_assert_cmpuint(hx_proposal_find_replies(get_proposal(&table, 0), HX_REPLY_PENDING), ==, 6);
    g_assert_true(hx_seat_view_reply(table.cy, id, TRUE) == &hx_refusal_cost);
    g_assert_true(hx_seat_view_conclude(table.ann, id, 1) == &hx_refusal_not_agreed);
    g_assert_null(hx_seat_view_reply(table.ben, id, TRUE));
    g_assert_true(hx_seat_view_conclude(table.ben, id, 1) == &hx_refusal_not_your_move);
    g_assert_cmpuint(hx_game_get_revision(table.game), ==, 0);

    g_assert_null(hx_seat_view_conclude(table.ann, id, 1));
    g_assert_cmphex(get_truth(table.game)->clans[1].hand, ==, BRICK + 2 * ORE);
    g_assert_nonnull(hx_seat_view_reply(table.ben, id, TRUE));
}

static void test_a_changed_offer_voids_the_answers(void)
{
    g_auto(Table) table = sit_down("", "build");

    g_assert_null(hx_seat_view_propose(table.ann, 2 * BRICK, ORE));

    guint id = get_proposal(&table, 0)->id;

    g_assert_null(hx_seat_view_reply(table.ben, id, TRUE));
    g_assert_null(hx_seat_view_propose(table.ann, BRICK, 3 * ORE));
    g_assert_nonnull(hx_seat_view_reply(table.ben, id, TRUE));
    g_assert_nonnull(hx_seat_view_conclude(table.ann, get_proposal(&table, 0)->id, 1));
    play(table.game, "red end");
    g_assert_cmpuint(get_proposal(&table, 0)->id, ==, 0);
}

static void test_any_card_is_named_in_a_counter_offer(void)
{
    g_auto(Table) table = sit_down("", "build");

    g_assert_null(hx_seat_view_propose(table.ann, BRICK, ANY));
    g_assert_nonnull(hx_seat_view_reply(table.cy, get_proposal(&table, 0)->id, TRUE));
    g_assert_null(hx_seat_view_propose(table.cy, WOOL, BRICK));
    g_assert_cmpint(get_proposal(&table, 0)->replies[2], ==, HX_REPLY_COUNTERED);

    /* It is for the player on turn alone. */
    g_assert_nonnull(hx_seat_view_reply(table.ben, get_proposal(&table, 2)->id, FALSE));
    g_assert_null(hx_seat_view_reply(table.ann, get_proposal(&table, 2)->id, TRUE));
    g_assert_cmphex(get_truth(table.game)->clans[2].hand, ==, HX_CARDS(1, 0, 5, 3, 0));
    g_assert_cmpuint(hx_record_get_move(hx_game_get_record(table.game), 0)->clan, ==, 0);
}

static void test_a_covered_hand_answers_nothing(void)
{
    g_auto(Table) table = sit_down("", "build");
    g_autoptr(HxSeatView) ben = hx_seat_view_new(table.game, (HxSight){.seat = 1}, hx_catalog_find("en"));

    g_assert_null(hx_seat_view_propose(table.ann, BRICK, ORE));
    g_assert_true(hx_seat_view_reply(ben, get_proposal(&table, 0)->id, TRUE) == &hx_refusal_cost);
    g_assert_null(hx_seat_view_reply(ben, get_proposal(&table, 0)->id, FALSE));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/negotiation/what-can-be-proposed", test_what_can_be_proposed);
    g_test_add_func("/negotiation/the-proposer-picks-a-partner", test_the_proposer_picks_a_partner);
    g_test_add_func("/negotiation/a-changed-offer-voids-the-answers", test_a_changed_offer_voids_the_answers);
    g_test_add_func("/negotiation/any-card-is-named-in-a-counter-offer",
                    test_any_card_is_named_in_a_counter_offer);
    g_test_add_func("/negotiation/a-covered-hand-answers-nothing", test_a_covered_hand_answers_nothing);
    return g_test_run();
}
