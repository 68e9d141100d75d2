/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "setup/scenario.h"

#define HX_SETUP_ERROR (hx_setup_error_quark())

/* Messages are translated sentences. HX_RULES_ERROR is passed on too. */
typedef enum {
    HX_SETUP_ERROR_NOT_FOUND,
    HX_SETUP_ERROR_PLAYERS,
    HX_SETUP_ERROR_RULES,
    HX_SETUP_ERROR_CENTRE,
    HX_SETUP_ERROR_MAP,
    HX_SETUP_ERROR_INCOMPLETE,
} HxSetupError;

/* What a table changes about a scenario. Zeros leave it as it is: `HxChoices choices = {.n_seats = 4}`. */
typedef struct {
    guint n_seats;
    HxRuleSet rules_on, rules_off;
    HxRuleList written_on, written_off;
    guint target, hand_limit;
    HxCentre centre;
    HxDiscOrder discs;
    gboolean best_islands; /* for whoever deals: by hx_island_deal(), not hx_setup_deal() */
    gboolean has_colours;
    guint8 colours[HX_MAX_CLANS]; /* by clan */
} HxChoices;

/* A scenario made ready for one set of choices: immutable and shared, also between threads. */
typedef struct HxSetup HxSetup;

GQuark hx_setup_error_quark(void);

/* A built-in or a written rule. Written ones follow the scenario's, in the order of switching. */
void hx_choices_switch(HxChoices *self, const HxMechanic *mechanic, gboolean on);
/* Takes in a list such as "flock,d12,-ships", split at commas or semicolons; "-" switches a rule off. An item
 * may also name a rule of the library or of the user, or be a rule file's path, for all its rules. */
gboolean hx_choices_parse_rules(HxChoices *self, const char *list, GError **error);
/* The rules that these choices ask for, whether or not they can work together. */
HxRulesSpec hx_choices_get_spec(const HxChoices *self, const HxScenario *scenario);

/* Refuses what cannot be played, with the reason. Keeps no pointer to its arguments. */
HxSetup *hx_setup_new(const HxScenario *scenario, const HxChoices *choices, GError **error);
HxSetup *hx_setup_ref(const HxSetup *self);
void hx_setup_unref(HxSetup *self);

HxRules *hx_setup_get_rules(const HxSetup *self);
/* Never the default. */
HxCentre hx_setup_get_centre(const HxSetup *self);
HxDiscOrder hx_setup_get_disc_order(const HxSetup *self);

/* Home islands are numbered from 0, in reading order. */
guint hx_setup_count_homes(const HxSetup *self);

/* An opened game, with home islands laid out by a rule of thumb; the same for the same seed. Allocates
 * nothing. `homes` may be NULL, or gets each clan's home island (HX_NOBODY where the map has none). */
void hx_setup_deal(const HxSetup *self, guint64 seed, HxState *state, guint8 homes[HX_MAX_CLANS]);

/* The game that `new SCENARIO PLAYERS SEED` starts; `scenario` as for hx_scenario_find(). The caller owns the
 * rules. */
HxRules *hx_setup_start(const char *scenario, const HxChoices *choices, guint64 seed, HxState *state,
                        GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HxSetup, hx_setup_unref)
