/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/option-button.h"

#include "config.h"
#include "ui/board/art-image.h"
#include "ui/table/dice.h"
#include "ui/table/picture-line.h"
#include "ui/table/text-bin.h"
#include "ui/table/widget-helpers.h"

#include <glib/gi18n.h>

struct _HxOptionButton {
    GtkButton parent_instance;
    GtkWidget *content, *words, *label, *detail;
    GtkWidget *minus; /* a sibling, or NULL */
    HxOption *option;
    HxGroupShape shape;
};

G_DEFINE_FINAL_TYPE(HxOptionButton, hx_option_button, GTK_TYPE_BUTTON)

static GParamSpec *option_property;

/* What a template cannot bind: classes, and what is only for a screen reader. */
static void show_state(HxOptionButton *self)
{
    static const char *const tones[] = {[HX_TONE_SUGGESTED] = "suggested-action",
                                        [HX_TONE_WARNING] = "wary",
                                        [HX_TONE_DESTRUCTIVE] = "destructive-action",
                                        [HX_TONE_QUIET] = "quiet"};
    const HxOptionLook *look = hx_option_get_look(self->option);

    for (guint tone = HX_TONE_SUGGESTED; tone < G_N_ELEMENTS(tones); tone++)
        hx_widget_set_class(self, tones[tone], look->tone == tone);
    hx_widget_set_class(self, "possible", look->possible);
    if (gtk_widget_has_css_class(GTK_WIDGET(self), "chosen") != look->chosen)
        gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_SELECTED, look->chosen, -1);
    hx_widget_set_class(self, "chosen", look->chosen);
    hx_widget_set_name(self, look->name);
    hx_widget_set_help(self, look->help);
    /* Anything but a plain button can still be pressed, to hear why not. */
    gtk_widget_set_sensitive(GTK_WIDGET(self), look->possible || self->shape != HX_AS_BUTTONS);
    if (self->minus != NULL) {
        /* Translators: takes a card out of a trade that is being put together. */
        g_autofree char *name = hx_term_labelled(hx_catalog_current(), _("One Fewer"), look->name);

        hx_widget_set_name(self->minus, name);
    }
}

static void hx_option_button_clicked(GtkButton *button)
{
    g_autoptr(HxOption) option = g_object_ref(HX_OPTION_BUTTON(button)->option);

    hx_option_activate(option);
}

static void minus_clicked_cb(HxOptionButton *self)
{
    g_autoptr(HxOption) option = g_object_ref(self->option);

    gtk_widget_grab_focus(GTK_WIDGET(self));
    hx_option_reduce(option);
}

static GtkWidget *add_minus(HxOptionButton *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    self->minus = gtk_button_new_from_icon_name("list-remove-symbolic");
    gtk_widget_add_css_class(self->minus, "minus");
    g_object_bind_property(self->option, "reducible", self->minus, "sensitive", G_BINDING_SYNC_CREATE);
    g_signal_connect_swapped(self->minus, "clicked", G_CALLBACK(minus_clicked_cb), self);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self));
    gtk_box_append(GTK_BOX(box), self->minus);
    return box;
}

static void show_face(HxOptionButton *self)
{
    HxDice *face = g_object_new(HX_TYPE_DICE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    hx_dice_set(face, hx_dice(hx_number_parse(hx_option_get_look(self->option)->label, 6), 0), 6);
    gtk_widget_set_visible(self->words, FALSE);
    gtk_box_append(GTK_BOX(self->content), GTK_WIDGET(face));
}

static void take_shape(HxOptionButton *self)
{
    static const char *const classes[] = {
        [HX_AS_BUTTONS] = "as-button", [HX_AS_CARDS] = "as-card", [HX_AS_COUNTERS] = "as-card",
        [HX_AS_TILES] = "as-tile",     [HX_AS_ROWS] = "as-row",   [HX_AS_STEPS] = "as-step",
        [HX_AS_FACES] = "as-face",
    };
    gboolean is_row = self->shape == HX_AS_ROWS;

    gtk_widget_add_css_class(GTK_WIDGET(self), classes[self->shape]);
    gtk_button_set_has_frame(GTK_BUTTON(self), self->shape == HX_AS_BUTTONS);
    if (self->shape == HX_AS_CARDS || self->shape == HX_AS_COUNTERS || self->shape == HX_AS_TILES)
        gtk_orientable_set_orientation(GTK_ORIENTABLE(self->content), GTK_ORIENTATION_VERTICAL);
    if (self->shape == HX_AS_TILES)
        gtk_widget_set_valign(self->content, GTK_ALIGN_START);
    /* Centred, a tile's words would get less width than their height was measured for. */
    gtk_widget_set_halign(self->content,
                          is_row || self->shape == HX_AS_TILES ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
    g_object_set(self->label, "xalign", is_row ? 0.F : 0.5F, "justify",
                 is_row ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_CENTER, "wrap", self->shape != HX_AS_STEPS,
                 "max-width-chars", self->shape == HX_AS_TILES ? 10 : -1, NULL);
    g_object_set(self->detail, "xalign", is_row ? 1.F : 0.5F, "ellipsize",
                 is_row ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
    if (self->shape == HX_AS_FACES)
        show_face(self);
}

GtkWidget *hx_option_button_new(HxOption *option, HxGroupShape shape)
{
    HxOptionButton *self = g_object_new(HX_TYPE_OPTION_BUTTON, NULL);

    self->option = g_object_ref(option);
    self->shape = shape;
    g_object_notify_by_pspec(G_OBJECT(self), option_property);
    take_shape(self);

    GtkWidget *whole = shape == HX_AS_COUNTERS ? add_minus(self) : GTK_WIDGET(self);

    g_signal_connect_object(option, "notify", G_CALLBACK(show_state), self, G_CONNECT_SWAPPED);
    show_state(self);
    return whole;
}

GtkWidget *hx_option_button_find(GtkWidget *widget)
{
    return HX_IS_OPTION_BUTTON(widget) ? widget : gtk_widget_get_first_child(widget);
}

static void hx_option_button_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_object(value, HX_OPTION_BUTTON(object)->option);
}

static void hx_option_button_dispose(GObject *object)
{
    HxOptionButton *self = HX_OPTION_BUTTON(object);

    if (self->option != NULL)
        g_signal_handlers_disconnect_by_data(self->option, self);
    G_OBJECT_CLASS(hx_option_button_parent_class)->dispose(object);
    g_clear_object(&self->option);
}

static void hx_option_button_class_init(HxOptionButtonClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->get_property = hx_option_button_get_property;
    object_class->dispose = hx_option_button_dispose;
    GTK_BUTTON_CLASS(klass)->clicked = hx_option_button_clicked;
    option_property =
        g_param_spec_object("option", NULL, NULL, HX_TYPE_OPTION, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, 1, option_property);

    g_type_ensure(HX_TYPE_ART_IMAGE);
    g_type_ensure(HX_TYPE_PICTURE_LINE);
    g_type_ensure(HX_TYPE_TEXT_BIN);
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/table/option-button.ui");
    gtk_widget_class_bind_template_child(widget_class, HxOptionButton, content);
    gtk_widget_class_bind_template_child(widget_class, HxOptionButton, words);
    gtk_widget_class_bind_template_child(widget_class, HxOptionButton, label);
    gtk_widget_class_bind_template_child(widget_class, HxOptionButton, detail);
    hx_widget_class_bind_conditions(widget_class);
}

static void hx_option_button_init(HxOptionButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
