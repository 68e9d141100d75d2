/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/search.h"

#include "bots/belief.h"
#include "bots/desertion.h"

#define MEMO_SIZE 2048
/* Of two ways to the same position, the shorter one wins. */
#define COST_OF_MOVE 0.00002F
/* What giving up an own piece must gain, in units of strength. */
#define DESERTION_MARGIN 0.05F
/* Of a written rule's choices: how many are sampled, as a line's first move and later. */
#define FIRST_SAMPLE 32
#define LATER_SAMPLE 6
/* A written rule can ask for any number of answers in a row. */
#define MAX_PLY 28
#define WORST (-100.0F)

typedef struct {
    guint32 check;
    float value;
} Memo;

typedef struct {
    const HxSearchLimits *limits;
    guint seat;
    GCancellable *cancellable;
    guint work;
    gboolean cut_short;     /* a line ended for lack of depth */
    gboolean used_guess;    /* a line took cards from another seat's hand */
    float blocked;          /* before a roll: what the robber now takes from the seat; otherwise negative */
    gboolean foresees_roll; /* the decision is a written rule's, about a roll that is to come */
    guint64 pass;           /* keeps the memos of different depths and guesses apart */
    Memo memos[MEMO_SIZE];
    HxMove moves[HX_MAX_MOVES];
} Search;

/* Where a position stands in the search. `path` is the same for the same moves in any order. */
typedef struct {
    guint ply, depth;
    guint64 path;
} Line;

static float explore(Search *self, const HxEvaluation *position, Line line);

static Search *search_new(const HxSearchLimits *limits, guint seat, GCancellable *cancellable)
{
    Search *self = g_new(Search, 1);

    memset(self, 0, G_STRUCT_OFFSET(Search, moves));
    self->limits = limits;
    self->seat = seat;
    self->cancellable = cancellable;
    self->blocked = -1;
    return self;
}

static gboolean is_spent(const Search *self)
{
    return self->work > self->limits->budget || g_cancellable_is_cancelled(self->cancellable);
}

/* Rolling and ending the turn are not searched: the evaluation stands for all that follows them. */
static gboolean is_stop(const HxMove *move)
{
    return move->verb->chance == HX_CHANCE_DICE || move->verb->flags & HX_VERB_ENDS_TURN;
}

static float count_blocked(const HxEvaluation *position, guint seat)
{
    float blocked = 0;

    for (guint clan = seat; clan < position->rules->n_clans; clan += position->rules->n_seats)
        blocked += position->clans[clan].features[HX_FEATURE_BLOCKED];
    return MAX(blocked, 0);
}

/* The cards that a move's chance result is drawn from, or 0. */
static HxCards find_pile(const HxState *state, const HxMove *move)
{
    if (move->verb->chance == HX_CHANCE_CARD)
        return state->deck;
    for (guint i = 0; move->verb->chance == HX_CHANCE_RESOURCE && i < 2; i++) {
        if (move->verb->args[i] == HX_ARG_CLAN)
            return state->clans[move->arg[i]].hand;
    }
    return 0;
}

/* By the verb's name, since its address differs from run to run. */
static guint64 hash_move(const HxMove *move)
{
    return hx_random_mix(hx_random_mix(g_str_hash(move->verb->name)) + ((guint64) move->arg[0] << 32) +
                         ((guint64) move->arg[1] << 16) + ((guint64) move->clan << 8) + move->chance);
}

/* Without a line, the position after the move is only evaluated. */
static float try_outcome(Search *self, const HxEvaluation *position, HxMove move, const Line *line)
{
    const HxRules *rules = position->rules;
    HxEvaluation next;
    float toll = COST_OF_MOVE;

    self->work++;
    hx_evaluation_follow(&next, position, move);
    for (guint clan = 0; !rules->traits.open_hands && clan < rules->n_clans; clan++) {
        if (rules->seat_of[clan] != self->seat &&
            next.state.clans[clan].hand != position->state.clans[clan].hand)
            self->used_guess = TRUE;
    }
    if (hx_is_desertion(position, &move)) {
        if (!hx_desertion_frees_land(position, &next, &move))
            return WORST;
        toll += DESERTION_MARGIN * hx_value_get_slope(hx_evaluation_get_value(position, self->seat));
    }
    if (!line)
        return hx_evaluation_get_value(&next, self->seat) - toll;
    return explore(self, &next, (Line){line->ply + 1, line->depth, line->path + hash_move(&move)}) - toll;
}

static float try_move(Search *self, const HxEvaluation *position, HxMove move, const Line *line)
{
    HxCards pile = find_pile(&position->state, &move);
    Line rest = line ? *line : (Line){0};
    float sum = 0;

    if (is_stop(&move))
        return hx_evaluation_get_value(position, self->seat);
    if (rest.depth && !position->state.n_owed)
        rest.depth--;
    if (!pile)
        return try_outcome(self, position, move, line ? &rest : NULL);

    /* Chance multiplies the work, and most of what could follow it could as well come first. */
    rest.depth /= 2;
    for (guint kind = 0; kind < HX_N_RESOURCES; kind++) {
        move.chance = (guint8) (1 + kind);
        if (hx_cards_get(pile, kind))
            sum += (float) hx_cards_get(pile, kind) * try_outcome(self, position, move, line ? &rest : NULL);
    }
    return sum / (float) hx_cards_total(pile);
}

/* Keeps the best `width` of each verb and clan: a trade looks poor beside a building until it is followed up.
 */
static void consider(HxPicks *picks, HxPick pick, guint width)
{
    HxPick *worst = NULL;
    guint alike = 0;

    for (HxPick *each = picks->at; each < picks->at + picks->n; each++) {
        if (each->move.verb == pick.move.verb && each->move.clan == pick.move.clan) {
            alike++;
            worst = !worst || each->value < worst->value ? each : worst;
        }
    }
    /* The last places are kept for verbs not seen yet. */
    if (alike < width && picks->n < (alike ? HX_MAX_PICKS - 24 : HX_MAX_PICKS))
        picks->at[picks->n++] = pick;
    else if (worst && pick.value > worst->value)
        *worst = pick;
}

/* These branch widely and are as good made first, so they are tried only as the first move of a line. */
static gboolean is_opener(const HxMove *move)
{
    return (move->verb->flags & (HX_VERB_PLAYS_CARD | HX_VERB_MOVES_PIECE | HX_VERB_REMOVES_PIECE)) != 0;
}

static HxPick try_pick(Search *self, const HxEvaluation *position, HxMove move, guint width, HxPicks *picks)
{
    HxPick pick = {move, try_move(self, position, move, NULL)};

    if (pick.value > WORST)
        consider(picks, pick, width);
    return pick;
}

/* Too many moves of one verb to try: samples them, and then varies each argument of the best in turn. */
static void sample_moves(Search *self, const HxEvaluation *position, const HxMove *moves, guint count,
                         guint ply, guint width, HxPicks *picks)
{
    HxRandom random = hx_random_new(position->state.turns + self->work);
    guint size = ply == 0 ? FIRST_SAMPLE : LATER_SAMPLE;
    HxPick best = {moves[0], WORST};

    for (guint i = 0; i < size; i++) {
        HxPick pick = try_pick(self, position, moves[(i * count + hx_random_below(&random, count)) / size],
                               width, picks);

        best = pick.value > best.value ? pick : best;
    }
    for (guint kept = 0; kept < 2 && ply == 0; kept++) {
        HxMove start = best.move;

        for (guint i = 0; i < count && !is_spent(self); i++) {
            if (moves[i].arg[kept] != start.arg[kept] || hx_move_same(&moves[i], &start))
                continue;

            HxPick pick = try_pick(self, position, moves[i], width, picks);

            best = pick.value > best.value ? pick : best;
        }
    }
}

static void pick_moves(Search *self, const HxEvaluation *position, guint n_moves, guint ply, HxPicks *picks)
{
    guint width = ply < HX_SEARCH_PLIES && !is_spent(self) ? MAX(self->limits->width[ply], 1) : 1;

    picks->n = 0;
    for (guint i = 0, count; i < n_moves; i += count) {
        const HxMove *move = &self->moves[i];
        gboolean is_written = (move->verb->flags & HX_VERB_OWN_COST) != 0;

        for (count = 1;
             i + count < n_moves && move[count].verb == move->verb && move[count].clan == move->clan;)
            count++;
        if (ply > 0 && (is_stop(move) || (is_opener(move) && !(is_written && position->state.n_owed))))
            continue;
        /* The last places are kept for the game's own moves, and ending the turn among them. */
        if (is_written && picks->n > 0 && (is_spent(self) || picks->n >= HX_MAX_PICKS - 12))
            continue;
        if (is_written && count > (ply == 0 ? 2 * FIRST_SAMPLE : 2 * LATER_SAMPLE)) {
            sample_moves(self, position, move, count, ply, width, picks);
            continue;
        }
        for (guint j = 0; j < count; j++)
            try_pick(self, position, move[j], width, picks);
    }
}

/* The mean over the sums that the next roll can have. */
static float explore_roll(Search *self, const HxEvaluation *position, Line line)
{
    const HxTraits *traits = &position->rules->traits;
    HxMove roll = hx_move(&hx_verb_roll, position->state.turn, 0, 0);
    float total = 0;

    self->foresees_roll = FALSE;
    line.depth = 0;
    for (guint sum = 1; sum <= 12; sum++) {
        roll.chance = traits->n_dice == 1 ? hx_dice(sum, 0)
                      : sum > 7           ? hx_dice(6, sum - 6)
                                          : hx_dice(sum - 1, 1);
        if (traits->roll_odds[sum])
            total += (float) traits->roll_odds[sum] * try_outcome(self, position, roll, &line);
    }
    self->foresees_roll = TRUE;
    return total / 36;
}

/* Another seat answers in the middle of a written rule, as looks best to it. */
static float explore_answer(Search *self, const HxEvaluation *position, Line line)
{
    guint seat = self->seat, count = hx_state_list(position->rules, &position->state, self->moves);
    HxPick best = {self->moves[0], WORST};

    self->seat = hx_state_get_decider(position->rules, &position->state);
    for (guint i = 0; i < count && count > 1; i += 1 + count / (LATER_SAMPLE + 1)) {
        float value = try_move(self, position, self->moves[i], NULL);

        best = value > best.value ? (HxPick){self->moves[i], value} : best;
    }
    self->seat = seat;
    return count > 0 ? try_move(self, position, best.move, &line) : hx_evaluation_get_value(position, seat);
}

static gboolean can_go_on(Search *self, const HxEvaluation *position)
{
    guint n_moves = hx_state_list(position->rules, &position->state, self->moves);

    for (guint i = 0; i < n_moves; i++) {
        if (!is_stop(&self->moves[i]) && !is_opener(&self->moves[i]))
            return TRUE;
    }
    return FALSE;
}

static float explore(Search *self, const HxEvaluation *position, Line line)
{
    const HxState *state = &position->state;
    float best = hx_evaluation_get_value(position, self->seat);
    guint64 key;
    Memo *memo;
    HxPicks picks;

    if (position->rules->written[0] && state->stage != HX_STAGE_OVER) {
        if (line.ply > MAX_PLY || self->work > 2 * self->limits->budget)
            return best;
        if (state->n_owed && state->unsettled && hx_state_get_decider(position->rules, state) != self->seat)
            return explore_answer(self, position, line);
        if (self->foresees_roll && !state->n_owed && state->stage == HX_STAGE_ROLL)
            return explore_roll(self, position, line);
    }
    if (state->stage == HX_STAGE_OVER || hx_state_get_decider(position->rules, state) != self->seat)
        return best;
    if (!state->n_owed) {
        /* A card can wait until the dice are known, unless it drives the robber off. */
        if (state->stage == HX_STAGE_ROLL)
            return self->blocked < 0 || count_blocked(position, self->seat) < self->blocked ? best : best - 2;
        if (line.depth == 0 && self->limits->last_depth > self->limits->first_depth && !self->cut_short)
            self->cut_short = can_go_on(self, position);
        if (line.depth == 0 || is_spent(self))
            return best;
    }

    key = hx_random_mix(line.path + self->pass + line.depth) + state->clans[self->seat].hand +
          hx_stage_hash(state->stage);
    key = hx_random_mix(key);
    memo = &self->memos[key % MEMO_SIZE];
    if (memo->check == (key >> 32 | 1))
        return memo->value;

    pick_moves(self, position, hx_state_list(position->rules, state, self->moves), line.ply, &picks);
    if (state->n_owed && picks.n)
        best = WORST;
    for (guint i = 0; i < picks.n; i++) {
        float value = try_move(self, position, picks.at[i].move, &line);

        best = MAX(best, value);
    }
    *memo = (Memo){(guint32) (key >> 32 | 1), best};
    return best;
}

/* The value once every clan has made the starting moves that look best to it. */
static float play_out_setup(Search *self, const HxEvaluation *start, HxMove move)
{
    HxEvaluation positions[2], *position = positions;
    guint seat = self->seat;

    hx_evaluation_follow(position, start, move);
    while (position->state.stage == HX_STAGE_SETUP && !is_spent(self)) {
        HxEvaluation *next = position == positions ? positions + 1 : positions;
        guint n_moves = hx_state_list(position->rules, &position->state, self->moves);
        HxPick best = {.value = WORST};

        self->seat = hx_state_get_decider(position->rules, &position->state);
        for (guint i = 0; i < n_moves; i++) {
            float value = try_move(self, position, self->moves[i], NULL);

            if (value > best.value)
                best = (HxPick){self->moves[i], value};
        }
        if (!best.move.verb)
            break;
        hx_evaluation_follow(next, position, best.move);
        position = next;
    }
    self->seat = seat;
    return hx_evaluation_get_value(position, seat);
}

/* Gives each pick its value in `values`. FALSE if the budget ran out on the way. */
static gboolean run_pass(Search *self, const HxEvaluation *root, const HxPicks *picks, guint depth,
                         float *values)
{
    Line line = {.depth = depth};

    self->pass += HX_RANDOM_STEP;
    self->cut_short = FALSE;
    for (guint i = 0; i < picks->n; i++)
        values[i] = try_move(self, root, picks->at[i].move, &line);
    return !is_spent(self);
}

static void blend(HxPicks *picks, const float *values, float share)
{
    for (guint i = 0; i < picks->n; i++)
        picks->at[i].value += share * (values[i] - picks->at[i].value);
}

/* Searches deeper and deeper, and returns the last depth that it finished. */
static guint deepen(Search *self, const HxEvaluation *root, HxPicks *picks)
{
    guint depth = self->limits->first_depth;
    float values[HX_MAX_PICKS];

    run_pass(self, root, picks, depth, values);
    blend(picks, values, 1);
    while (depth < self->limits->last_depth && self->cut_short && self->work < self->limits->budget / 4 &&
           run_pass(self, root, picks, depth + 1, values)) {
        blend(picks, values, 1);
        depth++;
    }
    return depth;
}

static void foresee_setup(Search *self, const HxEvaluation *root, HxPicks *picks)
{
    float values[HX_MAX_PICKS];

    for (guint i = 0; i < picks->n; i++)
        values[i] = play_out_setup(self, root, picks->at[i].move);
    /* The others may well choose otherwise, so the first impression still counts. */
    if (!is_spent(self))
        blend(picks, values, 0.6F);
}

/* Noise confuses useful moves with each other; it never brings in one that is worse than none. */
static const HxPick *decide(const HxPicks *picks, float noise, HxRandom *random)
{
    const HxPick *best = picks->at;
    float floor = WORST, top = WORST, best_score = WORST;

    for (const HxPick *each = picks->at; each < picks->at + picks->n; each++) {
        top = MAX(top, each->value);
        floor = is_stop(&each->move) ? each->value : floor;
    }
    noise *= top > 1.2F ? 0 : hx_value_get_slope(top);
    for (const HxPick *each = picks->at; each < picks->at + picks->n; each++) {
        float score = each->value;

        if (score < floor)
            continue;
        if (!is_stop(&each->move))
            score += noise * hx_random_fraction(random);
        if (score > best_score) {
            best = each;
            best_score = score;
        }
    }
    return best;
}

static void add_pick(HxPicks *picks, HxMove move)
{
    for (guint i = 0; i < picks->n; i++) {
        if (hx_move_same(&picks->at[i].move, &move))
            return;
    }
    move.chance = 0;
    picks->n = MIN(picks->n, HX_MAX_PICKS - 1);
    picks->at[picks->n++] = (HxPick){move, WORST};
}

/* Stable, unlike qsort(), so that equal values come in the same order on every machine. */
static void sort_picks(HxPicks *picks, HxMove chosen)
{
    for (guint i = 1; i < picks->n; i++) {
        HxPick pick = picks->at[i];
        guint at = i;

        for (; at > 0 && !hx_move_same(&picks->at[at - 1].move, &chosen) &&
               (hx_move_same(&pick.move, &chosen) || picks->at[at - 1].value < pick.value);
             at--)
            picks->at[at] = picks->at[at - 1];
        picks->at[at] = pick;
    }
}

gboolean hx_search_choose(const HxBot *bot, const HxSearchLimits *limits, const HxRules *rules,
                          const HxState *view, HxMove *move)
{
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    HxPicks picks;

    if (hx_state_list(rules, view, moves) == 1)
        picks.at[0].move = moves[0];
    else if (!hx_search_rank(bot, limits, rules, view, NULL, &picks))
        return FALSE;
    *move = picks.at[0].move;
    return TRUE;
}

gboolean hx_search_rank(const HxBot *bot, const HxSearchLimits *limits, const HxRules *rules,
                        const HxState *view, const HxMove *also, HxPicks *picks)
{
    g_autofree Search *self = search_new(limits, bot->seat, bot->cancellable);
    const HxBelief *belief = limits->counts_cards ? bot->belief : NULL;
    guint n_moves = hx_state_list(rules, view, self->moves), depth;
    float values[HX_MAX_PICKS];
    HxRandom random;
    HxEvaluation root;
    HxState guess;
    HxMove chosen;

    if (n_moves == 0)
        return FALSE;
    chosen = self->moves[0];
    random = hx_belief_seed_random(rules, view, bot->seed);
    hx_belief_sample_state(rules, view, belief, &random, &guess);
    hx_evaluation_init(&root, rules, limits->network, &guess);
    if (view->stage == HX_STAGE_ROLL && !view->n_owed)
        self->blocked = count_blocked(&root, bot->seat);

    self->foresees_roll = view->n_owed && hx_state_get_owed(rules, view)->title != NULL;

    pick_moves(self, &root, n_moves, 0, picks);
    if (!picks->n)
        add_pick(picks, chosen);
    if (also)
        add_pick(picks, *also);
    depth = deepen(self, &root, picks);
    if (view->stage == HX_STAGE_SETUP && limits->foresees_setup)
        foresee_setup(self, &root, picks);

    for (guint n = 2; n <= limits->guesses && self->used_guess && !is_spent(self); n++) {
        hx_belief_sample_state(rules, view, belief, &random, &guess);
        hx_evaluation_init(&root, rules, limits->network, &guess);
        if (run_pass(self, &root, picks, depth, values))
            blend(picks, values, 1 / (float) n);
    }
    chosen = decide(picks, limits->noise, &random)->move;
    sort_picks(picks, chosen);
    return !g_cancellable_is_cancelled(bot->cancellable);
}

float hx_search_get_value(const HxSearchLimits *limits, const HxEvaluation *position, guint seat, guint depth)
{
    g_autofree Search *self = search_new(limits, seat, NULL);

    return explore(self, position, (Line){.ply = 2, .depth = depth});
}
