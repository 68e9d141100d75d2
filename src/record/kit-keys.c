/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "record/kit-keys.h"

#include "base/text.h"

#include <glib/gi18n.h>

static gboolean fail_range(GError **error, const char *group, const char *key, const char *item, guint most)
{
    g_autofree char *sentence =
        hx_text_fill(_("The number must be from 0 to {most}."), "most", hx_digits(most).text, NULL);

    return hx_key_fail(error, group, key, item, sentence);
}

/* Items "NAME COUNT" for the names from `first` on, each at most once and with up to `most[index]`. */
static gboolean read_counts(HxKeyFile *file, const char *group, const char *key, const char *const *names,
                            int first, const guint *most, guint8 *counts, GError **error)
{
    g_auto(GStrv) items = hx_key_file_dup_list(file, group, key, error);
    guint named = 0;

    for (char **item = items; items && *item; item++) {
        g_auto(GStrv) words = g_strsplit(*item, " ", 2);
        int kind = words[0] && words[1] ? hx_name_find(names, words[0]) : -1;

        if (!words[0])
            continue;
        if (kind < first)
            return hx_key_fail_item(error, group, key, *item);
        if (named >> kind & 1)
            return hx_key_fail(error, group, key, *item, _("This is given twice."));

        int count = hx_number_parse(words[1], (int) most[kind]);

        if (count < 0)
            return fail_range(error, group, key, *item, most[kind]);
        named |= 1U << kind;
        counts[kind] = count;
    }
    return items != NULL;
}

static gboolean read_deck(HxKit *self, HxKeyFile *file, const char *group, GError **error)
{
    static const guint most[HX_N_CARDS] = {HX_MAX_DECK, HX_MAX_DECK, HX_MAX_DECK, HX_MAX_DECK, HX_MAX_DECK};

    self->has_deck = hx_key_file_get(file, group, "full-deck") != NULL;
    if (!read_counts(file, group, "full-deck", hx_card_names, 0, most, self->deck, error))
        return FALSE;
    return hx_cards_total(hx_kit_get_deck(self, 0)) <= HX_MAX_DECK ||
           hx_key_fail(error, group, "full-deck", NULL, _("The deck has 99 cards at most."));
}

static gboolean read_island_points(HxKit *self, HxKeyFile *file, const char *group, GError **error)
{
    g_auto(GStrv) items = hx_key_file_dup_list(file, group, "island-points", error);

    for (guint i = 0; items && items[i]; i++) {
        int points = hx_number_parse(items[i], HX_MAX_ISLAND_POINTS);

        if (i == HX_MAX_ISLAND_STEPS)
            return hx_key_fail(error, group, "island-points", NULL, _("This value is too long."));
        if (points < 0)
            return fail_range(error, group, "island-points", items[i], HX_MAX_ISLAND_POINTS);
        self->island_points[i] = points;
        self->n_island_points = i + 1;
    }
    return items != NULL;
}

gboolean hx_kit_read(HxKit *self, HxKeyFile *file, const char *group, GError **error)
{
    guint most[HX_N_PIECES], bank_size = 0;

    *self = hx_usual_kit;
    for (HxPiece piece = 0; piece < HX_N_PIECES; piece++)
        most[piece] = hx_piece_most(piece);
    if (!read_counts(file, group, "pieces", hx_piece_names, HX_ROAD, most, self->pieces, error) ||
        !hx_key_file_read_number(file, group, "bank-size", 1, HX_MAX_BANK_SIZE, &bank_size, error))
        return FALSE;
    self->bank_size = bank_size;
    return read_deck(self, file, group, error) && read_island_points(self, file, group, error);
}

void hx_kit_write(const HxKit *self, GString *out)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);

    for (HxPiece piece = HX_ROAD; piece < HX_N_PIECES; piece++) {
        if (self->pieces[piece] != hx_usual_kit.pieces[piece])
            g_ptr_array_add(items, g_strdup_printf("%s %u", hx_piece_names[piece], self->pieces[piece]));
    }
    if (items->len > 0)
        hx_key_write_list(out, "pieces", items);
    if (self->bank_size)
        hx_key_write_number(out, "bank-size", self->bank_size);

    for (HxCard card = 0; self->has_deck && card < HX_N_CARDS; card++) {
        /* An empty value would mean the usual deck. */
        if (self->deck[card] > 0 || (card == HX_KNIGHT && !hx_kit_get_deck(self, 0)))
            g_ptr_array_add(items, g_strdup_printf("%s %u", hx_card_names[card], self->deck[card]));
    }
    if (items->len > 0)
        hx_key_write_list(out, "full-deck", items);

    if (self->n_island_points == 1 && self->island_points[0] == hx_usual_kit.island_points[0])
        return;
    for (guint i = 0; i < self->n_island_points; i++)
        g_ptr_array_add(items, g_strdup_printf("%u", self->island_points[i]));
    hx_key_write_list(out, "island-points", items);
}
