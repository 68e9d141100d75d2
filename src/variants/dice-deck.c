/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Rolls drawn from a deck of the 36 outcomes. */
#include "variants/mechanic-helpers.h"

#define OUTCOMES 36
#define RESHUFFLE_AT 5

typedef struct G_GNUC_MAY_ALIAS {
    guint64 drawn; /* a bit for each outcome since the last shuffle */
} Slot;

#define SLOT(rules, state) HX_SLOT(Slot, rules, state, HX_ID_dice_deck)

static guint64 get_bit(guint dice)
{
    return (guint64) 1 << (6 * (hx_dice_first(dice) - 1) + hx_dice_second(dice) - 1);
}

static guint get_dice(guint outcome)
{
    return hx_dice(outcome / 6 + 1, outcome % 6 + 1);
}

static guint count_left(const Slot *slot)
{
    return OUTCOMES - __builtin_popcountll(slot->drawn);
}

static gboolean can_roll(const HxRules *rules, const HxState *state, guint dice)
{
    return !(SLOT(rules, state)->drawn & get_bit(dice));
}

static guint roll(const HxRules *rules, HxState *state, guint dice, guint32 luck)
{
    Slot *slot = SLOT(rules, state);

    if (!dice) {
        guint64 left = ~slot->drawn;

        for (guint skipped = hx_luck_below(luck, count_left(slot)); skipped > 0; skipped--)
            hx_word_pop(&left);
        dice = get_dice(hx_word_pop(&left));
    }
    slot->drawn |= get_bit(dice);
    if (count_left(slot) == RESHUFFLE_AT)
        slot->drawn = 0;
    return dice;
}

static const HxRefusal *read_drawn(const HxRules *rules, HxState *state, guint clan, const char *const *words)
{
    Slot *slot = SLOT(rules, state);
    int first = hx_number_parse(words[0], 6), second = words[1] ? hx_item_number(words + 1, 6) : -1;

    if (first < 1 || second < 1)
        return &hx_refusal_bad_item;
    if (!can_roll(rules, state, hx_dice(first, second)) || count_left(slot) == RESHUFFLE_AT + 1)
        return &hx_refusal_too_many;
    slot->drawn |= get_bit(hx_dice(first, second));
    return NULL;
}

static void write_drawn(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    for (guint64 rest = SLOT(rules, state)->drawn; rest;) {
        guint dice = get_dice(hx_word_pop(&rest));

        g_ptr_array_add(items, g_strdup_printf("%u %u", hx_dice_first(dice), hx_dice_second(dice)));
    }
}

static const HxKey key_drawn = {HX_GROUP_TURN, "dice-drawn", read_drawn, write_drawn};

const HxMechanic hx_mechanic_dice_deck = {
    .name = "dice-deck",
    .title = N_("Dice deck"),
    .summary = N_("Rolls are drawn from a deck of all 36 outcomes, so luck evens out."),
    .art = "card-any",
    .kind = HX_MECHANIC_HOUSE,
    .theme = HX_THEME_DICE,
    .id = HX_ID_dice_deck,
    .excludes = {&hx_mechanic_d12, &hx_mechanic_real_dice},
    .slot_size = sizeof(Slot),
    .keys = HX_KEYS(&key_drawn),
    .can_roll = can_roll,
    .roll = roll,
};
