/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether moves have shown a secret, judged by what an onlooker, who knows least, sees before and after. */
#include "house/house.h"
#include "record/record-private.h"

typedef struct {
    const HxRules *rules;
    HxState state, view; /* before the move */
    gboolean revealed;
} Watch;

/* A mechanic hides its secrets by changing its data in a view, so one is out once the view has it right. */
static gboolean shows_mechanic_data(const Watch *before, const HxState *state, const HxState *view)
{
    for (guint i = 0; i < HX_SLOT_WORDS; i++) {
        if (before->view.slots[i] != before->state.slots[i] && view->slots[i] == state->slots[i])
            return TRUE;
    }
    return FALSE;
}

static gboolean turns_tile(const Watch *before, const HxState *view)
{
    for (guint hex = 0; hex < before->rules->board->n_hexes; hex++) {
        if (before->view.tiles[hex].hidden & ~view->tiles[hex].hidden)
            return TRUE;
    }
    return FALSE;
}

/* A view's deck holds every development card that has not been seen; a leaver's hand is returned openly. */
static gboolean shows_cards(const Watch *before, const HxState *view)
{
    for (guint clan = 0; clan < before->rules->n_clans; clan++) {
        if (before->view.clans[clan].covered_resources &&
            hx_state_is_gone(view, before->rules->seat_of[clan]))
            return TRUE;
    }
    return view->deck != before->view.deck;
}

static gboolean searches_hand(const HxRules *rules, const HxEvents *events)
{
    for (guint i = 0; i < events->n && !rules->traits.open_hands; i++) {
        if (events->at[i].kind == &hx_event_lose || events->at[i].kind == &hx_event_lose_nothing)
            return TRUE;
    }
    return FALSE;
}

static void compare_cb(guint n_moves, const HxState *after, const HxEvents *events, gpointer data)
{
    Watch *before = data;
    HxState view;

    if (before->revealed)
        return;
    hx_state_view(before->rules, after, HX_NOBODY, &view);
    before->revealed = after->stage == HX_STAGE_OVER ||
                       memcmp(before->state.draws, after->draws, sizeof after->draws) != 0 ||
                       turns_tile(before, &view) || shows_cards(before, &view) ||
                       shows_mechanic_data(before, after, &view) || searches_hand(before->rules, events);
    before->state = *after;
    before->view = view;
}

gboolean hx_record_reveals(const HxRecord *record, guint from, guint to)
{
    Watch watch = {.rules = record->rules};

    g_return_val_if_fail(from <= to && to <= record->moves->len, TRUE);
    hx_record_get_state_at(record, from, &watch.state);
    hx_state_view(record->rules, &watch.state, HX_NOBODY, &watch.view);
    hx_record_replay(record, from, to, compare_cb, &watch);
    return watch.revealed;
}
