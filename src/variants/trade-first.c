/* SPDX-License-Identifier: GPL-3.0-or-later */
/* No trade after building or buying. Only one player can do either at a time, so one flag serves all. */
#include "variants/mechanic-helpers.h"

static void configure(HxTraits *traits)
{
    traits->trades_first = TRUE;
}

static void turn_begun(const HxRules *rules, HxState *state)
{
    state->trade_closed = FALSE;
}

/* Whoever gets a part before the next turn starts afresh. */
static gboolean ended(const HxRules *rules, HxState *state, HxEvents *events)
{
    state->trade_closed = FALSE;
    return FALSE;
}

static const HxRefusal *read_built(const HxRules *rules, HxState *state, guint clan, const char *const *words)
{
    int flag = hx_item_flag(words);

    state->trade_closed = flag > 0;
    return flag < 0 ? &hx_refusal_bad_item : NULL;
}

static void write_built(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    hx_items_add_flag(items, state->trade_closed);
}

static const HxKey key_built = {HX_GROUP_TURN, "built", read_built, write_built};

const HxMechanic hx_mechanic_trade_first = {
    .name = "trade-first",
    .title = N_("Trade first"),
    .summary = N_("Once you have built or bought in a turn, you trade no more, not even with the bank."),
    .art = "action-trade",
    .kind = HX_MECHANIC_HOUSE,
    .id = HX_ID_trade_first,
    .excludes = {&hx_mechanic_coalitions},
    .since_format = 2,
    .keys = HX_KEYS(&key_built),
    .configure = configure,
    .ended = ended,
    .turn_begun = turn_begun,
};
