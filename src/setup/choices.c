/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a table changes about a scenario, and the rules that come of it. */
#include "setup/setup-private.h"

#include "base/keyfile.h"
#include "base/names.h"
#include "setup/own-rules.h"
#include "variants/catalogue.h"

#include <glib/gi18n.h>

#define RULE(name) hx_rule_bit(&hx_mechanic_##name)

void hx_choices_switch(HxChoices *self, const HxMechanic *mechanic, gboolean on)
{
    if (mechanic->runner) {
        hx_rule_list_switch(&self->written_on, mechanic, on);
        hx_rule_list_switch(&self->written_off, mechanic, !on);
        return;
    }
    *(on ? &self->rules_on : &self->rules_off) |= hx_rule_bit(mechanic);
    *(on ? &self->rules_off : &self->rules_on) &= ~hx_rule_bit(mechanic);
}

static gboolean switch_file(HxChoices *self, const char *path, gboolean on, GError **error)
{
    g_autoptr(GPtrArray) rules = hx_house_load(path, error);

    if (!rules)
        g_prefix_error(error, "%s: ", path);
    for (guint i = 0; rules && i < rules->len; i++)
        hx_choices_switch(self, rules->pdata[i], on);
    return rules != NULL;
}

static const HxMechanic *find_rule(const HxChoices *self, const char *name)
{
    const HxMechanic *rule = hx_catalogue_find(name);

    if (!rule)
        rule = hx_rule_list_find(&self->written_on, name);
    if (!rule)
        rule = hx_library_find(name);
    return rule ? rule : hx_own_rules_find(name);
}

gboolean hx_choices_parse_rules(HxChoices *self, const char *list, GError **error)
{
    g_auto(GStrv) items = g_strsplit_set(list, ",;", 0);
    HxChoices changed = *self;

    for (char **item = items; *item; item++) {
        const char *word = g_strstrip(*item);
        const char *name = word + (*word == '-' || *word == '+');
        gboolean is_path = strchr(name, G_DIR_SEPARATOR) || hx_name_has_suffix(name, HX_RULE_SUFFIX);
        const HxMechanic *mechanic = is_path ? NULL : find_rule(&changed, name);

        if (is_path) {
            if (!switch_file(&changed, name, *word != '-', error))
                return FALSE;
        } else if (mechanic) {
            hx_choices_switch(&changed, mechanic, *word != '-');
        } else if (*word) {
            g_autofree char *excerpt = hx_excerpt(word);
            g_autofree char *message = hx_text_fill(_("There is no rule “{name}”."), "name", excerpt, NULL);

            return hx_setup_fail(error, HX_SETUP_ERROR_RULES, NULL, message);
        }
    }
    *self = changed;
    return TRUE;
}

/* Asking for a rule that follows from the centre mode is asking for that mode. */
HxCentre hx_choices_get_centre(const HxChoices *self, const HxScenario *scenario)
{
    if (self->centre != HX_CENTRE_DEFAULT)
        return self->centre;
    if (self->rules_on & RULE(numberless))
        return HX_CENTRE_NUMBERLESS;
    if (self->rules_on & RULE(hidden_tiles))
        return HX_CENTRE_FOGGY;
    if (scenario->centre != HX_CENTRE_DEFAULT)
        return scenario->centre;
    return scenario->rules & RULE(numberless) ? HX_CENTRE_NUMBERLESS : HX_CENTRE_RANDOM;
}

static gboolean excludes(const HxMechanic *mechanic, const HxMechanic *other)
{
    for (guint i = 0; i < G_N_ELEMENTS(mechanic->excludes); i++) {
        if (mechanic->excludes[i] == other)
            return TRUE;
    }
    return FALSE;
}

static gboolean clashes(const HxMechanic *mechanic, HxRuleSet rules)
{
    for (const HxMechanic *const *other = hx_catalogue; *other; other++) {
        if (rules & hx_rule_bit(*other) && (excludes(mechanic, *other) || excludes(*other, mechanic)))
            return TRUE;
    }
    return FALSE;
}

static void set_rules(HxRulesSpec *spec, HxRuleSet rules)
{
    for (const HxMechanic *const *mechanic = hx_catalogue; *mechanic; mechanic++)
        hx_rules_spec_set(spec, *mechanic, !!(rules & hx_rule_bit(*mechanic)));
}

/* The rules that the hexes themselves call for. */
static HxRuleSet get_implied_rules(const HxMap *map, HxCentre centre)
{
    HxRuleSet rules = 0;

    if (centre == HX_CENTRE_FOGGY || centre == HX_CENTRE_MISTY)
        rules |= RULE(hidden_tiles);
    if (centre == HX_CENTRE_NUMBERLESS)
        rules |= RULE(numberless);
    for (guint row = 0; row < HX_MAX_ROWS; row++) {
        for (guint column = 0; column < HX_MAX_COLUMNS; column++) {
            const HxMapHex *hex = &map->hexes[row][column];

            if (hex->role == HX_ROLE_NONE || hex->terrain == HX_SEA)
                continue;
            if (hex->role == HX_ROLE_HOME)
                rules |= RULE(home_islands);
            else if (hex->hidden)
                rules |= RULE(hidden_tiles);
        }
    }
    return rules;
}

static void add_written(const HxChoices *self, const HxScenario *scenario, HxRulesSpec *spec)
{
    HxRuleList list = scenario->written;

    for (const HxMechanic *const *rule = self->written_off.at; *rule; rule++)
        hx_rule_list_switch(&list, *rule, FALSE);
    for (const HxMechanic *const *rule = self->written_on.at; *rule; rule++) {
        const HxMechanic *own = hx_rule_list_find(&scenario->written, (*rule)->name);

        if (!own)
            own = hx_rule_list_find(&scenario->unused, (*rule)->name);
        /* A scenario's own rule wins over the library's of that name. */
        hx_rule_list_switch(&list, own && hx_house_get_group(*rule) ? own : *rule, TRUE);
    }
    for (const HxMechanic *const *rule = list.at; *rule; rule++)
        hx_rules_spec_set(spec, *rule, TRUE);
}

HxRulesSpec hx_choices_get_spec(const HxChoices *self, const HxScenario *scenario)
{
    const HxRuleSet of_layout = RULE(hidden_tiles) | RULE(numberless);
    const HxRuleSet off = self->rules_off & ~of_layout;
    HxRuleSet rules = (scenario->rules | self->rules_on) & ~off & ~of_layout;
    HxRulesSpec spec;
    const HxMap *map;

    hx_rules_spec_init(&spec, self->n_seats);
    set_rules(&spec, rules);
    map = hx_scenario_get_map(scenario, self->n_seats * hx_rules_spec_get_traits(&spec).clans_per_seat);
    rules |= get_implied_rules(map, hx_choices_get_centre(self, scenario)) & ~off;

    spec.target = scenario->target;
    for (const HxMechanic *const *mechanic = hx_catalogue; *mechanic; mechanic++) {
        if (map->rules & hx_rule_bit(*mechanic) & ~off & ~of_layout && !clashes(*mechanic, rules))
            rules |= hx_rule_bit(*mechanic);
        if (rules & hx_rule_bit(*mechanic) && scenario->target_with[(*mechanic)->id])
            spec.target = scenario->target_with[(*mechanic)->id];
    }
    set_rules(&spec, rules);
    add_written(self, scenario, &spec);

    if (self->target)
        spec.target = self->target;
    spec.hand_limit = self->hand_limit ? self->hand_limit : scenario->hand_limit;
    spec.kit = scenario->kit;
    if (self->has_colours)
        memcpy(spec.colours, self->colours, sizeof spec.colours);
    return spec;
}
