/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the list of games shows of one file. */
#include "storage/saved-game.h"

typedef struct {
    guint64 modified, changed, size, inode;
} Version;

struct _HxSavedGame {
    GObject parent_instance;
    HxSummary summary;
    Version version;
};

G_DEFINE_FINAL_TYPE(HxSavedGame, hx_saved_game, G_TYPE_OBJECT)

static Version get_version(GFileInfo *info)
{
    return (Version){
        .modified = g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_TIME_MODIFIED) * G_USEC_PER_SEC +
                    g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC),
        /* Mending its permissions changes only this. */
        .changed = g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_TIME_CHANGED) * G_USEC_PER_SEC +
                   g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_TIME_CHANGED_USEC),
        .size = g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
        .inode = g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_UNIX_INODE),
    };
}

static void summarise(HxSummary *summary, const HxRecord *record)
{
    const HxRules *rules = hx_record_get_rules(record);
    HxState view;

    hx_state_view(rules, hx_record_get_state(record), HX_NOBODY, &view);
    if (hx_record_get_played(record) > 0)
        summary->played = hx_record_get_played(record);
    summary->title = g_strdup(hx_record_get_title(record));
    summary->scenario = g_strdup(hx_record_get_scenario(record));
    summary->names = g_strdupv((GStrv) hx_record_get_names(record));
    summary->n_seats = rules->n_seats;
    summary->n_clans = rules->n_clans;
    for (guint seat = 0; seat < rules->n_seats; seat++)
        summary->is_computer[seat] = *hx_record_get_computer(record, seat) != '\0';
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        summary->colours[clan] = rules->colours[clan];
        summary->seat_of[clan] = rules->seat_of[clan];
        summary->points[clan] = view.clans[clan].points;
    }
    if (view.stage == HX_STAGE_OVER)
        summary->winner = view.winner;
    else
        summary->decider = hx_state_get_decider(rules, &view);
}

static HxCondition get_condition(const GError *error)
{
    if (error == NULL)
        return HX_GAME_OPENS;
    if (error->domain != HX_FILE_ERROR)
        return HX_GAME_UNREADABLE;
    return error->code == HX_FILE_ERROR_NEWER ? HX_GAME_NEWER : HX_GAME_DAMAGED;
}

HxSavedGame *hx_saved_game_read(GFile *file, GFileInfo *info)
{
    HxSavedGame *self = g_object_new(HX_TYPE_SAVED_GAME, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(HxRecord) record = hx_games_folder_read(file, HX_READ_POSITION, NULL, &error);

    self->version = get_version(info);
    self->summary = (HxSummary){
        .file = g_object_ref(file),
        .played = (gint64) (self->version.modified / G_USEC_PER_SEC),
        .condition = get_condition(error),
        .elsewhere = !hx_games_folder_has(file),
        .decider = HX_NOBODY,
        .winner = HX_NOBODY,
    };
    if (record != NULL)
        summarise(&self->summary, record);
    return self;
}

gboolean hx_saved_game_is_current(HxSavedGame *self, GFileInfo *info)
{
    Version version = get_version(info);

    return memcmp(&version, &self->version, sizeof version) == 0;
}

const HxSummary *hx_saved_game_get_summary(HxSavedGame *self)
{
    g_return_val_if_fail(HX_IS_SAVED_GAME(self), NULL);
    return &self->summary;
}

int hx_saved_game_compare(HxSavedGame *a, HxSavedGame *b)
{
    int finished = (a->summary.winner != HX_NOBODY) - (b->summary.winner != HX_NOBODY);

    if (finished != 0)
        return finished;
    if (a->summary.played != b->summary.played)
        return a->summary.played > b->summary.played ? -1 : 1;
    if (a->version.modified != b->version.modified)
        return a->version.modified > b->version.modified ? -1 : 1;
    return g_strcmp0(g_file_peek_path(a->summary.file), g_file_peek_path(b->summary.file));
}

static void hx_saved_game_finalize(GObject *object)
{
    HxSummary *summary = &HX_SAVED_GAME(object)->summary;

    g_object_unref(summary->file);
    g_free(summary->title);
    g_free(summary->scenario);
    g_strfreev(summary->names);
    G_OBJECT_CLASS(hx_saved_game_parent_class)->finalize(object);
}

static void hx_saved_game_class_init(HxSavedGameClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_saved_game_finalize;
}

static void hx_saved_game_init(HxSavedGame *self)
{
}
