/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A scenario: the maps and rules that games start from, its file, and the collection of them. */
#pragma once

#include "house/rule-list.h"
#include "rules/state.h"

#include <gio/gio.h>

#define HX_SCENARIO_SUFFIX ".hexmap"
#define HX_MAX_MAPS 3
#define HX_MAX_HOMES 8
#define HX_MAX_HOME_HEXES 12
#define HX_MAX_PORT_ENDS 32

/* A set of built-in mechanics: a bit for each id. */
typedef guint32 HxRuleSet;

#define hx_rule_bit(mechanic) ((HxRuleSet) 1 << (mechanic)->id)

/* How the shuffled hexes are laid. On a map with home islands they are the centre. */
typedef enum {
    HX_CENTRE_DEFAULT,  /* in choices: the scenario's; in a scenario: random */
    HX_CENTRE_BALANCED, /* as the map draws them */
    HX_CENTRE_IN_TURNS,
    HX_CENTRE_RANDOM,
    HX_CENTRE_FOGGY,
    HX_CENTRE_MISTY,
    HX_CENTRE_NUMBERLESS,
    HX_N_CENTRES,
} HxCentre;

typedef enum {
    HX_DISCS_DEFAULT, /* in choices: the scenario's; in a scenario: fair */
    HX_DISCS_SPIRAL,
    HX_DISCS_SHUFFLED,
    HX_DISCS_FAIR, /* shuffled, with no 6 or 8 side by side */
    HX_N_DISC_ORDERS,
} HxDiscOrder;

/* For hx_name_find(): "default", "balanced", "in-turns"... and "default", "spiral", "shuffled", "fair". */
extern const char *const hx_centre_names[];
extern const char *const hx_disc_order_names[];

typedef enum {
    HX_ROLE_NONE,     /* no hex */
    HX_ROLE_FIXED,    /* stays as drawn; sea is always fixed */
    HX_ROLE_SHUFFLED, /* its tile and disc, if it has any, go into the pool that it is dealt from */
    HX_ROLE_HOME,     /* its tile and disc are among those that the island's owner lays out */
} HxRole;

typedef struct {
    guint8 role;
    guint8 terrain;  /* HX_TERRAIN_UNKNOWN only where shuffled */
    guint8 number;   /* or 0 */
    guint8 hidden;   /* starts face down; not for sea or home hexes */
    guint8 no_start; /* a bit for each of its corners, from n on, that takes no starting settlement */
} HxMapHex;

#define HX_ALL_CORNERS 0x3f

/* A hex, or one of its edges, in terms that outlast a change of the map's shape. */
typedef struct {
    guint8 row, column;
    guint8 side; /* ne e se sw w nw */
} HxMapPlace;

typedef struct {
    HxMapPlace edge;
    guint8 kind;     /* an HxResource, or HX_ANY */
    guint8 shuffled; /* trades kinds with the other shuffled ports */
} HxMapPort;

/* What shuffled hexes are dealt from, beside the tiles and discs drawn on them. */
typedef struct {
    guint8 tiles[HX_SEA];       /* how many of each land terrain */
    guint8 discs[HX_MAX_HEXES]; /* in the order of the spiral */
    guint8 n_discs;
} HxPool;

typedef enum {
    HX_START_ON_DESERT, /* the first that lies face up, or off the map if there is none */
    HX_START_OFF_MAP,
    HX_START_AT_HEX,
} HxStartKind;

/* Where the robber or the pirate starts. */
typedef struct {
    guint8 kind;
    HxMapPlace hex;
} HxMapStart;

typedef struct {
    guint8 min_clans; /* a game takes the last map whose min_clans it reaches; 0 for the first */
    HxRuleSet rules;  /* beside the scenario's, unless a rule in force excludes them */
    HxMapHex hexes[HX_MAX_ROWS][HX_MAX_COLUMNS];
    HxPool pools[2]; /* by HxMapHex.hidden: hidden hexes are shuffled apart from open ones */
    HxMapPort ports[HX_MAX_PORTS];
    HxMapPlace port_ends[HX_MAX_PORT_ENDS]; /* each home island gets a 3:1 port on one of its own */
    guint8 n_ports, n_port_ends;
    guint8 spare_ports[HX_ANY + 1]; /* how many of each kind; all 0 for one of each */
    guint8 spare_disc;              /* for the oasis, if the open pool leaves none over; 0 for a 3 */
    HxMapStart robber, pirate;
} HxMap;

/* A plain value that owns nothing: copy it by assignment and edit it in place. */
typedef struct {
    char id[256];   /* the file's name, as a rule without its suffix; not written */
    char name[256]; /* UTF-8; show it through hx_scenario_get_name() */
    char description[1024];
    char art[64];      /* a built-in one's picture, or empty */
    gboolean built_in; /* its name and description are translated; not written */
    guint8 position;   /* among the built-in ones */
    guint8 minutes;    /* about how long a built-in one lasts, or 0 */
    guint8 min_players, max_players;
    guint8 players; /* the usual number; 0 for 4, or as near as the range allows */
    HxRuleSet rules;
    HxRuleList written; /* the written rules that are on */
    HxRuleList unused;  /* those of its file that are off */
    guint8 target, hand_limit;
    HxKit kit;
    guint8 target_with[HX_MAX_MECHANICS]; /* by id: the target while that mechanic is on, or 0 */
    guint8 centre, discs;                 /* HxCentre, HxDiscOrder */
    guint8 n_maps;
    HxMap maps[HX_MAX_MAPS];
} HxScenario;

/* --- Values. Errors here are translated sentences. --- */

/* One empty map, 2 to 4 players, the base game. */
void hx_scenario_init(HxScenario *self);
HxScenario *hx_scenario_copy(const HxScenario *self);
void hx_scenario_free(HxScenario *self);

/* Plain text, in the current language for a built-in scenario. */
const char *hx_scenario_get_name(const HxScenario *self);
const char *hx_scenario_get_description(const HxScenario *self);
guint hx_scenario_get_usual_players(const HxScenario *self);
const HxMap *hx_scenario_get_map(const HxScenario *self, guint n_clans);

/* NULL if the map has no hex, or too many. */
HxBoard *hx_map_dup_board(const HxMap *self);
/* The corners of that board which take no starting settlement. */
HxBits hx_map_get_no_start(const HxMap *self, const HxBoard *board);
/* A sentence that says how large a map may be. */
char *hx_map_dup_limits(void);
/* The hex or the edge there (`kind` says which), or HX_PLACE_NONE if the board has no such hex. */
HxPlace hx_map_place_find(HxMapPlace place, const HxBoard *board, HxPlaceKind kind);
/* Of a hex or an edge; a coast is named from its land side. */
HxMapPlace hx_map_place_of(const HxBoard *board, HxPlace place);

/* --- Files. --- */

/* Refuses a faulty file with the group and key, and one that cannot be played with any number of players. */
HxScenario *hx_scenario_parse(const char *bytes, gsize length, GError **error);
/* Unfinished work, which need not be playable. */
HxScenario *hx_scenario_parse_draft(GBytes *bytes, GError **error);
HxScenario *hx_scenario_load(const char *path, GError **error);
char *hx_scenario_dup_text(const HxScenario *self);
/* Atomically. */
gboolean hx_scenario_save(const HxScenario *self, const char *path, GError **error);

/* --- The collection. --- */

/* Where the user's scenarios are; it may not exist yet. */
char *hx_scenario_dup_user_folder(void);
/* A path in that folder, which is created, that no scenario has yet. Its id follows `name`. */
char *hx_scenario_dup_new_path(const char *name);
/* The file of the user's scenario with that id. */
char *hx_scenario_dup_user_path(const char *id);
/* Adds a copy of a file's contents to the user's scenarios, unless they have it already, under a name that
 * no other has; without one of its own it is called after `file_name`. */
HxScenario *hx_scenario_import(GBytes *contents, const char *file_name, GError **error);
HxScenario *hx_scenario_find_built_in(const char *id, GError **error);
/* The id of one of the user's scenarios or of a built-in one, else a file's path. */
HxScenario *hx_scenario_find(const char *name, GError **error);
/* HxScenario pointers, owned by the array: the built-in ones, then the user's by name. Each file that cannot
 * be read adds "FILE: cause" to `problems`, an array of owned strings that may be NULL. */
GPtrArray *hx_scenario_dup_all(GPtrArray *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxScenario, hx_scenario_free)
