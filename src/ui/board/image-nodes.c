/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/image-nodes.h"

#include "ui/board/software-frames.h"

#include <sys/mman.h>
#include <unistd.h>

#define PATCH_SIZE 256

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

/* The software renderer converts every texture in the window for each frame, even one that lies outside what
 * it repaints. The other renderers upload every Cairo node for each frame. */
GskRenderNode *hx_image_node_new(cairo_surface_t *surface, const graphene_rect_t *bounds)
{
    if (!hx_draws_in_software()) {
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

static GskRenderNode *create_patch(cairo_surface_t *surface, const graphene_rect_t *bounds, GdkRectangle area)
{
    float scale = (float) cairo_image_surface_get_width(surface) / bounds->size.width;
    static cairo_user_data_key_t key;
    int stride = cairo_image_surface_get_stride(surface);
    guint8 *pixels =
        cairo_image_surface_get_data(surface) + (gsize) area.y * (gsize) stride + (gsize) area.x * 4;
    cairo_surface_t *patch =
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_RGB24, area.width, area.height, stride);

    graphene_rect_t part =
        GRAPHENE_RECT_INIT(bounds->origin.x + area.x / scale, bounds->origin.y + area.y / scale,
                           area.width / scale, area.height / scale);
    GskRenderNode *node = hx_image_node_new(patch, &part);

    /* The node copies no pixels as long as the patch lives. */
    cairo_surface_set_user_data(patch, &key, cairo_surface_reference(surface),
                                (cairo_destroy_func_t) cairo_surface_destroy);
    cairo_surface_set_user_data(gsk_cairo_node_get_surface(node), &key, patch,
                                (cairo_destroy_func_t) cairo_surface_destroy);
    return node;
}

GskRenderNode *hx_backdrop_node_new(cairo_surface_t *surface, const graphene_rect_t *bounds)
{
    int width = cairo_image_surface_get_width(surface), height = cairo_image_surface_get_height(surface);

    if (!hx_draws_in_software())
        return hx_image_node_new(surface, bounds);

    /* Cairo replays all of a node that lies between two changed spots. Patches keep that small. */
    g_autoptr(GPtrArray) patches = g_ptr_array_new_with_free_func((GDestroyNotify) gsk_render_node_unref);

    cairo_surface_flush(surface);
    for (int y = 0; y < height; y += PATCH_SIZE) {
        for (int x = 0; x < width; x += PATCH_SIZE) {
            GdkRectangle area = {x, y, MIN(PATCH_SIZE, width - x), MIN(PATCH_SIZE, height - y)};

            g_ptr_array_add(patches, create_patch(surface, bounds, area));
        }
    }
    return gsk_container_node_new((GskRenderNode **) patches->pdata, patches->len);
}

void hx_backdrop_discard(cairo_surface_t *surface)
{
    guint8 *pixels = cairo_image_surface_get_data(surface);
    gsize size =
        (gsize) cairo_image_surface_get_stride(surface) * (gsize) cairo_image_surface_get_height(surface);
    gsize page = (gsize) sysconf(_SC_PAGESIZE), skipped = (page - GPOINTER_TO_SIZE(pixels) % page) % page;

    /* Only whole pages within the image. They stay valid, and read as zeros. */
    if (size > skipped)
        madvise(pixels + skipped, (size - skipped) / page * page, MADV_DONTNEED);
    cairo_surface_destroy(surface);
}
