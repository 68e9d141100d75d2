/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/tally.h"

static float add_up(const float *held)
{
    float total = 0;

    for (guint i = 0; i < HX_N_RESOURCES; i++)
        total += held[i];
    return total;
}

/* A card that was not expected there corrects the count at the expense of the others. */
static void take_out(float *held, HxCards cards)
{
    float wanted = add_up(held) - (float) hx_cards_total(cards), left;

    for (guint i = 0; i < HX_N_RESOURCES; i++)
        held[i] = MAX(held[i] - (float) hx_cards_get(cards, i), 0);
    left = add_up(held);
    for (guint i = 0; left > wanted && left > 0 && i < HX_N_RESOURCES; i++)
        held[i] *= MAX(wanted, 0) / left;
}

static void pass_cards(HxTally *self, guint from, guint to, HxCards cards)
{
    float unseen = (float) hx_cards_get(cards, HX_ANY);

    cards &= ~hx_cards_of(HX_ANY, 0xff);
    if (from != HX_NOBODY && cards)
        take_out(self->held[from], cards);
    for (guint i = 0; to != HX_NOBODY && i < HX_N_RESOURCES; i++)
        self->held[to][i] += (float) hx_cards_get(cards, i);

    if (from != HX_NOBODY && unseen > 0) {
        float total = add_up(self->held[from]);

        for (guint i = 0; i < HX_N_RESOURCES; i++) {
            float share = self->held[from][i] * unseen / MAX(total, unseen);

            self->held[from][i] -= share;
            if (to != HX_NOBODY)
                self->held[to][i] += share;
        }
    }
}

void hx_tally_count(HxTally *self, const HxRules *rules, guint seat, const HxEvent *event)
{
    HxEvent seen;

    if (event->kind->flow == HX_FLOW_NONE || event->kind->flow == HX_FLOW_BLOCKED)
        return;
    seen = hx_event_view(rules, event, seat);
    pass_cards(self, seen.clan, seen.other, seen.lost);
    pass_cards(self, seen.other, seen.clan, seen.gained);
}
