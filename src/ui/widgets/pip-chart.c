/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/pip-chart.h"

#include "ui/board/art-image.h"
#include "ui/widgets/form.h"
#include "words/terms.h"

#define ICON_SIZE 26
#define BAR_HEIGHT 48

struct _HxPipChart {
    GtkBox parent_instance;
    GtkWidget *columns[HX_ANY + 1], *bars[HX_ANY + 1], *numbers[HX_ANY + 1];
};

G_DEFINE_FINAL_TYPE(HxPipChart, hx_pip_chart, GTK_TYPE_BOX)

static const char *get_kind_name(guint kind)
{
    return kind == HX_ANY ? hx_term_terrain(hx_catalog_current(), HX_GOLD)
                          : hx_term_resource(hx_catalog_current(), kind);
}

void hx_pips_add_hex(guint pips[HX_ANY + 1], const HxRules *rules, const HxState *view, guint hex)
{
    const HxTile *tile = &view->tiles[hex];

    if (tile->terrain <= HX_GOLD)
        pips[tile->terrain] += rules->pips[tile->number];
}

void hx_pip_chart_set(HxPipChart *self, const guint pips[HX_ANY + 1], guint full)
{
    g_return_if_fail(HX_IS_PIP_CHART(self));

    for (guint kind = 0; kind <= HX_ANY; kind++)
        full = MAX(full, pips[kind]);
    for (guint kind = 0; kind <= HX_ANY; kind++) {
        g_autofree char *name =
            hx_term_labelled(hx_catalog_current(), get_kind_name(kind), hx_digits(pips[kind]).text);

        gtk_widget_set_visible(self->columns[kind], kind != HX_ANY || pips[kind] > 0);
        gtk_widget_set_size_request(self->bars[kind], ICON_SIZE,
                                    (int) (BAR_HEIGHT * pips[kind] / MAX(full, 1)));
        gtk_label_set_text(GTK_LABEL(self->numbers[kind]), hx_digits(pips[kind]).text);
        hx_accessible_set_name(self->numbers[kind], name);
    }
}

static void hx_pip_chart_class_init(HxPipChartClass *klass)
{
}

static void add_column(HxPipChart *self, guint kind)
{
    const char *resource = kind == HX_ANY ? hx_terrain_names[HX_GOLD] : hx_resource_names[kind];
    g_autofree char *art = g_strconcat("resource-", resource, NULL);
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                                  "valign", GTK_ALIGN_END, "tooltip-text", get_kind_name(kind), NULL);

    self->columns[kind] = GTK_WIDGET(column);
    self->numbers[kind] = gtk_label_new(NULL);
    self->bars[kind] = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(self->bars[kind], "hx-pip-bar");
    gtk_widget_add_css_class(self->bars[kind], resource);
    gtk_box_append(column, self->numbers[kind]);
    gtk_box_append(column, self->bars[kind]);
    gtk_box_append(column, hx_art_image_new(art, HX_NOBODY, ICON_SIZE));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(column));
}

static void hx_pip_chart_init(HxPipChart *self)
{
    gtk_box_set_homogeneous(GTK_BOX(self), TRUE);
    gtk_widget_add_css_class(GTK_WIDGET(self), "card");
    gtk_widget_add_css_class(GTK_WIDGET(self), "hx-pip-chart");
    for (guint kind = 0; kind <= HX_ANY; kind++)
        add_column(self, kind);
}

GtkWidget *hx_pip_chart_new(void)
{
    return g_object_new(HX_TYPE_PIP_CHART, NULL);
}
