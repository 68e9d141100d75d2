/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The part of a save that tells how the position came about. */
#include "record/notation.h"
#include "record/position.h"
#include "record/record-private.h"

#include <glib/gi18n.h>

#define EARLIER_PREFIX "Earlier "

static gboolean has_prefix(const char *group, const char *prefix)
{
    return g_ascii_strncasecmp(group, prefix, strlen(prefix)) == 0;
}

static gboolean is_history_group(const char *group)
{
    return has_prefix(group, HX_START_PREFIX) || g_ascii_strcasecmp(group, "History") == 0 ||
           g_ascii_strcasecmp(group, "Undone") == 0 || g_ascii_strcasecmp(group, "Notes") == 0;
}

static gboolean has_shape(const HxBoard *board, const HxShape *shape)
{
    for (guint row = 0; row < HX_MAX_ROWS; row++) {
        for (guint column = 0; column < HX_MAX_COLUMNS; column++) {
            guint hex = board->hex_at[row][column];
            HxCell cell = hex == HX_NO_INDEX                    ? HX_CELL_NONE
                          : hx_bits_has(&board->sea_hexes, hex) ? HX_CELL_SEA
                                                                : HX_CELL_LAND;

            if (shape->cell[row][column] != cell)
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean read_start(HxRecord *self, HxKeyFile *file)
{
    HxRows rows;
    HxState start;

    if (!hx_rows_read(file, HX_START_PREFIX, &rows, NULL) || !has_shape(self->rules->board, &rows.shape) ||
        !hx_position_read(file, HX_START_PREFIX, self->rules, &rows, self->state.seed, &start, NULL))
        return FALSE;
    hx_record_restart(self, &start);
    return TRUE;
}

static gboolean play_text(HxRecord *self, const char *text)
{
    g_autofree char *bare = g_str_has_suffix(text, ";") ? g_strndup(text, strlen(text) - 1) : NULL;
    HxMove move;

    return hx_move_parse(self->rules, bare ? bare : text, &move, NULL) && hx_record_repeat(self, &move);
}

static gboolean play_group(HxRecord *self, HxKeyFile *file, const char *group)
{
    guint count;
    const HxKeyEntry *entries = hx_key_file_get_entries(file, group, &count);

    for (guint i = 0; i < count; i++)
        if (*entries[i].value && !play_text(self, entries[i].value))
            return FALSE;
    return TRUE;
}

/* "AT KIND NUMBER" */
static gboolean read_note(HxRecord *self, const char *item, guint earliest, HxNote *note)
{
    g_autofree char *lower = g_ascii_strdown(item, (gssize) MIN(strlen(item), HX_MAX_TEXT));
    g_auto(GStrv) words = g_strsplit(hx_squeeze(g_strdelimit(lower, ";", ' ')), " ", 0);
    guint64 at, number;

    if (g_strv_length(words) != 3 || words[1][strspn(words[1], "abcdefghijklmnopqrstuvwxyz-")] ||
        g_strlcpy(note->kind, words[1], sizeof note->kind) >= sizeof note->kind ||
        !g_ascii_string_to_unsigned(words[0], 10, 0, G_MAXUINT, &at, NULL) ||
        !g_ascii_string_to_unsigned(words[2], 10, 0, G_MAXUINT, &number, NULL))
        return FALSE;
    note->at = (guint) CLAMP(at, earliest, self->n_made);
    note->number = (guint) number;
    return TRUE;
}

/* A note that makes no sense is not worth losing the history over. */
static void read_notes(HxRecord *self, HxKeyFile *file)
{
    guint count, earliest = 0;
    const HxKeyEntry *entries = hx_key_file_get_entries(file, "Notes", &count);

    for (guint i = 0; i < MIN(count, HX_MAX_NOTES); i++) {
        HxNote note = {0};

        if (!read_note(self, entries[i].value, earliest, &note))
            continue;
        g_array_append_val(self->notes, note);
        earliest = note.at;
    }
}

static gboolean replay_history(HxRecord *self, HxKeyFile *file, const HxState *position)
{
    guint n_made;

    if (!read_start(self, file) || !play_group(self, file, "History") ||
        !hx_state_equal(&self->state, position))
        return FALSE;
    n_made = self->n_made;
    if (!play_group(self, file, "Undone"))
        return FALSE;
    hx_record_seek(self, n_made);
    read_notes(self, file);
    return TRUE;
}

static void keep_group(HxRecord *self, HxKeyFile *file, const char *prefix, const char *group)
{
    g_autoptr(GString) text = g_string_new(NULL);
    guint count;
    const HxKeyEntry *entries = hx_key_file_get_entries(file, group, &count);

    /* No group of a real history comes near this. */
    if (strlen(prefix) + strlen(group) > HX_MAX_GROUP_NAME)
        return;
    g_string_printf(text, "\n[%s%s]\n", prefix, group);
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "%s=%s\n", entries[i].key, entries[i].value);
    g_ptr_array_add(self->earlier, g_ref_string_new(text->str));
}

/* Returns a number that none of them has. */
static guint keep_earlier_histories(HxRecord *self, HxKeyFile *file)
{
    gboolean taken[HX_MAX_GROUPS + 2] = {TRUE};
    guint number = 0;

    for (guint i = 0; i < hx_key_file_get_n_groups(file); i++) {
        const char *group = hx_key_file_get_group(file, i);
        guint64 own;

        if (!has_prefix(group, EARLIER_PREFIX))
            continue;
        keep_group(self, file, "", group);
        own = g_ascii_strtoull(group + strlen(EARLIER_PREFIX), NULL, 10);
        taken[own <= HX_MAX_GROUPS ? own : 0] = TRUE;
    }
    while (taken[number])
        number++;
    return number;
}

static void set_history_aside(HxRecord *self, HxKeyFile *file, guint number)
{
    g_autofree char *prefix = g_strdup_printf(EARLIER_PREFIX "%u ", number);

    for (guint i = 0; i < hx_key_file_get_n_groups(file); i++)
        if (is_history_group(hx_key_file_get_group(file, i)))
            keep_group(self, file, prefix, hx_key_file_get_group(file, i));
    hx_record_add_warning(
        self,
        _("The history no longer leads to this position, so the game was opened without it. Earlier moves cannot be undone or replayed."));
}

gboolean hx_history_read(HxRecord *self, HxKeyFile *file, GError **error)
{
    HxState position = self->state;
    gboolean has_history = FALSE;
    guint n_made, n_undone, free_number;

    hx_key_file_get_entries(file, "History", &n_made);
    hx_key_file_get_entries(file, "Undone", &n_undone);
    if (n_made + n_undone > HX_MAX_HISTORY) {
        g_set_error_literal(error, HX_FILE_ERROR, HX_FILE_ERROR_TOO_LARGE,
                            _("The game is too long: the limit is 200,000 moves."));
        return FALSE;
    }
    free_number = keep_earlier_histories(self, file);
    for (guint i = 0; i < hx_key_file_get_n_groups(file); i++)
        has_history |= is_history_group(hx_key_file_get_group(file, i));
    if (has_history && !replay_history(self, file, &position)) {
        hx_record_restart(self, &position);
        set_history_aside(self, file, free_number);
    }
    return TRUE;
}

static void write_start(const HxRecord *self, GString *out)
{
    const HxState *start = self->checkpoints->pdata[0];

    for (HxGroup group = HX_GROUP_GAME; group <= HX_GROUP_BOARD; group++) {
        hx_key_write_group(out, hx_group_name(self->rules, HX_START_PREFIX, group, 0).text);
        hx_position_write_keys(self->rules, start, group, 0, out);
    }
    hx_position_write_play(self->rules, start, HX_START_PREFIX, out);
}

static void write_moves(const HxRecord *self, const char *group, guint from, guint to, GString *out)
{
    if (from < to)
        hx_key_write_group(out, group);
    for (guint i = from; i < to; i++) {
        g_string_append_printf(out, "%u=", i + 1);
        hx_move_append(self->rules, hx_record_get_move(self, i), out);
        g_string_append_c(out, '\n');
    }
}

static void write_notes(const HxRecord *self, GString *out)
{
    guint count;
    const HxNote *notes = hx_record_get_notes(self, &count);

    if (count > 0)
        hx_key_write_group(out, "Notes");
    for (guint i = 0; i < count; i++)
        g_string_append_printf(out, "%u=%u %s %u\n", i + 1, notes[i].at, notes[i].kind, notes[i].number);
}

static gsize count_lines(const char *text)
{
    gsize count = 0;

    for (text = strchr(text, '\n'); text; text = strchr(text + 1, '\n'))
        count++;
    return count;
}

/* The oldest are left out where they would take the save past what can be opened. */
static void write_earlier(const HxRecord *self, GString *out)
{
    gsize size = out->len, lines = self->earlier->len > 0 ? count_lines(out->str) : 0;
    guint first = self->earlier->len;

    for (; first > 0 && self->earlier->len - first < HX_MAX_GROUPS - 64 - HX_MAX_WRITTEN * HX_MAX_PARTS;
         first--) {
        size += strlen(self->earlier->pdata[first - 1]);
        lines += count_lines(self->earlier->pdata[first - 1]);
        if (size > HX_MAX_FILE_SIZE - 64 || lines > HX_MAX_ENTRIES)
            break;
    }
    for (guint i = first; i < self->earlier->len; i++)
        g_string_append(out, self->earlier->pdata[i]);
}

void hx_history_write(const HxRecord *self, GString *out)
{
    if (self->moves->len > 0 || self->notes->len > 0)
        write_start(self, out);
    write_moves(self, "History", 0, self->n_made, out);
    write_moves(self, "Undone", self->n_made, self->moves->len, out);
    write_notes(self, out);
    write_earlier(self, out);
}
