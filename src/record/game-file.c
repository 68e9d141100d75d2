/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game file as a whole. A save says that it is one in its first lines and has an [End] group in its last,
 * so that no part of a save can pass for a hand-written position. */
#include "base/seed.h"
#include "house/house.h"
#include "record/kit-keys.h"
#include "record/position.h"
#include "record/record-private.h"

static char *dup_unknown_group(const HxKeyFile *file)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) known = NULL;

    g_strv_builder_add_many(builder, "game", "board", "player ?", "turn", "awards", "rule *", "start *",
                            "history", "undone", "notes", "earlier *", "end", NULL);
    for (guint colour = 0; colour < HX_N_COLOURS; colour++) {
        g_autofree char *group = g_strconcat("clan ", hx_colour_names[colour], NULL);

        g_strv_builder_add(builder, group);
    }
    known = g_strv_builder_end(builder);
    return hx_key_file_dup_unknown_group(file, (const char *const *) known);
}

static gboolean check_whole(HxKeyFile *file, GError **error)
{
    return !hx_key_file_get(file, "Game", "kind") || hx_key_file_has_group(file, "End") ||
           hx_file_refuse(error, HX_FILE_ERROR_CUT_OFF);
}

static gboolean read_seed(HxKeyFile *file, guint64 *seed, GError **error)
{
    g_autofree char *item = NULL;

    if (!hx_key_file_read_item(file, "Game", "seed", &item, error))
        return FALSE;
    if (!item)
        *seed = hx_seed_draw();
    return !item || g_ascii_string_to_unsigned(item, 10, 0, G_MAXUINT64, seed, NULL) ||
           hx_key_fail_item(error, "Game", "seed", item);
}

static HxRecord *read_position(HxKeyFile *file, GError **error)
{
    g_autoptr(HxBoard) board = NULL;
    g_autoptr(HxRules) rules = NULL;
    HxRows rows;
    HxState state;
    guint64 seed = 0;

    if (!hx_rows_read(file, "", &rows, error) || !read_seed(file, &seed, error))
        return NULL;
    board = hx_board_new(&rows.shape);
    rules = hx_rules_read(file, board, error);
    if (!rules || !hx_position_read(file, "", rules, &rows, seed, &state, error))
        return NULL;
    return hx_record_new(rules, &state);
}

HxRecord *hx_record_parse(GBytes *bytes, HxReadMode mode, GError **error)
{
    g_autoptr(HxKeyFile) file = hx_key_file_new(bytes, error);
    g_autoptr(HxRecord) self = NULL;
    g_autofree char *unknown = NULL;

    if (!file || !hx_key_file_check_format(file, "Game", HX_FORMAT, error) || !check_whole(file, error))
        return NULL;
    unknown = dup_unknown_group(file);
    self = read_position(file, error);
    /* What a mistyped group holds is missing from the position, which is then refused for that. */
    if (!self && unknown)
        g_prefix_error(error, "%s ", unknown);
    if (!self || !hx_labels_read(self, file, error))
        return NULL;
    self->partial = mode == HX_READ_POSITION;
    if (self->partial)
        return g_steal_pointer(&self);
    if (!hx_history_read(self, file, error))
        return NULL;
    if (!unknown)
        unknown = hx_key_file_dup_unknown(file);
    if (unknown)
        hx_record_add_warning(self, unknown);
    return g_steal_pointer(&self);
}

HxRecord *hx_record_load(const char *path, HxReadMode mode, GError **error)
{
    g_autoptr(GBytes) bytes = hx_disk_read(path, error);

    return bytes ? hx_record_parse(bytes, mode, error) : NULL;
}

static void write_label(GString *out, const char *key, const char *text)
{
    if (text && *text)
        hx_key_write_text(out, key, text);
}

static void write_save_keys(const HxRecord *self, GString *out)
{
    g_autoptr(GDateTime) time = self->played ? g_date_time_new_from_unix_utc(self->played) : NULL;
    g_autofree char *played = time ? g_date_time_format_iso8601(time) : NULL;

    hx_key_write_text(out, "kind", "save");
    write_label(out, "title", self->title);
    write_label(out, "scenario", self->scenario);
    write_label(out, "played", played);
}

static void write_players(const HxRecord *self, GString *out)
{
    const HxRules *rules = self->rules;
    g_autoptr(GPtrArray) clans = g_ptr_array_new();

    for (guint seat = 0; seat < rules->n_seats; seat++) {
        hx_key_write_group(out, hx_player_group_name(seat).text);
        hx_key_write_text(out, "name", self->names[seat]);
        for (guint side = 0; side < rules->traits.clans_per_seat; side++)
            g_ptr_array_add(clans,
                            (gpointer) hx_colour_names[rules->colours[hx_rules_get_clan(rules, seat, side)]]);
        hx_key_write_list(out, "clans", clans);
        write_label(out, "computer", self->computers[seat]);
        write_label(out, "language", self->languages[seat]);
    }
}

/* Whole hexes first, then the corners that they leave. */
static void write_no_start(const HxRules *rules, GString *out)
{
    const HxBoard *board = rules->board;
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    HxBits left = rules->no_start;

    HX_BITS_FOREACH(hex, &board->land_hexes, board->hex_words) {
        guint n_barred = 0;

        for (guint i = 0; i < 6; i++)
            n_barred += hx_bits_has(&rules->no_start, board->hexes[hex].corner[i]);
        if (n_barred < 6)
            continue;
        g_ptr_array_add(items, g_strdup(hx_place_name(board, hx_hex_place(hex)).text));
        for (guint i = 0; i < 6; i++)
            hx_bits_remove(&left, board->hexes[hex].corner[i]);
    }
    HX_BITS_FOREACH(corner, &left, board->corner_words)
        g_ptr_array_add(items, g_strdup(hx_place_name(board, hx_corner_place(corner)).text));
    if (items->len > 0)
        hx_key_write_list(out, "no-start", items);
}

/* The oldest format whose readers play the game right. The first knows no written rule, no barred start and
 * only the usual kit, and would silently seat a normal computer for an expert. */
static guint find_format(const HxRecord *self)
{
    gboolean bars_start = self->state.stage == HX_STAGE_SETUP && hx_bits_count(&self->rules->no_start) > 0;

    guint format = self->rules->written[0] || bars_start || !hx_kit_is_usual(&self->rules->kit) ? 2 : 1;

    for (const HxMechanic *const *each = self->rules->mechanics; *each; each++)
        format = MAX(format, (*each)->since_format);
    for (guint seat = 0; seat < self->rules->n_seats; seat++) {
        if (g_str_equal(hx_record_get_computer(self, seat), "expert"))
            format = MAX(format, 2);
    }
    return format;
}

static GString *write_position(const HxRecord *self, gboolean is_save)
{
    const HxRules *rules = self->rules;
    GString *out = g_string_new(NULL);
    g_autoptr(GPtrArray) mechanics = g_ptr_array_new();

    hx_key_write_group(out, "Game");
    hx_key_write_number(out, "format", find_format(self));
    if (is_save)
        write_save_keys(self, out);
    for (const HxMechanic *const *mechanic = rules->mechanics; *mechanic; mechanic++)
        g_ptr_array_add(mechanics, (gpointer) (*mechanic)->name);
    hx_key_write_list(out, "rules", mechanics);
    hx_key_write_number(out, "target", rules->target);
    if (rules->hand_limit != HX_DEFAULT_HAND_LIMIT)
        hx_key_write_number(out, "hand-limit", rules->hand_limit);
    hx_kit_write(&rules->kit, out);
    hx_key_write_number(out, "seed", self->state.seed);
    hx_position_write_keys(rules, &self->state, HX_GROUP_GAME, 0, out);
    hx_key_write_group(out, "Board");
    hx_position_write_keys(rules, &self->state, HX_GROUP_BOARD, 0, out);
    write_no_start(rules, out);
    write_players(self, out);
    hx_position_write_play(rules, &self->state, "", out);
    for (const HxMechanic *const *rule = rules->written; *rule; rule++)
        hx_rule_source_write(hx_house_get_source(*rule), out);
    return out;
}

char *hx_record_dup_position(const HxRecord *self)
{
    return g_string_free(write_position(self, FALSE), FALSE);
}

char *hx_record_dup_save(const HxRecord *self)
{
    GString *out;

    g_return_val_if_fail(!self->partial, NULL);
    out = write_position(self, TRUE);
    hx_history_write(self, out);
    hx_key_write_group(out, "End");
    return g_string_free(out, FALSE);
}

gboolean hx_record_save(const HxRecord *self, const char *path, GError **error)
{
    g_autofree char *text = hx_record_dup_save(self);

    if (strlen(text) > HX_MAX_FILE_SIZE)
        return hx_file_refuse(error, HX_FILE_ERROR_TOO_LARGE);
    return hx_disk_write(path, text, error);
}
