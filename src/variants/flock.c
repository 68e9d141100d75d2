/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Largest Flock: wool buys sheep, for a third award. */
#include "variants/mechanic-helpers.h"

typedef struct G_GNUC_MAY_ALIAS {
    guint16 sheep[HX_MAX_CLANS];
} Slot;

#define SLOT(rules, state) HX_SLOT(Slot, rules, state, HX_ID_flock)

static const HxVerb verb_flock;
static const HxEventKind event_flock = {
    .name = "flock", .text = N_("{clan} adds a sheep to the flock."), .flow = HX_FLOW_SPENT};

static guint count_sheep(const HxAward *self, const HxRules *rules, const HxState *state, guint clan)
{
    return SLOT(rules, state)->sheep[clan];
}

static const HxAward award = {"largest-flock", N_("Largest Flock"), "award-largest-flock", 5, count_sheep};

static void apply_flock(const HxRules *rules, HxState *state, HxMove *move, HxEvents *events)
{
    guint16 *sheep = &SLOT(rules, state)->sheep[move->clan];

    *sheep += *sheep < G_MAXUINT16;
    state->unjudged = TRUE;
    HX_REPORT(events, &event_flock, move->clan, .lost = verb_flock.cost);
}

HX_LIST_ONE(list_flock, verb_flock)

static const HxVerb verb_flock = {
    .name = "flock",
    .label = N_("Add a sheep"),
    .art = "award-largest-flock",
    .stage = HX_STAGE_BUILD,
    .cost = hx_cards_of(HX_WOOL, 1),
    .list = list_flock,
    .apply = apply_flock,
};

static const HxRefusal *read_flock(const HxRules *rules, HxState *state, guint clan, const char *const *words)
{
    int sheep = hx_item_number(words, G_MAXUINT16);

    if (sheep < 0 || count_sheep(&award, rules, state, clan))
        return &hx_refusal_bad_item;
    SLOT(rules, state)->sheep[clan] = sheep;
    return NULL;
}

static void write_flock(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    hx_items_add_number(items, count_sheep(&award, rules, state, clan));
}

static const HxKey key_flock = {HX_GROUP_CLAN, "flock", read_flock, write_flock};

const HxMechanic hx_mechanic_flock = {
    .name = "flock",
    .title = N_("Largest Flock"),
    .summary = N_("Pay wool for sheep. The largest flock of at least 5 is a third award."),
    .art = "award-largest-flock",
    .kind = HX_MECHANIC_HOUSE,
    .id = HX_ID_flock,
    .slot_size = sizeof(Slot),
    .verbs = HX_VERBS(&verb_flock),
    .keys = HX_KEYS(&key_flock),
    .award = &award,
};
