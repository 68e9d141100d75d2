/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Points for a clan's first settlement on each new island. */
#include "variants/island-bonus.h"

#include "variants/home.h"

#define BONUS 2

typedef struct G_GNUC_MAY_ALIAS {
    HxIslands homes[HX_MAX_CLANS]; /* see hx_home_get() */
    HxIslands paid[HX_MAX_CLANS];
    HxBits landings; /* corners of the buildings that earned it */
} Slot;

#define SLOT(rules, state) HX_SLOT(Slot, rules, state, HX_ID_island_bonus)

static const HxRefusal refusal_nowhere_to_sail = {
    N_("The island bonus needs ships and at least two islands.")};
static const HxEventKind event_bonus = {.name = "island-bonus",
                                        .text = N_("{clan} settles a new island and earns 2 more points.")};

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
        hx_islands_add(&SLOT(rules, state)->paid[clan], rules->board->corners[corner].island);
        hx_bits_add(&SLOT(rules, state)->landings, corner);
        HX_REPORT(events, &event_bonus, clan, .place = place, .number = BONUS, .art = "marker-bonus");
    }
}

static void removed(const HxRules *rules, HxState *state, HxPlace place)
{
    if (hx_place_kind(place) == HX_PLACE_CORNER)
        hx_bits_remove(&SLOT(rules, state)->landings, hx_place_index(place));
}

static guint points(const HxMechanic *self, const HxRules *rules, const HxState *state, guint clan)
{
    return BONUS * hx_islands_count(&SLOT(rules, state)->paid[clan]);
}

static guint most_points(const HxMechanic *self, const HxRules *rules)
{
    guint abroad = MAX(rules->board->n_islands, 1) - 1;
    /* Two buildings stay at home, unless they can be deserted. */
    guint buildings = hx_piece_limit(HX_SETTLEMENT) + hx_piece_limit(HX_CITY) - 2;

    return BONUS * (rules->traits.has_stages ? abroad : MIN(abroad, buildings));
}

static int site_worth(const HxRules *rules, const HxState *state, guint clan, guint corner)
{
    return hx_island_bonus_awaits(rules, state, clan, corner) ? 100 * BONUS : 0;
}

static void markers(const HxMechanic *self, const HxRules *rules, const HxState *state, GArray *list)
{
    HX_BITS_FOREACH(corner, &SLOT(rules, state)->landings, rules->board->corner_words)
        hx_markers_add(list, hx_corner_place(corner), "marker-bonus", hx_mechanic_island_bonus.title,
                       hx_state_get_builder(state, corner), HX_NO_RESOURCE, BONUS);
}

static const HxRefusal *read_islands(const HxRules *rules, HxState *state, guint clan,
                                     const char *const *words)
{
    return hx_islands_read(rules, &SLOT(rules, state)->paid[clan], words);
}

static void write_islands(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    hx_islands_write(rules, &SLOT(rules, state)->paid[clan], items);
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

const HxMechanic hx_mechanic_island_bonus = {
    .name = "island-bonus",
    .title = N_("Island bonus"),
    .summary = N_("A clan’s first settlement on each island but its home is worth 2 more points."),
    .kind = HX_MECHANIC_VARIANT,
    .id = HX_ID_island_bonus,
    .slot_size = sizeof(Slot),
    .keys = HX_KEYS(&hx_key_home, &key_islands, &key_landings),
    .suits = suits,
    .open = open_position,
    .placed = placed,
    .removed = removed,
    .points = points,
    .most_points = most_points,
    .markers = markers,
    .site_worth = site_worth,
};
