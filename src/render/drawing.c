/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "render/drawing.h"

#include <math.h>
#include <pango/pangocairo.h>

void hx_path_circle(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void hx_path_hexagon(cairo_t *cr, double x, double y, double radius, double rounding)
{
    double reach = radius - rounding / cos(G_PI / 6);

    cairo_new_sub_path(cr);
    for (int i = 0; i < 6; i++) {
        double angle = i * G_PI / 3 - G_PI / 2;

        cairo_arc(cr, x + reach * cos(angle), y + reach * sin(angle), rounding, angle - G_PI / 6,
                  angle + G_PI / 6);
    }
    cairo_close_path(cr);
}

void hx_path_rounded(cairo_t *cr, double x, double y, double width, double height, double rounding)
{
    double dx = width / 2 - rounding, dy = height / 2 - rounding;

    cairo_new_sub_path(cr);
    cairo_arc(cr, x + dx, y + dy, rounding, 0, G_PI / 2);
    cairo_arc(cr, x - dx, y + dy, rounding, G_PI / 2, G_PI);
    cairo_arc(cr, x - dx, y - dy, rounding, G_PI, 3 * G_PI / 2);
    cairo_arc(cr, x + dx, y - dy, rounding, 3 * G_PI / 2, 2 * G_PI);
    cairo_close_path(cr);
}

void hx_fill(cairo_t *cr, HxRgb rgb, double alpha)
{
    hx_set_source(cr, rgb, alpha);
    cairo_fill(cr);
}

void hx_outline(cairo_t *cr, HxRgb rgb, double alpha, double width)
{
    hx_set_source(cr, rgb, alpha);
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke_preserve(cr);
}

/* Text is laid out at one size and drawn as paths: it looks the same at any zoom, and files need no font. */
static PangoLayout *get_layout(void)
{
    static GPrivate per_thread = G_PRIVATE_INIT(g_object_unref);
    PangoLayout *layout = g_private_get(&per_thread);

    if (layout)
        return layout;

    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    PangoFontDescription *font =
        pango_font_description_from_string("Cantarell,Adwaita Sans,Sans Ultra-Bold 100px");
    cairo_font_options_t *options = cairo_font_options_create();

    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_language(context, pango_language_from_string("en"));
    layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    g_private_set(&per_thread, layout);
    return layout;
}

void hx_draw_text(cairo_t *cr, const char *text, double x, double y, double height, double max_width,
                  HxRgb rgb)
{
    const double digit_height = 71;
    PangoLayout *layout = get_layout();
    double scale = height / digit_height;
    PangoRectangle ink;

    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    if (ink.width <= 0)
        return;
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, MIN(scale, max_width / ink.width), scale);
    cairo_move_to(cr, -ink.x - ink.width / 2.0,
                  digit_height / 2 - pango_units_to_double(pango_layout_get_baseline(layout)));
    pango_cairo_layout_path(cr, layout);
    hx_fill(cr, rgb, 1);
    cairo_restore(cr);
}
