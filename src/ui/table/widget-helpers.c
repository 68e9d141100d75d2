/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/widget-helpers.h"

#include "ui/board/art-image.h"

GtkWidget *hx_sized_art_new(const char *art, guint colour, const char *size_class)
{
    GtkWidget *image = hx_art_image_new(art, colour, 1);

    g_object_set(image, "can-shrink", TRUE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(image, size_class);
    return image;
}

GtkWidget *hx_styled_box_new(GtkOrientation orientation, const char *css_class)
{
    GtkWidget *box = gtk_box_new(orientation, 0);

    gtk_widget_add_css_class(box, css_class);
    return box;
}

GtkWidget *hx_chip_new(const char *art)
{
    GtkWidget *chip = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "halign",
                                   GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class(chip, "chip");
    gtk_box_append(GTK_BOX(chip), hx_sized_art_new(art, HX_NOBODY, "small-art"));
    gtk_box_append(GTK_BOX(chip), gtk_label_new(NULL));
    return chip;
}

void hx_chip_set(GtkWidget *chip, const char *name, const char *count)
{
    if (g_strcmp0(name, gtk_widget_get_tooltip_text(chip)) == 0)
        return;
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(chip)), count);
    hx_widget_set_class(chip, "none", g_str_equal(count, "0"));
    hx_widget_set_name_and_tooltip(chip, name);
}

void hx_chip_set_art(GtkWidget *chip, const char *art, guint colour)
{
    hx_art_image_set_art(HX_ART_IMAGE(gtk_widget_get_first_child(chip)), art, colour);
}

void hx_widget_set_name(gpointer widget, const char *accessible_name)
{
    if (accessible_name == NULL || g_strcmp0(g_object_get_data(widget, "hx-name"), accessible_name) == 0)
        return;
    g_object_set_data_full(widget, "hx-name", g_strdup(accessible_name), g_free);
    hx_accessible_set_name(widget, accessible_name);
}

void hx_widget_set_help(gpointer widget, const char *text)
{
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), text) == 0)
        return;
    gtk_widget_set_tooltip_text(widget, text);
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text != NULL ? text : "", -1);
}

void hx_widget_set_name_and_tooltip(gpointer widget, const char *name)
{
    hx_widget_set_name(widget, name);
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), name) != 0)
        gtk_widget_set_tooltip_text(widget, name);
}

void hx_widget_set_class(gpointer widget, const char *css_class, gboolean on)
{
    if (gtk_widget_has_css_class(widget, css_class) == !!on)
        return;
    if (on)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

gboolean hx_widget_focus_in_order(GtkWidget *widget, GtkWidget *const *children, guint n_children,
                                  GtkDirectionType direction)
{
    GtkWidget *current = gtk_widget_get_focus_child(widget);
    gboolean backward = direction == GTK_DIR_TAB_BACKWARD, reached = current == NULL;

    if (current && direction != GTK_DIR_TAB_FORWARD && !backward)
        return gtk_widget_child_focus(current, direction);
    for (guint i = 0; i < n_children; i++) {
        GtkWidget *child = children[backward ? n_children - 1 - i : i];

        reached |= child == current;
        if (reached && gtk_widget_child_focus(child, direction))
            return TRUE;
    }
    return FALSE;
}

void hx_widget_unparent_children(gpointer widget)
{
    GtkWidget *child;

    while ((child = gtk_widget_get_last_child(widget)) != NULL)
        gtk_widget_unparent(child);
}

static gboolean is_set(gpointer widget, const char *text)
{
    return text != NULL;
}

static gboolean has_cards(gpointer widget, guint64 cards)
{
    return cards != 0;
}

void hx_widget_class_bind_conditions(GtkWidgetClass *klass)
{
    gtk_widget_class_bind_template_callback(klass, is_set);
    gtk_widget_class_bind_template_callback(klass, has_cards);
}

const HxCatalog *hx_move_input_get_catalog(HxMoveInput *input)
{
    return hx_seat_view_get_words(hx_move_input_get_view(input))->catalog;
}

GtkWidget *hx_scroller_new(GtkWidget *child)
{
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child", child, NULL);

    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(child)), TRUE);
    return scroller;
}
