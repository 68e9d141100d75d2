/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The small network that judges the clans. Its two large layers work in whole numbers. */
#pragma once

#include "bots/feature.h"

#define HX_N_UNITS 64
#define HX_N_VOTES 16
/* The last unit is not rectified, and adds straight to the clan's strength. */
#define HX_DIRECT_UNIT (HX_N_UNITS - 1)

/* A weight of 1, in the first layer and in the second. */
#define HX_INPUT_ONE 1024
#define HX_SIGNAL_ONE 2048
/* A unit's sum is shifted right by this much, to fit 16 bits. */
#define HX_UNIT_SHIFT 9

/* A clan's units send signals to the votes on its own strength, on its rivals' and on its partner's. */
typedef enum {
    HX_TO_SELF,
    HX_TO_RIVALS,
    HX_TO_PARTNER,
    HX_N_SIGNALS,
} HxSignal;

/* Weights lie in pairs of inputs, as the vector instructions multiply them. */
typedef struct {
    _Alignas(64) gint16 input[HX_N_FEATURES / 2][HX_N_UNITS][2];
    gint16 signal[HX_N_UNITS / 2][HX_N_SIGNALS * HX_N_VOTES][2];
    gint32 bias[HX_N_UNITS];
    float vote_bias[HX_N_VOTES], output[HX_N_VOTES];
} HxNetwork;

/* What the network makes of one clan by itself. */
typedef struct {
    gint32 sums[HX_N_UNITS];
    float signals[HX_N_SIGNALS * HX_N_VOTES];
    float direct;
} HxActivity;

/* Learnt by self-play; see docs/computer-players.md. */
extern const HxNetwork hx_network_trained;

/* Goes from the `sums` of the `old` features to the activity for the new ones; all zeros have the network's
 * bias as their sums. The result does not depend on where it started. The signals to a partner are left out
 * unless `is_paired`. */
typedef void (*HxNetworkStep)(const HxNetwork *self, const gint16 *old, const gint32 *sums,
                              const gint16 *features, gboolean is_paired, HxActivity *activity);

#define HX_MAX_NETWORK_STEPS 3

/* Those that this processor can run, the fastest first and the portable one last. All give the same numbers.
 * Returns how many. */
guint hx_network_list_steps(HxNetworkStep steps[HX_MAX_NETWORK_STEPS]);

/* Each clan's strength. `gone` has a bit for each seat that has left. */
void hx_network_judge(const HxNetwork *self, const HxActivity *const *clans, guint n_clans, guint n_seats,
                      guint gone, float *strengths);
