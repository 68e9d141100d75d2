/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Rules invented through the editor's grammar, played in every variant. */
#include "../rules/invariants.h"
#include "games.h"
#include "house/grammar.h"
#include "house/house.h"
#include "record/notation.h"

/* Mostly small numbers and the likeliest words, so that the rules get used. */
static void pick_at_random(HxRuleSource *source, guint part, HxRuleKey key, guint index, HxRandom *random)
{
    for (guint slot = 0;; slot++) {
        g_autoptr(GArray) slots = hx_grammar_dup_slots(source, part, key, index, hx_catalog_current());

        if (slot >= slots->len)
            return;

        guint count = g_array_index(slots, HxGrammarSlot, slot).options->len;
        gboolean is_plain = slots->len > 1 && slot != 1 && hx_random_below(random, 2) == 0;

        hx_grammar_pick(source, part, key, index, slot, is_plain ? 0 : hx_random_below(random, count),
                        hx_random_below(random, 16) > 0 ? 1 + hx_random_below(random, 2)
                                                        : hx_random_below(random, 100));
    }
}

static void invent_part(HxRuleSource *source, guint part, HxRandom *random)
{
    static const guint8 percent[HX_N_RULE_KEYS] = {
        [HX_RULE_MOST] = 30,   [HX_RULE_WORTH] = 10,    [HX_RULE_AWARD] = 25,
        [HX_RULE_CHOOSE] = 45, [HX_RULE_IF] = 20,       [HX_RULE_PAY] = 25,
        [HX_RULE_ONCE] = 30,   [HX_RULE_OPTIONAL] = 40, [HX_RULE_DO] = 60};

    for (HxRuleKey key = HX_RULE_MOST; key < HX_N_RULE_KEYS; key++) {
        gboolean is_needed =
            key == HX_RULE_WHEN || key == HX_RULE_DO ||
            (key == HX_RULE_ONCE && g_str_equal(hx_rule_source_get(source, part, HX_RULE_WHEN), "action") &&
             !hx_rule_source_get(source, part, HX_RULE_PAY));

        for (guint index = 0; hx_grammar_can_add(source, part, key) &&
                              ((is_needed && index == 0) || hx_random_below(random, 100) < percent[key]);
             index++) {
            hx_grammar_add_item(source, part, key);
            pick_at_random(source, part, key, index, random);
        }
        if (key == HX_RULE_WHEN && hx_random_below(random, 4) == 0)
            hx_rule_source_set(source, part, key, 0, "action");
    }
}

static const HxMechanic *invent_rule(guint number, HxRandom *random)
{
    g_autofree char *name = g_strdup_printf("made-%u", number);
    g_autoptr(HxRuleSource) source = hx_rule_source_new(name);
    g_autoptr(GError) error = NULL;

    hx_rule_source_set(source, 0, HX_RULE_TOKENS, 0, hx_random_below(random, 2) ? "Beans" : NULL);
    invent_part(source, 0, random);
    while (hx_random_below(random, 5) < 3 && hx_rule_source_add_part(source))
        invent_part(source, hx_rule_source_get_n_parts(source) - 1, random);

    const HxMechanic *rule = hx_house_compile(source, &error);

    g_assert_no_error(error);
    g_assert_null(strchr(hx_house_get_description(rule), '{'));
    return rule;
}

static void assert_reopens(const HxRecord *record)
{
    g_autofree char *text = hx_record_dup_position(record);
    g_autoptr(GError) error = NULL;
    g_autoptr(HxRecord) opened = parse_text(text, &error);

    if (opened == NULL || !hx_state_equal(hx_record_get_state(opened), hx_record_get_state(record)))
        g_error("%s\n%s", error != NULL ? error->message : "It opens as another position.", text);
    g_assert_null(hx_record_get_warning(opened));
}

/* play_random_move() alone would shun the rules that remove pieces. */
static void play_eagerly(HxRecord *record, HxRandom *random)
{
    static HxMove moves[HX_MAX_MOVES];
    guint count = hx_state_list(hx_record_get_rules(record), hx_record_get_state(record), moves);
    HxMove *move = &moves[hx_random_below(random, count)];

    if (move->verb->help != NULL)
        g_assert_null(hx_record_play(record, move, NULL));
    else
        g_assert_true(play_random_move(record, random));
}

/* Returns how many moves were a rule's own. */
static guint play(HxRecord *record, HxRandom *random)
{
    const HxRules *rules = hx_record_get_rules(record);
    const HxState *state = hx_record_get_state(record);
    guint uses = 0;

    for (guint i = 0; i < 160 && state->stage != HX_STAGE_OVER; i++) {
        HxState before = *state, after;
        HxMove forfeit = hx_move(&hx_verb_forfeit, hx_random_below(random, rules->n_clans), 0, 0);

        if (!state->unsettled || hx_random_below(random, 60) > 0 ||
            hx_record_play(record, &forfeit, NULL) != NULL)
            play_eagerly(record, random);
        after = *state;
        uses += hx_record_get_move(record, i)->verb->help != NULL;
        assert_events_explain(rules, &before, hx_record_get_move(record, i));
        assert_consistent(rules, state);
        assert_reopens(record);
        if (hx_random_below(random, 80) == 0)
            assert_list_matches_check(rules, state);
        g_assert_true(hx_record_undo(record));
        g_assert_true(hx_state_equal(state, &before));
        g_assert_true(hx_record_redo(record, NULL));
        g_assert_true(hx_state_equal(state, &after));
    }
    assert_round_trip(record);
    return uses;
}

static void test_invented(void)
{
    static const struct {
        const char *scenario, *rules;
        guint n_seats;
    } games[] = {
        {"classic", "flock,siege,two-twelve", 3},
        {"classic", "road-moving,port-blockade,friendly-robber,dice-deck", 5},
        {"coalitions", "d12", 2},
        {"coalitions", "free-order,one-card-per-player,ships", 3},
        {"five-islands", "hidden-tiles", 4},
        {"five-islands", "numberless,open-hands,real-dice", 3},
        {"five-islands", "coalitions", 2},
        {"outer-isles", "special-build", 4},
    };
    guint uses = 0, count = G_N_ELEMENTS(games) * (g_test_thorough() ? 40 : 2);

    for (guint seed = 0; seed < count; seed++) {
        HxRandom random = hx_random_new(seed);
        HxChoices choices = {.n_seats = games[seed % G_N_ELEMENTS(games)].n_seats};

        g_test_message("Seed %u", seed);
        g_assert_true(hx_choices_parse_rules(&choices, games[seed % G_N_ELEMENTS(games)].rules, NULL));
        for (guint i = 0; i < 5; i++)
            hx_choices_switch(&choices, invent_rule(i, &random), TRUE);
        hx_choices_switch(&choices, hx_library_get_rules()[hx_random_below(&random, 26)], TRUE);

        g_autoptr(HxRecord) record = start_game(games[seed % G_N_ELEMENTS(games)].scenario, &choices, seed);

        uses += play(record, &random);
    }
    g_assert_cmpuint(uses, >, count);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/house/invented", test_invented);
    return g_test_run();
}
