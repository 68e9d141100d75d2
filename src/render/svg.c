/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws the files of data/art, tinted for a clan. */
#include "config.h"

#include "render/drawing.h"
#include "rules/pieces.h"

#include <librsvg/rsvg.h>
#include <math.h>

/* Parsing takes longer than drawing, and most looks are made of the same few files. */
#define MAX_HANDLES 24

/* Only newer versions of librsvg declare a cleanup for their own name. */
typedef RsvgHandle Svg;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Svg, g_object_unref)

typedef struct {
    GHashTable *images;  /* of terrain by name, all of one height */
    GHashTable *aspects; /* by name */
    GHashTable *handles; /* by name and colour */
    int height;
} Cache;

static void cache_free(gpointer data)
{
    Cache *cache = data;

    g_hash_table_unref(cache->images);
    g_hash_table_unref(cache->aspects);
    g_hash_table_unref(cache->handles);
    g_free(cache);
}

static Cache *get_cache(void)
{
    static GPrivate per_thread = G_PRIVATE_INIT(cache_free);
    Cache *cache = g_private_get(&per_thread);

    if (!cache) {
        cache = g_new0(Cache, 1);
        cache->images =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify) cairo_surface_destroy);
        cache->aspects = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
        cache->handles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
        g_private_set(&per_thread, cache);
    }
    return cache;
}

static Svg *parse(const char *name, guint colour)
{
    g_autofree char *path = g_strdup_printf(HX_RESOURCE_PATH "/art/%s.svg", name);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    if (!bytes)
        return NULL;

    Svg *handle = rsvg_handle_new_from_data(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
    const HxClanPalette *clan = hx_palette_get_clan(colour);

    if (handle && (colour < HX_N_COLOURS || g_str_has_prefix(name, "piece-"))) {
        g_autofree char *css = g_strdup_printf(".clan{fill:#%06x!important}.clan-light{fill:#%06x!important}"
                                               ".clan-dark{fill:#%06x!important}.ink{fill:#%06x!important}",
                                               clan->base, clan->light, clan->dark, clan->ink);

        rsvg_handle_set_stylesheet(handle, (const guint8 *) css, strlen(css), NULL);
    }
    return handle;
}

static Svg *load(const char *name, guint colour)
{
    GHashTable *handles = get_cache()->handles;
    g_autofree char *key = g_strdup_printf("%s %u", name, colour);
    Svg *handle = g_hash_table_lookup(handles, key);

    if (handle)
        return g_object_ref(handle);
    handle = parse(name, colour);
    if (g_hash_table_size(handles) == MAX_HANDLES)
        g_hash_table_remove_all(handles);
    if (handle)
        g_hash_table_insert(handles, g_steal_pointer(&key), g_object_ref(handle));
    return handle;
}

static double measure(Svg *handle)
{
    double width, height;

    return handle && rsvg_handle_get_intrinsic_size_in_pixels(handle, &width, &height) ? width / height : 0;
}

double hx_svg_get_aspect(const char *name)
{
    Cache *cache = get_cache();
    double *aspect = g_hash_table_lookup(cache->aspects, name);

    if (!aspect) {
        g_autoptr(Svg) handle = load(name, HX_NOBODY);

        aspect = g_new(double, 1);
        *aspect = measure(handle);
        g_hash_table_insert(cache->aspects, g_strdup(name), aspect);
    }
    return *aspect;
}

static void draw_shapes(cairo_t *cr, Svg *handle, double x, double y, double height)
{
    double width = 100 * measure(handle);

    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, height / 100, height / 100);
    rsvg_handle_render_document(handle, cr, &(RsvgRectangle){-width / 2, -50, width, 100}, NULL);
    cairo_restore(cr);
}

static cairo_surface_t *get_terrain(const char *name, int height)
{
    Cache *cache = get_cache();

    if (height != cache->height)
        g_hash_table_remove_all(cache->images);
    cache->height = height;

    cairo_surface_t *image = g_hash_table_lookup(cache->images, name);

    if (image)
        return image;

    g_autoptr(Svg) handle = parse(name, HX_NOBODY);

    if (!handle)
        return NULL;

    int width = (int) ceil(height * measure(handle));

    image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);

    cairo_t *cr = cairo_create(image);

    draw_shapes(cr, handle, width / 2.0, height / 2.0, height);
    cairo_destroy(cr);
    g_hash_table_insert(cache->images, g_strdup(name), image);
    return image;
}

void hx_svg_forget_terrain(void)
{
    g_hash_table_remove_all(get_cache()->images);
}

void hx_draw_svg(cairo_t *cr, const char *name, guint colour, double x, double y, double height)
{
    cairo_matrix_t matrix;

    cairo_get_matrix(cr, &matrix);

    /* Only terrain is slow and repeated; a small picture would be visibly off centre on whole pixels. */
    int pixels = (int) lround(height * matrix.yy);
    gboolean cached = cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE &&
                      matrix.xy == 0 && matrix.xx == matrix.yy && pixels > 0 &&
                      g_str_has_prefix(name, "terrain-");

    if (!cached) {
        g_autoptr(Svg) handle = load(name, colour);

        if (handle)
            draw_shapes(cr, handle, x, y, height);
        return;
    }

    cairo_surface_t *image = get_terrain(name, pixels);

    if (!image)
        return;
    cairo_user_to_device(cr, &x, &y);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_set_source_surface(cr, image, round(x - cairo_image_surface_get_width(image) / 2.0),
                             round(y - pixels / 2.0));
    cairo_paint(cr);
    cairo_restore(cr);
}
