/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The small network that judges a clan. */
#pragma once

#include "bots/feature.h"

#define HX_N_UNITS 32

/* Turns a clan's features into its strength: a weighted sum, corrected by one layer of rectified units. */
typedef struct {
    float input[HX_N_FEATURES][HX_N_UNITS];
    float bias[HX_N_UNITS];
    float output[HX_N_UNITS];
    float direct[HX_N_FEATURES];
} HxNetwork;

/* Learnt by self-play; see docs/computer-players.md. */
extern const HxNetwork hx_network_trained;

/* Also writes the HX_N_UNITS activations. */
float hx_network_run(const HxNetwork *self, const float *features, float *units);

/* A seat is about as strong as its weaker clan. Seats' chances to win are in proportion to e ^ strength. */
float hx_network_join(float left, float right);
