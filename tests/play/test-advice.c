/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The coach: true reasons for given plans, for every verb and from a view alone; and hints at the table. */
#include "table-support.h"

#include "house/house.h"
#include "play/advice-words.h"
#include "record/notation.h"

#define MAINLAND                                                                                    \
    "[Board]\na=-;mountains 10;pasture 2;forest 9\nb=fields 12;hills 6;pasture 4;hills 10\n"        \
    "c=fields 9;forest 11;desert;forest 3;mountains 8\nd=forest 8;mountains 3;fields 4;pasture 5\n" \
    "e=-;hills 5;fields 6;pasture 11\nports=any a2-nw;ore b4-ne\n"
#define ISLANDS "[Board]\na=forest 6;sea;sea;hills 8\nb=pasture 4;sea;sea;fields 5\n"
#define TWO "[Player 1]\nclans=red\n[Player 2]\nclans=blue\n"
#define PAIRS "[Player 1]\nclans=red;orange\n[Player 2]\nclans=blue;white\n"
#define AT(stage) "[Turn]\nplayer=1\nstage=" stage "\n"
#define BLUE "[Clan blue]\nsettlements=d1.n\n"

typedef struct {
    const char *name, *position;
    const char *plan;    /* moves with semicolons between them */
    const char *reasons; /* a pattern for all of them, each followed by a newline */
} Lesson;

// clang-format off
static const Lesson lessons[] = {
    {"a-win", "target=4\n" MAINLAND TWO "[Clan red]\nsettlements=b2.n\ncities=d3.s\nhand=wool 4;grain 2;ore 2\n" BLUE AT("build"),
     "red bank wool ore;red city b2.n",
     "This leads to a win in this very turn.\nThis lets Red build a city (Mountains 10, Pasture 2, Hills 6).\n"
     "Red would have 4 points of 4.\n"},
    {"a-swap-for-the-port",
     "rules=coalitions\n" MAINLAND PAIRS "[Clan red]\ncities=b2.n\nhand=brick 1\n"
     "[Clan orange]\nsettlements=c5.s\nroads=b4-e\nhand=lumber 1;wool 1;grain 1;ore 1\n" BLUE AT("swap"),
     "red swap brick ore;orange settlement b4.ne",
     "This lets Orange build a settlement (Hills 10, Ore port 2:1).\nOrange would begin to produce: Brick.\n"
     "Orange could trade more cheaply (Ore port 2:1).\nOrange would have 2 points of 10.\n"
     "Both clans must reach the target, and Orange is behind.\n"},
    {"a-swap-for-a-later-trade",
     "rules=coalitions\n" MAINLAND PAIRS "[Clan red]\nsettlements=b4.ne\nhand=brick 1;ore 1\n"
     "[Clan orange]\nsettlements=c5.s\nhand=ore 1\n" BLUE AT("swap"),
     "red swap brick ore",
     "*Red would have enough to trade with the bank: 2 ore.\n*"},
    {"a-swap-for-the-partner",
     "rules=coalitions\n" MAINLAND PAIRS "[Clan red]\nsettlements=b2.n\nhand=brick 1\n"
     "[Clan orange]\nsettlements=c5.s\nhand=ore 1\n" BLUE AT("swap"),
     "red swap brick ore", "*Orange does not produce this resource: Brick.\n*"},
    {"no-credit-for-what-was-possible-anyway",
     MAINLAND TWO "[Clan red]\nsettlements=b2.n\nhand=wool 4;grain 2;ore 3\n" BLUE AT("build"),
     "red bank wool brick;red city b2.n",
     "For “Build road”, Red would lack only: 1 lumber.\nRed would have few enough cards to discard none on a 7.\n"
     "Wool is what Red has most of.\n"},
    {"a-city-doubles", MAINLAND TWO "[Clan red]\nsettlements=b2.n\nhand=grain 2;ore 3\n" BLUE AT("build"),
     "red city b2.n", "Red would produce 100% more cards (Brick, Wool, Ore).\nRed would have 2 points of 10.\n"},
    {"a-road-to-a-site", MAINLAND TWO "[Clan red]\nsettlements=b2.n\nroads=b2-ne\nhand=brick 1;lumber 1\n" BLUE AT("build"),
     "red road b2-e", "Red would have a site for a settlement (Hills 6, Pasture 4, Desert).\n"},
    {"a-site-taken-from-a-rival",
     MAINLAND TWO "[Clan red]\nsettlements=b2.n\nroads=b2-e\nhand=brick 1;lumber 1;wool 1;grain 1\n" BLUE "roads=c3-nw\n" AT("build"),
     "red settlement b2.se", "*Blue would lose a site for a settlement (*"},
    {"a-ship-to-an-island", "rules=ships\n" ISLANDS TWO "[Clan red]\nsettlements=a1.ne\nhand=lumber 1;wool 1\nships=a2-nw;a2-ne\n"
     "[Clan blue]\nsettlements=b1.s\n" AT("build"),
     "red ship a3-nw", "Red would be 1 piece away from a site for a settlement (Hills 8).\nRed has no building on that island yet.\n*"},
    {"a-knight",
     MAINLAND "robber=b2\n" TWO "[Clan red]\nsettlements=b2.n\ncards=knight 1\nknights=2\n"
     "[Clan blue]\ncities=d1.n\nhand=wool 2\n" AT("roll"),
     "red knight;red robber d1;red steal blue",
     "Red would win an award: Largest Army.\nThe robber would stop blocking Red (Hills 6).\n"
     "Blue is in the lead, and would produce 45% less.\nThis steals from Blue, who holds 2 cards.\n*"},
    {"a-robber-on-a-shared-hex",
     MAINLAND "robber=b2\n" TWO "[Clan red]\nsettlements=b2.n;d1.s\ncards=knight 1\n[Clan blue]\ncities=d1.n\n" AT("roll"),
     "red knight;red robber d1", "Blue would produce 45% less.\nThe robber would then block Red (*).\n*"},
    {"a-robber-on-an-own-port",
     "rules=port-blockade\n" MAINLAND TWO "[Clan red]\nsettlements=b4.ne\ncards=knight 1\n" BLUE AT("roll"),
     "red knight;red robber b4-ne", "Red would lose the use of a port.\n*"},
    {"a-pirate-among-own-ships",
     "rules=ships\n" ISLANDS TWO "[Clan red]\nsettlements=a1.ne\nships=a2-nw\ncards=knight 1\n"
     "[Clan blue]\nsettlements=b1.s\n" AT("roll"),
     "red knight;red pirate a2", "The pirate would hold up the ships of Red.\n*"},
    {"a-player-leads-and-not-a-clan",
     "rules=coalitions\n" MAINLAND PAIRS "[Clan red]\nsettlements=b2.n\ncards=knight 1\n"
     "[Clan blue]\ncities=d1.n\n[Clan white]\ncities=d3.s;c5.ne\n" AT("roll"),
     "red knight;red robber d1", "Blue would produce 45% less.\nBlue is in the lead.\n*"},
    {"no-credit-for-what-the-plan-leaves-unbuilt",
     MAINLAND TWO "[Clan red]\nsettlements=b2.n\nhand=wool 4;grain 2;ore 2\n" BLUE AT("build"),
     "red bank wool ore", "Red would have few enough cards to discard none on a 7.\nWool is what Red has most of.\n"},
    {"no-saving-of-what-the-plan-spends",
     MAINLAND TWO "[Clan red]\nsettlements=b2.n\nroads=b2-ne;b2-e\nhand=brick 1;lumber 1;ore 4\n" BLUE AT("build"),
     "red bank ore grain;red road b2-nw", "Red does not produce this resource: Grain.\nOre is what Red has most of.\n"},
    {"the-end-of-a-turn-with-cards-to-spend",
     MAINLAND TWO "[Clan red]\nsettlements=b2.n\nhand=brick 1;lumber 1;grain 2;ore 3\n" BLUE AT("build"),
     "red end", "*Red keeps the cards that “Build city” would cost.\n"},
    {"a-draw", "target=3\ndeck=knight 3;point 1\n" MAINLAND TWO "[Clan red]\ncities=b2.n\nhand=wool 1;grain 1;ore 1\n" BLUE AT("build"),
     "red buy", "A point card would win the game.\nOf the development cards not yet seen, 75% are knights and 25% are points.\n"},
    {"a-monopoly-is-a-guess",
     "target=3\n" MAINLAND TWO "[Clan red]\nsettlements=b2.n;d3.s\nhand=grain 2\ncards=monopoly 1\n"
     "[Clan blue]\ncities=c5.ne\nhand=ore 6\n" AT("build"),
     "red monopoly ore;red city b2.n",
     "Going by what can be seen, Red would get about this much: ? ore.\nWith luck, “Build city: *” can follow.\n"},
    {"an-open-monopoly-is-not",
     "rules=open-hands\ntarget=3\n" MAINLAND TWO "[Clan red]\nsettlements=b2.n;d3.s\nhand=grain 2\ncards=monopoly 1\n"
     "[Clan blue]\ncities=c5.ne\nhand=ore 6\n" AT("build"),
     "red monopoly ore;red city b2.n", "This leads to a win in this very turn.\n*"},
    {"a-discard-is-not-about-the-robber",
     MAINLAND TWO "[Clan red]\nsettlements=b2.n\nhand=wool 4;grain 2;ore 3\n" BLUE AT("build") "owed=discard red 1;robber red 1\n",
     "red discard wool;red robber d1",
     "For “Build city”, Red would have all the cards.\nWool is what Red has most of.\n"},
    {"the-end-of-a-turn", MAINLAND TWO "[Clan red]\nsettlements=b2.n\nhand=grain 2;ore 2\n" BLUE AT("build"),
     "red end", "Nothing can be built or bought now.\nFor “Build city”, Red would lack only: 1 ore.\n"},
    {"one-card-is-no-saving", MAINLAND TWO "[Clan red]\nsettlements=b2.n\nroads=b2-ne;b2-e\nhand=wool 1\n" BLUE AT("build"),
     "red end", "Nothing can be built or bought now.\nFor “Buy development card”, Red would lack only: 1 grain, 1 ore.\n"},
    {"a-start-at-a-port-is-not-about-dots", MAINLAND TWO "[Turn]\nplayer=1\nstage=setup\n",
     "red settlement b4.ne", "Red would begin to produce: Brick.\nRed could trade more cheaply (Ore port 2:1).\n"},
    {"a-siege", "rules=siege\n" MAINLAND TWO "[Clan red]\nsettlements=b2.n\nroads=c1-e\nhand=ore 10\n[Clan blue]\ncities=d1.n;d3.s\n" AT("build"),
     "red siege d1.n", "Blue would fall back to 3 points.\nBlue is in the lead, and would produce 26% less.\n*"},
    {"a-written-rule", "rules=tax-the-leader\n" MAINLAND TWO "[Clan red]\nsettlements=b2.n\n[Clan blue]\ncities=d1.n;d3.s\nhand=ore 1\n" AT("build"),
     "red use tax-the-leader", "Blue would have to give 1 card to Red.\n"},
};
// clang-format on

static HxRecord *parse_position(const char *position)
{
    g_autofree char *text = g_strconcat("[Game]\nformat=2\n", position, NULL);
    g_autoptr(GError) error = NULL;
    HxRecord *record = parse_text(text, &error);

    g_assert_no_error(error);
    return record;
}

static char *explain(const HxRules *rules, const HxState *state, const HxPlan *plan)
{
    HxBot bot = {.level = HX_LEVEL_HARD, .seat = hx_state_get_decider(rules, state)};
    HxWords words = {hx_catalog_find("en"), rules, NULL};
    GString *text = g_string_new(NULL);
    HxAdvice advice;
    HxState view;

    hx_state_view(rules, state, bot.seat, &view);
    hx_coach_explain(&bot, rules, &view, plan, &advice);
    g_assert_cmpuint(advice.n_reasons, >, 0);
    g_assert_true(advice.plan.n_moves > 0 && advice.plan.n_moves <= plan->n_moves);
    for (guint i = 0; i < advice.n_reasons; i++) {
        g_autofree char *sentence = hx_reason_to_text(&advice.reasons[i], &words, &view);

        g_assert_null(strpbrk(sentence, "{}\n"));
        g_assert_true(g_str_has_suffix(sentence, "."));
        g_string_append_printf(text, "%s\n", sentence);
    }
    return g_string_free(text, FALSE);
}

static void test_lesson(gconstpointer data)
{
    const Lesson *lesson = data;
    g_autoptr(HxRecord) record = parse_position(lesson->position);
    g_autoptr(HxRecord) played = hx_record_copy(record);
    g_auto(GStrv) moves = g_strsplit(lesson->plan, ";", 0);
    HxPlan plan = {0};

    for (; moves[plan.n_moves] != NULL; plan.n_moves++) {
        g_assert_true(
            hx_move_parse(hx_record_get_rules(record), moves[plan.n_moves], &plan.moves[plan.n_moves], NULL));
        play_text(played, moves[plan.n_moves]);
    }

    g_autofree char *text = explain(hx_record_get_rules(record), hx_record_get_state(record), &plan);

    if (!g_pattern_match_simple(lesson->reasons, text))
        g_test_fail_printf("%s", text);
}

/* The same position to the seat, with other hands, cards, tiles and dice to come. FALSE if the bank could not
 * pay as before, which is no secret. */
static gboolean change_secrets(const HxRules *rules, HxState *state, guint seat, HxRandom *random)
{
    HxCards ones = HX_CARDS(1, 1, 1, 1, 1), bank = state->bank;
    HxState view, guess;

    hx_state_view(rules, state, seat, &view);
    hx_belief_sample_state(rules, &view, NULL, random, &guess);
    state->seed = hx_random_next(random);
    memcpy(state->tiles, guess.tiles, sizeof state->tiles);
    for (guint i = 0; i < rules->n_clans; i++) {
        HxClan *clan = &state->clans[i];
        HxCards knight = hx_cards_of(HX_KNIGHT, 1), point = hx_cards_of(HX_POINT, 1);

        clan->hand = guess.clans[i].hand;
        if (rules->seat_of[i] != seat && hx_cards_cover(clan->cards, point) &&
            hx_cards_cover(state->deck, knight)) {
            clan->cards += knight - point;
            state->deck += point - knight;
        }
    }
    hx_state_derive(rules, state);
    return !(state->bank & HX_CARDS_GUARD) &&
           hx_cards_reaching(state->bank, ones) == hx_cards_reaching(bank, ones);
}

/* In random games, a few moves of each verb are explained, with the moves that really followed as the plan.
 */
static void explain_game(const char *scenario, HxChoices choices, const char *rules_text, guint n_moves,
                         GHashTable *verbs)
{
    g_assert_true(hx_choices_parse_rules(&choices, rules_text, NULL));

    g_autoptr(HxRecord) record = start_game(scenario, &choices, 3);
    const HxRules *rules = hx_record_get_rules(record);
    HxRandom random = hx_random_new(1);

    play_random_moves(record, n_moves, 3);
    for (guint i = 0; i < hx_record_get_n_made(record); i++) {
        const HxVerb *verb = hx_record_get_move(record, i)->verb;
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(verbs, verb));
        HxPlan plan = {0};
        HxState state, other;

        if (count >= 4 && (i % 40 != 0 || verb->chance == HX_CHANCE_DICE))
            continue;
        hx_record_get_state_at(record, i, &state);
        for (; plan.n_moves < HX_PLAN_MOVES && i + plan.n_moves < hx_record_get_n_made(record);
             plan.n_moves++) {
            plan.moves[plan.n_moves] = *hx_record_get_move(record, i + plan.n_moves);
            plan.moves[plan.n_moves].chance = 0;
        }
        other = state;
        if (!change_secrets(rules, &other, hx_state_get_decider(rules, &state), &random))
            continue;

        g_autofree char *first = explain(rules, &state, &plan);
        g_autofree char *second = explain(rules, &other, &plan);

        g_assert_cmpstr(first, ==, second);
        g_hash_table_insert(verbs, (gpointer) verb, GUINT_TO_POINTER(count + 1));
    }
}

static void test_every_verb_without_secrets(void)
{
    g_autoptr(GHashTable) verbs = g_hash_table_new(NULL, NULL);

    explain_game("classic", (HxChoices){.n_seats = 4}, "flock,siege,port-blockade,road-moving", 1200, verbs);
    explain_game("coalitions", (HxChoices){.n_seats = 2}, "", 600, verbs);
    explain_game("five-islands", (HxChoices){.n_seats = 3, .centre = HX_CENTRE_FOGGY}, "", 1200, verbs);
    explain_game("cycle-of-life", (HxChoices){.n_seats = 3}, "", 200, verbs);
    g_assert_cmpuint(g_hash_table_size(verbs), >=, 22);
    for (const HxMechanic *const *rule = hx_library_get_rules(); *rule != NULL; rule++)
        explain_game("classic", (HxChoices){.n_seats = 3}, (*rule)->name, 300, verbs);
    g_assert_cmpuint(g_hash_table_size(verbs), >=, 34);
}

static void test_a_plan_is_what_the_next_hints_say(void)
{
    g_autoptr(HxRecord) record = parse_position(
        "rules=coalitions\ntarget=5\n[Board]\na=-;mountains 5;mountains 8;pasture 4\n"
        "b=desert;fields 10;forest 3;fields 11\nc=pasture 2;forest 9;fields 11;hills 6;hills 12\n"
        "d=pasture 6;pasture 4;forest 5;fields 9\ne=-;hills 3;mountains 8;forest 10\n"
        "ports=lumber d4-se;grain e3-se\nrobber=d3\n" PAIRS
        "[Clan red]\nsettlements=d2.se;d4.s\nroads=d3-sw;d4-sw\nhand=lumber 1;grain 1\ncards=road-building 1\n"
        "[Clan orange]\nsettlements=c4.s;d1.se\nroads=d1-se;d3-e\nhand=brick 1;lumber 1;grain 1\n"
        "[Clan blue]\nsettlements=a2.se;b3.se\n[Clan white]\nsettlements=a3.se;b2.s\n" AT("swap"));
    const HxRules *rules = hx_record_get_rules(record);
    HxBot bot = {.level = HX_LEVEL_EXPERT};
    HxHint hint;
    const HxPlan *plan = &hint.choices[0].plan;
    HxState view;

    play_text(record, "red road-building");
    hx_state_view(rules, hx_record_get_state(record), 0, &view);
    g_assert_true(hx_coach_advise(&bot, rules, &view, &hint));
    g_assert_cmpuint(plan->n_moves, >, 1);
    for (guint i = 1; i <= plan->n_moves; i++) {
        HxMove made = plan->moves[i - 1], next;

        g_assert_null(hx_record_play(record, &made, NULL));
        hx_state_view(rules, hx_record_get_state(record), 0, &view);
        g_assert_true(hx_bot_choose(&bot, rules, &view, &next));
        g_assert_true(i < plan->n_moves ? hx_move_same(&next, &plan->moves[i]) : next.verb == &hx_verb_end);
    }
}

static void test_a_swap_names_its_giver(void)
{
    g_auto(Table) table = sit_down(parse_position(
        "rules=coalitions\ntarget=3\n" MAINLAND PAIRS "[Clan red]\ncities=b2.n;e3.n\nhand=brick 1\n"
        "[Clan orange]\ncities=c5.s\nroads=b4-e\nhand=lumber 1;wool 1;grain 1;ore 1\n" BLUE AT("swap")));
    HxPlanMark marks[HX_MAX_PLAN_MARKS];

    hx_move_input_request_hint(table.input);
    wait_until(shows(table.input, "Hint: "));
    g_assert_true(shows(table.input, "Hint: Swap cards: 1 brick for 1 ore (Red)"));
    g_assert_cmpuint(hx_move_input_list_plan(table.input, marks), ==, 1);
    g_assert_cmpuint(marks[0].step, ==, 2);
}

static void test_steps_off_the_board_are_listed(void)
{
    g_autoptr(HxRecord) record =
        parse_position(MAINLAND TWO "[Clan red]\nsettlements=c5.s\nroads=b4-e\n"
                                    "hand=brick 1;lumber 1;wool 2;grain 1;ore 3\n" BLUE AT("build"));
    const char *const moves[] = {"red settlement b4.ne", "red bank ore grain", "red buy"};
    HxWords words = {hx_catalog_find("en"), hx_record_get_rules(record), NULL};
    HxAdvice advice = {.plan.n_moves = G_N_ELEMENTS(moves)};
    HxState view;

    for (guint i = 0; i < G_N_ELEMENTS(moves); i++)
        g_assert_true(hx_move_parse(words.rules, moves[i], &advice.plan.moves[i], NULL));
    hx_state_view(words.rules, hx_record_get_state(record), 0, &view);

    g_autofree char *steps = hx_advice_dup_steps(&advice, &words, &view);

    /* At the rate of the new port. */
    g_assert_cmpstr(steps, ==, "2. Trade with the bank: 2 ore for 1 grain\n3. Buy development card");
}

static void test_a_theft_names_only_its_victim(void)
{
    g_autoptr(HxRecord) record = parse_position(
        "rules=coalitions\n" MAINLAND PAIRS "[Clan red]\ncards=knight 1\n" BLUE "hand=ore 1\n" AT("roll"));
    HxWords words = {hx_catalog_find("en"), hx_record_get_rules(record), NULL};
    HxMistake mistake = {.played = hx_move(&hx_verb_steal, 0, 1, 0)};

    play_text(record, "red knight");
    play_text(record, "red robber d1");

    g_autofree char *played = hx_mistake_dup_played(&mistake, &words, hx_record_get_state(record));

    g_assert_cmpstr(played, ==, "Played: Rob: Blue");
}

/* Red wins by a road and a settlement, and in no other way. */
static Table sit_before_a_win(const char *blue_holds)
{
    g_autofree char *position =
        g_strconcat("target=3\n" MAINLAND TWO
                    "[Clan red]\ncities=b2.n\nroads=b2-ne\nhand=brick 2;lumber 2;wool 1;grain 1\n" BLUE,
                    blue_holds, AT("build"), NULL);

    return sit_down(parse_position(position));
}

static void ask_for_hint(HxMoveInput *input)
{
    hx_move_input_request_hint(input);
    g_assert_true(shows(input, "Thinking…"));
    wait_until(shows(input, "Hint: "));
}

static void test_a_hint_at_the_table(void)
{
    g_auto(Table) table = sit_before_a_win("");
    HxPlanMark marks[HX_MAX_PLAN_MARKS];

    hx_hot_seat_uncover(table.hot_seat, 0);
    ask_for_hint(table.input);
    g_assert_true(
        shows(table.input, "This leads to a win in this very turn. This lets Player 1 build a settlement ("));
    g_assert_cmpuint(hx_move_input_list_plan(table.input, marks), ==, 2);
    g_assert_true(marks[0].piece == HX_ROAD && marks[0].step == 1);
    g_assert_true(marks[1].piece == HX_SETTLEMENT && marks[1].step == 2);

    HxPlace best = marks[0].place;

    press(table.input, "Show Runner-Up");
    g_assert_true(shows(table.input, "Runner-up: Build road"));
    g_assert_true(shows(table.input, "It is about as good as the best move."));
    hx_move_input_list_plan(table.input, marks);
    g_assert_cmpuint(marks[0].place, !=, best);
    press(table.input, "Make This Move");
    g_assert_cmpuint(hx_record_get_move(hx_game_get_record(table.game), 0)->arg[0], ==, marks[0].place);
    g_assert_cmpuint(hx_move_input_list_plan(table.input, marks), ==, 0);
}

static void test_a_hint_keeps_a_hand_covered(void)
{
    g_auto(Table) table = sit_before_a_win("");
    g_autofree char *covered = describe(table.input);
    HxPlanMark marks[HX_MAX_PLAN_MARKS];

    hx_move_input_request_hint(table.input);
    g_assert_cmpstr(take_notice(table.input), ==, "Show your cards first.");

    hx_hot_seat_uncover(table.hot_seat, 0);
    ask_for_hint(table.input);
    hx_hot_seat_cover(table.hot_seat);
    g_assert_cmpuint(hx_move_input_list_plan(table.input, marks), ==, 0);

    g_autofree char *again = describe(table.input);

    g_assert_cmpstr(again, ==, covered);
}

/* The thread's answer comes to the main loop whether it is wanted or not. */
static void test_a_stale_hint_is_dropped(void)
{
    for (guint way = 0; way < 3; way++) {
        g_auto(Table) table = sit_before_a_win("");

        hx_hot_seat_peek(table.hot_seat, TRUE);
        hx_move_input_request_hint(table.input);
        if (way == 0)
            hx_hot_seat_peek(table.hot_seat, FALSE);
        else if (way == 1)
            press(table.input, "Cancel");
        else
            hx_move_input_choose(table.input, &hx_verb_road, HX_NOBODY);
        g_main_context_iteration(NULL, TRUE);
        run_pending();
        g_assert_false(shows(table.input, "Hint: ") || shows(table.input, "Thinking…"));
    }
}

static void test_secrets_change_no_hint(void)
{
    g_auto(Table) first = sit_before_a_win("hand=ore 4\ncards=point 1\n");
    g_auto(Table) second = sit_before_a_win("hand=grain 3;wool 1\ncards=knight 1\n");
    char *shown[2];

    for (guint i = 0; i < 2; i++) {
        const Table *table = i == 0 ? &first : &second;

        hx_hot_seat_uncover(table->hot_seat, 0);
        ask_for_hint(table->input);
        shown[i] = describe(table->input);
    }
    g_assert_cmpstr(shown[0], ==, shown[1]);
    g_free(shown[0]);
    g_free(shown[1]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(lessons); i++) {
        g_autofree char *path = g_strconcat("/advice/", lessons[i].name, NULL);

        g_test_add_data_func(path, &lessons[i], test_lesson);
    }
    g_test_add_func("/advice/every-verb-without-secrets", test_every_verb_without_secrets);
    g_test_add_func("/hint/plan-is-what-the-next-hints-say", test_a_plan_is_what_the_next_hints_say);
    g_test_add_func("/hint/swap-names-its-giver", test_a_swap_names_its_giver);
    g_test_add_func("/hint/steps-off-the-board", test_steps_off_the_board_are_listed);
    g_test_add_func("/hint/theft-names-only-its-victim", test_a_theft_names_only_its_victim);
    g_test_add_func("/hint/at-the-table", test_a_hint_at_the_table);
    g_test_add_func("/hint/keeps-a-hand-covered", test_a_hint_keeps_a_hand_covered);
    g_test_add_func("/hint/stale", test_a_stale_hint_is_dropped);
    g_test_add_func("/hint/secrets", test_secrets_change_no_hint);
    return g_test_run();
}
