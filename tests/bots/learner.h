/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/network.h"
#include "rules/random.h"

/* One position, and the chances to win that the network should give its seats. */
typedef struct {
    float features[HX_MAX_CLANS][HX_N_FEATURES];
    float chances[HX_MAX_SEATS];
    guint8 n_seats, n_clans, gone;
} Sample;

/* Fits a network to the latest samples by gradient descent (Adam) on the cross entropy. */
typedef struct Learner Learner;

/* Without a network to go on from, it starts from a rule of thumb. */
Learner *learner_new(const HxNetwork *start, guint64 seed);
void learner_free(Learner *self);

const HxNetwork *learner_get_network(const Learner *self);
/* The running mean of the network, which has less of the descent's jitter. */
const HxNetwork *learner_get_mean(const Learner *self);
void learner_predict(const Learner *self, const Sample *sample, float *chances);
void learner_add(Learner *self, const Sample *sample);
/* One step on a batch of remembered samples. */
void learner_step(Learner *self, float rate);
