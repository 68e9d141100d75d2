/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/reasons.h"

#include "rules/refusals.h"
#include "ui/table/moves.h"
#include "words/words.h"

#include <glib/gi18n.h>

char *hx_desk_dup_refusal(HxDesk *desk, const HxMove *move, const HxRefusal *refusal)
{
    if (refusal == &hx_refusal_cost && desk->view->clans[move->clan].covered_resources)
        return g_strdup(_("Show your cards first."));
    return hx_words_refusal(&(HxWords){hx_catalog_current(), desk->rules, NULL}, desk->view, move, refusal);
}

/* Whether it holds wherever the move is tried. */
static gboolean is_general(const HxRefusal *refusal)
{
    static const HxRefusal *const general[] = {
        &hx_refusal_over,    &hx_refusal_gone,       &hx_refusal_not_your_turn,
        &hx_refusal_owed,    &hx_refusal_roll_first, &hx_refusal_stage_closed,
        &hx_refusal_special, &hx_refusal_cost,       &hx_refusal_no_piece,
    };

    for (guint i = 0; i < G_N_ELEMENTS(general); i++) {
        if (general[i] == refusal)
            return TRUE;
    }
    return FALSE;
}

static HxPlace get_some_place(const HxVerb *verb)
{
    if (verb->places & HX_PLACE_CORNER)
        return hx_corner_place(0);
    return verb->places & HX_PLACE_EDGE ? hx_edge_place(0) : hx_hex_place(0);
}

/* A well-formed move of that verb, to ask the rules about. */
static HxMove make_probe(HxDesk *desk, const HxVerb *verb, guint clan)
{
    HxMove move = hx_move(verb, clan, 0, 0);

    for (guint i = 0; i < 2; i++) {
        if (verb->args[i] == HX_ARG_PLACE)
            move.arg[i] = get_some_place(verb);
        else if (verb->args[i] == HX_ARG_RESOURCE)
            move.arg[i] = (guint16) i;
    }
    return move;
}

char *hx_desk_dup_verb_reason(HxDesk *desk, const HxVerb *verb, guint clan)
{
    if (hx_desk_find_move(desk, verb, clan))
        return NULL;

    HxMove probe = make_probe(desk, verb, clan == HX_NOBODY ? desk->seat : clan);
    const HxRefusal *refusal = hx_game_check(desk->game, &probe);

    if (refusal && desk->decider != desk->seat)
        return hx_desk_dup_refusal(desk, &probe, refusal);
    /* The trade panel shows rates and takes offers, whatever the hand holds. */
    if (verb == &hx_verb_bank && (!refusal || refusal == &hx_refusal_cost || !is_general(refusal)))
        return NULL;
    if (hx_verb_is_exchange(verb) &&
        (!refusal || refusal == &hx_refusal_cost || refusal == &hx_refusal_partner_lacks))
        return g_strdup(_("There are no cards for that."));
    if (refusal && (is_general(refusal) || !hx_move_get_place(&probe)))
        return hx_desk_dup_refusal(desk, &probe, refusal);
    if (!hx_cards_cover(desk->view->clans[probe.clan].hand, verb->cost))
        return hx_desk_dup_refusal(desk, &probe, &hx_refusal_cost);
    if (verb->flags & (HX_VERB_MOVES_PIECE | HX_VERB_REMOVES_PIECE))
        return g_strdup(_("There is no piece for that now."));
    return g_strdup(_("There is no place for that now."));
}

/* How likely it is that a refused move is the one that was meant. */
static int rank_refusal(const HxRefusal *refusal)
{
    if (refusal == &hx_refusal_needs_land || refusal == &hx_refusal_needs_sea ||
        refusal == &hx_refusal_wrong_place || refusal == &hx_refusal_not_own_settlement ||
        refusal == &hx_refusal_not_own_piece)
        return 1;
    if (refusal == &hx_refusal_not_joined)
        return 2;
    /* The cost is checked last, so everything else about such a move is right. */
    return refusal == &hx_refusal_cost ? 4 : refusal ? 3 : 0;
}

static gboolean could_be_meant(HxDesk *desk, const HxVerb *verb, HxPlace place)
{
    const HxDecisionKind *owed = hx_state_get_owed(desk->rules, desk->view);

    if (hx_verb_find_arg(verb, HX_ARG_PLACE) < 0 || !(verb->places & hx_place_kind(place)))
        return FALSE;
    if (owed)
        return verb->answers[0] == owed || verb->answers[1] == owed;
    if (hx_desk_wants_place(desk))
        return verb == desk->tool.verb;
    if (verb->flags & HX_VERB_MOVES_PIECE)
        return hx_state_get_piece(desk->rules, desk->view, place, NULL) == verb->piece;
    return verb->piece != HX_NO_PIECE;
}

static HxMove make_probe_at(HxDesk *desk, const HxVerb *verb, guint clan, HxPlace place)
{
    const HxMove *legal = hx_desk_find_move(desk, verb, clan);
    HxMove move = legal ? *legal : make_probe(desk, verb, clan);

    if (desk->tool.lifted) {
        move.arg[0] = desk->tool.lifted;
        move.arg[1] = place;
    } else {
        move.arg[hx_verb_find_arg(verb, HX_ARG_PLACE)] = place;
    }
    return move;
}

char *hx_desk_dup_place_reason(HxDesk *desk, HxPlace place)
{
    const HxRules *rules = desk->rules;

    const HxRefusal *best_refusal = NULL;
    HxMove best = {0};
    int best_rank = 1;

    for (guint side = 0; side < rules->traits.clans_per_seat; side++) {
        guint clan = hx_rules_get_clan(rules, desk->decider, side);

        if (desk->view->n_owed ? clan != desk->view->owed[0].clan
                               : desk->tool.clan != HX_NOBODY && clan != desk->tool.clan)
            continue;

        for (const HxVerb *const *verb = rules->verbs; *verb; verb++) {
            if (!could_be_meant(desk, *verb, place))
                continue;

            HxMove move = make_probe_at(desk, *verb, clan, place);
            const HxRefusal *refusal = hx_game_check(desk->game, &move);
            int rank = 2 * rank_refusal(refusal) + !!((*verb)->flags & HX_VERB_MOVES_PIECE);

            if (rank > best_rank) {
                best = move;
                best_rank = rank;
                best_refusal = refusal;
            }
        }
    }
    return best_refusal ? hx_desk_dup_refusal(desk, &best, best_refusal) : NULL;
}

char *hx_desk_dup_skip_notice(HxDesk *desk, const HxVerb *verb, HxStage first)
{
    const char *skipped[2] = {NULL, NULL};
    guint count = 0;

    if (!desk->rules->traits.ordered_stages || desk->view->n_owed || verb->stage > HX_STAGE_BUILD ||
        verb->flags & (HX_VERB_PLAYS_CARD | HX_VERB_ANY_TIME | HX_VERB_ENDS_TURN))
        return NULL;
    /* Desertion is nearly always possible and nearly never wanted, so it does not count as in use. */
    for (guint stage = MAX(first, HX_STAGE_SWAP); stage < MIN(verb->stage, HX_STAGE_DESERTION); stage++) {
        if (hx_desk_find_move(desk, hx_rules_find_stage_verb(desk->rules, stage), HX_NOBODY))
            skipped[count++] = hx_term_stage(hx_catalog_current(), stage);
    }
    if (count == 2)
        return hx_text_fill(_("This skips two stages that you could still use: {first} and {second}."),
                            "first", skipped[0], "second", skipped[1], NULL);
    if (count == 1)
        return hx_text_fill(_("This skips a stage that you could still use: {stage}."), "stage", skipped[0],
                            NULL);
    return NULL;
}
