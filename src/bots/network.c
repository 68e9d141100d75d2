/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/network.h"

#include <math.h>

/* Spelt out as vectors, so that the sums stay in registers at any level of optimisation. */
typedef float Quad __attribute__((vector_size(4 * sizeof(float)), aligned(sizeof(float)), may_alias));

#define N_QUADS (HX_N_UNITS / 4)

float hx_network_run(const HxNetwork *self, const float *features, float *units)
{
    Quad sums[N_QUADS];
    float strength = 0;

    memcpy(sums, self->bias, sizeof sums);
    for (guint i = 0; i < HX_N_FEATURES; i++) {
        const Quad *weights = (const Quad *) self->input[i];
        float feature = features[i];

        strength += feature * self->direct[i];
#pragma GCC unroll 8
        for (guint j = 0; j < N_QUADS; j++)
            sums[j] += weights[j] * feature;
    }
    memcpy(units, sums, sizeof sums);
    for (guint j = 0; j < HX_N_UNITS; j++) {
        units[j] = (units[j] + fabsf(units[j])) / 2;
        strength += units[j] * self->output[j];
    }
    return strength;
}

float hx_network_join(float left, float right)
{
    return MIN(left, right) - log1pf(expf(-fabsf(left - right)));
}
