/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rows of hexes in a game file's [Board]. */
#include "record/position.h"

#include <glib/gi18n.h>

static gboolean parse_tile(const char *item, HxTile *tile)
{
    g_auto(GStrv) words = g_strsplit(item, " ", 2);
    int terrain = words[0] ? hx_name_find(hx_terrain_names, words[0]) : -1;
    int number;

    if (terrain < 0 || terrain >= HX_N_TERRAINS)
        return FALSE;
    number = words[1] ? hx_number_parse(words[1], 12) : 0;
    *tile = (HxTile){.terrain = (guint8) terrain, .number = (guint8) number};
    return !words[1] || (hx_is_disc(number) && terrain <= HX_GOLD);
}

static gboolean fail_too_large(GError **error, const char *group, const char *key)
{
    g_autofree char *sentence = hx_text_fill(
        _("The map is too large. The limits are: rows {rows}, columns {columns}, hexes {hexes}."), "rows",
        hx_digits(HX_MAX_ROWS).text, "columns", hx_digits(HX_MAX_COLUMNS).text, "hexes",
        hx_digits(HX_MAX_HEXES).text, NULL);

    return hx_key_fail(error, group, key, NULL, sentence);
}

gboolean hx_rows_read(HxKeyFile *file, const char *prefix, HxRows *rows, GError **error)
{
    HxGroupName group = hx_group_name(NULL, prefix, HX_GROUP_BOARD, 0);
    char gap[2] = "";
    guint n_hexes = 0;

    memset(rows, 0, sizeof *rows);
    /* What a 27th row would be called. */
    if (hx_key_file_get(file, group.text, "aa"))
        return fail_too_large(error, group.text, "aa");
    for (guint row = 0; row < HX_MAX_ROWS; row++) {
        char key[2] = {(char) ('a' + row), '\0'};
        g_auto(GStrv) items = hx_key_file_dup_list(file, group.text, key, error);

        if (!items)
            return FALSE;
        if (!items[0] && n_hexes > 0 && !gap[0])
            gap[0] = key[0];
        if (items[0] && gap[0])
            return hx_key_fail_missing(error, group.text, gap);
        for (guint column = 0; items[column]; column++) {
            if (g_str_equal(items[column], "-"))
                continue;
            if (column >= HX_MAX_COLUMNS || n_hexes == HX_MAX_HEXES)
                return fail_too_large(error, group.text, key);
            if (!parse_tile(items[column], &rows->tiles[n_hexes]))
                return hx_key_fail_item(error, group.text, key, items[column]);
            rows->shape.cell[row][column] =
                rows->tiles[n_hexes++].terrain == HX_SEA ? HX_CELL_SEA : HX_CELL_LAND;
        }
    }
    return n_hexes > 0 || hx_key_fail_missing(error, group.text, "a");
}

void hx_rows_write(const HxBoard *board, const HxState *state, GString *out)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);

    for (guint row = 0, hex = 0; hex < board->n_hexes; row++) {
        char key[2] = {(char) ('a' + row), '\0'};

        for (; hex < board->n_hexes && board->hexes[hex].row == row; hex++) {
            const HxTile *tile = &state->tiles[hex];
            const char *terrain = hx_terrain_names[tile->terrain];

            while (items->len < board->hexes[hex].column)
                g_ptr_array_add(items, g_strdup("-"));
            /* A desert's disc is a mechanic's to write. */
            if (tile->number > 0 && tile->terrain <= HX_GOLD)
                g_ptr_array_add(items, g_strdup_printf("%s %u", terrain, tile->number));
            else
                g_ptr_array_add(items, g_strdup(terrain));
        }
        if (items->len == 0)
            g_ptr_array_add(items, g_strdup("-"));
        hx_key_write_list(out, key, items);
    }
}
