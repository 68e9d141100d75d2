/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/art-paintable.h"

#include "render/figure.h"
#include "ui/board/image-nodes.h"
#include "ui/drawing-threads.h"

#include <adwaita.h>
#include <math.h>

#define CACHE_BYTES (2 << 20)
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
    GskRenderNode *latest; /* of a large picture */
    int latest_height;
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
static cairo_surface_t *draw(const Raster *raster)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, raster->width, raster->height);
    cairo_t *cr = cairo_create(surface);

    cairo_translate(cr, raster->width / 2.0, raster->height / 2.0);
    hx_draw_art(cr, raster->art, raster->colour, raster->height, hx_palette_get(HX_STYLE_LIGHT));
    cairo_destroy(cr);
    return surface;
}

static char *dup_key(const Raster *raster)
{
    return g_strdup_printf("%s %u %d", raster->art, raster->colour, raster->height);
}

static GskRenderNode *recall(const Raster *raster)
{
    g_autofree char *key = dup_key(raster);

    return cache ? g_hash_table_lookup(cache, key) : NULL;
}

/* Takes the image. The node has a unit for each pixel; as long as it is kept, GTK sees no change in it. */
static GskRenderNode *remember(const Raster *raster, cairo_surface_t *image)
{
    static gsize bytes;
    GskRenderNode *node = hx_image_node_new(image, &GRAPHENE_RECT_INIT(0, 0, raster->width, raster->height));

    cairo_surface_destroy(image);
    if (!cache)
        cache =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify) gsk_render_node_unref);
    if (bytes > CACHE_BYTES) {
        g_hash_table_remove_all(cache);
        bytes = 0;
    }
    bytes += (gsize) raster->width * (gsize) raster->height * 4;
    g_hash_table_insert(cache, dup_key(raster), node);
    return node;
}

static void append(GtkSnapshot *snapshot, GskRenderNode *node, const Raster *raster, double width,
                   double height, double scale)
{
    graphene_rect_t pixels;

    gsk_render_node_get_bounds(node, &pixels);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT(round((width * scale - raster->width) / 2) / scale,
                                                round((height * scale - raster->height) / 2) / scale));
    gtk_snapshot_scale(snapshot, (float) (raster->width / scale) / pixels.size.width,
                       (float) (raster->height / scale) / pixels.size.height);
    gtk_snapshot_append_node(snapshot, node);
    gtk_snapshot_restore(snapshot);
}

void hx_art_snapshot(GtkSnapshot *snapshot, const char *art, guint colour, double width, double height,
                     double scale)
{
    Raster raster;

    if (!fit(&raster, art, colour, width, height, scale))
        return;

    GskRenderNode *node = recall(&raster);

    append(snapshot, node ? node : remember(&raster, draw(&raster)), &raster, width, height, scale);
}

static void draw_in_thread(GTask *task, gpointer source, gpointer raster, GCancellable *cancellable)
{
    cairo_surface_t *surface = NULL;

    /* The main loop is over by the time this is refused, so nobody receives the NULL. */
    if (hx_drawing_threads_enter()) {
        surface = draw(raster);
        hx_drawing_threads_leave();
    }
    g_task_return_pointer(task, surface, (GDestroyNotify) cairo_surface_destroy);
}

static void set_latest(HxArtPaintable *self, GskRenderNode *node, const Raster *raster)
{
    g_clear_pointer(&self->latest, gsk_render_node_unref);
    self->latest = gsk_render_node_ref(node);
    self->latest_height = raster->height;
}

static void drawn_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    HxArtPaintable *self = HX_ART_PAINTABLE(source);

    set_latest(self, remember(&self->wanted, g_task_propagate_pointer(G_TASK(result), NULL)), &self->wanted);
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
    GskRenderNode *node = recall(raster);

    if (self->is_drawing || self->latest_height == raster->height)
        return;
    if (node) {
        set_latest(self, node, raster);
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
    g_clear_pointer(&HX_ART_PAINTABLE(object)->latest, gsk_render_node_unref);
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
