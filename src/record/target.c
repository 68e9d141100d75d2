/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changing the target of a game in progress. */
#include "record/record-private.h"

#include "rules/refusals.h"

#include <glib/gi18n.h>

static gboolean refuse(GError **error, const char *sentence)
{
    g_set_error_literal(error, HX_RULES_ERROR, HX_RULES_ERROR_TARGET, sentence);
    return FALSE;
}

/* Whether a player has the target as everyone can see, or might if `guesses` at the face-down cards. What
 * those cards really are must not matter, or a refusal would tell. */
static gboolean seems_reached(const HxRules *rules, const HxState *state, gboolean guesses)
{
    guint most = guesses ? hx_cards_get(rules->full_deck, HX_POINT) : 0;
    HxState view = *state;

    view.stage = HX_STAGE_BUILD;
    hx_state_view(rules, &view, HX_NOBODY, &view);
    for (guint clan = 0; clan < rules->n_clans; clan++)
        view.clans[clan].points += MIN(view.clans[clan].covered_cards, most);
    for (guint seat = 0; seat < rules->n_seats; seat++) {
        if (hx_state_has_target(rules, &view, seat))
            return TRUE;
    }
    return FALSE;
}

/* Makes the moves of `self` again in `again`, and gives the reason if the game might end before the position.
 */
static const char *repeat_history(const HxRecord *self, HxRecord *again)
{
    const char *reached = _("A player has already had that many points in this game.");
    /* A higher target cannot end the game sooner, whatever the cards are. */
    gboolean is_lower = again->rules->target < self->rules->target;

    if (seems_reached(again->rules, &self->state, FALSE))
        return reached;
    for (guint i = 0;; i++) {
        HxMove move;

        if (seems_reached(again->rules, &again->state, is_lower)) {
            if (i > self->n_made)
                return NULL;
            return seems_reached(again->rules, &again->state, FALSE)
                       ? reached
                       : _("With their face-down cards, a player may already have had that many points.");
        }
        if (i == self->moves->len)
            return NULL;
        move = *hx_record_get_move(self, i);
        if (!hx_record_repeat(again, &move))
            return i >= self->n_made ? NULL : reached;
        /* The winner's cards are face up. */
        if (i < self->n_made && !is_lower && again->state.stage == HX_STAGE_OVER &&
            move.verb != &hx_verb_forfeit)
            return reached;
    }
}

gboolean hx_record_set_target(HxRecord *self, guint target, GError **error)
{
    const HxState *start = self->checkpoints->pdata[0];
    HxRulesSpec spec = hx_rules_get_spec(self->rules);
    g_autoptr(HxRules) rules = NULL;
    g_autoptr(HxRecord) again = NULL;
    const char *objection;

    if (target == spec.target)
        return TRUE;
    spec.target = target;
    rules = hx_rules_new(self->rules->board, &spec, error);
    if (!rules)
        return FALSE;
    /* Without its last move, nothing says where the game stood. */
    if (start->stage == HX_STAGE_OVER)
        return refuse(error, _(hx_refusal_over.text));
    again = hx_record_new(rules, start);
    objection = repeat_history(self, again);
    if (objection)
        return refuse(error, objection);

    self->former_rules = g_slist_prepend(self->former_rules, self->rules);
    self->rules = g_steal_pointer(&rules);
    g_array_set_size(self->moves, again->moves->len);
    g_ptr_array_unref(self->checkpoints);
    self->checkpoints = g_ptr_array_ref(again->checkpoints);
    hx_record_seek(self, self->n_made);
    return TRUE;
}
