/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cards that are chosen together and then confirmed: a discard, or picks from the bank. */
#include "play/move-input-private.h"

/* More than anybody picks; the game has the last word on what the bank holds. */
#define PLENTY 60

/* A decision that is answered by naming resources, in a state in which it is the first one owed. */
typedef struct {
    HxState state;
    const HxVerb *verb;
    guint clan, count;
} Picks;

/* On a device, a discard need not wait for those before it: they cannot change the hand. */
static gboolean find_decision(HxMoveInput *self, HxState *state)
{
    for (guint i = 0; i < state->n_owed && !hx_seat_view_is_replaying(self->view); i++) {
        gboolean is_discard = self->rules->decisions[state->owed[i].kind] == &hx_decision_discard;

        if (self->rules->seat_of[state->owed[i].clan] == self->sight.seat) {
            state->owed[0] = state->owed[i];
            return i == 0 || is_discard;
        }
        if (self->hot_seat != NULL || !is_discard)
            break;
    }
    return FALSE;
}

static gboolean find_picks(HxMoveInput *self, Picks *picks)
{
    if (self->state->n_owed == 0)
        return FALSE;
    picks->state = *self->state;
    if (!find_decision(self, &picks->state))
        return FALSE;

    const HxDecision *owed = &picks->state.owed[0];
    const HxVerb *const *verbs = self->rules->answer_verbs[owed->kind];

    picks->verb = verbs[0];
    picks->clan = owed->clan;
    picks->count = owed->count;
    for (guint resource = 0; resource < HX_N_RESOURCES && !self->rules->traits.open_hands; resource++) {
        if (hx_cards_get(picks->state.bank, resource) == HX_BANK_PLENTY)
            picks->state.bank += hx_cards_of(resource, PLENTY - HX_BANK_PLENTY);
    }
    return verbs[0] != NULL && verbs[1] == NULL && verbs[0]->args[0] == HX_ARG_RESOURCE &&
           verbs[0]->args[1] == HX_ARG_NONE && !(verbs[0]->flags & HX_VERB_OWN_COST) &&
           !(hx_verb_needs_hand(verbs[0]) && self->state->clans[owed->clan].covered_resources);
}

gboolean hx_input_has_picks(HxMoveInput *self)
{
    Picks picks;

    return find_picks(self, &picks);
}

/* Of HxMove. */
static GArray *dup_moves(const Picks *picks, HxCards cards)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(HxMove));

    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        HxMove move = hx_move(picks->verb, picks->clan, resource, 0);

        for (guint i = 0; i < hx_cards_get(cards, resource); i++)
            g_array_append_val(moves, move);
    }
    return moves;
}

/* Why a card cannot join fewer cards than are owed. The rules are asked, on a copy. */
static const HxRefusal *check_one_more(HxMoveInput *self, const Picks *picks, HxCards cards, guint resource)
{
    g_autoptr(GArray) moves = dup_moves(picks, cards);
    HxMove next = hx_move(picks->verb, picks->clan, resource, 0);
    HxState state = picks->state;

    for (guint i = 0; i < moves->len; i++)
        hx_state_apply(self->rules, &state, &g_array_index(moves, HxMove, i), NULL);
    return hx_state_check(self->rules, &state, &next);
}

/* With a single card to choose, choosing another is changing one's mind. */
static HxCards get_kept(const Picks *picks, HxCards picked)
{
    return picks->count == 1 ? 0 : picked;
}

static const char *find_reason(HxMoveInput *self, const Picks *picks, guint resource)
{
    HxCards kept = get_kept(picks, self->task.picked);

    if (hx_cards_total(kept) >= picks->count)
        return T_(self->catalog, "That is enough. Take a card back to choose another.");

    const HxRefusal *refusal = check_one_more(self, picks, kept, resource);

    return refusal != NULL ? T_(self->catalog, refusal->text) : NULL;
}

/* All that are owed, or all that there are. */
static gboolean is_complete(HxMoveInput *self, const Picks *picks)
{
    HxCards picked = self->task.picked;

    for (guint resource = 0; resource < HX_N_RESOURCES && hx_cards_total(picked) < picks->count; resource++) {
        if (check_one_more(self, picks, picked, resource) == NULL)
            return FALSE;
    }
    return picked != 0;
}

static void set_picked(HxMoveInput *self, HxCards picked)
{
    HxTask task = HX_NO_TASK;

    task.picked = picked;
    hx_input_set_task(self, task);
}

static void add_card(HxMoveInput *self, const Picks *picks, guint resource)
{
    const char *reason = find_reason(self, picks, resource);

    if (reason != NULL)
        hx_input_tell(self, reason, HX_PLACE_NONE);
    else
        set_picked(self, get_kept(picks, self->task.picked) + hx_cards_of(resource, 1));
}

gboolean hx_input_pick_from_hand(HxMoveInput *self, guint clan, guint resource)
{
    Picks picks;

    if (!find_picks(self, &picks) || !hx_verb_needs_hand(picks.verb) || picks.clan != clan)
        return FALSE;
    add_card(self, &picks, resource);
    return TRUE;
}

static void pick_card(gpointer input, const HxOptionAction *action)
{
    Picks picks;

    if (find_picks(input, &picks))
        add_card(input, &picks, action->value);
}

static void put_card_back(gpointer input, const HxOptionAction *action)
{
    set_picked(input, HX_MOVE_INPUT(input)->task.picked - hx_cards_of(action->value, 1));
}

static void confirm_picks(gpointer input, const HxOptionAction *action)
{
    HxMoveInput *self = input;
    Picks picks;

    if (!find_picks(self, &picks))
        return;

    g_autoptr(GArray) moves = dup_moves(&picks, self->task.picked);

    self->task.is_ready = !self->is_deciding;
    if (self->is_deciding)
        hx_input_commit(self, &g_array_index(moves, HxMove, 0), moves->len);
    else
        hx_input_publish(self);
}

static void ready_cb(gpointer input)
{
    HxMoveInput *self = input;

    self->ready_source = 0;
    if (self->task.is_ready)
        confirm_picks(self, NULL);
}

void hx_input_follow_picks(HxMoveInput *self)
{
    /* Later, so that every view is shown this change before the next. */
    if (self->task.is_ready && self->is_deciding && self->ready_source == 0)
        self->ready_source = g_timeout_add_once(0, ready_cb, self);
}

static void add_option(HxMoveInput *self, const Picks *picks, guint resource)
{
    HxMove move = hx_move(picks->verb, picks->clan, resource, 0);
    guint count = hx_cards_get(self->task.picked, resource);
    const char *name = hx_input_keep(self, hx_words_move(self->words, &picks->state, &move));

    hx_input_add(self,
                 (HxOptionLook){
                     .name = count > 0 ? hx_input_keep(self, g_strdup_printf("%s (%u)", name, count)) : name,
                     .help = hx_term_resource(self->catalog, resource),
                     .badge = count > 0 ? hx_input_digits(self, count) : NULL,
                     .art = hx_art_name("card", hx_resource_names[resource]),
                     .tone = count > 0 || check_one_more(self, picks, 0, resource) == NULL ? HX_TONE_PLAIN
                                                                                           : HX_TONE_QUIET,
                     .chosen = count > 0,
                     .reducible = count > 0,
                     .reason = find_reason(self, picks, resource),
                 },
                 HX_DO(pick_card, .reduce = put_card_back, .clan = picks->clan, .value = resource));
}

gboolean hx_input_write_picks(HxMoveInput *self)
{
    Picks picks;

    if (!find_picks(self, &picks))
        return FALSE;

    /* Translators: how many cards have been selected, as in "Chosen: 2 of 4". */
    g_autofree char *progress = hx_text_fill(T_(self->catalog, "Chosen: {number} of {total}"), "number",
                                             hx_digits(hx_cards_total(self->task.picked)).text, "total",
                                             hx_digits(picks.count).text, NULL);
    g_autofree char *prompt = hx_words_prompt(self->words, &picks.state);

    self->panel_side = picks.clan / self->rules->n_seats;
    hx_input_begin_panel_group(self, (HxHeading){.shape = HX_AS_COUNTERS, .title = prompt});
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++)
        add_option(self, &picks, resource);
    hx_input_begin_panel_group(
        self,
        (HxHeading){.note = self->task.is_ready ? T_(self->catalog, "Waiting for the others to discard.")
                                                : progress});
    if (!self->task.is_ready)
        hx_input_add(self,
                     (HxOptionLook){.label = T_(self->catalog, "Confirm"),
                                    .tone = HX_TONE_SUGGESTED,
                                    .reason = is_complete(self, &picks)
                                                  ? NULL
                                                  : T_(self->catalog, "Make your choice first.")},
                     HX_DO(confirm_picks, .clan = picks.clan));
    return TRUE;
}
