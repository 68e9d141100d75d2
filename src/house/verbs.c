/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The moves that written rules bring: `use`, `give` and `draw`. */
#include "house/running.h"

static HxUse make_use(const HxRules *rules, const HxState *state, const HxCompiledPart *part, guint clan)
{
    const HxHouseSlot *slot = SLOT(rules, state);
    const HxFrame *moment = part->part->when != HX_MOMENT_ACTION ? &slot->frames[slot->n_frames - 1] : NULL;

    return hx_use_new(rules, state, hx_plan_find_entry(rules, part), moment, clan);
}

static HxUse read_move(const HxRules *rules, const HxState *state, const HxMove *move)
{
    HxUse use = make_use(rules, state, HX_CONTAINER(HxCompiledPart, verb, move->verb), move->clan);

    memcpy(use.values, move->arg, sizeof move->arg);
    return use;
}

static const HxRefusal *check_use(const HxRules *rules, const HxState *state, const HxMove *move)
{
    HxUse use = read_move(rules, state, move);

    return hx_use_check(&use);
}

static const HxRefusal *explain_use(const HxRules *rules, const HxState *state, const HxVerb *verb,
                                    guint clan)
{
    HxUse use = make_use(rules, state, HX_CONTAINER(HxCompiledPart, verb, verb), clan);

    return hx_use_explain(&use);
}

static void apply_use(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    HxUse use = read_move(rules, state, move);

    if (use.moment != NULL)
        hx_state_answer(state);
    hx_use_begin(&use, state, events);
}

G_GNUC_NO_INLINE static HxMove *list_action(const HxRules *rules, const HxState *state, const HxEntry *entry,
                                            guint clan, HxMove *out)
{
    HxUse use = hx_use_new(rules, state, entry, NULL, clan);

    return hx_use_list(&use, out);
}

/* All actions share this, and so the engine calls it once for all of them. */
static HxMove *list_actions(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    HxCards hand = hx_hand_with_size(state->clans[clan].hand);

    for (const HxEntry *const *each = PLAN(rules)->at[HX_MOMENT_ACTION]; *each != NULL; each++) {
        const HxEntry *entry = *each;

        if (G_UNLIKELY(hx_entry_has_least(entry, rules, state, clan, hand)))
            out = list_action(rules, state, entry, clan, out);
    }
    return out;
}

static const HxCompiledPart *get_asking_part(const HxRules *rules, const HxDecision *decision)
{
    return HX_CONTAINER(HxCompiledPart, decision, rules->decisions[decision->kind]);
}

static HxMove *list_reactions(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    HxUse use = make_use(rules, state, get_asking_part(rules, &state->owed[0]), clan);

    return hx_use_list(&use, out);
}

/* A forfeit can take the last choice away. */
static gboolean has_answer(const HxRules *rules, const HxState *state, const HxDecision *decision)
{
    const HxHouseSlot *slot = SLOT(rules, state);
    const HxCompiledPart *part = get_asking_part(rules, decision);

    if (slot->n_frames == 0 || slot->frames[slot->n_frames - 1].kind != part->part->when)
        return FALSE;

    HxUse use = make_use(rules, state, part, decision->clan);

    return hx_use_is_open(&use, part->part->optional);
}

static gboolean may_pass(const HxRules *rules, const HxState *state, const HxDecision *decision)
{
    return get_asking_part(rules, decision)->part->optional;
}

void hx_compiled_part_bind(HxCompiledPart *self)
{
    gboolean is_action = self->part->when == HX_MOMENT_ACTION;

    self->verb.stage = is_action ? HX_STAGE_BUILD : HX_STAGE_SETUP;
    self->verb.answers[0] = is_action ? NULL : &self->decision;
    self->verb.check = check_use;
    self->verb.explain = is_action ? explain_use : NULL;
    self->verb.list = is_action ? list_actions : list_reactions;
    self->verb.apply = apply_use;
    self->decision.has_answer = has_answer;
    self->decision.may_pass = may_pass;
}

static const HxEventKind event_give = {
    .name = "give",
    .text = N_("{other} gives to {clan}: {gained}."),
    .secret_text = N_("{other} gives {clan} a card."),
    .flow = HX_FLOW_STOLEN,
};

const HxDecisionKind hx_decision_give = {
    .name = "give",
    .prompt = {NN_("{clan}, give {number} card to {other}.", "{clan}, give {number} cards to {other}.")},
    .has_other = TRUE,
};

static HxMove *list_gifts(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    return hx_clan_plays(rules, state, state->owed[0].other)
               ? hx_list_kinds(&hx_verb_give, clan, state->clans[clan].hand, out)
               : out;
}

static const HxRefusal *check_give(const HxRules *rules, const HxState *state, const HxMove *move)
{
    return hx_verb_discard.check(rules, state, move);
}

static void apply_give(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    guint other = state->owed[0].other;
    HxCards card = hx_cards_of(move->arg[0], 1);

    hx_state_answer(state);
    state->clans[move->clan].hand -= card;
    state->clans[other].hand += card;
    HX_REPORT_BETWEEN(events, &event_give, other, move->clan, .gained = card, .what = move->arg[0]);
}

const HxVerb hx_verb_give = {
    .name = "give",
    /* Translators: a button that hands a resource card to another player. */
    .label = N_("Give card"),
    .args = {HX_ARG_RESOURCE},
    .flags = HX_VERB_NEEDS_HAND,
    .answers = {&hx_decision_give},
    .check = check_give,
    .list = list_gifts,
    .apply = apply_give,
};

static const HxEventKind event_draw = {
    .name = "draw",
    .text = N_("{clan} draws a development card: {card}."),
    .secret_text = N_("{clan} draws a development card."),
};

const HxDecisionKind hx_decision_draw = {.name = "draw",
                                         .prompt = {.one = N_("{clan}, draw a development card.")}};

static HxMove *list_draws(const HxRules *rules, const HxState *state, guint clan, HxMove *out)
{
    if (state->deck_size > 0)
        *out++ = hx_move(&hx_verb_draw, clan, 0, 0);
    return out;
}

static void apply_draw(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    HxCard card = hx_state_deal_card(state, move);

    hx_state_answer(state);
    HX_REPORT(events, &event_draw, move->clan, .what = card);
}

const HxVerb hx_verb_draw = {
    .name = "draw",
    .label = N_("Draw a development card"),
    .art = "card-back-development",
    .chance = HX_CHANCE_CARD,
    .answers = {&hx_decision_draw},
    .check = hx_deck_check,
    .list = list_draws,
    .apply = apply_draw,
};
