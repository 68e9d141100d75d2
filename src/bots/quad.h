/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

/* Four numbers that are worked on at once, at any level of optimisation. */
typedef float HxQuad __attribute__((vector_size(4 * sizeof(float)), aligned(sizeof(float)), may_alias));
typedef int HxQuadMask __attribute__((vector_size(4 * sizeof(int))));

/* 1 or 0 for each. */
static inline HxQuad hx_quad_is_positive(HxQuad numbers)
{
    return __builtin_convertvector(-(numbers > 0), HxQuad);
}
