/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Computes the sounds of the game, so that none has to be shipped. */
#pragma once

#include <glib.h>

typedef enum {
    HX_SOUND_DICE,
    HX_SOUND_BUILD,
    HX_SOUND_CARDS,
    HX_SOUND_ROBBER,
    HX_SOUND_AWARD,
    HX_SOUND_VICTORY,
    HX_N_SOUNDS,
} HxSound;

#define HX_SAMPLE_RATE 44100

/* One channel of floats between -1 and 1, to be freed with g_free(). Any thread. */
float *hx_synthesise(HxSound sound, gsize *n_samples);
