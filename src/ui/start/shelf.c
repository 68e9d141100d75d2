/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/start/shelf.h"

#include "config.h"
#include "ui/start/scenario-card.h"
#include "ui/start/shelf-layout.h"

#include <glib/gi18n.h>

#define ANY_NUMBER 0

struct _HxShelf {
    GtkWidget parent_instance;
    GtkWidget *heading;
    GtkBox *numbers;
    GtkToggleButton *any_button;
    GPtrArray *waiting; /* scenarios that have no card yet */
};

G_DEFINE_FINAL_TYPE(HxShelf, hx_shelf, GTK_TYPE_WIDGET)

static HxShelfLayout *get_layout(HxShelf *self)
{
    return HX_SHELF_LAYOUT(gtk_widget_get_layout_manager(GTK_WIDGET(self)));
}

/* The built-in ones without a painted picture come last, after the card that leads to the editor. */
GtkWidget *hx_shelf_fill(HxShelf *self, const GPtrArray *scenarios)
{
    for (guint i = 0; i < scenarios->len; i++) {
        const HxScenario *scenario = scenarios->pdata[i];

        if (scenario->built_in && scenario->art[0] == '\0')
            g_ptr_array_add(self->waiting, hx_scenario_copy(scenario));
        else
            gtk_widget_insert_before(hx_scenario_card_new(scenario), GTK_WIDGET(self), self->heading);
    }
    gtk_widget_insert_before(hx_scenario_card_new(NULL), GTK_WIDGET(self), self->heading);
    return gtk_widget_get_first_child(GTK_WIDGET(self));
}

/* A new window shows its first frame without these cards, which are mostly out of sight. */
static gboolean cards_due_cb(GtkWidget *shelf, GdkFrameClock *clock, gpointer unused)
{
    HxShelf *self = HX_SHELF(shelf);

    if (gdk_frame_clock_get_frame_counter(clock) <= HX_FIRST_FRAME)
        return G_SOURCE_CONTINUE;
    for (guint i = 0; i < self->waiting->len; i++)
        gtk_widget_set_parent(hx_scenario_card_new(self->waiting->pdata[i]), shelf);
    g_ptr_array_set_size(self->waiting, 0);
    return G_SOURCE_REMOVE;
}

static void hx_shelf_dispose(GObject *object)
{
    GtkWidget *child;

    gtk_widget_dispose_template(GTK_WIDGET(object), HX_TYPE_SHELF);
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))) != NULL)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(hx_shelf_parent_class)->dispose(object);
}

static void hx_shelf_finalize(GObject *object)
{
    g_ptr_array_unref(HX_SHELF(object)->waiting);
    G_OBJECT_CLASS(hx_shelf_parent_class)->finalize(object);
}

static void number_toggled_cb(GtkToggleButton *button, gpointer number)
{
    HxShelf *self = HX_SHELF(gtk_widget_get_ancestor(GTK_WIDGET(button), HX_TYPE_SHELF));
    guint n_players = GPOINTER_TO_UINT(number);
    int above_heading = hx_shelf_layout_get_columns(get_layout(self));

    if (!gtk_toggle_button_get_active(button))
        return;
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self)); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (child != self->heading)
            gtk_widget_set_visible(child, above_heading-- > 0 || n_players == ANY_NUMBER ||
                                              hx_scenario_card_seats(HX_SCENARIO_CARD(child), n_players));
    }
}

static void hx_shelf_class_init(HxShelfClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = hx_shelf_dispose;
    G_OBJECT_CLASS(klass)->finalize = hx_shelf_finalize;
    gtk_widget_class_set_layout_manager_type(widget_class, HX_TYPE_SHELF_LAYOUT);
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/start/shelf.ui");
    gtk_widget_class_bind_template_child(widget_class, HxShelf, heading);
    gtk_widget_class_bind_template_child(widget_class, HxShelf, numbers);
    gtk_widget_class_bind_template_child(widget_class, HxShelf, any_button);
}

static void hx_shelf_init(HxShelf *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    hx_shelf_layout_set_heading(get_layout(self), self->heading);
    self->waiting = g_ptr_array_new_with_free_func((GDestroyNotify) hx_scenario_free);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), cards_due_cb, NULL, NULL);
    g_signal_connect(self->any_button, "toggled", G_CALLBACK(number_toggled_cb),
                     GUINT_TO_POINTER(ANY_NUMBER));
    for (guint n_players = 2; n_players <= HX_MAX_SEATS; n_players++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new(hx_digits(n_players).text), "group",
                         self->any_button, NULL);
        g_autofree char *name =
            hx_text_fill(ngettext("Worlds for {number} player", "Worlds for {number} players", n_players),
                         "number", hx_digits(n_players).text, NULL);

        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
        gtk_widget_set_size_request(button, 40, -1);
        g_signal_connect(button, "toggled", G_CALLBACK(number_toggled_cb), GUINT_TO_POINTER(n_players));
        gtk_box_append(self->numbers, button);
    }
}
