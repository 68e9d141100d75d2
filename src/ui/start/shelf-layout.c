/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/start/shelf-layout.h"

#define GAP 16
#define MAX_COLUMNS 5

struct _HxShelfLayout {
    GtkLayoutManager parent_instance;
    GtkWidget *heading;
    int columns;
};

G_DEFINE_FINAL_TYPE(HxShelfLayout, hx_shelf_layout, GTK_TYPE_LAYOUT_MANAGER)

static int get_least_width(GtkWidget *child)
{
    int width;

    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    return width;
}

static int get_height(GtkWidget *child, int width)
{
    int height;

    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
    return height;
}

static GPtrArray *dup_cards(HxShelfLayout *self, GtkWidget *widget, int *widest)
{
    GPtrArray *cards = g_ptr_array_new();

    *widest = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (child != self->heading && gtk_widget_should_layout(child)) {
            g_ptr_array_add(cards, child);
            *widest = MAX(*widest, get_least_width(child));
        }
    }
    return cards;
}

/* Returns the height. */
static int lay_out(HxShelfLayout *self, GtkWidget *widget, int width, gboolean allocates)
{
    gboolean is_mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
    int widest, y = 0;
    g_autoptr(GPtrArray) cards = dup_cards(self, widget, &widest);
    int columns = CLAMP((width + GAP) / (widest + GAP), 1, MAX_COLUMNS), step = (width + GAP) / columns;

    for (int first = 0; first < (int) cards->len; first += columns) {
        int count = MIN(columns, (int) cards->len - first), height = 0;

        for (int i = 0; i < count; i++)
            height = MAX(height, get_height(cards->pdata[first + i], step - GAP));
        if (first > columns)
            y += GAP;
        for (int i = 0; allocates && i < count; i++) {
            int x = is_mirrored ? width + GAP - (i + 1) * step : i * step;

            gtk_widget_size_allocate(cards->pdata[first + i], &(GtkAllocation){x, y, step - GAP, height}, -1);
        }
        y += height;
        if (first == 0) {
            height = get_height(self->heading, width);
            if (allocates)
                gtk_widget_size_allocate(self->heading, &(GtkAllocation){0, y, width, height}, -1);
            y += height;
        }
    }
    if (allocates)
        self->columns = columns;
    return y;
}

/* One more column makes the cards narrower and may make the whole taller. But if more width ever asks for
 * more height, a box of GTK 4.8 can search for its width for ever. */
static int measure_height(HxShelfLayout *self, GtkWidget *widget, int width, int widest_card)
{
    int height = lay_out(self, widget, width, FALSE);

    for (int columns = MAX_COLUMNS; columns * (widest_card + GAP) - GAP > width && columns > 1; columns--) {
        int wider = lay_out(self, widget, columns * (widest_card + GAP) - GAP, FALSE);

        height = MAX(height, wider);
    }
    return height;
}

static void hx_shelf_layout_measure(GtkLayoutManager *manager, GtkWidget *widget, GtkOrientation orientation,
                                    int for_size, int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline)
{
    HxShelfLayout *self = HX_SHELF_LAYOUT(manager);
    int widest;

    g_ptr_array_unref(dup_cards(self, widget, &widest));
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        *minimum = *natural = measure_height(self, widget, for_size >= 0 ? for_size : G_MAXINT16, widest);
        return;
    }
    *minimum = MAX(widest, get_least_width(self->heading));
    *natural = MAX(*minimum, MAX_COLUMNS * (widest + GAP) - GAP);
}

static void hx_shelf_layout_allocate(GtkLayoutManager *manager, GtkWidget *widget, int width, int height,
                                     int baseline)
{
    lay_out(HX_SHELF_LAYOUT(manager), widget, width, TRUE);
}

static GtkSizeRequestMode hx_shelf_layout_get_request_mode(GtkLayoutManager *manager, GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

void hx_shelf_layout_set_heading(HxShelfLayout *self, GtkWidget *heading)
{
    self->heading = heading;
}

int hx_shelf_layout_get_columns(HxShelfLayout *self)
{
    return self->columns;
}

static void hx_shelf_layout_class_init(HxShelfLayoutClass *klass)
{
    GtkLayoutManagerClass *manager_class = GTK_LAYOUT_MANAGER_CLASS(klass);

    manager_class->measure = hx_shelf_layout_measure;
    manager_class->allocate = hx_shelf_layout_allocate;
    manager_class->get_request_mode = hx_shelf_layout_get_request_mode;
}

static void hx_shelf_layout_init(HxShelfLayout *self)
{
}
