/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/wizard/draft.h"

#include <glib/gi18n.h>

static gboolean is_computer(HxDraft *self, guint seat)
{
    return *self->players[seat].computer != '\0';
}

/* The nearest clan from `clan` on, in that direction, whose island a person lays; or -1. */
static int find_person(HxDraft *self, int clan, int direction)
{
    const HxRules *rules = hx_draft_get_rules(self);

    for (; hx_setup_count_homes(self->setup) && clan >= 0 && clan < (int) rules->n_clans; clan += direction) {
        if (!is_computer(self, rules->seat_of[clan]))
            return clan;
    }
    return -1;
}

gboolean hx_draft_has_step(HxDraft *self, HxStep step)
{
    return step != HX_STEP_ISLANDS || find_person(self, 0, 1) >= 0;
}

guint hx_draft_get_lot(HxDraft *self)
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

guint hx_draft_get_turn(HxDraft *self)
{
    const guint8 *hexes;
    guint n_hexes = hx_setup_get_lot_hexes(self->setup, HX_LOT_OPEN, &hexes), n_laid = 0;

    if (self->step != HX_STEP_BOARD || !lacks_anything(&self->layout, self->setup, HX_LOT_OPEN))
        return HX_NOBODY;
    for (guint i = 0; i < n_hexes; i++)
        n_laid +=
            (self->layout.terrain[hexes[i]] != HX_TERRAIN_UNKNOWN) + (self->layout.number[hexes[i]] != 0);
    return n_laid % self->choices.n_seats;
}

char *hx_draft_dup_missing(HxDraft *self)
{
    guint lot = hx_draft_get_lot(self);
    HxMissing missing = {0};

    if (self->step == HX_STEP_ISLANDS && lot == HX_NO_LOT)
        return g_strdup(_("Pick an island first."));
    if (lot != HX_NO_LOT)
        missing = hx_layout_get_missing(&self->layout, self->setup, lot);

    if (missing.tiles)
        return hx_text_fill(
            ngettext("{number} tile is still missing.", "{number} tiles are still missing.", missing.tiles),
            "number", hx_digits(missing.tiles).text, NULL);
    if (missing.discs)
        return hx_text_fill(
            ngettext("{number} disc is still missing.", "{number} discs are still missing.", missing.discs),
            "number", hx_digits(missing.discs).text, NULL);
    return missing.port ? g_strdup(_("The port is still missing.")) : NULL;
}

static void complete_home(HxDraft *self, HxLayout *layout, guint clan)
{
    if (layout->home[clan] == HX_NOBODY)
        hx_layout_pick_home(layout, self->setup, clan, &self->random);
    if (lacks_anything(layout, self->setup, HX_LOT_HOME + layout->home[clan]))
        hx_layout_suggest_home(layout, self->setup, layout->home[clan], &self->random);
}

static void lay_unclaimed(HxDraft *self, HxLayout *layout)
{
    for (guint home = 0; home < hx_setup_count_homes(self->setup); home++) {
        HxRandom random = hx_random_new(self->filler_seed + home);

        if (hx_layout_get_owner(layout, home) == HX_NOBODY)
            hx_layout_shuffle_home(layout, self->setup, home, &random);
    }
}

HxLayout hx_draft_get_shown(HxDraft *self)
{
    HxLayout layout = self->layout;

    lay_unclaimed(self, &layout);
    for (guint home = 0; self->step == HX_STEP_ISLANDS && home < hx_setup_count_homes(self->setup); home++) {
        if (hx_layout_get_owner(&layout, home) == HX_NOBODY)
            hx_layout_clear(&layout, self->setup, HX_LOT_HOME + home);
    }
    return layout;
}

HxLayout hx_draft_complete(HxDraft *self)
{
    HxLayout layout = self->layout;

    for (guint clan = 0; hx_setup_count_homes(self->setup) && clan < hx_draft_get_rules(self)->n_clans;
         clan++)
        complete_home(self, &layout, clan);
    lay_unclaimed(self, &layout);
    while (lacks_anything(&layout, self->setup, HX_LOT_OPEN))
        hx_layout_suggest_piece(&layout, self->setup, HX_LOT_OPEN, &self->random);
    return layout;
}

/* The first phase with something left to do, or `otherwise`. */
static guint find_phase(HxDraft *self, guint otherwise)
{
    guint lot = hx_draft_get_lot(self);
    HxMissing missing;

    if (lot == HX_NO_LOT)
        return HX_PHASE_PICK;
    missing = hx_layout_get_missing(&self->layout, self->setup, lot);
    return missing.tiles   ? HX_LAYER_TILE
           : missing.discs ? HX_LAYER_DISC
           : missing.port  ? HX_LAYER_PORT
                           : otherwise;
}

/* A centre mode may keep tiles or discs out of reach. */
static gboolean has_pieces_to_swap(HxDraft *self, HxLayer layer)
{
    const guint16 *edges;
    guint count = 0;

    if (layer == HX_LAYER_PORT)
        return hx_setup_get_ports(self->setup, &edges) > 0;
    for (guint hex = 0; hex < hx_draft_get_rules(self)->board->n_hexes; hex++)
        count += hx_layout_shares_stock(self->setup, hx_setup_get_lot(self->setup, hex), HX_LOT_OPEN) &&
                 hx_layout_can_handle(&self->layout, self->setup, layer, hex);
    return count > 0;
}

void hx_draft_settle(HxDraft *self)
{
    guint seat;

    while ((seat = hx_draft_get_turn(self)) != HX_NOBODY && is_computer(self, seat))
        hx_layout_suggest_piece(&self->layout, self->setup, HX_LOT_OPEN, &self->random);
    self->phase = find_phase(self, self->phase == HX_PHASE_PICK ? HX_LAYER_TILE : self->phase);
    for (guint layer = HX_LAYER_TILE; self->step == HX_STEP_BOARD && layer <= HX_LAYER_PORT; layer++) {
        if (!has_pieces_to_swap(self, self->phase))
            self->phase = layer;
    }
}

static void enter(HxDraft *self, HxStep step, guint clan)
{
    guint n_homes = hx_setup_count_homes(self->setup);
    guint n_before = step == HX_STEP_BOARD ? hx_draft_get_rules(self)->n_clans : clan;

    /* People cannot go on before their island is whole, so those that are not belong to computers. */
    for (guint earlier = 0; n_homes && earlier < n_before; earlier++)
        complete_home(self, &self->layout, earlier);
    if (step == HX_STEP_ISLANDS && clan + 1 == n_homes && self->layout.home[clan] == HX_NOBODY)
        hx_layout_pick_home(&self->layout, self->setup, clan, &self->random);

    self->step = step;
    self->clan = clan;
    self->phase = HX_LAYER_TILE;
    g_array_set_size(self->undo, 0);
    hx_draft_settle(self);
}

static gboolean advance(HxDraft *self)
{
    g_autofree char *missing = hx_draft_dup_missing(self);
    int clan = find_person(self, self->step == HX_STEP_ISLANDS ? (int) self->clan + 1 : 0, 1);

    if (missing || self->step == HX_STEP_BOARD)
        return FALSE;
    if (self->step == HX_STEP_PLAYERS)
        enter(self, HX_STEP_RULES, 0);
    else if (clan >= 0)
        enter(self, HX_STEP_ISLANDS, clan);
    else
        enter(self, HX_STEP_BOARD, 0);
    return TRUE;
}

gboolean hx_draft_go_next(HxDraft *self)
{
    if (!advance(self))
        return FALSE;
    hx_draft_changed(self);
    return TRUE;
}

gboolean hx_draft_go_to(HxDraft *self, HxStep step)
{
    g_return_val_if_fail(hx_draft_has_step(self, step), FALSE);

    if (step < self->step)
        enter(self, step, step == HX_STEP_ISLANDS ? find_person(self, 0, 1) : 0);
    while (self->step < step && advance(self))
        continue;
    hx_draft_changed(self);
    return self->step == step;
}

void hx_draft_go_back(HxDraft *self)
{
    guint after = self->step == HX_STEP_BOARD ? hx_draft_get_rules(self)->n_clans : self->clan;
    int clan = find_person(self, (int) after - 1, -1);

    if (self->step <= HX_STEP_RULES)
        enter(self, HX_STEP_PLAYERS, 0);
    else if (clan >= 0)
        enter(self, HX_STEP_ISLANDS, clan);
    else
        enter(self, HX_STEP_RULES, 0);
    hx_draft_changed(self);
}

void hx_draft_set_phase(HxDraft *self, guint phase)
{
    self->phase = phase;
    hx_draft_changed(self);
}

void hx_draft_lay(HxDraft *self, const HxLayout *layout)
{
    if (memcmp(layout, &self->layout, sizeof *layout) != 0)
        g_array_append_val(self->undo, self->layout);
    self->layout = *layout;
    hx_draft_settle(self);
    hx_draft_changed(self);
}

void hx_draft_undo(HxDraft *self)
{
    if (self->undo->len == 0)
        return;
    self->layout = g_array_index(self->undo, HxLayout, self->undo->len - 1);
    g_array_set_size(self->undo, self->undo->len - 1);
    hx_draft_settle(self);
    hx_draft_changed(self);
}

void hx_draft_pick_home(HxDraft *self, guint home)
{
    HxLayout layout = self->layout;
    guint owner = hx_layout_get_owner(&layout, home);

    g_return_if_fail(owner == HX_NOBODY || owner == self->clan);

    layout.home[self->clan] = home;
    hx_draft_lay(self, &layout);
}

/* Lays the clan's whole island by machine, picking one first if need be. */
static void lay_home(HxDraft *self, void (*lay)(HxLayout *, const HxSetup *, guint, HxRandom *))
{
    HxLayout layout = self->layout;

    if (layout.home[self->clan] == HX_NOBODY)
        hx_layout_pick_home(&layout, self->setup, self->clan, &self->random);
    lay(&layout, self->setup, layout.home[self->clan], &self->random);
    self->phase = HX_LAYER_TILE;
    hx_draft_lay(self, &layout);
}

void hx_draft_suggest(HxDraft *self)
{
    HxLayout layout = self->layout;

    if (self->step == HX_STEP_ISLANDS) {
        lay_home(self, hx_layout_suggest_home);
        return;
    }
    hx_layout_suggest_piece(&layout, self->setup, HX_LOT_OPEN, &self->random);
    hx_draft_lay(self, &layout);
}

void hx_draft_shuffle(HxDraft *self)
{
    HxLayout layout = self->layout;

    if (self->step == HX_STEP_ISLANDS) {
        lay_home(self, hx_layout_shuffle_home);
        return;
    }
    hx_layout_deal_centre(&layout, self->setup, &self->random);
    hx_draft_lay(self, &layout);
}

void hx_draft_clear(HxDraft *self)
{
    HxLayout layout = self->layout;

    g_return_if_fail(hx_draft_get_lot(self) != HX_NO_LOT);

    hx_layout_clear(&layout, self->setup, hx_draft_get_lot(self));
    hx_draft_lay(self, &layout);
}
