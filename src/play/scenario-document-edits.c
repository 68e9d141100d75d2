/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The changes that can be made to a scenario document. */
#include "play/scenario-document-private.h"

#include "play/rule-groups.h"
#include "render/scene.h"
#include "setup/own-rules.h"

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

void hx_scenario_document_change_map(HxScenarioDocument *self, const HxMap *map, const char *run)
{
    g_autoptr(HxScenario) scenario = dup_scenario(self);

    scenario->maps[hx_scenario_document_get_map_index(self)] = *map;
    hx_scenario_fit_centre(scenario);
    hx_scenario_document_change(self, scenario, run);
}

/* For an edit that is not about ports. */
static void change_land(HxScenarioDocument *self, const HxMap *map, const char *run)
{
    const HxMap *before = hx_scenario_document_get_map(self);
    gboolean loses = map->n_ports < before->n_ports || map->n_port_ends < before->n_port_ends;

    hx_scenario_document_change_map(self, map, run);
    if (loses)
        g_signal_emit_by_name(self, "ports-lost");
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
    if (hx_place_kind(place) == HX_PLACE_EDGE)
        hx_scenario_document_change_map(self, &map, in_stroke ? "stroke" : NULL);
    else
        change_land(self, &map, in_stroke ? "stroke" : NULL);
    return TRUE;
}

gboolean hx_scenario_document_resize(HxScenarioDocument *self, gboolean grow)
{
    HxMap map = *hx_scenario_document_get_map(self);

    if (grow ? !hx_map_grow(&map) : !hx_map_shrink(&map))
        return FALSE;
    change_land(self, &map, NULL);
    return TRUE;
}

void hx_scenario_document_swap(HxScenarioDocument *self, HxPlace first, HxPlace second)
{
    const HxBoard *board = hx_scenario_document_get_review(self)->board;
    HxMap map = *hx_scenario_document_get_map(self);

    if (!hx_board_has_place(board, first, HX_PLACE_HEX) || !hx_board_has_place(board, second, HX_PLACE_HEX))
        return;
    hx_map_swap(&map, hx_map_place_of(board, first), hx_map_place_of(board, second));
    change_land(self, &map, NULL);
}

void hx_scenario_document_start_robber_on_desert(HxScenarioDocument *self)
{
    HxMap map = *hx_scenario_document_get_map(self);

    map.robber = (HxMapStart){.kind = HX_START_ON_DESERT};
    hx_scenario_document_change_map(self, &map, NULL);
}

HxRulesSpec hx_scenario_document_get_spec(HxScenarioDocument *self)
{
    const HxScenario *scenario = hx_scenario_document_get_scenario(self);
    const HxSetup *setup = hx_scenario_document_get_review(self)->setup;

    return setup ? hx_rules_get_spec(hx_setup_get_rules(setup))
                 : hx_choices_get_spec(&(HxChoices){.n_seats = scenario->min_players}, scenario);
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

/* A rule that only the scenario has stays in its file while it is off, or it would be lost. */
static void switch_written(HxScenario *scenario, const HxMechanic *rule, gboolean on)
{
    hx_rule_list_switch(&scenario->written, rule, on);
    hx_rule_list_switch(&scenario->unused, rule,
                        !on && hx_library_find(rule->name) != rule && hx_own_rules_find(rule->name) != rule);
}

void hx_scenario_document_switch_rule(HxScenarioDocument *self, const HxMechanic *mechanic, gboolean on)
{
    g_autoptr(HxScenario) scenario = dup_scenario(self);
    HxRuleSet switched = mechanic->runner ? 0 : hx_rule_get_switched(mechanic, on);

    if (mechanic->runner)
        switch_written(scenario, mechanic, on);
    scenario->rules = on ? scenario->rules | switched : scenario->rules & ~switched;
    for (guint i = 0; !on && i < scenario->n_maps; i++)
        scenario->maps[i].rules &= ~switched;
    hx_scenario_document_change(self, scenario, NULL);
}

void hx_scenario_document_switch_map_rule(HxScenarioDocument *self, const HxMechanic *mechanic, gboolean on)
{
    HxMap map = *hx_scenario_document_get_map(self);
    HxRuleSet switched = hx_rule_get_switched(mechanic, on);

    map.rules = on ? map.rules | switched : map.rules & ~switched;
    hx_scenario_document_change_map(self, &map, NULL);
}
