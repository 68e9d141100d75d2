/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/text-bin.h"

struct _HxTextBin {
    AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(HxTextBin, hx_text_bin, ADW_TYPE_BIN)

static GtkSizeRequestMode get_request_mode(GtkWidget *bin)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(adw_bin_get_child(ADW_BIN(bin)), orientation,
                       orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural, NULL, NULL);
}

static void allocate(GtkWidget *bin, int width, int height, int baseline)
{
    GtkWidget *child = adw_bin_get_child(ADW_BIN(bin));

    if (gtk_widget_should_layout(child))
        gtk_widget_allocate(child, width, height, -1, NULL);
}

static void hx_text_bin_class_init(HxTextBinClass *klass)
{
}

static void hx_text_bin_init(HxTextBin *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self),
                                  gtk_custom_layout_new(get_request_mode, measure, allocate));
}
