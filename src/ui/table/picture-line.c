/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/picture-line.h"

#include "ui/board/art-paintable.h"
#include "ui/compat.h"

/* Of the font's size. */
#define PICTURE_SIZE 1.45
#define FADED 0.35

struct _HxPictureLine {
    GtkWidget parent_instance;
    GArray *pictures;
    char *words;
    HxCards cards, missing;
};

G_DEFINE_FINAL_TYPE(HxPictureLine, hx_picture_line, GTK_TYPE_WIDGET)

enum {
    PROP_CARDS = 1,
    PROP_MISSING
};

/* Where the next thing goes, from the line's leading edge. */
typedef struct {
    HxPictureLine *line;
    GtkSnapshot *snapshot; /* NULL to measure only */
    int width, size;
    int x, y;
} Pen;

static Pen start_pen(HxPictureLine *self, GtkSnapshot *snapshot, int width)
{
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(GTK_WIDGET(self)));
    double size = pango_units_to_double(pango_font_description_get_size(font));

    if (!pango_font_description_get_size_is_absolute(font))
        size *= 96.0 / 72;
    return (Pen){self, snapshot, width, (int) (size * PICTURE_SIZE + 0.5), 0, 0};
}

/* Takes room of that width, on the next row if this one is full. Returns its left edge. */
static int advance(Pen *pen, int width)
{
    if (pen->x > 0 && pen->x + width > pen->width) {
        pen->x = MIN(pen->size, MAX(0, pen->width - width));
        pen->y += pen->size;
    }
    pen->x += width;
    return gtk_widget_get_direction(GTK_WIDGET(pen->line)) == GTK_TEXT_DIR_RTL ? pen->width - pen->x
                                                                               : pen->x - width;
}

static void put_layout(Pen *pen, PangoLayout *layout, int gap)
{
    PangoRectangle box, first_row;
    GdkRGBA colour;

    pango_layout_get_pixel_extents(layout, NULL, &box);
    pango_layout_line_get_pixel_extents(pango_layout_get_line_readonly(layout, 0), NULL, &first_row);

    int x = advance(pen, box.width + 2 * gap) + gap - box.x, y = pen->y + (pen->size - first_row.height) / 2;

    pen->y += box.height - first_row.height;
    if (pen->snapshot == NULL)
        return;
    hx_widget_get_color(GTK_WIDGET(pen->line), &colour);
    gtk_snapshot_save(pen->snapshot);
    gtk_snapshot_translate(pen->snapshot, &GRAPHENE_POINT_INIT(x, y));
    gtk_snapshot_append_layout(pen->snapshot, layout, &colour);
    gtk_snapshot_restore(pen->snapshot);
}

static void put_picture(Pen *pen, const HxPicture *picture)
{
    GtkWidget *widget = GTK_WIDGET(pen->line);

    if (picture->art == NULL) {
        g_autoptr(PangoLayout) sign = gtk_widget_create_pango_layout(widget, picture->sign);

        /* A count belongs to the picture after it, not to the one before. */
        if (g_ascii_isdigit(picture->sign[0]) && pen->x > 0) {
            pen->x += pen->size / 3;
            put_layout(pen, sign, 0);
        } else {
            put_layout(pen, sign, pen->size / 8);
        }
        return;
    }

    int gap = g_str_has_prefix(picture->art, "resource-") ? 0 : pen->size / 12;
    int x = advance(pen, pen->size + 2 * gap) + gap;

    if (pen->snapshot == NULL)
        return;
    gtk_snapshot_save(pen->snapshot);
    gtk_snapshot_translate(pen->snapshot, &GRAPHENE_POINT_INIT(x, pen->y));
    if (picture->is_faded)
        gtk_snapshot_push_opacity(pen->snapshot, FADED);
    hx_art_snapshot(pen->snapshot, picture->art, picture->colour, pen->size, pen->size,
                    hx_widget_get_scale(widget));
    if (picture->is_faded)
        gtk_snapshot_pop(pen->snapshot);
    gtk_snapshot_restore(pen->snapshot);
}

static void put_all(Pen *pen)
{
    HxPictureLine *self = pen->line;
    int gap = pen->size / 6;

    for (guint i = 0; i < self->pictures->len; i++)
        put_picture(pen, &g_array_index(self->pictures, HxPicture, i));
    if (self->words == NULL)
        return;

    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), self->words);
    int room = pen->width - 2 * gap - (pen->x < pen->width / 2 ? pen->x : pen->size);

    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, MAX(room, pen->size) * PANGO_SCALE);
    put_layout(pen, layout, gap);
}

static void hx_picture_line_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    Pen pen = start_pen(HX_PICTURE_LINE(widget), snapshot, gtk_widget_get_width(widget));

    put_all(&pen);
}

static void hx_picture_line_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL;
    Pen pen = start_pen(HX_PICTURE_LINE(widget), NULL, is_height && for_size >= 0 ? for_size : G_MAXINT16);

    put_all(&pen);
    *natural = is_height ? pen.y + pen.size : pen.x;
    *minimum = is_height ? *natural : MIN(*natural, 5 * pen.size);
}

static GtkSizeRequestMode hx_picture_line_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static gboolean shows(HxPictureLine *self, const HxPictures *pictures, const char *words)
{
    if (self->pictures->len != pictures->n || g_strcmp0(self->words, words) != 0)
        return FALSE;
    for (guint i = 0; i < pictures->n; i++) {
        const HxPicture *shown = &g_array_index(self->pictures, HxPicture, i), *wanted = &pictures->at[i];

        if (shown->art != wanted->art || shown->colour != wanted->colour ||
            shown->is_faded != wanted->is_faded || !g_str_equal(shown->sign, wanted->sign))
            return FALSE;
    }
    return TRUE;
}

void hx_picture_line_set(HxPictureLine *self, const HxPictures *pictures, const char *words)
{
    g_return_if_fail(HX_IS_PICTURE_LINE(self));

    if (shows(self, pictures, words))
        return;
    g_array_set_size(self->pictures, 0);
    g_array_append_vals(self->pictures, pictures->at, pictures->n);
    g_free(self->words);
    self->words = g_strdup(words);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void hx_picture_line_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    HxPictureLine *self = HX_PICTURE_LINE(object);
    HxPictures pictures = {0};

    *(id == PROP_CARDS ? &self->cards : &self->missing) = g_value_get_uint64(value);
    hx_pictures_add_cards(&pictures, self->cards, self->missing);
    hx_picture_line_set(self, &pictures, NULL);
}

static void hx_picture_line_finalize(GObject *object)
{
    g_array_unref(HX_PICTURE_LINE(object)->pictures);
    g_free(HX_PICTURE_LINE(object)->words);
    G_OBJECT_CLASS(hx_picture_line_parent_class)->finalize(object);
}

static void hx_picture_line_class_init(HxPictureLineClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

    object_class->set_property = hx_picture_line_set_property;
    object_class->finalize = hx_picture_line_finalize;
    widget_class->snapshot = hx_picture_line_snapshot;
    widget_class->measure = hx_picture_line_measure;
    widget_class->get_request_mode = hx_picture_line_get_request_mode;
    g_object_class_install_property(object_class, PROP_CARDS,
                                    g_param_spec_uint64("cards", NULL, NULL, 0, G_MAXUINT64, 0, flags));
    g_object_class_install_property(object_class, PROP_MISSING,
                                    g_param_spec_uint64("missing", NULL, NULL, 0, G_MAXUINT64, 0, flags));
    gtk_widget_class_set_css_name(widget_class, "pictureline");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void hx_picture_line_init(HxPictureLine *self)
{
    self->pictures = g_array_new(FALSE, FALSE, sizeof(HxPicture));
}
