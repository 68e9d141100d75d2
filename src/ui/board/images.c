/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/images.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#define PATCH_SIZE 256
#define TRIM_DELAY_MS 700

GdkTexture *hx_texture_new_for_surface(cairo_surface_t *surface)
{
    int height = cairo_image_surface_get_height(surface);
    gsize stride = (gsize) cairo_image_surface_get_stride(surface);

    cairo_surface_flush(surface);

    g_autoptr(GBytes) bytes =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * (gsize) height,
                                   (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference(surface));

    return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT, bytes,
                                  stride);
}

/* The software renderer copies a whole texture for each frame; the others upload a Cairo node for each. */
static gboolean draws_in_software(GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);

    return native && GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(native));
}

GskRenderNode *hx_image_node_new(GtkWidget *widget, cairo_surface_t *surface, const graphene_rect_t *bounds)
{
    if (!draws_in_software(widget)) {
        g_autoptr(GdkTexture) texture = hx_texture_new_for_surface(surface);

        return gsk_texture_node_new(texture, bounds);
    }

    GskRenderNode *node = gsk_cairo_node_new(bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);

    cairo_translate(cr, bounds->origin.x, bounds->origin.y);
    cairo_scale(cr, (double) bounds->size.width / cairo_image_surface_get_width(surface),
                (double) bounds->size.height / cairo_image_surface_get_height(surface));
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    return node;
}

static GskRenderNode *create_patch(GtkWidget *widget, cairo_surface_t *surface, GdkRectangle area,
                                   double scale)
{
    static cairo_user_data_key_t key;
    int stride = cairo_image_surface_get_stride(surface);
    guint8 *pixels =
        cairo_image_surface_get_data(surface) + (gsize) area.y * (gsize) stride + (gsize) area.x * 4;
    cairo_surface_t *patch =
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_RGB24, area.width, area.height, stride);

    GskRenderNode *node = hx_image_node_new(
        widget, patch,
        &GRAPHENE_RECT_INIT(area.x / scale, area.y / scale, area.width / scale, area.height / scale));

    /* The node copies no pixels as long as the patch lives. */
    cairo_surface_set_user_data(patch, &key, cairo_surface_reference(surface),
                                (cairo_destroy_func_t) cairo_surface_destroy);
    cairo_surface_set_user_data(gsk_cairo_node_get_surface(node), &key, patch,
                                (cairo_destroy_func_t) cairo_surface_destroy);
    return node;
}

GskRenderNode *hx_backdrop_node_new(GtkWidget *widget, cairo_surface_t *surface, double scale)
{
    int width = cairo_image_surface_get_width(surface), height = cairo_image_surface_get_height(surface);

    if (!draws_in_software(widget))
        return hx_image_node_new(widget, surface, &GRAPHENE_RECT_INIT(0, 0, width / scale, height / scale));

    /* Cairo replays all of a node that lies between two changed spots. Patches keep that small. */
    g_autoptr(GPtrArray) patches = g_ptr_array_new_with_free_func((GDestroyNotify) gsk_render_node_unref);

    cairo_surface_flush(surface);
    for (int y = 0; y < height; y += PATCH_SIZE) {
        for (int x = 0; x < width; x += PATCH_SIZE) {
            GdkRectangle area = {x, y, MIN(PATCH_SIZE, width - x), MIN(PATCH_SIZE, height - y)};

            g_ptr_array_add(patches, create_patch(widget, surface, area, scale));
        }
    }
    return gsk_container_node_new((GskRenderNode **) patches->pdata, patches->len);
}

static gboolean trim_cb(gpointer source)
{
    *(guint *) source = 0;
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    return G_SOURCE_REMOVE;
}

void hx_limit_frame_memory(GtkWidget *widget)
{
    static guint source;

    /* Cairo takes another window's worth of shared memory, for good, for each frame that X has yet to read.
     */
    if (draws_in_software(widget))
        gdk_display_sync(gtk_widget_get_display(widget));
    g_clear_handle_id(&source, g_source_remove);
    source = g_timeout_add(TRIM_DELAY_MS, trim_cb, &source);
}
