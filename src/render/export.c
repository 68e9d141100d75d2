/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "render/export.h"

#include "render/drawing.h"
#include "render/figure.h"
#include "render/ground.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <gio/gio.h>
#include <math.h>

#define MARGIN 0.3F
#define PNG_SIDE 140
#define PNG_MAX_PIXELS 4096
/* A4, in points. */
#define PAGE_LONG 842
#define PAGE_SHORT 595
/* With fewer pixels to a side, figures are drawn as plain shapes. */
#define DETAIL_SIDE 20

static HxBox get_box(const HxScene *scene)
{
    HxBox box = hx_scene_get_box(scene, NULL);

    return (HxBox){box.left - MARGIN, box.top - MARGIN, box.right + MARGIN, box.bottom + MARGIN};
}

static void draw_sketch(cairo_t *cr, const HxLook *look, const HxPalette *palette)
{
    if (look->kind == HX_LOOK_DISC) {
        hx_path_circle(cr, 0, 0, 0.26);
        hx_fill(cr, palette->paper, 0.9);
    } else if (look->kind == HX_LOOK_LINK || look->kind == HX_LOOK_BUILDING) {
        if (look->piece == HX_ROAD) {
            cairo_rotate(cr, hx_turn_get_angle(look->turn));
            hx_path_rounded(cr, 0, 0, 0.8, 0.22, 0.1);
        } else {
            hx_path_circle(cr, 0, 0, look->piece == HX_SHIP ? 0.2 : look->piece == HX_CITY ? 0.36 : 0.28);
        }
        hx_outline(cr, palette->ink, 1, 0.12);
        hx_fill(cr, hx_palette_get_clan(look->colour)->base, 1);
    }
}

static void draw_scene(cairo_surface_t *surface, const HxScene *scene, HxStyle style, double width,
                       double height)
{
    const HxPalette *palette = hx_palette_get(style);
    HxCamera camera = hx_camera_fit(get_box(scene), width, height);
    gboolean sketch =
        cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE && camera.side < DETAIL_SIDE;
    g_autoptr(GArray) figures = hx_scene_dup_figures(scene);
    cairo_t *cr = cairo_create(surface);

    cairo_translate(cr, camera.x, camera.y);
    cairo_scale(cr, camera.side, camera.side);
    hx_draw_ground(cr, scene, palette);
    for (guint i = 0; i < figures->len; i++) {
        const HxFigure *figure = &g_array_index(figures, HxFigure, i);

        cairo_save(cr);
        cairo_translate(cr, figure->point.x, figure->point.y);
        (sketch ? draw_sketch : hx_draw_look)(cr, &figure->look, palette);
        cairo_restore(cr);
    }
    cairo_destroy(cr);
}

cairo_surface_t *hx_scene_render(const HxScene *scene, HxStyle style, int width, int height)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);

    draw_scene(surface, scene, style, width, height);
    cairo_surface_flush(surface);
    return surface;
}

gboolean hx_export_guess_format(const char *name, HxExportFormat *format)
{
    static const char *const endings[] = {"png", "svg", "pdf", NULL};
    const char *dot = strrchr(name, '.');
    int index = dot ? hx_name_find(endings, dot + 1) : -1;

    if (index >= 0)
        *format = (HxExportFormat) index;
    return index >= 0;
}

static cairo_status_t append_cb(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t write_png(const HxScene *scene, double width, double height, GByteArray *bytes)
{
    double side = MIN(PNG_SIDE, PNG_MAX_PIXELS / MAX(width, height));
    cairo_surface_t *surface =
        hx_scene_render(scene, HX_STYLE_LIGHT, (int) lround(width * side), (int) lround(height * side));
    cairo_status_t status = cairo_surface_write_to_png_stream(surface, append_cb, bytes);

    cairo_surface_destroy(surface);
    return status;
}

static cairo_status_t write_shapes(const HxScene *scene, cairo_surface_t *surface, double width,
                                   double height)
{
    draw_scene(surface, scene, HX_STYLE_LIGHT, width, height);
    cairo_surface_finish(surface);

    cairo_status_t status = cairo_surface_status(surface);

    cairo_surface_destroy(surface);
    return status;
}

GBytes *hx_scene_export(const HxScene *scene, HxExportFormat format, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    HxBox box = get_box(scene);
    double width = box.right - box.left, height = box.bottom - box.top;
    cairo_status_t status;

    if (format == HX_EXPORT_PNG) {
        status = write_png(scene, width, height, bytes);
    } else if (format == HX_EXPORT_SVG) {
        width = round(width * 64);
        height = round(height * 64);
        status = write_shapes(scene, cairo_svg_surface_create_for_stream(append_cb, bytes, width, height),
                              width, height);
    } else {
        height = width > height ? PAGE_SHORT : PAGE_LONG;
        width = PAGE_LONG + PAGE_SHORT - height;
        status = write_shapes(scene, cairo_pdf_surface_create_for_stream(append_cb, bytes, width, height),
                              width, height);
    }
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string(status));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}
