/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The inside of the interpreter: compiled rules, their index in a game, and their share of the state. */
#pragma once

#include "house/house.h"
#include "house/program.h"
#include "variants/mechanic-helpers.h"

#define HX_MAX_ALL_PARTS (HX_MAX_WRITTEN * HX_MAX_PARTS)
#define HX_MAX_USES 50
#define HX_MAX_REROLLS 9
/* Play needs three: a roll, its robber, and a part that reacts to that. */
#define HX_MAX_FRAMES 6
/* What four forfeits can leave owed waits behind the reactions to a turn. */
#define HX_MAX_HELD 40

typedef struct HxCompiled HxCompiled;

typedef struct {
    HxVerb verb;
    HxDecisionKind decision; /* of a reaction */
    const HxCompiled *rule;
    const HxPart *part;
    guint index;
    const char *name;  /* "welfare.2" */
    const char *title; /* untranslated */
} HxCompiledPart;

struct HxCompiled {
    HxMechanic mechanic;
    HxAward award;
    HxRuleSource *source;
    HxProgram program;
    const char *group, *description, *tokens;
    int token_worth; /* in hundredths of a card */
    const HxVerb *verbs[HX_MAX_PARTS + 3];
    const HxDecisionKind *decisions[HX_MAX_PARTS + 3];
    HxCompiledPart parts[HX_MAX_PARTS];
};

#define HX_CONTAINER(Type, field, pointer) \
    ((const Type *) (gconstpointer) ((const char *) (pointer) -offsetof(Type, field)))

/* A part in one game. */
typedef struct {
    const HxCompiledPart *compiled;
    const HxPart *part;
    /* These are surely needed, and are a quick first test. HX_ANY in `least_hand` is the hand's size. */
    HxCards least_hand;
    guint8 least_tokens, least_knights;
    guint8 has_fixed_price; /* that test is the whole one */
    guint8 only_counts;     /* it asks nothing, costs nothing, and has one effect, on the clan's own tokens */
    guint8 cost_needs_second;
    guint8 rule, number; /* its index in rules->written, and among all parts */
    guint8 decision;
} HxEntry;

typedef struct {
    guint n_entries;
    gboolean judges_always; /* an award's measure changes without notice */
    guint8 first_entry[HX_MAX_WRITTEN];
    HxEntry entries[HX_MAX_ALL_PARTS];
    const HxEntry *at[HX_N_MOMENTS][HX_MAX_ALL_PARTS + 1]; /* each ends in NULL */
} HxPlan;

/* Kinds of frame beside the moments. */
enum {
    HX_FRAME_PART = HX_N_MOMENTS, /* a part's effects are being done */
    HX_FRAME_LEFTOVER,            /* what is owed was caused by a part that has been dropped */
};

/* Beside HxSkips. */
enum {
    HX_FRAME_REROLL = 1 << 3,
    HX_FRAME_PAYING = 1 << 4, /* what follows from the roll is not done yet */
};

/* One thing that is under way: the reactions to a moment, or a part. The top one goes on once nothing is
 * owed. Bytes that a kind of frame has no use for are 0, or HX_NOBODY for a clan. */
typedef struct {
    guint8 kind;
    guint8 clan, other;
    guint8 from; /* the seat that the order of clans starts at */
    guint8 step; /* in that order */
    guint8 next; /* the reaction of that clan, or the effect, that comes next */
    guint8 flags;
    guint8 n_held; /* decisions that wait for it to end */
    guint8 entry;
    guint8 owners[2];
    guint8 unused;
    guint16 values[HX_N_REFERENCES];
} HxFrame;

/* Added to a count of uses for good. */
#define HX_USED_IN_GAME 0x80

typedef struct G_GNUC_MAY_ALIAS {
    guint8 n_frames, n_held, rerolls;
    guint8 has_uses;                /* derived: some part was used in this turn */
    guint16 received[HX_MAX_CLANS]; /* while HX_FRAME_PAYING: the size of each hand before */
    guint8 tokens[HX_MAX_WRITTEN][HX_MAX_CLANS];
    HxFrame frames[HX_MAX_FRAMES];
    HxDecision held[HX_MAX_HELD];
    guint32 totals[HX_MAX_WRITTEN]; /* uses in the game, for statistics */
    union {
        guint8 uses[HX_MAX_ALL_PARTS][HX_MAX_CLANS];
        guint64 use_words[HX_MAX_ALL_PARTS * HX_MAX_CLANS / 8];
    };
} HxHouseSlot;

#define SLOT(rules, state) HX_SLOT(HxHouseSlot, rules, state, HX_ID_WRITTEN)
#define PLAN(rules) ((const HxPlan *) (rules)->plan)

/* A part as one clan uses it, with all that its words refer to. */
typedef struct {
    const HxRules *rules;
    const HxState *state;
    const HxEntry *entry;
    const HxFrame *moment; /* NULL for an action */
    guint me;
    guint16 values[HX_N_REFERENCES];
    guint8 owners[2]; /* of the choices, once the part has begun */
    guint8 has_begun;
} HxUse;

static inline HxUse hx_use_new(const HxRules *rules, const HxState *state, const HxEntry *entry,
                               const HxFrame *moment, guint clan)
{
    return (HxUse){rules, state, entry, moment, clan, {0, 0, moment != NULL ? moment->values[HX_HERE] : 0},
                   {0},   FALSE};
}

static inline gboolean hx_clan_plays(const HxRules *rules, const HxState *state, guint clan)
{
    return clan != HX_NOBODY && !hx_state_is_gone(state, rules->seat_of[clan]);
}

/* A hand with its size as HX_ANY, to compare with an entry's `least_hand`. */
static inline HxCards hx_hand_with_size(HxCards hand)
{
    return hand | hx_cards_of(HX_ANY, hx_cards_total(hand));
}

static inline gboolean hx_entry_has_least(const HxEntry *self, const HxRules *rules, const HxState *state,
                                          guint clan, HxCards sized_hand)
{
    return hx_cards_cover(sized_hand, self->least_hand) &&
           SLOT(rules, state)->tokens[self->rule][clan] >= self->least_tokens &&
           state->clans[clan].knights >= self->least_knights;
}

/* One that can be swapped. */
static inline gboolean hx_tile_has_disc(const HxTile *tile)
{
    return tile->number != 0 && tile->terrain != HX_DESERT;
}

static inline guint hx_use_get_kind(const HxUse *self, guint kind)
{
    return kind >= HX_KIND_CHOSEN ? self->values[kind - HX_KIND_CHOSEN] : kind;
}

/* compile.c: `group` and `art` are NULL but for the library. */
const HxMechanic *hx_house_intern(const HxRuleSource *source, const char *group, const char *art,
                                  GError **error);

/* plan.c */
gboolean hx_plan_prepare(HxRules *rules, GError **error);
guint hx_plan_find_rule(const HxRules *rules, const HxCompiled *rule);
const HxEntry *hx_plan_find_entry(const HxRules *rules, const HxCompiledPart *part);

/* measures.c */
guint hx_measure_clan(const HxRules *rules, const HxState *state, guint rule, HxMeasure measure, guint clan);
/* HX_NOBODY for one that has left, and for the leader on a tie. */
guint hx_use_find_clan(const HxUse *self, HxWho who, guint doer);
/* For hx_use_get_amount(). */
int hx_use_measure(const HxUse *self, const HxAmount *amount, guint doer);
gboolean hx_use_has_terrain(const HxUse *self, HxPlace place, guint terrain);
/* The hexes of a place on the map; `is_at_rim` may be NULL. */
guint hx_place_get_hexes(const HxBoard *board, HxPlace place, guint16 hexes[3], gboolean *is_at_rim);

/* Negative if it is about nobody. The measures that are asked at every roll or move come first. */
static inline int hx_use_get_amount(const HxUse *self, const HxAmount *amount, guint doer)
{
    if (amount->measure == HX_MEASURE_NUMBER)
        return amount->value;
    if (amount->measure == HX_MEASURE_ROLL)
        return self->state->stage == HX_STAGE_ROLL ? 0 : (int) hx_dice_sum(self->state->dice);
    if (amount->measure == HX_MEASURE_RECEIVED && amount->of == HX_WHO_UNNAMED)
        return SLOT(self->rules, self->state)->received[doer];
    if (amount->measure == HX_MEASURE_POINTS && amount->of == HX_WHO_UNNAMED)
        return (int) hx_state_get_open_points(self->state, doer);
    return hx_use_measure(self, amount, doer);
}

/* choices.c */
/* Writes what the clan can pick, at most HX_MAX_EDGES values, and returns how many. */
guint hx_choice_list(const HxChoice *choice, const HxRules *rules, const HxState *state, guint clan,
                     guint16 *values);
guint hx_choice_count_most(const HxChoice *choice, const HxRules *rules);
HxPlaceKind hx_thing_get_place_kind(HxThing thing);
gboolean hx_is_clear_of_ports(const HxRules *rules, const HxState *state, guint edge);

/* possible.c */
typedef struct {
    HxCards cards;
    guint any, tokens, knights;
} HxPrice;

const HxRefusal *hx_use_get_price(const HxUse *self, gboolean is_blind, HxPrice *price);
const HxRefusal *hx_use_check(const HxUse *self);
/* Why no choice at all is possible, or NULL if it cannot name a cause. */
const HxRefusal *hx_use_explain(HxUse *self);
/* Whether it is possible with some choices. Blind, it is judged on no more than everyone knows of the hand.
 */
gboolean hx_use_is_open(HxUse *self, gboolean is_blind);
HxMove *hx_use_list(HxUse *self, HxMove *out);

/* effects.c */
gboolean hx_effect_would_act(const HxUse *use, const HxEffect *effect, guint doer);
/* `use` is about `state`, and `moment` is its moment. */
void hx_effect_apply(const HxUse *use, HxState *state, HxFrame *moment, const HxEffect *effect, guint doer,
                     HxEvents *events);
/* The doer at or after `*step` in the order of clans from that seat, or HX_NOBODY; moves `*step` past it. */
guint hx_effect_next_doer(const HxUse *use, const HxEffect *effect, guint from, guint8 *step);
/* Does an effect on the clan's own tokens, without a report. */
void hx_tokens_change(const HxUse *use, HxState *state, const HxEffect *effect);
void hx_tokens_set(const HxUse *use, HxState *state, guint clan, guint count);

/* agenda.c */
extern const HxRunner hx_house_runner;
/* Pays for a possible part, and puts its effects on the agenda. */
void hx_use_begin(const HxUse *use, HxState *state, HxEvents *events);

/* verbs.c */
extern const HxVerb hx_verb_give, hx_verb_draw;
extern const HxDecisionKind hx_decision_give, hx_decision_draw;
/* Sets the hooks of a part's verb and decision. */
void hx_compiled_part_bind(HxCompiledPart *self);

/* keys.c */
gboolean hx_house_open(const HxRules *rules, HxState *state, HxFault *fault);
