/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/desertion.h"

/* In pips. */
#define NOTABLE_GAIN 0.5F
/* A clan that gives up a building stays this far ahead of its partner, or at the target. */
#define SPARE_POINTS 2U

gboolean hx_is_desertion(const HxEvaluation *position, const HxMove *move)
{
    guint owner;

    return move->verb->flags & HX_VERB_REMOVES_PIECE &&
           hx_state_get_piece(position->rules, &position->state, move->arg[0], &owner) &&
           position->rules->seat_of[owner] == position->rules->seat_of[move->clan];
}

/* The clan was boxed in, or it can settle the new land in this very turn. */
static gboolean gains_land(const HxEvaluation *before, const HxEvaluation *after, guint clan)
{
    const HxLand *old = &before->clans[clan]->land, *now = &after->clans[clan]->land;
    const HxClan *own = &after->state.clans[clan];
    HxCards cost = hx_verb_settlement.cost + now->distance * hx_link_cost(after->rules, now->link);

    if (own->n_pieces[HX_SETTLEMENT] == hx_piece_limit(before->rules, HX_SETTLEMENT))
        return FALSE;
    if (old->n_reachable == 0)
        return now->n_reachable > 0;
    return now->best_site > old->best_site + NOTABLE_GAIN && hx_cards_cover(own->hand, cost);
}

/* Whether giving up the piece is worth considering for the sake of that clan. */
static gboolean may_serve(const HxEvaluation *position, const HxMove *move, guint clan)
{
    const HxRules *rules = position->rules;
    const HxClan *clans = position->state.clans;
    HxPiece piece;

    if (position->clans[clan]->land.n_reachable && !hx_cards_cover(clans[clan].hand, hx_verb_settlement.cost))
        return FALSE;
    piece = hx_state_get_piece(rules, &position->state, move->arg[0], NULL);
    if (clan == move->clan)
        return piece <= HX_SHIP && clans[clan].n_pieces[piece] == hx_piece_limit(rules, piece);
    return piece <= HX_SHIP ||
           clans[move->clan].points >=
               (piece == HX_CITY ? 2U : 1U) + MIN(clans[clan].points + SPARE_POINTS, rules->target);
}

const HxEvaluation *hx_desertion_follow(const HxEvaluation *before, const HxMove *move)
{
    const HxRules *rules = before->rules;
    const HxEvaluation *after = NULL;

    for (guint clan = rules->seat_of[move->clan]; clan < rules->n_clans; clan += rules->n_seats) {
        if (!may_serve(before, move, clan))
            continue;
        after = after ? after : hx_evaluation_follow(before, *move);
        if (gains_land(before, after, clan))
            return after;
    }
    return NULL;
}
