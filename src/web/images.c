/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "web/images.h"

#include "render/ground.h"

#include <cairo-svg.h>
#include <gio/gio.h>
#include <math.h>

/* Units of the SVG to a hex's side. */
#define SIDE 100

typedef struct {
    GString *text;
    cairo_surface_t *surface;
    cairo_t *cr;
} Sheet;

static cairo_status_t append_cb(void *text, const unsigned char *data, unsigned length)
{
    g_string_append_len(text, (const char *) data, length);
    return CAIRO_STATUS_SUCCESS;
}

static Sheet begin(HxBox box)
{
    double width = box.right - box.left, height = box.bottom - box.top;
    Sheet sheet = {.text = g_string_new(NULL)};

    sheet.surface =
        cairo_svg_surface_create_for_stream(append_cb, sheet.text, round(width * SIDE), round(height * SIDE));
    sheet.cr = cairo_create(sheet.surface);
    cairo_scale(sheet.cr, round(width * SIDE) / width, round(height * SIDE) / height);
    cairo_translate(sheet.cr, -box.left, -box.top);
    return sheet;
}

static gboolean renumber_cb(const GMatchInfo *match, GString *result, gpointer names)
{
    char *name = g_match_info_fetch(match, 0);
    guint index = ((GPtrArray *) names)->len;

    g_ptr_array_add(names, name);
    g_ptr_array_find_with_equal_func(names, name, g_str_equal, &index);
    g_string_append_printf(result, "part%u", index);
    return FALSE;
}

/* Cairo numbers its surfaces through the whole process, which would tell what others have looked at. */
static GBytes *finish(Sheet sheet)
{
    g_autoptr(GRegex) numbered =
        g_regex_new("(?<=[\"#])(surface|source|image)-?[0-9]+", G_REGEX_RAW, 0, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

    cairo_destroy(sheet.cr);
    cairo_surface_finish(sheet.surface);
    cairo_surface_destroy(sheet.surface);

    char *text = g_regex_replace_eval(numbered, sheet.text->str, -1, 0, 0, renumber_cb, names, NULL);

    g_string_free(sheet.text, TRUE);
    return g_bytes_new_take(text, strlen(text));
}

char *hx_image_dup_art_path(const char *art, guint colour)
{
    gboolean takes_colour = g_str_has_prefix(art, "piece-") || g_str_equal(art, "clan");

    if (takes_colour && colour < HX_N_COLOURS)
        return g_strdup_printf("art/%s.%s.svg", art, hx_colour_names[colour]);
    return g_strdup_printf("art/%s.svg", art);
}

GBytes *hx_image_draw_art(const char *file)
{
    g_auto(GStrv) parts = g_strsplit(file, ".", 3);
    HxLook look;

    if (!g_regex_match_simple("\\A[a-z0-9-]{1,40}(\\.[a-z]+)?\\.svg\\z", file, G_REGEX_RAW, 0))
        return NULL;

    const char *art = parts[0];
    int colour = parts[2] != NULL ? hx_name_find(hx_colour_names, parts[1]) : HX_NOBODY;
    g_autofree char *path = g_strdup_printf(HX_RESOURCE_PATH "/art/%s.svg", art);
    g_autoptr(GBytes) source = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    if (source != NULL && !g_str_has_prefix(art, "piece-"))
        return parts[2] == NULL ? g_steal_pointer(&source) : NULL;
    if (colour < 0 || (source == NULL && !g_str_equal(art, "clan") && !hx_look_parse(&look, art)))
        return NULL;

    float half_width = (float) hx_art_get_aspect(art) / 2;
    Sheet sheet = begin((HxBox){-half_width, -0.5F, half_width, 0.5F});

    hx_draw_art(sheet.cr, art, (guint) colour, 1, hx_palette_get(HX_STYLE_LIGHT));
    return finish(sheet);
}

GBytes *hx_image_draw_look(const HxLook *look)
{
    Sheet sheet = begin(hx_look_get_box(look));

    hx_draw_look(sheet.cr, look, hx_palette_get(HX_STYLE_LIGHT));
    return finish(sheet);
}

GBytes *hx_image_draw_ground(const HxScene *scene)
{
    Sheet sheet = begin(hx_ground_get_box(scene));

    hx_draw_ground(sheet.cr, scene, hx_palette_get(HX_STYLE_LIGHT));
    return finish(sheet);
}
