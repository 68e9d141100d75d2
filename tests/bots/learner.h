/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/network.h"

/* One position, and the chances to win that the network should give its seats. */
typedef struct {
    float chances[HX_MAX_SEATS];
    guint8 n_seats, n_clans, gone;
    gint16 features[HX_MAX_CLANS][HX_N_FEATURES];
} Sample;

/* Fits a network to the latest samples by gradient descent (Adam) on the cross entropy. */
typedef struct Learner Learner;

/* It starts from a rule of thumb. */
Learner *learner_new(guint64 seed);
void learner_free(Learner *self);

/* The running mean of the weights, which has less of the descent's jitter, in whole numbers. */
void learner_get_network(const Learner *self, HxNetwork *network);
void learner_add(Learner *self, const Sample *sample);
/* One step on a batch of remembered samples. Returns their mean squared error before it. */
float learner_step(Learner *self, float rate);
