/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The prompt, the buttons beside it, and the stages of a turn. */
#include "play/move-input-private.h"

#include "house/holdings.h"

static gboolean is_awaited(HxMoveInput *self, const HxProposal *proposal)
{
    return proposal->id != 0 && hx_proposal_find_replies(proposal, HX_REPLY_PENDING) != 0;
}

/* A clan that would end its turn over the limit although it could spend cards, or HX_NOBODY. */
static guint find_hoarder(HxMoveInput *self)
{
    if (!hx_input_find_move(self, &hx_verb_end, HX_NOBODY) || !self->rules->traits.roll_odds[7])
        return HX_NOBODY;
    HX_INPUT_FOREACH_MOVE(move, self) {
        if (move->verb->cost && hx_cards_total(self->state->clans[move->clan].hand) > self->rules->hand_limit)
            return move->clan;
    }
    return HX_NOBODY;
}

static const char *word_hoarding(HxMoveInput *self, guint clan)
{
    guint count = hx_cards_total(self->state->clans[clan].hand);
    g_autofree char *name = hx_words_clan(self->words, clan);

    return hx_input_keep(
        self,
        hx_text_fill(TN_(self->catalog, "{clan} could still build, and would risk {number} card on a 7.",
                         "{clan} could still build, and would risk {number} cards on a 7.", count / 2),
                     "clan", name, "number", hx_digits(count / 2).text, NULL));
}

static const char *find_detail(HxMoveInput *self)
{
    const HxVerb *verb = self->task.verb;
    guint decider = hx_state_get_decider(self->rules, self->state), hoarder = find_hoarder(self);

    if (is_awaited(self, &hx_seat_view_get_negotiation(self->view)->by_clan[self->state->active]))
        return T_(self->catalog, "Who takes the offer?");
    if (self->task.kind == HX_TASK_VERB && hx_input_wants_place(self)) {
        gboolean wants_piece =
            verb->flags & (HX_VERB_MOVES_PIECE | HX_VERB_REMOVES_PIECE) && !self->task.lifted;

        const char *step =
            wants_piece ? T_(self->catalog, "Choose a piece.") : T_(self->catalog, "Choose a place.");

        if (self->task.lifted && !(verb->flags & HX_VERB_MOVES_PIECE))
            step = T_(self->catalog, "Choose the second place.");
        return hx_input_label(self, T_(self->catalog, verb->label), step);
    }
    if (self->is_deciding && self->moves->len == 0 && hx_move_input_is_covered(self))
        return T_(self->catalog, "Show your cards first.");
    /* Whoever is asked by somebody's own rule may never have read it. */
    if (self->is_deciding && self->state->n_owed && hx_input_wants_place(self) &&
        g_array_index(self->moves, HxMove, 0).verb->flags & HX_VERB_OWN_COST)
        return T_(self->catalog, g_array_index(self->moves, HxMove, 0).verb->help);
    if (self->hot_seat != NULL && hx_hot_seat_is_away(self->hot_seat, decider) && !self->is_deciding &&
        self->state->stage != HX_STAGE_OVER && !hx_seat_view_is_replaying(self->view))
        return hx_input_fill_clan(self, T_(self->catalog, "Waiting for {player} on their phone."), decider);
    if (self->remark != NULL)
        return self->remark;

    const char *rule = hx_house_get_running_title(self->rules, self->state);

    if (rule != NULL)
        /* Translators: under the prompt, when it is a house rule that asks for a decision. */
        return hx_input_keep(self, hx_text_fill(T_(self->catalog, "This comes from “{title}”."), "title",
                                                T_(self->catalog, rule), NULL));
    return hoarder != HX_NOBODY ? word_hoarding(self, hoarder) : NULL;
}

static const char *find_prompt(HxMoveInput *self)
{
    guint decider = hx_state_get_decider(self->rules, self->state);
    gboolean is_addressed = self->hot_seat != NULL ? hx_seat_view_get_computer(self->view, decider) == NULL &&
                                                         !hx_seat_view_is_replaying(self->view)
                                                   : self->is_deciding;

    /* The player on turn is addressed already, and would not notice the panel alone. */
    if (self->hot_seat == NULL && hx_input_is_asked(self))
        return hx_input_fill_clan(self, T_(self->catalog, "{player} offers a trade."),
                                  hx_move_input_find_asking(self)->clan);
    if (is_addressed)
        return hx_input_keep(self, hx_words_prompt(self->words, self->state));
    if (hx_seat_view_get_negotiation(self->view)->by_clan[decider].id != 0)
        return hx_input_fill_clan(self, T_(self->catalog, "{player} offers a trade."), decider);
    return hx_input_keep(self, hx_words_activity(self->words, self->state));
}

static void add_verb_button(HxMoveInput *self, const HxVerb *verb, HxTone tone, const char *help)
{
    gboolean harvests = verb == &hx_verb_roll && self->rules->traits.has_seasons;

    hx_input_add(
        self,
        /* Translators: a button that brings in the season's harvest, in place of rolling dice. */
        (HxOptionLook){.label = harvests ? T_(self->catalog, "Harvest") : T_(self->catalog, verb->label),
                       .tone = tone,
                       .help = help,
                       .reason = hx_input_find_verb_reason(self, verb, HX_NOBODY)},
        HX_DO(hx_choose_verb, .move = {verb}, .clan = HX_NOBODY));
}

static void write_buttons(HxMoveInput *self)
{
    gboolean may_roll = hx_input_find_move(self, &hx_verb_roll, HX_NOBODY) != NULL;
    gboolean is_placing = hx_input_wants_place(self);
    guint hoarder = find_hoarder(self);

    hx_input_begin_group(self, HX_OPTIONS_TURN, 0, HX_AS_BUTTONS);
    if (may_roll)
        add_verb_button(self, &hx_verb_roll, HX_TONE_SUGGESTED, NULL);
    if (is_placing && hx_input_find_move(self, &hx_verb_pass, HX_NOBODY))
        add_verb_button(self, &hx_verb_pass, HX_TONE_PLAIN, NULL);
    if (is_placing && self->task.kind == HX_TASK_VERB)
        hx_input_add_button(self,
                            (self->task.verb->flags & (HX_VERB_REMOVES_PIECE | HX_VERB_OWN_COST)) ==
                                    HX_VERB_REMOVES_PIECE
                                ? T_(self->catalog, "Done")
                                : T_(self->catalog, "Cancel"),
                            HX_TONE_PLAIN, HX_DO(hx_cancel, .value = 1));
    /* It keeps a place of its own, so that a click meant for another button cannot end the turn. */
    if (hoarder != HX_NOBODY)
        add_verb_button(self, &hx_verb_end, HX_TONE_WARNING, word_hoarding(self, hoarder));
    else if (may_roll || hx_input_find_move(self, &hx_verb_end, HX_NOBODY))
        add_verb_button(self, &hx_verb_end,
                        may_roll || is_placing || hx_move_input_is_covered(self) ? HX_TONE_PLAIN
                                                                                 : HX_TONE_SUGGESTED,
                        NULL);
}

static void choose_stage(gpointer input, const HxOptionAction *action)
{
    HxMoveInput *self = input;

    if (action->value != HX_STAGE_BUILD) {
        hx_move_input_choose(self, action->move.verb, HX_NOBODY);
        return;
    }
    hx_input_set_task(self, HX_NO_TASK);
    hx_input_tell(self, T_(self->catalog, "Build on the places that glow, or end your turn."), HX_PLACE_NONE);
}

/* Whether a card was played since the dice, so that what is owed is no longer the roll's doing. */
static gboolean follows_card(HxMoveInput *self)
{
    HxLog *log = hx_seat_view_get_log(self->view);

    for (guint i = hx_log_find_after(log, hx_seat_view_get_position(self->view)); i-- > 0;) {
        g_autoptr(HxLogEntry) entry = g_list_model_get_item(G_LIST_MODEL(log), i);
        const HxMove *cause = hx_log_entry_get_cause(entry);

        if (cause != NULL &&
            (cause->verb->flags & HX_VERB_PLAYS_CARD || cause->verb->chance == HX_CHANCE_DICE))
            return cause->verb->chance != HX_CHANCE_DICE;
    }
    return FALSE;
}

static HxStage find_current_stage(HxMoveInput *self)
{
    const HxVerb *verb = self->task.verb;
    HxStage stage = self->state->stage;

    if (stage == HX_STAGE_SETUP || stage == HX_STAGE_ROLL)
        return stage;
    if (verb != NULL && verb->stage > HX_STAGE_ROLL)
        return verb->stage;
    if (!self->rules->traits.ordered_stages)
        return HX_STAGE_BUILD;
    return self->state->n_owed && stage == HX_STAGE_SWAP && !follows_card(self) ? HX_STAGE_ROLL : stage;
}

static void write_stages(HxMoveInput *self)
{
    hx_input_begin_group(self, HX_OPTIONS_STAGES, 0, HX_AS_STEPS);
    if (!self->rules->traits.has_stages || self->state->stage == HX_STAGE_OVER)
        return;
    for (guint stage = HX_STAGE_ROLL; stage <= HX_STAGE_BUILD; stage++) {
        const HxVerb *verb =
            stage == HX_STAGE_BUILD ? &hx_verb_end : hx_rules_find_stage_verb(self->rules, stage);
        const char *label = hx_term_stage(self->catalog, stage);

        if (verb == NULL)
            continue;
        hx_input_add(
            self,
            (HxOptionLook){
                .label = label,
                .name = hx_input_keep(self, g_strdup_printf("%u. %s", 1 + stage - HX_STAGE_ROLL, label)),
                .art = stage == HX_STAGE_BUILD ? "piece-settlement" : hx_verb_get_art(verb),
                .colour = HX_NOBODY,
                .chosen = stage == find_current_stage(self),
                .reason = hx_input_find_verb_reason(self, verb, HX_NOBODY),
            },
            HX_DO(choose_stage, .move = {verb}, .value = stage));
    }
}

void hx_input_write_turn(HxMoveInput *self, HxPrompt *prompt)
{
    const HxState *state = self->state;
    guint clan = state->winner != HX_NOBODY ? state->winner
                 : state->n_owed            ? state->owed[0].clan
                                            : state->active;

    if (self->hot_seat == NULL && hx_input_is_asked(self))
        clan = hx_move_input_find_asking(self)->clan;
    *prompt = (HxPrompt){find_prompt(self), find_detail(self), self->rules->colours[clan]};
    write_buttons(self);
    write_stages(self);
}
