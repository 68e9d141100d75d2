/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "render/export.h"
#include "rules/random.h"
#include "setup/setup.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

static inline HxRules *start_game(const char *scenario, HxChoices choices, HxState *state)
{
    g_autoptr(GError) error = NULL;
    HxRules *rules = hx_setup_start(scenario, &choices, 7, state, &error);

    g_assert_no_error(error);
    return rules;
}

/* 0xAARRGGBB */
static inline guint32 get_pixel(cairo_surface_t *image, int x, int y)
{
    guint32 pixel;

    cairo_surface_flush(image);
    memcpy(&pixel,
           cairo_image_surface_get_data(image) + (gsize) (y * cairo_image_surface_get_stride(image) + 4 * x),
           sizeof pixel);
    return pixel;
}

static inline gboolean images_equal(cairo_surface_t *a, cairo_surface_t *b)
{
    return memcmp(cairo_image_surface_get_data(a), cairo_image_surface_get_data(b),
                  (gsize) cairo_image_surface_get_stride(a) * (gsize) cairo_image_surface_get_height(a)) == 0;
}
