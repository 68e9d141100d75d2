/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cycle of Life, after RoAndVic: five seasons in place of the dice and the discs. */
#include "variants/mechanic-helpers.h"

#define CALENDAR_SALT G_GUINT64_CONSTANT(0x736561736f6e7321)

typedef struct G_GNUC_MAY_ALIAS {
    guint8 n_known; /* entries of state->seasons; all of them once the position is open */
} Slot;

#define SLOT(rules, state) HX_SLOT(Slot, rules, state, HX_ID_calendar)

static const HxRefusal refusal_calendar = {N_("The calendar names each of the five resources once.")};

static void configure(HxTraits *traits)
{
    traits->has_seasons = TRUE;
    traits->n_dice = traits->die_sides = 0;
    memset(traits->roll_odds, 0, sizeof traits->roll_odds);
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++)
        traits->roll_odds[hx_harvest_number(resource)] = 36 / HX_N_RESOURCES;
}

static guint roll(const HxRules *rules, HxState *state, guint dice, guint32 luck)
{
    state->season = (state->season + 1) % HX_N_RESOURCES;
    return 0;
}

static void shuffle(HxState *state)
{
    HxRandom random = hx_random_new(hx_random_mix(state->seed ^ CALENDAR_SALT));

    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        guint place = hx_random_below(&random, resource + 1);

        state->seasons[resource] = state->seasons[place];
        state->seasons[place] = resource;
    }
}

static gboolean open_position(const HxRules *rules, HxState *state, HxFault *fault)
{
    Slot *slot = SLOT(rules, state);

    if (slot->n_known == 0)
        shuffle(state);
    else if (slot->n_known < HX_N_RESOURCES)
        return hx_fault(fault, &refusal_calendar, HX_GROUP_BOARD, 0, "calendar", HX_PLACE_NONE);
    slot->n_known = HX_N_RESOURCES;
    state->dice = 0;
    for (HxTile *tile = state->tiles; tile < state->tiles + rules->board->n_hexes; tile++) {
        /* On a desert it is the oasis. */
        if (tile->terrain != HX_DESERT)
            tile->number = 0;
    }
    hx_state_derive_yields(rules, state);
    return TRUE;
}

static void markers(const HxMechanic *self, const HxRules *rules, const HxState *state, GArray *list)
{
    static const char *const arts[] = {"resource-brick", "resource-lumber", "resource-wool", "resource-grain",
                                       "resource-ore"};

    for (guint step = 0; step < SLOT(rules, state)->n_known; step++) {
        guint resource = state->seasons[(state->season + step) % HX_N_RESOURCES];

        hx_markers_add(list, HX_PLACE_NONE, arts[resource], N_("Harvests to come"), HX_NOBODY, resource, 0);
    }
}

static const HxRefusal *read_calendar(const HxRules *rules, HxState *state, guint clan,
                                      const char *const *words)
{
    Slot *slot = SLOT(rules, state);
    int resource = hx_item_name(words, hx_resource_names);

    if (resource < 0 || resource >= HX_N_RESOURCES || memchr(state->seasons, resource, slot->n_known))
        return &refusal_calendar;
    state->seasons[slot->n_known++] = resource;
    return NULL;
}

static void write_calendar(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    for (guint season = 0; season < HX_N_RESOURCES; season++)
        g_ptr_array_add(items, g_strdup(hx_resource_names[state->seasons[season]]));
}

static const HxRefusal *read_season(const HxRules *rules, HxState *state, guint clan,
                                    const char *const *words)
{
    int season = hx_item_number(words, HX_N_RESOURCES);

    if (season < 1)
        return &hx_refusal_bad_item;
    state->season = season - 1;
    return NULL;
}

static void write_season(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    hx_items_add_number(items, state->season + 1U);
}

static const HxKey key_calendar = {HX_GROUP_BOARD, "calendar", read_calendar, write_calendar};
static const HxKey key_season = {HX_GROUP_TURN, "season", read_season, write_season};

const HxMechanic hx_mechanic_calendar = {
    .name = "calendar",
    .title = N_("Calendar"),
    .summary = N_(
        "No dice and no discs: each turn harvests the next of five seasons, and every hex of its resource produces."),
    .kind = HX_MECHANIC_VARIANT,
    .theme = HX_THEME_DICE,
    .id = HX_ID_calendar,
    .excludes = {&hx_mechanic_d12, &hx_mechanic_dice_deck, &hx_mechanic_two_twelve, &hx_mechanic_real_dice,
                 &hx_mechanic_numberless},
    .since_format = 2,
    .slot_size = sizeof(Slot),
    .keys = HX_KEYS(&key_calendar, &key_season),
    .configure = configure,
    .open = open_position,
    .roll = roll,
    .markers = markers,
};
