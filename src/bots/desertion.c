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
    const HxLand *old = &before->clans[clan].land, *now = &after->clans[clan].land;
    const HxClan *own = &after->state.clans[clan];
    HxCards cost = hx_verb_settlement.cost + now->distance * hx_link_cost(after->rules, now->link);

    if (own->n_pieces[HX_SETTLEMENT] == hx_piece_limit(before->rules, HX_SETTLEMENT))
        return FALSE;
    if (old->n_reachable == 0)
        return now->n_reachable > 0;
    return now->site[0] > old->site[0] + NOTABLE_GAIN && hx_cards_cover(own->hand, cost);
}

gboolean hx_desertion_frees_land(const HxEvaluation *before, const HxEvaluation *after, const HxMove *move)
{
    const HxRules *rules = before->rules;
    const HxClan *clans = after->state.clans;
    HxPiece piece = hx_state_get_piece(rules, &before->state, move->arg[0], NULL);
    gboolean is_link = piece == HX_ROAD || piece == HX_SHIP;

    for (guint clan = rules->seat_of[move->clan]; clan < rules->n_clans; clan += rules->n_seats) {
        gboolean justified;

        if (clan == move->clan)
            justified =
                is_link && before->state.clans[clan].n_pieces[piece] == hx_piece_limit(before->rules, piece);
        else
            justified =
                is_link || clans[move->clan].points >= MIN(clans[clan].points + SPARE_POINTS, rules->target);
        if (justified && gains_land(before, after, clan))
            return TRUE;
    }
    return FALSE;
}
