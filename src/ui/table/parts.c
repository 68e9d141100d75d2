/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/parts.h"

#include "ui/board/art-image.h"
#include "words/words.h"

#include <glib/gi18n.h>

#define MOST_CARDS_SPREAD 3

GtkWidget *hx_part_art(const char *art, guint colour, const char *size_class)
{
    GtkWidget *image = hx_art_image_new(art, colour, 1);

    g_object_set(image, "can-shrink", TRUE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(image, size_class);
    return image;
}

GtkWidget *hx_part_label(const char *text, const char *css_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "max-width-chars", 56, NULL);

    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    return label;
}

GtkWidget *hx_part_box(GtkOrientation orientation, const char *css_class)
{
    GtkWidget *box = gtk_box_new(orientation, 0);

    if (css_class)
        gtk_widget_add_css_class(box, css_class);
    return box;
}

GtkWidget *hx_part_panel(HxDesk *desk)
{
    return desk->compact ? hx_part_box(GTK_ORIENTATION_VERTICAL, "spaced")
                         : hx_part_box(GTK_ORIENTATION_HORIZONTAL, "airy");
}

GtkWidget *hx_part_button(const char *label, const char *css_class, GCallback callback, gpointer data)
{
    GtkWidget *button = gtk_button_new_with_label(label);

    g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    if (css_class)
        gtk_widget_add_css_class(button, css_class);
    if (callback)
        g_signal_connect_swapped(button, "clicked", callback, data);
    return button;
}

GtkWidget *hx_part_icon_button(const char *icon, const char *label, GCallback callback, gpointer data)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", label, "has-frame",
                                     FALSE, "valign", GTK_ALIGN_CENTER, NULL);

    hx_widget_set_label(button, label);
    if (callback)
        g_signal_connect_swapped(button, "clicked", callback, data);
    return button;
}

GtkWidget *hx_part_card(const char *kind, GtkWidget **count)
{
    GtkWidget *face = gtk_overlay_new();
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", face, "halign", GTK_ALIGN_CENTER, NULL);

    *count = g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, NULL);
    gtk_overlay_set_child(GTK_OVERLAY(face), hx_part_art(hx_art_name("card", kind), HX_NOBODY, "card-art"));
    gtk_overlay_add_overlay(GTK_OVERLAY(face), *count);
    gtk_widget_add_css_class(button, "playing-card");
    gtk_widget_add_css_class(*count, "count");
    return button;
}

GtkWidget *hx_part_clan(HxDesk *desk, guint clan)
{
    GtkWidget *box = hx_part_box(GTK_ORIENTATION_HORIZONTAL, "spaced");
    g_autofree char *name =
        hx_words_clan(&(HxWords){hx_catalog_current(), desk->rules, hx_game_get_names(desk->game)}, clan);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                    "max-width-chars", 20, NULL);

    gtk_widget_add_css_class(label, "strong");
    gtk_box_append(GTK_BOX(box), hx_part_art("clan", desk->rules->colours[clan], "medium"));
    gtk_box_append(GTK_BOX(box), label);
    return box;
}

GtkWidget *hx_part_cards(HxCards cards, const char *size_class)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    g_autofree char *words = hx_term_cards(hx_catalog_current(), cards);

    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        guint count = hx_cards_get(cards, resource);
        gboolean spread = count <= MOST_CARDS_SPREAD;

        if (!spread)
            gtk_box_append(GTK_BOX(box), gtk_label_new(hx_digits(count).text));
        for (guint i = 0; i < (spread ? count : 1); i++) {
            GtkWidget *image =
                hx_part_art(hx_art_name("resource", hx_resource_names[resource]), HX_NOBODY, size_class);

            /* The card that it stands for, and how many of them it takes to get this far. */
            hx_widget_set_index(image, 1 + resource + HX_N_RESOURCES * (spread ? i + 1 : count));
            gtk_box_append(GTK_BOX(box), image);
        }
    }
    hx_widget_set_label(box, words);
    gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
    return box;
}

void hx_part_cards_mark_missing(GtkWidget *cards, const HxCards *hand)
{
    for (GtkWidget *child = gtk_widget_get_first_child(cards); child;
         child = gtk_widget_get_next_sibling(child)) {
        guint index = hx_widget_get_index(child);

        if (index--)
            hx_widget_set_class(child, "missing",
                                hand && hx_cards_get(*hand, index % HX_N_RESOURCES) < index / HX_N_RESOURCES);
    }
}

GtkWidget *hx_chip_new(const char *art)
{
    GtkWidget *chip = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

    gtk_widget_add_css_class(chip, "chip");
    gtk_box_append(GTK_BOX(chip), hx_part_art(art, HX_NOBODY, "small-art"));
    gtk_box_append(GTK_BOX(chip), gtk_label_new(NULL));
    return chip;
}

void hx_chip_set(GtkWidget *chip, const char *title, guint count)
{
    g_autofree char *name = hx_term_labelled(hx_catalog_current(), title, hx_digits(count).text);

    if (g_strcmp0(name, gtk_widget_get_tooltip_text(chip)) == 0)
        return;
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(chip)), hx_digits(count).text);
    hx_widget_set_class(chip, "none", count == 0);
    hx_widget_set_label(chip, name);
    gtk_widget_set_tooltip_text(chip, name);
}

void hx_chip_set_art(GtkWidget *chip, const char *art, guint colour)
{
    hx_art_image_set_art(HX_ART_IMAGE(gtk_widget_get_first_child(chip)), art, colour);
}

const char *hx_art_name(const char *family, const char *kind)
{
    g_autofree char *name = g_strconcat(family, "-", kind, NULL);

    return g_intern_string(name);
}

const char *hx_verb_get_art(const HxVerb *verb)
{
    if (verb->art)
        return verb->art;
    return verb->piece ? hx_art_name("piece", hx_piece_names[verb->piece]) : NULL;
}

char *hx_dup_points(guint points)
{
    return hx_text_fill(ngettext("{number} point", "{number} points", points), "number",
                        hx_digits(points).text, NULL);
}

gboolean hx_widget_remember(GtkWidget *widget, const char *key, const char *text)
{
    if (g_strcmp0(g_object_get_data(G_OBJECT(widget), key), text) == 0)
        return FALSE;
    g_object_set_data_full(G_OBJECT(widget), key, g_strdup(text), g_free);
    return TRUE;
}

void hx_widget_set_label(GtkWidget *widget, const char *accessible_name)
{
    if (hx_widget_remember(widget, "hx-label", accessible_name))
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, accessible_name,
                                       -1);
}

const char *hx_widget_get_label(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "hx-label");
}

void hx_widget_set_help(GtkWidget *widget, const char *text)
{
    if (!hx_widget_remember(widget, "hx-help", text))
        return;
    gtk_widget_set_tooltip_text(widget, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text ? text : "", -1);
}

void hx_widget_set_class(GtkWidget *widget, const char *css_class, gboolean on)
{
    if (on)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

void hx_widget_set_colour(GtkWidget *widget, guint colour)
{
    for (guint each = 0; each < HX_N_COLOURS; each++)
        hx_widget_set_class(widget, hx_art_name("clan", hx_colour_names[each]), each == colour);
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

void hx_widget_keep_sides(GtkWidget *widget)
{
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
}

void hx_widget_set_index(GtkWidget *widget, guint index)
{
    g_object_set_data(G_OBJECT(widget), "hx-index", GUINT_TO_POINTER(index));
}

guint hx_widget_get_index(gpointer widget)
{
    return GPOINTER_TO_UINT(g_object_get_data(widget, "hx-index"));
}
