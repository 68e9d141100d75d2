/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/network.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#define SUM_ONE (HX_FEATURE_ONE * HX_INPUT_ONE)
#define SIGNAL_SCALE (1.0F / (float) ((SUM_ONE >> HX_UNIT_SHIFT) * HX_SIGNAL_ONE))
#define N_QUADS (HX_N_VOTES / 4)

/* Sums wrap around, as they do in vector instructions. */
static inline void add_pair(guint32 *sums, guint n, const gint16 (*weights)[2], gint16 first, gint16 second)
{
    for (guint i = 0; i < n; i++)
        sums[i] += (guint32) (weights[i][0] * first) + (guint32) (weights[i][1] * second);
}

static void step_portably(const HxNetwork *self, const gint16 *old, const gint32 *sums,
                          const gint16 *features, gboolean is_paired, HxActivity *activity)
{
    guint n_signals = (is_paired ? HX_N_SIGNALS : HX_TO_PARTNER) * HX_N_VOTES;
    guint32 totals[HX_N_UNITS], signals[HX_N_SIGNALS * HX_N_VOTES] = {0};
    gint16 units[HX_N_UNITS];

    memcpy(totals, sums, sizeof totals);
    for (guint i = 0; i < HX_N_FEATURES; i += 2) {
        gint16 first = (gint16) (features[i] - old[i]), second = (gint16) (features[i + 1] - old[i + 1]);

        if (first || second)
            add_pair(totals, HX_N_UNITS, self->input[i / 2], first, second);
    }
    memcpy(activity->sums, totals, sizeof totals);
    for (guint i = 0; i < HX_N_UNITS; i++)
        units[i] = (gint16) MIN(MAX(activity->sums[i], 0) >> HX_UNIT_SHIFT, G_MAXINT16);
    for (guint i = 0; i < HX_N_UNITS; i += 2)
        add_pair(signals, n_signals, self->signal[i / 2], units[i], units[i + 1]);
    for (guint i = 0; i < n_signals; i++)
        activity->signals[i] = (float) (gint32) signals[i] * SIGNAL_SCALE;
    activity->direct = (float) activity->sums[HX_DIRECT_UNIT] * (1.0F / SUM_ONE);
}

#ifdef __x86_64__
#define WITH_AVX2 __attribute__((target("avx2")))
#define WITH_AVX512 __attribute__((target("avx512f,avx512bw,avx512vnni")))
#define LOAD(array, i) _mm256_loadu_si256((const __m256i *) (array) + (i))
#define LOAD_WIDE(array, i) _mm512_loadu_si512((const __m512i *) (array) + (i))

G_STATIC_ASSERT(HX_N_VOTES == 16 && HX_N_FEATURES % 32 == 0 && HX_N_FEATURES <= 256);

/* Takes the lowest member out of a set of two words, without a branch. */
static inline guint pop_pair(guint64 *set)
{
    guint pair = (set[0] ? 0 : 64) + (guint) __builtin_ctzll(set[0] ? set[0] : set[1]);

    set[1] &= set[1] - !set[0];
    set[0] &= set[0] - 1;
    return pair;
}

WITH_AVX2 G_ALWAYS_INLINE static inline void send_signals(const HxNetwork *self, const gint32 *pairs,
                                                          guint n_vectors, HxActivity *activity)
{
    __m256i signals[HX_N_SIGNALS * HX_N_VOTES / 8] = {0};

#pragma GCC unroll 4
    for (guint pair = 0; pair < HX_N_UNITS / 2; pair++) {
        __m256i units = _mm256_set1_epi32(pairs[pair]);

#pragma GCC unroll 6
        for (guint i = 0; i < n_vectors; i++)
            signals[i] = _mm256_add_epi32(signals[i], _mm256_madd_epi16(units, LOAD(self->signal[pair], i)));
    }
#pragma GCC unroll 6
    for (gsize i = 0; i < n_vectors; i++)
        _mm256_storeu_ps(activity->signals + 8 * i,
                         _mm256_mul_ps(_mm256_cvtepi32_ps(signals[i]), _mm256_set1_ps(SIGNAL_SCALE)));
}

WITH_AVX2 static void step_with_avx2(const HxNetwork *self, const gint16 *old, const gint32 *sums,
                                     const gint16 *features, gboolean is_paired, HxActivity *activity)
{
    _Alignas(32) gint32 changes[HX_N_FEATURES / 2], pairs[HX_N_UNITS / 2];
    __m256i totals[HX_N_UNITS / 8];
    guint64 changed[2] = {0};

#pragma GCC unroll 16
    for (guint i = 0; i < HX_N_FEATURES / 16; i++) {
        __m256i change = _mm256_sub_epi16(LOAD(features, i), LOAD(old, i));
        __m256i is_same = _mm256_cmpeq_epi32(change, _mm256_setzero_si256());

        _mm256_store_si256((__m256i *) changes + i, change);
        changed[i / 8] |= (guint64) (0xff ^ _mm256_movemask_ps(_mm256_castsi256_ps(is_same))) << 8 * (i % 8);
    }
#pragma GCC unroll 8
    for (guint i = 0; i < HX_N_UNITS / 8; i++)
        totals[i] = LOAD(sums, i);
    while (changed[0] | changed[1]) {
        guint pair = pop_pair(changed);
        __m256i change = _mm256_set1_epi32(changes[pair]);

#pragma GCC unroll 8
        for (guint i = 0; i < HX_N_UNITS / 8; i++)
            totals[i] = _mm256_add_epi32(totals[i], _mm256_madd_epi16(change, LOAD(self->input[pair], i)));
    }
#pragma GCC unroll 4
    for (guint i = 0; i < HX_N_UNITS / 8; i += 2) {
        __m256i units = _mm256_packs_epi32(_mm256_srai_epi32(totals[i], HX_UNIT_SHIFT),
                                           _mm256_srai_epi32(totals[i + 1], HX_UNIT_SHIFT));

        _mm256_storeu_si256((__m256i *) activity->sums + i, totals[i]);
        _mm256_storeu_si256((__m256i *) activity->sums + i + 1, totals[i + 1]);
        /* Packing interleaves the halves of its two vectors. */
        _mm256_store_si256((__m256i *) pairs + i / 2,
                           _mm256_permute4x64_epi64(_mm256_max_epi16(units, _mm256_setzero_si256()), 0xd8));
    }
    if (is_paired)
        send_signals(self, pairs, HX_N_SIGNALS * HX_N_VOTES / 8, activity);
    else
        send_signals(self, pairs, HX_TO_PARTNER * HX_N_VOTES / 8, activity);
    activity->direct = (float) activity->sums[HX_DIRECT_UNIT] * (1.0F / SUM_ONE);
}

/* Four rows of sums take turns, since each addition must wait for the one before it. */
WITH_AVX512 G_ALWAYS_INLINE static inline void send_wide_signals(const HxNetwork *self, const gint32 *pairs,
                                                                 guint n_vectors, HxActivity *activity)
{
    __m512i signals[4][HX_N_SIGNALS] = {0};

#pragma GCC unroll 32
    for (guint pair = 0; pair < HX_N_UNITS / 2; pair++) {
#pragma GCC unroll 3
        for (guint i = 0; i < n_vectors; i++)
            signals[pair % 4][i] = _mm512_dpwssd_epi32(signals[pair % 4][i], _mm512_set1_epi32(pairs[pair]),
                                                       LOAD_WIDE(self->signal[pair], i));
    }
#pragma GCC unroll 3
    for (gsize i = 0; i < n_vectors; i++) {
        __m512i total = _mm512_add_epi32(_mm512_add_epi32(signals[0][i], signals[1][i]),
                                         _mm512_add_epi32(signals[2][i], signals[3][i]));

        _mm512_storeu_ps(activity->signals + 16 * i,
                         _mm512_mul_ps(_mm512_cvtepi32_ps(total), _mm512_set1_ps(SIGNAL_SCALE)));
    }
}

WITH_AVX512 static void step_with_avx512(const HxNetwork *self, const gint16 *old, const gint32 *sums,
                                         const gint16 *features, gboolean is_paired, HxActivity *activity)
{
    _Alignas(64) gint32 changes[HX_N_FEATURES / 2], pairs[HX_N_UNITS / 2];
    __m512i totals[HX_N_UNITS / 16];
    guint64 changed[2] = {0};

#pragma GCC unroll 8
    for (guint i = 0; i < HX_N_FEATURES / 32; i++) {
        __m512i change = _mm512_sub_epi16(LOAD_WIDE(features, i), LOAD_WIDE(old, i));

        _mm512_store_si512((__m512i *) changes + i, change);
        changed[i / 4] |= (guint64) _mm512_test_epi32_mask(change, change) << 16 * (i % 4);
    }
#pragma GCC unroll 4
    for (guint i = 0; i < HX_N_UNITS / 16; i++)
        totals[i] = LOAD_WIDE(sums, i);
    while (changed[0] | changed[1]) {
        guint pair = pop_pair(changed);
        __m512i change = _mm512_set1_epi32(changes[pair]);

#pragma GCC unroll 4
        for (guint i = 0; i < HX_N_UNITS / 16; i++)
            totals[i] =
                _mm512_add_epi32(totals[i], _mm512_madd_epi16(change, LOAD_WIDE(self->input[pair], i)));
    }
#pragma GCC unroll 4
    for (guint i = 0; i < HX_N_UNITS / 16; i++) {
        __m512i units = _mm512_max_epi32(_mm512_srai_epi32(totals[i], HX_UNIT_SHIFT), _mm512_setzero_si512());

        _mm512_storeu_si512((__m512i *) activity->sums + i, totals[i]);
        _mm256_store_si256((__m256i *) pairs + i, _mm512_cvtsepi32_epi16(units));
    }
    /* Makes the compiler spread each pair from memory, which is quicker than from a register. */
    __asm__("" : "+m"(pairs));
    if (is_paired)
        send_wide_signals(self, pairs, HX_N_SIGNALS, activity);
    else
        send_wide_signals(self, pairs, HX_TO_PARTNER, activity);
    activity->direct = (float) activity->sums[HX_DIRECT_UNIT] * (1.0F / SUM_ONE);
}
#endif

guint hx_network_list_steps(HxNetworkStep steps[HX_MAX_NETWORK_STEPS])
{
    guint count = 0;

#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512bw"))
        steps[count++] = step_with_avx512;
    if (__builtin_cpu_supports("avx2"))
        steps[count++] = step_with_avx2;
#endif
    steps[count++] = step_portably;
    return count;
}

static inline HxQuad get_signal(const HxActivity *clan, HxSignal signal, guint quad)
{
    return ((const HxQuad *) clan->signals)[signal * N_QUADS + quad];
}

static inline void judge(const HxNetwork *self, const HxActivity *const *clans, guint n_clans, guint n_seats,
                         guint gone, float *strengths)
{
    HxQuad all[N_QUADS] = {0};
    guint present = 0;
    float share;

    gone |= gone << n_seats;
    for (guint clan = 0; clan < n_clans; clan++) {
        if (gone >> clan & 1)
            continue;
        for (guint i = 0; i < N_QUADS; i++)
            all[i] += get_signal(clans[clan], HX_TO_RIVALS, i);
        present++;
    }
    share = 1 / (float) MAX((int) present - (n_clans > n_seats ? 2 : 1), 1);
    for (guint clan = 0; clan < n_clans; clan++) {
        const HxActivity *own = clans[clan];
        HxQuad total = {0};

        for (guint i = 0; i < N_QUADS; i++) {
            HxQuad rivals = all[i] - get_signal(own, HX_TO_RIVALS, i);
            HxQuad vote = ((const HxQuad *) self->vote_bias)[i] + get_signal(own, HX_TO_SELF, i);

            if (n_clans > n_seats) {
                const HxActivity *partner = clans[clan < n_seats ? clan + n_seats : clan - n_seats];

                rivals -= get_signal(partner, HX_TO_RIVALS, i);
                vote += get_signal(partner, HX_TO_PARTNER, i);
            }
            total += hx_quad_rectify(vote + rivals * share) * ((const HxQuad *) self->output)[i];
        }
        strengths[clan] = own->direct + hx_quad_add_up(total);
    }
}

/* With the usual tables as constants, the loops unroll. */
void hx_network_judge(const HxNetwork *self, const HxActivity *const *clans, guint n_clans, guint n_seats,
                      guint gone, float *strengths)
{
    if (n_clans == 4 && n_seats == 4 && !gone)
        judge(self, clans, 4, 4, 0, strengths);
    else if (n_clans == 4 && n_seats == 2 && !gone)
        judge(self, clans, 4, 2, 0, strengths);
    else
        judge(self, clans, n_clans, n_seats, gone, strengths);
}
