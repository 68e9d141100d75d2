/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/synthesiser.h"

#include <math.h>

#define MAX_STRIKES 8
#define ATTACK_SECONDS 0.002
#define VOLUME 0.16

/* Every sound is a few strikes on a bar, whose overtones make it wood or metal. */
typedef struct {
    double ratio;
    double level;
} Partial;

static const Partial wood[3] = {{1, 1}, {2.57, 0.55}, {4.64, 0.25}};
static const Partial marimba[3] = {{1, 1}, {4, 0.22}, {9.2, 0.05}};
static const Partial bell[3] = {{1, 1}, {2, 0.3}, {3.01, 0.12}};

typedef struct {
    double start; /* seconds */
    double length;
    double hertz;
    double level;
} Strike;

static const struct {
    const Partial *partials;
    Strike strikes[MAX_STRIKES];
} scores[HX_N_SOUNDS] = {
    [HX_SOUND_DICE] = {wood,
                       {{0, 0.05, 920, 0.9},
                        {0.04, 0.05, 1240, 0.7},
                        {0.13, 0.05, 1010, 0.7},
                        {0.19, 0.04, 1330, 0.55},
                        {0.25, 0.04, 950, 0.45},
                        {0.29, 0.04, 1270, 0.35},
                        {0.32, 0.04, 1050, 0.25}}},
    [HX_SOUND_BUILD] = {wood, {{0, 0.11, 270, 1}, {0.07, 0.08, 350, 0.45}}},
    [HX_SOUND_CARDS] = {marimba, {{0, 0.2, 659, 0.5}, {0.07, 0.26, 880, 0.5}}},
    [HX_SOUND_ROBBER] = {marimba, {{0, 0.25, 220, 0.9}, {0.14, 0.25, 208, 0.9}, {0.28, 0.45, 165, 1}}},
    [HX_SOUND_AWARD] = {bell, {{0, 0.4, 587, 0.55}, {0.1, 0.4, 740, 0.55}, {0.2, 0.6, 880, 0.6}}},
    [HX_SOUND_VICTORY] = {bell,
                          {{0, 0.4, 392, 0.6},
                           {0.14, 0.4, 523, 0.6},
                           {0.28, 0.4, 659, 0.6},
                           {0.42, 0.5, 784, 0.6},
                           {0.7, 1.2, 523, 0.4},
                           {0.7, 1.2, 659, 0.35},
                           {0.7, 1.2, 1047, 0.4}}},
};

static gsize to_samples(double seconds)
{
    return (gsize) (seconds * HX_SAMPLE_RATE);
}

static void add_partial(float *samples, const Strike *strike, const Partial *partial)
{
    gsize length = to_samples(strike->length);
    float *first = samples + to_samples(strike->start);

    for (gsize i = 0; i < length; i++) {
        double seconds = (double) i / HX_SAMPLE_RATE;
        double progress = (double) i / (double) length;
        /* Both ends reach zero, or they would click. Overtones die sooner. */
        double envelope =
            MIN(seconds / ATTACK_SECONDS, 1) * (1 - progress) * exp(-(2 + partial->ratio) * progress);

        first[i] += (float) (VOLUME * strike->level * partial->level * envelope *
                             sin(2 * G_PI * strike->hertz * partial->ratio * seconds));
    }
}

float *hx_synthesise(HxSound sound, gsize *n_samples)
{
    g_return_val_if_fail(sound < HX_N_SOUNDS, NULL);

    const Strike *strikes = scores[sound].strikes;

    *n_samples = 0;
    for (int i = 0; i < MAX_STRIKES; i++)
        *n_samples = MAX(*n_samples, to_samples(strikes[i].start) + to_samples(strikes[i].length));

    float *samples = g_new0(float, *n_samples);

    for (int i = 0; i < MAX_STRIKES; i++)
        for (gsize j = 0; j < G_N_ELEMENTS(wood); j++)
            add_partial(samples, &strikes[i], &scores[sound].partials[j]);
    return samples;
}
