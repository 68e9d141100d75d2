/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The board's pixels: the ground and an image of each look, drawn once for each size. */
#include "render/drawing.h"
#include "render/ground.h"
#include "ui/board/art-image.h"
#include "ui/board/board-view-private.h"
#include "ui/board/image-nodes.h"
#include "ui/compat.h"

#include <math.h>

/* While a zoom or a resize goes on, the old images are stretched. */
#define REDRAW_DELAY_MS 90
#define FORGET_DELAY_MS 600
#define MAX_SPRITES 400
#define LEGIBLE_SIDE 46

void hx_board_view_drop_images(HxBoardView *self)
{
    g_clear_handle_id(&self->redraw_source, g_source_remove);
    g_hash_table_remove_all(self->sprites);
    g_clear_pointer(&self->ground, hx_backdrop_discard);
    for (HxSheet sheet = 0; sheet < HX_N_SHEETS; sheet++)
        hx_board_view_invalidate(self, sheet);
}

/* On a small board, numbers take more of their hex, to stay legible. */
static double get_boost(HxBoardView *self, const HxLook *look)
{
    gboolean has_digits = look->kind == HX_LOOK_DISC || look->kind == HX_LOOK_BADGE ||
                          (look->kind == HX_LOOK_YIELD && look->size > 100);

    return has_digits ? CLAMP(LEGIBLE_SIDE / self->drawn.side, 1, 1.3) : 1;
}

GskRenderNode *hx_board_view_get_sprite(HxBoardView *self, const HxLook *look)
{
    GskRenderNode *node = g_hash_table_lookup(self->sprites, look);

    if (node)
        return node;

    HxBox box = hx_look_get_box(look);
    double scale = self->drawn_scale, side = self->drawn.side * get_boost(self, look);
    double left = floor(box.left * side) - 1, top = floor(box.top * side) - 1;
    double width = ceil((box.right * side + 1 - left) * scale),
           height = ceil((box.bottom * side + 1 - top) * scale);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int) width, (int) height);
    cairo_t *cr = cairo_create(surface);

    cairo_translate(cr, round(-left * scale), round(-top * scale));
    cairo_scale(cr, side * scale, side * scale);
    hx_draw_look(cr, look, self->palette);
    cairo_destroy(cr);
    node = hx_image_node_new(surface,
                             &GRAPHENE_RECT_INIT(-round(-left * scale) / scale, -round(-top * scale) / scale,
                                                 width / scale, height / scale));
    cairo_surface_destroy(surface);
    if (g_hash_table_size(self->sprites) > MAX_SPRITES)
        g_hash_table_remove_all(self->sprites);
    g_hash_table_insert(self->sprites, g_memdup2(look, sizeof *look), node);
    return node;
}

static void append_water(GtkSnapshot *snapshot, double x, double y, double width, double height)
{
    HxRgb water = hx_palette_get(hx_style_get_current())->water;
    GdkRGBA colour = {(float) (water >> 16) / 255, (float) (water >> 8 & 0xff) / 255,
                      (float) (water & 0xff) / 255, 1};

    if (width > 0 && height > 0)
        gtk_snapshot_append_color(snapshot, &colour, &GRAPHENE_RECT_INIT(x, y, width, height));
}

static void forget_cb(gpointer source)
{
    *(guint *) source = 0;
    hx_svg_forget_terrain();
}

/* Its images are needed again only while the board is being dragged or resized. */
static void forget_terrain_soon(void)
{
    static guint source;

    g_clear_handle_id(&source, g_source_remove);
    source = g_timeout_add_once(FORGET_DELAY_MS, forget_cb, &source);
}

/* Plain water around the map needs no pixels, and is quicker to paint. */
void hx_board_view_append_ground(HxBoardView *self, GtkSnapshot *snapshot)
{
    const HxCamera *camera = &self->drawn;
    HxBox box = hx_ground_get_box(self->scene);
    double scale = self->drawn_scale;
    double width = ceil(self->drawn_width * scale), height = ceil(self->drawn_height * scale);
    double left = CLAMP(floor((camera->x + box.left * camera->side) * scale), 0, width - 1);
    double top = CLAMP(floor((camera->y + box.top * camera->side) * scale), 0, height - 1);
    double right = CLAMP(ceil((camera->x + box.right * camera->side) * scale), left + 1, width);
    double bottom = CLAMP(ceil((camera->y + box.bottom * camera->side) * scale), top + 1, height);

    g_clear_pointer(&self->ground, hx_backdrop_discard);
    self->ground =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int) (right - left), (int) (bottom - top));

    cairo_t *cr = cairo_create(self->ground);

    cairo_translate(cr, camera->x * scale - left, camera->y * scale - top);
    cairo_scale(cr, camera->side * scale, camera->side * scale);
    hx_draw_ground(cr, self->scene, self->palette);
    cairo_destroy(cr);
    forget_terrain_soon();
    for (guint hex = 0; hex < self->scene->board->n_hexes; hex++)
        self->drawn_tiles[hex] = hx_scene_get_tile_art(self->scene, hex);
    g_clear_pointer(&self->sheets[HX_SHEET_TILES], gsk_render_node_unref);

    GskRenderNode *node = hx_backdrop_node_new(
        self->ground,
        &GRAPHENE_RECT_INIT(left / scale, top / scale, (right - left) / scale, (bottom - top) / scale));

    append_water(snapshot, 0, 0, width / scale, top / scale);
    append_water(snapshot, 0, top / scale, left / scale, (bottom - top) / scale);
    append_water(snapshot, right / scale, top / scale, (width - right) / scale, (bottom - top) / scale);
    append_water(snapshot, 0, bottom / scale, width / scale, (height - bottom) / scale);
    gtk_snapshot_append_node(snapshot, node);
    gsk_render_node_unref(node);
}

static gboolean redraw_cb(gpointer data)
{
    HxBoardView *self = data;

    self->redraw_source = 0;
    hx_board_view_invalidate(self, HX_SHEET_GROUND);
    return G_SOURCE_REMOVE;
}

/* Only a further zoom starts the wait again, or an animation would keep the board stretched and slow. */
static void put_off_redraw(HxBoardView *self)
{
    if (self->redraw_source && self->stretched_side == self->camera.side)
        return;
    self->stretched_side = self->camera.side;
    g_clear_handle_id(&self->redraw_source, g_source_remove);
    self->redraw_source = g_timeout_add(REDRAW_DELAY_MS, redraw_cb, self);
}

/* Brings the images up to date with the camera, or returns FALSE if they are to be stretched for now. */
static gboolean follow_camera(HxBoardView *self, int width, int height)
{
    const HxPalette *palette = hx_palette_get(hx_style_get_current());
    double scale = hx_widget_get_scale(GTK_WIDGET(self));
    gboolean zoomed = self->drawn.side != self->camera.side;

    if (palette != self->palette || scale != self->drawn_scale)
        g_clear_pointer(&self->sheets[HX_SHEET_GROUND], gsk_render_node_unref);
    if (zoomed && self->sheets[HX_SHEET_GROUND]) {
        put_off_redraw(self);
        return FALSE;
    }
    g_clear_handle_id(&self->redraw_source, g_source_remove);
    zoomed |= palette != self->palette || scale != self->drawn_scale;
    if (zoomed)
        g_hash_table_remove_all(self->sprites);
    if (zoomed || self->drawn.x != self->camera.x || self->drawn.y != self->camera.y ||
        self->drawn_width != width || self->drawn_height != height)
        for (HxSheet sheet = 0; sheet < HX_N_SHEETS; sheet++)
            g_clear_pointer(&self->sheets[sheet], gsk_render_node_unref);
    self->drawn = self->camera;
    self->drawn_width = width;
    self->drawn_height = height;
    self->drawn_scale = scale;
    self->palette = palette;
    return TRUE;
}

void hx_board_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HxBoardView *self = HX_BOARD_VIEW(widget);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);

    if (self->scene && width > 0 && height > 0 && follow_camera(self, width, height)) {
        hx_board_view_append_sheets(self, snapshot);
        return;
    }

    append_water(snapshot, 0, 0, width, height);
    if (!self->scene || !self->sheets[HX_SHEET_GROUND])
        return;

    float stretch = (float) (self->camera.side / self->drawn.side);

    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(self->camera.x - stretch * self->drawn.x,
                                                          self->camera.y - stretch * self->drawn.y));
    gtk_snapshot_scale(snapshot, stretch, stretch);
    hx_board_view_append_sheets(self, snapshot);
}
