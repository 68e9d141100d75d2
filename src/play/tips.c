/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/tips.h"

#include <glib/gi18n.h>

static const char *find_verb_tip(const HxRules *rules, const HxVerb *verb)
{
    for (const HxMechanic *const *each = rules->mechanics; *each; each++) {
        const char *text = (*each)->tip ? (*each)->tip(verb) : NULL;

        if (text)
            return text;
    }
    return NULL;
}

gboolean hx_state_shows_gold(const HxRules *rules, const HxState *state)
{
    for (guint hex = 0; hex < rules->board->n_hexes; hex++) {
        if (state->tiles[hex].terrain == HX_GOLD && !(state->tiles[hex].hidden & HX_TILE_FACE_DOWN))
            return TRUE;
    }
    return FALSE;
}

/* A rule may decide where to start, so it is told during the set-up. One with tips of its own waits for
 * those. */
static HxTip find_rule_tip(const HxRules *rules, const HxState *view, const char *const *seen)
{
    if (hx_state_shows_gold(rules, view) && !g_strv_contains(seen, "rule:gold"))
        return (HxTip){"rule:gold",
                       N_("A gold hex pays resources of your choice: 1 for a settlement, 2 for a city."),
                       N_("Gold")};
    for (const HxMechanic *const *each = rules->mechanics; *each; each++) {
        g_autofree char *name = g_strconcat("rule:", (*each)->name, NULL);

        if (!(*each)->tip && !g_strv_contains(seen, name))
            return (HxTip){g_intern_string(name), (*each)->summary, (*each)->title};
    }
    return (HxTip){0};
}

HxTip hx_tip_find(const HxRules *rules, const HxState *view, const char *const *seen)
{
    const HxDecisionKind *owed = hx_state_get_owed(rules, view);

    if (owed && owed->tip && !g_strv_contains(seen, owed->name))
        return (HxTip){.name = owed->name, .text = owed->tip};
    if (view->stage == HX_STAGE_SETUP)
        return find_rule_tip(rules, view, seen);

    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    guint n_moves = hx_state_list(rules, view, moves);

    for (guint i = 0; i < n_moves; i++) {
        const HxVerb *verb = moves[i].verb;
        const char *text = find_verb_tip(rules, verb);

        if (text && !g_strv_contains(seen, verb->name))
            return (HxTip){.name = verb->name, .text = text};
    }
    return (HxTip){0};
}
