/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading the lines of a Pioneers file. */
#include "setup/pioneers-file.h"

#include "base/encoding.h"
#include "base/text.h"

#include <glib/gi18n.h>

#define MAX_NUMBER 1000000
#define MAX_LIST (HX_PIONEERS_SIZE * HX_PIONEERS_SIZE)

static const char *const number_keywords[] = {"num-players",
                                              "victory-points",
                                              "num-roads",
                                              "num-ships",
                                              "num-settlements",
                                              "num-cities",
                                              "num-bridges",
                                              "num-city-walls",
                                              "resource-count",
                                              "develop-soldier",
                                              "develop-road",
                                              "develop-plenty",
                                              "develop-monopoly",
                                              "develop-chapel",
                                              "develop-university",
                                              "develop-governor",
                                              "develop-library",
                                              "develop-market",
                                              "sevens-rule",
                                              "num-dice-decks",
                                              "num-removed-dice-cards",
                                              NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(number_keywords) == HX_PIONEERS_N_NUMBERS + 1);

static const char *const flag_keywords[] = {"random-terrain",
                                            "domestic-trade",
                                            "strict-trade",
                                            "use-pirate",
                                            "check-victory-at-end-of-turn",
                                            "use-dice-deck",
                                            NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(flag_keywords) == HX_PIONEERS_N_FLAGS + 1);

typedef struct {
    HxPioneersFile *file;
    gboolean has_map, is_in_map, skips;
    guint n_rows;
} Reader;

gboolean hx_pioneers_fail(GError **error, char *sentence)
{
    g_set_error_literal(error, HX_FILE_ERROR, HX_FILE_ERROR_INVALID, sentence);
    g_free(sentence);
    return FALSE;
}

static int find_keyword(const char *const *keywords, const char *word)
{
    for (int i = 0; keywords[i]; i++) {
        if (g_str_equal(keywords[i], word))
            return i;
    }
    return -1;
}

static gboolean parse_number(const char *text, int least, int *number)
{
    gint64 value;

    if (!g_ascii_string_to_signed(text, 10, least, MAX_NUMBER, &value, NULL))
        return FALSE;
    *number = (int) value;
    return TRUE;
}

static gboolean parse_list(const char *text, const char *separators, GArray *list)
{
    g_auto(GStrv) items = g_strsplit_set(text, separators, MAX_LIST + 1);

    g_array_set_size(list, 0);
    for (char **item = items; *item; item++) {
        int number;

        if (!*g_strstrip(*item) && !item[1])
            break;
        if (!parse_number(*item, -MAX_NUMBER, &number))
            return FALSE;
        g_array_append_val(list, number);
    }
    return TRUE;
}

static gboolean read_no_start(HxPioneersFile *self, const char *value)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(int));

    if (!parse_list(value, " ", list) || list->len != 3)
        return FALSE;

    guint x = g_array_index(list, int, 0), y = g_array_index(list, int, 1);
    guint corner = g_array_index(list, int, 2);

    if (x < HX_PIONEERS_SIZE && y < HX_PIONEERS_SIZE && corner < 6)
        self->no_start[y][x] |= 1U << corner;
    return TRUE;
}

static void begin_map(Reader *self)
{
    memset(self->file->hexes, 0, sizeof self->file->hexes);
    memset(self->file->no_start, 0, sizeof self->file->no_start);
    self->has_map = self->is_in_map = TRUE;
    self->n_rows = 0;
}

/* NULL, or a translated sentence on the fault. */
static const char *read_setting(Reader *self, const char *keyword, const char *value)
{
    HxPioneersFile *file = self->file;
    int number = find_keyword(number_keywords, keyword), flag = find_keyword(flag_keywords, keyword);
    gboolean understood = TRUE;

    if (number >= 0) {
        understood = parse_number(value, 0, &file->numbers[number]);
    } else if (flag >= 0) {
        understood = file->flags[flag] = !*value;
    } else if (g_str_equal(keyword, "title")) {
        g_free(file->title);
        file->title = *value ? g_strdup(value) : NULL;
    } else if (g_str_equal(keyword, "desc")) {
        g_string_append_printf(file->description, " %s", value);
    } else if (g_str_equal(keyword, "chits")) {
        understood = parse_list(value, ",", file->chits);
    } else if (g_str_equal(keyword, "island-discovery-bonus")) {
        understood = parse_list(value, ",", file->bonuses);
    } else if (g_str_equal(keyword, "nosetup")) {
        if (!self->has_map)
            return _("This belongs after the map.");
        understood = read_no_start(file, value);
    } else if (g_str_equal(keyword, "map")) {
        understood = !*value;
        begin_map(self);
    } else if (!g_str_equal(keyword, "variant") && !g_str_equal(keyword, "new-rule")) {
        return _("Pioneers has no such keyword.");
    }
    return understood ? NULL : _("The value is not understood.");
}

static const char *read_line(Reader *self, const char *line)
{
    gsize length = strcspn(line, " ");

    if (!*line || (*line == '#' && !self->is_in_map))
        return NULL;
    if (!self->is_in_map) {
        g_autofree char *keyword = g_strndup(line, length);

        return read_setting(self, keyword, line + length + (line[length] == ' '));
    }
    if (g_str_equal(line, ".")) {
        self->is_in_map = FALSE;
        return NULL;
    }
    if (self->n_rows == HX_PIONEERS_SIZE)
        return _("A Pioneers map has at most 32 rows and 32 columns.");
    return hx_pioneers_read_row(self->file->hexes[self->n_rows++], line, &self->skips);
}

static char *dup_remark(guint number, const char *line, const char *cause)
{
    g_autofree char *excerpt = hx_excerpt(line);

    /* Translators: {cause} is a whole sentence. */
    return hx_text_fill(_("Line {number}, “{text}”: {cause}"), "number", hx_digits(number).text, "text",
                        excerpt, "cause", cause, NULL);
}

static gboolean read_lines(Reader *self, char *text, GError **error)
{
    gboolean is_blank = TRUE;

    for (guint number = 1; *text; number++) {
        char *line = text, *end = line + strcspn(line, "\r\n");
        const char *fault;

        text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
        *end = '\0';
        fault = read_line(self, hx_squeeze(line));
        if (fault)
            return hx_pioneers_fail(error, dup_remark(number, line, fault));
        if (self->skips && !self->file->skipped)
            self->file->skipped =
                dup_remark(number, line, _("Something here is not a hex, and is left out."));
        is_blank &= !*line;
    }
    if (is_blank || self->is_in_map)
        return hx_file_refuse(error, is_blank ? HX_FILE_ERROR_EMPTY : HX_FILE_ERROR_CUT_OFF);
    return TRUE;
}

static gboolean require(gboolean is_given, const char *keyword, GError **error)
{
    return is_given || hx_pioneers_fail(error, hx_text_fill(_("A Pioneers map needs the line “{keyword}”."),
                                                            "keyword", keyword, NULL));
}

/* Maps older than UTF-8 are in Latin-1. */
static char *dup_text(GBytes *contents, GError **error)
{
    g_autofree char *text = hx_decode(contents, error);

    if (!text || g_utf8_validate(text, -1, NULL))
        return g_steal_pointer(&text);
    return g_convert(text, -1, "UTF-8", "ISO-8859-1", NULL, NULL, error);
}

HxPioneersFile *hx_pioneers_file_parse(GBytes *contents, GError **error)
{
    g_autoptr(HxPioneersFile) self = g_new0(HxPioneersFile, 1);
    g_autofree char *text = dup_text(contents, error);
    Reader reader = {.file = self};

    self->description = g_string_new(NULL);
    self->chits = g_array_new(FALSE, FALSE, sizeof(int));
    self->bonuses = g_array_new(FALSE, FALSE, sizeof(int));
    self->numbers[HX_PIONEERS_DICE_DECKS] = 2;
    self->numbers[HX_PIONEERS_DICE_REMOVED] = 5;
    if (!text || !read_lines(&reader, text, error) || !require(self->title != NULL, "title", error) ||
        !require(self->chits->len > 0, "chits", error) || !require(reader.has_map, "map", error) ||
        !hx_pioneers_lay_discs(self, error))
        return NULL;
    return g_steal_pointer(&self);
}

void hx_pioneers_file_free(HxPioneersFile *self)
{
    g_free(self->title);
    g_free(self->skipped);
    g_string_free(self->description, TRUE);
    g_array_unref(self->chits);
    g_array_unref(self->bonuses);
    g_free(self);
}
