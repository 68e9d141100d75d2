/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/replay-panel.h"

#include "config.h"
#include "ui/table/widget-helpers.h"

#define HX_TYPE_REPLAY_PANEL (hx_replay_panel_get_type())
G_DECLARE_FINAL_TYPE(HxReplayPanel, hx_replay_panel, HX, REPLAY_PANEL, GtkBox)

struct _HxReplayPanel {
    GtkBox parent_instance;
    GtkLabel *counter, *prompt;
    GtkButton *play_on, *review, *leave;
    HxMoveInput *input;
};

G_DEFINE_FINAL_TYPE(HxReplayPanel, hx_replay_panel, GTK_TYPE_BOX)

static void set_label(GtkButton *button, const char *label)
{
    gtk_button_set_label(button, label);
    g_object_set(gtk_button_get_child(button), "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
}

static void refresh(HxReplayPanel *self)
{
    HxSeatView *view = hx_move_input_get_view(self->input);
    const HxCatalog *catalog = hx_move_input_get_catalog(self->input);

    gtk_widget_set_visible(GTK_WIDGET(self), hx_seat_view_is_replaying(view));
    if (!hx_seat_view_is_replaying(view))
        return;

    g_autofree char *counter = hx_text_fill(T_(catalog, "Move {number} of {total}"), "number",
                                            hx_digits(hx_seat_view_get_position(view)).text, "total",
                                            hx_digits(hx_seat_view_get_length(view)).text, NULL);

    gtk_label_set_text(self->counter, counter);
    gtk_label_set_text(self->prompt, hx_move_input_get_prompt(self->input)->prompt);
    set_label(self->play_on, T_(catalog, "Play On from Here"));
    set_label(self->review, TC_(catalog, "of a finished game", "Review"));
    set_label(self->leave, T_(catalog, "Back to the Game"));
    gtk_widget_set_visible(GTK_WIDGET(self->play_on), hx_seat_view_get_state(view)->stage != HX_STAGE_OVER);
}

GtkWidget *hx_replay_panel_new(HxMoveInput *input)
{
    HxReplayPanel *self = g_object_new(HX_TYPE_REPLAY_PANEL, NULL);

    self->input = input;
    hx_move_input_watch(input, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}

static void hx_replay_panel_class_init(HxReplayPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/table/replay-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, HxReplayPanel, counter);
    gtk_widget_class_bind_template_child(widget_class, HxReplayPanel, prompt);
    gtk_widget_class_bind_template_child(widget_class, HxReplayPanel, play_on);
    gtk_widget_class_bind_template_child(widget_class, HxReplayPanel, review);
    gtk_widget_class_bind_template_child(widget_class, HxReplayPanel, leave);
}

static void hx_replay_panel_init(HxReplayPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
