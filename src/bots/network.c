/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/network.h"

#include "bots/quad.h"

#include <math.h>

#define N_QUADS (HX_N_UNITS / 4)

float hx_network_run(const HxNetwork *self, const float *features, float *units)
{
    HxQuad sums[N_QUADS], total = {0};
    float strength = 0;

    memcpy(sums, self->bias, sizeof sums);
    for (guint i = 0; i < HX_N_FEATURES; i++) {
        const HxQuad *weights = (const HxQuad *) self->input[i];
        float feature = features[i];

        strength += feature * self->direct[i];
#pragma GCC unroll 8
        for (guint j = 0; j < N_QUADS; j++)
            sums[j] += weights[j] * feature;
    }
    for (guint j = 0; j < N_QUADS; j++) {
        sums[j] *= hx_quad_is_positive(sums[j]);
        total += sums[j] * ((const HxQuad *) self->output)[j];
    }
    memcpy(units, sums, sizeof sums);
    return strength + total[0] + total[1] + total[2] + total[3];
}

float hx_network_join(float left, float right)
{
    return MIN(left, right) - log1pf(expf(-fabsf(left - right)));
}
