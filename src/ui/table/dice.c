/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/dice.h"

#include "rules/move.h"

#include <math.h>

#define TUMBLE_MS 550
#define TUMBLE_FACES 7
/* From one die's left side to the next one's, in die sizes. */
#define PITCH 1.12

struct _HxDice {
    GtkWidget parent_instance;

    guint dice, sides;
    AdwAnimation *tumble;
    double unrest; /* from 1 when thrown to 0 at rest */
};

G_DEFINE_FINAL_TYPE(HxDice, hx_dice, GTK_TYPE_WIDGET)

static const GdkRGBA outline = {0.22F, 0.15F, 0.12F, 1};
static const GdkRGBA ivory = {1, 0.98F, 0.94F, 1};
static const GdkRGBA red = {0.81F, 0.2F, 0.19F, 1};

static void fill_and_outline(cairo_t *cr, const GdkRGBA *colour)
{
    cairo_close_path(cr);
    gdk_cairo_set_source_rgba(cr, colour);
    cairo_fill_preserve(cr);
    gdk_cairo_set_source_rgba(cr, &outline);
    cairo_set_line_width(cr, 0.055);
    cairo_stroke(cr);
}

/* Both kinds are drawn around the origin, one unit wide. */
static void draw_cube(cairo_t *cr, guint face, const GdkRGBA *body, const GdkRGBA *ink)
{
    /* A bit for each cell of a three by three grid. */
    static const guint16 pips[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};

    for (int i = 0; i < 4; i++)
        cairo_arc(cr, i % 3 ? -0.28 : 0.28, i < 2 ? 0.28 : -0.28, 0.17, i * G_PI_2, (i + 1) * G_PI_2);
    fill_and_outline(cr, body);

    gdk_cairo_set_source_rgba(cr, ink);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (pips[face] >> (3 * row + column) & 1) {
                cairo_arc(cr, (column - 1) * 0.23, (row - 1) * 0.23, 0.085, 0, 2 * G_PI);
                cairo_fill(cr);
            }
        }
    }
}

static void draw_numeral_die(HxDice *self, cairo_t *cr, guint face)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), hx_digits(face).text);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans Bold 40px");
    PangoRectangle ink;

    for (int i = 0; i < 5; i++)
        cairo_line_to(cr, 0.5 * sin(i * 0.4 * G_PI), 0.04 - 0.5 * cos(i * 0.4 * G_PI));
    fill_and_outline(cr, &red);

    pango_layout_set_font_description(layout, font);
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    cairo_scale(cr, 0.01, 0.01);
    cairo_move_to(cr, -ink.x - ink.width / 2.0, 4 - ink.y - ink.height / 2.0);
    gdk_cairo_set_source_rgba(cr, &ivory);
    pango_cairo_show_layout(cr, layout);
}

static void hx_dice_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HxDice *self = HX_DICE(widget);
    const guint faces[] = {hx_dice_first(self->dice), hx_dice_second(self->dice)};
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    guint count = faces[1] ? 2 : 1;
    double size = MIN(height, width / (1 + (count - 1) * PITCH));

    if (!self->dice || size < 1)
        return;

    /* Tumbling corners reach out of the allocation. */
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(-height / 4.F, -height / 4.F, width + height / 2.F, height * 1.5F));

    for (guint i = 0; i < count; i++) {
        guint face = 1 + (faces[i] - 1 + (guint) (self->unrest * TUMBLE_FACES) * (5 + 2 * i)) % self->sides;

        cairo_save(cr);
        cairo_translate(cr, width / 2.0 + (i - (count - 1) / 2.0) * PITCH * size,
                        height / 2.0 - 0.12 * size * fabs(sin(self->unrest * (2 + i) * G_PI)));
        cairo_rotate(cr, self->unrest * (i ? -2.5 : 2) * G_PI);
        cairo_scale(cr, size, size);
        if (self->sides > 6)
            draw_numeral_die(self, cr, face);
        else
            draw_cube(cr, face, i ? &red : &ivory, i ? &ivory : &outline);
        cairo_restore(cr);
    }
    cairo_destroy(cr);
}

static void tumble_cb(double value, gpointer user_data)
{
    HX_DICE(user_data)->unrest = value;
    gtk_widget_queue_draw(user_data);
}

static void hx_dice_dispose(GObject *object)
{
    g_clear_object(&HX_DICE(object)->tumble);
    G_OBJECT_CLASS(hx_dice_parent_class)->dispose(object);
}

static void hx_dice_class_init(HxDiceClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = hx_dice_dispose;
    GTK_WIDGET_CLASS(klass)->snapshot = hx_dice_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "dice");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void hx_dice_init(HxDice *self)
{
    self->tumble = adw_timed_animation_new(GTK_WIDGET(self), 1, 0, TUMBLE_MS,
                                           adw_callback_animation_target_new(tumble_cb, self, NULL));
}

void hx_dice_set(HxDice *self, guint dice, guint sides)
{
    if (self->dice == dice && self->sides == sides)
        return;
    self->dice = dice;
    self->sides = sides;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void hx_dice_tumble(HxDice *self)
{
    adw_animation_play(self->tumble);
}
