/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/panel-section.h"

#include "config.h"
#include "render/line-breaks.h"
#include "ui/board/art-image.h"
#include "ui/table/picture-line.h"
#include "ui/table/text-bin.h"
#include "ui/table/widget-helpers.h"

struct _HxPanelSection {
    GtkBox parent_instance;
    GtkWidget *heading, *art, *cards;
    HxOptionList *options;
    HxOptionGroup *group;
};

G_DEFINE_FINAL_TYPE(HxPanelSection, hx_panel_section, GTK_TYPE_BOX)

static GParamSpec *group_property;

static void show_state(HxPanelSection *self)
{
    const HxHeading *heading = hx_option_group_get_heading(self->group);
    GtkTextDirection direction = heading->right_to_left ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR;

    hx_widget_set_class(self, "counters", heading->shape == HX_AS_COUNTERS);
    hx_widget_set_class(self, "opens-section", heading->opens_section);
    hx_widget_set_class(self->art, "whole-card",
                        heading->art != NULL && g_str_has_prefix(heading->art, "card-"));
    hx_widget_set_name(self->cards, heading->cards_name);
    gtk_widget_set_direction(GTK_WIDGET(self->options), direction);
    gtk_widget_set_direction(self->heading, direction);
    for (GtkWidget *part = gtk_widget_get_first_child(self->heading); part != NULL;
         part = gtk_widget_get_next_sibling(part))
        gtk_widget_set_direction(part, direction);
}

static void label_cb(GtkLabel *label)
{
    g_autoptr(PangoAttrList) breaks = hx_line_breaks_new(gtk_label_get_text(label));

    gtk_label_set_attributes(label, breaks);
}

GtkWidget *hx_panel_section_new(HxOptionGroup *group)
{
    HxPanelSection *self = g_object_new(HX_TYPE_PANEL_SECTION, NULL);

    self->group = g_object_ref(group);
    g_object_notify_by_pspec(G_OBJECT(self), group_property);
    hx_option_list_set_group(self->options, group, TRUE);
    g_signal_connect_swapped(group, "notify", G_CALLBACK(show_state), self);
    show_state(self);
    return GTK_WIDGET(self);
}

HxOptionList *hx_panel_section_get_options(HxPanelSection *self)
{
    return self->options;
}

static void hx_panel_section_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_object(value, HX_PANEL_SECTION(object)->group);
}

static void hx_panel_section_dispose(GObject *object)
{
    HxPanelSection *self = HX_PANEL_SECTION(object);

    if (self->group != NULL)
        g_signal_handlers_disconnect_by_data(self->group, self);
    G_OBJECT_CLASS(hx_panel_section_parent_class)->dispose(object);
    g_clear_object(&self->group);
}

static void hx_panel_section_class_init(HxPanelSectionClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->get_property = hx_panel_section_get_property;
    object_class->dispose = hx_panel_section_dispose;
    group_property = g_param_spec_object("group", NULL, NULL, HX_TYPE_OPTION_GROUP,
                                         G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, 1, group_property);

    g_type_ensure(HX_TYPE_ART_IMAGE);
    g_type_ensure(HX_TYPE_OPTION_LIST);
    g_type_ensure(HX_TYPE_PICTURE_LINE);
    g_type_ensure(HX_TYPE_TEXT_BIN);
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/table/panel-section.ui");
    gtk_widget_class_bind_template_child(widget_class, HxPanelSection, heading);
    gtk_widget_class_bind_template_child(widget_class, HxPanelSection, art);
    gtk_widget_class_bind_template_child(widget_class, HxPanelSection, cards);
    gtk_widget_class_bind_template_child(widget_class, HxPanelSection, options);
    gtk_widget_class_bind_template_callback(widget_class, label_cb);
    hx_widget_class_bind_conditions(widget_class);
}

static void hx_panel_section_init(HxPanelSection *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
