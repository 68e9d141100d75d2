/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading a scenario file's [Map] groups. */
#include "setup/scenario-file.h"

#include "rules/refusals.h"
#include "setup/map-edit.h"

#include <glib/gi18n.h>

typedef struct {
    HxMap *map;
    const HxBoard *board;
    gboolean shuffled;
} Reader;

static int parse_disc(const char *word)
{
    int number = hx_number_parse(word, 12);

    return hx_is_disc(number) ? number : -1;
}

static gboolean skip_word(const char *const **words, const char *word)
{
    if (!**words || g_ascii_strcasecmp(**words, word))
        return FALSE;
    (*words)++;
    return TRUE;
}

/* "-", or [hidden] [shuffled | home] (TERRAIN | ?) [NUMBER] */
static gboolean read_hex(HxMapHex *hex, const char *const *words)
{
    int terrain = HX_TERRAIN_UNKNOWN, number = 0;

    if (skip_word(&words, "-"))
        return !*words;

    hex->hidden = skip_word(&words, "hidden");
    hex->role = skip_word(&words, "home")       ? HX_ROLE_HOME
                : skip_word(&words, "shuffled") ? HX_ROLE_SHUFFLED
                                                : HX_ROLE_FIXED;
    hex->hidden |= skip_word(&words, "hidden");
    if (hex->role != HX_ROLE_HOME && skip_word(&words, "?"))
        hex->role = HX_ROLE_SHUFFLED;
    else if (!*words || (terrain = hx_name_find(hx_terrain_names, *words++)) < 0)
        return FALSE;
    if (*words && (number = parse_disc(*words++)) < 0)
        return FALSE;

    hex->terrain = terrain;
    hex->number = number;
    if (terrain == HX_SEA && (hex->role != HX_ROLE_FIXED || hex->hidden))
        return FALSE;
    if (number && (terrain == HX_SEA || terrain == HX_DESERT))
        return FALSE;
    return !*words && !(hex->role == HX_ROLE_HOME && hex->hidden);
}

static gboolean fail_too_large(const char *group, const char *key, GError **error)
{
    g_autofree char *sentence = hx_map_dup_limits();

    return hx_key_fail(error, group, key, NULL, sentence);
}

static gboolean read_rows(HxMap *self, HxKeyFile *file, const char *group, GError **error)
{
    for (guint row = 0; row < HX_MAX_ROWS; row++) {
        const char key[] = {(char) ('a' + row), '\0'};
        g_auto(GStrv) items = hx_key_file_dup_list(file, group, key, error);

        if (!items)
            return FALSE;
        if (g_strv_length(items) > HX_MAX_COLUMNS)
            return fail_too_large(group, key, error);
        for (guint column = 0; items[column]; column++) {
            g_auto(GStrv) words = g_strsplit(items[column], " ", 0);

            if (!read_hex(&self->hexes[row][column], (const char *const *) words))
                return hx_key_fail_item(error, group, key, items[column]);
        }
    }
    return TRUE;
}

/* NAME [COUNT], added to `counts`, of which there are `n_kinds`. */
static const HxRefusal *read_count(guint8 *counts, const char *const *names, int n_kinds, int most,
                                   const char *const *words, guint n_words)
{
    int kind = hx_name_find(names, words[0]);
    int count = n_words > 1 ? hx_number_parse(words[1], most) : 1;

    if (n_words > 2 || kind < 0 || kind >= n_kinds || count < 0 || counts[kind] + count > most)
        return &hx_refusal_bad_item;
    counts[kind] += count;
    return NULL;
}

static const HxRefusal *read_tiles(gpointer target, const char *const *words, guint n_words)
{
    return read_count(((HxPool *) target)->tiles, hx_terrain_names, HX_SEA, HX_MAX_HEXES, words, n_words);
}

static const HxRefusal *read_spare_port(gpointer target, const char *const *words, guint n_words)
{
    return read_count(target, hx_resource_names, HX_ANY + 1, HX_MAX_PORTS, words, n_words);
}

static const HxRefusal *read_disc(gpointer target, const char *const *words, guint n_words)
{
    HxPool *pool = target;
    int number = parse_disc(words[0]);

    if (n_words != 1 || number < 0 || pool->n_discs == HX_MAX_HEXES)
        return &hx_refusal_bad_item;
    pool->discs[pool->n_discs++] = number;
    return NULL;
}

static const HxRefusal *refuse_place(HxPlace place)
{
    return place == HX_PLACE_NONE ? &hx_refusal_not_on_map : &hx_refusal_wrong_place;
}

static const HxRefusal *parse_coast(const HxBoard *board, const char *word, HxMapPlace *edge)
{
    HxPlace place = hx_place_parse(board, word);

    if (hx_place_kind(place) != HX_PLACE_EDGE)
        return refuse_place(place);
    if (!hx_board_is_coast(board, hx_place_index(place)))
        return &hx_refusal_needs_coast;
    *edge = hx_map_place_of(board, place);
    return NULL;
}

static const HxRefusal *read_port(gpointer target, const char *const *words, guint n_words)
{
    const Reader *reader = target;
    int kind = hx_name_find(hx_resource_names, words[0]);
    HxMapPort port = {.kind = kind, .shuffled = reader->shuffled};

    if (n_words != 2 || kind < 0 || reader->map->n_ports == HX_MAX_PORTS)
        return &hx_refusal_bad_item;

    const HxRefusal *fault = parse_coast(reader->board, words[1], &port.edge);

    if (!fault)
        reader->map->ports[reader->map->n_ports++] = port;
    return fault;
}

static const HxRefusal *read_port_end(gpointer target, const char *const *words, guint n_words)
{
    const Reader *reader = target;
    HxMap *map = reader->map;

    if (n_words != 1 || map->n_port_ends == HX_MAX_PORT_ENDS)
        return &hx_refusal_bad_item;
    return parse_coast(reader->board, words[0], &map->port_ends[map->n_port_ends++]);
}

/* A corner is kept with a land hex where it has one, so that it stays with its island. */
static const HxRefusal *read_no_start(gpointer target, const char *const *words, guint n_words)
{
    const Reader *reader = target;
    const HxBoard *board = reader->board;
    HxPlace place = n_words == 1 ? hx_place_parse(board, words[0]) : HX_PLACE_NONE;
    guint index = hx_place_index(place), hex, side = 0;

    if (hx_place_kind(place) == HX_PLACE_HEX) {
        hx_map_hex(reader->map, board, index)->no_start = HX_ALL_CORNERS;
        return NULL;
    }
    if (hx_place_kind(place) != HX_PLACE_CORNER)
        return refuse_place(place);
    hex = board->corners[index].hex[0];
    for (guint i = 1; i < board->corners[index].n_hexes && hx_bits_has(&board->sea_hexes, hex); i++)
        hex = board->corners[index].hex[i];
    while (board->hexes[hex].corner[side] != index)
        side++;
    hx_map_hex(reader->map, board, hex)->no_start |= 1U << side;
    return NULL;
}

static gboolean read_start(const Reader *reader, HxKeyFile *file, const char *group, HxMapStart *start,
                           GError **error)
{
    gboolean is_robber = start == &reader->map->robber;
    const char *key = is_robber ? "robber" : "pirate";
    const char *value = hx_key_file_get(file, group, key);
    HxPlace place;

    if (!value || (is_robber && !g_ascii_strcasecmp(value, "desert")))
        return TRUE;
    if (!g_ascii_strcasecmp(value, "none")) {
        start->kind = HX_START_OFF_MAP;
        return TRUE;
    }
    place = hx_place_parse(reader->board, value);
    if (hx_place_kind(place) != HX_PLACE_HEX)
        return hx_key_fail(error, group, key, value, _(refuse_place(place)->text));
    if (hx_bits_has(&reader->board->land_hexes, hx_place_index(place)) != is_robber)
        return hx_key_fail(error, group, key, value,
                           _(is_robber ? hx_refusal_needs_land.text : hx_refusal_needs_sea.text));
    *start = (HxMapStart){HX_START_AT_HEX, hx_map_place_of(reader->board, place)};
    return TRUE;
}

static gboolean read_spare_disc(HxMap *self, HxKeyFile *file, const char *group, GError **error)
{
    const char *value = hx_key_file_get(file, group, "spare-disc");
    int number = value ? parse_disc(value) : 0;

    if (number < 0)
        return hx_key_fail_item(error, group, "spare-disc", value);
    self->spare_disc = number;
    return TRUE;
}

gboolean hx_map_read(HxMap *self, HxKeyFile *file, const char *group, GError **error)
{
    g_autoptr(HxBoard) board = NULL;
    Reader fixed = {.map = self}, shuffled = {.map = self, .shuffled = TRUE};

    if (!hx_key_file_has_group(file, group))
        return hx_key_fail_missing(error, group, "a");
    if (!read_rows(self, file, group, error))
        return FALSE;
    fixed.board = shuffled.board = board = hx_map_dup_board(self);
    if (!board)
        return fail_too_large(group, NULL, error);

    for (guint hidden = 0; hidden < G_N_ELEMENTS(self->pools); hidden++) {
        if (!hx_items_read(file, group, HX_POOL_TILES_KEY(hidden), read_tiles, &self->pools[hidden], error) ||
            !hx_items_read(file, group, HX_POOL_DISCS_KEY(hidden), read_disc, &self->pools[hidden], error))
            return FALSE;
    }
    return hx_rule_set_read(&self->rules, file, group, error) &&
           hx_items_read(file, group, "ports", read_port, &fixed, error) &&
           hx_items_read(file, group, "shuffled-ports", read_port, &shuffled, error) &&
           hx_items_read(file, group, "port-ends", read_port_end, &fixed, error) &&
           hx_items_read(file, group, "spare-ports", read_spare_port, self->spare_ports, error) &&
           hx_items_read(file, group, "no-start", read_no_start, &fixed, error) &&
           read_spare_disc(self, file, group, error) &&
           read_start(&fixed, file, group, &self->robber, error) &&
           read_start(&fixed, file, group, &self->pirate, error);
}
