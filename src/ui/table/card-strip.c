/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/card-strip.h"

#include "ui/table/parts.h"
#include "words/terms.h"

#include <glib/gi18n.h>

struct _HxCardStrip {
    GtkBox parent_instance;

    struct {
        GtkWidget *button, *count, *rate, *minus;
    } cards[HX_N_RESOURCES];
};

G_DEFINE_FINAL_TYPE(HxCardStrip, hx_card_strip, GTK_TYPE_BOX)

static guint picked_signal, returned_signal;

static void card_clicked_cb(HxCardStrip *self, GtkWidget *button)
{
    g_signal_emit(self, picked_signal, 0, hx_widget_get_index(button));
}

static void minus_clicked_cb(HxCardStrip *self, GtkWidget *button)
{
    guint resource = hx_widget_get_index(button);

    gtk_widget_grab_focus(self->cards[resource].button);
    g_signal_emit(self, returned_signal, 0, resource);
}

static void hx_card_strip_class_init(HxCardStripClass *klass)
{
    picked_signal = g_signal_new("picked", HX_TYPE_CARD_STRIP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
    returned_signal = g_signal_new("returned", HX_TYPE_CARD_STRIP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_UINT);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "cardstrip");
}

static void add_card(HxCardStrip *self, guint resource)
{
    GtkWidget *column = hx_part_box(GTK_ORIENTATION_VERTICAL, NULL);
    GtkWidget *count;
    GtkWidget *button = hx_part_card(hx_resource_names[resource], &count);
    GtkWidget *rate = g_object_new(GTK_TYPE_LABEL, "visible", FALSE, NULL);
    GtkWidget *minus = g_object_new(GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "visible", FALSE,
                                    "halign", GTK_ALIGN_CENTER, NULL);
    /* Translators: takes a card out of a trade that is being put together. */
    g_autofree char *minus_name = hx_term_labelled(hx_catalog_current(), _("One Fewer"),
                                                   hx_term_resource(hx_catalog_current(), resource));

    gtk_widget_set_tooltip_text(button, hx_term_resource(hx_catalog_current(), resource));
    gtk_widget_add_css_class(rate, "rate");
    gtk_widget_add_css_class(minus, "minus");
    hx_widget_set_label(minus, minus_name);
    hx_widget_set_index(button, resource);
    hx_widget_set_index(minus, resource);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(card_clicked_cb), self);
    g_signal_connect_swapped(minus, "clicked", G_CALLBACK(minus_clicked_cb), self);

    gtk_box_append(GTK_BOX(column), rate);
    gtk_box_append(GTK_BOX(column), button);
    gtk_box_append(GTK_BOX(column), minus);
    gtk_box_append(GTK_BOX(self), column);
    self->cards[resource].button = button;
    self->cards[resource].count = count;
    self->cards[resource].rate = rate;
    self->cards[resource].minus = minus;
}

static void hx_card_strip_init(HxCardStrip *self)
{
    gtk_box_set_homogeneous(GTK_BOX(self), TRUE);
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++)
        add_card(self, resource);
}

void hx_card_strip_set_cards(HxCardStrip *self, HxCards cards, const char *title)
{
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        guint count = hx_cards_get(cards, resource);
        g_autofree char *name = hx_term_labelled(
            hx_catalog_current(), hx_term_resource(hx_catalog_current(), resource), hx_digits(count).text);
        g_autofree char *titled = title ? hx_term_labelled(hx_catalog_current(), title, name) : NULL;

        gtk_label_set_text(GTK_LABEL(self->cards[resource].count), hx_digits(count).text);
        hx_widget_set_label(self->cards[resource].button, title ? titled : name);
        hx_widget_set_class(self->cards[resource].button, "none", count == 0);
        gtk_widget_set_sensitive(self->cards[resource].minus, count > 0);
    }
}

void hx_card_strip_set_available(HxCardStrip *self, HxCards cards)
{
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++)
        gtk_widget_set_sensitive(self->cards[resource].button, hx_cards_get(cards, resource) > 0);
}

void hx_card_strip_set_rates(HxCardStrip *self, HxCards rates)
{
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        g_autofree char *rate = g_strdup_printf("%u:1", hx_cards_get(rates, resource));

        gtk_label_set_text(GTK_LABEL(self->cards[resource].rate), rate);
        gtk_widget_set_visible(self->cards[resource].rate, rates != 0);
    }
}

void hx_card_strip_set_returnable(HxCardStrip *self, gboolean returnable)
{
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++)
        gtk_widget_set_visible(self->cards[resource].minus, returnable);
}
