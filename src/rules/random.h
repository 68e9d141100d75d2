/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one generator of chance. */
#pragma once

#include <glib.h>

/* The SplitMix64 generator. Saved games depend on its exact output. */
typedef struct {
    guint64 at;
} HxRandom;

#define HX_RANDOM_STEP G_GUINT64_CONSTANT(0x9e3779b97f4a7c15)

static inline guint64 hx_random_mix(guint64 bits)
{
    bits = (bits ^ bits >> 30) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline HxRandom hx_random_new(guint64 seed)
{
    return (HxRandom){hx_random_mix(seed + HX_RANDOM_STEP)};
}

static inline guint64 hx_random_next(HxRandom *random)
{
    return hx_random_mix(random->at += HX_RANDOM_STEP);
}

/* Scales 32 random bits to 0 .. limit - 1. */
static inline guint hx_luck_below(guint32 luck, guint limit)
{
    return (guint) ((guint64) luck * limit >> 32);
}

static inline guint hx_random_below(HxRandom *random, guint limit)
{
    return hx_luck_below((guint32) (hx_random_next(random) >> 32), limit);
}
