/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "words/kit-words.h"

#include "base/text.h"
#include "words/terms.h"

static void add_line(GString *out, const char *sentence, const char *name, const char *number)
{
    g_autofree char *line = hx_text_fill(sentence, "name", name, "number", number, NULL);

    g_string_append_printf(out, "\n%s", line);
}

void hx_kit_describe(const HxKit *kit, const HxCatalog *catalog, GString *out)
{
    g_autoptr(GString) points = g_string_new(NULL);

    for (HxPiece piece = HX_ROAD; piece < HX_N_PIECES; piece++) {
        if (kit->pieces[piece] != hx_usual_kit.pieces[piece])
            /* Translators: {name} is a piece, such as Road. */
            add_line(out, T_(catalog, "{name}: {number} for each clan"), hx_term_piece(catalog, piece),
                     hx_digits(kit->pieces[piece]).text);
    }
    if (kit->bank_size)
        add_line(out, T_(catalog, "Cards of each resource: {number}"), "", hx_digits(kit->bank_size).text);
    for (HxCard card = 0; kit->has_deck && card < HX_N_CARDS; card++)
        /* Translators: {name} is a development card, such as Knight. */
        add_line(out, T_(catalog, "{name}: {number} in the deck"), hx_term_card(catalog, card),
                 hx_digits(kit->deck[card]).text);

    if (kit->n_island_points == 1 && kit->island_points[0] == hx_usual_kit.island_points[0])
        return;
    for (guint i = 0; i <= kit->n_island_points; i++)
        g_string_append_printf(points, "%s%u", i ? ", " : "", hx_kit_get_island_points(kit, i));
    /* Translators: {number} is a list such as "1, 2, 2", whose last number goes on. */
    add_line(out, T_(catalog, "Points for a clan’s new islands: {number}…"), "", points->str);
}
