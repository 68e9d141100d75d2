/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/moves.h"

#include "words/words.h"

static gboolean is_of(const HxMove *move, const HxVerb *verb, guint clan)
{
    return move->verb == verb && (clan == HX_NOBODY || move->clan == clan || verb->flags & HX_VERB_OF_SEAT);
}

const HxMove *hx_desk_find_move(HxDesk *desk, const HxVerb *verb, guint clan)
{
    HX_DESK_FOREACH_MOVE(move, desk) {
        if (is_of(move, verb, clan))
            return move;
    }
    return NULL;
}

guint hx_desk_count_moves(HxDesk *desk, const HxVerb *verb, guint clan)
{
    guint count = 0;

    HX_DESK_FOREACH_MOVE(move, desk)
        count += is_of(move, verb, clan);
    return count;
}

static gboolean tool_is_for_board(const HxTool *tool)
{
    return tool->verb && hx_verb_find_arg(tool->verb, HX_ARG_PLACE) >= 0;
}

HxPlace hx_desk_get_target(HxDesk *desk, const HxMove *move)
{
    const HxTool *tool = &desk->tool;

    if (!tool_is_for_board(tool)) {
        /* Pieces leave the board, or their place on it, only on purpose. */
        gboolean deliberate = move->verb->flags & (HX_VERB_MOVES_PIECE | HX_VERB_REMOVES_PIECE);

        return deliberate && !desk->view->n_owed ? HX_PLACE_NONE : hx_move_get_place(move);
    }
    if (!is_of(move, tool->verb, tool->clan))
        return HX_PLACE_NONE;
    if (tool->lifted)
        return move->arg[0] == tool->lifted ? move->arg[1] : HX_PLACE_NONE;
    return hx_move_get_place(move);
}

GArray *hx_desk_dup_moves_at(HxDesk *desk, HxPlace place)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(HxMove));

    HX_DESK_FOREACH_MOVE(move, desk) {
        if (hx_desk_get_target(desk, move) == place)
            g_array_append_val(moves, *move);
    }
    return moves;
}

/* Whether the place is a given, and the decision is about something else. */
static gboolean all_share_one_place(HxDesk *desk)
{
    HX_DESK_FOREACH_MOVE(move, desk) {
        if (move->verb->args[1] == HX_ARG_NONE || hx_move_get_place(move) != hx_move_get_place(desk->moves))
            return FALSE;
    }
    return TRUE;
}

GArray *hx_desk_dup_choices(HxDesk *desk)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(HxMove));
    gboolean owed = desk->view->n_owed > 0;
    gboolean place_is_given = owed && all_share_one_place(desk);

    HX_DESK_FOREACH_MOVE(move, desk) {
        if (hx_move_get_place(move) && !place_is_given)
            continue;
        if (owed ? move->verb != &hx_verb_pass : is_of(move, desk->tool.verb, desk->tool.clan))
            g_array_append_val(moves, *move);
    }
    return moves;
}

gboolean hx_desk_wants_place(HxDesk *desk)
{
    if (!desk->view->n_owed)
        return tool_is_for_board(&desk->tool);
    HX_DESK_FOREACH_MOVE(move, desk) {
        if (hx_move_get_place(move))
            return TRUE;
    }
    return FALSE;
}

char *hx_desk_dup_move_name(HxDesk *desk, const HxMove *move)
{
    g_autofree char *name = hx_words_move(
        &(HxWords){hx_catalog_current(), desk->rules, hx_game_get_names(desk->game)}, desk->view, move);
    gboolean clan_is_clear = desk->rules->traits.clans_per_seat == 1 || move->verb->flags & HX_VERB_OF_SEAT;

    if (desk->view->n_owed) {
        clan_is_clear = TRUE;
        HX_DESK_FOREACH_MOVE(other, desk)
            clan_is_clear &= other->clan == move->clan;
    }
    if (clan_is_clear)
        return g_steal_pointer(&name);
    return g_strdup_printf("%s (%s)", name,
                           hx_term_colour(hx_catalog_current(), desk->rules->colours[move->clan]));
}

HxPlace hx_move_get_place(const HxMove *move)
{
    int index = hx_verb_find_arg(move->verb, HX_ARG_PLACE);

    return index < 0 ? HX_PLACE_NONE : move->arg[index];
}

gboolean hx_move_gives_up_last_building(const HxRules *rules, const HxState *view, const HxMove *move)
{
    const HxClan *clan = &view->clans[move->clan];

    return move->verb->flags & HX_VERB_REMOVES_PIECE && hx_place_kind(move->arg[0]) == HX_PLACE_CORNER &&
           hx_clan_has_building(clan, hx_place_index(move->arg[0])) &&
           clan->n_pieces[HX_SETTLEMENT] + clan->n_pieces[HX_CITY] == 1;
}

int hx_verb_find_arg(const HxVerb *verb, HxArgKind kind)
{
    return verb->args[0] == kind ? 0 : verb->args[1] == kind ? 1 : -1;
}

gboolean hx_verb_is_exchange(const HxVerb *verb)
{
    return verb->args[0] == HX_ARG_RESOURCE && verb->args[1] == HX_ARG_RESOURCE;
}

gboolean hx_verb_needs_hand(const HxVerb *verb)
{
    return verb->cost || hx_verb_is_exchange(verb);
}

gboolean hx_verb_has_row(const HxRules *rules, const HxVerb *verb)
{
    if (verb->flags & (HX_VERB_PLAYS_CARD | HX_VERB_ANY_TIME | HX_VERB_ENDS_TURN) || verb == &hx_verb_trade ||
        verb->stage <= HX_STAGE_ROLL)
        return FALSE;
    /* The stepper has a button for each stage's own verb. */
    return !rules->traits.has_stages || verb->stage == HX_STAGE_BUILD ||
           verb != hx_rules_find_stage_verb(rules, verb->stage);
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

HxPlace hx_desk_get_subject(HxDesk *desk)
{
    if (desk->question == HX_QUESTION_SKIP || desk->question == HX_QUESTION_LAST_BUILDING ||
        desk->question == HX_QUESTION_HINT)
        return hx_move_get_place(&desk->proposal);
    return HX_PLACE_NONE;
}
