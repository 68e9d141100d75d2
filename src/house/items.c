/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The grammar of each key's items. */
#include "house/parser.h"
#include "words/terms.h"

#include <glib/gi18n.h>

/* A slot that can hold several sorts of word tells them apart by these, added to the value. */
enum {
    IS_PLACE = 1 << 8,
    IS_CHOSEN = 1 << 9,
    IS_HAND = 1 << 10,
};

static const char *const reference_words[] = {"first", "second", "here"};

static const char reason_tokens[] = N_("This needs “tokens” in the rule’s first part.");
static const char reason_moment[] = N_("This does not work at the moment that “when” names.");
static const char reason_no_amount[] =
    /* Translators: “2 wool” and “if” are typed into a file, and stay in English. */
    N_("An amount is needed here, as in “2 wool”. Hands are secret, so a resource can be counted only in “if”.");
static const char reason_secret[] =
    N_("Hands are secret: a resource is measured only in “if”, and never with “of”.");

static const char *check_tokens(const HxParser *self)
{
    return self->program->has_tokens ? NULL : reason_tokens;
}

static const char *check_reference(const HxParser *self, HxReference reference, guint things)
{
    HxThing thing = hx_part_get_thing(self->part, reference);

    if (thing == HX_THING_NONE)
        return reference == HX_HERE ? N_("The moment that “when” names has no place.")
                                    : N_("The part does not choose that many things.");
    if (things >> thing & 1)
        return NULL;
    if (things == HX_THINGS_PIECE)
        return N_("A piece is needed here.");
    if (things == HX_THINGS_BUILDING)
        return N_("A settlement or a city is needed here.");
    if (things == 1 << HX_THING_HEX)
        return N_("A hex is needed here.");
    return things == 1 << HX_THING_COAST ? N_("An own coast is needed here.")
                                         : N_("That is the wrong kind of thing here.");
}

static guint count_references(const HxParser *self, guint things)
{
    guint count = 0;

    for (HxReference each = 0; each < HX_N_REFERENCES; each++)
        count += check_reference(self, each, things) == NULL;
    return count;
}

/* A place gets the value IS_PLACE plus the reference, and anything else `base` plus it. */
static void offer_references(HxParser *self, const char *prefix, guint things, guint base)
{
    for (HxReference each = 0; each < HX_N_REFERENCES; each++) {
        gboolean is_place = HX_THINGS_PLACE >> hx_part_get_thing(self->part, each) & 1;

        hx_parser_offer(self, prefix, reference_words[each], hx_part_name_reference(self->part, each),
                        (is_place ? IS_PLACE : base) + each, check_reference(self, each, things));
    }
}

static guint8 take_place(HxParser *self, guint things)
{
    offer_references(self, NULL, things, 0);
    return (guint8) hx_parser_take(self, N_("Place"));
}

static void offer_resources(HxParser *self, guint base, const char *reason)
{
    for (guint each = 0; each < HX_N_RESOURCES; each++)
        hx_parser_offer(self, NULL, hx_resource_names[each], hx_term_resource(self->catalog, each),
                        base + each, reason)
            ->is_translated = TRUE;
}

/* The terrains after `last` are refused. */
static guint8 take_terrain(HxParser *self, const char *prefix, HxTerrain last)
{
    for (guint each = 0; each < HX_N_TERRAINS; each++)
        hx_parser_offer(self, prefix, hx_terrain_names[each], hx_term_terrain(self->catalog, each), each,
                        each > last ? N_("A hex never turns to desert or sea.") : NULL)
            ->is_translated = TRUE;
    offer_references(self, prefix, 1 << HX_THING_RESOURCE, HX_KIND_CHOSEN);
    return (guint8) hx_parser_take(self, N_("Terrain"));
}

/* All but `me`. */
static void offer_clans(HxParser *self, const char *prefix)
{
    gboolean has_other = self->part->when == HX_MOMENT_ROBBED || self->part->when == HX_MOMENT_TRADED;

    for (HxReference each = 0; each < HX_N_REFERENCES; each++)
        hx_parser_offer(self, prefix, reference_words[each], hx_part_name_clan(self->part, (HxWho) each),
                        each, check_reference(self, each, HX_THINGS_PIECE | 1 << HX_THING_RIVAL));
    hx_parser_offer(self, prefix, "other", hx_part_name_clan(self->part, HX_WHO_OTHER), HX_WHO_OTHER,
                    has_other ? NULL : reason_moment);
    hx_parser_offer(self, prefix, "leader", hx_part_name_clan(self->part, HX_WHO_LEADER), HX_WHO_LEADER,
                    NULL);
}

static guint8 take_clan(HxParser *self, const char *prefix, const char *title)
{
    offer_clans(self, prefix);
    hx_parser_offer(self, prefix, "me", hx_part_name_clan(self->part, HX_WHO_ME), HX_WHO_ME, NULL);
    return (guint8) hx_parser_take(self, title);
}

static void offer_measures(HxParser *self, HxMeasure first)
{
    for (HxMeasure each = HX_MEASURE_ROLL; each < HX_N_MEASURES; each++) {
        const char *reason = each == HX_MEASURE_TOKENS ? check_tokens(self) : NULL;

        if (each < first)
            reason = N_("An award cannot be for this.");
        else if (each == HX_MEASURE_RECEIVED && self->part->when != HX_MOMENT_PRODUCED)
            reason = reason_moment;
        hx_parser_offer(self, NULL, hx_measure_words[each].word, hx_measure_words[each].label, each, reason);
    }
}

/* `places` are the things that may stand there instead of an amount. */
static void offer_amounts(HxParser *self, gboolean sees_hand, guint places)
{
    hx_parser_offer_number(self, 0, HX_MAX_AMOUNT, HX_MEASURE_NUMBER);
    offer_references(self, NULL, 1 << HX_THING_NUMBER | places, IS_CHOSEN);
    offer_measures(self, HX_MEASURE_ROLL);
    offer_resources(self, IS_HAND, sees_hand ? NULL : reason_no_amount);
}

static HxAmount finish_amount(HxParser *self, guint taken, HxWho doer)
{
    HxAmount amount = {(guint8) taken, (guint8) self->number, HX_WHO_UNNAMED};

    if (taken & (IS_CHOSEN | IS_HAND))
        amount =
            (HxAmount){taken & IS_HAND ? HX_MEASURE_HAND : HX_MEASURE_CHOSEN, (guint8) taken, HX_WHO_UNNAMED};
    if (amount.measure == HX_MEASURE_HAND && self->slots == NULL) {
        hx_parser_offer(self, NULL, "", NULL, 0, NULL);
        hx_parser_offer(self, NULL, "of", NULL, 0, reason_secret);
        hx_parser_take(self, NULL);
    } else if (amount.measure >= HX_MEASURE_POINTS) {
        gboolean is_mine = doer == HX_WHO_UNNAMED || doer == HX_WHO_ME;
        const char *you = hx_part_name_clan(self->part, HX_WHO_ME);

        hx_parser_offer(self, NULL, "", is_mine ? you : N_("that clan"), HX_WHO_UNNAMED, NULL);
        hx_parser_offer(self, "of", "me", is_mine ? NULL : you, HX_WHO_ME, NULL);
        offer_clans(self, "of");
        amount.of = (guint8) hx_parser_take(self, N_("Whose"));
    }
    return amount;
}

static HxAmount take_amount(HxParser *self, gboolean sees_hand, HxWho doer)
{
    offer_amounts(self, sees_hand, 0);
    return finish_amount(self, hx_parser_take(self, N_("Amount")), doer);
}

static void take_alternatives(HxParser *self, HxCondition *condition)
{
    condition->numbers[condition->n_numbers++] = condition->right.value;
    while (condition->n_numbers < HX_MAX_ALTERNATIVES) {
        hx_parser_offer(self, NULL, "", N_("and nothing else"), FALSE, NULL);
        /* Translators: between numbers, as in "2 or 12". */
        hx_parser_offer(self, NULL, "or", N_("or"), TRUE, NULL);
        if (!hx_parser_take(self, N_("Another number")))
            break;
        hx_parser_offer_number(self, 0, HX_MAX_AMOUNT, 0);
        hx_parser_take(self, N_("Amount"));
        condition->numbers[condition->n_numbers++] = (guint8) self->number;
        condition->test = HX_TEST_AMONG;
    }
}

static HxCondition take_condition(HxParser *self)
{
    static const char *const tests[][2] = {
        /* Translators: a choice in the rule editor that stands between two others. It compares amounts,
         * as in [the roll] [is] [7], and also a hex with a terrain, as in [the chosen hex] [is] [Forest]. */
        {"=", N_("is")},
        /* Translators: a choice in the rule editor: [the roll] [is not] [7], [the chosen hex] [is not]
           [Forest]. */
        {"!=", N_("is not")},
        {"<", N_("is less than")},
        {"<=", N_("is at most")},
        {">", N_("is more than")},
        {">=", N_("is at least")},
    };
    HxCondition condition = {0};

    offer_amounts(self, TRUE, HX_THINGS_PLACE);

    guint taken = hx_parser_take(self, N_("What is tested"));

    if (taken & IS_PLACE) {
        condition.place = (guint8) taken;
        hx_parser_offer(self, NULL, "is", N_("is"), HX_TEST_IS, NULL);
        hx_parser_offer(self, NULL, "is not", N_("is not"), HX_TEST_IS_NOT, NULL);
        condition.test = (guint8) hx_parser_take(self, N_("Comparison"));
        condition.terrain = take_terrain(self, NULL, HX_SEA);
        return condition;
    }
    condition.left = finish_amount(self, taken, HX_WHO_UNNAMED);
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        hx_parser_offer(self, NULL, tests[i][0], tests[i][1], i, NULL);
    condition.test = (guint8) hx_parser_take(self, N_("Comparison"));
    condition.right = take_amount(self, TRUE, HX_WHO_UNNAMED);
    if (condition.test == HX_TEST_EQUAL && condition.right.measure == HX_MEASURE_NUMBER)
        take_alternatives(self, &condition);
    return condition;
}

static void offer_kinds(HxParser *self, guint places)
{
    offer_resources(self, 0, NULL);
    offer_references(self, NULL, 1 << HX_THING_RESOURCE | places, HX_KIND_CHOSEN);
}

static HxCost take_cost(HxParser *self)
{
    HxCost cost = {.amount = take_amount(self, FALSE, HX_WHO_UNNAMED)};

    offer_kinds(self, 0);
    hx_parser_offer(self, NULL, "any", N_("Cards of choice"), HX_ANY, NULL);
    hx_parser_offer(self, NULL, "tokens", N_("Tokens"), HX_KIND_TOKENS, check_tokens(self));
    hx_parser_offer(self, NULL, "knights", N_("Played knights"), HX_KIND_KNIGHTS, NULL);
    cost.kind = (guint8) hx_parser_take(self, N_("What is paid"));
    return cost;
}

/* The things that a deed's place can be, or 0. */
static guint get_needed_things(HxDeed deed)
{
    static const guint things[HX_N_DEEDS] = {
        [HX_DEED_REMOVE] = HX_THINGS_PIECE,   [HX_DEED_REDUCE] = HX_THINGS_BUILDING,
        [HX_DEED_SWAP] = 1 << HX_THING_HEX,   [HX_DEED_TURN] = 1 << HX_THING_HEX,
        [HX_DEED_PORT] = 1 << HX_THING_COAST,
    };

    return things[deed];
}

static const char *check_deed(const HxParser *self, HxDeed deed)
{
    HxMoment when = self->part->when;

    if (deed >= HX_DEED_ADD && deed <= HX_DEED_SET)
        return check_tokens(self);
    if (deed == HX_DEED_REROLL)
        return when == HX_MOMENT_ROLLED || when == HX_MOMENT_PRODUCED ? NULL : reason_moment;
    if (deed >= HX_DEED_SKIP_PRODUCTION)
        return when == (deed == HX_DEED_SKIP_THEFT ? HX_MOMENT_ROBBER : HX_MOMENT_ROLLED) ? NULL
                                                                                          : reason_moment;
    /* In a file the place itself is blamed, which says more. */
    if (self->slots != NULL && get_needed_things(deed) &&
        count_references(self, get_needed_things(deed)) == 0)
        return reason_moment;
    return NULL;
}

static void take_arguments(HxParser *self, HxEffect *effect)
{
    HxDeed deed = effect->deed;
    guint taken = 0;

    if (deed <= HX_DEED_GIVE || (deed >= HX_DEED_ADD && deed <= HX_DEED_SET))
        effect->amount = take_amount(self, FALSE, effect->doer);
    if (deed == HX_DEED_GAIN || deed == HX_DEED_LOSE || deed == HX_DEED_PORT) {
        if (deed == HX_DEED_PORT)
            hx_parser_offer(self, NULL, "any", N_("Port 3:1"), HX_ANY, NULL);
        offer_kinds(self, deed == HX_DEED_GAIN ? HX_THINGS_PLACE : 0);
        taken = hx_parser_take(self, N_("Resource"));
        effect->kind = (guint8) taken;
    } else if (deed == HX_DEED_STEAL) {
        effect->target = take_clan(self, "from", N_("From whom"));
    } else if (deed == HX_DEED_GIVE) {
        effect->target = take_clan(self, "to", N_("To whom"));
    } else if (deed == HX_DEED_PRODUCE) {
        offer_amounts(self, FALSE, 1 << HX_THING_HEX);
        taken = hx_parser_take(self, N_("Which hexes"));
        if (!(taken & IS_PLACE))
            effect->amount = finish_amount(self, taken, effect->doer);
    }
    if (taken & IS_PLACE) {
        effect->deed = deed == HX_DEED_GAIN ? HX_DEED_GAIN_AT : HX_DEED_PRODUCE_AT;
        effect->places[0] = (guint8) taken;
    }
    if (get_needed_things(deed))
        effect->places[0] = take_place(self, get_needed_things(deed));
    if (deed == HX_DEED_SWAP) {
        offer_references(self, NULL, 1 << HX_THING_HEX, 0);
        /* A hex may be swapped with itself, but nobody means to. */
        if (self->slots != NULL && count_references(self, 1 << HX_THING_HEX) > 1)
            self->offers[effect->places[0]].reason = reason_moment;
        effect->places[1] = (guint8) hx_parser_take(self, N_("Place"));
    } else if (deed == HX_DEED_TURN) {
        effect->kind = take_terrain(self, "to", HX_GOLD);
    }
}

static HxEffect take_effect(HxParser *self)
{
    HxEffect effect = {.amount = {HX_MEASURE_NUMBER, 1, HX_WHO_UNNAMED}};

    hx_parser_offer(self, NULL, "", hx_part_name_clan(self->part, HX_WHO_ME), HX_WHO_ME, NULL);
    hx_parser_offer(self, NULL, "me", NULL, HX_WHO_ME, NULL);
    offer_clans(self, NULL);
    hx_parser_offer(self, NULL, "rivals", hx_part_name_clan(self->part, HX_WHO_RIVALS), HX_WHO_RIVALS, NULL);
    hx_parser_offer(self, NULL, "everyone", hx_part_name_clan(self->part, HX_WHO_EVERYONE), HX_WHO_EVERYONE,
                    NULL);
    effect.doer = (guint8) hx_parser_take(self, N_("Who does it"));
    for (HxDeed each = 0; each < HX_DEED_GAIN_AT; each++)
        hx_parser_offer(self, NULL, hx_deed_words[each].words, hx_deed_words[each].label, each,
                        check_deed(self, each));
    effect.deed = (guint8) hx_parser_take(self, N_("Effect"));
    take_arguments(self, &effect);
    return effect;
}

static guint take_number(HxParser *self, guint least, guint most, const char *title)
{
    hx_parser_offer_number(self, least, most, 0);
    hx_parser_take(self, title);
    return self->number;
}

static void read_award(HxParser *self)
{
    offer_measures(self, HX_MEASURE_CARDS);

    guint measure = hx_parser_take(self, N_("What the award is for"));
    guint minimum = take_number(self, 1, HX_MAX_AMOUNT, N_("At least"));

    if (hx_parser_finish(self)) {
        self->program->award_measure = measure;
        self->program->award_minimum = minimum;
    }
}

/* An item of one slot. */
static guint take_setting(HxParser *self, HxRuleKey key)
{
    if (key == HX_RULE_MOST || key == HX_RULE_WORTH)
        return take_number(self, 0,
                           key == HX_RULE_WORTH || self->program->worth ? HX_MAX_WORTH : HX_MAX_AMOUNT,
                           N_("Amount"));
    if (key == HX_RULE_WHEN) {
        for (HxMoment each = HX_MOMENT_ACTION; each < HX_N_MOMENTS; each++)
            hx_parser_offer(self, NULL, hx_moment_words[each].words, hx_moment_words[each].label, each, NULL);
        return hx_parser_take(self, N_("When"));
    }
    if (key == HX_RULE_CHOOSE) {
        for (guint i = 0; hx_choices[i].words != NULL; i++)
            hx_parser_offer(self, NULL, hx_choices[i].words, hx_choices[i].label, i, NULL);
        return hx_parser_take(self, N_("Choose"));
    }
    if (key == HX_RULE_ONCE) {
        hx_parser_offer(self, NULL, "turn", N_("Once a turn"), HX_ONCE_TURN, NULL);
        hx_parser_offer(self, NULL, "game", N_("Once a game"), HX_ONCE_GAME, NULL);
        return hx_parser_take(self, N_("How often"));
    }
    hx_parser_offer(self, NULL, "true", N_("You may pass"), TRUE,
                    self->part->when == HX_MOMENT_ACTION ? N_("Only a reaction can be optional.") : NULL);
    hx_parser_offer(self, NULL, "false", N_("You must use it"), FALSE, NULL);
    return hx_parser_take(self, N_("Optional"));
}

static void read_setting(HxParser *self, HxRuleKey key)
{
    guint value = take_setting(self, key);

    if (!hx_parser_finish(self))
        return;
    if (key == HX_RULE_MOST)
        self->program->most = value;
    else if (key == HX_RULE_WORTH)
        self->program->worth = value;
    else if (key == HX_RULE_WHEN)
        self->part->when = (guint8) value;
    else if (key == HX_RULE_CHOOSE)
        self->part->choices[self->part->n_choices++] = &hx_choices[value];
    else if (key == HX_RULE_ONCE)
        self->part->once = (guint8) value;
    else
        self->part->optional |= value;
}

gboolean hx_parser_read_item(HxParser *self, HxRuleKey key)
{
    HxPart *part = self->part;

    if (key == HX_RULE_IF) {
        part->conditions[part->n_conditions] = take_condition(self);
        part->n_conditions += hx_parser_finish(self);
    } else if (key == HX_RULE_PAY) {
        part->costs[part->n_costs] = take_cost(self);
        part->n_costs += hx_parser_finish(self);
        part->optional |= part->n_costs > 0 && part->when != HX_MOMENT_ACTION;
    } else if (key == HX_RULE_DO) {
        part->effects[part->n_effects] = take_effect(self);
        part->n_effects += hx_parser_finish(self);
    } else if (key == HX_RULE_AWARD) {
        read_award(self);
    } else {
        read_setting(self, key);
    }
    return self->reason == NULL;
}
