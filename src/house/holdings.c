/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "house/holdings.h"

#include "house/running.h"
#include "words/terms.h"

const char *hx_house_get_token_title(const HxMechanic *rule)
{
    return HX_CONTAINER(HxCompiled, mechanic, rule)->tokens;
}

const char *hx_house_get_token_art(const HxMechanic *rule, const HxRules *rules)
{
    static const char *const arts[] = {"token-1", "token-2", "token-3", "token-4"};
    guint n_before = 0;

    if (hx_house_get_group(rule) != NULL)
        return rule->art;
    for (const HxMechanic *const *each = rules->written; *each != rule; each++)
        n_before += hx_house_get_group(*each) == NULL && hx_house_get_token_title(*each) != NULL;
    return arts[n_before % G_N_ELEMENTS(arts)];
}

guint hx_house_count_tokens(const HxMechanic *rule, const HxRules *rules, const HxState *state, guint clan)
{
    return SLOT(rules, state)
        ->tokens[hx_plan_find_rule(rules, HX_CONTAINER(HxCompiled, mechanic, rule))][clan];
}

static const HxCompiledPart *find_part(const HxRules *rules, const HxVerb *verb)
{
    for (const HxMechanic *const *each = rules->written; *each != NULL; each++) {
        const HxCompiled *rule = HX_CONTAINER(HxCompiled, mechanic, *each);

        for (guint i = 0; i < rule->program.n_parts; i++) {
            if (&rule->parts[i].verb == verb)
                return &rule->parts[i];
        }
    }
    return NULL;
}

char *hx_house_dup_other_price(const HxVerb *verb, const HxRules *rules, const HxState *state, guint clan,
                               const HxCatalog *catalog)
{
    const HxCompiledPart *compiled = find_part(rules, verb);
    g_autoptr(GPtrArray) things = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; compiled != NULL && i < compiled->part->n_costs; i++) {
        HxCost cost = compiled->part->costs[i];
        HxAmount *amount = &cost.amount;

        if (cost.kind < HX_N_RESOURCES && amount->measure == HX_MEASURE_NUMBER)
            continue;
        /* What depends on a choice, or on another clan, stays in words. */
        if (amount->measure >= HX_MEASURE_POINTS &&
            (amount->of == HX_WHO_UNNAMED || amount->of == HX_WHO_ME)) {
            guint now = hx_measure_clan(rules, state, hx_plan_find_rule(rules, compiled->rule),
                                        amount->measure, clan);

            *amount = (HxAmount){HX_MEASURE_NUMBER, (guint8) now, HX_WHO_UNNAMED};
        }
        g_ptr_array_add(things, hx_part_describe_cost(compiled->part, &cost, catalog));
    }
    return things->len > 0 ? hx_term_list(catalog, things) : NULL;
}

const char *hx_house_find_price_art(const HxVerb *verb, const HxRules *rules)
{
    const HxCompiledPart *compiled = find_part(rules, verb);

    for (guint i = 0; compiled != NULL && i < compiled->part->n_costs; i++) {
        if (compiled->part->costs[i].kind == HX_KIND_TOKENS)
            return hx_house_get_token_art(&compiled->rule->mechanic, rules);
    }
    return NULL;
}

const char *hx_house_get_running_title(const HxRules *rules, const HxState *state)
{
    if (rules->written[0] == NULL || SLOT(rules, state)->n_frames == 0)
        return NULL;

    const HxFrame *top = &SLOT(rules, state)->frames[SLOT(rules, state)->n_frames - 1];

    return top->kind == HX_FRAME_PART ? PLAN(rules)->entries[top->entry].compiled->title : NULL;
}
