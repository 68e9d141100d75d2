/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a layout editor does with presses and drags. */
#include "play/layout-editor-private.h"

static guint changed_signal;

G_DEFINE_FINAL_TYPE(HxLayoutEditor, hx_layout_editor, G_TYPE_OBJECT)

HxNewGame *hx_layout_editor_get_game(HxLayoutEditor *self)
{
    return self->game;
}

guint hx_layout_editor_get_phase(HxLayoutEditor *self)
{
    return self->phase;
}

gboolean hx_layout_editor_has_taken(HxLayoutEditor *self)
{
    return self->taken >= 0;
}

HxPlace hx_layout_editor_get_selected(HxLayoutEditor *self)
{
    return self->selected;
}

static void hold(HxLayoutEditor *self, int taken, HxPlace selected)
{
    self->taken = taken;
    self->selected = selected;
    g_signal_emit(self, changed_signal, 0);
}

void hx_layout_editor_set_phase(HxLayoutEditor *self, guint phase)
{
    g_return_if_fail(phase < HX_N_PHASES);

    self->phase = phase;
    hold(self, -1, HX_PLACE_NONE);
}

gboolean hx_layout_editor_let_go(HxLayoutEditor *self)
{
    if (self->taken < 0 && !self->selected)
        return FALSE;
    hold(self, -1, HX_PLACE_NONE);
    return TRUE;
}

/* The first phase with something left to do; when all is laid, the present one if it has any use. */
static guint find_phase(HxLayoutEditor *self)
{
    guint lot = hx_new_game_get_lot(self->game);
    HxPlace places[HX_MAX_HEXES];
    HxMissing missing;

    if (lot == HX_NO_LOT)
        return HX_PHASE_PICK;
    missing =
        hx_layout_get_missing(hx_new_game_get_layout(self->game), hx_new_game_get_setup(self->game), lot);
    if (missing.tiles || missing.discs || missing.port)
        return missing.tiles ? HX_LAYER_TILE : missing.discs ? HX_LAYER_DISC : HX_LAYER_PORT;
    if (self->phase != HX_PHASE_PICK && hx_layout_editor_list_places(self, self->phase, places))
        return self->phase;
    for (guint layer = HX_LAYER_TILE; layer <= HX_LAYER_PORT; layer++) {
        if (hx_layout_editor_list_places(self, layer, places))
            return layer;
    }
    return HX_LAYER_TILE;
}

static void game_changed_cb(HxLayoutEditor *self)
{
    if (self->step != hx_new_game_get_step(self->game) || self->clan != hx_new_game_get_clan(self->game))
        self->phase = HX_PHASE_PICK;
    self->step = hx_new_game_get_step(self->game);
    self->clan = hx_new_game_get_clan(self->game);
    hx_layout_editor_set_phase(self, find_phase(self));
}

static gboolean is_open(HxLayoutEditor *self, guint phase, HxPlace place)
{
    HxPlace places[HX_MAX_HEXES];
    guint count = hx_layout_editor_list_places(self, phase, places);

    while (count > 0 && places[count - 1] != place)
        count--;
    return count > 0;
}

static guint count_kinds(const guint8 *counts, guint n_values)
{
    guint n_kinds = 0;

    for (guint value = 0; value < n_values; value++)
        n_kinds += counts[value] > 0;
    return n_kinds;
}

/* Tiles, and then discs, that are all of one kind; and a port that has one end to go to. */
static void lay_what_leaves_no_choice(HxLayout *layout, const HxSetup *setup, guint lot)
{
    HxRandom unused = hx_random_new(0);

    for (;;) {
        HxMissing missing = hx_layout_get_missing(layout, setup, lot);
        HxStock left = hx_layout_get_stock(layout, setup, lot);

        if (!missing.tiles && !missing.discs) {
            if (missing.port && hx_setup_get_port_ends(setup, lot - HX_LOT_HOME, NULL) == 1)
                layout->port_end[lot - HX_LOT_HOME] = 0;
            return;
        }
        if ((missing.tiles ? count_kinds(left.tiles, G_N_ELEMENTS(left.tiles))
                           : count_kinds(left.discs, G_N_ELEMENTS(left.discs))) != 1)
            return;
        hx_layout_suggest_piece(layout, setup, lot, &unused);
    }
}

gboolean hx_layout_editor_put(HxLayoutEditor *self, HxLayoutPiece piece, HxPlace place)
{
    const HxSetup *setup = hx_new_game_get_setup(self->game);
    HxLayout layout = *hx_new_game_get_layout(self->game);

    if (self->phase == HX_PHASE_PICK || !is_open(self, piece.layer, place))
        return FALSE;
    if (piece.layer == HX_LAYER_PORT && is_on_island(self))
        layout.port_end[get_home(self)] = hx_layout_editor_find_end(self, place);
    else if (piece.layer == HX_LAYER_PORT ||
             !hx_layout_put(&layout, setup, piece.layer, hx_place_index(place), piece.value))
        return FALSE;
    lay_what_leaves_no_choice(&layout, setup, hx_new_game_get_lot(self->game));
    hx_new_game_lay(self->game, &layout);
    return TRUE;
}

gboolean hx_layout_editor_swap(HxLayoutEditor *self, HxPlace place, HxPlace other)
{
    HxLayout layout = *hx_new_game_get_layout(self->game);

    if (self->phase == HX_PHASE_PICK || !is_open(self, self->phase, place) ||
        !is_open(self, self->phase, other))
        return FALSE;
    if (self->phase == HX_LAYER_PORT && is_on_island(self))
        return hx_layout_editor_put(self, (HxLayoutPiece){HX_LAYER_PORT, HX_ANY}, other);
    if (!hx_layout_swap(&layout, hx_new_game_get_setup(self->game), self->phase, place, other))
        return FALSE;
    hx_new_game_lay(self->game, &layout);
    return TRUE;
}

gboolean hx_layout_editor_lift(HxLayoutEditor *self, HxPlace place)
{
    HxLayout layout = *hx_new_game_get_layout(self->game);

    if (!is_on_island(self) || !is_open(self, self->phase, place) ||
        hx_layout_editor_get_value(self, place) < 0)
        return FALSE;
    if (self->phase == HX_LAYER_PORT)
        layout.port_end[get_home(self)] = HX_NOBODY;
    else
        hx_layout_lift(&layout, hx_new_game_get_setup(self->game), self->phase, hx_place_index(place));
    hx_new_game_lay(self->game, &layout);
    return TRUE;
}

void hx_layout_editor_press_place(HxLayoutEditor *self, HxPlace place)
{
    const HxSetup *setup = hx_new_game_get_setup(self->game);
    HxLayoutPiece held;

    if (!is_open(self, self->phase, place))
        return;
    if (self->phase == HX_PHASE_PICK) {
        hx_new_game_pick_home(self->game, hx_setup_get_lot(setup, hx_place_index(place)) - HX_LOT_HOME);
    } else if (self->phase == HX_LAYER_PORT && is_on_island(self)) {
        hx_layout_editor_put(self, (HxLayoutPiece){HX_LAYER_PORT, HX_ANY}, place);
    } else if (self->selected) {
        if (!hx_layout_editor_swap(self, self->selected, place))
            hx_layout_editor_let_go(self);
    } else if (hx_layout_editor_get_held(self, &held) &&
               (self->taken >= 0 || hx_layout_editor_get_value(self, place) < 0)) {
        hx_layout_editor_put(self, held, place);
    } else {
        hold(self, -1, place);
    }
}

void hx_layout_editor_press_piece(HxLayoutEditor *self, HxLayoutPiece piece)
{
    HxLayoutTray tray = hx_layout_editor_get_tray(self);
    gboolean is_there = FALSE;

    for (guint i = 0; i < tray.n_kinds; i++)
        is_there |= tray.layer == piece.layer && tray.kinds[i].value == piece.value && tray.kinds[i].count;
    if (!is_there || (self->selected && hx_layout_editor_put(self, piece, self->selected)))
        return;
    self->phase = piece.layer;
    hold(self, self->taken == (int) piece.value ? -1 : (int) piece.value, HX_PLACE_NONE);
}

static void hx_layout_editor_finalize(GObject *object)
{
    g_object_unref(HX_LAYOUT_EDITOR(object)->game);
    G_OBJECT_CLASS(hx_layout_editor_parent_class)->finalize(object);
}

static void hx_layout_editor_class_init(HxLayoutEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_layout_editor_finalize;
    changed_signal = g_signal_new("changed", HX_TYPE_LAYOUT_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void hx_layout_editor_init(HxLayoutEditor *self)
{
    self->phase = HX_PHASE_PICK;
}

HxLayoutEditor *hx_layout_editor_new(HxNewGame *game)
{
    HxLayoutEditor *self = g_object_new(HX_TYPE_LAYOUT_EDITOR, NULL);

    self->game = g_object_ref(game);
    g_signal_connect_object(game, "changed", G_CALLBACK(game_changed_cb), self, G_CONNECT_SWAPPED);
    game_changed_cb(self);
    return self;
}
