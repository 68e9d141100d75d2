/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/start/shelf.h"

#include "config.h"
#include "ui/start/scenario-card.h"

#include <glib/gi18n.h>

#define ANY_NUMBER 0

struct _HxShelf {
    GtkBox parent_instance;
    GtkFlowBox *cards;
    GtkBox *numbers;
    GtkToggleButton *any_button;
    GPtrArray *waiting; /* scenarios that have no card yet */
};

G_DEFINE_FINAL_TYPE(HxShelf, hx_shelf, GTK_TYPE_BOX)

GtkWidget *hx_card_cell_new(GtkWidget *card, const char *name)
{
    GtkWidget *cell = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", card, "focusable", FALSE, NULL);

    /* Without a name of its own, it is read out with all of the card's text. */
    gtk_accessible_update_property(GTK_ACCESSIBLE(cell), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return cell;
}

void hx_shelf_add(HxShelf *self, const HxScenario *scenario)
{
    g_ptr_array_add(self->waiting, hx_scenario_copy(scenario));
}

/* A new window shows its first frame without these cards, which are mostly out of sight. */
static gboolean cards_due_cb(GtkWidget *shelf, GdkFrameClock *clock, gpointer unused)
{
    HxShelf *self = HX_SHELF(shelf);

    if (gdk_frame_clock_get_frame_counter(clock) <= HX_FIRST_FRAME)
        return G_SOURCE_CONTINUE;
    for (guint i = 0; i < self->waiting->len; i++) {
        const HxScenario *scenario = self->waiting->pdata[i];

        gtk_flow_box_append(self->cards,
                            hx_card_cell_new(hx_scenario_card_new(scenario), hx_scenario_get_name(scenario)));
    }
    g_ptr_array_set_size(self->waiting, 0);
    return G_SOURCE_REMOVE;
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
    GtkFlowBoxChild *cell;

    if (!gtk_toggle_button_get_active(button))
        return;
    for (int i = 0; (cell = gtk_flow_box_get_child_at_index(self->cards, i)) != NULL; i++) {
        HxScenarioCard *card = HX_SCENARIO_CARD(gtk_flow_box_child_get_child(cell));

        gtk_widget_set_visible(GTK_WIDGET(cell),
                               n_players == ANY_NUMBER || hx_scenario_card_seats(card, n_players));
    }
}

static void hx_shelf_class_init(HxShelfClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = hx_shelf_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/start/shelf.ui");
    gtk_widget_class_bind_template_child(widget_class, HxShelf, cards);
    gtk_widget_class_bind_template_child(widget_class, HxShelf, numbers);
    gtk_widget_class_bind_template_child(widget_class, HxShelf, any_button);
}

static void hx_shelf_init(HxShelf *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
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
