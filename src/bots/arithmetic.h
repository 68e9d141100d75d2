/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Arithmetic that rounds alike on every machine, which the C library's exp() and log() do not. */
#pragma once

#include <glib.h>
#include <string.h>

#define HX_LN_2 0.69314718F

/* Compiles a function, with all that it calls, once more for newer processors. The numbers are the same. */
#if defined(__x86_64__) && defined(__GLIBC__) && defined(NDEBUG) && !defined(__clang__) && __GNUC__ >= 12
#define HX_HOT __attribute__((flatten, target_clones("arch=x86-64-v3", "default")))
#else
#define HX_HOT
#endif

/* Four numbers that are worked on at once, at any level of optimisation. */
typedef float HxQuad __attribute__((vector_size(4 * sizeof(float)), aligned(sizeof(float)), may_alias));
typedef int HxQuadMask __attribute__((vector_size(4 * sizeof(int)), aligned(sizeof(int)), may_alias));

static inline float hx_lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float hx_greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float hx_clamp(float value, float low, float high)
{
    return hx_lesser(hx_greater(value, low), high);
}

/* With 0 for each negative one. */
static inline HxQuad hx_quad_rectify(HxQuad numbers)
{
    return (HxQuad) ((HxQuadMask) numbers & (numbers > 0));
}

static inline HxQuad hx_quad_limit(HxQuad numbers, float most)
{
    HxQuadMask is_less = numbers < most;

    return (HxQuad) (((HxQuadMask) numbers & is_less) | ((HxQuadMask) ((HxQuad){0} + most) & ~is_less));
}

static inline float hx_quad_add_up(HxQuad numbers)
{
    return (numbers[0] + numbers[2]) + (numbers[1] + numbers[3]);
}

static inline HxQuad hx_quad_truncate(HxQuad numbers)
{
    return __builtin_convertvector(__builtin_convertvector(numbers, HxQuadMask), HxQuad);
}

/* To about six digits, for powers from -80 to 80. */
static inline HxQuad hx_quad_exp(HxQuad powers)
{
    HxQuadMask twos = __builtin_convertvector(powers * (1 / HX_LN_2) + 127.5F, HxQuadMask);
    HxQuad rest = powers - __builtin_convertvector(twos - 127, HxQuad) * HX_LN_2, square = rest * rest;

    return (HxQuad) (twos << 23) *
           ((1 + rest + square * (0.5F + rest * (1.0F / 6))) +
            square * square * (1.0F / 24 + rest * (1.0F / 120) + square * (1.0F / 720)));
}

static inline float hx_exp(float power)
{
    return hx_quad_exp((HxQuad){power})[0];
}

/* Likewise, for a positive number. */
static inline float hx_log(float number)
{
    gint32 bits, twos;
    float ratio, square;

    memcpy(&bits, &number, sizeof bits);
    /* Leaves a number between the roots of a half and of two. */
    twos = ((bits + 0x4afb0d) >> 23) - 127;
    bits -= twos * (1 << 23);
    memcpy(&number, &bits, sizeof number);
    ratio = (number - 1) / (number + 1);
    square = ratio * ratio;
    return (float) twos * HX_LN_2 + ratio * (2 + square * (2.0F / 3 + square * (0.4F + square * (2.0F / 7))));
}
