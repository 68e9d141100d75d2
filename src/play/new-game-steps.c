/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A new game's steps, and laying out by machine. */
#include "play/new-game-private.h"

#include "bots/island.h"
#include "setup/map-edit.h"

/* An island that is crowded with red discs may have no fair layout. */
#define FAIR_ATTEMPTS 50

HxStep hx_new_game_get_step(HxNewGame *self)
{
    return self->step;
}

guint hx_new_game_get_clan(HxNewGame *self)
{
    return self->clan;
}

const HxLayout *hx_new_game_get_layout(HxNewGame *self)
{
    return &self->layout;
}

/* The nearest clan from `clan` on, in that direction, whose island a person lays; or -1. */
static int find_person(HxNewGame *self, int clan, int direction)
{
    const HxRules *rules = hx_new_game_get_rules(self);

    for (; hx_setup_count_homes(self->setup) && clan >= 0 && clan < (int) rules->n_clans; clan += direction) {
        if (!hx_new_game_is_computer(self, rules->seat_of[clan]))
            return clan;
    }
    return -1;
}

static int find_next_person(HxNewGame *self)
{
    return find_person(self, self->step == HX_STEP_ISLANDS ? (int) self->clan + 1 : 0, 1);
}

gboolean hx_new_game_has_step(HxNewGame *self, HxStep step)
{
    return step != HX_STEP_ISLANDS || find_person(self, 0, 1) >= 0;
}

gboolean hx_new_game_is_at_last_step(HxNewGame *self)
{
    return self->step >= HX_STEP_BOARD && find_next_person(self) < 0;
}

guint hx_new_game_get_lot(HxNewGame *self)
{
    if (self->step == HX_STEP_BOARD)
        return HX_LOT_OPEN;
    if (self->step == HX_STEP_ISLANDS && self->layout.home[self->clan] != HX_NOBODY)
        return HX_LOT_HOME + self->layout.home[self->clan];
    return HX_NO_LOT;
}

static gboolean lacks_anything(const HxLayout *layout, const HxSetup *setup, guint lot)
{
    HxMissing missing = hx_layout_get_missing(layout, setup, lot);

    return missing.tiles || missing.discs || missing.port;
}

gboolean hx_new_game_is_step_done(HxNewGame *self)
{
    guint lot = hx_new_game_get_lot(self);

    return lot == HX_NO_LOT ? self->step != HX_STEP_ISLANDS
                            : !lacks_anything(&self->layout, self->setup, lot);
}

char *hx_new_game_dup_missing(HxNewGame *self, const HxCatalog *catalog)
{
    guint lot = hx_new_game_get_lot(self);
    HxMissing missing;

    if (hx_new_game_is_step_done(self))
        return NULL;
    if (lot == HX_NO_LOT)
        return g_strdup(T_(catalog, "Pick an island first."));

    missing = hx_layout_get_missing(&self->layout, self->setup, lot);
    if (missing.tiles)
        return hx_text_fill(TN_(catalog, "{number} tile is still missing.",
                                "{number} tiles are still missing.", missing.tiles),
                            "number", hx_digits(missing.tiles).text, NULL);
    if (missing.discs)
        return hx_text_fill(TN_(catalog, "{number} disc is still missing.",
                                "{number} discs are still missing.", missing.discs),
                            "number", hx_digits(missing.discs).text, NULL);
    return g_strdup(T_(catalog, "The port is still missing."));
}

guint hx_new_game_get_turn(HxNewGame *self)
{
    const guint8 *hexes;
    guint n_hexes = hx_setup_get_lot_hexes(self->setup, HX_LOT_OPEN, &hexes), n_laid = 0;

    if (self->step != HX_STEP_BOARD || hx_new_game_is_step_done(self))
        return HX_NOBODY;
    for (guint i = 0; i < n_hexes; i++)
        n_laid +=
            (self->layout.terrain[hexes[i]] != HX_TERRAIN_UNKNOWN) + (self->layout.number[hexes[i]] != 0);
    return n_laid % self->choices.n_seats;
}

static gboolean has_red_neighbours(const HxLayout *layout, const HxSetup *setup, guint lot)
{
    const HxBoard *board = hx_setup_get_rules(setup)->board;
    const guint8 *hexes;
    guint count = hx_setup_get_lot_hexes(setup, lot, &hexes);

    for (guint i = 0; i < count; i++) {
        for (guint side = 0; hx_is_red_disc(layout->number[hexes[i]]) && side < 6; side++) {
            guint other = board->hexes[hexes[i]].neighbour[side];

            if (other != HX_NO_INDEX && hx_is_red_disc(layout->number[other]))
                return TRUE;
        }
    }
    return FALSE;
}

static void shuffle_home_fairly(HxLayout *layout, const HxSetup *setup, guint home, HxRandom *random)
{
    for (guint attempt = 0; attempt < FAIR_ATTEMPTS; attempt++) {
        hx_layout_shuffle_home(layout, setup, home, random);
        if (!has_red_neighbours(layout, setup, HX_LOT_HOME + home))
            return;
    }
}

static void complete_homes(HxNewGame *self, HxLayout *layout, guint n_clans)
{
    for (guint clan = 0; hx_setup_count_homes(self->setup) && clan < n_clans; clan++) {
        if (layout->home[clan] == HX_NOBODY)
            hx_island_take(layout, self->setup, clan, &self->random);
        else if (lacks_anything(layout, self->setup, HX_LOT_HOME + layout->home[clan]))
            hx_island_lay(layout, self->setup, layout->home[clan], &self->random);
    }
}

static void lay_unclaimed(HxNewGame *self, HxLayout *layout, gboolean empty)
{
    for (guint home = 0; home < hx_setup_count_homes(self->setup); home++) {
        HxRandom random = hx_random_new(self->draw_seed + home);

        if (hx_layout_get_owner(layout, home) != HX_NOBODY)
            continue;
        if (empty)
            hx_layout_clear(layout, self->setup, HX_LOT_HOME + home);
        else
            shuffle_home_fairly(layout, self->setup, home, &random);
    }
}

HxLayout hx_new_game_get_shown_layout(HxNewGame *self)
{
    HxLayout layout = self->layout;

    lay_unclaimed(self, &layout, self->step >= HX_STEP_BOARD && hx_new_game_has_step(self, HX_STEP_ISLANDS));
    return layout;
}

HxLayout hx_new_game_complete_layout(HxNewGame *self)
{
    HxLayout layout = self->layout;

    complete_homes(self, &layout, hx_new_game_get_rules(self)->n_clans);
    lay_unclaimed(self, &layout, FALSE);
    while (lacks_anything(&layout, self->setup, HX_LOT_OPEN))
        hx_layout_suggest_piece(&layout, self->setup, HX_LOT_OPEN, &self->random);
    return layout;
}

void hx_new_game_let_computers_lay(HxNewGame *self)
{
    guint seat;

    while ((seat = hx_new_game_get_turn(self)) != HX_NOBODY && hx_new_game_is_computer(self, seat))
        hx_layout_suggest_piece(&self->layout, self->setup, HX_LOT_OPEN, &self->random);
}

static void enter(HxNewGame *self, HxStep step, guint clan)
{
    self->step = step;
    self->clan = clan;
    /* People cannot go on before their island is whole, so earlier ones that are not belong to computers. */
    complete_homes(self, &self->layout,
                   step == HX_STEP_BOARD && hx_new_game_is_at_last_step(self)
                       ? hx_new_game_get_rules(self)->n_clans
                       : clan);
    if (step == HX_STEP_ISLANDS && clan + 1 == hx_setup_count_homes(self->setup) &&
        self->layout.home[clan] == HX_NOBODY)
        hx_layout_pick_home(&self->layout, self->setup, clan, &self->random);
    g_array_set_size(self->undo, 0);
    hx_new_game_let_computers_lay(self);
}

static gboolean advance(HxNewGame *self)
{
    if (!hx_new_game_is_step_done(self) || hx_new_game_is_at_last_step(self))
        return FALSE;
    if (self->step < HX_STEP_BOARD)
        enter(self, self->step + 1, 0);
    else
        enter(self, HX_STEP_ISLANDS, find_next_person(self));
    return TRUE;
}

gboolean hx_new_game_go_next(HxNewGame *self)
{
    if (!advance(self))
        return FALSE;
    hx_new_game_changed(self);
    return TRUE;
}

gboolean hx_new_game_go_to(HxNewGame *self, HxStep step)
{
    g_return_val_if_fail(hx_new_game_has_step(self, step), FALSE);

    if (step < self->step)
        enter(self, step, 0);
    while (self->step < step && advance(self))
        continue;
    hx_new_game_changed(self);
    return self->step == step;
}

void hx_new_game_go_back(HxNewGame *self)
{
    int clan = self->step == HX_STEP_ISLANDS ? find_person(self, (int) self->clan - 1, -1) : -1;

    if (clan >= 0)
        enter(self, HX_STEP_ISLANDS, clan);
    else if (self->step > HX_STEP_PLAYERS)
        enter(self, self->step - 1, 0);
    hx_new_game_changed(self);
}

static void take_layout(HxNewGame *self, const HxLayout *layout)
{
    if (memcmp(layout, &self->layout, sizeof *layout) != 0)
        g_array_append_val(self->undo, self->layout);
    self->layout = *layout;
    hx_new_game_let_computers_lay(self);
    hx_new_game_changed(self);
}

void hx_new_game_lay(HxNewGame *self, const HxLayout *layout)
{
    self->is_laid_by_hand = TRUE;
    take_layout(self, layout);
}

gboolean hx_new_game_is_laid_by_hand(HxNewGame *self)
{
    return self->is_laid_by_hand;
}

gboolean hx_new_game_can_undo(HxNewGame *self)
{
    return self->undo->len > 0;
}

void hx_new_game_undo(HxNewGame *self)
{
    if (!hx_new_game_can_undo(self))
        return;
    self->layout = g_array_index(self->undo, HxLayout, self->undo->len - 1);
    g_array_set_size(self->undo, self->undo->len - 1);
    hx_new_game_let_computers_lay(self);
    hx_new_game_changed(self);
}

void hx_new_game_pick_home(HxNewGame *self, guint home)
{
    HxLayout layout = self->layout;
    guint owner = hx_layout_get_owner(&layout, home);

    g_return_if_fail(owner == HX_NOBODY || owner == self->clan);

    layout.home[self->clan] = home;
    take_layout(self, &layout);
}

void hx_new_game_suggest(HxNewGame *self)
{
    HxLayout layout = self->layout;

    if (self->step != HX_STEP_ISLANDS)
        hx_layout_suggest_piece(&layout, self->setup, HX_LOT_OPEN, &self->random);
    else if (layout.home[self->clan] == HX_NOBODY)
        hx_island_take(&layout, self->setup, self->clan, &self->random);
    else
        hx_island_lay(&layout, self->setup, layout.home[self->clan], &self->random);
    take_layout(self, &layout);
}

void hx_new_game_shuffle(HxNewGame *self)
{
    HxLayout layout = self->layout;

    if (self->step == HX_STEP_ISLANDS && layout.home[self->clan] == HX_NOBODY)
        hx_layout_pick_home(&layout, self->setup, self->clan, &self->random);
    if (self->step == HX_STEP_ISLANDS)
        shuffle_home_fairly(&layout, self->setup, layout.home[self->clan], &self->random);
    else
        hx_layout_deal_centre(&layout, self->setup, &self->random);
    take_layout(self, &layout);
}

void hx_new_game_clear(HxNewGame *self)
{
    HxLayout layout = self->layout;

    g_return_if_fail(hx_new_game_get_lot(self) != HX_NO_LOT);

    hx_layout_clear(&layout, self->setup, hx_new_game_get_lot(self));
    take_layout(self, &layout);
}
