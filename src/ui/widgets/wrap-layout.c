/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/wrap-layout.h"

#define GAP 4

struct _HxWrapLayout {
    GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE(HxWrapLayout, hx_wrap_layout, GTK_TYPE_LAYOUT_MANAGER)

static int get_width(GtkWidget *child, int most)
{
    int minimum, natural;

    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
    return MAX(minimum, MIN(natural, most));
}

static int fills(GtkWidget *child)
{
    return gtk_widget_get_halign(child) != GTK_ALIGN_START;
}

typedef struct {
    GtkWidget *end; /* the first child of the next row */
    int share;      /* of the spare width, for each child that fills */
    int height;
} Row;

static Row measure_row(GtkWidget *first, int width)
{
    Row row = {gtk_widget_get_next_sibling(first), 0, 0};
    int used = get_width(first, width), count = fills(first);

    while (row.end != NULL && used + GAP + get_width(row.end, width) <= width) {
        count += fills(row.end);
        used += GAP + get_width(row.end, width);
        row.end = gtk_widget_get_next_sibling(row.end);
    }
    row.share = MAX(0, width - used) / MAX(count, 1);
    for (GtkWidget *child = first; child != row.end; child = gtk_widget_get_next_sibling(child)) {
        int height;

        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL,
                           get_width(child, width) + fills(child) * row.share, NULL, &height, NULL, NULL);
        row.height = MAX(row.height, height);
    }
    return row;
}

/* Returns the height. */
static int lay_out(GtkWidget *widget, int width, gboolean allocates)
{
    gboolean is_mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
    int y = 0;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;) {
        Row row = measure_row(child, width);

        for (int x = 0; child != row.end; child = gtk_widget_get_next_sibling(child)) {
            int own = get_width(child, width) + fills(child) * row.share;

            if (allocates)
                gtk_widget_size_allocate(
                    child, &(GtkAllocation){is_mirrored ? width - x - own : x, y, own, row.height}, -1);
            x += own + GAP;
        }
        y += row.height + GAP;
    }
    return MAX(0, y - GAP);
}

static void hx_wrap_layout_measure(GtkLayoutManager *manager, GtkWidget *widget, GtkOrientation orientation,
                                   int for_size, int *minimum, int *natural, int *minimum_baseline,
                                   int *natural_baseline)
{
    *minimum = *natural = 0;
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        *minimum = *natural = lay_out(widget, for_size >= 0 ? for_size : G_MAXINT16, FALSE);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        *minimum = MAX(*minimum, get_width(child, 0));
        *natural += (*natural > 0 ? GAP : 0) + get_width(child, G_MAXINT16);
    }
}

static void hx_wrap_layout_allocate(GtkLayoutManager *manager, GtkWidget *widget, int width, int height,
                                    int baseline)
{
    lay_out(widget, width, TRUE);
}

static GtkSizeRequestMode hx_wrap_layout_get_request_mode(GtkLayoutManager *manager, GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void hx_wrap_layout_class_init(HxWrapLayoutClass *klass)
{
    GtkLayoutManagerClass *manager_class = GTK_LAYOUT_MANAGER_CLASS(klass);

    manager_class->measure = hx_wrap_layout_measure;
    manager_class->allocate = hx_wrap_layout_allocate;
    manager_class->get_request_mode = hx_wrap_layout_get_request_mode;
}

static void hx_wrap_layout_init(HxWrapLayout *self)
{
}
