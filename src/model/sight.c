/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/sight.h"

gboolean hx_record_ends_face_up(const HxRecord *record)
{
    guint n_made = hx_record_get_n_made(record);

    return hx_record_get_state(record)->stage == HX_STAGE_OVER &&
           (n_made == 0 || hx_record_get_move(record, n_made - 1)->verb != &hx_verb_forfeit);
}

void hx_sight_view_state(HxSight self, const HxRecord *record, const HxState *state, HxState *view)
{
    const HxRules *rules = hx_record_get_rules(record);

    /* The engine shows every card at the stage `over`, and at no other. */
    *view = *state;
    view->stage = hx_record_ends_face_up(record) ? HX_STAGE_OVER : HX_STAGE_BUILD;

    gboolean is_face_up = view->stage == HX_STAGE_OVER;

    hx_state_view(rules, view, self.cards ? self.seat : HX_NOBODY, view);
    view->stage = state->stage;
    for (guint clan = 0; clan < rules->n_clans && !is_face_up && !rules->traits.open_hands; clan++) {
        HxCards hand = state->clans[clan].hand;
        gboolean shows = self.hand && rules->seat_of[clan] == self.seat;

        view->clans[clan].hand = shows ? hand : 0;
        view->clans[clan].covered_resources = shows ? 0 : (guint16) hx_cards_total(hand);
    }
    hx_state_blur_bank(rules, view);
}

HxEvent hx_sight_view_event(HxSight self, const HxRecord *record, const HxEvent *event)
{
    const HxRules *rules = hx_record_get_rules(record);

    if (event->kind == NULL || hx_record_ends_face_up(record))
        return *event;

    gboolean shows = event->kind == &hx_event_buy ? self.cards : self.hand;
    HxEvent view = hx_event_view(rules, event, shows ? self.seat : HX_NOBODY);

    /* A leaver's hand goes to the bank face down. */
    if ((event->kind == &hx_event_forfeit || event->kind == &hx_event_returned) && !rules->traits.open_hands)
        view.lost = hx_cards_of(HX_ANY, hx_cards_total(event->lost));
    return view;
}
