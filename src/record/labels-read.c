/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading what a game file says beside the position: its title, its date and who sits in each seat. */
#include "record/position.h"
#include "record/record-private.h"

#include <glib/gi18n.h>

#define USUAL_LEVEL "normal"

static const char *const levels[] = {"random", "easy", USUAL_LEVEL, "hard", "expert", NULL};
static const char *const words_for_no[] = {"",  "no",   "n",     "false",  "off",
                                           "0", "none", "human", "person", NULL};
static const char *const words_for_yes[] = {"yes", "y", "true", "on", "1", NULL};

static void warn(HxRecord *self, const char *group, const char *key, const char *item, const char *sentence)
{
    g_autoptr(GError) remark = NULL;

    hx_key_fail(&remark, group, key, item, sentence);
    hx_record_add_warning(self, remark->message);
}

/* Only a label, so a date that makes no sense is dropped. */
static void read_played(HxRecord *self, HxKeyFile *file)
{
    g_autofree char *item = NULL;
    g_autofree char *upper = NULL;
    g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
    g_autoptr(GDateTime) time = NULL;

    if (!hx_key_file_read_item(file, "Game", "played", &item, NULL) || !item)
        return;
    upper = g_ascii_strup(item, -1);
    time = g_date_time_new_from_iso8601(upper, utc);
    self->played = time ? g_date_time_to_unix(time) : 0;
}

static void read_computer(HxRecord *self, HxKeyFile *file, const char *group, guint seat)
{
    g_autofree char *word = g_strdup(hx_key_file_get(file, group, "computer"));

    if (!word || hx_name_find(words_for_no, hx_squeeze(g_strdelimit(word, ";\"'", ' '))) >= 0)
        return;
    hx_record_set_computer(self, seat, hx_name_find(levels, word) >= 0 ? word : USUAL_LEVEL);
    if (hx_name_find(levels, word) < 0 && hx_name_find(words_for_yes, word) < 0)
        /* Translators: keep the five English words, which are what the file must say. */
        warn(
            self, group, "computer", word,
            _("This level is unknown, so a normal computer plays. The levels are random, easy, normal, hard and expert."));
}

static gboolean read_name(HxRecord *self, HxKeyFile *file, const char *group, const char *key, glong limit,
                          char **name, GError **error)
{
    if (!hx_key_file_read_text(file, group, key, name, error))
        return FALSE;
    if (*name && g_utf8_strlen(*name, -1) > limit)
        warn(self, group, key, NULL, _("This was too long and has been shortened."));
    return TRUE;
}

static gboolean read_player(HxRecord *self, HxKeyFile *file, guint seat, GError **error)
{
    HxGroupName group = hx_player_group_name(seat);
    g_autofree char *name = NULL, *language = NULL;

    if (!read_name(self, file, group.text, "name", HX_MAX_NAME, &name, error) ||
        !hx_key_file_read_text(file, group.text, "language", &language, error))
        return FALSE;
    hx_record_set_name(self, seat, name);
    hx_record_set_language(self, seat, language);
    read_computer(self, file, group.text, seat);
    return TRUE;
}

gboolean hx_labels_read(HxRecord *self, HxKeyFile *file, GError **error)
{
    g_autofree char *title = NULL, *scenario = NULL;

    for (guint seat = 0; seat < self->rules->n_seats; seat++) {
        if (!read_player(self, file, seat, error))
            return FALSE;
    }
    if (!read_name(self, file, "Game", "title", HX_MAX_TITLE, &title, error) ||
        !hx_key_file_read_text(file, "Game", "scenario", &scenario, error))
        return FALSE;
    hx_record_set_title(self, title);
    hx_record_set_scenario(self, scenario);
    read_played(self, file);
    return TRUE;
}
