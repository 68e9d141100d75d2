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

static gboolean is_reached(const HxRecord *self)
{
    for (guint seat = 0; seat < self->rules->n_seats; seat++) {
        if (hx_state_has_target(self->rules, &self->state, seat))
            return TRUE;
    }
    return FALSE;
}

/* Makes the moves of `self` again in `again`. FALSE if a player has the target before the position. */
static gboolean repeat_history(const HxRecord *self, HxRecord *again)
{
    for (guint i = 0;; i++) {
        HxMove move;

        if (i <= self->n_made && is_reached(again))
            return FALSE;
        if (i == self->moves->len)
            return TRUE;
        move = *hx_record_get_move(self, i);
        if (!hx_record_repeat(again, &move))
            return i >= self->n_made;
    }
}

gboolean hx_record_set_target(HxRecord *self, guint target, GError **error)
{
    const HxState *start = self->checkpoints->pdata[0];
    HxRulesSpec spec = hx_rules_get_spec(self->rules);
    g_autoptr(HxRules) rules = NULL;
    g_autoptr(HxRecord) again = NULL;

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
    if (!repeat_history(self, again))
        return refuse(error, _("A player has already had that many points in this game."));

    self->former_rules = g_slist_prepend(self->former_rules, self->rules);
    self->rules = g_steal_pointer(&rules);
    g_array_set_size(self->moves, again->moves->len);
    g_ptr_array_unref(self->checkpoints);
    self->checkpoints = g_ptr_array_ref(again->checkpoints);
    hx_record_seek(self, self->n_made);
    return TRUE;
}
