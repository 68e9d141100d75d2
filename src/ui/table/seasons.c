/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/seasons.h"

#include "play/verbs.h"
#include "ui/board/art-image.h"
#include "ui/table/widget-helpers.h"
#include "words/terms.h"

GtkWidget *hx_seasons_new(void)
{
    GtkWidget *self = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "valign",
                                   GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class(self, "seasons");
    for (guint season = 0; season < HX_N_RESOURCES; season++)
        gtk_box_append(GTK_BOX(self), g_object_new(HX_TYPE_ART_IMAGE, "can-shrink", TRUE, "size", 1, "valign",
                                                   GTK_ALIGN_CENTER, NULL));
    return self;
}

void hx_seasons_show(GtkWidget *seasons, const HxState *view, const HxCatalog *catalog)
{
    guint marked = view->stage <= HX_STAGE_ROLL ? view->seasons[view->season] : hx_state_get_harvest(view);
    g_autofree char *name = hx_term_labelled(
        catalog, view->stage <= HX_STAGE_ROLL ? T_(catalog, "Next harvest") : T_(catalog, "Last harvest"),
        hx_term_resource(catalog, marked));
    GtkWidget *image = gtk_widget_get_first_child(seasons);

    for (guint season = 0; season < HX_N_RESOURCES; season++, image = gtk_widget_get_next_sibling(image)) {
        guint resource = view->seasons[season];

        hx_art_image_set_art(HX_ART_IMAGE(image), hx_art_name("resource", hx_resource_names[resource]),
                             HX_NOBODY);
        (resource == marked ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(image, "current");
    }
    hx_widget_set_name(seasons, name);
    gtk_widget_set_tooltip_text(seasons, name);
}
