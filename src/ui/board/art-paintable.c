/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/art-paintable.h"

#include "render/figure.h"
#include "ui/board/images.h"

#include <adwaita.h>
#include <math.h>

#define CACHE_BYTES (6 << 20)

#define HX_TYPE_ART_PAINTABLE (hx_art_paintable_get_type())
G_DECLARE_FINAL_TYPE(HxArtPaintable, hx_art_paintable, HX, ART_PAINTABLE, GObject)

struct _HxArtPaintable {
    GObject parent_instance;
    const char *art; /* interned */
    guint colour;
    int size;
};

static void paintable_interface_init(GdkPaintableInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(HxArtPaintable, hx_art_paintable, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GDK_TYPE_PAINTABLE, paintable_interface_init))

HxStyle hx_style_get_current(void)
{
    AdwStyleManager *manager = adw_style_manager_get_default();

    return (adw_style_manager_get_dark(manager) ? HX_STYLE_DARK : HX_STYLE_LIGHT) |
           (adw_style_manager_get_high_contrast(manager) ? HX_STYLE_HIGH_CONTRAST : HX_STYLE_LIGHT);
}

GdkTexture *hx_scene_dup_texture(const HxScene *scene, HxStyle style, int width, int height)
{
    cairo_surface_t *surface = hx_scene_render(scene, style, width, height);
    GdkTexture *texture = hx_texture_new_for_surface(surface);

    cairo_surface_destroy(surface);
    return texture;
}

static GdkTexture *get_texture(const char *art, guint colour, int width, int height)
{
    static GHashTable *textures;
    static gsize bytes;
    g_autofree char *key = g_strdup_printf("%s %u %d", art, colour, height);

    if (!textures)
        textures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);

    GdkTexture *texture = g_hash_table_lookup(textures, key);

    if (texture)
        return texture;

    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);

    cairo_translate(cr, width / 2.0, height / 2.0);
    hx_draw_art(cr, art, colour, height, hx_palette_get(HX_STYLE_LIGHT));
    cairo_destroy(cr);
    texture = hx_texture_new_for_surface(surface);
    cairo_surface_destroy(surface);
    if (bytes > CACHE_BYTES) {
        g_hash_table_remove_all(textures);
        bytes = 0;
    }
    bytes += (gsize) width * (gsize) height * 4;
    g_hash_table_insert(textures, g_steal_pointer(&key), texture);
    return texture;
}

void hx_art_snapshot(GtkSnapshot *snapshot, const char *art, guint colour, double width, double height,
                     double scale)
{
    double aspect = art ? hx_art_get_aspect(art) : 0;

    if (aspect <= 0)
        return;

    double rows = round(MIN(height, width / aspect) * scale), columns = round(rows * aspect);

    if (rows < 1 || columns < 1)
        return;
    gtk_snapshot_append_texture(snapshot, get_texture(art, colour, (int) columns, (int) rows),
                                &GRAPHENE_RECT_INIT(round((width * scale - columns) / 2) / scale,
                                                    round((height * scale - rows) / 2) / scale,
                                                    columns / scale, rows / scale));
}

/* A paintable is not told where it is shown. */
static int get_largest_scale(void)
{
    GListModel *monitors = gdk_display_get_monitors(gdk_display_get_default());
    int scale = 1;

    for (guint i = 0; i < g_list_model_get_n_items(monitors); i++) {
        g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);

        scale = MAX(scale, gdk_monitor_get_scale_factor(monitor));
    }
    return scale;
}

static void hx_art_paintable_snapshot(GdkPaintable *paintable, GdkSnapshot *snapshot, double width,
                                      double height)
{
    HxArtPaintable *self = HX_ART_PAINTABLE(paintable);

    hx_art_snapshot(snapshot, self->art, self->colour, width, height, get_largest_scale());
}

static int hx_art_paintable_get_height(GdkPaintable *paintable)
{
    return HX_ART_PAINTABLE(paintable)->size;
}

static int hx_art_paintable_get_width(GdkPaintable *paintable)
{
    HxArtPaintable *self = HX_ART_PAINTABLE(paintable);

    return self->art ? (int) ceil(self->size * hx_art_get_aspect(self->art)) : 0;
}

static GdkPaintableFlags hx_art_paintable_get_flags(GdkPaintable *paintable)
{
    return GDK_PAINTABLE_STATIC_SIZE | GDK_PAINTABLE_STATIC_CONTENTS;
}

static void paintable_interface_init(GdkPaintableInterface *interface)
{
    interface->snapshot = hx_art_paintable_snapshot;
    interface->get_intrinsic_width = hx_art_paintable_get_width;
    interface->get_intrinsic_height = hx_art_paintable_get_height;
    interface->get_flags = hx_art_paintable_get_flags;
}

static void hx_art_paintable_class_init(HxArtPaintableClass *klass)
{
}

static void hx_art_paintable_init(HxArtPaintable *self)
{
}

GdkPaintable *hx_art_paintable_new(const char *art, guint colour, int size)
{
    HxArtPaintable *self = g_object_new(HX_TYPE_ART_PAINTABLE, NULL);

    self->art = g_intern_string(art);
    self->colour = colour;
    self->size = size;
    return GDK_PAINTABLE(self);
}
