/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/wizard/worktop.h"

#include "words/words.h"

#include <glib/gi18n.h>

const char *hx_worktop_get_art(HxLayer layer, guint value)
{
    g_autofree char *art = layer == HX_LAYER_TILE   ? g_strdup_printf("terrain-%s-1", hx_terrain_names[value])
                           : layer == HX_LAYER_DISC ? g_strdup_printf("disc-%u", value)
                                                    : g_strdup_printf("port-%s", hx_resource_names[value]);

    return g_intern_string(art);
}

char *hx_worktop_dup_piece_name(HxLayer layer, guint value)
{
    if (layer == HX_LAYER_DISC)
        return hx_text_fill(_("Disc {number}"), "number", hx_digits(value).text, NULL);
    return layer == HX_LAYER_TILE ? g_strdup(hx_term_terrain(hx_catalog_current(), value))
                                  : hx_term_port(hx_catalog_current(), value);
}

char *hx_worktop_dup_island_name(guint home)
{
    return hx_text_fill(_("Island {number}"), "number", hx_digits(home + 1).text, NULL);
}

char *hx_worktop_dup_island_discs(HxDraft *draft, guint home)
{
    HxStock stock = hx_worktop_get_full_stock(draft, HX_LOT_HOME + home);
    GString *text = g_string_new(_("Discs"));
    const char *separator = ": ";

    for (guint number = 0; number < G_N_ELEMENTS(stock.discs); number++) {
        for (guint i = 0; i < stock.discs[number]; i++, separator = ", ")
            g_string_append_printf(text, "%s%u", separator, number);
    }
    return g_string_free(text, FALSE);
}

static const char *get_laying_prompt(HxDraft *draft)
{
    g_autofree char *missing = hx_draft_dup_missing(draft);
    HxMissing left;

    if (draft->phase == HX_PHASE_PICK)
        return _("{player}, pick an island.");
    if (!missing)
        return draft->phase == HX_LAYER_PORT
                   ? _("{player}, your island is ready.")
                   : _("{player}, your island is ready. Swap any two pieces to change it.");
    left = hx_layout_get_missing(&draft->layout, draft->setup, hx_draft_get_lot(draft));
    if (draft->phase == HX_LAYER_PORT)
        return _("{player}, put your port at one end of the island.");
    if (draft->phase == HX_LAYER_TILE ? !left.tiles : !left.discs)
        return _("Pick or drag two pieces to swap them.");
    return draft->phase == HX_LAYER_TILE ? _("{player}, lay a tile.") : _("{player}, lay a number disc.");
}

char *hx_worktop_dup_prompt(HxDraft *draft)
{
    g_auto(GStrv) names = hx_draft_dup_names(draft);
    g_autofree char *clan = hx_draft_dup_clan_name(draft, draft->clan);
    HxPlace places[HX_WORKTOP_MAX_PLACES];
    guint turn = hx_draft_get_turn(draft);

    if (draft->step < HX_STEP_ISLANDS)
        return g_strdup(hx_scenario_get_description(&draft->scenario));
    if (draft->step == HX_STEP_ISLANDS || turn != HX_NOBODY)
        return hx_text_fill(get_laying_prompt(draft), "player", turn == HX_NOBODY ? clan : names[turn], NULL);
    return g_strdup(hx_worktop_list_places(draft, draft->phase, places)
                        ? _("Pick or drag two pieces to swap them.")
                        : _("The board is ready."));
}

/* Outlines the islands that are taken, and lets recede what is not the matter at hand. */
static void mark_hexes(HxDraft *draft, HxScene *scene, HxBits *framed)
{
    const HxRules *rules = hx_draft_get_rules(draft);
    guint current = hx_draft_get_lot(draft);

    HX_BITS_FOREACH(hex, &rules->board->land_hexes, rules->board->hex_words) {
        guint lot = hx_setup_get_lot(draft->setup, hex);
        guint owner = lot < HX_LOT_HOME ? HX_NOBODY : hx_layout_get_owner(&draft->layout, lot - HX_LOT_HOME);

        if (draft->step == HX_STEP_ISLANDS && draft->phase != HX_PHASE_PICK)
            hx_bits_add(lot == current ? framed : &scene->dimmed, hex);
        if (owner != HX_NOBODY && !hx_bits_has(framed, hex))
            scene->owner[hex] = rules->colours[owner];
        if (lot == current && draft->phase == HX_LAYER_DISC &&
            hx_layout_can_handle(&draft->layout, draft->setup, HX_LAYER_DISC, hex))
            hx_bits_add(&scene->disc_slots, hex);
    }
}

static void add_yields(HxDraft *draft, HxScene *scene, const HxBits *hexes)
{
    HxPlace best[2] = {HX_PLACE_NONE, HX_PLACE_NONE};
    HxBits corners = {0};

    hx_layout_find_best_spots(&draft->layout, draft->setup, draft->layout.home[draft->clan], best);
    HX_BITS_FOREACH(hex, hexes, scene->board->hex_words) {
        for (guint side = 0; draft->layout.terrain[hex] != HX_TERRAIN_UNKNOWN && side < 6; side++)
            hx_bits_add(&corners, scene->board->hexes[hex].corner[side]);
    }
    HX_BITS_FOREACH(corner, &corners, scene->board->corner_words)
        hx_scene_add_yield(scene, corner,
                           hx_corner_place(corner) == best[0] || hx_corner_place(corner) == best[1]);
}

static void number_islands(HxDraft *draft, HxScene *scene)
{
    for (guint home = 0; home < hx_setup_count_homes(draft->setup); home++) {
        const guint8 *hexes;
        guint count = hx_setup_get_lot_hexes(draft->setup, HX_LOT_HOME + home, &hexes);

        if (hx_layout_get_owner(&draft->layout, home) == HX_NOBODY)
            hx_scene_add_badge(scene, hx_hex_place(hexes[count / 2]), NULL, HX_NOBODY,
                               hx_digits(home + 1).text);
    }
}

/* "b2: Forest 6" */
static char *dup_target_name(HxDraft *draft, const HxState *view, HxPlace place)
{
    const HxRules *rules = hx_draft_get_rules(draft);
    int piece = hx_worktop_get_piece(draft, place);
    g_autofree char *what = NULL;

    if (draft->phase == HX_PHASE_PICK)
        what =
            hx_worktop_dup_island_name(hx_setup_get_lot(draft->setup, hx_place_index(place)) - HX_LOT_HOME);
    else if (piece < 0 && draft->phase != HX_LAYER_DISC)
        what = g_strdup(C_("place", "Empty"));
    else
        what = draft->phase == HX_LAYER_PORT
                   ? hx_term_port(hx_catalog_current(), piece)
                   : hx_words_place(&(HxWords){hx_catalog_current(), rules, NULL}, view, place);
    return g_strdup_printf("%s: %s", hx_place_name(rules->board, place).text, what);
}

/* A place glows where the next press would lay something. */
static void dress_target(HxDraft *draft, HxTarget *target, guint grip)
{
    int piece = hx_worktop_get_piece(draft, target->place);
    int held = hx_worktop_is_item(grip) ? (int) hx_worktop_item_value(grip)
               : grip                   ? hx_worktop_get_piece(draft, grip)
                                        : -1;

    if (held < 0 && draft->phase == HX_LAYER_PORT && piece < 0)
        held = HX_ANY;
    if (held >= 0 || piece >= 0)
        target->art = hx_worktop_get_art(draft->phase, held >= 0 ? held : piece);
    if (piece >= 0)
        target->flags = HX_TARGET_QUIET | (!grip || grip == target->place ? HX_TARGET_DRAGGABLE : 0);
}

static void set_targets(HxDraft *draft, HxBoardView *board, const HxState *view, guint grip)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    HxPlace places[HX_WORKTOP_MAX_PLACES];
    HxTarget targets[HX_WORKTOP_MAX_PLACES];
    guint count = hx_worktop_list_places(draft, draft->phase, places);

    for (guint i = 0; i < count; i++) {
        char *name = dup_target_name(draft, view, places[i]), *tooltip = NULL;

        if (draft->phase == HX_PHASE_PICK)
            tooltip = hx_worktop_dup_island_discs(
                draft, hx_setup_get_lot(draft->setup, hx_place_index(places[i])) - HX_LOT_HOME);
        targets[i] = (HxTarget){.place = places[i], .name = name, .tooltip = tooltip, .colour = HX_NOBODY};
        if (draft->phase != HX_PHASE_PICK)
            dress_target(draft, &targets[i], grip);
        g_ptr_array_add(texts, name);
        g_ptr_array_add(texts, tooltip);
    }
    hx_board_view_set_targets(board, targets, count);
    hx_board_view_set_selected(board, hx_worktop_is_item(grip) ? HX_PLACE_NONE : grip);
}

void hx_worktop_show_scene(HxDraft *draft, HxBoardView *board, guint grip, gboolean animate)
{
    g_autofree HxState *view = g_new(HxState, 1);
    g_autoptr(HxScene) scene = NULL;
    HxLayout shown = hx_draft_get_shown(draft);
    HxBits framed = {0};

    hx_layout_preview(&shown, draft->setup, view);
    scene = hx_scene_new_for_game(hx_draft_get_rules(draft), view);
    scene->has_robber = scene->has_pirate = FALSE;
    mark_hexes(draft, scene, &framed);
    if (hx_bits_count(&framed) > 0)
        add_yields(draft, scene, &framed);
    else if (draft->step == HX_STEP_ISLANDS)
        number_islands(draft, scene);

    hx_board_view_set_scene(board, scene, animate);
    hx_board_view_frame_hexes(board, hx_bits_count(&framed) > 0 ? &framed : NULL);
    set_targets(draft, board, view, grip);
}
