/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/replay-bar.h"

#include "ui/table/parts.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOVES_IN_A_PAGE 10

#define HX_TYPE_REPLAY_BAR (hx_replay_bar_get_type())
G_DECLARE_FINAL_TYPE(HxReplayBar, hx_replay_bar, HX, REPLAY_BAR, GtkBox)

struct _HxReplayBar {
    GtkBox parent_instance;

    HxDesk *desk;
    GtkAdjustment *adjustment;
    GtkWidget *slider, *counter, *play_on;
};

G_DEFINE_FINAL_TYPE(HxReplayBar, hx_replay_bar, GTK_TYPE_BOX)

void hx_replay_step(HxGame *game, int moves)
{
    gint64 position = (gint64) hx_game_get_position(game) + moves;

    hx_game_seek(game, (guint) CLAMP(position, 0, hx_game_get_length(game)));
}

static void first_cb(HxGame *game)
{
    hx_replay_step(game, G_MININT);
}

static void previous_cb(HxGame *game)
{
    hx_replay_step(game, -1);
}

static void next_cb(HxGame *game)
{
    hx_replay_step(game, 1);
}

static void last_cb(HxGame *game)
{
    hx_replay_step(game, G_MAXINT);
}

static void slid_cb(HxReplayBar *self)
{
    guint position = (guint) lround(gtk_adjustment_get_value(self->adjustment));

    if (position != hx_game_get_position(self->desk->game))
        hx_game_seek(self->desk->game, position);
}

static void refresh(HxReplayBar *self)
{
    HxGame *game = self->desk->game;
    guint position = hx_game_get_position(game), length = hx_game_get_length(game);

    gtk_widget_set_visible(GTK_WIDGET(self), hx_game_is_replaying(game));
    if (!hx_game_is_replaying(game))
        return;

    g_autofree char *counter = hx_text_fill(_("Move {number} of {total}"), "number", hx_digits(position).text,
                                            "total", hx_digits(length).text, NULL);

    gtk_adjustment_configure(self->adjustment, position, 0, length, 1, MOVES_IN_A_PAGE, 0);
    gtk_label_set_text(GTK_LABEL(self->counter), counter);
    gtk_widget_set_visible(self->play_on, self->desk->view->stage != HX_STAGE_OVER);
}

gboolean hx_replay_bar_focus_slider(GtkWidget *widget)
{
    return gtk_widget_grab_focus(HX_REPLAY_BAR(widget)->slider);
}

static void hx_replay_bar_class_init(HxReplayBarClass *klass)
{
}

static void hx_replay_bar_init(HxReplayBar *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "table-panel");
    gtk_widget_add_css_class(GTK_WIDGET(self), "replay-bar");
}

static GtkWidget *new_controls(HxReplayBar *self)
{
    GtkWidget *row = hx_part_box(GTK_ORIENTATION_HORIZONTAL, NULL);
    HxGame *game = self->desk->game;

    self->adjustment = gtk_adjustment_new(0, 0, 1, 1, MOVES_IN_A_PAGE, 0);
    self->slider = g_object_new(GTK_TYPE_SCALE, "adjustment", self->adjustment, "round-digits", 0, "hexpand",
                                TRUE, NULL);
    hx_widget_set_label(self->slider, _("Replay"));
    g_signal_connect_object(self->adjustment, "value-changed", G_CALLBACK(slid_cb), self, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(row),
                   hx_part_icon_button("go-first-symbolic", _("First Move"), G_CALLBACK(first_cb), game));
    gtk_box_append(GTK_BOX(row), hx_part_icon_button("go-previous-symbolic", _("Previous Move"),
                                                     G_CALLBACK(previous_cb), game));
    gtk_box_append(GTK_BOX(row), self->slider);
    gtk_box_append(GTK_BOX(row),
                   hx_part_icon_button("go-next-symbolic", _("Next Move"), G_CALLBACK(next_cb), game));
    gtk_box_append(GTK_BOX(row),
                   hx_part_icon_button("go-last-symbolic", _("Last Move"), G_CALLBACK(last_cb), game));
    return row;
}

GtkWidget *hx_replay_bar_new(HxDesk *desk)
{
    HxReplayBar *self = g_object_new(HX_TYPE_REPLAY_BAR, NULL);
    GtkWidget *row = hx_part_box(GTK_ORIENTATION_HORIZONTAL, "spaced");

    self->desk = desk;
    self->counter = hx_part_label(NULL, "numeric");
    self->play_on = hx_part_button(_("Play On from Here"), NULL, NULL, NULL);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->play_on), "win.play-from-here");
    gtk_widget_set_hexpand(self->counter, TRUE);
    gtk_box_append(GTK_BOX(row), self->counter);
    gtk_box_append(GTK_BOX(row), self->play_on);
    gtk_box_append(GTK_BOX(row), hx_part_button(_("Back to the Game"), "suggested-action",
                                                G_CALLBACK(hx_game_leave_replay), desk->game));
    gtk_box_append(GTK_BOX(self), new_controls(self));
    gtk_box_append(GTK_BOX(self), row);
    hx_desk_watch(desk, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
