/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/catalog.h"
#include "record/record.h"
#include "setup/layout.h"

/* A game that is being set up, step by step. Its choices always work together: a change that would not is
 * refused. Every change emits "changed". */
#define HX_TYPE_NEW_GAME (hx_new_game_get_type())
G_DECLARE_FINAL_TYPE(HxNewGame, hx_new_game, HX, NEW_GAME, GObject)

/* --- Choices. --- */

/* For people without names. If the scenario cannot be played by `n_players`, the nearest number is taken;
 * 0 is its usual one. */
HxNewGame *hx_new_game_new(const HxScenario *scenario, guint n_players, GError **error);

const HxScenario *hx_new_game_get_scenario(HxNewGame *self);
/* These two are valid until the next change. */
const HxSetup *hx_new_game_get_setup(HxNewGame *self);
const HxRules *hx_new_game_get_rules(HxNewGame *self);

HxChoices hx_new_game_get_choices(HxNewGame *self);
gboolean hx_new_game_choose(HxNewGame *self, const HxChoices *choices, GError **error);
/* Also switches on what the rule needs, or off what needs it. If only another number of players makes it
 * possible, the number changes. */
gboolean hx_new_game_switch_rule(HxNewGame *self, const HxMechanic *mechanic, gboolean on, GError **error);
/* The target of the authors' shorter game, or 0 where there is none. */
guint hx_new_game_get_short_target(HxNewGame *self);

/* The game, with suggestions for whatever is not laid. */
HxRecord *hx_new_game_dup_record(HxNewGame *self, GError **error);

/* --- Players. They sit on chairs around the table, and the game's seats count on from the starter's. --- */

#define HX_MAX_TYPED_NAME 40 /* characters */
#define HX_RANDOM_STARTER HX_MAX_SEATS

typedef struct {
    char *name, *computer, *language; /* as in an HxRecord; never NULL */
} HxNewPlayer;

const HxNewPlayer *hx_new_game_get_player(HxNewGame *self, guint chair);
/* Makes the name one line of at most HX_MAX_TYPED_NAME. */
void hx_new_game_set_name(HxNewGame *self, guint chair, const char *name);
/* Anything but a level's name seats a person. */
void hx_new_game_set_computer(HxNewGame *self, guint chair, const char *level);
void hx_new_game_set_language(HxNewGame *self, guint chair, const char *language);
guint hx_new_game_get_colour(HxNewGame *self, guint chair, guint side);
/* A clan that had the colour gets this clan's. */
void hx_new_game_set_colour(HxNewGame *self, guint chair, guint side, guint colour);
/* Two players change chairs. Colours and islands go with them. */
void hx_new_game_swap_players(HxNewGame *self, guint chair, guint other);

/* A chair, or HX_RANDOM_STARTER. */
guint hx_new_game_get_starter(HxNewGame *self);
void hx_new_game_set_starter(HxNewGame *self, guint starter);
/* The seat to show for a chair while the players are chosen: it does not give a draw away. */
guint hx_new_game_get_shown_seat(HxNewGame *self, guint chair);

gboolean hx_new_game_is_computer(HxNewGame *self, guint seat);
/* As the game will show them. */
char *hx_new_game_dup_seat_name(HxNewGame *self, const HxCatalog *catalog, guint seat);
char *hx_new_game_dup_clan_name(HxNewGame *self, const HxCatalog *catalog, guint clan);

/* --- Steps. --- */

typedef enum {
    HX_STEP_PLAYERS,
    HX_STEP_RULES,
    HX_STEP_BOARD,   /* beside home islands, the centre */
    HX_STEP_ISLANDS, /* once for each clan that a person plays, on a map with home islands */
    HX_N_STEPS,
} HxStep;

HxStep hx_new_game_get_step(HxNewGame *self);
/* Whose island is being laid. */
guint hx_new_game_get_clan(HxNewGame *self);
gboolean hx_new_game_has_step(HxNewGame *self, HxStep step);
gboolean hx_new_game_is_at_last_step(HxNewGame *self);
/* Whether the step can be left; if not, dup_missing() says why, and otherwise it returns NULL. */
gboolean hx_new_game_is_step_done(HxNewGame *self);
char *hx_new_game_dup_missing(HxNewGame *self, const HxCatalog *catalog);
/* Going forward stops where something is missing; these return whether they arrived. */
gboolean hx_new_game_go_next(HxNewGame *self);
gboolean hx_new_game_go_to(HxNewGame *self, HxStep step);
void hx_new_game_go_back(HxNewGame *self);

/* --- Laying out. --- */

const HxLayout *hx_new_game_get_layout(HxNewGame *self);
/* The layout to show, in which islands that nobody has taken are empty or laid at random. */
HxLayout hx_new_game_get_shown_layout(HxNewGame *self);
/* The lot being laid, or HX_NO_LOT. */
guint hx_new_game_get_lot(HxNewGame *self);
/* While pieces are laid in turns, the seat to lay the next; otherwise HX_NOBODY. */
guint hx_new_game_get_turn(HxNewGame *self);

/* Each of these can be undone, until the step is left. */
void hx_new_game_lay(HxNewGame *self, const HxLayout *layout); /* by hand */
void hx_new_game_pick_home(HxNewGame *self, guint home);
void hx_new_game_suggest(HxNewGame *self);
void hx_new_game_shuffle(HxNewGame *self);
void hx_new_game_clear(HxNewGame *self);
gboolean hx_new_game_can_undo(HxNewGame *self);
void hx_new_game_undo(HxNewGame *self);
/* Whether people have put work into the board, or may have before it was stored. */
gboolean hx_new_game_is_laid_by_hand(HxNewGame *self);

/* --- Keeping it in the settings. --- */

/* Like hx_new_game_new(), with the players of the last game; 0 is the number last used for the scenario. */
HxNewGame *hx_new_game_new_like_last(GSettings *settings, const HxScenario *scenario, guint n_players,
                                     GError **error);
void hx_new_game_remember_players(HxNewGame *self, GSettings *settings);

/* The unfinished set-up of that scenario, or for NULL the latest. NULL if there is none that makes sense. */
HxNewGame *hx_new_game_load(GSettings *settings, const HxScenario *scenario);
/* From now on every change is stored, a moment later. Other unfinished set-ups stay. */
void hx_new_game_keep(HxNewGame *self, GSettings *settings);
/* Stores a change that is still waiting. */
void hx_new_game_flush(HxNewGame *self);
/* Removes what this set-up stored or was loaded from, and stores it no more. */
void hx_new_game_discard(HxNewGame *self);
