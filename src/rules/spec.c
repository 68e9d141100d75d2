/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A choice of rules, before it is built into HxRules, and whether it can work. */
#include "rules/engine.h"

void hx_rules_spec_init(HxRulesSpec *spec, guint n_seats)
{
    *spec = (HxRulesSpec){
        .n_seats = n_seats,
        .colours = {HX_RED, HX_BLUE, HX_ORANGE, HX_WHITE, HX_GREEN, HX_BROWN},
        .target = HX_DEFAULT_TARGET,
        .hand_limit = HX_DEFAULT_HAND_LIMIT,
        .kit = hx_usual_kit,
    };
}

void hx_rules_spec_set(HxRulesSpec *spec, const HxMechanic *mechanic, gboolean on)
{
    guint kept = 0;

    for (guint i = 0; spec->mechanics[i]; i++) {
        if (spec->mechanics[i] != mechanic)
            spec->mechanics[kept++] = spec->mechanics[i];
    }
    if (on && kept < HX_MAX_CHOSEN)
        spec->mechanics[kept++] = mechanic;
    spec->mechanics[kept] = NULL;
}

gboolean hx_mechanic_depends_on(const HxMechanic *mechanic, const HxMechanic *other)
{
    while (mechanic && mechanic != other)
        mechanic = mechanic->needs;
    return mechanic != NULL;
}

void hx_rules_spec_switch(HxRulesSpec *spec, const HxMechanic *mechanic, gboolean on)
{
    HxRulesSpec before = *spec;

    for (const HxMechanic *needed = mechanic; on && needed; needed = needed->needs)
        hx_rules_spec_set(spec, needed, TRUE);
    for (const HxMechanic *const *each = before.mechanics; !on && *each; each++) {
        if (hx_mechanic_depends_on(*each, mechanic))
            hx_rules_spec_set(spec, *each, FALSE);
    }
}

gboolean hx_rules_spec_has(const HxRulesSpec *spec, const HxMechanic *mechanic)
{
    for (const HxMechanic *const *each = spec->mechanics; *each; each++) {
        if (*each == mechanic)
            return TRUE;
    }
    return FALSE;
}

HxTraits hx_rules_spec_get_traits(const HxRulesSpec *spec)
{
    HxTraits traits = {
        .clans_per_seat = 1,
        .award_points = 2,
        .n_dice = 2,
        .die_sides = 6,
        .roll_odds = {0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1},
        .player_trade = TRUE,
        .setup_pays = TRUE,
    };

    /* In catalogue order, so that an option can amend the mechanic that it needs. */
    for (guint id = 0; id < HX_MAX_MECHANICS; id++) {
        for (const HxMechanic *const *each = spec->mechanics; *each; each++) {
            if ((*each)->id == id && (*each)->configure)
                (*each)->configure(&traits);
        }
    }
    return traits;
}

static gboolean refuse(GError **error, HxRulesError code, char *message)
{
    g_set_error_literal(error, HX_RULES_ERROR, code, message);
    g_free(message);
    return FALSE;
}

static gboolean refuse_pair(GError **error, const char *sentence, const HxMechanic *rule,
                            const HxMechanic *other)
{
    return refuse(error, HX_RULES_ERROR_MECHANICS,
                  hx_text_fill(sentence, "rule", _(rule->title), "other", _(other->title), NULL));
}

static gboolean refuse_range(GError **error, HxRulesError code, const char *sentence, guint least, guint most)
{
    return refuse(error, code,
                  hx_text_fill(sentence, "least", hx_digits(least).text, "most", hx_digits(most).text, NULL));
}

static gboolean check_company(const HxRulesSpec *spec, const HxMechanic *rule, GError **error)
{
    if (rule->needs && !hx_rules_spec_has(spec, rule->needs))
        return refuse_pair(error, _("The rule “{rule}” needs the rule “{other}”."), rule, rule->needs);
    for (guint i = 0; i < G_N_ELEMENTS(rule->excludes) && rule->excludes[i]; i++) {
        if (hx_rules_spec_has(spec, rule->excludes[i]))
            return refuse_pair(error, _("The rules “{rule}” and “{other}” cannot be combined."), rule,
                               rule->excludes[i]);
    }
    return TRUE;
}

static gboolean check_written(const HxRulesSpec *spec, GError **error)
{
    guint count = 0;

    for (const HxMechanic *const *each = spec->mechanics; *each; each++) {
        count += (*each)->runner != NULL;
        for (const HxMechanic *const *other = spec->mechanics; other < each; other++) {
            if (g_str_equal((*each)->name, (*other)->name))
                return refuse(error, HX_RULES_ERROR_MECHANICS,
                              hx_text_fill(_("Two rules are called “{name}”."), "name", (*each)->name, NULL));
        }
    }
    return count <= HX_MAX_WRITTEN ||
           refuse(error, HX_RULES_ERROR_MECHANICS, g_strdup(_("A game can have 16 written rules at most.")));
}

gboolean hx_rules_spec_check(const HxRulesSpec *spec, GError **error)
{
    guint per_seat = hx_rules_spec_get_traits(spec).clans_per_seat;
    guint dealt = 0;

    for (const HxMechanic *const *each = spec->mechanics; *each; each++) {
        if (!check_company(spec, *each, error))
            return FALSE;
    }
    if (!check_written(spec, error))
        return FALSE;
    if (spec->n_seats < 2 || spec->n_seats > HX_MAX_CLANS / per_seat)
        return refuse_range(error, HX_RULES_ERROR_SEATS,
                            _("With these rules the number of players must be from {least} to {most}."), 2,
                            HX_MAX_CLANS / per_seat);
    for (guint clan = 0; clan < spec->n_seats * per_seat; clan++) {
        if (spec->colours[clan] >= HX_N_COLOURS || dealt >> spec->colours[clan] & 1)
            return refuse(error, HX_RULES_ERROR_COLOURS, g_strdup(_("Each clan needs a colour of its own.")));
        dealt |= 1U << spec->colours[clan];
    }
    if (spec->hand_limit < HX_MIN_HAND_LIMIT || spec->hand_limit > HX_MAX_HAND_LIMIT)
        return refuse_range(error, HX_RULES_ERROR_HAND_LIMIT,
                            _("The hand limit must be from {least} to {most}."), HX_MIN_HAND_LIMIT,
                            HX_MAX_HAND_LIMIT);
    return TRUE;
}
