/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "render/sheet.h"

#include "render/export.h"
#include "render/figure.h"

#include <cairo-pdf.h>
#include <gio/gio.h>
#include <pango/pangocairo.h>

/* In points. The lower margin also fits US Letter. */
#define PAGE_WIDTH 595
#define PAGE_HEIGHT 842
#define MARGIN 44
#define WIDTH (PAGE_WIDTH - 2 * MARGIN)
#define BOTTOM (PAGE_HEIGHT - 60)
#define MAP_HEIGHT 400
#define PIECE_SIZE 30
#define PIECE_ROW 62
/* The board is one image at 290 dpi: its many gradients and clips would choke a printer. */
#define PIXELS_PER_POINT 4

struct HxSheet {
    GByteArray *bytes;
    cairo_t *cr;
    PangoLayout *layout;
    gboolean right_to_left;
    double y;
};

static const struct {
    const char *font;
    double space_above, room_below;
} styles[] = {
    [HX_SHEET_TITLE] = {"Cantarell,Adwaita Sans,Sans Bold 22px", 0, 0},
    [HX_SHEET_HEADING] = {"Cantarell,Adwaita Sans,Sans Bold 14px", 12, PIECE_ROW + 24},
    [HX_SHEET_LABEL] = {"Cantarell,Adwaita Sans,Sans Bold 10px", 6, PIECE_ROW},
    [HX_SHEET_BODY] = {"Cantarell,Adwaita Sans,Sans 10px", 2, 0},
};

static cairo_status_t append_cb(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

HxSheet *hx_sheet_new(const char *title, gboolean right_to_left)
{
    HxSheet *self = g_new(HxSheet, 1);
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(append_cb, bytes, PAGE_WIDTH, PAGE_HEIGHT);

    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    *self =
        (HxSheet){.bytes = bytes, .cr = cairo_create(surface), .right_to_left = right_to_left, .y = MARGIN};
    cairo_surface_destroy(surface);
    self->layout = pango_cairo_create_layout(self->cr);
    pango_context_set_round_glyph_positions(pango_layout_get_context(self->layout), FALSE);
    pango_context_set_base_dir(pango_layout_get_context(self->layout),
                               right_to_left ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
    pango_layout_set_wrap(self->layout, PANGO_WRAP_WORD_CHAR);
    hx_sheet_add_text(self, HX_SHEET_TITLE, title);
    return self;
}

static void make_room(HxSheet *self, double height)
{
    if (self->y + height <= BOTTOM)
        return;
    cairo_show_page(self->cr);
    self->y = MARGIN;
}

static void set_text(HxSheet *self, HxSheetStyle style, const char *text, double width)
{
    PangoFontDescription *font = pango_font_description_from_string(styles[style].font);

    pango_layout_set_font_description(self->layout, font);
    pango_font_description_free(font);
    pango_layout_set_width(self->layout, pango_units_from_double(width));
    pango_layout_set_text(self->layout, text, -1);
    cairo_set_source_rgb(self->cr, 0, 0, 0);
}

void hx_sheet_add_text(HxSheet *self, HxSheetStyle style, const char *text)
{
    if (!*text)
        return;
    set_text(self, style, text, WIDTH);
    self->y += styles[style].space_above;
    for (const GSList *line = pango_layout_get_lines_readonly(self->layout); line; line = line->next) {
        PangoRectangle box;

        pango_layout_line_get_extents(line->data, NULL, &box);
        make_room(self, pango_units_to_double(box.height) + styles[style].room_below);
        cairo_move_to(self->cr, MARGIN + (self->right_to_left ? WIDTH - pango_units_to_double(box.width) : 0),
                      self->y - pango_units_to_double(box.y));
        pango_cairo_show_layout_line(self->cr, line->data);
        self->y += pango_units_to_double(box.height);
    }
}

static void paint_image(HxSheet *self, cairo_surface_t *image, double x)
{
    cairo_save(self->cr);
    cairo_translate(self->cr, x, self->y);
    cairo_scale(self->cr, 1.0 / PIXELS_PER_POINT, 1.0 / PIXELS_PER_POINT);
    cairo_set_source_surface(self->cr, image, 0, 0);
    cairo_paint(self->cr);
    cairo_restore(self->cr);
    cairo_surface_destroy(image);
}

void hx_sheet_add_scene(HxSheet *self, const HxScene *scene)
{
    HxBox box = hx_scene_get_box(scene, NULL);
    double aspect = (box.right - box.left) / (box.bottom - box.top);
    double height = CLAMP(WIDTH / aspect, MAP_HEIGHT / 4.0, MAP_HEIGHT);
    double width = CLAMP(height * aspect, WIDTH / 4.0, WIDTH);

    self->y += 8;
    make_room(self, height);
    paint_image(self,
                hx_scene_render(scene, HX_STYLE_LIGHT, (int) (width * PIXELS_PER_POINT),
                                (int) (height * PIXELS_PER_POINT)),
                MARGIN + (WIDTH - width) / 2);
    self->y += height + 4;
}

static void draw_piece(HxSheet *self, const HxSheetPiece *piece, double x, double width)
{
    const int pixels = PIECE_SIZE * PIXELS_PER_POINT;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    g_autofree char *text = g_strdup_printf("%u×\n%s", piece->count, piece->name ? piece->name : "");
    cairo_t *cr = cairo_create(image);

    cairo_translate(cr, pixels / 2.0, pixels / 2.0);
    hx_draw_art(cr, piece->art, HX_NOBODY, 0.95 * pixels / MAX(1, hx_art_get_aspect(piece->art)),
                hx_palette_get(HX_STYLE_LIGHT));
    cairo_destroy(cr);
    paint_image(self, image, x + (width - PIECE_SIZE) / 2);
    set_text(self, HX_SHEET_BODY, text, width);
    cairo_move_to(self->cr, x, self->y + PIECE_SIZE);
    pango_cairo_show_layout(self->cr, self->layout);
}

void hx_sheet_add_pieces(HxSheet *self, const HxSheetPiece *pieces, guint n_pieces)
{
    double width = (double) WIDTH / n_pieces, height = 0;
    guint column = 0;

    width = MIN(width, WIDTH / 7.0);
    self->y += 3;
    make_room(self, PIECE_ROW);
    pango_layout_set_alignment(self->layout, PANGO_ALIGN_CENTER);
    for (const HxSheetPiece *piece = pieces; piece < pieces + n_pieces; piece++) {
        int text_height;

        if (piece->count == 0)
            continue;
        draw_piece(self, piece,
                   MARGIN + (self->right_to_left ? WIDTH - (column + 1) * width : column * width), width);
        pango_layout_get_pixel_size(self->layout, NULL, &text_height);
        height = MAX(height, PIECE_SIZE + (piece->name ? text_height : text_height / 2.0));
        column++;
    }
    pango_layout_set_alignment(self->layout, PANGO_ALIGN_LEFT);
    self->y += height;
}

GBytes *hx_sheet_finish(HxSheet *self, GError **error)
{
    g_autoptr(GByteArray) bytes = self->bytes;
    cairo_status_t status = cairo_status(self->cr);

    cairo_surface_finish(cairo_get_target(self->cr));
    status = status ? status : cairo_surface_status(cairo_get_target(self->cr));
    g_object_unref(self->layout);
    cairo_destroy(self->cr);
    g_free(self);
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string(status));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}
