/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The order in which reactions and effects happen. What is under way is a stack of frames in the state, so a
 * game can be saved in the middle of it; the queue of decisions holds only what the top frame waits for. */
#include "house/running.h"

/* Enough events for one more step, the summary, and the end of the game. */
#define EVENTS_IN_RESERVE 96

/* Translators: {title} is the name of a house rule. */
const HxEventKind hx_event_use = {.name = "use", .text = N_("{clan} uses “{title}”."), .flow = HX_FLOW_SPENT};
static const HxEventKind event_more = {.name = "more",
                                       .text = N_("More house rules apply to {clan} than the log can list."),
                                       .flow = HX_FLOW_GRANTED};

static inline HxFrame *push(HxHouseSlot *slot, guint kind, guint clan, guint from)
{
    /* Play never fills the stack; a forged file could. */
    slot->n_frames += slot->n_frames < HX_MAX_FRAMES;

    HxFrame *frame = &slot->frames[slot->n_frames - 1];

    *frame = (HxFrame){
        .kind = kind, .clan = clan, .other = HX_NOBODY, .from = from, .owners = {HX_NOBODY, HX_NOBODY}};
    return frame;
}

static inline void pop(HxHouseSlot *slot, HxState *state)
{
    HxFrame *frame = &slot->frames[--slot->n_frames];

    slot->n_held -= frame->n_held;
    for (HxDecision *held = slot->held + slot->n_held; frame->n_held > 0; frame->n_held--, held++) {
        hx_state_owe(state, *held);
        *held = (HxDecision){0};
    }
    *frame = (HxFrame){0};
}

static void forget_turn(const HxRules *rules, HxHouseSlot *slot)
{
    slot->rerolls = 0;
    for (guint i = slot->has_uses ? (PLAN(rules)->n_entries * HX_MAX_CLANS + 7) / 8 : 0; i-- > 0;)
        slot->use_words[i] &= HX_USED_IN_GAME * G_GUINT64_CONSTANT(0x0101010101010101);
    slot->has_uses = FALSE;
}

static void happened(const HxRules *rules, HxState *state, HxMoment moment, guint clan, guint other,
                     HxPlace place)
{
    HxHouseSlot *slot = SLOT(rules, state);
    HxFrame *frame = slot->n_frames > 0 ? &slot->frames[slot->n_frames - 1] : NULL;

    if (moment == HX_MOMENT_TURN) {
        forget_turn(rules, slot);
        if (PLAN(rules)->at[HX_MOMENT_TURN][0] == NULL)
            return;
    } else if (frame != NULL && frame->kind >= HX_FRAME_PART) {
        /* Nothing that an effect causes sets off a reaction. */
        return;
    } else if (moment == HX_MOMENT_ROBBED && clan == HX_NOBODY) {
        if (frame != NULL && frame->kind == HX_MOMENT_ROBBED)
            frame->other = other;
        return;
    }
    frame = push(slot, moment, clan, state->turn);
    frame->other = other;
    frame->values[HX_HERE] = place;
    for (; state->n_owed > 0 && slot->n_held < HX_MAX_HELD; frame->n_held++)
        slot->held[slot->n_held++] = hx_state_drop_owed(state, 0);
    state->unsettled = TRUE;
}

static inline void count_use(HxHouseSlot *slot, const HxEntry *entry, guint clan)
{
    slot->uses[entry->number][clan] += entry->part->once == HX_ONCE_GAME ? HX_USED_IN_GAME : 1;
    slot->has_uses |= entry->part->once != HX_ONCE_GAME;
    slot->totals[entry->rule]++;
}

/* Nobody chose it, and the new count of tokens tells all that it did. */
static gboolean only_counts(const HxPart *part)
{
    for (guint i = 0; i < part->n_effects; i++) {
        if (part->effects[i].deed < HX_DEED_ADD || part->effects[i].deed > HX_DEED_SET)
            return FALSE;
    }
    return part->when != HX_MOMENT_ACTION && !part->optional && part->n_choices == 0;
}

void hx_use_begin(const HxUse *use, HxState *state, HxEvents *events)
{
    const HxEntry *entry = use->entry;
    HxHouseSlot *slot = SLOT(use->rules, state);
    HxFrame *frame =
        push(slot, HX_FRAME_PART, use->me, use->moment != NULL ? use->moment->from : state->turn);
    HxPrice price = {0};

    frame->entry = entry->number;
    for (guint i = 0; i < entry->part->n_choices; i++) {
        frame->values[i] = use->values[i];
        if ((HX_THINGS_PIECE | 1 << HX_THING_RIVAL) >> entry->part->choices[i]->thing & 1)
            frame->owners[i] = hx_use_find_clan(use, i, use->me);
    }
    count_use(slot, entry, use->me);
    state->unsettled = TRUE;
    if (entry->part->n_costs > 0) {
        hx_use_get_price(use, FALSE, &price);
        hx_state_pay(state, use->me, price.cards);
        state->clans[use->me].knights -= price.knights;
        state->unjudged |= price.knights > 0;
        if (price.tokens > 0)
            hx_tokens_set(use, state, use->me, slot->tokens[entry->rule][use->me] - price.tokens);
        if (price.any > 0)
            hx_state_owe(state, (HxDecision){.kind = HX_OWED_DISCARD, .clan = use->me, .count = price.any});
    }
    if (events != NULL && !only_counts(entry->part))
        HX_REPORT(events, &hx_event_use, use->me, .title = entry->compiled->title,
                  .art = entry->compiled->verb.art, .lost = price.cards);
}

/* One doer does one effect. */
static void step_part(const HxRules *rules, HxState *state, HxFrame *frame, HxEvents *events)
{
    const HxEntry *entry = &PLAN(rules)->entries[frame->entry];
    HxFrame *moment = entry->part->when != HX_MOMENT_ACTION ? frame - 1 : NULL;
    HxUse use = hx_use_new(rules, state, entry, moment, frame->clan);

    memcpy(use.values, frame->values, sizeof frame->values[0] * 2);
    memcpy(use.owners, frame->owners, sizeof use.owners);
    use.has_begun = TRUE;
    if (frame->next < entry->part->n_effects) {
        const HxEffect *effect = &entry->part->effects[frame->next];
        guint doer =
            effect->doer == HX_WHO_ME ? use.me : hx_effect_next_doer(&use, effect, frame->from, &frame->step);

        if (doer == HX_NOBODY || effect->doer < HX_WHO_RIVALS) {
            frame->next++;
            frame->step = 0;
        }
        if (doer != HX_NOBODY && hx_effect_would_act(&use, effect, doer))
            hx_effect_apply(&use, state, moment, effect, doer, events);
    }
    if (frame->next >= entry->part->n_effects && state->n_owed == 0)
        pop(SLOT(rules, state), state);
}

static inline gboolean concerns(const HxRules *rules, const HxFrame *frame, guint clan)
{
    if (frame->kind == HX_MOMENT_TURN)
        return rules->seat_of[clan] == frame->from;
    return frame->clan == HX_NOBODY || clan == frame->clan ||
           (frame->kind == HX_MOMENT_TRADED && clan == frame->other);
}

/* Begins or asks for the next reaction that is possible. FALSE if none is left. */
static gboolean react(const HxRules *rules, HxState *state, HxFrame *frame, HxEvents *events)
{
    const HxEntry *const *entries = PLAN(rules)->at[frame->kind];

    if (entries[0] == NULL || (frame->kind == HX_MOMENT_ROLLED && frame->flags & HX_FRAME_REROLL))
        return FALSE;

    HxUse use = hx_use_new(rules, state, NULL, frame, 0);

    for (; frame->step < rules->n_clans; frame->step++, frame->next = 0) {
        use.me = rules->order_from[frame->from][frame->step];
        if (!concerns(rules, frame, use.me) || !hx_clan_plays(rules, state, use.me))
            continue;
        while ((use.entry = entries[frame->next]) != NULL) {
            const HxPart *part = use.entry->part;

            frame->next++;
            if (!hx_use_is_open(&use, part->optional))
                continue;
            /* With nobody listening, such a part needs no frame of its own. */
            if (use.entry->only_counts && events == NULL) {
                count_use(SLOT(rules, state), use.entry, use.me);
                hx_tokens_change(&use, state, part->effects);
                if (!state->unjudged)
                    continue;
            } else if (part->optional || part->n_choices > 0)
                hx_state_owe(state, (HxDecision){.kind = use.entry->decision, .clan = use.me, .count = 1});
            else
                hx_use_begin(&use, state, events);
            return TRUE;
        }
    }
    return FALSE;
}

static void follow_roll(const HxRules *rules, HxState *state, HxSkips skips, HxEvents *events)
{
    HxHouseSlot *slot = SLOT(rules, state);

    if (hx_rules_watch(rules, HX_MOMENT_PRODUCED)) {
        HxFrame *frame = push(slot, HX_MOMENT_PRODUCED, HX_NOBODY, state->turn);

        if (hx_dice_sum(state->dice) != 7) {
            frame->flags = HX_FRAME_PAYING;
            for (guint clan = 0; clan < rules->n_clans; clan++)
                slot->received[clan] = hx_clan_count_resources(&state->clans[clan]);
        }
    }
    hx_state_follow_roll(rules, state, skips, events);
}

static void step_moment(const HxRules *rules, HxState *state, HxFrame *frame, HxEvents *events)
{
    HxHouseSlot *slot = SLOT(rules, state);

    if (frame->flags & HX_FRAME_PAYING) {
        frame->flags &= ~HX_FRAME_PAYING;
        for (guint clan = 0; clan < rules->n_clans; clan++) {
            guint count = hx_clan_count_resources(&state->clans[clan]);

            slot->received[clan] = count - MIN(count, slot->received[clan]);
        }
    }
    if (react(rules, state, frame, events))
        return;

    guint kind = frame->kind, flags = frame->flags;

    pop(slot, state);
    if (kind == HX_MOMENT_PRODUCED)
        memset(slot->received, 0, sizeof slot->received);
    if (flags & HX_FRAME_REROLL)
        state->stage = HX_STAGE_ROLL;
    else if (kind == HX_MOMENT_ROLLED)
        follow_roll(rules, state, flags, events);
    else if (kind == HX_MOMENT_START)
        hx_state_count_turn(rules, state, events);
}

static void drop_frames(HxHouseSlot *slot, HxState *state)
{
    while (slot->n_frames > 0)
        pop(slot, state);
    memset(slot->received, 0, sizeof slot->received);
}

static inline void step(const HxRules *rules, HxState *state, HxEvents *events)
{
    HxHouseSlot *slot = SLOT(rules, state);
    HxFrame *frame = &slot->frames[slot->n_frames - 1];

    if (frame->kind == HX_FRAME_PART)
        step_part(rules, state, frame, events);
    else if (frame->kind == HX_FRAME_LEFTOVER)
        pop(slot, state);
    else
        step_moment(rules, state, frame, events);
}

/* Goes on until a move is needed and returns TRUE, or until `events` is nearly full. Sets `*is_changed` if
 * points may have. */
static inline gboolean run(const HxRules *rules, HxState *state, HxEvents *events, gboolean *is_changed)
{
    while (state->stage != HX_STAGE_OVER) {
        if (state->unjudged || PLAN(rules)->judges_always) {
            *is_changed = TRUE;
            hx_state_judge_awards(rules, state, events);
        }
        if (state->n_owed > 0)
            hx_state_drop_lapsed(rules, state);
        if (state->n_owed > 0)
            break;
        if (events != NULL && events->n > HX_MAX_EVENTS - EVENTS_IN_RESERVE)
            return FALSE;
        if (SLOT(rules, state)->n_frames > 0)
            step(rules, state, events);
        else if (state->stage == HX_STAGE_SETUP)
            hx_state_advance_setup(rules, state, events);
        else
            break;
    }
    return TRUE;
}

/* The rest happens untold, but for what it comes to for each hand. */
G_GNUC_NO_INLINE static void run_untold(const HxRules *rules, HxState *state, HxEvents *events,
                                        gboolean *is_changed)
{
    HxCards before[HX_MAX_CLANS] = {0};
    guint32 turns = state->turns;

    for (guint clan = 0; clan < rules->n_clans; clan++)
        before[clan] = state->clans[clan].hand;
    run(rules, state, NULL, is_changed);
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        HxCards hand = state->clans[clan].hand;

        if (hand != before[clan])
            HX_REPORT(events, &event_more, clan, .gained = hx_cards_missing(before[clan], hand),
                      .lost = hx_cards_missing(hand, before[clan]));
    }
    if (state->turns != turns)
        HX_REPORT(events, &hx_event_turn, state->turn, .number = 0);
}

static void settle(const HxRules *rules, HxState *state, HxEvents *events)
{
    HxHouseSlot *slot = SLOT(rules, state);
    gboolean is_changed = FALSE;

    if (!run(rules, state, events, &is_changed))
        run_untold(rules, state, events, &is_changed);
    if (is_changed)
        hx_state_judge_victory(rules, state, events);
    if (state->stage == HX_STAGE_OVER) {
        hx_state_judge_awards(rules, state, NULL);
        drop_frames(slot, state);
        while (state->n_owed > 0)
            hx_state_drop_owed(state, 0);
    }
    state->unsettled = slot->n_frames > 0 || PLAN(rules)->judges_always;
}

/* What other clans owe stays, but for reactions. */
static void drop_turn(const HxRules *rules, HxState *state)
{
    drop_frames(SLOT(rules, state), state);
    for (guint i = state->n_owed; i-- > 0;) {
        const HxDecision *owed = &state->owed[i];

        if (rules->decisions[owed->kind]->title != NULL || !hx_clan_plays(rules, state, owed->clan))
            hx_state_drop_owed(state, i);
    }
    if (state->n_owed > 0)
        push(SLOT(rules, state), HX_FRAME_LEFTOVER, HX_NOBODY, 0);
}

static void drop_leaver(const HxRules *rules, HxState *state)
{
    HxHouseSlot *slot = SLOT(rules, state);
    guint from = 0, to = 0;

    for (HxFrame *frame = slot->frames; frame < slot->frames + slot->n_frames; frame++) {
        if (frame->kind == HX_FRAME_PART && !hx_clan_plays(rules, state, frame->clan))
            frame->next = PLAN(rules)->entries[frame->entry].part->n_effects;
        for (guint end = from + frame->n_held; from < end; from++) {
            if (hx_clan_plays(rules, state, slot->held[from].clan))
                slot->held[to++] = slot->held[from];
            else
                frame->n_held--;
        }
    }
    while (slot->n_held > to)
        slot->held[--slot->n_held] = (HxDecision){0};
}

static gboolean forfeited(const HxRules *rules, HxState *state, guint seat)
{
    gboolean is_starting = SLOT(rules, state)->frames[0].kind == HX_MOMENT_START;

    if (state->active == seat && !is_starting && state->stage != HX_STAGE_SETUP)
        drop_turn(rules, state);
    else
        drop_leaver(rules, state);
    if (state->active == seat && is_starting)
        state->turn = state->active = hx_state_next_seat(rules, state, seat);
    return is_starting;
}

const HxRunner hx_house_runner = {hx_plan_prepare, happened, forfeited, settle, hx_house_open};
