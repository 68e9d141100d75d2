/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/stats/panels.h"

#include "render/palette.h"
#include "ui/widgets/form.h"

GtkWidget *hx_stats_label_new(const char *text, const char *css_class)
{
    GtkWidget *label = hx_label_new(text, css_class);

    gtk_label_set_max_width_chars(GTK_LABEL(label), 20);
    return label;
}

GtkWidget *hx_stats_panel_new(const char *title, GtkWidget *content, const char *note)
{
    GtkWidget *panel = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                    "hexpand", TRUE, NULL);

    gtk_widget_add_css_class(panel, "hx-panel");
    gtk_widget_set_vexpand(content, TRUE);
    gtk_box_append(GTK_BOX(panel), hx_stats_label_new(title, "title-4"));
    if (note)
        gtk_box_append(GTK_BOX(panel), hx_stats_label_new(note, "hx-muted"));
    gtk_box_append(GTK_BOX(panel), content);
    return panel;
}

GtkWidget *hx_stats_grid_new(void)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 12, "focusable", TRUE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

    gtk_widget_add_css_class(grid, "hx-figures");
    return grid;
}

void hx_stats_grid_describe(GtkWidget *grid, const char *title, const char *description)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(grid), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

GdkRGBA hx_stats_get_colour(guint colour)
{
    HxRgb rgb = hx_palette_get_clan(colour)->base;

    return (GdkRGBA){(float) (rgb >> 16) / 255, (float) (rgb >> 8 & 255) / 255, (float) (rgb & 255) / 255, 1};
}
