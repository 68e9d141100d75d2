/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A rule in whole sentences, addressed to the player who uses it. */
#include "house/program.h"
#include "words/terms.h"

#include <glib/gi18n.h>

typedef struct {
    const HxCatalog *catalog;
    const HxPart *part;
    HxWho doer;
    GString *out;
    GPtrArray *scraps;
} Teller;

static void teller_clear(Teller *self)
{
    g_ptr_array_unref(self->scraps);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Teller, teller_clear)

static Teller teller_new(const HxCatalog *catalog, const HxPart *part)
{
    return (Teller){catalog, part, HX_WHO_ME, g_string_new(NULL), g_ptr_array_new_with_free_func(g_free)};
}

static const char *keep(Teller *self, char *text)
{
    g_ptr_array_add(self->scraps, text);
    return text;
}

#define FILL(self, text, ...) keep(self, hx_text_fill(T_((self)->catalog, text), __VA_ARGS__, NULL))

/* A sentence may begin with a phrase that is in lower case elsewhere. */
static void say(Teller *self, const char *sentence)
{
    hx_text_append_sentence(self->out, keep(self, hx_catalog_capitalise(self->catalog, sentence)));
}

static const char *name_reference(Teller *self, guint reference)
{
    return T_(self->catalog, hx_part_name_reference(self->part, reference));
}

static const char *name_clan(Teller *self, HxWho who)
{
    return T_(self->catalog, hx_part_name_clan(self->part, who));
}

static const char *name_resource(Teller *self, guint kind)
{
    return kind >= HX_KIND_CHOSEN ? name_reference(self, kind - HX_KIND_CHOSEN)
                                  : hx_term_resource(self->catalog, kind);
}

static const char *name_terrain(Teller *self, guint kind)
{
    if (kind < HX_KIND_CHOSEN)
        return hx_term_terrain(self->catalog, kind);
    return FILL(self, N_("the terrain of {resource}"), "resource", name_resource(self, kind));
}

static const char *name_amount(Teller *self, const HxAmount *amount)
{
    const HxMeasureWords *words = &hx_measure_words[amount->measure];
    HxWho whose = amount->of == HX_WHO_UNNAMED ? self->doer : amount->of;

    if (amount->measure == HX_MEASURE_NUMBER)
        return keep(self, g_strdup(hx_digits(amount->value).text));
    if (amount->measure == HX_MEASURE_CHOSEN)
        return name_reference(self, amount->value);
    if (amount->measure == HX_MEASURE_HAND)
        return FILL(self, N_("the number of your cards of {resource}"), "resource",
                    name_resource(self, amount->value));
    if (words->others == NULL || whose == HX_WHO_ME)
        return T_(self->catalog, words->own);
    return FILL(self, words->others, "clan",
                amount->of == HX_WHO_UNNAMED ? T_(self->catalog, "that clan") : name_clan(self, whose));
}

/* "2 ore", "as many tokens as the roll". */
static const char *name_things(Teller *self, const HxAmount *amount, guint kind)
{
    static const struct {
        HxPhrase counted;
        const char *measured;
    } phrases[] = {
        {{NN_("{number} card", "{number} cards")}, N_("as many cards as {amount}")},
        {{NN_("{number} token", "{number} tokens")}, N_("as many tokens as {amount}")},
        {{NN_("{number} played knight", "{number} played knights")},
         N_("as many played knights as {amount}")},
        {{NN_("{number} card of {resource}", "{number} cards of {resource}")},
         N_("as many cards of {resource} as {amount}")},
    };
    guint sort = kind == HX_ANY ? 0 : kind == HX_KIND_TOKENS ? 1 : kind == HX_KIND_KNIGHTS ? 2 : 3;
    const char *resource = sort == 3 ? name_resource(self, kind) : NULL;

    if (amount->measure != HX_MEASURE_NUMBER)
        return FILL(self, phrases[sort].measured, "amount", name_amount(self, amount), "resource", resource);
    if (kind < HX_N_RESOURCES && amount->value > 0)
        return keep(self, hx_term_cards(self->catalog, hx_cards_of(kind, amount->value)));
    return keep(
        self, hx_text_fill(hx_catalog_translate_phrase(self->catalog, &phrases[sort].counted, amount->value),
                           "number", hx_digits(amount->value).text, "resource", resource, NULL));
}

/* The sentence for a yes-or-no measure that is simply tested, or NULL. */
static const char *find_plain_condition(const HxCondition *condition)
{
    gboolean wanted = (condition->right.value == 1) == (condition->test == HX_TEST_EQUAL);

    if (condition->test > HX_TEST_UNEQUAL || condition->right.measure != HX_MEASURE_NUMBER ||
        condition->right.value > 1 ||
        (condition->left.of != HX_WHO_UNNAMED && condition->left.of != HX_WHO_ME))
        return NULL;
    if (condition->left.measure == HX_MEASURE_DOUBLES)
        return wanted ? N_("It applies only after doubles.") : N_("It does not apply after doubles.");
    if (condition->left.measure == HX_MEASURE_ON_TURN)
        return wanted ? N_("It applies only in your own turn.") : N_("It does not apply in your own turn.");
    return NULL;
}

static const char *name_numbers(Teller *self, const HxCondition *condition)
{
    g_autoptr(GPtrArray) numbers = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i + 1 < condition->n_numbers; i++)
        g_ptr_array_add(numbers, g_strdup(hx_digits(condition->numbers[i]).text));
    /* Translators: numbers, as in "2, 3 or 12". */
    return FILL(self, N_("{list} or {last}"), "list", keep(self, hx_term_list(self->catalog, numbers)),
                "last", hx_digits(condition->numbers[condition->n_numbers - 1]).text);
}

static void say_condition(Teller *self, const HxCondition *condition)
{
    /* Translators: {amount} is a phrase such as "the roll"; {other} is another, or a number. */
    static const char *const sentences[] = {
        [HX_TEST_EQUAL] = N_("It applies only if {amount} is {other}."),
        [HX_TEST_UNEQUAL] = N_("It applies only if {amount} is not {other}."),
        [HX_TEST_LESS] = N_("It applies only if {amount} is less than {other}."),
        [HX_TEST_AT_MOST] = N_("It applies only if {amount} is at most {other}."),
        [HX_TEST_MORE] = N_("It applies only if {amount} is more than {other}."),
        [HX_TEST_AT_LEAST] = N_("It applies only if {amount} is at least {other}."),
        [HX_TEST_AMONG] = N_("It applies only if {amount} is {other}."),
        [HX_TEST_IS] = N_("It applies only if there is this terrain at {place}: {terrain}."),
        [HX_TEST_IS_NOT] = N_("It does not apply if there is this terrain at {place}: {terrain}."),
    };
    const char *sentence = sentences[condition->test], *plain = find_plain_condition(condition);

    if (condition->test >= HX_TEST_IS)
        say(self, FILL(self, sentence, "place", name_reference(self, condition->place), "terrain",
                       name_terrain(self, condition->terrain)));
    else if (plain != NULL)
        say(self, T_(self->catalog, plain));
    else
        say(self, FILL(self, sentence, "amount", name_amount(self, &condition->left), "other",
                       condition->test == HX_TEST_AMONG ? name_numbers(self, condition)
                                                        : name_amount(self, &condition->right)));
}

static void say_cost(Teller *self)
{
    g_autoptr(GPtrArray) things = g_ptr_array_new();

    for (const HxCost *cost = self->part->costs; cost < self->part->costs + self->part->n_costs; cost++)
        g_ptr_array_add(things, (gpointer) name_things(self, &cost->amount, cost->kind));
    if (things->len > 0)
        say(self, FILL(self, N_("Pay {things}."), "things", keep(self, hx_term_list(self->catalog, things))));
}

static void say_effect(Teller *self, const HxEffect *effect)
{
    HxDeed deed = effect->deed;
    const HxDeedWords *words = &hx_deed_words[deed];
    gboolean is_own = effect->doer == HX_WHO_ME, has_resource = deed == HX_DEED_GAIN || deed == HX_DEED_LOSE;
    guint counted = has_resource                                      ? effect->kind
                    : deed == HX_DEED_ADD || deed == HX_DEED_SUBTRACT ? HX_KIND_TOKENS
                                                                      : HX_ANY;
    const char *sentence = is_own || words->others == NULL ? words->own : words->others;

    if (deed == HX_DEED_PORT && effect->kind == HX_ANY)
        sentence = N_("Open a 3:1 port on {place}.");
    else if (deed == HX_DEED_REROLL && self->part->when == HX_MOMENT_ROLLED)
        sentence = N_("This roll does not count, and the dice are rolled again.");
    self->doer = effect->doer;
    sentence = FILL(self, sentence, "who", name_clan(self, effect->doer), "clan",
                    name_clan(self, effect->target), "things", name_things(self, &effect->amount, counted),
                    "amount", name_amount(self, &effect->amount), "place",
                    name_reference(self, effect->places[0]), "other", name_reference(self, effect->places[1]),
                    "terrain", deed == HX_DEED_TURN ? name_terrain(self, effect->kind) : NULL, "resource",
                    deed == HX_DEED_PORT ? name_resource(self, effect->kind) : NULL);
    if (!is_own && words->others == NULL)
        /* Translators: {who} is a phrase such as "each rival"; {effect} is a whole sentence. */
        sentence = FILL(self, N_("{who} does this: {effect}"), "who", name_clan(self, effect->doer), "effect",
                        sentence);
    say(self, sentence);
}

static void say_effects(Teller *self)
{
    for (guint i = 0; i < self->part->n_effects; i++)
        say_effect(self, &self->part->effects[i]);
}

static void say_part(Teller *self)
{
    const HxPart *part = self->part;

    say(self, T_(self->catalog, hx_moment_words[part->when].sentence));
    for (guint i = 0; i < part->n_choices; i++) {
        gboolean is_repeat = i > 0 && part->choices[1] == part->choices[0];

        say(self, T_(self->catalog,
                     is_repeat ? N_("Choose a second, different one.") : part->choices[i]->sentence));
    }
    for (guint i = 0; i < part->n_conditions; i++)
        say_condition(self, &part->conditions[i]);
    say_cost(self);
    say_effects(self);
    if (part->optional)
        say(self, T_(self->catalog, "You may pass instead."));
    if (part->once != HX_ONCE_NONE)
        say(self, T_(self->catalog,
                     part->once == HX_ONCE_TURN ? N_("It works once a turn.") : N_("It works once a game.")));
}

static void say_score(Teller *self, const HxProgram *program)
{
    if (program->award_minimum > 0) {
        /* Translators: {amount} is a phrase such as "the number of your roads". */
        say(self,
            FILL(self, N_("You earn an award when {amount} is at least {number} and the highest of all."),
                 "amount", T_(self->catalog, hx_measure_words[program->award_measure].own), "number",
                 hx_digits(program->award_minimum).text));
        say(self, T_(self->catalog, "Like any award, it is worth 2 points."));
    }
    if (program->has_tokens && program->most < HX_MAX_AMOUNT)
        say(self, keep(self, hx_text_fill(TN_(self->catalog, "You can hold {number} token at most.",
                                              "You can hold {number} tokens at most.", program->most),
                                          "number", hx_digits(program->most).text, NULL)));
    if (program->worth > 0)
        say(self, keep(self, hx_text_fill(TN_(self->catalog, "Each token is worth {number} point.",
                                              "Each token is worth {number} points.", program->worth),
                                          "number", hx_digits(program->worth).text, NULL)));
}

char *hx_part_describe_cost(const HxPart *self, const HxCost *cost, const HxCatalog *catalog)
{
    g_auto(Teller) teller = teller_new(catalog, self);

    return g_string_free(g_string_append(teller.out, name_things(&teller, &cost->amount, cost->kind)), FALSE);
}

char *hx_program_describe_part(const HxProgram *self, guint part, const HxCatalog *catalog)
{
    g_auto(Teller) teller = teller_new(catalog, &self->parts[part]);

    if (teller.part->when != HX_MOMENT_NONE)
        say_part(&teller);
    if (part == 0)
        say_score(&teller, self);
    return g_string_free(teller.out, FALSE);
}

char *hx_part_describe_effects(const HxPart *part, const HxCatalog *catalog)
{
    g_auto(Teller) teller = teller_new(catalog, part);

    say_effects(&teller);
    return g_string_free(teller.out, FALSE);
}

char *hx_program_describe(const HxProgram *self, const HxCatalog *catalog)
{
    GString *lines = g_string_new(NULL);

    for (guint part = 0; part < self->n_parts; part++) {
        g_autofree char *line = hx_program_describe_part(self, part, catalog);

        g_string_append_printf(lines, "%s%s", lines->len > 0 && *line != '\0' ? "\n" : "", line);
    }
    return g_string_free(lines, FALSE);
}

char *hx_rule_source_describe_part(const HxRuleSource *self, guint part, const HxCatalog *catalog)
{
    HxProgram program;

    g_return_val_if_fail(part < hx_rule_source_get_n_parts(self), NULL);
    hx_program_read(&program, self, NULL, NULL);
    return hx_program_describe_part(&program, part, catalog);
}

char *hx_rule_source_describe(const HxRuleSource *self, const HxCatalog *catalog)
{
    HxProgram program;

    hx_program_read(&program, self, NULL, NULL);
    return hx_program_describe(&program, catalog);
}
