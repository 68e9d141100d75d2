/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The editor's form for what lies in the box: pools, spare pieces, the kit, and the scenario's maps. */
#include "ui/editor/editor-widgets.h"
#include "ui/widgets/form.h"
#include "words/terms.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(HxBoxPanel, hx_box_panel, HX, BOX_PANEL, GtkBox)

struct _HxBoxPanel {
    GtkBox parent_instance;
    HxScenarioDocument *document;
    GtkWidget *pools[2], *pool_notes[2];
    GtkWidget *map_clans, *add_map, *remove_map, *reset_kit;
};

G_DEFINE_FINAL_TYPE(HxBoxPanel, hx_box_panel, GTK_TYPE_BOX)

static void show_pool(HxBoxPanel *self, gboolean hidden)
{
    HxSurplus surplus = hx_map_count_surplus(hx_scenario_document_get_map(self->document), hidden);
    g_autofree char *tiles = g_strdup_printf("%d", surplus.tiles),
                    *discs = g_strdup_printf("%d", surplus.discs);
    g_autofree char *text =
        /* Translators: the last two numbers are negative where there are too few. */
        hx_text_fill(_("Hexes to deal: {hexes}. Tiles left over: {tiles}. Discs left over: {discs}."),
                     "hexes", hx_digits(surplus.hexes).text, "tiles", tiles, "discs", discs, NULL);

    gtk_label_set_text(GTK_LABEL(self->pool_notes[hidden]),
                       surplus.hexes > 0 ? text : _("No hex of this map is dealt from this pool."));
    gtk_widget_set_visible(self->pools[hidden], surplus.hexes > 0);
}

static void refresh(HxBoxPanel *self)
{
    guint n_maps = hx_scenario_document_get_scenario(self->document)->n_maps;

    show_pool(self, FALSE);
    show_pool(self, TRUE);
    gtk_widget_set_visible(self->map_clans, hx_scenario_document_get_map_index(self->document) > 0);
    gtk_widget_set_sensitive(self->reset_kit,
                             !hx_kit_is_usual(&hx_scenario_document_get_scenario(self->document)->kit));
    gtk_widget_set_sensitive(self->add_map, n_maps < HX_MAX_MAPS);
    gtk_widget_set_sensitive(self->remove_map, n_maps > 1);
}

static void add_counts(HxBoxPanel *self, GtkWidget *box, HxBrushKind kind, guint first, guint count)
{
    GtkWidget *list = hx_box_add_list(box, NULL);

    for (guint8 i = 0; i < count; i++) {
        g_autofree char *name = hx_tool_dup_name((HxBrush){kind, i});

        hx_list_add_number(list, self->document, first + i, name, hx_brush_get_art((HxBrush){kind, i}));
    }
}

static void add_pool(HxBoxPanel *self, gboolean hidden, const char *title)
{
    GtkWidget *section = hx_box_add_section(
        self, title, _("These are shuffled with whatever is drawn on the shuffled hexes."));

    self->pool_notes[hidden] = hx_label_new("", NULL);
    self->pools[hidden] = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(GTK_BOX(section), self->pool_notes[hidden]);
    gtk_box_append(GTK_BOX(section), self->pools[hidden]);
    add_counts(self, self->pools[hidden], HX_BRUSH_TERRAIN,
               hidden ? HX_SCENARIO_HIDDEN_TILES : HX_SCENARIO_TILES, HX_SEA);
    hx_box_add_numbers(self->pools[hidden], self->document,
                       hidden ? HX_SCENARIO_HIDDEN_DISCS : HX_SCENARIO_DISCS,
                       _("Discs, in the order of the spiral"));
}

static void add_spares(HxBoxPanel *self)
{
    GtkWidget *ports =
        hx_box_add_section(self, _("Spare Ports"), _("For games in which players choose ports."));
    GtkWidget *disc =
        hx_box_add_section(self, _("Spare Disc"), _("For the oasis, unless the pool leaves a disc over."));

    add_counts(self, ports, HX_BRUSH_PORT, HX_SCENARIO_SPARE_PORTS, HX_ANY + 1);
    hx_list_add_number(hx_box_add_list(disc, NULL), self->document, HX_SCENARIO_SPARE_DISC,
                       _("Number on the disc"), NULL);
}

static GtkWidget *add_button(HxBoxPanel *self, GtkWidget *box, const char *label, GCallback edit)
{
    GtkWidget *button = hx_wrapping_button_new(GTK_TYPE_BUTTON, label);

    g_signal_connect_object(button, "clicked", edit, self->document, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(box), button);
    return button;
}

static void add_kit(HxBoxPanel *self)
{
    const HxCatalog *catalog = hx_catalog_current();
    GtkWidget *section = hx_box_add_section(self, _("Pieces, Cards and Points"), NULL);
    GtkWidget *pieces = hx_box_add_list(section, _("Each Clan’s Pieces"));
    GtkWidget *deck = hx_box_add_list(section, _("Development Cards"));
    char art[32];

    for (HxPiece piece = HX_ROAD; piece < HX_N_PIECES; piece++) {
        g_snprintf(art, sizeof art, "piece-%s", hx_piece_names[piece]);
        hx_list_add_number(pieces, self->document, HX_SCENARIO_PIECES + piece - HX_ROAD,
                           hx_term_piece(catalog, piece), art);
    }
    for (HxCard card = 0; card < HX_N_CARDS; card++) {
        g_snprintf(art, sizeof art, "card-%s", hx_card_names[card]);
        hx_list_add_number(deck, self->document, HX_SCENARIO_DECK + card, hx_term_card(catalog, card), art);
    }
    hx_list_add_number(hx_box_add_list(section, _("Bank")), self->document, HX_SCENARIO_BANK_SIZE,
                       _("Cards of each resource"), NULL);
    hx_box_add_numbers(section, self->document, HX_SCENARIO_ISLAND_POINTS,
                       _("Points for a clan’s first new island, its second, and so on"));
    self->reset_kit =
        add_button(self, section, _("Back to the Usual Numbers"), G_CALLBACK(hx_scenario_document_reset_kit));
}

static void add_maps(HxBoxPanel *self)
{
    GtkWidget *section = hx_box_add_section(self, _("Maps"), _("A larger table can have a map of its own."));

    self->map_clans = hx_box_add_list(section, NULL);
    hx_list_add_number(self->map_clans, self->document, HX_SCENARIO_MAP_CLANS, _("Fewest clans on this map"),
                       NULL);
    self->add_map =
        add_button(self, section, _("Add a Map for More Clans"), G_CALLBACK(hx_scenario_document_add_map));
    self->remove_map =
        add_button(self, section, _("Remove This Map"), G_CALLBACK(hx_scenario_document_remove_map));
}

static void hx_box_panel_finalize(GObject *object)
{
    g_object_unref(HX_BOX_PANEL(object)->document);
    G_OBJECT_CLASS(hx_box_panel_parent_class)->finalize(object);
}

static void hx_box_panel_class_init(HxBoxPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_box_panel_finalize;
}

static void hx_box_panel_init(HxBoxPanel *self)
{
}

GtkWidget *hx_box_panel_new(HxScenarioDocument *document)
{
    HxBoxPanel *self =
        g_object_new(hx_box_panel_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);

    self->document = g_object_ref(document);
    add_pool(self, FALSE, _("Pool for Random Tiles"));
    add_pool(self, TRUE, _("Pool for Face-Down Tiles"));
    add_spares(self);
    add_kit(self);
    add_maps(self);
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
