/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/fortunes.h"

#include "bots/bot.h"

#include <math.h>

/* In points of the chance to win. Less is not worth a mention. */
#define BAD_LUCK (-10)

guint hx_number_turn(const HxState *start, const HxState *state)
{
    /* A hand-written position may begin in a turn that it has not counted. */
    return state->stage == HX_STAGE_SETUP
               ? 0
               : MAX(state->turns + (start->stage != HX_STAGE_SETUP && start->turns == 0), 1);
}

static void note_odds(HxFortunes *self, const HxRules *rules, const HxState *state, guint position,
                      guint turn)
{
    HxOdds odds = {.position = position, .turn = turn};

    if (state->stage == HX_STAGE_OVER)
        odds.chances[state->winner] = 1;
    else
        hx_estimate_chances(rules, state, odds.chances);
    g_array_append_val(self->odds, odds);
}

static void note_luck(HxFortunes *self, const HxRules *rules, const HxState *before, const HxMove *move)
{
    HxLuck kind = move->verb->chance == HX_CHANCE_DICE   ? HX_LUCK_DICE
                  : move->verb->chance == HX_CHANCE_CARD ? HX_LUCK_DRAWS
                                                         : HX_LUCK_THEFTS;
    float luck[HX_MAX_SEATS];

    hx_estimate_luck(rules, before, move, luck);
    for (guint seat = 0; seat < rules->n_seats; seat++)
        self->luck[seat][kind] += luck[seat];
}

HxFortunes *hx_fortunes_new(const HxRecord *record, GCancellable *cancellable)
{
    const HxRules *rules = hx_record_get_rules(record);
    g_autoptr(HxFortunes) self = g_new0(HxFortunes, 1);
    guint n_moves = hx_record_get_n_made(record), noted = G_MAXUINT;
    HxState start, state;

    self->odds = g_array_new(FALSE, FALSE, sizeof(HxOdds));
    hx_record_get_state_at(record, 0, &start);
    state = start;
    hx_estimate_chances(rules, &state, self->start);
    /* An empty board favours nobody. */
    for (guint seat = 0; seat < rules->n_seats && hx_bits_count(&state.built) == 0; seat++)
        self->start[seat] = 1 / (float) rules->n_seats;

    for (guint i = 0; i < n_moves; i++) {
        HxMove move = *hx_record_get_move(record, i);

        if (g_cancellable_is_cancelled(cancellable))
            return NULL;
        if (state.stage != HX_STAGE_SETUP && state.turns != noted) {
            noted = state.turns;
            note_odds(self, rules, &state, i, hx_number_turn(&start, &state) - 1);
        }
        if (move.chance != 0)
            note_luck(self, rules, &state, &move);
        hx_state_apply(rules, &state, &move, NULL);
    }
    note_odds(self, rules, &state, n_moves, hx_number_turn(&start, &state));
    return g_steal_pointer(&self);
}

void hx_fortunes_free(HxFortunes *self)
{
    g_array_unref(self->odds);
    g_free(self);
}

HxAccount hx_fortunes_get_account(const HxFortunes *self, guint seat)
{
    const HxOdds *last = &g_array_index(self->odds, HxOdds, self->odds->len - 1);
    HxAccount account = {.start = (int) lroundf(100 * self->start[seat]),
                         .end = (int) lroundf(100 * last->chances[seat])};

    for (HxLuck kind = 0; kind < HX_N_LUCKS; kind++) {
        account.luck[kind] = (int) lround(100 * self->luck[seat][kind]);
        account.all_luck += account.luck[kind];
    }
    account.choices = account.end - account.start - account.all_luck;
    return account;
}

HxCauseOfWin hx_account_find_cause(const HxAccount *self)
{
    if (self->all_luck <= BAD_LUCK)
        return HX_WON_DESPITE_LUCK;
    return self->all_luck > self->choices ? HX_WON_BY_LUCK : HX_WON_BY_CHOICES;
}
