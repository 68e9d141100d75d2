/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/effects-layer.h"

#include "render/palette.h"
#include "rules/random.h"
#include "ui/board/art-image.h"
#include "ui/board/software-frames.h"

#include <math.h>

/* Computers at full speed would fill the sky. */
#define MOST_IN_THE_AIR 32
#define N_CONFETTI 90
#define CONFETTI_MS 3600

typedef struct {
    HxFlight flight;
    GdkPaintable *picture; /* borrowed */
    gint64 start;
} Flying;

struct _HxEffectsLayer {
    GtkWidget parent_instance;

    GArray *flying;
    GHashTable *pictures; /* by name, so that each is drawn once */
    gint64 confetti_start;
    HxRgb confetti_colours[5];
    guint tick;
};

G_DEFINE_FINAL_TYPE(HxEffectsLayer, hx_effects_layer, GTK_TYPE_WIDGET)

static float get_progress(gint64 start, guint duration_ms)
{
    return (float) (g_get_monotonic_time() - start) / (1000.F * (float) duration_ms);
}

static void snapshot_flying(GtkSnapshot *snapshot, const Flying *flying)
{
    const HxFlight *flight = &flying->flight;
    float progress = get_progress(flying->start, flight->duration_ms);

    if (progress <= 0 || progress >= 1)
        return;

    float height = flight->size,
          width = height * (float) gdk_paintable_get_intrinsic_aspect_ratio(flying->picture);
    graphene_point_t at;

    graphene_point_interpolate(&flight->from, &flight->to, adw_easing_ease(ADW_EASE_IN_OUT_CUBIC, progress),
                               &at);
    at.x = roundf(at.x - width / 2);
    at.y = roundf(at.y - height / 2 - 0.6F * height * sinf(progress * (float) G_PI));
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &at);
    gtk_snapshot_push_opacity(snapshot, MIN(1, 8 * MIN(progress, 1 - progress)));
    gdk_paintable_snapshot(flying->picture, snapshot, width, height);
    gtk_snapshot_pop(snapshot);
    gtk_snapshot_restore(snapshot);
}

/* A fixed number from 0 to 1 for each trait of each scrap. */
static float scatter(guint scrap, guint trait)
{
    return (float) (hx_random_mix(1 + scrap * 8 + trait) >> 40) / (1 << 24);
}

static void snapshot_confetti(HxEffectsLayer *self, GtkSnapshot *snapshot)
{
    float width = (float) gtk_widget_get_width(GTK_WIDGET(self)),
          height = (float) gtk_widget_get_height(GTK_WIDGET(self));
    float progress = get_progress(self->confetti_start, CONFETTI_MS), size = height / 55;

    for (guint i = 0; i < N_CONFETTI; i++) {
        float fall = (progress - 0.4F * scatter(i, 0)) * (1.7F + scatter(i, 1)),
              spin = fall * (8 + 10 * scatter(i, 2));
        HxRgb rgb = self->confetti_colours[i % G_N_ELEMENTS(self->confetti_colours)];
        GdkRGBA colour = {(float) (rgb >> 16) / 255, (float) (rgb >> 8 & 255) / 255,
                          (float) (rgb & 255) / 255, 1};

        if (fall <= 0 || fall >= 1)
            continue;
        gtk_snapshot_save(snapshot);
        gtk_snapshot_translate(
            snapshot, &GRAPHENE_POINT_INIT(width * scatter(i, 3) + 2 * size * sinf(spin / 2), height * fall));
        gtk_snapshot_rotate(snapshot, spin * 30);
        gtk_snapshot_append_color(snapshot, &colour,
                                  &GRAPHENE_RECT_INIT(0, 0, size, size * (0.15F + 0.5F * fabsf(cosf(spin)))));
        gtk_snapshot_restore(snapshot);
    }
}

static void hx_effects_layer_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HxEffectsLayer *self = HX_EFFECTS_LAYER(widget);
    GtkSnapshot *moving = gtk_snapshot_new();

    for (guint i = 0; i < self->flying->len; i++)
        snapshot_flying(moving, &g_array_index(self->flying, Flying, i));
    if (self->confetti_start)
        snapshot_confetti(self, moving);

    GskRenderNode *node = gtk_snapshot_free_to_node(moving);

    hx_snapshot_append_moving(snapshot, node);
    g_clear_pointer(&node, gsk_render_node_unref);
}

static gboolean tick_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    HxEffectsLayer *self = HX_EFFECTS_LAYER(widget);

    for (guint i = self->flying->len; i-- > 0;) {
        const Flying *flying = &g_array_index(self->flying, Flying, i);

        if (get_progress(flying->start, flying->flight.duration_ms) >= 1)
            g_array_remove_index(self->flying, i);
    }
    if (get_progress(self->confetti_start, CONFETTI_MS) >= 1)
        self->confetti_start = 0;
    gtk_widget_queue_draw(widget);
    if (self->flying->len || self->confetti_start)
        return G_SOURCE_CONTINUE;
    self->tick = 0;
    return G_SOURCE_REMOVE;
}

static gboolean wake(HxEffectsLayer *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    if (!gtk_widget_get_mapped(widget) || !adw_get_enable_animations(widget))
        return FALSE;
    if (!self->tick)
        self->tick = gtk_widget_add_tick_callback(widget, tick_cb, NULL, NULL);
    return TRUE;
}

static void hx_effects_layer_finalize(GObject *object)
{
    g_array_unref(HX_EFFECTS_LAYER(object)->flying);
    g_hash_table_unref(HX_EFFECTS_LAYER(object)->pictures);
    G_OBJECT_CLASS(hx_effects_layer_parent_class)->finalize(object);
}

static void hx_effects_layer_class_init(HxEffectsLayerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_effects_layer_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = hx_effects_layer_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void hx_effects_layer_init(HxEffectsLayer *self)
{
    self->flying = g_array_new(FALSE, FALSE, sizeof(Flying));
    self->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}

void hx_effects_layer_launch(HxEffectsLayer *self, const HxFlight *flight)
{
    if (self->flying->len >= MOST_IN_THE_AIR || !wake(self))
        return;

    Flying flying = {*flight, g_hash_table_lookup(self->pictures, flight->art),
                     g_get_monotonic_time() + 1000 * (gint64) flight->delay_ms};

    if (!flying.picture) {
        flying.picture = hx_art_paintable_new(flight->art, HX_NOBODY, (int) flight->size);
        g_hash_table_insert(self->pictures, g_strdup(flight->art), flying.picture);
    }
    g_array_append_val(self->flying, flying);
}

void hx_effects_layer_celebrate(HxEffectsLayer *self, guint colour, guint other_colour)
{
    if (!wake(self))
        return;
    self->confetti_start = g_get_monotonic_time();
    self->confetti_colours[0] = hx_palette_get_clan(colour)->base;
    self->confetti_colours[1] = hx_palette_get_clan(other_colour)->light;
    self->confetti_colours[2] = hx_palette_get_resource(HX_ANY);
    self->confetti_colours[3] = hx_palette_get_resource(HX_BRICK);
    self->confetti_colours[4] = hx_palette_get_resource(HX_WOOL);
}

void hx_effects_layer_clear(HxEffectsLayer *self)
{
    g_array_set_size(self->flying, 0);
    self->confetti_start = 0;
}
