/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/supply-panel.h"

#include "play/verbs.h"
#include "ui/table/widget-helpers.h"

#define MARKERS_IN_A_ROW 6

#define HX_TYPE_SUPPLY_PANEL (hx_supply_panel_get_type())
G_DECLARE_FINAL_TYPE(HxSupplyPanel, hx_supply_panel, HX, SUPPLY_PANEL, GtkBox)

struct _HxSupplyPanel {
    GtkBox parent_instance;

    HxMoveInput *input;
    GArray *markers; /* those in the tray */
    const HxCatalog *catalog;
    GtkWidget *title, *bank[HX_N_RESOURCES], *deck, *tray;
};

G_DEFINE_FINAL_TYPE(HxSupplyPanel, hx_supply_panel, GTK_TYPE_BOX)

static GtkWidget *new_marker(const HxWords *words, const HxMarker *marker)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gboolean is_port = g_strcmp0(marker->art, "port") == 0;
    const char *art = marker->art;
    g_autofree char *name = NULL;

    if (is_port) {
        art = hx_art_name("port", hx_resource_names[marker->resource]);
        name = hx_term_port(words->catalog, marker->resource);
    } else if (!art) {
        art = hx_art_name("disc", marker->number ? hx_digits(marker->number).text : "hidden");
    }
    if (!name)
        name = marker->number ? hx_term_labelled(words->catalog, T_(words->catalog, marker->title),
                                                 hx_digits(marker->number).text)
                              : g_strdup(T_(words->catalog, marker->title));
    gtk_box_append(
        GTK_BOX(box),
        hx_sized_art_new(art, marker->clan == HX_NOBODY ? HX_NOBODY : words->rules->colours[marker->clan],
                         "marker"));
    hx_widget_set_name_and_tooltip(box, name);
    return box;
}

static void fill_tray(HxSupplyPanel *self, const HxWords *words)
{
    const GArray *markers = self->markers;
    const char *title = NULL;
    GtkWidget *child, *grid = NULL;
    int count = 0;

    while ((child = gtk_widget_get_first_child(self->tray)))
        gtk_box_remove(GTK_BOX(self->tray), child);
    for (guint i = 0; i < markers->len; i++) {
        const HxMarker *marker = &g_array_index(markers, HxMarker, i);

        if (!grid || g_strcmp0(title, marker->title) != 0) {
            title = marker->title;
            grid = gtk_grid_new();
            count = 0;
            gtk_box_append(GTK_BOX(self->tray), hx_label_new(T_(words->catalog, title), "panel-title"));
            gtk_box_append(GTK_BOX(self->tray), grid);
        }
        gtk_grid_attach(GTK_GRID(grid), new_marker(words, marker), count % MARKERS_IN_A_ROW,
                        count / MARKERS_IN_A_ROW, 1, 1);
        count++;
    }
}

static gboolean are_same_markers(const GArray *these, const GArray *those)
{
    for (guint i = 0; those != NULL && these->len == those->len && i < these->len; i++) {
        const HxMarker *a = &g_array_index(these, HxMarker, i), *b = &g_array_index(those, HxMarker, i);

        if (a->art != b->art || a->title != b->title || a->clan != b->clan || a->resource != b->resource ||
            a->number != b->number)
            return FALSE;
    }
    return those != NULL && these->len == those->len;
}

static void show_tray(HxSupplyPanel *self, const HxWords *words, const HxState *state)
{
    g_autoptr(GArray) markers = hx_state_dup_markers(words->rules, state);

    for (guint i = markers->len; i-- > 0;) {
        const HxMarker *marker = &g_array_index(markers, HxMarker, i);

        /* A clan's tokens are in its own panel. */
        if (marker->place != HX_PLACE_NONE || marker->clan != HX_NOBODY)
            g_array_remove_index(markers, i);
    }
    if (self->catalog == words->catalog && are_same_markers(markers, self->markers))
        return;
    g_clear_pointer(&self->markers, g_array_unref);
    self->markers = g_steal_pointer(&markers);
    self->catalog = words->catalog;
    fill_tray(self, words);
}

static void refresh(HxSupplyPanel *self)
{
    const HxWords *words = hx_seat_view_get_words(hx_move_input_get_view(self->input));
    const HxState *state = hx_seat_view_get_state(hx_move_input_get_view(self->input));
    const HxCatalog *catalog = words->catalog;
    g_autofree char *deck =
        hx_term_labelled(catalog, T_(catalog, "Development cards"), hx_digits(state->deck_size).text);

    gtk_label_set_text(GTK_LABEL(self->title), T_(catalog, "Bank"));
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        guint count = hx_cards_get(state->bank, resource);
        gboolean is_plenty = count == HX_BANK_PLENTY && !words->rules->traits.open_hands;
        g_autofree char *digits = g_strdup_printf("%u%s", count, is_plenty ? "+" : "");
        g_autofree char *pile = hx_term_labelled(catalog, hx_term_resource(catalog, resource), digits);
        g_autofree char *name = hx_term_labelled(catalog, T_(catalog, "Bank"), pile);

        hx_chip_set(self->bank[resource], name, digits);
    }
    hx_chip_set(self->deck, deck, hx_digits(state->deck_size).text);
    show_tray(self, words, state);
}

static void hx_supply_panel_finalize(GObject *object)
{
    g_clear_pointer(&HX_SUPPLY_PANEL(object)->markers, g_array_unref);
    G_OBJECT_CLASS(hx_supply_panel_parent_class)->finalize(object);
}

static void hx_supply_panel_class_init(HxSupplyPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_supply_panel_finalize;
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
    self->tray = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "table-panel");
    gtk_widget_add_css_class(GTK_WIDGET(self), "supply");
    self->title = hx_label_new(NULL, "panel-title");
    gtk_box_append(GTK_BOX(self), self->title);
    gtk_box_append(GTK_BOX(self), row);
    gtk_box_append(GTK_BOX(self), self->tray);
}

GtkWidget *hx_supply_panel_new(HxMoveInput *input)
{
    HxSupplyPanel *self = g_object_new(HX_TYPE_SUPPLY_PANEL, NULL);

    self->input = input;
    hx_move_input_watch(input, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
