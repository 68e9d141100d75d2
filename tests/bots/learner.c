/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learner.h"

#include "bots/belief.h"

#include <math.h>

#define MEMORY 400000
#define BATCH 256
#define DECAY 0.01F
#define N_WEIGHTS (sizeof(Layers) / sizeof(float))
#define BLOCK 8
#define N_BLOCKS (HX_N_UNITS / BLOCK)
#define VOTE_BLOCKS (HX_N_VOTES / BLOCK)
#define SIGNAL_BLOCKS (HX_N_SIGNALS * VOTE_BLOCKS)

/* Numbers that are worked on at once. Wider blocks would not fit AVX2's registers. */
typedef float Block __attribute__((vector_size(BLOCK * sizeof(float)), aligned(sizeof(float)), may_alias));
typedef int BlockMask __attribute__((vector_size(BLOCK * sizeof(int))));

#define KEEP_IF_POSITIVE(numbers, test) ((Block) ((BlockMask) (numbers) & ((test) > 0)))

/* HxNetwork in fractions. */
typedef struct {
    Block input[HX_N_FEATURES][N_BLOCKS];
    Block signal[HX_N_UNITS][SIGNAL_BLOCKS];
    Block bias[N_BLOCKS];
    Block vote_bias[VOTE_BLOCKS], output[VOTE_BLOCKS];
} Layers;

typedef union {
    _Alignas(64) Layers layers;
    float at[N_WEIGHTS];
} Weights;

struct Learner {
    Weights weights, mean, gradient, momentum, variance, change;
    Block backward[HX_N_SIGNALS * HX_N_VOTES][N_BLOCKS]; /* the signals' weights, by signal */
    float usual[HX_N_FEATURES];                          /* the features' means */
    float warmth;
    HxRandom random;
    guint64 n_samples;
    Sample samples[MEMORY];
};

/* One clan's way through the network, and back. */
typedef struct {
    guint n_inputs, n_active;
    guint8 inputs[HX_N_FEATURES], active[HX_N_UNITS]; /* those that are not 0 */
    Block sums[N_BLOCKS], signals[SIGNAL_BLOCKS], votes[VOTE_BLOCKS], vote_errors[VOTE_BLOCKS];
    float strength, error;
} Trace;

// clang-format off
static const float rule_of_thumb[HX_N_FEATURES] = {
    [HX_FEATURE_INCOME] = 0.7F, 0.7F, 0.6F, 0.85F, 0.85F, 1.2F,
    [HX_FEATURE_ACCESS] = 0.3F, 0.3F, 0.3F, 0.4F, 0.3F,
    [HX_FEATURE_PORT_INCOME] = 0.2F,
    [HX_FEATURE_SITE] = 0.5F, 0.15F, 0.05F,
    [HX_FEATURE_SITE_AT] = 0.1F,
    [HX_FEATURE_NEARNESS] = 0.2F,
    [HX_FEATURE_BONUS] = 0.6F, 0.3F,
    [HX_FEATURE_HAND] = 0.2F, 0.2F, 0.18F, 0.22F,
    [HX_FEATURE_ORE] = 0.22F,
    [HX_FEATURE_SOON] = 0.3F, 0.3F, 0.05F,
    [HX_FEATURE_BLOCKED] = -0.25F,
    [HX_FEATURE_OVER_LIMIT] = -0.2F,
    [HX_FEATURE_TO_GO] = -2.7F,
    [HX_FEATURE_CLOSENESS] = 1.5F,
    [HX_FEATURE_CARDS] = 0.5F, 0, 0.45F, 0.3F, 0.45F,
    [HX_FEATURE_ARMY + HX_AWARD_CLOSENESS] = 0.3F, 1.3F,
    [HX_FEATURE_OTHER_AWARDS + HX_AWARD_CLOSENESS] = 0.4F, 0.5F,
    [HX_FEATURE_ROUTE + HX_AWARD_CLOSENESS] = 0.3F, 0.7F,
    [HX_FEATURE_STARTS_TO_COME] = 1.4F,
};
// clang-format on

static float *get_unit(Block *blocks, guint unit)
{
    return (float *) blocks + unit;
}

Learner *learner_new(guint64 seed)
{
    Learner *self = g_aligned_alloc0(1, sizeof(Learner), G_ALIGNOF(Learner));
    Layers *layers = &self->weights.layers;

    self->random = hx_random_new(seed);
    for (guint unit = 0; unit < HX_N_UNITS; unit++) {
        for (guint i = 0; i < HX_N_FEATURES; i++) {
            float weight = (hx_random_fraction(&self->random) - 0.5F) * 0.3F;

            *get_unit(layers->input[i], unit) = unit == HX_DIRECT_UNIT ? rule_of_thumb[i] : weight;
            /* So that each unit starts out active for about half of all positions. */
            *get_unit(layers->bias, unit) -= 0.25F * weight;
        }
        for (guint i = 0; i < HX_N_SIGNALS * HX_N_VOTES; i++)
            *get_unit(layers->signal[unit], i) = (hx_random_fraction(&self->random) - 0.5F) * 0.4F;
    }
    for (guint i = 0; i < HX_N_VOTES; i++) {
        *get_unit(layers->vote_bias, i) = 0.3F;
        *get_unit(layers->output, i) = i % 2 ? 0.05F : -0.05F;
    }
    self->mean = self->weights;
    return self;
}

void learner_free(Learner *self)
{
    g_aligned_free(self);
}

static gint16 round_weight(float weight, float one)
{
    return (gint16) lrintf(hx_clamp(weight * one, -G_MAXINT16, G_MAXINT16));
}

void learner_get_network(const Learner *self, HxNetwork *network)
{
    Layers layers = self->mean.layers;

    for (guint unit = 0; unit < HX_N_UNITS; unit++) {
        for (guint i = 0; i < HX_N_FEATURES; i++)
            network->input[i / 2][unit][i % 2] = round_weight(*get_unit(layers.input[i], unit), HX_INPUT_ONE);
        for (guint i = 0; i < HX_N_SIGNALS * HX_N_VOTES; i++)
            network->signal[unit / 2][i][unit % 2] =
                round_weight(*get_unit(layers.signal[unit], i), HX_SIGNAL_ONE);
        network->bias[unit] = (gint32) lrintf(*get_unit(layers.bias, unit) * HX_INPUT_ONE * HX_FEATURE_ONE);
    }
    memcpy(network->vote_bias, layers.vote_bias, sizeof network->vote_bias);
    memcpy(network->output, layers.output, sizeof network->output);
}

void learner_add(Learner *self, const Sample *sample)
{
    float share = 1 / (float) MIN(self->n_samples + 1, 100000);

    for (guint i = 0; i < HX_N_FEATURES; i++)
        self->usual[i] += share * ((float) sample->features[0][i] / HX_FEATURE_ONE - self->usual[i]);
    self->samples[self->n_samples++ % MEMORY] = *sample;
}

static inline void add_scaled(Block *restrict sums, const Block *restrict blocks, guint n, float factor)
{
#pragma GCC unroll 8
    for (guint i = 0; i < n; i++)
        sums[i] += blocks[i] * factor;
}

static void run_clan(const Layers *layers, const gint16 *features, Trace *trace)
{
    Block sums[N_BLOCKS], signals[SIGNAL_BLOCKS] = {0};
    guint n_inputs = 0, n_active = 0;

    for (guint i = 0; i < HX_N_FEATURES; i++) {
        trace->inputs[n_inputs] = (guint8) i;
        n_inputs += features[i] != 0;
    }
    memcpy(sums, layers->bias, sizeof sums);
    for (guint i = 0; i < n_inputs; i++)
        add_scaled(sums, layers->input[trace->inputs[i]], N_BLOCKS,
                   (float) features[trace->inputs[i]] / HX_FEATURE_ONE);
    memcpy(trace->sums, sums, sizeof sums);
    for (guint unit = 0; unit < HX_N_UNITS; unit++) {
        trace->active[n_active] = (guint8) unit;
        n_active += *get_unit(trace->sums, unit) > 0;
    }
    for (guint i = 0; i < n_active; i++)
        add_scaled(signals, layers->signal[trace->active[i]], SIGNAL_BLOCKS,
                   *get_unit(trace->sums, trace->active[i]));
    memcpy(trace->signals, signals, sizeof signals);
    trace->n_inputs = n_inputs;
    trace->n_active = n_active;
}

/* How much of a clan's signal reaches another's votes, as in hx_network_judge(). */
static float get_share(const Sample *sample, guint from, guint to, HxSignal *signal)
{
    guint seat = from % sample->n_seats,
          n_rivals = sample->n_seats - 1 - (guint) __builtin_popcount(sample->gone);

    *signal = from == to ? HX_TO_SELF : seat == to % sample->n_seats ? HX_TO_PARTNER : HX_TO_RIVALS;
    if (*signal != HX_TO_RIVALS)
        return 1;
    return sample->gone >> seat & 1 ? 0 : (float) sample->n_seats / (float) (n_rivals * sample->n_clans);
}

static void vote(const Layers *layers, const Sample *sample, Trace *traces)
{
    for (guint clan = 0; clan < sample->n_clans; clan++) {
        Trace *trace = &traces[clan];
        HxSignal signal;

        memcpy(trace->votes, layers->vote_bias, sizeof trace->votes);
        for (guint from = 0; from < sample->n_clans; from++) {
            float share = get_share(sample, from, clan, &signal);

            add_scaled(trace->votes, &traces[from].signals[(gsize) signal * VOTE_BLOCKS], VOTE_BLOCKS, share);
        }
        trace->strength = *get_unit(trace->sums, HX_DIRECT_UNIT);
        for (guint i = 0; i < VOTE_BLOCKS; i++) {
            trace->votes[i] = KEEP_IF_POSITIVE(trace->votes[i], trace->votes[i]);
            for (guint j = 0; j < BLOCK; j++)
                trace->strength += trace->votes[i][j] * layers->output[i][j];
        }
    }
}

/* Gives each clan the slope of the loss by its strength, with weaknesses as in HxEvaluation. Returns the
 * squared error. */
static float find_errors(const Sample *sample, Trace *traces)
{
    float clans[HX_MAX_CLANS], seats[HX_MAX_SEATS] = {0}, total = 0, squares = 0;

    for (guint clan = 0; clan < sample->n_clans; clan++) {
        clans[clan] = hx_exp(hx_clamp(-traces[clan].strength, -70, 70));
        seats[clan % sample->n_seats] += clans[clan];
    }
    for (guint seat = 0; seat < sample->n_seats; seat++)
        total += sample->gone >> seat & 1 ? 0 : 1 / seats[seat];
    for (guint seat = 0; seat < sample->n_seats; seat++) {
        float error = (sample->gone >> seat & 1 ? 0 : 1 / seats[seat] / total) - sample->chances[seat];

        for (guint clan = seat; clan < sample->n_clans; clan += sample->n_seats)
            traces[clan].error = error * clans[clan] / seats[seat];
        squares += error * error;
    }
    return squares;
}

static void blame_clan(Learner *self, const Sample *sample, Trace *traces, guint clan)
{
    guint n_signals = (sample->n_clans > sample->n_seats ? HX_N_SIGNALS : HX_TO_PARTNER) * HX_N_VOTES;
    Layers *gradient = &self->gradient.layers;
    Block errors[SIGNAL_BLOCKS] = {0}, blame[N_BLOCKS] = {0};
    Trace *trace = &traces[clan];
    HxSignal signal;

    for (guint to = 0; to < sample->n_clans; to++) {
        float share = get_share(sample, clan, to, &signal);

        add_scaled(&errors[(gsize) signal * VOTE_BLOCKS], traces[to].vote_errors, VOTE_BLOCKS, share);
    }
    for (guint i = 0; i < trace->n_active; i++)
        add_scaled(gradient->signal[trace->active[i]], errors, SIGNAL_BLOCKS,
                   *get_unit(trace->sums, trace->active[i]));
    for (guint i = 0; i < n_signals; i++)
        add_scaled(blame, self->backward[i], N_BLOCKS, *get_unit(errors, i));
#pragma GCC unroll 8
    for (guint j = 0; j < N_BLOCKS; j++)
        blame[j] = KEEP_IF_POSITIVE(blame[j], trace->sums[j]);
    blame[N_BLOCKS - 1] += (Block){0, 0, 0, 0, 0, 0, 0, 1} * trace->error;
    add_scaled(gradient->bias, blame, N_BLOCKS, 1);
    for (guint i = 0; i < trace->n_inputs; i++)
        add_scaled(gradient->input[trace->inputs[i]], blame, N_BLOCKS,
                   (float) sample->features[clan][trace->inputs[i]] / HX_FEATURE_ONE);
}

static float add_gradient(Learner *self, const Sample *sample)
{
    const Layers *layers = &self->weights.layers;
    Layers *gradient = &self->gradient.layers;
    Trace traces[HX_MAX_CLANS];
    float squares;

    for (guint clan = 0; clan < sample->n_clans; clan++)
        run_clan(layers, sample->features[clan], &traces[clan]);
    vote(layers, sample, traces);
    squares = find_errors(sample, traces);
    for (Trace *trace = traces; trace < traces + sample->n_clans; trace++) {
        for (guint i = 0; i < VOTE_BLOCKS; i++)
            trace->vote_errors[i] = KEEP_IF_POSITIVE(layers->output[i] * trace->error, trace->votes[i]);
        add_scaled(gradient->vote_bias, trace->vote_errors, VOTE_BLOCKS, 1);
        add_scaled(gradient->output, trace->votes, VOTE_BLOCKS, trace->error);
    }
    for (guint clan = 0; clan < sample->n_clans; clan++)
        blame_clan(self, sample, traces, clan);
    return squares;
}

/* Descends as if each feature had its mean taken off, which takes far fewer steps. */
static void descend(Learner *self, float rate)
{
    Layers *gradient = &self->gradient.layers, *change = &self->change.layers;

    for (guint i = 0; i < HX_N_FEATURES; i++) {
        for (guint j = 0; j < N_BLOCKS; j++)
            gradient->input[i][j] -= gradient->bias[j] * self->usual[i];
    }
    self->warmth += 0.001F * (1 - self->warmth);
    for (guint i = 0; i < N_WEIGHTS; i++) {
        float slope = self->gradient.at[i] / BATCH;

        self->momentum.at[i] += 0.1F * (slope - self->momentum.at[i]);
        self->variance.at[i] += 0.001F * (slope * slope + 1e-20F - self->variance.at[i]);
        self->momentum.at[i] = fabsf(self->momentum.at[i]) < 1e-20F ? 0 : self->momentum.at[i];
        self->change.at[i] =
            -rate * (self->momentum.at[i] / (sqrtf(self->variance.at[i] / self->warmth) + 2e-6F) +
                     DECAY * self->weights.at[i]);
    }
    for (guint i = 0; i < HX_N_FEATURES; i++) {
        for (guint j = 0; j < N_BLOCKS; j++)
            change->bias[j] -= change->input[i][j] * self->usual[i];
    }
    for (guint i = 0; i < N_WEIGHTS; i++) {
        self->weights.at[i] += self->change.at[i];
        self->mean.at[i] += 0.002F * (self->weights.at[i] - self->mean.at[i]);
    }
}

float learner_step(Learner *self, float rate)
{
    const Sample *next = &self->samples[hx_random_below(&self->random, MIN(self->n_samples, MEMORY))];
    float squares = 0;

    memset(&self->gradient, 0, sizeof self->gradient);
    for (guint unit = 0; unit < HX_N_UNITS; unit++) {
        for (guint i = 0; i < HX_N_SIGNALS * HX_N_VOTES; i++)
            *get_unit(self->backward[i], unit) = *get_unit(self->weights.layers.signal[unit], i);
    }
    for (guint i = 0; i < BATCH; i++) {
        const Sample *sample = next;

        next = &self->samples[hx_random_below(&self->random, MIN(self->n_samples, MEMORY))];
        for (gsize at = 0; at < G_STRUCT_OFFSET(Sample, features[4]); at += 64)
            __builtin_prefetch((const char *) next + at);
        squares += add_gradient(self, sample);
    }
    descend(self, rate);
    return squares / BATCH;
}
