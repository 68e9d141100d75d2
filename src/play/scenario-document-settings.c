/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The numbers, lists and maps of a scenario document that its forms set. */
#include "play/scenario-document-private.h"

#include <glib/gi18n.h>

#define FIRST_MAP_CLANS 3

static gboolean is_among(guint setting, guint first, guint count)
{
    return setting >= first && setting < first + count;
}

/* Where a setting is kept, and the values that it takes. */
typedef struct {
    guint8 *value;
    HxSettingRange range;
} Field;

static Field find_map_field(HxScenario *scenario, guint index, guint setting)
{
    HxMap *map = &scenario->maps[index];

    if (is_among(setting, HX_SCENARIO_TILES, 2 * HX_SEA)) {
        guint nth = setting - HX_SCENARIO_TILES;

        return (Field){&map->pools[nth / HX_SEA].tiles[nth % HX_SEA], {0, HX_MAX_HEXES}};
    }
    if (is_among(setting, HX_SCENARIO_SPARE_PORTS, HX_ANY + 1))
        return (Field){&map->spare_ports[setting - HX_SCENARIO_SPARE_PORTS], {0, HX_MAX_PORTS}};
    if (setting == HX_SCENARIO_SPARE_DISC)
        return (Field){&map->spare_disc, {2, 12}};
    if (index == 0)
        return (Field){&map->min_clans, {0, 0}};
    return (Field){&map->min_clans,
                   {MAX(map[-1].min_clans + 1U, FIRST_MAP_CLANS),
                    index + 1 < scenario->n_maps ? map[1].min_clans - 1U : HX_MAX_CLANS}};
}

static Field find_deck_field(HxKit *kit, guint n_clans, HxCard card)
{
    HxCards deck = hx_kit_get_deck(kit, n_clans);

    return (Field){&kit->deck[card], {0, HX_MAX_DECK - hx_cards_total(deck) + hx_cards_get(deck, card)}};
}

/* Of the game whose usual bank and deck the forms show: the smallest on the map that is shown. */
static guint count_clans(const HxScenario *scenario, guint index)
{
    HxRulesSpec spec = hx_choices_get_spec(&(HxChoices){.n_seats = scenario->min_players}, scenario);

    return MAX(scenario->maps[index].min_clans,
               spec.n_seats * hx_rules_spec_get_traits(&spec).clans_per_seat);
}

static Field find_field(HxScenario *scenario, guint index, guint setting)
{
    guint piece = setting - HX_SCENARIO_PIECES + HX_ROAD;

    if (is_among(setting, HX_SCENARIO_PIECES, HX_N_PIECES - HX_ROAD))
        return (Field){&scenario->kit.pieces[piece], {0, hx_piece_most(piece)}};
    if (is_among(setting, HX_SCENARIO_DECK, HX_N_CARDS))
        return find_deck_field(&scenario->kit, count_clans(scenario, index), setting - HX_SCENARIO_DECK);
    if (is_among(setting, HX_SCENARIO_TARGET_WITH, HX_N_MECHANICS))
        return (Field){&scenario->target_with[setting - HX_SCENARIO_TARGET_WITH], {0, G_MAXUINT8}};
    switch (setting) {
    case HX_SCENARIO_MIN_PLAYERS:
        return (Field){&scenario->min_players, {2, HX_MAX_SEATS}};
    case HX_SCENARIO_MAX_PLAYERS:
        return (Field){&scenario->max_players, {2, HX_MAX_SEATS}};
    case HX_SCENARIO_USUAL_PLAYERS:
        return (Field){&scenario->players, {scenario->min_players, scenario->max_players}};
    case HX_SCENARIO_TARGET:
        return (Field){&scenario->target, {HX_MIN_TARGET, G_MAXUINT8}};
    case HX_SCENARIO_HAND_LIMIT:
        return (Field){&scenario->hand_limit, {HX_MIN_HAND_LIMIT, HX_MAX_HAND_LIMIT}};
    case HX_SCENARIO_BANK_SIZE:
        return (Field){&scenario->kit.bank_size, {1, HX_MAX_BANK_SIZE}};
    case HX_SCENARIO_CENTRE:
        return (Field){&scenario->centre, {1, HX_N_CENTRES - 1}};
    case HX_SCENARIO_DISC_ORDER:
        return (Field){&scenario->discs, {1, HX_N_DISC_ORDERS - 1}};
    default:
        return find_map_field(scenario, index, setting);
    }
}

static Field peek_field(HxScenarioDocument *self, guint setting)
{
    return find_field((HxScenario *) hx_scenario_document_get_scenario(self),
                      hx_scenario_document_get_map_index(self), setting);
}

HxSettingRange hx_scenario_document_get_range(HxScenarioDocument *self, guint setting)
{
    return peek_field(self, setting).range;
}

guint hx_scenario_document_get_setting(HxScenarioDocument *self, guint setting)
{
    const HxScenario *scenario = hx_scenario_document_get_scenario(self);
    const HxMap *map = hx_scenario_document_get_map(self);
    guint value = *peek_field(self, setting).value, index = hx_scenario_document_get_map_index(self);

    if (is_among(setting, HX_SCENARIO_DECK, HX_N_CARDS))
        return hx_cards_get(hx_kit_get_deck(&scenario->kit, count_clans(scenario, index)),
                            setting - HX_SCENARIO_DECK);
    if (is_among(setting, HX_SCENARIO_SPARE_PORTS, HX_ANY + 1))
        return hx_map_count_spare_ports(map, setting - HX_SCENARIO_SPARE_PORTS);
    switch (setting) {
    case HX_SCENARIO_USUAL_PLAYERS:
        return hx_scenario_get_usual_players(scenario);
    case HX_SCENARIO_BANK_SIZE:
        return hx_kit_get_bank_size(&scenario->kit, count_clans(scenario, index));
    case HX_SCENARIO_TARGET:
        return hx_scenario_document_get_spec(self).target;
    case HX_SCENARIO_CENTRE:
        return value ? value : HX_CENTRE_RANDOM;
    case HX_SCENARIO_DISC_ORDER:
        return value ? value : HX_DISCS_FAIR;
    case HX_SCENARIO_SPARE_DISC:
        return value ? value : HX_DEFAULT_SPARE_DISC;
    default:
        return value;
    }
}

/* Steps over what the file cannot hold, in the direction of the change. */
static guint skip_gaps(HxScenarioDocument *self, guint setting, guint value)
{
    guint old = hx_scenario_document_get_setting(self, setting);

    if (setting == HX_SCENARIO_SPARE_DISC && !hx_is_disc(value))
        return value > old ? value + 1 : value - 1;
    if (is_among(setting, HX_SCENARIO_TARGET_WITH, HX_N_MECHANICS) && value > 0 && value < HX_MIN_TARGET)
        return old == 0 ? hx_scenario_document_get_scenario(self)->target : 0;
    return value;
}

/* A default that is about to be changed in one part is spelled out in all. */
static void spell_out(HxScenarioDocument *self, HxScenario *scenario, guint setting)
{
    HxMap *map = &scenario->maps[hx_scenario_document_get_map_index(self)];

    for (guint kind = 0; kind <= HX_ANY && is_among(setting, HX_SCENARIO_SPARE_PORTS, HX_ANY + 1); kind++)
        map->spare_ports[kind] = hx_scenario_document_get_setting(self, HX_SCENARIO_SPARE_PORTS + kind);
    for (HxCard card = 0; card < HX_N_CARDS && is_among(setting, HX_SCENARIO_DECK, HX_N_CARDS); card++) {
        scenario->kit.deck[card] = hx_scenario_document_get_setting(self, HX_SCENARIO_DECK + card);
        scenario->kit.has_deck = TRUE;
    }
}

void hx_scenario_document_set_setting(HxScenarioDocument *self, guint setting, guint value)
{
    g_autoptr(HxScenario) scenario = hx_scenario_copy(hx_scenario_document_get_scenario(self));
    g_autofree char *run = g_strdup_printf("setting %u", setting);
    guint index = hx_scenario_document_get_map_index(self);
    HxRulesSpec spec = hx_scenario_document_get_spec(self);
    Field field = find_field(scenario, index, setting);

    value = skip_gaps(self, setting, CLAMP(value, field.range.least, field.range.most));
    spell_out(self, scenario, setting);
    *field.value = value;
    if (setting == HX_SCENARIO_MIN_PLAYERS)
        scenario->max_players = MAX(scenario->max_players, value);
    if (setting == HX_SCENARIO_MAX_PLAYERS)
        scenario->min_players = MIN(scenario->min_players, value);
    for (const HxMechanic *const *rule = spec.mechanics; setting == HX_SCENARIO_TARGET && *rule; rule++)
        if (!(*rule)->runner)
            scenario->target_with[(*rule)->id] = 0;
    hx_scenario_document_change(self, scenario, g_intern_string(run));
}

static char *dup_numbers(const guint8 *numbers, guint count)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "%s%u", i > 0 ? " " : "", numbers[i]);
    return g_string_free(text, FALSE);
}

/* Takes any script's digits, and any space or punctuation between numbers. -1 for other text, or too much. */
static int parse_numbers(const char *text, guint8 *numbers, int room)
{
    gboolean in_number = FALSE;
    int count = 0;

    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        int digit = g_unichar_digit_value(character);

        if (digit < 0 ? !g_unichar_isspace(character) && !g_unichar_ispunct(character)
                      : !in_number && count == room)
            return -1;
        if (digit >= 0 && !in_number)
            numbers[count++] = 0;
        if (digit >= 0)
            numbers[count - 1] = MIN(numbers[count - 1] * 10 + digit, G_MAXUINT8);
        in_number = digit >= 0;
    }
    return count;
}

char *hx_scenario_document_dup_list(HxScenarioDocument *self, HxScenarioList list)
{
    const HxPool *pool = &hx_scenario_document_get_map(self)->pools[list == HX_SCENARIO_HIDDEN_DISCS];
    const HxKit *kit = &hx_scenario_document_get_scenario(self)->kit;

    if (list == HX_SCENARIO_ISLAND_POINTS)
        return dup_numbers(kit->island_points, kit->n_island_points);
    return dup_numbers(pool->discs, pool->n_discs);
}

static const char *set_discs(HxPool *pool, const char *text)
{
    int count;

    memset(pool->discs, 0, sizeof pool->discs);
    count = parse_numbers(text, pool->discs, HX_MAX_HEXES);
    pool->n_discs = MAX(count, 0);
    for (guint i = 0; i < pool->n_discs; i++)
        count = hx_is_disc(pool->discs[i]) ? count : -1;
    return count < 0 ? _("List up to 160 discs, each from 2 to 12 but not 7.") : NULL;
}

static const char *set_island_points(HxKit *kit, const char *text)
{
    int count;

    memset(kit->island_points, 0, sizeof kit->island_points);
    count = parse_numbers(text, kit->island_points, HX_MAX_ISLAND_STEPS);
    kit->n_island_points = MAX(count, 0);
    for (guint i = 0; i < kit->n_island_points; i++)
        count = kit->island_points[i] <= HX_MAX_ISLAND_POINTS ? count : -1;
    return count < 1 ? _("List 1 to 32 numbers, each from 0 to 5.") : NULL;
}

const char *hx_scenario_document_set_list(HxScenarioDocument *self, HxScenarioList list, const char *text)
{
    g_autoptr(HxScenario) scenario = hx_scenario_copy(hx_scenario_document_get_scenario(self));
    g_autofree char *run = g_strdup_printf("list %u", list);
    HxMap *map = &scenario->maps[hx_scenario_document_get_map_index(self)];
    const char *refusal = list == HX_SCENARIO_ISLAND_POINTS
                              ? set_island_points(&scenario->kit, text)
                              : set_discs(&map->pools[list == HX_SCENARIO_HIDDEN_DISCS], text);

    if (!refusal)
        hx_scenario_document_change(self, scenario, g_intern_string(run));
    return refusal;
}

void hx_scenario_document_reset_kit(HxScenarioDocument *self)
{
    g_autoptr(HxScenario) scenario = hx_scenario_copy(hx_scenario_document_get_scenario(self));

    scenario->kit = hx_usual_kit;
    hx_scenario_document_change(self, scenario, NULL);
}

void hx_scenario_document_add_map(HxScenarioDocument *self)
{
    g_autoptr(HxScenario) scenario = hx_scenario_copy(hx_scenario_document_get_scenario(self));
    HxRulesSpec spec = hx_scenario_document_get_spec(self);
    guint per_seat = hx_rules_spec_get_traits(&spec).clans_per_seat, index = scenario->n_maps;
    /* From five clans, as in the published game, unless there is such a map. */
    guint n_clans = index > 1 && scenario->maps[1].min_clans == 5 ? 6 : 5;

    g_return_if_fail(scenario->n_maps < HX_MAX_MAPS);
    for (; scenario->maps[index - 1].min_clans > n_clans; index--)
        scenario->maps[index] = scenario->maps[index - 1];
    scenario->maps[index] = scenario->maps[index - 1];
    scenario->maps[index].min_clans = n_clans;
    scenario->n_maps++;
    scenario->max_players = MAX(scenario->max_players, (n_clans + per_seat - 1) / per_seat);
    self->map_index = index;
    hx_scenario_document_change(self, scenario, NULL);
}

void hx_scenario_document_remove_map(HxScenarioDocument *self)
{
    g_autoptr(HxScenario) scenario = hx_scenario_copy(hx_scenario_document_get_scenario(self));

    g_return_if_fail(scenario->n_maps > 1);
    scenario->n_maps--;
    for (guint i = hx_scenario_document_get_map_index(self); i < scenario->n_maps; i++)
        scenario->maps[i] = scenario->maps[i + 1];
    scenario->maps[0].min_clans = 0;
    hx_scenario_document_change(self, scenario, NULL);
}
