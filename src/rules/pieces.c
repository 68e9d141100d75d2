/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The names of resources, terrain, cards, colours, pieces and stages. */
#include "rules/pieces.h"

const char *const hx_resource_names[] = {"brick", "lumber", "wool", "grain", "ore", "any", NULL};
const char *const hx_terrain_names[] = {"hills", "forest", "pasture", "fields", "mountains",
                                        "gold",  "desert", "sea",     NULL};
const char *const hx_card_names[] = {"knight", "point", "road-building", "year-of-plenty", "monopoly", NULL};
const char *const hx_colour_names[] = {"red", "blue", "orange", "white", "green", "brown", NULL};
const char *const hx_piece_names[] = {"none", "road", "ship", "settlement", "city", NULL};
const char *const hx_piece_keys[] = {"none", "roads", "ships", "settlements", "cities", NULL};
const char *const hx_stage_names[] = {"setup", "roll",   "swap",    "trade", "desertion",
                                      "build", "paired", "special", "over",  NULL};

int hx_name_find(const char *const *names, const char *word)
{
    for (int i = 0; names[i]; i++) {
        if (g_ascii_strcasecmp(names[i], word) == 0)
            return i;
    }
    return -1;
}

int hx_number_parse(const char *word, int max)
{
    guint64 number;

    return g_ascii_string_to_unsigned(word, 10, 0, max, &number, NULL) ? (int) number : -1;
}
