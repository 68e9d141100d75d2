/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/turn-bar.h"

#include "config.h"
#include "ui/board/art-image.h"
#include "ui/table/dice.h"
#include "ui/table/option-list.h"
#include "ui/table/seasons.h"
#include "ui/table/text-bin.h"
#include "ui/table/widget-helpers.h"

struct _HxTurnBar {
    GtkBox parent_instance;
    GtkWidget *prompt, *results, *seasons;
    HxDice *dice;
    HxOptionList *buttons;
    HxMoveInput *input;
};

G_DEFINE_FINAL_TYPE(HxTurnBar, hx_turn_bar, GTK_TYPE_BOX)

static GParamSpec *input_property;

static void refresh(HxTurnBar *self)
{
    HxSeatView *view = hx_move_input_get_view(self->input);
    const HxState *state = hx_seat_view_get_state(view);
    const HxEvents *events = hx_seat_view_get_events(view);
    const HxCatalog *catalog = hx_move_input_get_catalog(self->input);
    g_autofree char *name =
        hx_term_labelled(catalog, T_(catalog, "Last roll"), hx_digits(hx_dice_sum(state->dice)).text);

    hx_dice_set(self->dice, state->dice, hx_seat_view_get_rules(view)->traits.die_sides);
    hx_widget_set_name(self->dice, name);
    gtk_widget_set_visible(self->seasons, hx_seat_view_get_rules(view)->traits.has_seasons);
    if (gtk_widget_get_visible(self->seasons))
        hx_seasons_show(self->seasons, state, catalog);
    gtk_widget_set_visible(GTK_WIDGET(self->dice), state->dice != 0 && state->stage != HX_STAGE_ROLL);
    for (guint i = 0; i < events->n; i++) {
        if (events->at[i].kind == &hx_event_roll)
            hx_dice_tumble(self->dice);
    }
    /* Translators: the line that says who must do what. */
    hx_widget_set_name(self->prompt, T_(catalog, "Prompt"));
    gtk_widget_set_visible(self->results, state->stage == HX_STAGE_OVER);
    if (state->stage == HX_STAGE_OVER)
        gtk_button_set_label(GTK_BUTTON(self->results), T_(catalog, "Results"));
    gtk_widget_set_visible(GTK_WIDGET(self), !hx_seat_view_is_replaying(view));
}

HxTurnBar *hx_turn_bar_new(HxMoveInput *input)
{
    HxTurnBar *self = g_object_new(HX_TYPE_TURN_BAR, NULL);

    self->input = input;
    g_object_notify_by_pspec(G_OBJECT(self), input_property);
    hx_option_list_set_group(self->buttons, hx_move_input_get_options(input, HX_OPTIONS_TURN, 0), FALSE);
    hx_move_input_watch(input, G_CALLBACK(refresh), self);
    return self;
}

GtkWidget *hx_turn_bar_get_prompt(HxTurnBar *self)
{
    return self->prompt;
}

gboolean hx_turn_bar_focus_roll(HxTurnBar *self)
{
    return hx_option_list_focus(self->buttons, HX_TONE_SUGGESTED);
}

static void hx_turn_bar_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_object(value, HX_TURN_BAR(object)->input);
}

static void hx_turn_bar_class_init(HxTurnBarClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->get_property = hx_turn_bar_get_property;
    input_property = g_param_spec_object("input", NULL, NULL, HX_TYPE_MOVE_INPUT,
                                         G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, 1, input_property);

    g_type_ensure(HX_TYPE_ART_IMAGE);
    g_type_ensure(HX_TYPE_DICE);
    g_type_ensure(HX_TYPE_OPTION_LIST);
    g_type_ensure(HX_TYPE_TEXT_BIN);
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/table/turn-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, HxTurnBar, prompt);
    gtk_widget_class_bind_template_child(widget_class, HxTurnBar, dice);
    gtk_widget_class_bind_template_child(widget_class, HxTurnBar, buttons);
    gtk_widget_class_bind_template_child(widget_class, HxTurnBar, results);
    hx_widget_class_bind_conditions(widget_class);
}

static void hx_turn_bar_init(HxTurnBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->seasons = hx_seasons_new();
    gtk_widget_insert_after(self->seasons, gtk_widget_get_parent(GTK_WIDGET(self->dice)),
                            GTK_WIDGET(self->dice));
}
