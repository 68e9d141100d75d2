/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The changes that can be made to a scenario document. */
#include "play/scenario-document-private.h"

#include "play/rule-groups.h"
#include "render/scene.h"

void hx_text_copy(char *buffer, gsize size, const char *text)
{
    const char *end;

    g_strlcpy(buffer, text, size);
    g_utf8_validate(buffer, -1, &end);
    buffer[end - buffer] = '\0';
}

static HxScenario *dup_scenario(HxScenarioDocument *self)
{
    return hx_scenario_copy(hx_scenario_document_get_scenario(self));
}

static void change_map(HxScenarioDocument *self, const HxMap *map, const char *run)
{
    g_autoptr(HxScenario) scenario = dup_scenario(self);

    scenario->maps[hx_scenario_document_get_map_index(self)] = *map;
    hx_scenario_fit_centre(scenario);
    hx_scenario_document_change(self, scenario, run);
}

gboolean hx_scenario_document_paint(HxScenarioDocument *self, HxBrush brush, HxPlace place,
                                    gboolean in_stroke)
{
    const HxBoard *board = hx_scenario_document_get_review(self)->board;
    HxMap map = *hx_scenario_document_get_map(self);
    gboolean is_new = hx_place_is_cell(place);

    /* A stroke adds no hexes: the map would be named afresh under the pointer. */
    if (is_new ? in_stroke || brush.kind != HX_BRUSH_TERRAIN : !hx_map_takes_brush(&map, board, brush, place))
        return TRUE;
    if (is_new ? !hx_map_add_hex(&map, hx_place_row(place), hx_place_column(place), brush.value)
               : !hx_map_apply(&map, board, brush, place))
        return FALSE;
    change_map(self, &map, in_stroke ? "stroke" : NULL);
    return TRUE;
}

gboolean hx_scenario_document_resize(HxScenarioDocument *self, gboolean grow)
{
    HxMap map = *hx_scenario_document_get_map(self);

    if (grow ? !hx_map_grow(&map) : !hx_map_shrink(&map))
        return FALSE;
    change_map(self, &map, NULL);
    return TRUE;
}

void hx_scenario_document_swap(HxScenarioDocument *self, HxPlace first, HxPlace second)
{
    const HxBoard *board = hx_scenario_document_get_review(self)->board;
    HxMap map = *hx_scenario_document_get_map(self);

    if (!hx_board_has_place(board, first, HX_PLACE_HEX) || !hx_board_has_place(board, second, HX_PLACE_HEX))
        return;
    hx_map_swap(&map, hx_map_place_of(board, first), hx_map_place_of(board, second));
    change_map(self, &map, NULL);
}

HxRulesSpec hx_scenario_document_get_spec(HxScenarioDocument *self)
{
    const HxScenario *scenario = hx_scenario_document_get_scenario(self);
    const HxSetup *setup = hx_scenario_document_get_review(self)->setup;

    return setup ? hx_rules_get_spec(hx_setup_get_rules(setup))
                 : hx_choices_get_spec(&(HxChoices){.n_seats = scenario->min_players}, scenario);
}

guint hx_scenario_document_get_setting(HxScenarioDocument *self, HxScenarioSetting setting)
{
    const HxScenario *scenario = hx_scenario_document_get_scenario(self);

    switch (setting) {
    case HX_SCENARIO_MIN_PLAYERS:
        return scenario->min_players;
    case HX_SCENARIO_MAX_PLAYERS:
        return scenario->max_players;
    case HX_SCENARIO_TARGET:
        return hx_scenario_document_get_spec(self).target;
    case HX_SCENARIO_HAND_LIMIT:
        return scenario->hand_limit;
    case HX_SCENARIO_CENTRE:
        return scenario->centre ? scenario->centre : HX_CENTRE_RANDOM;
    default:
        return scenario->discs ? scenario->discs : HX_DISCS_FAIR;
    }
}

void hx_scenario_document_set_setting(HxScenarioDocument *self, HxScenarioSetting setting, guint value)
{
    static const char *const runs[HX_N_SCENARIO_SETTINGS] = {"fewest", "most", "target", "hand limit"};
    g_autoptr(HxScenario) scenario = dup_scenario(self);
    HxRulesSpec spec = hx_scenario_document_get_spec(self);

    switch (setting) {
    case HX_SCENARIO_MIN_PLAYERS:
        scenario->min_players = value;
        scenario->max_players = MAX(scenario->max_players, value);
        break;
    case HX_SCENARIO_MAX_PLAYERS:
        scenario->max_players = value;
        scenario->min_players = MIN(scenario->min_players, value);
        break;
    case HX_SCENARIO_TARGET:
        scenario->target = value;
        for (const HxMechanic *const *mechanic = spec.mechanics; *mechanic; mechanic++)
            scenario->target_with[(*mechanic)->id] = 0;
        break;
    case HX_SCENARIO_HAND_LIMIT:
        scenario->hand_limit = value;
        break;
    case HX_SCENARIO_CENTRE:
        scenario->centre = value;
        break;
    default:
        scenario->discs = value;
    }
    hx_scenario_document_change(self, scenario, runs[setting]);
}

void hx_scenario_document_set_name(HxScenarioDocument *self, const char *name)
{
    g_autoptr(HxScenario) scenario = dup_scenario(self);

    hx_text_copy(scenario->name, sizeof scenario->name, name);
    hx_scenario_document_change(self, scenario, "name");
}

void hx_scenario_document_set_description(HxScenarioDocument *self, const char *description)
{
    g_autoptr(HxScenario) scenario = dup_scenario(self);

    hx_text_copy(scenario->description, sizeof scenario->description, description);
    hx_scenario_document_change(self, scenario, "description");
}

void hx_scenario_document_switch_rule(HxScenarioDocument *self, const HxMechanic *mechanic, gboolean on)
{
    g_autoptr(HxScenario) scenario = dup_scenario(self);
    HxRuleSet switched = hx_rule_get_switched(mechanic, on);

    scenario->rules = on ? scenario->rules | switched : scenario->rules & ~switched;
    for (guint i = 0; !on && i < scenario->n_maps; i++)
        scenario->maps[i].rules &= ~switched;
    hx_scenario_document_change(self, scenario, NULL);
}
