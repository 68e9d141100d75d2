/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The editor's tools, and the choice among a scenario's maps. */
#include "ui/editor/editor-widgets.h"
#include "ui/widgets/form.h"
#include "ui/widgets/page.h"
#include "ui/widgets/tray.h"

#include <glib/gi18n.h>

#define PIECE_SIZE 36
#define MOST_PIECES 12

G_DECLARE_FINAL_TYPE(HxToolbox, hx_toolbox, HX, TOOLBOX, GtkBox)

static const HxBrush worded_tools[] = {
    {HX_ISLAND_KIND, 0},
    {HX_SWAP_KIND, 0},
    {HX_BRUSH_MARK, HX_MARK_FIXED},
    {HX_BRUSH_MARK, HX_MARK_SHUFFLED},
    {HX_BRUSH_MARK, HX_MARK_HIDDEN},
    {HX_BRUSH_MARK, HX_MARK_HOME},
    {HX_BRUSH_NO_START, TRUE},
    {HX_BRUSH_NO_START, FALSE},
    {HX_BRUSH_ERASE, 0},
};

enum {
    TILES,
    DISCS,
    PORTS,
    N_TRAYS,
};

struct _HxToolbox {
    GtkBox parent_instance;
    HxScenarioDocument *document;
    GtkWidget *maps, *to_desert;
    gboolean is_listing;
    GtkWidget *trays[N_TRAYS];
    GtkWidget *buttons[G_N_ELEMENTS(worded_tools)];
};

G_DEFINE_FINAL_TYPE(HxToolbox, hx_toolbox, GTK_TYPE_BOX)

static void show_tool(HxToolbox *self)
{
    guint item = hx_tool_to_item(hx_scenario_document_get_tool(self->document));

    for (guint i = 0; i < N_TRAYS; i++)
        hx_tray_set_held(HX_TRAY(self->trays[i]), item);
    for (guint i = 0; i < G_N_ELEMENTS(worded_tools); i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->buttons[i]),
                                     hx_tool_to_item(worded_tools[i]) == item);
}

static void list_maps(HxToolbox *self, const HxScenario *scenario)
{
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->maps)));
    guint n_old = g_list_model_get_n_items(G_LIST_MODEL(names));
    g_auto(GStrv) fresh = g_new0(char *, HX_MAX_MAPS + 1);
    gboolean differs = n_old != scenario->n_maps;

    for (guint i = 0; i < scenario->n_maps; i++) {
        guint most = i + 1 < scenario->n_maps ? scenario->maps[i + 1].min_clans - 1U : HX_MAX_CLANS;

        fresh[i] = hx_text_fill(ngettext("Map for up to {number} clan", "Map for up to {number} clans", most),
                                "number", hx_digits(most).text, NULL);
        differs |= g_strcmp0(fresh[i], gtk_string_list_get_string(names, i)) != 0;
    }
    if (differs)
        gtk_string_list_splice(names, 0, n_old, (const char *const *) fresh);
}

static void show_map(HxToolbox *self)
{
    const HxScenario *scenario = hx_scenario_document_get_scenario(self->document);

    self->is_listing = TRUE;
    list_maps(self, scenario);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->maps), hx_scenario_document_get_map_index(self->document));
    self->is_listing = FALSE;
    gtk_widget_set_visible(self->maps, scenario->n_maps > 1);
    gtk_widget_set_sensitive(self->to_desert,
                             hx_scenario_document_get_map(self->document)->robber.kind != HX_START_ON_DESERT);
}

static void map_chosen_cb(HxToolbox *self)
{
    if (!self->is_listing)
        hx_scenario_document_set_map_index(self->document,
                                           gtk_drop_down_get_selected(GTK_DROP_DOWN(self->maps)));
}

static void to_desert_cb(HxToolbox *self)
{
    hx_scenario_document_start_robber_on_desert(self->document);
}

static void picked_cb(HxToolbox *self, guint item)
{
    hx_scenario_document_set_tool(self->document, hx_tool_from_item(item));
}

static void tool_clicked_cb(HxToolbox *self, GtkWidget *button)
{
    for (guint i = 0; i < G_N_ELEMENTS(worded_tools); i++)
        if (self->buttons[i] == button)
            hx_scenario_document_set_tool(self->document, worded_tools[i]);
}

static void resize(HxToolbox *self, gboolean grow)
{
    if (!hx_scenario_document_resize(self->document, grow))
        hx_page_toast(GTK_WIDGET(self), _("The map is at its limit."));
}

static void grow_cb(HxToolbox *self)
{
    resize(self, TRUE);
}

static void shrink_cb(HxToolbox *self)
{
    resize(self, FALSE);
}

static guint list_tools(guint tray, HxBrush *tools)
{
    guint count = 0;

    for (guint8 terrain = 0; tray == TILES && terrain <= HX_TERRAIN_UNKNOWN; terrain++)
        tools[count++] = (HxBrush){HX_BRUSH_TERRAIN, terrain};
    if (tray == TILES) {
        tools[count++] = (HxBrush){HX_BRUSH_ROBBER, 0};
        tools[count++] = (HxBrush){HX_BRUSH_PIRATE, 0};
    }
    for (guint8 number = 2; tray == DISCS && number <= 12; number++)
        if (hx_is_disc(number))
            tools[count++] = (HxBrush){HX_BRUSH_DISC, number};
    for (guint8 kind = 0; tray == PORTS && kind <= HX_ANY; kind++)
        tools[count++] = (HxBrush){HX_BRUSH_PORT, kind};
    if (tray == PORTS)
        tools[count++] = (HxBrush){HX_BRUSH_PORT_END, 0};
    return count;
}

static void add_tray(HxToolbox *self, guint tray, const char *heading)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    HxBrush tools[MOST_PIECES];
    HxTrayPiece pieces[MOST_PIECES];
    guint count = list_tools(tray, tools);

    for (guint i = 0; i < count; i++) {
        g_ptr_array_add(names, hx_tool_dup_name(tools[i]));
        pieces[i] = (HxTrayPiece){hx_tool_to_item(tools[i]), hx_brush_get_art(tools[i]), names->pdata[i], 1};
    }
    self->trays[tray] = hx_tray_new(PIECE_SIZE);
    hx_tray_set_pieces(HX_TRAY(self->trays[tray]), pieces, count);
    g_signal_connect_swapped(self->trays[tray], "picked", G_CALLBACK(picked_cb), self);
    /* A dragged piece becomes the tool, so that the board offers the places that take it. */
    g_signal_connect_swapped(self->trays[tray], "lifted", G_CALLBACK(picked_cb), self);
    gtk_box_append(GTK_BOX(self), hx_label_new(heading, "hx-wizard-heading"));
    gtk_box_append(GTK_BOX(self), self->trays[tray]);
}

GtkWidget *hx_wrapping_button_new(GType type, const char *text)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
    GtkWidget *button = g_object_new(type, "child", label, NULL);

    hx_accessible_set_name(button, text);
    return button;
}

static GtkWidget *add_button(HxToolbox *self, GtkWidget *rows, guint index, GType type, const char *text,
                             GCallback callback)
{
    GtkWidget *button = hx_wrapping_button_new(type, text);

    g_signal_connect_swapped(button, "clicked", callback, self);
    if (index % 2 == 0)
        gtk_box_append(GTK_BOX(rows), g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 4, NULL));
    gtk_box_append(GTK_BOX(gtk_widget_get_last_child(rows)), button);
    return button;
}

static void add_buttons(HxToolbox *self)
{
    /* In a grid, new GTK gives wrapping labels huge heights. */
    GtkWidget *rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    guint index = 0;

    for (; index < G_N_ELEMENTS(worded_tools); index++) {
        g_autofree char *name = hx_tool_dup_name(worded_tools[index]);

        self->buttons[index] =
            add_button(self, rows, index, GTK_TYPE_TOGGLE_BUTTON, name, G_CALLBACK(tool_clicked_cb));
        gtk_widget_set_tooltip_text(self->buttons[index], hx_tool_get_hint(worded_tools[index]));
    }
    self->to_desert =
        add_button(self, rows, index++, GTK_TYPE_BUTTON, _("Robber to Desert"), G_CALLBACK(to_desert_cb));
    add_button(self, rows, index, GTK_TYPE_BUTTON, _("Grow Map"), G_CALLBACK(grow_cb));
    add_button(self, rows, index + 1, GTK_TYPE_BUTTON, _("Shrink Map"), G_CALLBACK(shrink_cb));
    gtk_widget_add_css_class(rows, "hx-editor-tools");
    gtk_box_append(GTK_BOX(self), rows);
}

static void add_map_choice(HxToolbox *self)
{
    self->maps = gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);
    hx_accessible_set_name(self->maps, _("Board"));
    g_signal_connect_swapped(self->maps, "notify::selected", G_CALLBACK(map_chosen_cb), self);
    gtk_box_append(GTK_BOX(self), self->maps);
}

/* On the tool in use. */
static gboolean focus_checked(GtkWidget *widget)
{
    if (GTK_IS_TOGGLE_BUTTON(widget))
        return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(widget)) && gtk_widget_grab_focus(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (focus_checked(child))
            return TRUE;
    return FALSE;
}

static void hx_toolbox_finalize(GObject *object)
{
    g_object_unref(HX_TOOLBOX(object)->document);
    G_OBJECT_CLASS(hx_toolbox_parent_class)->finalize(object);
}

static void hx_toolbox_class_init(HxToolboxClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_toolbox_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = focus_checked;
}

static void hx_toolbox_init(HxToolbox *self)
{
}

GtkWidget *hx_toolbox_new(HxScenarioDocument *document)
{
    HxToolbox *self =
        g_object_new(hx_toolbox_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);

    self->document = g_object_ref(document);
    add_map_choice(self);
    add_tray(self, TILES, _("Tiles"));
    add_tray(self, DISCS, _("Discs"));
    add_tray(self, PORTS, _("Ports"));
    add_buttons(self);
    g_signal_connect_object(document, "changed", G_CALLBACK(show_map), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "view-changed", G_CALLBACK(show_tool), self, G_CONNECT_SWAPPED);
    show_map(self);
    show_tool(self);
    return GTK_WIDGET(self);
}
