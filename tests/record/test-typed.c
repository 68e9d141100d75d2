/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Files as people type them give the same game as a clean one, or the true cause. */
#include "base/keyfile.h"
#include "bots/bot.h"
#include "games.h"

#define GAME "[Game]\nformat=1\nseed=1\n"
#define BOARD "[Board]\na=forest 6;hills 9;pasture 4\nb=mountains 8;fields 5;desert\n"
#define PLAYERS "[Player 1]\nclans=red\n[Player 2]\nclans=blue\n"

static HxRecord *load(const char *name, GError **error)
{
    return hx_record_load(g_test_get_filename(G_TEST_DIST, "record", "typed", name, NULL), HX_READ_ALL,
                          error);
}

static HxRecord *parse_second_player(const char *key, const char *value)
{
    g_autofree char *text = g_strconcat(GAME BOARD PLAYERS, key, "=", value, "\n", NULL);
    HxRecord *record = parse_text(text, NULL);

    g_assert_nonnull(record);
    return record;
}

static void assert_computer(const char *typed, const char *level, gboolean warns)
{
    g_autoptr(HxRecord) record = parse_second_player("computer", typed);
    const char *warning = hx_record_get_warning(record);

    g_assert_cmpstr(hx_record_get_computer(record, 1), ==, level);
    g_assert_true(warns ? warning && strstr(warning, typed) : !warning);
}

static void test_computers(void)
{
    static const char *const people[] = {"no", "No", "FALSE", "Human", "none;", "0", ""};
    g_autoptr(HxRecord) record = load("computer-no.hexholm", NULL);

    g_assert_cmpstr(hx_record_get_computer(record, 1), ==, "");
    for (guint i = 0; i < G_N_ELEMENTS(people); i++)
        assert_computer(people[i], "", FALSE);
    for (const char *const *level = hx_level_names; *level; level++)
        assert_computer(*level, *level, FALSE);
    assert_computer("HARD;", "hard", FALSE);
    assert_computer("Yes", "normal", FALSE);
    assert_computer("hrad", "normal", TRUE);
}

static void test_names(void)
{
    g_autofree char *endless = g_strnfill(HX_MAX_TEXT, 'x');
    g_autoptr(HxRecord) broken = parse_second_player("name", "\\nAnn\\r\\nMarie\\t");
    g_autoptr(HxRecord) cut = parse_second_player("name", endless);

    g_assert_cmpstr(hx_record_get_names(broken)[1], ==, "Ann Marie");
    g_assert_cmpint(g_utf8_strlen(hx_record_get_names(cut)[1], -1), ==, 60);
    g_assert_cmpstr(hx_record_get_warning(cut), ==,
                    "[Player 2] name: This was too long and has been shortened.");
    assert_round_trip(cut);
}

static void test_title_first(void)
{
    g_autoptr(HxRecord) record = load("title-first.hexholm", NULL);

    g_assert_null(hx_record_get_warning(record));
    g_assert_cmpuint(hx_record_get_rules(record)->target, ==, 8);
}

static void assert_cause(const char *text, const char *pattern)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(parse_text(text, &error));
    if (!g_pattern_match_simple(pattern, error->message))
        g_test_fail_printf("“%s” is not like “%s”", error->message, pattern);
}

static void test_causes(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) groups = g_string_new(GAME), keys = g_string_new(GAME);

    g_assert_null(load("last-line-typo.hexholm", &error));
    g_assert_cmpstr(error->message, ==, "Line 31 is neither a group nor a key with a value: “stage: roll”");
    assert_cause("Hello\ntarget = 8\n" GAME BOARD PLAYERS, "Line 2 has a key before the first group*");
    assert_cause("{\n\"a\":\n[1]\n}\n", "This is not a Hexholm file*");
    assert_cause(GAME BOARD PLAYERS "[Board 2", "Line 11 *");
    assert_cause(GAME BOARD "no-start=a1-e\n" PLAYERS, "[Board] no-start “a1-e”*");
    assert_cause(GAME BOARD "no-start=a1;a2;a3;b1;b2\n" PLAYERS, "*no room*");
    for (guint i = 0; i < HX_MAX_GROUPS; i++)
        g_string_append_printf(groups, "[%u]\n", i);
    for (guint i = 0; i < HX_MAX_ENTRIES; i++)
        g_string_append(keys, "a=\n");
    assert_cause(groups->str, "*too many groups*");
    assert_cause(keys->str, "*too many keys*");
}

static void test_habits_from_other_formats(void)
{
    assert_cause(GAME "target=8 # short\n" BOARD PLAYERS,
                 "[Game] target *A comment needs a line of its own.");
    assert_cause(GAME "rules=\"ships\"\n" BOARD PLAYERS, "[Game] rules *no quotation marks.");
    assert_cause(GAME BOARD PLAYERS "[Clan red]\nhand=ore 1, wool 2\n", "[Clan red] hand *separated by “;”.");
}

static void test_mistyped_groups(void)
{
    g_autoptr(HxRecord) record = parse_text("[My game]\n" GAME BOARD PLAYERS "[Red]\nhand=ore 1\n", NULL);

    g_assert_cmpstr(hx_record_get_warning(record), ==, "[Red]: This group is unknown.");
    assert_cause(GAME BOARD "[Player 1]\nclans=red\n[Player2]\nclans=blue\n",
                 "[Player2]: This group is unknown. [Player 2] clans: *missing.");
    assert_cause(GAME BOARD PLAYERS "[Clan red]\ncities=a2.s\n[Trun]\nstage=roll\n",
                 "[Trun]: This group is unknown. [Turn] stage: *missing.");
    assert_cause(GAME BOARD PLAYERS "[Clan red]\ncities=a2.s\n[Turn]\nstage=setup\n", "*when set-up begins.");
}

static void test_owed_settlement(void)
{
    g_autoptr(HxRecord) record = load("setup-owed.hexholm", NULL);

    play_text(record, "red settlement b2.s");
    assert_round_trip(record);
    play_text(record, "red road b2-se");
    g_assert_cmpuint(hx_state_get_decider(hx_record_get_rules(record), hx_record_get_state(record)), ==, 1);
}

/* One line of each list, or none, makes a position. */
static const char *const *const parts[] = {
    (const char *const[]){GAME, GAME "rules=ships;siege;road-moving\ntarget=3\n",
                          GAME "rules=special-build;flock\n",
                          GAME "rules=ships;island-bonus;port-choice;oasis;hidden-tiles;numberless\n",
                          GAME "rules=coalitions;free-order;dice-deck\ntarget=3\n",
                          GAME "rules=ships;friendly-robber;port-blockade\n", NULL},
    (const char *const[]){
        "[Board]\na=forest 6;hills 9;pasture 4;sea;gold 5\nb=mountains 8;fields;desert;sea;hills 3\n"
        "c=forest 10;fields 11;pasture 2\nports=any a1-w\nspare-ports=ore\nspare-discs=4;9\n",
        NULL},
    (const char *const[]){"", "robber=a2\n", "no-start=a5;c1.s\n",
                          "face-down-tiles=a5;b1\nface-down-discs=b1\noasis-disc=3\n", NULL},
    (const char *const[]){PLAYERS, PLAYERS "[Player 3]\nclans=orange\n",
                          "[Player 1]\nclans=red;orange\n[Player 2]\nclans=blue;white\n", NULL},
    (const char *const[]){"[Clan red]\n", "[Clan red]\n", "[Clan red]\nsettlements=a2.s\n",
                          "[Clan red]\ncities=b3.n;c1.s\nroads=b3-ne\n", NULL},
    (const char *const[]){"", "hand=ore 12;wool 4;grain 3\n", "cards=knight 2;road-building 1;point 3\n",
                          "knights=3\nnew-cards=monopoly 1\nplayed-cards=1\n", NULL},
    (const char *const[]){"", "", "[Clan blue]\nsettlements=a1.nw\nhand=brick 3;lumber 3\n", NULL},
    (const char *const[]){"[Turn]\n", "[Turn]\nstage=setup\n", "[Turn]\nstage=setup\nplayer=2\n",
                          "[Turn]\nstage=roll\n", "[Turn]\nstage=build\n", "[Turn]\nstage=special\n",
                          "[Turn]\nstage=trade\n", "[Turn]\nstage=over\nwinner=2\n", NULL},
    (const char *const[]){"", "", "setup-step=1\n", "setup-step=3\n", "setup-step=4\n", NULL},
    (const char *const[]){"", "", "", "forfeited=2\n", "number=9\ndice=3 4\n", "stolen=wool 1\n", NULL},
    (const char *const[]){
        "", "", "owed=start-settlement red 1\n", "owed=start-settlement blue 1;start-settlement red 1\n",
        "owed=start-piece red 1 a2.s\n", "owed=take blue 2;start-settlement red 1\n",
        "owed=free-piece red 2\n", "owed=discard red 4;robber blue 1\n", "owed=steal blue 1 a2\n",
        "owed=oasis red 1 b3.n\n", "owed=port red 1 b3.n\n", "owed=disc red 1 b2\n",
        "owed=keep red 1 player\n", "owed=robber red 1 player\n", NULL},
};

static void test_whatever_opens_saves(void)
{
    HxRandom random = hx_random_new(1);
    guint n_opened = 0, n_in_setup = 0;

    for (guint round = 0; round < (g_test_thorough() ? 30000U : 1500U); round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(HxRecord) record = NULL;

        for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
            g_string_append(text, parts[i][hx_random_below(&random, g_strv_length((char **) parts[i]))]);
        record = parse_text(text->str, NULL);
        if (!record)
            continue;
        n_opened++;
        n_in_setup += hx_record_get_state(record)->stage == HX_STAGE_SETUP;
        assert_round_trip(record);
        for (guint step = 0; step < 20 && play_random_move(record, &random); step++) {
            HxMove forfeit = hx_move(&hx_verb_forfeit, hx_random_below(&random, 40), 0, 0);

            /* Nearly always refused, for a clan that is not in the game. */
            hx_record_play(record, &forfeit, NULL);
            if (step < 3 || step % 8 == 3)
                assert_round_trip(record);
        }
        assert_round_trip(record);
    }
    g_test_message("%u opened, %u of them in set-up", n_opened, n_in_setup);
    g_assert_cmpuint(n_in_setup, >, 50);
    g_assert_cmpuint(n_opened - n_in_setup, >, 50);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/typed/computers", test_computers);
    g_test_add_func("/typed/names", test_names);
    g_test_add_func("/typed/title-first", test_title_first);
    g_test_add_func("/typed/causes", test_causes);
    g_test_add_func("/typed/habits-from-other-formats", test_habits_from_other_formats);
    g_test_add_func("/typed/mistyped-groups", test_mistyped_groups);
    g_test_add_func("/typed/owed-settlement", test_owed_settlement);
    g_test_add_func("/typed/whatever-opens-saves", test_whatever_opens_saves);
    return g_test_run();
}
