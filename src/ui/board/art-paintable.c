/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/art-paintable.h"

#include "render/figure.h"
#include "ui/board/images.h"

#include <adwaita.h>
#include <math.h>

#define CACHE_BYTES (4 << 20)
#define LARGE_PIXELS 20000

#define HX_TYPE_ART_PAINTABLE (hx_art_paintable_get_type())
G_DECLARE_FINAL_TYPE(HxArtPaintable, hx_art_paintable, HX, ART_PAINTABLE, GObject)

typedef struct {
    const char *art;
    guint colour;
    int width, height;
} Raster;

struct _HxArtPaintable {
    GObject parent_instance;
    const char *art; /* interned */
    guint colour;
    int size;
    GdkTexture *latest; /* of a large picture */
    Raster wanted;
    gboolean is_drawing;
};

static GHashTable *cache;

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

static gboolean fit(Raster *raster, const char *art, guint colour, double width, double height, double scale)
{
    double aspect = art ? hx_art_get_aspect(art) : 0;

    if (aspect <= 0)
        return FALSE;
    *raster = (Raster){art, colour, .height = (int) lround(MIN(height, width / aspect) * scale)};
    raster->width = (int) lround(raster->height * aspect);
    return raster->width > 0 && raster->height > 0;
}

/* From any thread. */
static GdkTexture *draw(const Raster *raster)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, raster->width, raster->height);
    cairo_t *cr = cairo_create(surface);

    cairo_translate(cr, raster->width / 2.0, raster->height / 2.0);
    hx_draw_art(cr, raster->art, raster->colour, raster->height, hx_palette_get(HX_STYLE_LIGHT));
    cairo_destroy(cr);

    GdkTexture *texture = hx_texture_new_for_surface(surface);

    cairo_surface_destroy(surface);
    return texture;
}

static char *dup_key(const Raster *raster)
{
    return g_strdup_printf("%s %u %d", raster->art, raster->colour, raster->height);
}

static GdkTexture *recall(const Raster *raster)
{
    g_autofree char *key = dup_key(raster);

    return cache ? g_hash_table_lookup(cache, key) : NULL;
}

/* Takes the texture. */
static GdkTexture *remember(const Raster *raster, GdkTexture *texture)
{
    static gsize bytes;

    if (!cache)
        cache = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    if (bytes > CACHE_BYTES) {
        g_hash_table_remove_all(cache);
        bytes = 0;
    }
    bytes += (gsize) raster->width * (gsize) raster->height * 4;
    g_hash_table_insert(cache, dup_key(raster), texture);
    return texture;
}

static void append(GtkSnapshot *snapshot, GdkTexture *texture, const Raster *raster, double width,
                   double height, double scale)
{
    gtk_snapshot_append_texture(snapshot, texture,
                                &GRAPHENE_RECT_INIT(round((width * scale - raster->width) / 2) / scale,
                                                    round((height * scale - raster->height) / 2) / scale,
                                                    raster->width / scale, raster->height / scale));
}

void hx_art_snapshot(GtkSnapshot *snapshot, const char *art, guint colour, double width, double height,
                     double scale)
{
    Raster raster;

    if (!fit(&raster, art, colour, width, height, scale))
        return;

    GdkTexture *texture = recall(&raster);

    append(snapshot, texture ? texture : remember(&raster, draw(&raster)), &raster, width, height, scale);
}

static void draw_in_thread(GTask *task, gpointer source, gpointer raster, GCancellable *cancellable)
{
    g_task_return_pointer(task, draw(raster), g_object_unref);
}

static void drawn_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    HxArtPaintable *self = HX_ART_PAINTABLE(source);

    g_set_object(&self->latest, remember(&self->wanted, g_task_propagate_pointer(G_TASK(result), NULL)));
    self->is_drawing = FALSE;
    gdk_paintable_invalidate_contents(GDK_PAINTABLE(self));
}

static gboolean start_drawing_cb(gpointer data)
{
    HxArtPaintable *self = data;
    g_autoptr(GTask) task = g_task_new(self, NULL, drawn_cb, NULL);

    g_task_set_task_data(task, &self->wanted, NULL);
    g_task_run_in_thread(task, draw_in_thread);
    return G_SOURCE_REMOVE;
}

/* A large picture would hold up the frame: it is drawn afterwards, and until then the last one is stretched.
 */
static void update_latest(HxArtPaintable *self, const Raster *raster)
{
    GdkTexture *texture = recall(raster);

    if (self->is_drawing || (self->latest && gdk_texture_get_height(self->latest) == raster->height))
        return;
    if (texture) {
        g_set_object(&self->latest, texture);
        return;
    }
    self->wanted = *raster;
    self->is_drawing = TRUE;
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, start_drawing_cb, g_object_ref(self), g_object_unref);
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

    int scale = get_largest_scale();
    Raster raster;

    if (!fit(&raster, self->art, self->colour, width, height, scale))
        return;
    if (raster.width * raster.height < LARGE_PIXELS * scale * scale) {
        hx_art_snapshot(snapshot, self->art, self->colour, width, height, scale);
        return;
    }
    update_latest(self, &raster);
    if (self->latest)
        append(snapshot, self->latest, &raster, width, height, scale);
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
    return GDK_PAINTABLE_STATIC_SIZE;
}

static void paintable_interface_init(GdkPaintableInterface *interface)
{
    interface->snapshot = hx_art_paintable_snapshot;
    interface->get_intrinsic_width = hx_art_paintable_get_width;
    interface->get_intrinsic_height = hx_art_paintable_get_height;
    interface->get_flags = hx_art_paintable_get_flags;
}

static void hx_art_paintable_finalize(GObject *object)
{
    g_clear_object(&HX_ART_PAINTABLE(object)->latest);
    G_OBJECT_CLASS(hx_art_paintable_parent_class)->finalize(object);
}

static void hx_art_paintable_class_init(HxArtPaintableClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_art_paintable_finalize;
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
