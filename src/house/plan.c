/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The index of one game's written rules, by the moment at which each part applies. */
#include "house/running.h"

G_STATIC_ASSERT(sizeof(HxHouseSlot) <= sizeof(guint64) * (HX_SLOT_WORDS - 144));

guint hx_plan_find_rule(const HxRules *rules, const HxCompiled *rule)
{
    guint index = 0;

    while (rules->written[index] != &rule->mechanic)
        index++;
    return index;
}

const HxEntry *hx_plan_find_entry(const HxRules *rules, const HxCompiledPart *part)
{
    return &PLAN(rules)
                ->entries[PLAN(rules)->first_entry[hx_plan_find_rule(rules, part->rule)] + part->index];
}

static void find_least_cost(HxEntry *entry)
{
    const HxPart *part = entry->part;
    guint cards = 0, tokens = 0, knights = 0;
    gboolean is_fixed = TRUE;

    for (const HxCost *cost = part->costs; cost < part->costs + part->n_costs; cost++) {
        /* A cost totals at least 1. */
        guint least = cost->amount.measure == HX_MEASURE_NUMBER ? cost->amount.value : part->n_costs == 1;

        *(cost->kind == HX_KIND_TOKENS    ? &tokens
          : cost->kind == HX_KIND_KNIGHTS ? &knights
                                          : &cards) += least;
        is_fixed &= cost->amount.measure == HX_MEASURE_NUMBER && cost->kind < HX_KIND_CHOSEN;
        entry->cost_needs_second |=
            cost->kind == HX_KIND_CHOSEN + HX_SECOND || cost->amount.of == HX_WHO_SECOND ||
            (cost->amount.measure == HX_MEASURE_CHOSEN && cost->amount.value == HX_SECOND);
    }
    entry->least_hand = entry->compiled->verb.cost | hx_cards_of(HX_ANY, MIN(cards, G_MAXINT8));
    entry->has_fixed_price = is_fixed && cards + tokens + knights > 0;
    entry->least_tokens = MIN(tokens, G_MAXUINT8);
    entry->least_knights = MIN(knights, G_MAXUINT8);
}

static void add_rule(HxPlan *self, HxRules *rules, guint index)
{
    const HxCompiled *rule = HX_CONTAINER(HxCompiled, mechanic, rules->written[index]);
    HxMeasure measure = rule->program.award_measure;

    self->first_entry[index] = self->n_entries;
    self->judges_always |=
        measure == HX_MEASURE_CARDS || (measure >= HX_MEASURE_ROADS && measure <= HX_MEASURE_KNIGHTS);
    for (guint i = 0; i < rule->program.n_parts; i++) {
        HxEntry *entry = &self->entries[self->n_entries];
        const HxPart *part = &rule->program.parts[i];
        const HxEntry **end = self->at[part->when];

        *entry =
            (HxEntry){.compiled = &rule->parts[i], .part = part, .rule = index, .number = self->n_entries++};
        if (part->when == HX_MOMENT_NONE)
            continue;
        find_least_cost(entry);
        entry->only_counts = !part->optional && part->n_choices == 0 && part->n_effects == 1 &&
                             part->effects[0].doer == HX_WHO_ME && part->effects[0].deed >= HX_DEED_ADD &&
                             part->effects[0].deed <= HX_DEED_SET;
        if (part->when != HX_MOMENT_ACTION)
            entry->decision = hx_rules_index_decision(rules, &entry->compiled->decision);
        while (*end != NULL)
            end++;
        *end = entry;
        rules->watched |= 1U << part->when;
    }
}

static guint count_most_actions(const HxRules *rules)
{
    guint total = 0;

    for (const HxEntry *const *each = PLAN(rules)->at[HX_MOMENT_ACTION]; *each != NULL; each++) {
        guint count = rules->traits.clans_per_seat;

        for (guint i = 0; i < (*each)->part->n_choices; i++)
            count *= hx_choice_count_most((*each)->part->choices[i], rules);
        total += count;
    }
    return total;
}

/* Each link that a kit adds could move to any edge that the clan's links reach. */
static guint count_extra_moves(const HxRules *rules)
{
    guint count = 0;

    for (HxPiece link = HX_ROAD; link <= HX_SHIP; link++) {
        guint supply = hx_piece_limit(rules, link);

        count += supply > hx_usual_kit.pieces[link] ? 4 * supply * supply : 0;
    }
    return count;
}

gboolean hx_plan_prepare(HxRules *rules, GError **error)
{
    rules->plan = g_new0(HxPlan, 1);
    /* Each turn starts the count of uses again. */
    rules->watched = 1U << HX_MOMENT_TURN;
    for (guint i = 0; rules->written[i] != NULL; i++)
        add_rule(rules->plan, rules, i);
    if (hx_rules_watch(rules, HX_MOMENT_PRODUCED))
        rules->watched |= 1U << HX_MOMENT_ROLLED;
    if (count_most_actions(rules) <= HX_MAX_MOVES - HX_MAX_BUILT_IN_MOVES - count_extra_moves(rules))
        return TRUE;
    g_set_error_literal(
        error, HX_RULES_ERROR, HX_RULES_ERROR_MECHANICS,
        _("On this map the written rules would offer too many choices at once. Leave out one that chooses two places."));
    return FALSE;
}

guint hx_house_count_uses(const HxRules *rules, const HxState *state, guint index)
{
    guint count = SLOT(rules, state)->totals[index];

    for (guint i = 0; rules->awards[i] != NULL; i++)
        count += rules->awards[i] == rules->written[index]->award && state->holder[i] != HX_NOBODY;
    return count;
}
