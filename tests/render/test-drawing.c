/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "pictures.h"
#include "render/drawing.h"
#include "render/figure.h"
#include "render/ground.h"

#include <math.h>

/* Pixels to a side: about what an 800x600 window gives the largest built-in map. */
#define SIDE 32
#define CANVAS (4 * SIDE)

static cairo_surface_t *draw_look(const HxLook *look, HxStyle style)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, CANVAS, CANVAS);
    cairo_t *cr = cairo_create(image);

    cairo_translate(cr, CANVAS / 2.0, CANVAS / 2.0);
    cairo_scale(cr, SIDE, SIDE);
    hx_draw_look(cr, look, hx_palette_get(style));
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    return image;
}

/* The widget cuts each look's image to its box, with a pixel to spare. */
static void assert_stays_in_box(HxLook look)
{
    g_autoptr(cairo_surface_t) image = draw_look(&look, HX_STYLE_HIGH_CONTRAST);
    HxBox box = hx_look_get_box(&look);
    guint inside = 0;

    for (int y = -CANVAS / 2; y < CANVAS / 2; y++) {
        for (int x = -CANVAS / 2; x < CANVAS / 2; x++) {
            if (get_pixel(image, x + CANVAS / 2, y + CANVAS / 2) >> 24 == 0)
                continue;
            if ((float) x + 2 < box.left * SIDE || (float) x - 1 > box.right * SIDE ||
                (float) y + 2 < box.top * SIDE || (float) y - 1 > box.bottom * SIDE)
                g_error("look %u (shape %u, halo %u) draws at %d, %d", look.kind, look.shape, look.halo, x,
                        y);
            inside++;
        }
    }
    g_assert_cmpuint(inside, >, 20);
}

static HxLook make_glow(HxHaloShape shape, guint colour, guint second_colour)
{
    return (HxLook){.kind = HX_LOOK_HALO,
                    .halo = HX_HALO_TARGET,
                    .shape = shape,
                    .colour = colour,
                    .second_colour = second_colour};
}

static void test_boxes(void)
{
    for (guint turn = 0; turn < 6; turn++) {
        HxPoint sign = hx_point_step((HxPoint){0, 0}, turn, 100 * HX_PORT_REACH);

        assert_stays_in_box(
            (HxLook){.kind = HX_LOOK_PORT, .turn = turn, .sign_x = (gint8) sign.x, .sign_y = (gint8) sign.y});
        assert_stays_in_box((HxLook){.kind = HX_LOOK_LANE, .turn = turn % 3});
        assert_stays_in_box((HxLook){.kind = HX_LOOK_LINK, .piece = HX_ROAD, .turn = turn % 3});
    }
    for (guint shape = 0; shape <= HX_SHAPE_BERTH; shape++) {
        for (guint halo = 0; halo <= HX_HALO_TRACE; halo++)
            assert_stays_in_box((HxLook){.kind = HX_LOOK_HALO, .halo = halo, .shape = shape, .turn = 1});
        assert_stays_in_box(make_glow(shape, HX_NOBODY, HX_NOBODY));
        assert_stays_in_box(make_glow(shape, HX_BLUE, HX_WHITE));
    }
    for (guint banner = 0; banner <= 3; banner++) {
        for (guint piece = HX_SHIP; piece < HX_N_PIECES; piece++)
            assert_stays_in_box((HxLook){.kind = HX_LOOK_BUILDING, .piece = piece, .banner = banner});
        assert_stays_in_box((HxLook){.kind = HX_LOOK_ALLIANCE, .banner = MAX(1, banner)});
    }
    for (guint state = HX_DISC_IDLE; state <= HX_DISC_BLOCKED; state++)
        assert_stays_in_box((HxLook){.kind = HX_LOOK_DISC, .number = 12, .pips = 6, .disc_state = state});
    assert_stays_in_box((HxLook){.kind = HX_LOOK_ROLL, .dice = hx_dice(6, 6)});
    assert_stays_in_box((HxLook){.kind = HX_LOOK_ROLL, .dice = hx_dice(12, 0)});
    for (guint kind = HX_LOOK_TILE; kind <= HX_LOOK_DISC_SLOT; kind++)
        assert_stays_in_box((HxLook){.kind = kind, .art = "terrain-forest-1"});
    assert_stays_in_box((HxLook){.kind = HX_LOOK_ROVER, .art = "pirate", .size = 104});
    assert_stays_in_box((HxLook){.kind = HX_LOOK_TOKEN, .art = "marker-bonus", .size = 40});
    assert_stays_in_box(
        (HxLook){.kind = HX_LOOK_BADGE, .size = 170, .art = "robber", .text = "WWWWWWWWWWWWWWW"});
    assert_stays_in_box(
        (HxLook){.kind = HX_LOOK_YIELD, .size = 132, .n_resources = 3, .pips = 15, .is_strong = TRUE});
}

/* In linear light. Deuteranopia is after Viénot, Brettel and Mollon (1999). */
static const double grey[3][3] = {
    {0.2126, 0.7152, 0.0722}, {0.2126, 0.7152, 0.0722}, {0.2126, 0.7152, 0.0722}};
static const double deuteranopia[3][3] = {{0.293, 0.707, 0}, {0.293, 0.707, 0}, {-0.022, 0.022, 1}};

static double see(guint32 pixel, const double weights[3])
{
    double light = 0;

    for (int channel = 0; channel < 3; channel++)
        light += weights[channel] * pow((pixel >> (16 - 8 * channel) & 0xff) / 255.0, 2.2);
    return pow(MAX(light, 0), 1 / 2.2);
}

/* How many pixels differ by over a fifth of the whole range, to that eye. */
static guint count_differences(HxLook first, HxLook second, const double eye[3][3])
{
    g_autoptr(cairo_surface_t) a = draw_look(&first, HX_STYLE_LIGHT);
    g_autoptr(cairo_surface_t) b = draw_look(&second, HX_STYLE_LIGHT);
    guint count = 0;

    for (int i = 0; i < CANVAS * CANVAS; i++) {
        guint32 p = get_pixel(a, i % CANVAS, i / CANVAS), q = get_pixel(b, i % CANVAS, i / CANVAS);

        count += p != q &&
                 (fabs(see(p, eye[0]) - see(q, eye[0])) > 0.2 || fabs(see(p, eye[2]) - see(q, eye[2])) > 0.2);
    }
    return count;
}

static void test_told_apart(gconstpointer eye)
{
    for (guint a = 0; a < HX_N_COLOURS; a++)
        for (guint b = 0; b < a; b++)
            g_assert_cmpuint(
                count_differences((HxLook){.kind = HX_LOOK_BUILDING, .piece = HX_SETTLEMENT, .colour = a},
                                  (HxLook){.kind = HX_LOOK_BUILDING, .piece = HX_SETTLEMENT, .colour = b},
                                  eye),
                >=, 8);
    for (guint a = 0; a < HX_SEA; a++) {
        for (guint b = 0; b < a; b++) {
            g_autofree char *first = g_strdup_printf("terrain-%s-1", hx_terrain_names[a]);
            g_autofree char *second = g_strdup_printf("terrain-%s-1", hx_terrain_names[b]);

            g_assert_cmpuint(count_differences((HxLook){.art = first}, (HxLook){.art = second}, eye), >=,
                             100);
        }
    }
}

static void test_signs_told_apart(gconstpointer eye)
{
    for (guint a = 0; a < HX_N_COLOURS; a++) {
        for (guint b = 0; b < a; b++)
            g_assert_cmpuint(
                count_differences(make_glow(HX_SHAPE_DOT, a, a), make_glow(HX_SHAPE_DOT, b, b), eye), >=, 4);
        for (HxHaloShape shape = HX_SHAPE_RING; shape <= HX_SHAPE_HEX; shape++)
            g_assert_cmpuint(
                count_differences(make_glow(shape, a, a),
                                  (HxLook){.kind = HX_LOOK_HALO, .halo = HX_HALO_WARNING, .shape = shape},
                                  eye),
                >=, 30);
    }
    for (guint8 a = 0; a < 3; a++) {
        for (guint8 b = 0; b < a; b++) {
            /* All red, so that only the banners' cuts differ. */
            g_assert_cmpuint(
                count_differences((HxLook){.kind = HX_LOOK_BUILDING, .piece = HX_CITY, .banner = a + 1},
                                  (HxLook){.kind = HX_LOOK_BUILDING, .piece = HX_CITY, .banner = b + 1}, eye),
                >=, 8);
            g_assert_cmpuint(count_differences((HxLook){.kind = HX_LOOK_DISC, .number = 5, .disc_state = a},
                                               (HxLook){.kind = HX_LOOK_DISC, .number = 5, .disc_state = b},
                                               eye),
                             >=, 80);
        }
    }
    g_assert_cmpuint(count_differences(make_glow(HX_SHAPE_BAR, HX_BLUE, HX_WHITE),
                                       make_glow(HX_SHAPE_BAR, HX_BLUE, HX_BLUE), eye),
                     >=, 8);
}

/* Sand shows between the tiles, so it must lie under every corner of land, and in no lake or strait. */
/* At the size of a price, where thin shapes are lost between their outlines. */
static void test_small_resources_show_on_dark(void)
{
    enum {
        SIZE = 14
    };

    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIZE, SIZE);
        g_autofree char *art = g_strconcat("resource-", hx_resource_names[resource], NULL);
        cairo_t *cr = cairo_create(image);
        guint bright = 0;

        hx_draw_svg(cr, art, HX_NOBODY, SIZE / 2.0, SIZE / 2.0, SIZE);
        cairo_destroy(cr);
        for (int i = 0; i < SIZE * SIZE; i++) {
            guint32 pixel = get_pixel(image, i % SIZE, i / SIZE);

            bright += MAX(pixel >> 16 & 0xff, pixel & 0xff) >= 0xa8;
        }
        g_assert_cmpuint(bright, >=, SIZE * SIZE / 10);
    }
}

static void test_shores(void)
{
    const HxPalette *palette = hx_palette_get(HX_STYLE_LIGHT);
    HxRandom random = hx_random_new(2);

    for (guint round = 0; round < 8; round++) {
        HxShape shape = {0};

        for (guint i = 0; i < 36; i++)
            shape.cell[i / 6][i % 6] = hx_random_below(&random, 8) <= round ? HX_CELL_LAND : HX_CELL_SEA;

        g_autoptr(HxBoard) board = hx_board_new(&shape);
        g_autoptr(HxScene) scene = hx_scene_new(board);
        g_autoptr(cairo_surface_t) image =
            cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 14 * SIDE, 12 * SIDE);
        cairo_t *cr = cairo_create(image);

        cairo_scale(cr, SIDE, SIDE);
        cairo_translate(cr, 2, 2);
        hx_draw_ground(cr, scene, palette);
        cairo_destroy(cr);
        for (guint i = 0; i < board->n_corners + board->n_hexes; i++) {
            gboolean is_corner = i < board->n_corners;
            guint hex = i - board->n_corners;
            HxPoint point = hx_board_get_point(board, is_corner ? hx_corner_place(i) : hx_hex_place(hex));
            guint32 pixel = get_pixel(image, (int) ((point.x + 2) * SIDE), (int) ((point.y + 2) * SIDE));
            gboolean looks_dry = (pixel >> 16 & 0xff) > (pixel & 0xff);

            g_assert_cmpint(looks_dry, ==,
                            is_corner ? hx_bits_has(&board->land_corners, i)
                                      : hx_bits_has(&board->land_hexes, hex));
        }
    }
}

static void test_export(void)
{
    static const struct {
        const char *name, *start;
    } files[] = {{"a.png", "\x89PNG"}, {"a.b.SVG", "<?xml"}, {".Pdf", "%PDF"}};
    HxState state;
    g_autoptr(HxRules) rules = start_game("classic", (HxChoices){.n_seats = 3}, &state);
    g_autoptr(HxScene) scene = hx_scene_new_for_game(rules, &state);
    HxExportFormat format;

    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_assert_true(hx_export_guess_format(files[i].name, &format));

        g_autoptr(GBytes) bytes = hx_scene_export(scene, format, NULL);
        gsize size;
        const char *data = g_bytes_get_data(bytes, &size);

        g_assert_cmpuint(size, >, 10000);
        g_assert_cmpmem(data, strlen(files[i].start), files[i].start, strlen(files[i].start));
        g_assert_null(memmem(data, size, "<image", 6));
        g_assert_null(memmem(data, size, "/Subtype /Image", 15));
    }
    g_assert_false(hx_export_guess_format("png", &format));
    g_assert_false(hx_export_guess_format("a.png.gif", &format));
}

static gpointer render_cb(gpointer scene)
{
    return hx_scene_render(scene, HX_STYLE_DARK, 160, 120);
}

static void test_threads(void)
{
    HxState state;
    g_autoptr(HxRules) rules = start_game("five-islands", (HxChoices){.n_seats = 4}, &state);
    g_autoptr(HxScene) scene = hx_scene_new_for_game(rules, &state);
    GThread *threads[3];

    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("thumbnail", render_cb, scene);

    g_autoptr(cairo_surface_t) expected = render_cb(scene);

    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_autoptr(cairo_surface_t) image = g_thread_join(threads[i]);

        g_assert_true(images_equal(image, expected));
    }
}

/* Whole stacks, so that lsan.supp can tell Cairo's own leak from one of ours. */
const char *__asan_default_options(void)
{
    return "fast_unwind_on_malloc=0";
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/drawing/boxes", test_boxes);
    g_test_add_data_func("/drawing/told-apart/grey", grey, test_told_apart);
    g_test_add_data_func("/drawing/told-apart/deuteranopia", deuteranopia, test_told_apart);
    g_test_add_data_func("/drawing/signs-told-apart/grey", grey, test_signs_told_apart);
    g_test_add_data_func("/drawing/signs-told-apart/deuteranopia", deuteranopia, test_signs_told_apart);
    g_test_add_func("/drawing/small-resources-show-on-dark", test_small_resources_show_on_dark);
    g_test_add_func("/drawing/shores", test_shores);
    g_test_add_func("/drawing/export", test_export);
    g_test_add_func("/drawing/threads", test_threads);
    return g_test_run();
}
