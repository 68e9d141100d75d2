/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sets of hexes, corners or edges, a bit each. */
#pragma once

#include <glib.h>

/* Room for 160 hexes that share no corner or edge. */
#define HX_BITS_WORDS 15

/* A set of corners, edges or hexes, by index. */
typedef struct {
    guint64 word[HX_BITS_WORDS];
} HxBits;

static inline gboolean hx_bits_has(const HxBits *bits, guint index)
{
    return (gboolean) (bits->word[index / 64] >> (index % 64) & 1);
}

static inline void hx_bits_add(HxBits *bits, guint index)
{
    bits->word[index / 64] |= (guint64) 1 << (index % 64);
}

static inline void hx_bits_remove(HxBits *bits, guint index)
{
    bits->word[index / 64] &= ~((guint64) 1 << (index % 64));
}

static inline void hx_bits_set(HxBits *bits, guint index, gboolean is_member)
{
    if (is_member)
        hx_bits_add(bits, index);
    else
        hx_bits_remove(bits, index);
}

static inline guint hx_bits_count(const HxBits *bits)
{
    guint count = 0;

    for (guint i = 0; i < HX_BITS_WORDS; i++)
        count += (guint) __builtin_popcountll(bits->word[i]);
    return count;
}

/* Removes the lowest member of a word that is not 0, and returns it. */
static inline guint hx_word_pop(guint64 *word)
{
    guint index = (guint) __builtin_ctzll(*word);

    *word &= *word - 1;
    return index;
}

/* The first member from `index` on in the first `words` words, or -1. */
static inline int hx_bits_next(const HxBits *bits, guint words, guint index)
{
    for (guint i = index / 64; i < words; i++) {
        guint64 rest = i == index / 64 ? bits->word[i] & (G_MAXUINT64 << (index % 64)) : bits->word[i];

        if (rest)
            return (int) (i * 64 + hx_word_pop(&rest));
    }
    return -1;
}

/* `words` is the board's corner_words, edge_words or hex_words, or HX_BITS_WORDS. */
// NOLINTBEGIN(bugprone-macro-parentheses): `index` is a name being declared
#define HX_BITS_FOREACH(index, bits, words) \
    for (int index = hx_bits_next(bits, words, 0); index >= 0; index = hx_bits_next(bits, words, index + 1))
// NOLINTEND(bugprone-macro-parentheses)
