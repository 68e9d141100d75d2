/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "variants/mechanic-helpers.h"

HxPlace hx_item_place(const HxRules *rules, const char *const *words, guint kinds)
{
    HxPlace place = words[1] ? HX_PLACE_NONE : hx_place_parse(rules->board, words[0]);

    return place & kinds ? place : HX_PLACE_NONE;
}

int hx_item_number(const char *const *words, int max)
{
    return words[1] ? -1 : hx_number_parse(words[0], max);
}

int hx_item_name(const char *const *words, const char *const *names)
{
    return words[1] ? -1 : hx_name_find(names, words[0]);
}

int hx_item_flag(const char *const *words)
{
    static const char *const flags[] = {"false", "true", NULL};

    return hx_item_name(words, flags);
}

void hx_items_add_place(GPtrArray *items, const HxRules *rules, HxPlace place)
{
    g_ptr_array_add(items, g_strdup(hx_place_name(rules->board, place).text));
}

void hx_items_add_number(GPtrArray *items, guint number)
{
    g_ptr_array_add(items, g_strdup(hx_digits(number).text));
}

void hx_items_add_flag(GPtrArray *items, gboolean flag)
{
    if (flag)
        g_ptr_array_add(items, g_strdup("true"));
}

guint hx_find_touched_hexes(const HxBoard *board, HxPlace place, guint16 hexes[4])
{
    guint index = hx_place_index(place), count = 0;
    gboolean is_edge = hx_place_kind(place) == HX_PLACE_EDGE;
    const HxCorner *first = &board->corners[is_edge ? board->edges[index].corner[0] : index];

    for (; count < first->n_hexes; count++)
        hexes[count] = first->hex[count];
    if (is_edge) {
        const HxEdge *edge = &board->edges[index];
        const HxCorner *second = &board->corners[edge->corner[1]];

        for (guint i = 0; i < second->n_hexes; i++) {
            if (second->hex[i] != edge->hex[0] && second->hex[i] != edge->hex[1])
                hexes[count++] = second->hex[i];
        }
    }
    return count;
}

void hx_markers_add(GArray *markers, HxPlace place, const char *art, const char *title, guint clan,
                    guint resource, guint number)
{
    HxMarker marker = {place, art, title, clan, resource, number};

    g_array_append_val(markers, marker);
}
