/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "record/record.h"
#include "setup/layout.h"

typedef enum {
    HX_STEP_PLAYERS,
    HX_STEP_RULES,
    HX_STEP_ISLANDS, /* once for each clan that a person plays, on a map with home islands */
    HX_STEP_BOARD,
    HX_N_STEPS,
} HxStep;

/* What is being laid: an HxLayer, or before those the island itself. */
#define HX_PHASE_PICK (HX_LAYER_PORT + 1)

typedef struct {
    char *name, *computer, *language; /* as in an HxRecord; never NULL */
} HxDraftPlayer;

/* A game being set up. Its choices always work together: a change that would not is refused.
 * Views read the fields, change them through the functions below, and follow the signal "changed". */
#define HX_TYPE_DRAFT (hx_draft_get_type())
G_DECLARE_FINAL_TYPE(HxDraft, hx_draft, HX, DRAFT, GObject)

struct _HxDraft {
    GObject parent_instance;
    HxScenario scenario;
    HxChoices choices;
    HxSetup *setup;
    HxDraftPlayer players[HX_MAX_SEATS];
    HxLayout layout;
    HxStep step;
    guint clan; /* whose island is being laid */
    guint phase;
    HxRandom random;
    guint64 filler_seed; /* lays the islands that nobody takes */
    GArray *undo;        /* this step's earlier layouts */
    HxLayout
        set_aside[HX_N_CENTRES]; /* how each centre mode was left, so that trying another loses nothing */
    guint modes_set_aside;       /* a bit for each */
    guint save_source;
};

/* --- Choices (draft.c). --- */

/* With the last-used players. `n_players` may be 0 for the last-used number. */
HxDraft *hx_draft_new(const HxScenario *scenario, guint n_players, GError **error);
void hx_draft_changed(HxDraft *self);

gboolean hx_draft_choose(HxDraft *self, const HxChoices *choices, GError **error);
/* Also switches on what the rule needs, or off what needs it. If only another number of players makes it
 * possible, the number changes. */
gboolean hx_draft_switch_rule(HxDraft *self, const HxMechanic *mechanic, gboolean on, GError **error);
/* A clan that had the colour gets this clan's. */
void hx_draft_set_colour(HxDraft *self, guint clan, guint colour);
/* `field` is one of an HxDraftPlayer's. */
void hx_draft_set_text(HxDraft *self, char **field, const char *text);

const HxRules *hx_draft_get_rules(HxDraft *self);
char *hx_draft_dup_default_name(guint seat);
/* By seat, with a stand-in for each that is empty. */
GStrv hx_draft_dup_names(HxDraft *self);
char *hx_draft_dup_clan_name(HxDraft *self, guint clan);

/* --- Steps and laying out (draft-steps.c). --- */

gboolean hx_draft_has_step(HxDraft *self, HxStep step);
/* Why the step cannot be left yet, or NULL. */
char *hx_draft_dup_missing(HxDraft *self);
/* Going forward stops where something is missing; these return whether they arrived. */
gboolean hx_draft_go_next(HxDraft *self);
gboolean hx_draft_go_to(HxDraft *self, HxStep step);
void hx_draft_go_back(HxDraft *self);
void hx_draft_set_phase(HxDraft *self, guint phase);

/* The lot being laid, or HX_NO_LOT. */
guint hx_draft_get_lot(HxDraft *self);
/* While pieces are laid in turns, the seat to lay the next; otherwise HX_NOBODY. */
guint hx_draft_get_turn(HxDraft *self);
/* The layout to show, in which islands that nobody has taken are empty or laid at random. */
HxLayout hx_draft_get_shown(HxDraft *self);

/* Each of these can be undone. */
void hx_draft_lay(HxDraft *self, const HxLayout *layout);
void hx_draft_pick_home(HxDraft *self, guint home);
void hx_draft_suggest(HxDraft *self);
void hx_draft_shuffle(HxDraft *self);
void hx_draft_clear(HxDraft *self);
void hx_draft_undo(HxDraft *self);

/* For draft.c, after a change of the choices: lets computer players lay, and finds the phase. */
void hx_draft_settle(HxDraft *self);

/* The layout, and the game, with suggestions for whatever is not laid. */
HxLayout hx_draft_complete(HxDraft *self);
HxRecord *hx_draft_dup_game(HxDraft *self, GError **error);

/* --- Keeping it between runs (draft-store.c). --- */

/* NULL if there is none, or none that makes sense. */
HxDraft *hx_draft_load(void);
/* From now on every change is stored, a moment later. */
void hx_draft_keep(HxDraft *self);
/* Stores a change that is still waiting. */
void hx_draft_flush(HxDraft *self);
void hx_draft_discard(HxDraft *self);

/* Sets the last-used players and colours, and returns the number last used for the scenario, or 0. */
guint hx_draft_recall_players(HxDraft *self);
void hx_draft_remember_players(HxDraft *self);
