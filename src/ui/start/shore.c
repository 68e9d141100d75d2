/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/start/shore.h"

#include "ui/board/art-image.h"
#include "ui/compat.h"

#include <math.h>

#define STEP 6

/* Fills from the top down to a line that wanders about `level`, as a share of the height. */
static void fill_to(cairo_t *cr, int width, int height, double level, double phase)
{
    cairo_move_to(cr, width + STEP, 0);
    cairo_line_to(cr, 0, 0);
    for (int x = 0; x < width + STEP; x += STEP) {
        double from_middle = x - width / 2.0;
        double swell = 0.14 * sin(from_middle / 95) + 0.06 * sin(from_middle / 31 + phase);

        cairo_line_to(cr, x, height * (level + swell));
    }
    cairo_fill(cr);
}

static void draw_cb(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    const HxPalette *palette = hx_palette_get(hx_style_get_current());
    GdkRGBA sea;

    hx_set_source(cr, palette->sand, 0.55);
    fill_to(cr, width, height, 0.79, 2.4);
    hx_set_source(cr, palette->foam, 1);
    fill_to(cr, width, height, 0.57, 1.1);
    hx_set_source(cr, palette->shallows, 1);
    fill_to(cr, width, height, 0.49, 0.7);
    hx_widget_get_color(GTK_WIDGET(area), &sea);
    gdk_cairo_set_source_rgba(cr, &sea);
    fill_to(cr, width, height, 0.22, 0);
}

void hx_shore_draw_in(GtkDrawingArea *area)
{
    gtk_drawing_area_set_draw_func(area, draw_cb, NULL, NULL);
}
