/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/kit.h"
#include "rules/runner.h"

#define HX_MAX_VERBS (40 + HX_MAX_WRITTEN * HX_MAX_PARTS)
#define HX_MAX_DECISION_KINDS (24 + HX_MAX_WRITTEN * HX_MAX_PARTS)
#define HX_MAX_AWARDS (4 + HX_MAX_WRITTEN)
#define HX_MAX_KEYS 40
/* With room for too many written rules, so that they can be refused. */
#define HX_MAX_CHOSEN (HX_MAX_MECHANICS + 2 * HX_MAX_WRITTEN)
#define HX_MIN_TARGET 3
#define HX_DEFAULT_TARGET 10
#define HX_DEFAULT_HAND_LIMIT 7
#define HX_MIN_HAND_LIMIT 1
#define HX_MAX_HAND_LIMIT 99

#define HX_RULES_ERROR (hx_rules_error_quark())

/* Each says which part of an HxRulesSpec is at fault. Messages are translated sentences. */
typedef enum {
    HX_RULES_ERROR_MECHANICS,
    HX_RULES_ERROR_SEATS,
    HX_RULES_ERROR_COLOURS,
    HX_RULES_ERROR_TARGET,
    HX_RULES_ERROR_HAND_LIMIT,
} HxRulesError;

/* Clans are numbered in set-up order: every seat's left clan, then every right one. */
typedef struct {
    const HxMechanic *mechanics[HX_MAX_CHOSEN + 1]; /* up to a NULL; only the written ones' order matters */
    guint n_seats;
    guint8 colours[HX_MAX_CLANS]; /* by clan */
    guint target, hand_limit;
    HxBits no_start; /* corners of the board that take no starting settlement */
    HxKit kit;
} HxRulesSpec;

/* The hooks that run in play, each with the mechanics that have it. */
#define HX_PLAY_HOOKS(X) \
    X(limit_start)       \
    X(limit_robber)      \
    X(shield)            \
    X(can_roll)          \
    X(roll)              \
    X(stolen) X(ended) X(setup_done) X(turn_begun) X(placed) X(removed) X(points) X(site_worth) X(savings)

typedef HxMove *(*HxLister)(const HxRules *rules, const HxState *state, guint clan, HxMove *out);

typedef struct {
    HxCards cost;
    HxLister list;
} HxPricedLister;

/* The verbs of one stage, laid out for listing. Both arrays end in zeros. */
typedef struct {
    HxPricedLister priced[10];
    HxLister free[12];
} HxMenu;

/* Everything about a game that never changes: immutable and shared, also between threads. */
struct HxRules {
    HxBoard *board;
    HxTraits traits;
    guint n_seats, n_clans;
    guint target, hand_limit;
    guint8 colours[HX_MAX_CLANS];
    guint8 seat_of[HX_MAX_CLANS];
    guint8 pips[13]; /* how often a disc produces, in 36ths; at 0, a hex without one */
    HxCards full_bank, full_deck;
    HxBits no_start;
    HxKit kit; /* with nothing set that makes no difference */

    /* All end in NULL. */
    const HxMechanic *mechanics[HX_MAX_CHOSEN + 1];
    const HxMechanic *written[HX_MAX_WRITTEN + 1]; /* the last of `mechanics` */
    const HxVerb *verbs[HX_MAX_VERBS + 1];
    const HxDecisionKind *decisions[HX_MAX_DECISION_KINDS + 1];
    const HxAward *awards[HX_MAX_AWARDS + 1];
    const HxKey *keys[HX_MAX_KEYS + 1];

    /* Only with written rules. */
    const HxRunner *runner;
    gpointer plan;   /* the runner's own indexes, in one block */
    guint32 watched; /* a bit for each HxMoment that it wants to hear of */

    /* Indexes that keep listing and applying short. */
    HxMenu menus[HX_N_STAGES][2]; /* for the left clan and the right */
    const HxVerb *card_verbs[HX_N_CARDS + 1];
    const HxVerb *answer_verbs[HX_MAX_DECISION_KINDS][8];
    guint8 order_from[HX_MAX_SEATS][HX_MAX_CLANS];
    guint32 in_force; /* a bit for each mechanic's id */
    guint16 slot_offset[HX_MAX_MECHANICS];
    guint16 slot_words; /* how many of a state's are in use */
    struct {
#define HX_HOOK_LIST(hook) const HxMechanic *hook[HX_MAX_MECHANICS + 1];
        HX_PLAY_HOOKS(HX_HOOK_LIST)
#undef HX_HOOK_LIST
    } with;
};

// NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name being declared
#define HX_HOOK_FOREACH(each, rules, hook) \
    for (const HxMechanic *const *each = (rules)->with.hook; *each; each++)
// NOLINTEND(bugprone-macro-parentheses)

GQuark hx_rules_error_quark(void);

/* The base game for that many seats, with the usual colours, target and hand limit. */
void hx_rules_spec_init(HxRulesSpec *spec, guint n_seats);
void hx_rules_spec_set(HxRulesSpec *spec, const HxMechanic *mechanic, gboolean on);
/* As a person switches a rule: on, it brings the rules that it needs; off, it takes those that need it. */
void hx_rules_spec_switch(HxRulesSpec *spec, const HxMechanic *mechanic, gboolean on);
/* Whether `mechanic` is `other`, or needs it directly or through others. */
gboolean hx_mechanic_depends_on(const HxMechanic *mechanic, const HxMechanic *other);
gboolean hx_rules_spec_has(const HxRulesSpec *spec, const HxMechanic *mechanic);
HxTraits hx_rules_spec_get_traits(const HxRulesSpec *spec);
/* All of hx_rules_new()'s checks but the target, which depends on the map. */
gboolean hx_rules_spec_check(const HxRulesSpec *spec, GError **error);

/* Refuses a combination that cannot work, with the reason. Takes a reference to the board. */
HxRules *hx_rules_new(const HxBoard *board, const HxRulesSpec *spec, GError **error);
HxRules *hx_rules_ref(const HxRules *self);
void hx_rules_unref(HxRules *self);

HxRulesSpec hx_rules_get_spec(const HxRules *self);
/* The highest target that these mechanics can reach on this map. */
guint hx_rules_get_max_target(const HxRules *self);
/* Whether a game saved by an earlier version may hold a move that is now refused for this reason. */
gboolean hx_rules_once_allowed(const HxRules *self, const HxRefusal *refusal);
/* The clan of that colour, or HX_NOBODY. */
guint hx_rules_find_clan(const HxRules *self, guint colour);

/* How many of a piece each clan has. */
static inline guint hx_piece_limit(const HxRules *rules, HxPiece piece)
{
    return rules->kit.pieces[piece];
}

/* `side` is 0 for the left clan, which has the seat's own number, and 1 for the right. */
static inline guint hx_rules_get_clan(const HxRules *self, guint seat, guint side)
{
    return seat + side * self->n_seats;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxRules, hx_rules_unref)
