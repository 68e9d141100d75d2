/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which of a position's moves the search follows up. */
#include "bots/search-private.h"

/* Of a written rule's choices, how many are sampled as a line's first move. */
#define FIRST_SAMPLE 32
/* In units of strength. */
#define WORTH_OF_THEFT 0.1F
/* A hasty player starts on no corner with less than this share of the best one's pips. */
#define POOR_START 0.55F
#define MAX_SHORTLIST 6

typedef struct {
    HxSearch *search;
    const HxEvaluation *position;
    guint ply, width;
    HxPicks *picks;
} Picker;

/* Keeps the best few of each verb and clan: a trade looks poor beside a building until it is followed up. */
static HxPick *find_place(const Picker *self, const HxPick *pick)
{
    HxPicks *picks = self->picks;
    HxPick *worst = NULL;
    guint alike = 0;

    for (HxPick *each = picks->at; each < picks->at + picks->n; each++) {
        if (each->move.verb == pick->move.verb && each->move.clan == pick->move.clan) {
            alike++;
            worst = !worst || each->rank < worst->rank ? each : worst;
        }
    }
    /* The last places are kept for verbs not seen yet. */
    if (alike < self->width && picks->n < (alike ? HX_MAX_CANDIDATES - 24 : HX_MAX_CANDIDATES))
        return &picks->at[picks->n++];
    return worst && pick->rank > worst->rank ? worst : NULL;
}

static gboolean can_go_on(HxSearch *search, const HxEvaluation *position)
{
    guint n_moves;

    if (position->state.n_owed || search->foresees_roll)
        return TRUE;
    n_moves = hx_state_list(position->rules, &position->state, search->next_moves);
    for (const HxMove *move = search->next_moves; move < search->next_moves + n_moves; move++) {
        if (!hx_move_is_stop(move) && !hx_move_is_opener(move))
            return TRUE;
    }
    return FALSE;
}

static HxPick try_pick(const Picker *self, HxMove move)
{
    const HxEvaluation *after;
    float value = hx_search_look_at(self->search, self->position, move, &after);
    HxPick pick = {move, value, value, FALSE}, *place;

    if (after && hx_state_get_owed(after->rules, &after->state) == &hx_decision_steal)
        pick.rank += WORTH_OF_THEFT * hx_value_get_slope(value);
    place = value > HX_WORST ? find_place(self, &pick) : NULL;
    if (place) {
        pick.goes_on = after ? can_go_on(self->search, after) : !hx_move_is_stop(&move);
        *place = pick;
    }
    return pick;
}

/* Tries the moves that share one argument with the best so far. */
static void vary(const Picker *self, const HxMove *moves, guint count, guint kept, HxPick *best)
{
    HxMove start = best->move;

    for (guint i = 0; i < count && !hx_search_is_spent(self->search); i++) {
        if (moves[i].arg[kept] != start.arg[kept] || hx_move_same(&moves[i], &start))
            continue;

        HxPick pick = try_pick(self, moves[i]);

        *best = pick.value > best->value ? pick : *best;
    }
}

/* Too many moves of one verb to try: samples them, and then varies each argument of the best in turn. */
static void sample_moves(const Picker *self, const HxMove *moves, guint count)
{
    HxRandom random = hx_random_new(self->position->state.turns + hx_search_get_work(self->search));
    guint size = self->ply == 0 ? FIRST_SAMPLE : HX_LATER_SAMPLE;
    HxPick best = {.move = moves[0], .value = HX_WORST};

    for (guint i = 0; i < size; i++) {
        HxPick pick = try_pick(self, moves[(i * count + hx_random_below(&random, count)) / size]);

        best = pick.value > best.value ? pick : best;
    }
    for (guint kept = 0; kept < 2 && self->ply == 0; kept++)
        vary(self, moves, count, kept, &best);
}

/* The moves of one verb that looked best at a glance, best first. */
typedef struct {
    HxPick at[MAX_SHORTLIST];
    guint n;
} Shortlist;

static void glance_at(const Picker *self, HxMove move, Shortlist *list)
{
    HxPick pick = {move, .rank = hx_evaluation_get_value(hx_evaluation_glance(self->position, move),
                                                         self->search->seat)};
    guint at = list->n, size = MIN(self->width + (self->ply == 0), MAX_SHORTLIST);

    for (; at > 0 && list->at[at - 1].rank < pick.rank; at--) {
        if (at < size)
            list->at[at] = list->at[at - 1];
    }
    if (at < size)
        list->at[at] = pick;
    list->n = MIN(list->n + 1, size);
}

/* Finds where a piece should go first, and then which piece. */
static void glance_at_relocations(const Picker *self, const HxMove *moves, guint count, Shortlist *list)
{
    HxBits tried = {0};
    HxMove best;

    for (guint i = 0; i < count; i++) {
        if (!hx_bits_has(&tried, hx_place_index(moves[i].arg[1])))
            glance_at(self, moves[i], list);
        hx_bits_add(&tried, hx_place_index(moves[i].arg[1]));
    }
    best = list->at[0].move;
    for (guint i = 0; i < count; i++) {
        if (moves[i].arg[1] == best.arg[1] && moves[i].arg[0] != best.arg[0])
            glance_at(self, moves[i], list);
    }
}

static float count_pips(const HxEvaluation *position, const HxMove *move)
{
    float pips[HX_NO_RESOURCE + 1] = {0};

    return hx_corner_add_pips(position->rules, &position->state, hx_place_index(move->arg[0]), 1, pips);
}

static void pick_pieces_hastily(const Picker *self, const HxMove *moves, guint count)
{
    gboolean is_start = moves->verb == &hx_verb_settlement && self->position->state.stage == HX_STAGE_SETUP;
    gboolean is_relocation = (moves->verb->flags & HX_VERB_MOVES_PIECE) != 0;
    Shortlist list = {.n = 0};
    float most = 0;

    if (is_relocation)
        glance_at_relocations(self, moves, count, &list);
    for (guint i = 0; i < count && is_start; i++)
        most = hx_greater(most, count_pips(self->position, &moves[i]));
    for (guint i = 0; i < count && !is_relocation; i++) {
        if (!is_start || count_pips(self->position, &moves[i]) >= POOR_START * most)
            glance_at(self, moves[i], &list);
    }
    for (guint i = 0; i < list.n; i++)
        try_pick(self, list.at[i].move);
}

/* A bit mask for a hex's shares. */
static guint32 get_own_shares(const HxRules *rules, guint seat)
{
    return 15U << 4 * seat | 15U << 4 * hx_rules_get_clan(rules, seat, rules->traits.clans_per_seat - 1U);
}

static void pick_robber_hastily(const Picker *self, const HxMove *moves, guint count)
{
    guint32 rivals = ~get_own_shares(self->position->rules, self->search->seat);
    guint before = self->picks->n;

    for (guint i = 0; i < count; i++) {
        HxPlace place = moves[i].arg[0];

        if (hx_place_kind(place) != HX_PLACE_HEX ||
            self->position->state.shares[hx_place_index(place)] & rivals ||
            (i + 1 == count && self->picks->n == before))
            try_pick(self, moves[i]);
    }
}

/* A card can wait until the dice are known, unless it drives the robber off. */
static gboolean can_wait(const HxRules *rules, const HxState *state, const HxMove *move)
{
    guint hex = hx_place_index(state->robber);

    if (state->stage != HX_STAGE_ROLL || !(move->verb->flags & HX_VERB_PLAYS_CARD))
        return FALSE;
    return move->verb->card != HX_KNIGHT || hx_place_kind(state->robber) != HX_PLACE_HEX ||
           state->tiles[hex].yield == HX_NO_RESOURCE ||
           !(state->shares[hex] & get_own_shares(rules, state->turn));
}

gboolean hx_search_find_forced(HxSearch *self, HxMove *move)
{
    const HxState *state = hx_evaluator_get_state(self->evaluator);
    guint n_moves = hx_state_list(self->rules, state, self->moves), count = 0;

    for (guint i = 0; i < n_moves && count < 2; i++) {
        if (can_wait(self->rules, state, &self->moves[i]))
            continue;
        *move = self->moves[i];
        count++;
    }
    return count == 1;
}

static void pick_alike(const Picker *self, const HxMove *moves, guint count)
{
    const HxVerb *verb = moves->verb;
    gboolean is_hasty = self->search->limits->is_hasty;

    if (verb->flags & HX_VERB_OWN_COST && count > 2 * (self->ply == 0 ? FIRST_SAMPLE : HX_LATER_SAMPLE)) {
        sample_moves(self, moves, count);
    } else if (is_hasty && (verb->piece || verb->flags & HX_VERB_MOVES_PIECE) && count > self->width + 2) {
        pick_pieces_hastily(self, moves, count);
    } else if (is_hasty && verb == &hx_verb_robber) {
        pick_robber_hastily(self, moves, count);
    } else {
        for (guint i = 0; i < count; i++)
            try_pick(self, moves[i]);
    }
}

void hx_search_pick(HxSearch *self, const HxEvaluation *position, HxPath path, HxPicks *picks)
{
    const HxState *state = &position->state;
    gboolean is_spent = hx_search_is_spent(self);
    guint n_moves = hx_state_list(self->rules, state, self->moves);
    Picker picker = {self, position, path.ply, 1, picks};

    if (path.ply < HX_SEARCH_PLIES && !is_spent)
        picker.width = MAX(self->limits->width[path.ply], 1);
    picks->n = 0;
    for (guint i = 0, count; i < n_moves; i += count) {
        const HxMove *move = &self->moves[i];
        gboolean is_written = (move->verb->flags & HX_VERB_OWN_COST) != 0;

        for (count = 1;
             i + count < n_moves && move[count].verb == move->verb && move[count].clan == move->clan;)
            count++;
        if (path.ply > 0 &&
            (hx_move_is_stop(move) || (hx_move_is_opener(move) && !(is_written && state->n_owed))))
            continue;
        if (can_wait(self->rules, state, move) ||
            (!is_written && move->verb->cost && hx_cards_cover(path.untraded, move->verb->cost)))
            continue;
        /* The last places are kept for the game's own moves, and ending the turn among them. */
        if (is_written && picks->n > 0 && (hx_search_is_spent(self) || picks->n >= HX_MAX_CANDIDATES - 12))
            continue;
        pick_alike(&picker, move, count);
    }
}
