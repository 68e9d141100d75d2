/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a rule that can be switched on is made of. */
#pragma once

#include "rules/decision.h"
#include "rules/event.h"
#include "rules/move.h"

#define HX_MAX_MECHANICS 32
/* Rules that players have written share the last id, and so one slot. */
#define HX_ID_WRITTEN (HX_MAX_MECHANICS - 1)
#define HX_MAX_WRITTEN 16
#define HX_MAX_PARTS 8

/* What the rest of the program may know about the rules in force. Mechanics set these. */
typedef struct {
    guint8 clans_per_seat;
    guint8 award_points; /* for each clan of the holder's seat */
    guint8 n_dice, die_sides;
    guint8 roll_odds[13];     /* of each sum, in 36ths */
    guint8 also_produces[13]; /* pairs of numbers that produce together; 0 for the others */
    gboolean open_hands;      /* resource cards lie face up */
    gboolean open_cards;      /* so do development cards */
    gboolean player_trade;
    gboolean has_stages;     /* swap, trade and desertion are stages of a turn */
    gboolean ordered_stages; /* a move of a later stage closes the earlier ones */
    gboolean card_per_seat;  /* one development card a turn for the seat, not for each clan */
    gboolean wins_off_turn;
    gboolean setup_pays;   /* the second settlement does */
    gboolean entered_dice; /* people roll real dice and enter the result */
    gboolean has_ships, has_pirate;
    gboolean has_island_points;
    gboolean trades_first; /* building or buying ends a turn's trade */
    gboolean has_seasons;  /* in place of dice and discs; the sums are then hx_harvest_number() */
    guint8 interlude;      /* the stage in which others play between two turns, or 0 */
} HxTraits;

/* With seasons, what stands for a resource's harvest in the tables that go by the sum of the dice. */
#define hx_harvest_number(resource) (1U + (resource))

struct HxAward {
    const char *name;  /* its key in [Awards] */
    const char *title; /* untranslated */
    const char *art;
    guint minimum;
    guint (*measure)(const HxAward *self, const HxRules *rules, const HxState *state, guint clan);
};

extern const HxAward hx_award_longest_route, hx_award_largest_army;

typedef enum {
    HX_GROUP_GAME,
    HX_GROUP_BOARD,
    HX_GROUP_CLAN,
    HX_GROUP_TURN,
    HX_GROUP_AWARDS,
} HxGroup;

/* A key of the game file whose value is a list. `clan` means something in HX_GROUP_CLAN only. */
typedef struct {
    HxGroup group;
    const char *name;
    /* Takes in one item, split into its words (at least one). Called once the base game's keys are read. */
    const HxRefusal *(*read)(const HxRules *rules, HxState *state, guint clan, const char *const *words);
    /* Adds newly allocated items. */
    void (*write)(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items);
} HxKey;

/* What is wrong with a position, and where in a game file. */
typedef struct {
    const HxRefusal *refusal;
    HxGroup group;
    guint clan;
    const char *key;
    HxPlace place; /* the one at fault, or HX_PLACE_NONE */
} HxFault;

/* Something a mechanic wants shown. */
typedef struct {
    HxPlace place;     /* HX_PLACE_NONE: in a tray beside the board */
    const char *art;   /* NULL: a number disc */
    const char *title; /* untranslated; markers in the tray are grouped by it */
    guint8 clan;       /* or HX_NOBODY */
    guint8 resource;   /* or HX_NO_RESOURCE */
    guint8 number;     /* or 0 */
} HxMarker;

typedef enum {
    HX_MECHANIC_VARIANT, /* shapes a game; a scenario brings it */
    HX_MECHANIC_LAYOUT,  /* follows from how the board is laid; never a switch */
    HX_MECHANIC_HOUSE,   /* a house rule */
    HX_MECHANIC_TABLE,   /* how people sit at the screen */
} HxMechanicKind;

/* What a rule is listed with. One that needs another is listed with that. */
typedef enum {
    HX_THEME_NONE,
    HX_THEME_CLANS,
    HX_THEME_SEA,
    HX_THEME_DICE,
    HX_THEME_ROBBER,
} HxMechanicTheme;

/* One rule that can be switched on. Every hook and list is optional; lists end in NULL. */
struct HxMechanic {
    const char *name;            /* in `rules=` */
    const char *title, *summary; /* untranslated; the summary is one line */
    const char *art;             /* its picture, or NULL */
    HxMechanicKind kind;
    HxMechanicTheme theme;
    const HxRunner *runner; /* only for a rule that a player has written */
    guint id;               /* its place in the catalogue, and the order that hooks run in */
    const HxMechanic *needs, *excludes[5];
    guint since_format; /* of files, where the first does not know it */
    gsize slot_size;    /* of its data in the state, which starts as zeros */

    const HxVerb *const *verbs;
    const HxDecisionKind *const *decisions;
    const HxKey *const *keys;
    const HxAward *award;
    /* Its reason against moves that an earlier version allowed. It is the last one checked, and a saved
     * history that holds such a move still replays. */
    const HxRefusal *once_allowed;

    void (*configure)(HxTraits *traits);
    /* Whether it makes sense on this map, for a wizard or an editor to ask before a game starts. */
    const HxRefusal *(*suits)(const HxRules *rules, const HxState *state);
    /* Checks and completes its part of a position that was read or laid out. */
    gboolean (*open)(const HxRules *rules, HxState *state, HxFault *fault);
    /* Hides its secrets in a view, before the tiles are hidden. */
    void (*hide)(const HxRules *rules, HxState *view);

    /* Narrows where a starting settlement, or the robber, may go. */
    const HxRefusal *(*limit_start)(const HxRules *rules, const HxState *state, guint clan, HxBits *corners);
    const HxRefusal *(*limit_robber)(const HxRules *rules, const HxState *state, guint clan, HxBits *hexes);
    /* Why the `thief` clan may not send a figure to a port or a sea hex where `victim` is, or NULL. */
    const HxRefusal *(*shield)(const HxRules *rules, const HxState *state, guint thief, guint victim);
    /* Replace the dice: whether a result is possible now, and the result for `dice` (0: from `luck`). A
     * result of 0 harvests the season that has just passed. */
    gboolean (*can_roll)(const HxRules *rules, const HxState *state, guint dice);
    guint (*roll)(const HxRules *rules, HxState *state, guint dice, guint32 luck);
    /* TRUE if it takes charge of the stolen card, which is in state->in_transit. */
    gboolean (*stolen)(const HxRules *rules, HxState *state, const HxDecision *theft, guint victim,
                       HxEvents *events);
    /* TRUE if it puts something between this `end` and the next turn. */
    gboolean (*ended)(const HxRules *rules, HxState *state, HxEvents *events);

    void (*setup_done)(const HxRules *rules, HxState *state, HxEvents *events);
    void (*turn_begun)(const HxRules *rules, HxState *state);
    void (*placed)(const HxRules *rules, HxState *state, guint clan, HxPiece piece, HxPlace place,
                   HxEvents *events);
    void (*removed)(const HxRules *rules, HxState *state, HxPlace place);

    /* Points that it gives, shown under `title`, and the most that one clan could get. */
    guint (*points)(const HxMechanic *self, const HxRules *rules, const HxState *state, guint clan);
    guint (*most_points)(const HxMechanic *self, const HxRules *rules);
    /* Appends HxMarker values. */
    void (*markers)(const HxMechanic *self, const HxRules *rules, const HxState *state, GArray *markers);
    /* For computer players: what it adds to a new settlement here, in hundredths of a point. The answer is
     * kept until a tile, a port or one of the clan's buildings changes. */
    int (*site_worth)(const HxRules *rules, const HxState *state, guint clan, guint corner);
    /* For computer players: what the clan holds of it that pays later, in hundredths of a card. */
    int (*savings)(const HxMechanic *self, const HxRules *rules, const HxState *state, guint clan);
    /* An untranslated explanation for the first time that `verb` is legal, or NULL. */
    const char *(*tip)(const HxVerb *verb);
};
