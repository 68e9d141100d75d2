/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/supply-panel.h"

#include "ui/table/parts.h"
#include "words/terms.h"

#include <glib/gi18n.h>

#define MARKERS_IN_A_ROW 6

#define HX_TYPE_SUPPLY_PANEL (hx_supply_panel_get_type())
G_DECLARE_FINAL_TYPE(HxSupplyPanel, hx_supply_panel, HX, SUPPLY_PANEL, GtkBox)

struct _HxSupplyPanel {
    GtkBox parent_instance;

    HxDesk *desk;
    GtkWidget *bank[HX_N_RESOURCES], *deck, *tray;
};

G_DEFINE_FINAL_TYPE(HxSupplyPanel, hx_supply_panel, GTK_TYPE_BOX)

static GtkWidget *new_marker(HxDesk *desk, const HxMarker *marker)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gboolean is_port = g_strcmp0(marker->art, "port") == 0;
    const char *art = marker->art;
    g_autofree char *name = NULL;

    if (is_port) {
        art = hx_art_name("port", hx_resource_names[marker->resource]);
        name = hx_term_port(hx_catalog_current(), marker->resource);
    } else if (!art) {
        art = hx_art_name("disc", marker->number ? hx_digits(marker->number).text : "hidden");
    }
    if (!name)
        name = marker->number
                   ? hx_term_labelled(hx_catalog_current(), _(marker->title), hx_digits(marker->number).text)
                   : g_strdup(_(marker->title));
    gtk_box_append(GTK_BOX(box),
                   hx_part_art(art,
                               marker->clan == HX_NOBODY ? HX_NOBODY : desk->rules->colours[marker->clan],
                               "marker"));
    hx_widget_set_label(box, name);
    gtk_widget_set_tooltip_text(box, name);
    return box;
}

static void fill_tray(HxSupplyPanel *self, const GArray *markers)
{
    const char *title = NULL;
    GtkWidget *child, *grid = NULL;
    int count = 0;

    while ((child = gtk_widget_get_first_child(self->tray)))
        gtk_box_remove(GTK_BOX(self->tray), child);
    for (guint i = 0; i < markers->len; i++) {
        const HxMarker *marker = &g_array_index(markers, HxMarker, i);

        if (marker->place)
            continue;
        if (!grid || g_strcmp0(title, marker->title) != 0) {
            title = marker->title;
            grid = gtk_grid_new();
            count = 0;
            gtk_box_append(GTK_BOX(self->tray), hx_part_label(_(title), "panel-title"));
            gtk_box_append(GTK_BOX(self->tray), grid);
        }
        gtk_grid_attach(GTK_GRID(grid), new_marker(self->desk, marker), count % MARKERS_IN_A_ROW,
                        count / MARKERS_IN_A_ROW, 1, 1);
        count++;
    }
}

static void refresh(HxSupplyPanel *self)
{
    const HxState *view = self->desk->view;
    g_autoptr(GArray) markers = hx_state_dup_markers(self->desk->rules, view);
    g_autoptr(GString) contents = g_string_new(NULL);

    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        g_autofree char *title = hx_term_labelled(hx_catalog_current(), _("Bank"),
                                                  hx_term_resource(hx_catalog_current(), resource));

        hx_chip_set(self->bank[resource], title, hx_cards_get(view->bank, resource));
    }
    hx_chip_set(self->deck, _("Development cards"), view->deck_size);

    for (guint i = 0; i < markers->len; i++) {
        const HxMarker *marker = &g_array_index(markers, HxMarker, i);

        if (!marker->place)
            g_string_append_printf(contents, "%s %u %u %u;", marker->title, marker->clan, marker->resource,
                                   marker->number);
    }
    if (hx_widget_remember(self->tray, "hx-contents", contents->str))
        fill_tray(self, markers);
}

static void hx_supply_panel_class_init(HxSupplyPanelClass *klass)
{
}

static GtkWidget *add_pile(GtkWidget *row, const char *art)
{
    GtkWidget *chip = hx_chip_new(art);

    gtk_orientable_set_orientation(GTK_ORIENTABLE(chip), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(row), chip);
    return chip;
}

static void hx_supply_panel_init(HxSupplyPanel *self)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

    for (guint resource = 0; resource < HX_N_RESOURCES; resource++)
        self->bank[resource] = add_pile(row, hx_art_name("resource", hx_resource_names[resource]));
    self->deck = add_pile(row, "card-back-development");
    self->tray = hx_part_box(GTK_ORIENTATION_VERTICAL, NULL);

    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "table-panel");
    gtk_widget_add_css_class(GTK_WIDGET(self), "supply");
    gtk_box_append(GTK_BOX(self), hx_part_label(_("Bank"), "panel-title"));
    gtk_box_append(GTK_BOX(self), row);
    gtk_box_append(GTK_BOX(self), self->tray);
}

GtkWidget *hx_supply_panel_new(HxDesk *desk)
{
    HxSupplyPanel *self = g_object_new(HX_TYPE_SUPPLY_PANEL, NULL);

    self->desk = desk;
    hx_desk_watch(desk, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
