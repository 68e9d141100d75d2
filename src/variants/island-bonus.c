/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Points for a clan's first settlement on each new island. */
#include "variants/island-bonus.h"

#include "variants/home.h"

typedef struct G_GNUC_MAY_ALIAS {
    HxIslands homes[HX_MAX_CLANS]; /* see hx_home_get() */
    HxIslands paid[HX_MAX_CLANS];
    HxBits landings; /* corners of the buildings that earned it */
    /* The islands that paid before the last entry of the kit's list, in their order. */
    guint8 early[HX_MAX_CLANS][HX_MAX_ISLAND_STEPS];
} Slot;

#define SLOT(rules, state) HX_SLOT(Slot, rules, state, HX_ID_island_bonus)

static const HxRefusal refusal_nowhere_to_sail = {
    N_("The island bonus needs ships and at least two islands.")};
static const HxEventKind event_bonus = {.name = "island-bonus",
                                        .text = N_("{clan} settles a new island and earns 2 more points.")};
static const HxEventKind event_other_bonus = {
    .name = "island-bonus", .text = N_("{clan} settles a new island. Extra points: {number}.")};

static guint count_paid(const HxRules *rules, const HxState *state, guint clan)
{
    return hx_islands_count(&SLOT(rules, state)->paid[clan]);
}

static guint count_early(const HxRules *rules, const HxState *state, guint clan)
{
    return MIN(count_paid(rules, state, clan), rules->kit.n_island_points - 1U);
}

static void add_paid(const HxRules *rules, HxState *state, guint clan, guint island)
{
    Slot *slot = SLOT(rules, state);
    guint before = count_paid(rules, state, clan);

    if (before + 1 < rules->kit.n_island_points && !hx_islands_has(&slot->paid[clan], island))
        slot->early[clan][before] = island;
    hx_islands_add(&slot->paid[clan], island);
}

/* What an island has paid the clan, or would pay it next. */
static guint get_bonus(const HxRules *rules, const HxState *state, guint clan, guint island)
{
    guint rank = 0, n_early = count_early(rules, state, clan);

    while (rank < n_early && SLOT(rules, state)->early[clan][rank] != island)
        rank++;
    return hx_kit_get_island_points(&rules->kit, rank);
}

static guint add_up(const HxRules *rules, guint n_islands)
{
    guint total = 0;

    for (guint rank = 0; rank < n_islands; rank++)
        total += hx_kit_get_island_points(&rules->kit, rank);
    return total;
}

gboolean hx_island_bonus_was_earned_at(const HxRules *rules, const HxState *state, guint corner)
{
    return hx_bits_has(&SLOT(rules, state)->landings, corner);
}

gboolean hx_island_bonus_awaits(const HxRules *rules, const HxState *state, guint clan, guint corner)
{
    guint island = rules->board->corners[corner].island;

    return state->stage != HX_STAGE_SETUP && island != HX_NO_ISLAND &&
           !hx_islands_has(hx_home_get(rules, state, clan), island) &&
           !hx_islands_has(&SLOT(rules, state)->paid[clan], island);
}

static void placed(const HxRules *rules, HxState *state, guint clan, HxPiece piece, HxPlace place,
                   HxEvents *events)
{
    guint corner = hx_place_index(place);

    if (piece != HX_SETTLEMENT)
        return;
    if (state->stage == HX_STAGE_SETUP) {
        hx_islands_add(hx_home_get(rules, state, clan), rules->board->corners[corner].island);
    } else if (hx_island_bonus_awaits(rules, state, clan, corner)) {
        guint bonus = get_bonus(rules, state, clan, rules->board->corners[corner].island);

        add_paid(rules, state, clan, rules->board->corners[corner].island);
        hx_bits_add(&SLOT(rules, state)->landings, corner);
        HX_REPORT(events, bonus == 2 ? &event_bonus : &event_other_bonus, clan, .place = place,
                  .number = bonus, .title = N_("Island bonus"), .art = "marker-bonus");
    }
}

static void removed(const HxRules *rules, HxState *state, HxPlace place)
{
    if (hx_place_kind(place) == HX_PLACE_CORNER)
        hx_bits_remove(&SLOT(rules, state)->landings, hx_place_index(place));
}

static guint points(const HxMechanic *self, const HxRules *rules, const HxState *state, guint clan)
{
    return add_up(rules, count_paid(rules, state, clan));
}

static guint most_points(const HxMechanic *self, const HxRules *rules)
{
    guint abroad = MAX(rules->board->n_islands, 1) - 1;
    /* Two buildings stay at home, unless they can be deserted. */
    guint buildings = MAX(hx_piece_limit(rules, HX_SETTLEMENT) + hx_piece_limit(rules, HX_CITY), 2) - 2;

    return add_up(rules, rules->traits.has_stages ? abroad : MIN(abroad, buildings));
}

static int site_worth(const HxRules *rules, const HxState *state, guint clan, guint corner)
{
    return hx_island_bonus_awaits(rules, state, clan, corner)
               ? 100 * (int) get_bonus(rules, state, clan, rules->board->corners[corner].island)
               : 0;
}

static void markers(const HxMechanic *self, const HxRules *rules, const HxState *state, GArray *list)
{
    HX_BITS_FOREACH(corner, &SLOT(rules, state)->landings, rules->board->corner_words) {
        guint clan = hx_state_get_builder(state, corner);
        guint bonus = get_bonus(rules, state, clan, rules->board->corners[corner].island);

        if (bonus > 0)
            hx_markers_add(list, hx_corner_place(corner), "marker-bonus", hx_mechanic_island_bonus.title,
                           clan, HX_NO_RESOURCE, bonus);
    }
}

static const HxRefusal *read_islands(const HxRules *rules, HxState *state, guint clan,
                                     const char *const *words)
{
    HxIslands named = {0};
    const HxRefusal *refusal = hx_islands_read(rules, &named, words);

    for (guint island = 0; island < rules->board->n_islands; island++) {
        if (hx_islands_has(&named, island))
            add_paid(rules, state, clan, island);
    }
    return refusal;
}

static void write_islands(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    HxIslands rest = SLOT(rules, state)->paid[clan];

    for (guint rank = 0; rank < count_early(rules, state, clan); rank++) {
        guint island = SLOT(rules, state)->early[clan][rank];

        hx_items_add_place(items, rules, hx_hex_place(rules->board->island_hex[island]));
        rest.word[island / 64] &= ~((guint64) 1 << island % 64);
    }
    hx_islands_write(rules, &rest, items);
}

static const HxRefusal *read_landings(const HxRules *rules, HxState *state, guint clan,
                                      const char *const *words)
{
    HxPlace place = hx_item_place(rules, words, HX_PLACE_CORNER);

    /* A marker only decorates, so one whose building was edited away is dropped. */
    if (place && hx_clan_has_building(&state->clans[clan], hx_place_index(place)))
        hx_bits_add(&SLOT(rules, state)->landings, hx_place_index(place));
    return place ? NULL : &hx_refusal_bad_item;
}

static void write_landings(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    HX_BITS_FOREACH(corner, &SLOT(rules, state)->landings, rules->board->corner_words) {
        if (hx_clan_has_building(&state->clans[clan], corner))
            hx_items_add_place(items, rules, hx_corner_place(corner));
    }
}

static const HxKey key_islands = {HX_GROUP_CLAN, "islands", read_islands, write_islands};
static const HxKey key_landings = {HX_GROUP_CLAN, "landings", read_landings, write_landings};

/* A position that names no home for a clan: it is where the clan has built without a bonus. */
static gboolean open_position(const HxRules *rules, HxState *state, HxFault *fault)
{
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        HxIslands *home = hx_home_get(rules, state, clan);

        if (hx_islands_count(home))
            continue;
        HX_BITS_FOREACH(corner, &state->built, rules->board->corner_words) {
            guint island = rules->board->corners[corner].island;

            if (hx_clan_has_building(&state->clans[clan], corner) &&
                !hx_islands_has(&SLOT(rules, state)->paid[clan], island))
                hx_islands_add(home, island);
        }
    }
    return TRUE;
}

static const HxRefusal *suits(const HxRules *rules, const HxState *state)
{
    return rules->traits.has_ships && rules->board->n_islands > 1 ? NULL : &refusal_nowhere_to_sail;
}

static void configure(HxTraits *traits)
{
    traits->has_island_points = TRUE;
}

const HxMechanic hx_mechanic_island_bonus = {
    .name = "island-bonus",
    .title = N_("Island bonus"),
    .summary = N_("A clan’s first settlement on each island but its home is worth more points, usually 2."),
    .kind = HX_MECHANIC_VARIANT,
    .theme = HX_THEME_SEA,
    .id = HX_ID_island_bonus,
    .slot_size = sizeof(Slot),
    .keys = HX_KEYS(&hx_key_home, &key_islands, &key_landings),
    .configure = configure,
    .suits = suits,
    .open = open_position,
    .placed = placed,
    .removed = removed,
    .points = points,
    .most_points = most_points,
    .markers = markers,
    .site_worth = site_worth,
};
