/* SPDX-License-Identifier: GPL-3.0-or-later */
/* No answer of a computer player depends on what its seat may not know. */
#include "bots/match.h"
#include "setup/setup.h"

#define LAST_TURN 70
#define MOVES_PER_EXPERT 23

typedef struct {
    const char *name, *scenario;
    HxChoices choices;
    const char *rules;
} Case;

static guint draw_from(HxCards pile, HxRandom *random)
{
    guint index = hx_random_below(random, hx_cards_total(pile)), kind = 0;

    for (; index >= hx_cards_get(pile, kind); kind++)
        index -= hx_cards_get(pile, kind);
    return kind;
}

/* Exchanges a card of `held` for one of `pile`, where neither runs out of a kind in `kept`. */
static void exchange(HxCards *held, HxCards *pile, HxCards kept, HxRandom *random)
{
    HxCards spare = hx_cards_missing(kept, *pile), out, in;

    if (!*held || !spare)
        return;
    out = hx_cards_of(draw_from(*held, random), 1);
    in = hx_cards_of(draw_from(spare, random), 1);
    if (!hx_cards_cover(*pile, out & kept))
        return;
    *held += in - out;
    *pile += out - in;
}

static void scramble(const HxRules *rules, HxState *state, guint seat, HxRandom *random)
{
    state->seed = hx_random_next(random);
    for (guint i = 0; i < HX_N_STREAMS; i++)
        state->draws[i] += 1 + hx_random_below(random, 50);
    for (guint i = 0; i < rules->n_clans; i++) {
        HxClan *clan = &state->clans[i];

        for (guint round = 0; round < 4 && rules->seat_of[i] != seat; round++) {
            /* Whether the bank can pay is no secret. */
            if (!rules->traits.open_hands)
                exchange(&clan->hand, &state->bank, HX_CARDS(1, 1, 1, 1, 1), random);
            exchange(&clan->cards, &state->deck, 0, random);
        }
    }
    for (guint hex = 0; hex < rules->board->n_hexes; hex++) {
        HxTile *tile = &state->tiles[hex];

        if (tile->hidden & HX_TILE_FACE_DOWN && tile->terrain <= HX_GOLD)
            tile->terrain = (guint8) hx_random_below(random, HX_GOLD + 1);
        if (tile->hidden & HX_DISC_FACE_DOWN && tile->number)
            tile->number = (guint8) (8 + hx_random_below(random, 5));
    }
    hx_state_derive(rules, state);
}

typedef struct {
    HxMove move;
    HxCards give, get;
    gboolean gives_up, accepts;
} Answers;

static Answers ask(const HxBot *bot, const HxRules *rules, const HxState *state)
{
    HxMove trade = hx_move_trade(bot->seat, (bot->seat + 1) % rules->n_seats,
                                 hx_cards_of(state->turns % 4, 1), hx_cards_of(HX_ORE, 1));
    Answers answers = {0};
    HxState view;

    hx_state_view(rules, state, bot->seat, &view);
    g_assert_true(hx_bot_choose(bot, rules, &view, &answers.move));
    hx_bot_offer(bot, rules, &view, &answers.give, &answers.get);
    answers.gives_up = hx_bot_gives_up(bot, rules, &view);
    answers.accepts = hx_bot_accepts(bot, rules, &view, &trade);
    return answers;
}

static void assert_listed(HxMatch *match, const HxMove *move)
{
    guint n_moves = hx_state_list(match->rules, &match->state, match->moves), found = 0;

    for (guint i = 0; i < n_moves; i++)
        found += hx_move_same(move, &match->moves[i]);
    g_assert_cmpuint(found, ==, 1);
    g_assert_cmpuint(move->chance, ==, 0);
}

static void test_secrets(gconstpointer data)
{
    static const HxLevel levels[] = {HX_LEVEL_NORMAL, HX_LEVEL_NORMAL, HX_LEVEL_NORMAL, HX_LEVEL_NORMAL};
    const Case *test = data;
    HxChoices choices = test->choices;
    g_autofree HxMatch *match = g_new0(HxMatch, 1);
    g_autoptr(HxRules) rules = NULL;
    HxRandom random = hx_random_new(5);
    guint n_changed = 0;
    HxMove move;

    g_assert_true(hx_choices_parse_rules(&choices, test->rules, NULL));
    match->rules = rules = hx_setup_start(test->scenario, &choices, 3, &match->state, NULL);
    g_assert_nonnull(rules);
    match->trades = TRUE;
    hx_match_start(match, levels, 1, NULL);
    match->counts_cards = TRUE;

    do {
        HxBot bot = match->bots[hx_state_get_decider(rules, &match->state)];
        HxState other = match->state;
        Answers first, second;

        /* `expert` is too slow to ask at every step. */
        bot.level = match->n_moves % MOVES_PER_EXPERT == 6 ? HX_LEVEL_EXPERT
                                                           : hx_random_below(&random, HX_LEVEL_EXPERT);
        scramble(rules, &other, bot.seat, &random);
        n_changed += other.bank != match->state.bank || other.deck != match->state.deck;
        first = ask(&bot, rules, &match->state);
        second = ask(&bot, rules, &other);

        assert_listed(match, &first.move);
        g_assert_true(hx_move_same(&first.move, &second.move));
        g_assert_cmphex(first.give, ==, second.give);
        g_assert_cmphex(first.get, ==, second.get);
        g_assert_cmpint(first.gives_up, ==, second.gives_up);
        g_assert_cmpint(first.accepts, ==, second.accepts);
    } while (hx_match_step(match, &move) && match->state.stage != HX_STAGE_OVER &&
             match->state.turns < LAST_TURN);
    g_assert_cmpuint(n_changed, >, 20);
}

/* Every card that a seat counts for certain is there, and it counts as many as there are. */
static void test_tally(void)
{
    static const HxLevel levels[] = {HX_LEVEL_EASY, HX_LEVEL_EASY, HX_LEVEL_EASY};
    g_autofree HxMatch *match = g_new0(HxMatch, 1);
    g_autoptr(HxRules) rules = hx_setup_start("classic", &(HxChoices){.n_seats = 3}, 2, &match->state, NULL);
    gboolean unseen_theft = FALSE, unsure = FALSE;
    HxMove move;

    match->rules = rules;
    match->trades = TRUE;
    hx_match_start(match, levels, 1, NULL);
    match->counts_cards = TRUE;
    while (match->state.turns < 120 && hx_match_step(match, &move)) {
        unseen_theft |= move.verb == &hx_verb_steal && move.clan != 0 && move.arg[0] != 0;
        for (guint clan = 0; clan < rules->n_clans; clan++) {
            HxCards hand = match->state.clans[clan].hand;
            float total = 0;

            for (guint i = 0; i < HX_N_RESOURCES; i++) {
                float counted = match->beliefs[0].held[clan][i];

                if (clan == 0 || !unseen_theft)
                    g_assert_cmpfloat(counted, ==, hx_cards_get(hand, i));
                unsure |= counted != (float) hx_cards_get(hand, i);
                total += counted;
            }
            g_assert_cmpfloat_with_epsilon(total, hx_cards_total(hand), 0.01);
        }
    }
    g_assert_true(unsure);
}

int main(int argc, char **argv)
{
    static const Case cases[] = {
        {"/secrets/classic", "classic", {.n_seats = 4}, ""},
        {"/secrets/house-rules",
         "classic",
         {.n_seats = 3},
         "dice-deck,flock,siege,port-blockade,friendly-robber"},
        {"/secrets/coalitions", "coalitions", {.n_seats = 2}, ""},
        {"/secrets/foggy", "five-islands", {.n_seats = 3, .centre = HX_CENTRE_FOGGY}, ""},
        {"/secrets/misty", "five-islands", {.n_seats = 2, .centre = HX_CENTRE_MISTY}, ""},
    };

    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_test_add_data_func(cases[i].name, &cases[i], test_secrets);
    g_test_add_func("/secrets/belief", test_tally);
    return g_test_run();
}
