/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learner.h"

#include "bots/belief.h"

#include <math.h>

#define MEMORY 400000
#define BATCH 256
#define DECAY 0.02F
#define N_WEIGHTS (sizeof(HxNetwork) / sizeof(float))

typedef union {
    HxNetwork network;
    float at[N_WEIGHTS];
} Weights;

struct Learner {
    Weights weights, mean, gradient, momentum, variance;
    HxRandom random;
    guint n_steps;
    guint64 n_samples;
    Sample samples[MEMORY];
};

typedef struct {
    float units[HX_MAX_CLANS][HX_N_UNITS];
    float clans[HX_MAX_CLANS], seats[HX_MAX_SEATS];
} Trace;

// clang-format off
static const float rule_of_thumb[HX_N_FEATURES] = {
    [HX_FEATURE_INCOME] = 0.7F, 0.7F, 0.6F, 0.85F, 0.85F, 1.2F,
    [HX_FEATURE_ACCESS] = 0.3F, 0.3F, 0.3F, 0.4F, 0.3F,
    [HX_FEATURE_HAND] = 0.2F, 0.2F, 0.18F, 0.22F, 0.22F,
    [HX_FEATURE_SOON] = 0.3F, 0.3F, 0.05F,
    [HX_FEATURE_BLOCKED] = -0.25F,
    [HX_FEATURE_PORT_INCOME] = 0.2F,
    [HX_FEATURE_OVER_LIMIT] = -0.2F,
    [HX_FEATURE_SITE] = 0.5F, 0.15F, 0.05F,
    [HX_FEATURE_OPEN_SITE] = 0.1F,
    [HX_FEATURE_NEARNESS] = 0.2F,
    [HX_FEATURE_BONUS] = 0.6F,
    [HX_FEATURE_TO_GO] = -2.7F,
    [HX_FEATURE_CLOSENESS] = 1.5F,
    [HX_FEATURE_CARDS] = 0.5F, 0, 0.45F, 0.3F, 0.45F,
    [HX_FEATURE_AWARD_MEASURE] = 0.7F, 1.3F, 0.5F,
    [HX_FEATURE_AWARD_CLOSENESS] = 0.3F, 0.3F, 0.4F,
    [HX_FEATURE_STARTS_TO_COME] = 1.4F,
};
// clang-format on

Learner *learner_new(const HxNetwork *start, guint64 seed)
{
    Learner *self = g_new0(Learner, 1);
    HxNetwork *network = &self->weights.network;

    self->random = hx_random_new(seed);
    for (guint j = 0; j < HX_N_UNITS; j++) {
        float sum = 0;

        for (guint i = 0; i < HX_N_FEATURES; i++) {
            network->input[i][j] = (hx_random_fraction(&self->random) - 0.5F) / 2;
            sum += network->input[i][j];
        }
        /* So that each unit starts out active for about half of all positions. */
        network->bias[j] = -0.35F * sum;
        network->output[j] = j % 2 ? 0.02F : -0.02F;
    }
    memcpy(network->direct, rule_of_thumb, sizeof rule_of_thumb);
    if (start)
        *network = *start;
    self->mean = self->weights;
    return self;
}

void learner_free(Learner *self)
{
    g_free(self);
}

const HxNetwork *learner_get_network(const Learner *self)
{
    return &self->weights.network;
}

const HxNetwork *learner_get_mean(const Learner *self)
{
    return &self->mean.network;
}

static void run(const HxNetwork *network, const Sample *sample, Trace *trace, float *chances)
{
    float total = 0;

    for (guint clan = 0; clan < sample->n_clans; clan++)
        trace->clans[clan] = hx_network_run(network, sample->features[clan], trace->units[clan]);
    for (guint seat = 0; seat < sample->n_seats; seat++) {
        trace->seats[seat] = trace->clans[seat];
        if (sample->n_clans > sample->n_seats)
            trace->seats[seat] = hx_network_join(trace->clans[seat], trace->clans[seat + sample->n_seats]);
        chances[seat] = sample->gone >> seat & 1 ? 0 : expf(CLAMP(trace->seats[seat], -60, 60));
        total += chances[seat];
    }
    for (guint seat = 0; seat < sample->n_seats; seat++)
        chances[seat] /= total;
}

void learner_predict(const Learner *self, const Sample *sample, float *chances)
{
    Trace trace;

    run(&self->mean.network, sample, &trace, chances);
}

void learner_add(Learner *self, const Sample *sample)
{
    self->samples[self->n_samples++ % MEMORY] = *sample;
}

static void add_gradient(Learner *self, const Sample *sample)
{
    const HxNetwork *network = &self->weights.network;
    HxNetwork *gradient = &self->gradient.network;
    float chances[HX_MAX_SEATS], blame[HX_N_UNITS];
    Trace trace;

    run(network, sample, &trace, chances);
    for (guint clan = 0; clan < sample->n_clans; clan++) {
        guint seat = clan < sample->n_seats ? clan : clan - sample->n_seats;
        /* The second factor is the slope of hx_network_join(), and 1 for a seat of one clan. */
        float error = (chances[seat] - sample->chances[seat]) * expf(trace.seats[seat] - trace.clans[clan]);

        for (guint j = 0; j < HX_N_UNITS; j++) {
            blame[j] = trace.units[clan][j] > 0 ? error * network->output[j] : 0;
            gradient->output[j] += error * trace.units[clan][j];
            gradient->bias[j] += blame[j];
        }
        for (guint i = 0; i < HX_N_FEATURES; i++) {
            float feature = sample->features[clan][i];

            gradient->direct[i] += error * feature;
            for (guint j = 0; j < HX_N_UNITS; j++)
                gradient->input[i][j] += blame[j] * feature;
        }
    }
}

void learner_step(Learner *self, float rate)
{
    float warmth = 1 - powf(0.999F, (float) ++self->n_steps);

    memset(&self->gradient, 0, sizeof self->gradient);
    for (guint i = 0; i < BATCH; i++)
        add_gradient(self, &self->samples[hx_random_below(&self->random, MIN(self->n_samples, MEMORY))]);

    for (guint i = 0; i < N_WEIGHTS; i++) {
        float gradient = self->gradient.at[i] / BATCH, *weight = &self->weights.at[i];
        gboolean is_direct = i >= N_WEIGHTS - HX_N_FEATURES;

        self->momentum.at[i] += 0.1F * (gradient - self->momentum.at[i]);
        self->variance.at[i] += 0.001F * (gradient * gradient - self->variance.at[i]);
        *weight -= rate * self->momentum.at[i] / (sqrtf(self->variance.at[i] / warmth) + 1e-5F);
        *weight -= is_direct ? 0 : rate * DECAY * *weight;
        self->mean.at[i] += 0.002F * (*weight - self->mean.at[i]);
    }
}
