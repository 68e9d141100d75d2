/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/verbs.h"

int hx_verb_find_arg(const HxVerb *verb, HxArgKind kind)
{
    return verb->args[0] == kind ? 0 : verb->args[1] == kind ? 1 : -1;
}

gboolean hx_verb_is_exchange(const HxVerb *verb)
{
    return verb->args[0] == HX_ARG_RESOURCE && verb->args[1] == HX_ARG_RESOURCE &&
           !(verb->flags & HX_VERB_OWN_COST);
}

gboolean hx_verb_has_two_places(const HxVerb *verb)
{
    return verb->args[0] == HX_ARG_PLACE && verb->args[1] == HX_ARG_PLACE;
}

gboolean hx_verb_has_two_choices(const HxVerb *verb)
{
    return verb->args[1] != HX_ARG_NONE && hx_verb_find_arg(verb, HX_ARG_PLACE) < 0;
}

gboolean hx_verb_needs_hand(const HxVerb *verb)
{
    return verb->cost || verb->flags & HX_VERB_NEEDS_HAND || verb == &hx_verb_discard ||
           hx_verb_is_exchange(verb);
}

gboolean hx_verb_needs_confirming(const HxVerb *verb)
{
    return verb->flags & HX_VERB_PLAYS_CARD || verb->chance == HX_CHANCE_CARD ||
           verb->chance == HX_CHANCE_RESOURCE;
}

const char *hx_verb_get_art(const HxVerb *verb)
{
    if (verb->art)
        return verb->art;
    return verb->piece ? hx_art_name("piece", hx_piece_names[verb->piece]) : NULL;
}

const HxVerb *hx_rules_find_stage_verb(const HxRules *rules, HxStage stage)
{
    for (const HxVerb *const *verb = rules->verbs; *verb; verb++) {
        if ((*verb)->stage == stage && (*verb)->list &&
            !((*verb)->flags & (HX_VERB_PLAYS_CARD | HX_VERB_ANY_TIME | HX_VERB_ENDS_TURN)))
            return *verb;
    }
    return NULL;
}

const HxVerb *hx_rules_find_card_verb(const HxRules *rules, HxCard card)
{
    for (const HxVerb *const *verb = rules->verbs; *verb; verb++) {
        if ((*verb)->flags & HX_VERB_PLAYS_CARD && (*verb)->card == card)
            return *verb;
    }
    return NULL;
}

static gboolean has_row(const HxRules *rules, const HxVerb *verb)
{
    if (verb->flags & (HX_VERB_PLAYS_CARD | HX_VERB_ANY_TIME | HX_VERB_ENDS_TURN) || verb == &hx_verb_trade ||
        verb->stage <= HX_STAGE_ROLL)
        return FALSE;
    /* The stepper has a button for each stage's own verb. */
    return !rules->traits.has_stages || verb->stage == HX_STAGE_BUILD ||
           verb != hx_rules_find_stage_verb(rules, verb->stage);
}

/* Pieces first, from the smallest; then whatever else has a price; then the rest. */
static guint get_rank(const HxVerb *verb)
{
    if (verb->cost)
        return verb->piece ? verb->piece : HX_N_PIECES;
    return HX_N_PIECES + 1 + hx_verb_is_exchange(verb);
}

const HxVerb *hx_rules_get_row_verb(const HxRules *rules, guint row)
{
    for (guint rank = 0; rank <= HX_N_PIECES + 2; rank++) {
        for (const HxVerb *const *verb = rules->verbs; *verb; verb++) {
            if (get_rank(*verb) == rank && has_row(rules, *verb) && row-- == 0)
                return *verb;
        }
    }
    return NULL;
}

HxPlace hx_move_get_place(const HxMove *move)
{
    int index = hx_verb_find_arg(move->verb, HX_ARG_PLACE);

    return index < 0 ? HX_PLACE_NONE : move->arg[index];
}

gboolean hx_move_gives_up_last_building(const HxState *view, const HxMove *move)
{
    const HxClan *clan = &view->clans[move->clan];

    return move->verb->flags & HX_VERB_REMOVES_PIECE && hx_place_kind(move->arg[0]) == HX_PLACE_CORNER &&
           hx_clan_has_building(clan, hx_place_index(move->arg[0])) &&
           clan->n_pieces[HX_SETTLEMENT] + clan->n_pieces[HX_CITY] == 1;
}

const char *hx_art_name(const char *family, const char *kind)
{
    g_autofree char *name = g_strconcat(family, "-", kind, NULL);

    return g_intern_string(name);
}
