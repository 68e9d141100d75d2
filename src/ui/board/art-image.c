/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/art-image.h"

#include "render/figure.h"
#include "ui/board/art-paintable.h"
#include "ui/compat.h"

#include <math.h>

struct _HxArtImage {
    GtkWidget parent_instance;
    const char *art; /* interned */
    guint colour;
    int size;
    gboolean can_shrink;
};

G_DEFINE_FINAL_TYPE(HxArtImage, hx_art_image, GTK_TYPE_WIDGET)

enum {
    PROP_ART = 1,
    PROP_COLOUR,
    PROP_SIZE,
    PROP_CAN_SHRINK,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

static int get_width(HxArtImage *self)
{
    return (int) ceil(self->size * (self->art ? hx_art_get_aspect(self->art) : 1));
}

static void hx_art_image_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                 int *natural, int *minimum_baseline, int *natural_baseline)
{
    HxArtImage *self = HX_ART_IMAGE(widget);

    *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? get_width(self) : self->size;
    *minimum = self->can_shrink ? 0 : *natural;
}

static void hx_art_image_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HxArtImage *self = HX_ART_IMAGE(widget);
    int height = gtk_widget_get_height(widget);
    int shown = self->can_shrink ? height : MIN(height, self->size);
    int top = (height - shown) / 2;

    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(0, top));
    hx_art_snapshot(snapshot, self->art, self->colour, gtk_widget_get_width(widget), shown,
                    hx_widget_get_scale(widget));
}

static void hx_art_image_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    HxArtImage *self = HX_ART_IMAGE(object);

    if (id == PROP_ART)
        g_value_set_string(value, self->art);
    else if (id == PROP_COLOUR)
        g_value_set_uint(value, self->colour);
    else if (id == PROP_SIZE)
        g_value_set_int(value, self->size);
    else
        g_value_set_boolean(value, self->can_shrink);
}

static void hx_art_image_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    HxArtImage *self = HX_ART_IMAGE(object);

    if (id == PROP_ART) {
        hx_art_image_set_art(self, g_value_get_string(value), self->colour);
    } else if (id == PROP_COLOUR) {
        hx_art_image_set_art(self, self->art, g_value_get_uint(value));
    } else if (id == PROP_SIZE) {
        hx_art_image_set_size(self, g_value_get_int(value));
    } else {
        self->can_shrink = g_value_get_boolean(value);
        gtk_widget_queue_resize(GTK_WIDGET(self));
    }
}

static void hx_art_image_class_init(HxArtImageClass *klass)
{
    const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->get_property = hx_art_image_get_property;
    object_class->set_property = hx_art_image_set_property;
    widget_class->measure = hx_art_image_measure;
    widget_class->snapshot = hx_art_image_snapshot;

    properties[PROP_ART] = g_param_spec_string("art", NULL, NULL, NULL, flags | G_PARAM_EXPLICIT_NOTIFY);
    properties[PROP_COLOUR] =
        g_param_spec_uint("colour", NULL, NULL, 0, HX_NOBODY, HX_NOBODY, flags | G_PARAM_EXPLICIT_NOTIFY);
    properties[PROP_SIZE] =
        g_param_spec_int("size", NULL, NULL, 0, 4096, 24, flags | G_PARAM_EXPLICIT_NOTIFY);
    properties[PROP_CAN_SHRINK] = g_param_spec_boolean("can-shrink", NULL, NULL, FALSE, flags);
    g_object_class_install_properties(object_class, N_PROPS, properties);

    gtk_widget_class_set_css_name(widget_class, "art");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void hx_art_image_init(HxArtImage *self)
{
    self->colour = HX_NOBODY;
    self->size = 24;
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(gtk_widget_queue_draw), NULL);
}

GtkWidget *hx_art_image_new(const char *art, guint colour, int size)
{
    return g_object_new(HX_TYPE_ART_IMAGE, "art", art, "colour", MIN(colour, HX_NOBODY), "size", size, NULL);
}

void hx_art_image_set_art(HxArtImage *self, const char *art, guint colour)
{
    g_return_if_fail(HX_IS_ART_IMAGE(self));

    if (self->art != g_intern_string(art)) {
        self->art = g_intern_string(art);
        gtk_widget_queue_resize(GTK_WIDGET(self));
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ART]);
    }
    if (self->colour != colour) {
        self->colour = colour;
        gtk_widget_queue_draw(GTK_WIDGET(self));
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_COLOUR]);
    }
}

void hx_art_image_set_size(HxArtImage *self, int size)
{
    g_return_if_fail(HX_IS_ART_IMAGE(self));

    if (self->size == size)
        return;
    self->size = size;
    gtk_widget_queue_resize(GTK_WIDGET(self));
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SIZE]);
}
