/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The hexes of a Pioneers file, and the discs that its sequence numbers give them. */
#include "setup/pioneers-file.h"

#include "base/text.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define MAX_SEQUENCE 1000000

/* In the order of HxTerrain, and of HxResource with 3:1 and gold. */
static const char terrain_letters[] = "htpfmgds";
static const char port_letters[] = "blwgo?m";

static int find_letter(const char *letters, char letter)
{
    const char *found = letter ? strchr(letters, letter) : NULL;

    return found ? (int) (found - letters) : -1;
}

static gboolean skip(const char **text, char letter)
{
    gboolean is_there = **text == letter;

    *text += is_there;
    return is_there;
}

static gboolean read_sea(HxPioneersHex *hex, const char **text)
{
    int port;

    hex->has_pirate = skip(text, 'R');
    port = find_letter(port_letters, **text);
    if (port < 0)
        return TRUE;
    hex->port = port > HX_ANY ? HX_PIONEERS_GOLD_PORT : (guint) port;
    if (g_ascii_isdigit(*++*text))
        hex->direction = g_ascii_digit_value(*(*text)++);
    return hex->direction < 6;
}

static const char *read_hex(HxPioneersHex *hex, const char **text)
{
    if (hex->terrain == HX_SEA && !read_sea(hex, text))
        return _("A port’s direction is from 0 to 5.");
    for (; g_ascii_isdigit(**text); ++*text) {
        hex->sequence = 10 * MAX(hex->sequence, 0) + g_ascii_digit_value(**text);
        if (hex->sequence > MAX_SEQUENCE)
            return _("The value is not understood.");
    }
    hex->pinned = skip(text, '+');
    return hex->terrain != HX_SEA && hex->sequence < 0 ? _("Every land hex needs a sequence number.") : NULL;
}

const char *hx_pioneers_read_row(HxPioneersHex row[HX_PIONEERS_SIZE], const char *text, gboolean *skips)
{
    for (guint column = 0; *text;) {
        char letter = *text++;
        int terrain = find_letter(terrain_letters, letter);
        const char *fault = NULL;

        if (terrain < 0 && letter != '-') {
            *skips |= letter != ',' && letter != ' ';
            continue;
        }
        if (column == HX_PIONEERS_SIZE)
            return _("A Pioneers map has at most 32 rows and 32 columns.");
        if (terrain >= 0) {
            row[column] =
                (HxPioneersHex){.exists = TRUE, .terrain = terrain, .sequence = -1, .port = HX_NO_RESOURCE};
            fault = read_hex(&row[column], &text);
        }
        if (fault)
            return fault;
        column++;
    }
    return NULL;
}

static int compare_sequence(gconstpointer a, gconstpointer b)
{
    return (*(HxPioneersHex *const *) a)->sequence - (*(HxPioneersHex *const *) b)->sequence;
}

static gboolean fail_with(GError **error, const char *sentence, int number)
{
    return hx_pioneers_fail(error, hx_text_fill(sentence, "number", hx_digits(number).text, NULL));
}

gboolean hx_pioneers_lay_discs(HxPioneersFile *self, GError **error)
{
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    guint n_laid = 0;
    int highest = -1;

    for (guint y = 0; y < HX_PIONEERS_SIZE; y++) {
        for (HxPioneersHex *hex = self->hexes[y]; hex < self->hexes[y] + HX_PIONEERS_SIZE; hex++) {
            if (hex->exists && hex->sequence >= 0)
                g_ptr_array_add(order, hex);
        }
    }
    g_ptr_array_sort(order, compare_sequence);
    for (guint i = 0; i < self->chits->len; i++) {
        if (!hx_is_disc(g_array_index(self->chits, int, i)))
            return fail_with(error, _("There is no disc with the number {number}."),
                             g_array_index(self->chits, int, i));
    }
    for (guint i = 0; i < order->len; i++) {
        HxPioneersHex *hex = order->pdata[i];

        if (hex->sequence == highest)
            return fail_with(error, _("Two hexes have the sequence number {number}."), highest);
        highest = hex->sequence;
        if (hex->terrain != HX_DESERT)
            hex->disc = g_array_index(self->chits, int, n_laid++ % self->chits->len);
        else if (!self->first_desert)
            self->first_desert = hex;
    }
    return self->chits->len + order->len - n_laid <= (guint) (highest + 1) ||
           hx_pioneers_fail(error, g_strdup(_("There are more discs than the map has hexes for.")));
}
