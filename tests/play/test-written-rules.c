/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Written rules at the table: they need no case of their own, whatever they ask for. */
#include "table-support.h"

#include "house/house.h"
#include "play/pictures.h"

#define BOARD                                            \
    "[Board]\n"                                          \
    "a=-;forest 6;hills 9;pasture 3\n"                   \
    "b=pasture 4;mountains 8;fields 5;forest 10\n"       \
    "c=hills 11;fields 2;desert;mountains 12;forest 4\n" \
    "robber=c3\n"

/* Ann holds two wool. The rule's keys follow its title. */
static Table sit_down_with(const char *stage, const char *rule)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = g_strconcat("[Game]\nformat=2\nseed=7\nrules=ours\n" BOARD
                                        "[Player 1]\nname=Ann\nclans=red\n[Player 2]\nname=Ben\nclans=blue\n"
                                        "[Clan red]\nsettlements=a2.s;b1.nw\nroads=a2-se\nhand=wool 2\n"
                                        "[Clan blue]\nsettlements=b4.s\nhand=ore 3\n"
                                        "[Turn]\nplayer=1\nstage=",
                                        stage, "\n[Rule ours]\ntitle=Ours\n", rule, NULL);
    HxRecord *record = parse_text(text, &error);

    g_assert_no_error(error);

    Table table = sit_down(record);

    while (hx_move_input_cancel(table.input))
        continue;
    return table;
}

static const char *find_reason(const char *rule)
{
    g_auto(Table) table = sit_down_with("build", rule);

    hx_hot_seat_uncover(table.hot_seat, 0);
    return g_intern_string(hx_option_get_look(find(table.input, "Ours"))->reason);
}

static void test_a_row_says_why_not(void)
{
    g_assert_null(find_reason("when=action\nchoose=resource\npay=2 wool\ndo=gain 1 first\n"));
    g_assert_nonnull(
        strstr(find_reason("when=action\nchoose=resource\npay=3 wool\ndo=gain 1 first\n"), "wool"));
    g_assert_cmpstr(find_reason("when=action\nchoose=resource\npay=3 first\ndo=gain 1 ore\n"), ==,
                    "There are not enough cards for that.");
    g_assert_cmpstr(find_reason("when=action\nchoose=rival\nif=points > 5\npay=1 wool\ndo=gain 1 ore\n"), ==,
                    "A condition of this rule does not hold.");
}

static void test_a_row_says_what_is_missing(void)
{
    g_assert_cmpstr(find_reason("when=action\nchoose=own city\npay=1 wool\ndo=gain 1 ore\n"), ==,
                    "You have no piece of the kind that this rule needs.");
    g_assert_cmpstr(find_reason("when=action\nchoose=resource;rival road\npay=1 wool\ndo=gain 1 first\n"), ==,
                    "No rival has a piece of the kind that this rule needs.");
}

static void test_an_award_says_its_worth(void)
{
    g_auto(Table) table = sit_down_with("build", "award=harbours 3\n");

    g_assert_nonnull(strstr(hx_house_get_description(hx_game_get_rules(table.game)->written[0]), "2 points"));
}

static void test_the_log_shows_a_new_port(void)
{
    g_auto(Table) table =
        sit_down_with("build", "when=action\nchoose=own coast\npay=1 wool\ndo=port ore first\n");
    HxPictures pictures = {0};

    hx_hot_seat_uncover(table.hot_seat, 0);
    press(table.input, "Ours");
    press_place(table.input, "b1-nw");

    GListModel *log = G_LIST_MODEL(hx_seat_view_get_log(table.view));
    g_autoptr(HxLogEntry) entry = g_list_model_get_item(log, g_list_model_get_n_items(log) - 1);
    g_autofree char *caption = hx_pictures_add_entry(&pictures, table.view, entry);

    g_assert_cmpstr(pictures.at[1].art, ==, "port-ore");
    g_assert_nonnull(strstr(caption, "2:1"));
    g_assert_null(strstr(caption, "Ann"));
    g_assert_cmpstr(hx_option_get_look(find(table.input, "Ours"))->reason, ==,
                    "None of your buildings is on a coast that is clear of ports.");
}

static void test_two_choices(void)
{
    g_auto(Table) table =
        sit_down_with("build", "when=action\nchoose=resource;resource\npay=2 first\ndo=gain 1 second\n");

    hx_hot_seat_uncover(table.hot_seat, 0);
    press(table.input, "Ours");
    g_assert_true(shows(table.input, "First choice"));
    g_assert_null(find(table.input, "Ours: Ore"));
    press(table.input, "Ours: Wool");
    g_assert_true(shows(table.input, "Second choice"));
    g_assert_true(hx_move_input_cancel(table.input));
    g_assert_true(shows(table.input, "First choice"));
    perform(table.input,
            &(HxMove){.verb = hx_game_get_rules(table.game)->written[0]->verbs[2], .arg = {HX_WOOL, HX_ORE}});
    g_assert_cmphex(get_truth(table.game)->clans[0].hand, ==, hx_cards_of(HX_ORE, 1));
}

static void test_places_are_used_on_purpose(void)
{
    g_auto(Table) table =
        sit_down_with("build", "when=action\nchoose=hex;hex\npay=1 wool\ndo=swap first second\n");

    hx_hot_seat_uncover(table.hot_seat, 0);
    press_place(table.input, "a2");
    press_place(table.input, "a3");
    g_assert_cmpuint(hx_game_get_length(table.game), ==, 0);
    press(table.input, "Ours");
    press_place(table.input, "a2");
    g_assert_true(shows(table.input, "Choose the second place."));
    press_place(table.input, "a3");
    g_assert_cmpuint(hx_game_get_length(table.game), ==, 1);
}

static void test_a_covered_hand_meets_no_condition(void)
{
    g_auto(Table) table = sit_down_with("build", "when=action\nif=wool = 0\nonce=turn\ndo=gain 1 wool\n");

    g_assert_cmpstr(hx_option_get_look(find(table.input, "Ours"))->reason, ==, "Show your cards first.");
}

static void test_a_reaction_can_be_passed_covered(void)
{
    g_auto(Table) table = sit_down_with("build", "when=turn\noptional=true\npay=1 wool\ndo=gain 1 ore\n");

    press(table.input, "End turn");
    g_assert_true(shows(table.input, "Show your cards to use it."));
    g_assert_null(find(table.input, "Ours"));
    press(table.input, "Pass");
    g_assert_cmpuint(get_truth(table.game)->n_owed, ==, 0);
    g_assert_cmpuint(hx_game_get_length(table.game), ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/written-rules/a-row-says-why-not", test_a_row_says_why_not);
    g_test_add_func("/written-rules/a-row-says-what-is-missing", test_a_row_says_what_is_missing);
    g_test_add_func("/written-rules/an-award-says-its-worth", test_an_award_says_its_worth);
    g_test_add_func("/written-rules/the-log-shows-a-new-port", test_the_log_shows_a_new_port);
    g_test_add_func("/written-rules/two-choices", test_two_choices);
    g_test_add_func("/written-rules/places-are-used-on-purpose", test_places_are_used_on_purpose);
    g_test_add_func("/written-rules/a-covered-hand-meets-no-condition",
                    test_a_covered_hand_meets_no_condition);
    g_test_add_func("/written-rules/a-reaction-can-be-passed-covered", test_a_reaction_can_be_passed_covered);
    return g_test_run();
}
