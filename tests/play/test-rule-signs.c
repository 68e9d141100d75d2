/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How written rules show at the table: their tokens, their rows and their lines in the log. */
#include "table-support.h"

#include "house/holdings.h"
#include "house/house.h"
#include "play/pictures.h"
#include "play/tips.h"

/* Ann is to roll, with a token of each kind. Only a 6 pays her, and nothing pays Ben. */
static Table sit_down_with_tokens(void)
{
    g_autoptr(GError) error = NULL;
    HxRecord *record = parse_text(
        "[Game]\nformat=2\nseed=7\nrules=wind;welfare;plain;tide\n"
        "[Board]\na=forest 6;hills 9;desert\nrobber=a3\n"
        "[Player 1]\nname=Ann\nclans=red\n[Player 2]\nname=Ben\nclans=blue\n"
        "[Clan red]\nsettlements=a1.n\ntokens=wind 1;welfare 1;tide 1\n[Turn]\nplayer=1\nstage=roll\n"
        "[Rule wind]\ntitle=Fair Wind\ntokens=Miles\nwhen=produced\noptional=true\ndo=add 1\n"
        "[Rule wind 2]\nwhen=action\npay=1 tokens\ndo=take 2\n"
        "[Rule plain]\ntitle=Plain\nwhen=action\npay=1 ore\ndo=draw\n"
        "[Rule plain 2]\nwhen=action\npay=1 wool\ndo=banish\n"
        "[Rule tide]\ntokens=Shells\nwhen=bought\ndo=add 1\n",
        &error);

    g_assert_no_error(error);
    return sit_down(record);
}

static const char *find_token_art(const Table *table, const char *title)
{
    g_autoptr(GArray) markers = hx_state_dup_markers(hx_game_get_rules(table->game), get_truth(table->game));

    for (guint i = 0; i < markers->len; i++) {
        if (g_str_equal(T_(hx_catalog_current(), g_array_index(markers, HxMarker, i).title), title))
            return g_array_index(markers, HxMarker, i).art;
    }
    return NULL;
}

static void test_each_kind_of_token_has_its_look(void)
{
    g_auto(Table) table = sit_down_with_tokens();

    g_assert_cmpstr(find_token_art(&table, "Miles"), ==, "token-1");
    g_assert_cmpstr(find_token_art(&table, "Alms"), ==, "rule-alms");
    g_assert_cmpstr(find_token_art(&table, "Shells"), ==, "token-2");
}

static void test_the_library_lends_its_tokens_no_other_sign(void)
{
    for (const HxMechanic *const *rule = hx_library_get_rules(); *rule != NULL; rule++) {
        if (hx_house_get_token_title(*rule) == NULL)
            continue;
        g_assert_true(g_str_has_prefix((*rule)->art, "rule-"));
        for (const HxMechanic *const *other = hx_library_get_rules(); *other != NULL; other++)
            g_assert_true(other == rule || !g_str_equal((*other)->art, (*rule)->art));
    }
}

static void test_rows(void)
{
    g_auto(Table) table = sit_down_with_tokens();
    HxOption *only_action = find(table.input, "Fair Wind");

    g_assert_nonnull(only_action);
    g_assert_cmpstr(hx_option_get_look(only_action)->art, ==, "token-1");
    /* Two actions cannot both go by their rule's title. */
    g_assert_cmpstr(hx_option_get_look(find(table.input, "Plain"))->art, ==, "rule-written");
    g_assert_true(shows(table.input, "The robber leaves the map"));
}

static void test_the_log_tells_only_what_changed(void)
{
    g_auto(Table) table = sit_down_with_tokens();

    play(table.game, "red roll 4 5");
    play(table.game, "red pass");
    play(table.game, "blue use wind");

    g_autofree char *log = dup_log(table.view);

    g_assert_cmpstr(log, ==,
                    "Ann rolls 9.\nAnn now has Alms: 2.\n"
                    "Ben uses “Fair Wind”.\nBen now has Miles: 1.\nBen now has Alms: 1.\n");
}

static void test_a_count_takes_few_words(void)
{
    g_auto(Table) table = sit_down_with_tokens();

    play(table.game, "red roll 4 5");
    play(table.game, "red use wind");

    g_autoptr(HxLogEntry) entry = g_list_model_get_item(G_LIST_MODEL(hx_seat_view_get_log(table.view)), 2);
    HxPictures pictures = {0};
    g_autofree char *caption = hx_pictures_add_entry(&pictures, table.view, entry);

    g_assert_cmpstr(caption, ==, "Miles: 2");
    g_assert_cmpstr(pictures.at[1].art, ==, "token-1");
}

static void test_no_tip_repeats_the_question(void)
{
    g_auto(Table) table = sit_down_with_tokens();

    play(table.game, "red roll 4 5");
    hx_hot_seat_uncover(table.hot_seat, 0);
    g_assert_true(shows(table.input, "Earn 1 token."));
    g_assert_null(
        hx_tip_find(hx_game_get_rules(table.game), get_truth(table.game), (const char *[]){NULL}).text);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rule-signs/each-kind-of-token-has-its-look", test_each_kind_of_token_has_its_look);
    g_test_add_func("/rule-signs/the-library-lends-its-tokens-no-other-sign",
                    test_the_library_lends_its_tokens_no_other_sign);
    g_test_add_func("/rule-signs/rows", test_rows);
    g_test_add_func("/rule-signs/the-log-tells-only-what-changed", test_the_log_tells_only_what_changed);
    g_test_add_func("/rule-signs/a-count-takes-few-words", test_a_count_takes_few_words);
    g_test_add_func("/rule-signs/no-tip-repeats-the-question", test_no_tip_repeats_the_question);
    return g_test_run();
}
