/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Views, and the words made from them. */
#include "../record/games.h"
#include "record/notation.h"
#include "words/words.h"

static const char *const names[] = {"Ann", "<b>%s{clan}", NULL};

static HxRecord *open_position(const char *game, const char *rest)
{
    g_autofree char *text =
        g_strconcat("[Game]\nformat=1\n", game,
                    "\n[Player 1]\nclans=red\n[Player 2]\nclans=blue\n[Turn]\nstage=build\n", rest, NULL);
    g_autoptr(GError) error = NULL;
    HxRecord *record = parse_text(text, &error);

    g_assert_no_error(error);
    return record;
}

static HxState view_of(const HxRecord *record, guint seat)
{
    HxState view;

    hx_state_view(hx_record_get_rules(record), hx_record_get_state(record), seat, &view);
    return view;
}

static void assert_text(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

static void test_hidden_things_leave_no_trace(void)
{
    static const char *const hidden =
        "face-down-tiles=a2;a3\nface-down-discs=a2;a3\n[Clan red]\nhand=wool 1\n[Clan blue]\nhand=ore 2\n";
    g_autofree char *one =
        g_strconcat("[Board]\na=forest 6;desert;gold 5\noasis-disc=3\n", hidden, "cards=point 1", NULL);
    g_autofree char *other =
        g_strconcat("[Board]\na=forest 6;hills 3;desert\noasis-disc=5\n", hidden, "new-cards=knight 1", NULL);
    g_autoptr(HxRecord) a = open_position("seed=1\nrules=hidden-tiles;oasis", one);
    g_autoptr(HxRecord) b = open_position("seed=2\nrules=hidden-tiles;oasis", other);
    HxState rival[] = {view_of(a, 0), view_of(b, 0)}, owner[] = {view_of(a, 1), view_of(b, 1)};

    g_assert_true(hx_state_equal(&rival[0], &rival[1]));
    g_assert_false(hx_state_equal(&owner[0], &owner[1]));
    g_assert_cmpuint(rival[0].clans[1].hand, ==, 0);
    g_assert_cmpuint(hx_clan_count_resources(&rival[0].clans[1]), ==, 2);
    g_assert_cmpuint(rival[0].clans[1].points, ==, 0);
    g_assert_cmpuint(owner[0].clans[1].points, ==, 1);
    assert_text(hx_words_place(&(HxWords){hx_catalog_current(), hx_record_get_rules(a), NULL}, &rival[0],
                               hx_hex_place(2)),
                "Unknown land");
}

static char *tell(HxRecord *record, const char *text, guint seat)
{
    const HxRules *rules = hx_record_get_rules(record);
    HxState state = *hx_record_get_state(record);
    HxEvents events;
    HxEvent event;
    HxMove move;
    const HxRefusal *refusal;

    g_assert_true(hx_move_parse(rules, text, &move, NULL));
    refusal = hx_state_check(rules, &state, &move);
    if (refusal) {
        hx_state_view(rules, &state, seat, &state);
        return hx_words_refusal(&(HxWords){hx_catalog_current(), rules, NULL}, &state, &move, refusal);
    }
    hx_state_apply(rules, &state, &move, &events);
    event = hx_event_view(rules, &events.at[0], seat);
    return hx_words_event(&(HxWords){hx_catalog_current(), rules, names}, &state, &event);
}

static void test_sentences(void)
{
    g_autoptr(HxRecord) record = open_position(
        "",
        "[Board]\na=forest 6;hills 9\nports=ore a1-ne\n[Clan red]\nsettlements=a1.ne\ncards=knight 1\nhand=wool 1;grain 2;ore 2\n[Clan blue]\nsettlements=a2.s\nhand=brick 1");
    const HxRules *rules = hx_record_get_rules(record);
    HxMove city = hx_move(&hx_verb_city, 0, hx_place_parse(rules->board, "a1.ne"), 0);

    assert_text(
        hx_words_move(&(HxWords){hx_catalog_current(), rules, names}, hx_record_get_state(record), &city),
        "Build city: Forest 6, Hills 9, Ore port 2:1");
    assert_text(tell(record, "red city a1.ne", 0), "Needs 1 more ore");
    assert_text(tell(record, "red city a1.ne", 1), "There are not enough cards for that.");
    assert_text(tell(record, "red road a1-e", 0), "Still needed: 1 brick, 1 lumber");
    assert_text(tell(record, "red buy monopoly", 0), "Ann buys a development card: Monopoly.");
    assert_text(tell(record, "red buy monopoly", 1), "Ann buys a development card.");
    play_text(record, "red knight");
    assert_text(hx_words_prompt(&(HxWords){hx_catalog_current(), rules, names}, hx_record_get_state(record)),
                "Ann, move the robber.");
    play_text(record, "red robber a2");
    assert_text(tell(record, "red steal blue", 1), "Ann steals from <b>%s{clan}: 1 brick.");
    assert_text(tell(record, "red steal blue", HX_NOBODY), "Ann steals a card from <b>%s{clan}.");
}

static void test_log_lines_last(void)
{
    g_autoptr(HxRecord) record = open_position(
        "rules=ships;island-bonus;port-choice;oasis",
        "[Board]\na=forest 6;sea;desert;hills 9\nports=any a4-ne\nspare-ports=ore\noasis-disc=3\n[Clan red]\nhome=a1\nships=a3-nw\nhand=brick 1;lumber 1;wool 1;grain 1");
    const HxRules *rules = hx_record_get_rules(record);
    HxMove move = hx_move(&hx_verb_settlement, 0, hx_place_parse(rules->board, "a3.n"), 0);
    HxEvents events;

    g_assert_null(hx_record_play(record, &move, &events));
    assert_text(tell(record, "red port ore a3-nw", 0), "Ann opens a port: Ore port 2:1.");
    play_text(record, "red port ore a3-nw");
    play_text(record, "red oasis a3 wool");
    assert_text(hx_words_event(&(HxWords){hx_catalog_current(), rules, names}, hx_record_get_state(record),
                               &events.at[0]),
                "Ann builds a settlement (Desert).");
    assert_text(hx_words_place(&(HxWords){hx_catalog_current(), rules, NULL}, hx_record_get_state(record),
                               move.arg[0]),
                "Desert 3 (Wool), Ore port 2:1");
}

static void test_log_facts(void)
{
    g_autoptr(HxRecord) record = open_position(
        "rules=ships;siege;port-blockade",
        "[Board]\na=gold 6;hills 9;forest 4\nports=ore a3-ne;wool a1-w\n[Clan red]\nsettlements=a1.n\ncards=knight 1\nhand=ore 10\n"
        "[Clan blue]\ncities=a3.n\nsettlements=a2.s");

    assert_text(tell(record, "red siege a3.n", 1),
                "Ann lays siege to <b>%s{clan}: a city becomes a settlement (Forest 4).");
    assert_text(tell(record, "red siege a2.s", 1),
                "Ann lays siege to <b>%s{clan}: a settlement falls (Hills 9).");
    play_text(record, "red knight");
    assert_text(tell(record, "red robber a3-ne", 1),
                "Ann blockades <b>%s{clan} with the robber (Ore port 2:1).");
    assert_text(tell(record, "red pirate a3-ne", 1),
                "Ann blockades <b>%s{clan} with the pirate (Ore port 2:1).");
    assert_text(tell(record, "red pirate a1-w", 1), "Ann blockades a port with the pirate (Wool port 2:1).");
    play_text(record, "red robber a2");
    play_text(record, "red end");

    HxMove roll = hx_move(&hx_verb_roll, 1, 0, 0);
    HxEvents events;

    roll.chance = hx_dice(3, 3);
    g_assert_null(hx_record_play(record, &roll, &events));
    assert_text(hx_words_event(&(HxWords){hx_catalog_current(), hx_record_get_rules(record), names},
                               hx_record_get_state(record), &events.at[1]),
                "Ann strikes gold and may pick: 1 card.");
    assert_text(tell(record, "red take wool", 1), "Ann picks from the bank: 1 wool.");
}

static void test_blurred_counts(void)
{
    static const char position[] =
        "[Board]\na=forest 6\n[Clan blue]\nhand=brick 19;lumber 14;wool 13;grain 12";
    g_autoptr(HxRecord) secret = open_position("", position),
                        open = open_position("rules=open-hands", position);
    HxState view = view_of(secret, 0);

    hx_state_blur_bank(hx_record_get_rules(secret), &view);
    g_assert_cmphex(view.bank, ==, HX_CARDS(0, 5, HX_BANK_PLENTY, HX_BANK_PLENTY, HX_BANK_PLENTY));
    view = view_of(open, 0);
    hx_state_blur_bank(hx_record_get_rules(open), &view);
    g_assert_cmphex(view.bank, ==, HX_CARDS(0, 5, 6, 7, 19));
}

static void test_blurred_moves(void)
{
    static HxMove real[HX_MAX_MOVES], seen[HX_MAX_MOVES];
    g_autoptr(HxRecord) record = start_game("five-islands", &(HxChoices){.n_seats = 4, .hand_limit = 99}, 1);
    const HxRules *rules = hx_record_get_rules(record);
    const HxState *state = hx_record_get_state(record);
    HxRandom random = hx_random_new(1);

    while (hx_record_get_n_made(record) < 3000 && play_random_move(record, &random)) {
        HxState view = view_of(record, hx_state_get_decider(rules, state));
        guint count = hx_state_list(rules, state, real);

        hx_state_blur_bank(rules, &view);
        g_assert_cmpuint(hx_state_list(rules, &view, seen), ==, count);
        for (guint i = 0; i < count; i++)
            g_assert_true(hx_move_same(&real[i], &seen[i]) && !hx_state_check(rules, &view, &seen[i]));
        for (guint i = 0; i < HX_N_RESOURCES * HX_N_RESOURCES; i++) {
            HxMove trade = hx_move(&hx_verb_bank, state->active, i / HX_N_RESOURCES, i % HX_N_RESOURCES);

            g_assert_true(hx_state_check(rules, &view, &trade) == hx_state_check(rules, state, &trade));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/secrets/no-trace", test_hidden_things_leave_no_trace);
    g_test_add_func("/secrets/sentences", test_sentences);
    g_test_add_func("/secrets/log-lines-last", test_log_lines_last);
    g_test_add_func("/secrets/log-facts", test_log_facts);
    g_test_add_func("/secrets/blurred-counts", test_blurred_counts);
    g_test_add_func("/secrets/blurred-moves", test_blurred_moves);
    return g_test_run();
}
