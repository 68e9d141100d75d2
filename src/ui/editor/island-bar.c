/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The buttons and keys that change the selected island. */
#include "ui/compat.h"
#include "ui/editor/editor-widgets.h"
#include "ui/widgets/page.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(HxIslandBar, hx_island_bar, HX, ISLAND_BAR, GtkBox)

static const struct {
    const char *title, *key;
} changes[HX_N_ISLAND_CHANGES] = {
    [HX_ISLAND_TURN] = {NC_("island", "Turn"), "t"},
    [HX_ISLAND_MIRROR] = {NC_("island", "Mirror"), "m"},
    [HX_ISLAND_COPY] = {NC_("island", "Copy"), "c"},
    [HX_ISLAND_MIRRORED_COPY] = {NC_("island", "Mirrored Copy"), "<Shift>m"},
    [HX_ISLAND_REMOVE] = {NC_("island", "Remove"), "Delete"},
};

static const struct {
    const char *key;
    int rows, columns;
} nudges[] = {{"<Shift>Left", 0, -1}, {"<Shift>Right", 0, 1}, {"<Shift>Up", -1, 0}, {"<Shift>Down", 1, 0}};

struct _HxIslandBar {
    GtkBox parent_instance;
    HxScenarioDocument *document;
    GtkWidget *canvas;
};

G_DEFINE_FINAL_TYPE(HxIslandBar, hx_island_bar, GTK_TYPE_BOX)

static gboolean has_island(HxIslandBar *self)
{
    return hx_scenario_document_get_selected(self->document) != HX_PLACE_NONE;
}

static void refresh(HxIslandBar *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self),
                           hx_scenario_document_get_tool(self->document).kind == HX_ISLAND_KIND);
    gtk_widget_set_sensitive(GTK_WIDGET(self), has_island(self));
}

static const char *get_title(HxIslandChange change)
{
    return g_dpgettext2(NULL, "island", changes[change].title);
}

static void change_island(HxIslandBar *self, HxIslandChange change)
{
    /* The buttons go dead during the change. */
    gtk_widget_grab_focus(self->canvas);
    if (hx_scenario_document_change_island(self->document, change))
        hx_announce(self->canvas, get_title(change));
    else
        hx_page_toast(self->canvas, _("The map is at its limit."));
}

static void clicked_cb(HxIslandBar *self, GtkWidget *button)
{
    HxIslandChange change = 0;

    while ((button = gtk_widget_get_prev_sibling(button)))
        change++;
    change_island(self, change);
}

/* The argument counts through the changes, then the nudges; the last one lets go. */
static gboolean key_cb(GtkWidget *canvas, GVariant *argument, gpointer data)
{
    HxIslandBar *self = data;
    guint index = g_variant_get_uint32(argument), nudge = index - HX_N_ISLAND_CHANGES;

    if (!has_island(self))
        return FALSE;
    if (index < HX_N_ISLAND_CHANGES)
        change_island(self, index);
    else if (nudge == G_N_ELEMENTS(nudges))
        hx_scenario_document_select(self->document, HX_PLACE_NONE);
    else if (!hx_scenario_document_nudge_island(self->document, nudges[nudge].rows, nudges[nudge].columns))
        gtk_widget_error_bell(canvas);
    return TRUE;
}

static void add_keys(HxIslandBar *self)
{
    GtkEventController *keys = gtk_shortcut_controller_new();

    for (guint i = 0; i <= HX_N_ISLAND_CHANGES + G_N_ELEMENTS(nudges); i++) {
        guint nudge = i - HX_N_ISLAND_CHANGES;
        const char *key = i < HX_N_ISLAND_CHANGES        ? changes[i].key
                          : nudge < G_N_ELEMENTS(nudges) ? nudges[nudge].key
                                                         : "Escape";
        GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(key),
                                                 gtk_callback_action_new(key_cb, self, NULL));

        gtk_shortcut_set_arguments(shortcut, g_variant_new_uint32(i));
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys), shortcut);
    }
    /* Before the board takes the arrows for its focus. */
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(self->canvas, keys);
}

static void hx_island_bar_finalize(GObject *object)
{
    g_object_unref(HX_ISLAND_BAR(object)->document);
    G_OBJECT_CLASS(hx_island_bar_parent_class)->finalize(object);
}

static void hx_island_bar_class_init(HxIslandBarClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_island_bar_finalize;
}

static void hx_island_bar_init(HxIslandBar *self)
{
    for (guint change = 0; change < HX_N_ISLAND_CHANGES; change++) {
        GtkWidget *button = hx_wrapping_button_new(GTK_TYPE_BUTTON, get_title(change));

        g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked_cb), self);
        gtk_box_append(GTK_BOX(self), button);
    }
    gtk_widget_add_css_class(GTK_WIDGET(self), "hx-island-bar");
}

GtkWidget *hx_island_bar_new(HxScenarioDocument *document, GtkWidget *canvas)
{
    HxIslandBar *self = g_object_new(hx_island_bar_get_type(), "spacing", 4, "halign", GTK_ALIGN_CENTER,
                                     "valign", GTK_ALIGN_END, NULL);

    self->document = g_object_ref(document);
    self->canvas = canvas;
    add_keys(self);
    g_signal_connect_object(document, "view-changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
