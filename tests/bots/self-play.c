/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Games to learn from. Their results count without the luck in them, which is most of their noise. */
#include "self-play.h"

#include "bots/chance.h"
#include "bots/choice.h"
#include "bots/playout.h"
#include "bots/trading.h"
#include "setup/layout.h"

#define MAX_TURNS 300
#define MAX_LINES 6000
/* Nobody is boxed in for good before this many turns of their own. */
#define EARLIEST_FORFEIT 30
/* One choice in this many is random, so that it also learns what it does not yet like. */
#define WHIM 150
#define WHIM_IN_SETUP 50
/* In units of strength. */
#define NOISE 0.02F
#define NOISE_IN_SETUP 0.2F
/* Positions just after a roll serve only to measure luck, so fewer of them will do. */
#define ROLLS_PER_SAMPLE 4

/* The way from one sample to the next. */
typedef struct {
    float luck[HX_MAX_SEATS];
    gboolean is_after_roll;
} Step;

typedef struct {
    const HxRules *rules;
    HxSearch *search;
    HxEvaluator *evaluator;
    HxState *state;
    HxRandom random;
    GArray *samples, *steps;
    float *luck; /* the latest step's */
} Game;

static void take_sample(Game *self, gboolean is_after_roll)
{
    const HxEvaluation *position = hx_evaluator_update(self->evaluator, FALSE);
    Sample sample = {
        .n_seats = self->rules->n_seats, .n_clans = self->rules->n_clans, .gone = self->state->gone};
    Step step = {.is_after_roll = is_after_roll};

    hx_evaluation_get_chances(position, sample.chances);
    for (guint clan = 0; clan < self->rules->n_clans; clan++)
        memcpy(sample.features[clan], position->clans[clan]->features, sizeof sample.features[clan]);
    g_array_append_val(self->samples, sample);
    g_array_append_val(self->steps, step);
    self->luck = g_array_index(self->steps, Step, self->steps->len - 1).luck;
}

static gboolean follow_whim(Game *self, HxLine *line)
{
    g_autofree HxMove *moves = NULL;

    if (hx_random_below(&self->random, self->state->stage == HX_STAGE_SETUP ? WHIM_IN_SETUP : WHIM) != 0)
        return FALSE;
    moves = g_new(HxMove, HX_MAX_MOVES);
    line->moves[0] = moves[hx_random_below(&self->random, hx_state_list(self->rules, self->state, moves))];
    line->n = 1;
    return !(line->moves[0].verb->flags & HX_VERB_REMOVES_PIECE);
}

static void choose_line(Game *self, HxLine *line)
{
    HxBot bot = {.level = HX_LEVEL_HARD, .seat = self->state->turn};
    HxSearchLimits wider = hx_playout_limits;
    HxCandidates candidates;

    if (self->state->turns > EARLIEST_FORFEIT * self->rules->n_seats &&
        hx_bot_gives_up(&bot, self->rules, self->state)) {
        *line = (HxLine){{hx_move(&hx_verb_forfeit, bot.seat, 0, 0)}, 1};
    } else if (follow_whim(self, line)) {
        return;
    } else if (self->state->stage == HX_STAGE_SETUP) {
        wider.width[0] = 4;
        hx_search_find_candidates(self->search, &wider, NULL, &candidates);
        *line = hx_candidates_choose(&candidates, self->state->owed[0].place ? NOISE : NOISE_IN_SETUP,
                                     &self->random)
                    ->line;
    } else {
        hx_search_find_line(self->search, &hx_playout_limits, line);
    }
}

static void trade(Game *self)
{
    HxMove move;

    if (hx_trading_find_offer(self->search, &hx_playout_limits, &move) &&
        hx_trading_weigh(self->search, &hx_playout_limits, &move, self->rules->seat_of[move.arg[0]]) > 0)
        hx_state_apply(self->rules, self->state, &move, NULL);
}

/* Samples the positions that a search ends in: those at the start of a turn, or of a starting placement. */
static void play(Game *self, gboolean trades)
{
    const HxState *state = self->state;
    guint sampled_turn = 0, offered_turn = 0;
    HxLine line;

    take_sample(self, FALSE);
    for (guint i = 0; i < MAX_LINES && state->stage != HX_STAGE_OVER && state->turns < MAX_TURNS; i++) {
        if (trades && offered_turn != state->turns && hx_trading_is_open(self->rules, state, state->turn)) {
            offered_turn = state->turns;
            trade(self);
        }
        choose_line(self, &line);
        hx_playout_make_line(self->search, &line, self->luck);
        if (state->stage == HX_STAGE_OVER)
            break;
        if (state->turns != sampled_turn ||
            hx_state_get_owed(self->rules, state) == &hx_decision_start_settlement)
            take_sample(self, FALSE);
        else if (line.moves[0].verb->chance == HX_CHANCE_DICE &&
                 !hx_random_below(&self->random, ROLLS_PER_SAMPLE))
            take_sample(self, TRUE);
        sampled_turn = state->turns;
    }
}

/* Replaces each sample's chances, which were the network's, by what came of it. */
static void look_back(Game *self, float usual_carry)
{
    float outcome[HX_MAX_SEATS];

    hx_evaluation_get_chances(hx_evaluator_update(self->evaluator, FALSE), outcome);
    for (guint i = self->samples->len; i-- > 0;) {
        Sample *sample = &g_array_index(self->samples, Sample, i);
        const Step *step = &g_array_index(self->steps, Step, i);
        float carry = step->is_after_roll ? 1 : usual_carry;

        for (guint seat = 0; seat < sample->n_seats; seat++) {
            float predicted = sample->chances[seat];

            sample->chances[seat] = outcome[seat] - step->luck[seat];
            outcome[seat] = carry * sample->chances[seat] + (1 - carry) * predicted;
        }
    }
}

/* Home islands are changed here and there, so that it learns to tell good ones from poor ones. */
static void deal(Game *self, const HxSetup *setup)
{
    HxRandom *random = &self->random;
    HxLayout layout;

    hx_layout_deal(&layout, setup, random);
    for (guint home = 0; home < hx_setup_count_homes(setup); home++) {
        const guint8 *hexes;
        const guint16 *ends;
        guint count = hx_setup_get_lot_hexes(setup, HX_LOT_HOME + home, &hexes);

        layout.port_end[home] = (guint8) hx_random_below(random, hx_setup_get_port_ends(setup, home, &ends));
        for (guint swaps = hx_random_below(random, 4); swaps > 0; swaps--) {
            HxLayer layer = hx_random_below(random, 3) ? HX_LAYER_TILE : HX_LAYER_DISC;
            HxPlace first = hx_hex_place(hexes[hx_random_below(random, count)]);

            hx_layout_swap(&layout, setup, layer, first, hx_hex_place(hexes[hx_random_below(random, count)]));
        }
    }
    if (!hx_layout_open(&layout, setup, hx_random_next(random), self->state, NULL))
        g_error("A dealt game does not open.");
}

GArray *self_play(const HxSetup *setup, const HxNetwork *network, gboolean trades, float carry, guint64 seed,
                  guint *turns)
{
    const HxRules *rules = hx_setup_get_rules(setup);
    g_autoptr(HxSearch) search = hx_search_new(rules, network, NULL);
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
    HxEvaluator *evaluator = hx_search_get_evaluator(search);
    Game game = {
        .rules = rules,
        .search = search,
        .evaluator = evaluator,
        .state = hx_evaluator_get_state(evaluator),
        .random = hx_random_new(seed),
        .samples = g_array_sized_new(FALSE, FALSE, sizeof(Sample), 200),
        .steps = steps,
    };

    deal(&game, setup);
    play(&game, trades);
    look_back(&game, carry);
    *turns = game.state->turns;
    return game.samples;
}
