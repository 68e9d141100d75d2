/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/layout-words.h"

#include "words/terms.h"

#include <glib/gi18n.h>

typedef struct {
    const char *title, *summary;
} Option;

static const Option centres[HX_N_CENTRES] = {
    [HX_CENTRE_BALANCED] = {NC_("layout", "Balanced"), N_("The layout that the map comes with.")},
    [HX_CENTRE_IN_TURNS] = {NC_("layout", "In turns"),
                            N_("Players take turns to lay the tiles, then the discs.")},
    [HX_CENTRE_RANDOM] = {NC_("layout", "Random"), N_("Shuffled and face up.")},
    [HX_CENTRE_FOGGY] = {NC_("layout", "Foggy"),
                         N_("Tiles and discs lie face down until someone reaches them.")},
    [HX_CENTRE_MISTY] = {NC_("layout", "Misty"), N_("Discs lie face up, tiles face down.")},
    [HX_CENTRE_NUMBERLESS] = {NC_("layout", "Numberless"), N_("Whoever reaches a hex first picks its disc.")},
};

static const Option orders[HX_N_DISC_ORDERS] = {
    [HX_DISCS_SPIRAL] = {NC_("layout", "Spiral"), N_("In the usual order, inward from a corner.")},
    [HX_DISCS_SHUFFLED] = {NC_("layout", "Shuffled"), NULL},
    [HX_DISCS_FAIR] = {NC_("layout", "Fair"), N_("Shuffled, with no 6 or 8 side by side.")},
};

const char *hx_centre_get_title(HxCentre centre, const HxCatalog *catalog)
{
    return TC_(catalog, "layout", centres[centre].title);
}

const char *hx_centre_get_summary(HxCentre centre, const HxCatalog *catalog)
{
    return T_(catalog, centres[centre].summary);
}

const char *hx_disc_order_get_title(HxDiscOrder order, const HxCatalog *catalog)
{
    return TC_(catalog, "layout", orders[order].title);
}

const char *hx_disc_order_get_summary(HxDiscOrder order, const HxCatalog *catalog)
{
    return orders[order].summary ? T_(catalog, orders[order].summary) : NULL;
}

char *hx_layout_piece_dup_name(HxLayoutPiece piece, const HxCatalog *catalog)
{
    if (piece.layer == HX_LAYER_DISC)
        return hx_text_fill(T_(catalog, "Disc {number}"), "number", hx_digits(piece.value).text, NULL);
    return piece.layer == HX_LAYER_TILE ? g_strdup(hx_term_terrain(catalog, piece.value))
                                        : hx_term_port(catalog, piece.value);
}

char *hx_home_dup_name(guint home, const HxCatalog *catalog)
{
    return hx_text_fill(T_(catalog, "Island {number}"), "number", hx_digits(home + 1).text, NULL);
}

char *hx_home_dup_discs(const HxSetup *setup, guint home, const HxCatalog *catalog)
{
    HxStock stock = hx_lot_get_full_stock(setup, HX_LOT_HOME + home);
    g_autoptr(GPtrArray) numbers = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *list = NULL;

    for (guint number = 0; number < G_N_ELEMENTS(stock.discs); number++) {
        for (guint i = 0; i < stock.discs[number]; i++)
            g_ptr_array_add(numbers, g_strdup(hx_digits(number).text));
    }
    list = hx_term_list(catalog, numbers);
    return hx_term_labelled(catalog, T_(catalog, "Discs"), list);
}

static char *dup_laying_prompt(HxLayoutEditor *editor, const HxCatalog *catalog, const char *player)
{
    guint phase = hx_layout_editor_get_phase(editor);
    const char *sentence = T_(catalog, "Pick or drag two pieces to swap them.");
    HxLayoutPiece held;

    if (phase == HX_PHASE_PICK) {
        sentence = T_(catalog, "{player}, pick an island.");
    } else if (hx_new_game_is_step_done(hx_layout_editor_get_game(editor))) {
        sentence = phase == HX_LAYER_PORT
                       ? T_(catalog, "{player}, your island is ready.")
                       : T_(catalog, "{player}, your island is ready. Swap any two pieces to change it.");
    } else if (phase == HX_LAYER_PORT) {
        sentence = T_(catalog, "{player}, put your port at one end of the island.");
    } else if (hx_layout_editor_get_held(editor, &held)) {
        g_autofree char *piece = hx_layout_piece_dup_name(held, catalog);

        /* Translators: {piece} is a tile or a number disc, as in "Forest" or "Disc 6". */
        return hx_text_fill(T_(catalog, "{player}, pick a place for: {piece}"), "player", player, "piece",
                            piece, NULL);
    }
    return hx_text_fill(sentence, "player", player, NULL);
}

char *hx_layout_editor_dup_prompt(HxLayoutEditor *editor, const HxCatalog *catalog)
{
    HxNewGame *game = hx_layout_editor_get_game(editor);
    guint turn = hx_new_game_get_turn(game);
    HxPlace places[HX_MAX_HEXES];
    g_autofree char *player = NULL;
    HxLayoutPiece held;

    if (hx_new_game_get_step(game) < HX_STEP_BOARD)
        return g_strdup(hx_scenario_get_description(hx_new_game_get_scenario(game)));
    if (hx_new_game_get_step(game) == HX_STEP_ISLANDS || turn != HX_NOBODY) {
        player = turn == HX_NOBODY ? hx_new_game_dup_clan_name(game, catalog, hx_new_game_get_clan(game))
                                   : hx_new_game_dup_seat_name(game, catalog, turn);
        return dup_laying_prompt(editor, catalog, player);
    }
    if (hx_layout_editor_get_held(editor, &held))
        return g_strdup(T_(catalog, "Pick a hex for this disc."));
    return g_strdup(hx_layout_editor_list_places(editor, hx_layout_editor_get_phase(editor), places)
                        ? T_(catalog, "Pick or drag two pieces to swap them.")
                        : T_(catalog, "The board is ready."));
}
