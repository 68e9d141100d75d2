/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The people at the window's game: their language, the computers' pace, and the games that follow from it. */
#include "ui/app/window-private.h"

#include "play/rematch.h"
#include "ui/installation.h"
#include "ui/language.h"
#include "ui/stats/stats.h"

#include <glib/gi18n.h>

static const HxRecord *get_record(HxWindow *self)
{
    return hx_game_get_record(hx_window_get_game(self));
}

static GtkWidget *build_table(gpointer window)
{
    HxWindow *self = window;

    g_set_weak_pointer(&self->table, hx_table_new(self->hot_seat, &self->evening));
    return self->table;
}

gboolean hx_window_is_at_table(HxWindow *self)
{
    return hx_window_is_showing(self, build_table);
}

/* Menus, dialogs and other pages follow the table's language, in the window that is in use. */
static void update_language(HxWindow *self)
{
    GtkApplication *app = gtk_window_get_application(GTK_WINDOW(self));
    const char *code = NULL;

    if (self->hot_seat != NULL)
        code = hx_catalog_get_code(hx_seat_view_get_words(hx_hot_seat_get_view(self->hot_seat))->catalog);
    if (app != NULL && gtk_application_get_active_window(app) == GTK_WINDOW(self))
        hx_language_set_player_language(hx_language_get_default(), code);
}

static void language_setting_cb(HxWindow *self)
{
    if (self->hot_seat != NULL)
        hx_hot_seat_set_shared_catalog(self->hot_seat, hx_language_get_shared_catalog());
}

void hx_window_follow_table(HxWindow *self)
{
    update_language(self);
    if (self->hot_seat == NULL || hx_window_is_at_table(self))
        g_clear_pointer(&self->hold, hx_hold_release);
    else if (self->hold == NULL)
        self->hold = hx_game_hold_computers(hx_window_get_game(self));
}

static void update_evening(HxWindow *self)
{
    const HxRecord *record = get_record(self);

    hx_evening_tally_record(self->tally, record);
    if (!hx_game_is_over(hx_window_get_game(self)))
        return;
    self->evening.can_change_board = self->evening.can_rematch && hx_rematch_can_change_board(record);
    self->evening.n_games = hx_evening_tally_count_games(self->tally);
    for (guint seat = 0; seat < hx_record_get_rules(record)->n_seats; seat++)
        self->evening.wins[seat] = hx_evening_tally_get_wins(self->tally, record, seat);
}

void hx_window_open_table(HxWindow *self)
{
    HxGame *game = hx_window_get_game(self);

    if (!self->continues_evening)
        g_clear_pointer(&self->tally, hx_evening_tally_free);
    if (self->tally == NULL)
        self->tally = hx_evening_tally_new();
    self->continues_evening = FALSE;
    self->evening = (HxEvening){.can_rematch = hx_rematch_is_possible(get_record(self))};
    /* Before the hot seat, so that the tally is ready when the results are shown. */
    g_signal_connect_swapped(game, "changed", G_CALLBACK(update_evening), self);
    g_signal_connect_swapped(game, "changed", G_CALLBACK(hx_window_update_actions), self);
    update_evening(self);

    self->hot_seat = hx_hot_seat_new(game, hx_language_get_shared_catalog());
    g_signal_connect_swapped(hx_hot_seat_get_view(self->hot_seat), "notify::catalog",
                             G_CALLBACK(update_language), self);
    g_settings_bind(hx_settings_get(), "computer-pace", hx_hot_seat_get_bot_runner(self->hot_seat), "pace",
                    G_SETTINGS_BIND_GET);
    hx_window_push(self, build_table, self, NULL);
    hx_window_open_phones(self);
}

void hx_window_close_table(HxWindow *self)
{
    hx_window_close_phones(self);
    g_clear_object(&self->review);
    g_clear_weak_pointer(&self->table);
    g_signal_handlers_disconnect_by_data(hx_window_get_game(self), self);
    g_signal_handlers_disconnect_by_data(hx_hot_seat_get_view(self->hot_seat), self);
    /* Its table goes a little later, and no computer may move in a game that is no longer saved. */
    hx_hot_seat_close(self->hot_seat);
    g_clear_object(&self->hot_seat);
    g_clear_pointer(&self->hold, hx_hold_release);
}

static void rematch_cb(GSimpleAction *action, GVariant *flags, gpointer window)
{
    HxWindow *self = window;

    self->continues_evening = TRUE;
    hx_window_play(self, hx_rematch_new(get_record(self), g_variant_get_uint32(flags)), FALSE);
}

void hx_window_play_from(HxWindow *self, guint n_moves)
{
    /* A game that was opened from elsewhere is not kept until it changes. */
    gboolean is_kept =
        self->document == NULL || g_file_query_exists(hx_autosave_get_file(self->autosave), NULL);

    hx_window_play(self, hx_record_branch(get_record(self), n_moves), FALSE);
    hx_page_toast(GTK_WIDGET(self), is_kept ? _("This is a new game. The original is on the start page.")
                                            : _("This is a new game. The original stays in its file."));
}

static void play_from_here_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    hx_window_play_from(self, hx_seat_view_get_position(hx_hot_seat_get_view(HX_WINDOW(self)->hot_seat)));
}

static void statistics_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    hx_stats_open(self, hx_hot_seat_get_view(HX_WINDOW(self)->hot_seat));
}

void hx_window_init_table(HxWindow *self)
{
    static const GActionEntry actions[] = {
        {.name = "rematch", .activate = rematch_cb, .parameter_type = "u"},
        {.name = "play-from-here", .activate = play_from_here_cb},
        {.name = "statistics", .activate = statistics_cb},
    };

    hx_window_init_phones(self);
    hx_window_init_review(self);
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_object(hx_settings_get(), "changed::language", G_CALLBACK(language_setting_cb), self,
                            G_CONNECT_SWAPPED);
}
