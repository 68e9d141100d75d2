/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the wizard's board shows of a layout editor. */
#include "ui/wizard/layout-view.h"

#include "play/layout-words.h"
#include "words/words.h"

#include <glib/gi18n.h>

const char *hx_layout_piece_get_art(HxLayoutPiece piece)
{
    g_autofree char *art =
        piece.layer == HX_LAYER_TILE   ? g_strdup_printf("terrain-%s-1", hx_terrain_names[piece.value])
        : piece.layer == HX_LAYER_DISC ? g_strdup_printf("disc-%u", piece.value)
                                       : g_strdup_printf("port-%s", hx_resource_names[piece.value]);

    return g_intern_string(art);
}

/* Outlines the islands that are taken, and lets recede what is not the matter at hand. */
static void mark_hexes(HxNewGame *game, guint phase, HxScene *scene, HxBits *framed)
{
    const HxRules *rules = hx_new_game_get_rules(game);
    guint current = hx_new_game_get_lot(game);

    HX_BITS_FOREACH(hex, &rules->board->land_hexes, rules->board->hex_words) {
        guint lot = hx_setup_get_lot(hx_new_game_get_setup(game), hex);
        guint owner = lot < HX_LOT_HOME
                          ? HX_NOBODY
                          : hx_layout_get_owner(hx_new_game_get_layout(game), lot - HX_LOT_HOME);

        if (hx_new_game_get_step(game) == HX_STEP_ISLANDS && phase != HX_PHASE_PICK)
            hx_bits_add(lot == current ? framed : &scene->dimmed, hex);
        if (owner != HX_NOBODY && !hx_bits_has(framed, hex))
            scene->owner[hex] = rules->colours[owner];
        if (lot == current && phase == HX_LAYER_DISC &&
            hx_layout_can_handle(hx_new_game_get_layout(game), hx_new_game_get_setup(game), HX_LAYER_DISC,
                                 hex))
            hx_bits_add(&scene->disc_slots, hex);
    }
}

static void add_yields(HxNewGame *game, HxScene *scene, const HxBits *hexes)
{
    HxPlace best[2] = {HX_PLACE_NONE, HX_PLACE_NONE};
    HxBits corners = {0};

    hx_layout_find_best_spots(hx_new_game_get_layout(game), hx_new_game_get_setup(game),
                              hx_new_game_get_layout(game)->home[hx_new_game_get_clan(game)], best);
    HX_BITS_FOREACH(hex, hexes, scene->board->hex_words) {
        for (guint side = 0; hx_new_game_get_layout(game)->number[hex] && side < 6; side++)
            hx_bits_add(&corners, scene->board->hexes[hex].corner[side]);
    }
    HX_BITS_FOREACH(corner, &corners, scene->board->corner_words)
        hx_scene_add_yield(scene, corner,
                           hx_corner_place(corner) == best[0] || hx_corner_place(corner) == best[1]);
}

static void number_islands(HxNewGame *game, HxScene *scene)
{
    for (guint home = 0; home < hx_setup_count_homes(hx_new_game_get_setup(game)); home++) {
        const guint8 *hexes;
        guint count = hx_setup_get_lot_hexes(hx_new_game_get_setup(game), HX_LOT_HOME + home, &hexes);

        if (hx_layout_get_owner(hx_new_game_get_layout(game), home) == HX_NOBODY)
            hx_scene_add_badge(scene, hx_hex_place(hexes[count / 2]), NULL, HX_NOBODY,
                               hx_digits(home + 1).text);
    }
}

static guint get_home(HxNewGame *game, HxPlace hex)
{
    return hx_setup_get_lot(hx_new_game_get_setup(game), hx_place_index(hex)) - HX_LOT_HOME;
}

/* "b2: Forest 6" */
static char *dup_target_name(HxLayoutEditor *editor, const HxState *view, HxPlace place)
{
    HxNewGame *game = hx_layout_editor_get_game(editor);
    const HxWords words = {.catalog = hx_catalog_current(), .rules = hx_new_game_get_rules(game)};
    guint phase = hx_layout_editor_get_phase(editor);
    int value = hx_layout_editor_get_value(editor, place);
    g_autofree char *what = NULL;

    if (phase == HX_PHASE_PICK)
        what = hx_home_dup_name(get_home(game, place), words.catalog);
    else if (value < 0 && phase != HX_LAYER_DISC)
        what = g_strdup(C_("place", "Empty"));
    else
        what =
            phase == HX_LAYER_PORT ? hx_term_port(words.catalog, value) : hx_words_place(&words, view, place);
    return g_strdup_printf("%s: %s", hx_place_name(words.rules->board, place).text, what);
}

/* An empty place glows, and every place shows on hover what a press would put there. */
static void dress_target(HxLayoutEditor *editor, HxTarget *target)
{
    HxPlace selected = hx_layout_editor_get_selected(editor);
    gboolean has_taken = hx_layout_editor_has_taken(editor);
    int value = hx_layout_editor_get_value(editor, target->place);
    int ghost = selected ? hx_layout_editor_get_value(editor, selected) : value;
    HxLayoutPiece held;

    if ((value < 0 || has_taken) && hx_layout_editor_get_held(editor, &held))
        ghost = (int) held.value;
    if (ghost >= 0)
        target->art = hx_layout_piece_get_art((HxLayoutPiece){hx_layout_editor_get_phase(editor), ghost});
    if (value >= 0 && !has_taken)
        target->flags = HX_TARGET_QUIET | (!selected || selected == target->place ? HX_TARGET_DRAGGABLE : 0);
}

static void set_targets(HxLayoutEditor *editor, HxBoardView *board, const HxState *view)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    HxNewGame *game = hx_layout_editor_get_game(editor);
    guint phase = hx_layout_editor_get_phase(editor);
    HxPlace places[HX_MAX_HEXES];
    HxTarget targets[HX_MAX_HEXES];
    guint count = hx_layout_editor_list_places(editor, phase, places);

    for (guint i = 0; i < count; i++) {
        char *name = dup_target_name(editor, view, places[i]), *tooltip = NULL;

        if (phase == HX_PHASE_PICK)
            tooltip = hx_home_dup_discs(hx_new_game_get_setup(game), get_home(game, places[i]),
                                        hx_catalog_current());
        targets[i] = (HxTarget){.place = places[i], .name = name, .tooltip = tooltip, .colour = HX_NOBODY};
        if (phase != HX_PHASE_PICK)
            dress_target(editor, &targets[i]);
        g_ptr_array_add(texts, name);
        g_ptr_array_add(texts, tooltip);
    }
    hx_board_view_set_targets(board, targets, count);
    hx_board_view_set_selected(board, hx_layout_editor_get_selected(editor));
}

void hx_layout_scene_show(HxLayoutEditor *editor, HxBoardView *board, gboolean animate)
{
    HxNewGame *game = hx_layout_editor_get_game(editor);
    g_autofree HxState *view = g_new(HxState, 1);
    g_autoptr(HxScene) scene = NULL;
    HxLayout shown = hx_new_game_get_shown_layout(game);
    HxBits framed = {0};

    hx_layout_preview(&shown, hx_new_game_get_setup(game), view);
    scene = hx_scene_new_for_game(hx_new_game_get_rules(game), view);
    scene->has_robber = scene->has_pirate = FALSE;
    mark_hexes(game, hx_layout_editor_get_phase(editor), scene, &framed);
    if (hx_bits_count(&framed) > 0)
        add_yields(game, scene, &framed);
    else if (hx_new_game_get_step(game) == HX_STEP_ISLANDS)
        number_islands(game, scene);

    hx_board_view_set_scene(board, scene, animate);
    hx_board_view_frame_hexes(board, hx_bits_count(&framed) > 0 ? &framed : NULL);
    set_targets(editor, board, view);
}
