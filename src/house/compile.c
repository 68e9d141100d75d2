/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making a mechanic of a written rule: its descriptors, and the hooks that count its points. */
#include "house/holdings.h"
#include "house/running.h"

#define DEFAULT_ART "rule-written"
/* Tokens in hand count for less than what they buy, so that they get spent. */
#define SAVING_SHARE 60
/* What a measured amount usually comes to. */
#define USUAL_AMOUNT 4

static const HxCompiled *get_compiled(const HxMechanic *rule)
{
    return HX_CONTAINER(HxCompiled, mechanic, rule);
}

static guint points(const HxMechanic *self, const HxRules *rules, const HxState *state, guint clan)
{
    return get_compiled(self)->program.worth * hx_house_count_tokens(self, rules, state, clan);
}

static guint most_points(const HxMechanic *self, const HxRules *rules)
{
    return get_compiled(self)->program.worth * get_compiled(self)->program.most;
}

static int savings(const HxMechanic *self, const HxRules *rules, const HxState *state, guint clan)
{
    return get_compiled(self)->token_worth * (int) hx_house_count_tokens(self, rules, state, clan);
}

static void markers(const HxMechanic *self, const HxRules *rules, const HxState *state, GArray *list)
{
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        guint count = hx_house_count_tokens(self, rules, state, clan);

        if (count > 0)
            hx_markers_add(list, HX_PLACE_NONE, hx_house_get_token_art(self, rules),
                           get_compiled(self)->tokens, clan, HX_NO_RESOURCE, count);
    }
}

static guint measure(const HxAward *self, const HxRules *rules, const HxState *state, guint clan)
{
    const HxCompiled *rule = HX_CONTAINER(HxCompiled, award, self);

    return hx_measure_clan(rules, state, hx_plan_find_rule(rules, rule), rule->program.award_measure, clan);
}

static int guess_amount(const HxAmount *amount)
{
    return amount->measure == HX_MEASURE_NUMBER ? amount->value : USUAL_AMOUNT;
}

/* Roughly what a token buys at best, in hundredths of a card. */
static int guess_token_worth(const HxProgram *program)
{
    static const guint8 cards[HX_N_DEEDS] = {
        [HX_DEED_DRAW] = 3,       [HX_DEED_BUILD_ROAD] = 2,
        [HX_DEED_BUILD_SHIP] = 2, [HX_DEED_BUILD_SETTLEMENT] = 4,
        [HX_DEED_BUILD_CITY] = 5, [HX_DEED_ROBBER] = 2,
        [HX_DEED_REDUCE] = 3,     [HX_DEED_SWAP] = 3,
        [HX_DEED_TURN] = 2,       [HX_DEED_PORT] = 2,
    };
    int best = 0;

    for (const HxPart *part = program->parts; part < program->parts + program->n_parts; part++) {
        int tokens = 0, gain = 0;

        for (const HxCost *cost = part->costs; cost < part->costs + part->n_costs; cost++)
            tokens += cost->kind == HX_KIND_TOKENS ? guess_amount(&cost->amount) : 0;
        for (const HxEffect *effect = part->effects; effect < part->effects + part->n_effects; effect++)
            gain += effect->deed == HX_DEED_PRODUCE
                        ? 1
                        : MAX(cards[effect->deed], 1) * guess_amount(&effect->amount);
        if (tokens > 0)
            best = MAX(best, SAVING_SHARE * gain / tokens);
    }
    return best;
}

static char *describe_cb(const HxCatalog *catalog, gconstpointer data)
{
    return hx_program_describe(data, catalog);
}

static char *describe_part_cb(const HxCatalog *catalog, gconstpointer data)
{
    const HxCompiledPart *part = data;

    return hx_program_describe_part(&part->rule->program, part->index, catalog);
}

static char *describe_effects_cb(const HxCatalog *catalog, gconstpointer data)
{
    return hx_part_describe_effects(data, catalog);
}

/* The library's words are messages like any other; an author's are never looked up. */
static const char *add_words(const HxCompiled *self, guint part, HxRuleKey key)
{
    const char *text = hx_rule_source_get(self->source, part, key);

    return text == NULL || self->group != NULL ? text : hx_catalog_add_verbatim(text);
}

static void describe_arguments(HxVerb *verb, const HxPart *part)
{
    static const HxArgKind kinds[] = {[HX_THING_RESOURCE] = HX_ARG_RESOURCE,
                                      [HX_THING_NUMBER] = HX_ARG_NUMBER,
                                      [HX_THING_RIVAL] = HX_ARG_CLAN};
    const HxEffect *first = &part->effects[0];

    for (guint i = 0; i < part->n_choices; i++) {
        HxThing thing = part->choices[i]->thing;

        verb->args[i] = thing <= HX_THING_RIVAL ? kinds[thing] : HX_ARG_PLACE;
        verb->places |= hx_thing_get_place_kind(thing);
    }
    if ((first->deed == HX_DEED_REMOVE || first->deed == HX_DEED_REDUCE) && first->places[0] == HX_FIRST &&
        part->choices[0]->whose == HX_WHOSE_RIVAL)
        verb->flags |= HX_VERB_REMOVES_PIECE;
}

static void describe_cost(HxVerb *verb, const HxPart *part)
{
    for (const HxCost *cost = part->costs; cost < part->costs + part->n_costs; cost++) {
        if (cost->kind < HX_N_RESOURCES && cost->amount.measure == HX_MEASURE_NUMBER)
            verb->cost += hx_cards_of(
                cost->kind, MIN(cost->amount.value, G_MAXINT8 - hx_cards_get(verb->cost, cost->kind)));
        if (cost->kind != HX_KIND_TOKENS && cost->kind != HX_KIND_KNIGHTS)
            verb->flags |= HX_VERB_NEEDS_HAND;
    }
    for (guint i = 0; i < part->n_conditions; i++)
        verb->flags |= hx_condition_is_on_hand(&part->conditions[i]) ? HX_VERB_NEEDS_HAND : 0;
}

static gboolean is_only_action(const HxProgram *program, guint index)
{
    for (guint i = 0; i < program->n_parts; i++) {
        if ((program->parts[i].when == HX_MOMENT_ACTION) != (i == index))
            return FALSE;
    }
    return TRUE;
}

static void compile_part(HxCompiled *self, guint index)
{
    HxCompiledPart *compiled = &self->parts[index];
    const HxPart *part = &self->program.parts[index];
    const char *title = add_words(self, index, HX_RULE_TITLE);

    if (title == NULL && is_only_action(&self->program, index))
        title = add_words(self, 0, HX_RULE_TITLE);
    *compiled = (HxCompiledPart){
        .rule = self, .part = part, .index = index, .title = title != NULL ? title : self->mechanic.title};
    compiled->name =
        index > 0 ? g_strdup_printf("%s.%u", self->mechanic.name, index + 1) : self->mechanic.name;
    compiled->verb = (HxVerb){
        .name = g_strconcat("use ", compiled->name, NULL),
        .label = title != NULL ? title : hx_catalog_add_composed(describe_effects_cb, part),
        .help = hx_catalog_add_composed(describe_part_cb, compiled),
        .art = self->mechanic.art,
        .flags = HX_VERB_OWN_COST | HX_VERB_DELIBERATE,
    };
    describe_arguments(&compiled->verb, part);
    describe_cost(&compiled->verb, part);
    compiled->decision = (HxDecisionKind){
        .name = g_strconcat("use-", compiled->name, NULL),
        /* Translators: {title} is the name of a house rule. */
        .prompt = {.one = part->optional ? N_("{clan}, use “{title}” or pass.")
                                         : N_("{clan}, make your choice for “{title}”.")},
        .title = compiled->title,
        /* Any other choice is made in a panel, which has these words already. */
        .tip = compiled->verb.args[0] == HX_ARG_PLACE ? compiled->verb.help : NULL,
    };
    hx_compiled_part_bind(compiled);
}

static void compile_parts(HxCompiled *self)
{
    const HxVerb **verb = self->verbs;
    const HxDecisionKind **decision = self->decisions;

    *verb++ = &hx_verb_give;
    *verb++ = &hx_verb_draw;
    *decision++ = &hx_decision_give;
    *decision++ = &hx_decision_draw;
    for (guint i = 0; i < self->program.n_parts; i++) {
        if (self->program.parts[i].when == HX_MOMENT_NONE)
            continue;
        compile_part(self, i);
        *verb++ = &self->parts[i].verb;
        if (self->program.parts[i].when != HX_MOMENT_ACTION)
            *decision++ = &self->parts[i].decision;
    }
}

static HxCompiled *compile(const HxRuleSource *source, const HxProgram *program, const char *group,
                           const char *art)
{
    HxCompiled *self = g_new0(HxCompiled, 1);

    self->source = hx_rule_source_copy(source);
    self->program = *program;
    self->group = group;
    self->description = hx_catalog_add_composed(describe_cb, &self->program);
    self->tokens = add_words(self, 0, HX_RULE_TOKENS);
    self->token_worth = guess_token_worth(program);

    const char *name = hx_rule_source_get_name(self->source);
    const char *title = add_words(self, 0, HX_RULE_TITLE), *summary = add_words(self, 0, HX_RULE_SUMMARY);

    self->mechanic = (HxMechanic){
        .name = name,
        .title = title != NULL ? title : hx_catalog_add_verbatim(name),
        .summary = summary != NULL ? summary : self->description,
        .art = art != NULL ? art : DEFAULT_ART,
        .kind = HX_MECHANIC_HOUSE,
        .runner = &hx_house_runner,
        .id = HX_ID_WRITTEN,
        .slot_size = sizeof(HxHouseSlot),
        .verbs = self->verbs,
        .decisions = self->decisions,
        .keys = hx_house_keys,
        .award = program->award_minimum > 0 ? &self->award : NULL,
        .points = program->worth > 0 ? points : NULL,
        .most_points = most_points,
        .markers = program->has_tokens ? markers : NULL,
        .savings = self->token_worth > 0 ? savings : NULL,
    };
    self->award = (HxAward){name, self->mechanic.title, self->mechanic.art, program->award_minimum, measure};
    compile_parts(self);
    return self;
}

const HxMechanic *hx_house_intern(const HxRuleSource *source, const char *group, const char *art,
                                  GError **error)
{
    static GMutex mutex;
    static GHashTable *by_text;
    HxProgram program;

    if (!hx_program_read(&program, source, NULL, error))
        return NULL;

    g_autofree char *text = hx_rule_source_dup_text(source);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);

    if (by_text == NULL)
        by_text = g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(by_text, text))
        g_hash_table_insert(by_text, g_strdup(text), compile(source, &program, group, art));
    return g_hash_table_lookup(by_text, text);
}

const HxMechanic *hx_house_compile(const HxRuleSource *source, GError **error)
{
    /* The library comes first, so that a save's copy of one of its rules is that rule. */
    hx_library_get_rules();
    return hx_house_intern(source, NULL, NULL, error);
}

const HxRuleSource *hx_house_get_source(const HxMechanic *rule)
{
    g_return_val_if_fail(rule->runner != NULL, NULL);
    return get_compiled(rule)->source;
}

HxRuleSource *hx_house_dup_source(const HxMechanic *rule, const HxCatalog *catalog)
{
    HxRuleSource *copy = hx_rule_source_copy(hx_house_get_source(rule));

    for (guint part = 0; hx_house_get_group(rule) != NULL && part < hx_rule_source_get_n_parts(copy);
         part++) {
        for (HxRuleKey key = 0; hx_rule_key_is_text(key); key++) {
            if (hx_rule_source_get(copy, part, key) != NULL)
                hx_rule_source_set(copy, part, key, 0, T_(catalog, hx_rule_source_get(copy, part, key)));
        }
    }
    return copy;
}

const char *hx_house_get_description(const HxMechanic *rule)
{
    g_return_val_if_fail(rule->runner != NULL, NULL);
    return get_compiled(rule)->description;
}

const char *hx_house_get_group(const HxMechanic *rule)
{
    return rule->runner != NULL ? get_compiled(rule)->group : NULL;
}

static gboolean part_needs_ships(const HxPart *part)
{
    gboolean needs = part->when == HX_MOMENT_BUILT_SHIP;

    for (guint i = 0; i < part->n_choices; i++)
        needs |= part->choices[i]->thing == HX_THING_SHIP;
    for (const HxCondition *each = part->conditions; each < part->conditions + part->n_conditions; each++)
        needs |= each->left.measure == HX_MEASURE_SHIPS || each->right.measure == HX_MEASURE_SHIPS;
    for (const HxCost *each = part->costs; each < part->costs + part->n_costs; each++)
        needs |= each->amount.measure == HX_MEASURE_SHIPS;
    for (const HxEffect *each = part->effects; each < part->effects + part->n_effects; each++)
        needs |= each->deed == HX_DEED_BUILD_SHIP || each->amount.measure == HX_MEASURE_SHIPS;
    return needs;
}

gboolean hx_house_needs_ships(const HxMechanic *rule)
{
    const HxProgram *program = &get_compiled(rule)->program;
    gboolean needs = program->award_minimum > 0 && program->award_measure == HX_MEASURE_SHIPS;

    for (guint i = 0; i < program->n_parts; i++)
        needs |= part_needs_ships(&program->parts[i]);
    return needs;
}
