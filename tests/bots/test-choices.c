/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Positions in which any sensible player makes the same choice. */
#include "bots/choice.h"
#include "record/notation.h"
#include "record/record.h"

#define MAINLAND                                                                                    \
    "[Board]\na=-;mountains 10;pasture 2;forest 9\nb=fields 12;hills 6;pasture 4;hills 10\n"        \
    "c=fields 9;forest 11;desert;forest 3;mountains 8\nd=forest 8;mountains 3;fields 4;pasture 5\n" \
    "e=-;hills 5;fields 6;pasture 11\nports=any a2-nw;ore b4-ne\n"
#define ISLANDS                                                        \
    "[Board]\na=-;forest 2;hills 11;sea;sea;forest 12;hills 3\n"       \
    "b=pasture 4;fields 9;sea;desert;sea;pasture 10;fields 5\n"        \
    "c=mountains 6;sea;sea;mountains 6;forest 5;sea;sea;mountains 8\n" \
    "d=sea;sea;gold 4;pasture 11;gold 10;sea;sea\nspare-ports=any;brick;lumber;wool;grain;ore\noasis-disc=3\n"
#define SEAFARING "rules=ships;home-islands;island-bonus;port-choice;oasis\ntarget=14\n"
#define TWO "[Player 1]\nclans=red\n[Player 2]\nclans=blue\n"
#define THREE TWO "[Player 3]\nclans=orange\n"
#define PAIRS "[Player 1]\nclans=red;orange\n[Player 2]\nclans=blue;white\n"
#define AT(stage) "[Turn]\nplayer=1\nstage=" stage "\n"

typedef struct {
    const char *name, *position;
    const char *made;    /* a pattern for the moves of red's turn, each followed by a semicolon */
    const char *avoided; /* another, or NULL */
} Puzzle;

// clang-format off
static const Puzzle puzzles[] = {
    {"trades-with-the-bank-to-win",
     "target=4\n" MAINLAND TWO "[Clan red]\nsettlements=b2.n\ncities=d3.s\nhand=wool 8;grain 2;ore 1\n"
     "[Clan blue]\nsettlements=d1.n\n" AT("build"),
     "*bank wool ore;*city a2.se;", "*end;"},
    {"builds-a-road-to-settle",
     MAINLAND TWO "[Clan red]\nsettlements=b2.n;e4.s\nroads=b2-ne\nhand=brick 2;lumber 2;wool 1;grain 1\n"
     "[Clan blue]\nsettlements=d1.n;c5.s\n" AT("build"),
     "red road *;red settlement *", NULL},
    {"drives-the-robber-off-and-robs-the-leader",
     MAINLAND "robber=b2\n" THREE "[Clan red]\ncities=b2.n;b2.s;b4.n\ncards=knight 1\n"
     "[Clan blue]\nsettlements=d1.n;d1.s\nhand=wool 2\n"
     "[Clan orange]\ncities=e3.n;e3.se;c5.s\nsettlements=d4.s\nhand=grain 2\n" AT("roll"),
     "red knight;red robber *;red steal orange *;red roll*", NULL},
    {"takes-a-monopoly-that-wins",
     "rules=open-hands\ntarget=4\n" MAINLAND TWO "[Clan red]\nsettlements=b2.n\ncities=d3.s\nhand=grain 2\n"
     "cards=monopoly 1\n[Clan blue]\nsettlements=d1.n\nhand=ore 3;wool 5\n" AT("build"),
     "red monopoly ore;red city a2.se;", NULL},
    {"swaps-to-lift-the-weaker-clan",
     "rules=coalitions\n" MAINLAND "robber=c3\n" PAIRS "[Clan red]\ncities=b2.n;b2.s;b4.n;b4.s\nhand=ore 1;grain 1\n"
     "[Clan orange]\nsettlements=e3.n;c5.s\nhand=ore 2;grain 2;wool 1\n"
     "[Clan blue]\ncities=d1.n;d1.s\n[Clan white]\ncities=e4.s;a2.n\n" AT("swap"),
     "red swap ore wool;*orange city *", "*abandon*"},
    {"builds-rather-than-keeps-cards-to-swap",
     "rules=coalitions\ntarget=8\ndeck=knight 13;point 5;road-building 1;year-of-plenty 1;monopoly 2\n"
     "[Board]\na=-;mountains 5;mountains 8;pasture 4\nb=desert;fields 10;forest 3;fields 11\n"
     "c=pasture 2;forest 9;fields 11;hills 6;hills 12\nd=pasture 6;pasture 4;forest 5;fields 9\n"
     "e=-;hills 3;mountains 8;forest 10\nrobber=a2\n"
     "ports=any a2-nw;any a3-ne;any b4-ne;ore c5-e;lumber d4-se;grain e3-se;wool e2-sw;brick d1-w;any b1-w\n" PAIRS
     "[Clan red]\nsettlements=d4.s\ncities=a2.se\nroads=a2-e;d4-e;d4-se\nhand=lumber 1;grain 2;ore 3\n"
     "[Clan orange]\nsettlements=a3.se;d2.se;e2.se\nroads=a3-e;d2-se;e2-e\nhand=grain 1;ore 2\n"
     "[Clan blue]\nsettlements=b2.se;e3.se\ncities=c4.s\nroads=b3-sw;c3-e;c4-sw;e3-se;e3-sw\nhand=brick 6\ncards=knight 1\n"
     "[Clan white]\nsettlements=a4.se;b3.se;c2.s;d1.s\nroads=a4-se;b3-e;d1-e;d1-se\nhand=brick 1;wool 4\n" AT("trade"),
     "red city d4.s;*", NULL},
    {"settles-rather-than-keeps-cards-to-swap",
     "rules=coalitions\ndeck=knight 12;point 5;road-building 2;year-of-plenty 2;monopoly 1\n"
     "[Board]\na=-;forest 11;pasture 12;hills 9\nb=hills 4;pasture 6;desert;hills 10\n"
     "c=mountains 8;fields 3;forest 11;fields 5;fields 8\nd=pasture 10;forest 9;mountains 4;fields 3\n"
     "e=-;mountains 5;pasture 2;forest 6\nrobber=c2\n"
     "ports=any a2-nw;grain a3-ne;wool b4-ne;ore c5-e;any d4-se;lumber e3-se;any e2-sw;any d1-w;brick b1-w\n" PAIRS
     "[Clan red]\nsettlements=b4.s;c3.s\nroads=b4-se;c3-se;c5-ne\nhand=brick 1;lumber 1;wool 1;grain 2\nknights=1\n"
     "[Clan orange]\nsettlements=d3.s\ncities=c4.s\nroads=c4-sw;e3-e\nhand=lumber 1;wool 1;grain 1;ore 2\n"
     "[Clan blue]\nsettlements=b1.sw\ncities=b1.se\nroads=b2-sw;c1-nw\nhand=brick 1;lumber 2;wool 2;ore 1\n"
     "[Clan white]\nsettlements=d1.se\ncities=c1.se\nroads=c1-se;d1-e\nhand=lumber 2;wool 2;ore 1\ncards=knight 1\n" AT("trade"),
     "*red settlement *", NULL},
    {"deserts-to-let-the-partner-win",
     "rules=coalitions\ntarget=3\n" MAINLAND "robber=c3\n" PAIRS "[Clan red]\ncities=b4.n;e3.n\nsettlements=c2.nw\n"
     "[Clan orange]\ncities=c5.s\nroads=c2-ne\nhand=brick 1;lumber 1;wool 1;grain 1\n"
     "[Clan blue]\nsettlements=b2.se\n[Clan white]\nsettlements=e4.s\n" AT("desertion"),
     "red abandon *;orange settlement *;", "*end;"},
    {"trades-and-deserts-to-win",
     "rules=coalitions\ntarget=3\n" MAINLAND "robber=c3\n" PAIRS "[Clan red]\ncities=b4.n;e3.n\nsettlements=c2.nw\n"
     "[Clan orange]\ncities=c5.s\nroads=c2-ne\nhand=brick 1;lumber 1;wool 1;ore 4\n"
     "[Clan blue]\nsettlements=b2.se\n[Clan white]\nsettlements=e4.s\n" AT("swap"),
     "orange bank ore grain;red abandon *;orange settlement *;", "*end;"},
    {"lands-and-picks-a-port",
     SEAFARING ISLANDS TWO "[Clan red]\nsettlements=b2.se;b1.s\nships=b3-sw;c3-e;c3-se\nhome=a2\n"
     "hand=brick 1;lumber 1;wool 1;grain 1\n[Clan blue]\nsettlements=b7.s;b6.n\nhome=a6\n" AT("build"),
     "*red settlement *;red port *", NULL},
    {"sails-for-new-land",
     SEAFARING ISLANDS TWO "[Clan red]\nsettlements=b2.se;b1.s;b1.n;a3.n\nships=b3-sw\nhome=a2\n"
     "hand=lumber 1;wool 1\n[Clan blue]\nsettlements=b7.s;b6.n\nhome=a6\n" AT("build"),
     "*red ship *", NULL},
    {"gathers-a-flock",
     "rules=flock\ntarget=5\n" MAINLAND TWO "[Clan red]\nsettlements=b2.n\ncities=d3.s\nhand=wool 5\n"
     "[Clan blue]\nsettlements=d1.n\n" AT("build"),
     "red flock;red flock;red flock;red flock;red flock;", NULL},
    {"besieges-the-leader",
     "rules=siege\n" MAINLAND THREE "[Clan red]\ncities=b2.n;b2.s;b4.n\nhand=ore 10\n"
     "[Clan blue]\nsettlements=d1.n;d1.s\n[Clan orange]\ncities=e3.n;e3.se;c5.s;d4.s\nsettlements=a4.n\n"
     "hand=grain 2;ore 2\n" AT("build"),
     "*red siege *", "*siege c1.se*"},
};
// clang-format on

static HxRecord *open_position(const char *position)
{
    char *text = g_strconcat("[Game]\nformat=1\nseed=1\n", position, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GError) error = NULL;
    HxRecord *record = hx_record_parse(bytes, HX_READ_ALL, &error);

    g_assert_no_error(error);
    return record;
}

static void solve(const Puzzle *puzzle, HxLevel level)
{
    g_autoptr(HxRecord) record = open_position(puzzle->position);
    g_autoptr(GString) made = g_string_new(NULL);
    const HxRules *rules = hx_record_get_rules(record);
    HxBot bot = {.level = level};
    HxState view;
    HxMove move;

    hx_state_view(rules, hx_record_get_state(record), 0, &view);
    while (hx_bot_choose(&bot, rules, &view, &move)) {
        g_assert_null(hx_record_play(record, &move, NULL));
        hx_move_append(rules, &move, made);
        g_string_append_c(made, ';');
        hx_state_view(rules, hx_record_get_state(record), 0, &view);
    }
    if (!g_pattern_match_simple(puzzle->made, made->str) ||
        (puzzle->avoided && g_pattern_match_simple(puzzle->avoided, made->str)))
        g_test_fail_printf("%s played %s", hx_level_names[level], made->str);
}

static void test_puzzle(gconstpointer puzzle)
{
    solve(puzzle, HX_LEVEL_HARD);
    solve(puzzle, HX_LEVEL_EXPERT);
}

static float measure_cost_of_rolling(const HxRecord *record, HxLevel level)
{
    HxCandidates ranked;
    HxState view;

    hx_state_view(hx_record_get_rules(record), hx_record_get_state(record), 0, &view);
    g_assert_true(hx_choice_rank(&(HxBot){.level = level}, hx_level_get_style(level),
                                 hx_record_get_rules(record), &view, NULL, &ranked));
    g_assert_cmpuint(ranked.n, ==, 2);
    return ranked.at[0].line.moves[0].verb == &hx_verb_roll ? 0 : ranked.at[0].value - ranked.at[1].value;
}

/* The third knight brings the army, but does so just as well after the dice. */
static void test_knight_can_wait(void)
{
    g_autoptr(HxRecord) record = open_position(
        "deck=knight 6;point 4;road-building 1;year-of-plenty 1;monopoly 1\n"
        "[Board]\na=-;hills 9;forest 10;fields 8\nb=fields 12;desert;pasture 5;forest 3\n"
        "c=mountains 11;fields 6;mountains 11;forest 4;pasture 6\nd=pasture 4;pasture 3;fields 9;forest 2\n"
        "e=-;hills 8;hills 10;mountains 5\nports=any d1-w;grain b1-w\nrobber=d3\n" THREE
        "[Clan red]\nsettlements=d1.sw\ncities=c1.se;d3.s\nroads=b1-sw;c1-e;c1-se;d1-w;d3-sw\n"
        "hand=wool 1;grain 4;ore 2\ncards=knight 1\nknights=2\n"
        "[Clan blue]\nsettlements=b3.s;b4.s;c4.s;d2.s;d4.s\nhand=brick 1;grain 1\nknights=2\n"
        "roads=b3-se;b4-sw;c3-e;c4-sw;d3-e;d4-e;d4-se;d4-sw;e2-e\ncards=knight 1;point 1\n"
        "[Clan orange]\nsettlements=a2.n;a2.se;a4.se;c2.se\ncities=a3.se\ncards=knight 2\n"
        "roads=a2-ne;a2-e;a3-se;a3-sw;a4-se;a4-sw;c3-sw\n" AT("roll"));
    float shortsighted = measure_cost_of_rolling(record, HX_LEVEL_HARD);

    g_assert_cmpfloat(shortsighted, >, 0.1);
    g_assert_cmpfloat(measure_cost_of_rolling(record, HX_LEVEL_EXPERT), <, shortsighted / 2);
}

static gboolean blue_accepts(HxLevel level, const char *red_cities, const char *trade)
{
    g_autofree char *position = g_strconcat(
        MAINLAND THREE
        "[Clan blue]\nsettlements=d1.n;c5.s\nhand=grain 2;ore 2;wool 2\n"
        "[Clan orange]\nsettlements=e3.n;d4.s\n" AT("build") "[Clan red]\nhand=ore 1;brick 1\ncities=",
        red_cities, NULL);
    g_autoptr(HxRecord) record = open_position(position);
    const HxRules *rules = hx_record_get_rules(record);
    HxState view;
    HxMove move;

    hx_state_view(rules, hx_record_get_state(record), 1, &view);
    g_assert_true(hx_move_parse(rules, trade, &move, NULL));
    return hx_bot_accepts(&(HxBot){.level = level, .seat = 1}, rules, &view, &move);
}

static void test_answers(void)
{
    for (HxLevel level = HX_LEVEL_EASY; level < HX_N_LEVELS; level++) {
        g_assert_true(blue_accepts(level, "b2.n", "red trade blue ore for wool"));
        g_assert_false(blue_accepts(level, "b2.n", "red trade blue brick for ore ore grain"));
        g_assert_false(blue_accepts(level, "b2.n", "red trade blue ore for lumber"));
        g_assert_false(blue_accepts(level, "b2.n;b2.s;b4.n;b4.s", "red trade blue ore for wool"));
    }
    g_assert_false(blue_accepts(HX_LEVEL_RANDOM, "b2.n", "red trade blue ore for wool"));
}

static void test_offer(void)
{
    g_autoptr(HxRecord) record = open_position(
        "rules=open-hands\n" MAINLAND THREE "[Clan red]\nsettlements=b2.n;d3.s\nhand=grain 2;ore 2;brick 2\n"
        "[Clan blue]\nsettlements=d1.n;c5.s\nhand=ore 1;lumber 2;wool 1\n[Clan orange]\ncities=b4.n;d4.s;b4.s\n" AT(
            "build"));
    const HxRules *rules = hx_record_get_rules(record);
    HxBot bot = {.level = HX_LEVEL_NORMAL};
    HxCards give, get;
    HxState view;

    hx_state_view(rules, hx_record_get_state(record), 0, &view);
    g_assert_true(hx_bot_offer(&bot, rules, &view, &give, &get));
    g_assert_cmphex(get, ==, hx_cards_of(HX_ORE, 1));
    g_assert_true(hx_cards_cover(hx_cards_of(HX_BRICK, 2), give));

    /* Of two who are willing, it takes the weaker. */
    HxNegotiation negotiation = {0};
    HxMove trade;

    g_assert_null(hx_negotiation_propose(&negotiation, rules, &view, 0, give, get));
    negotiation.by_clan[0].replies[1] = negotiation.by_clan[0].replies[2] = HX_REPLY_WILLING;
    g_assert_true(hx_bot_close_offer(&bot, rules, &view, &negotiation, &trade));
    g_assert_cmpuint(trade.arg[0], ==, 1);
}

static gboolean red_gives_up(const char *deck, const char *blue_roads)
{
    g_autofree char *position =
        g_strconcat("deck=", deck, "\n" MAINLAND TWO "[Clan red]\nsettlements=a2.n\n" AT("roll"),
                    "[Clan blue]\nsettlements=d1.n\nroads=", blue_roads, NULL);
    g_autoptr(HxRecord) record = open_position(position);
    HxState view;

    hx_state_view(hx_record_get_rules(record), hx_record_get_state(record), 0, &view);
    return hx_bot_gives_up(&(HxBot){.level = HX_LEVEL_NORMAL}, hx_record_get_rules(record), &view);
}

static void test_gives_up(void)
{
    g_assert_true(red_gives_up("knight 0", "a2-ne;a2-nw"));
    g_assert_false(red_gives_up("knight 0", "a2-ne"));
    g_assert_false(red_gives_up("knight 14;point 5", "a2-ne;a2-nw"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(puzzles); i++) {
        g_autofree char *path = g_strconcat("/choices/", puzzles[i].name, NULL);

        g_test_add_data_func(path, &puzzles[i], test_puzzle);
    }
    g_test_add_func("/choices/knight-can-wait", test_knight_can_wait);
    g_test_add_func("/choices/answers-offers", test_answers);
    g_test_add_func("/choices/offers", test_offer);
    g_test_add_func("/choices/gives-up", test_gives_up);
    return g_test_run();
}
