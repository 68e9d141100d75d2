/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The editor's board: it offers the places that the tool takes, and passes presses on. */
#include "ui/compat.h"
#include "ui/editor/editor-widgets.h"
#include "ui/widgets/page.h"

#include <glib/gi18n.h>

/* The island bar also covers the dashed cells under the map. */
#define ISLAND_BAR_ROOM 28

G_DECLARE_FINAL_TYPE(HxMapCanvas, hx_map_canvas, HX, MAP_CANVAS, AdwBin)

struct _HxMapCanvas {
    AdwBin parent_instance;
    HxScenarioDocument *document;
    HxBoardView *view;
    HxPlace picked; /* the first of two to swap */
};

G_DEFINE_FINAL_TYPE(HxMapCanvas, hx_map_canvas, ADW_TYPE_BIN)

static gboolean is_swap(HxBrush tool)
{
    return tool.kind == HX_SWAP_KIND;
}

typedef struct {
    const HxMap *map;
    const HxBoard *board;
    HxBrush tool;
    GArray *targets;
    GPtrArray *names;
} Listing;

static void add_target(Listing *self, HxPlace place, const char *art, HxTargetFlags flags)
{
    char *name = hx_map_describe_place(self->map, self->board, place);
    HxTarget target = {.place = place, .name = name, .colour = HX_NOBODY, .art = art, .flags = flags};

    g_ptr_array_add(self->names, name);
    g_array_append_val(self->targets, target);
}

static void list_hexes(Listing *self)
{
    for (guint hex = 0; hex < self->board->n_hexes; hex++) {
        HxBrush own = {HX_BRUSH_TERRAIN, hx_map_hex(self->map, self->board, hex)->terrain};

        if (self->tool.kind == HX_ISLAND_KIND && own.value == HX_SEA)
            add_target(self, hx_hex_place(hex), NULL, HX_TARGET_QUIET);
        else if (is_swap(self->tool) || self->tool.kind == HX_ISLAND_KIND)
            add_target(self, hx_hex_place(hex), hx_brush_get_art(own), HX_TARGET_QUIET | HX_TARGET_DRAGGABLE);
        else if (hx_map_takes_brush(self->map, self->board, self->tool, hx_hex_place(hex)))
            add_target(self, hx_hex_place(hex), hx_brush_get_art(self->tool), HX_TARGET_QUIET);
    }
}

static void list_edges(Listing *self)
{
    gboolean builds = self->tool.kind == HX_BRUSH_PORT || self->tool.kind == HX_BRUSH_PORT_END;

    for (guint edge = 0; edge < self->board->n_edges; edge++)
        if (hx_map_takes_brush(self->map, self->board, self->tool, hx_edge_place(edge)))
            add_target(self, hx_edge_place(edge), hx_brush_get_art(self->tool), builds ? 0 : HX_TARGET_QUIET);
}

static void list_corners(Listing *self)
{
    for (guint corner = 0; corner < self->board->n_corners; corner++)
        if (hx_map_takes_brush(self->map, self->board, self->tool, hx_corner_place(corner)))
            add_target(self, hx_corner_place(corner), NULL, HX_TARGET_QUIET);
}

static void list_free_cells(Listing *self)
{
    for (int row = -1; row <= HX_MAX_ROWS; row++)
        for (int column = -1; column <= HX_MAX_COLUMNS; column++)
            if (hx_map_borders_cell(self->map, row, column))
                add_target(self, hx_cell_place(row, column), hx_brush_get_art(self->tool), HX_TARGET_QUIET);
}

static void pick(HxMapCanvas *self, HxPlace place)
{
    self->picked = place;
    hx_board_view_set_selected(self->view, place);
}

static void show_targets(HxMapCanvas *self)
{
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(HxTarget));
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    Listing listing = {hx_scenario_document_get_map(self->document),
                       hx_scenario_document_get_review(self->document)->board,
                       hx_scenario_document_get_tool(self->document), targets, names};

    list_hexes(&listing);
    list_edges(&listing);
    list_corners(&listing);
    if (listing.tool.kind == HX_BRUSH_TERRAIN || listing.tool.kind == HX_ISLAND_KIND)
        list_free_cells(&listing);
    hx_board_view_set_targets(self->view, (const HxTarget *) (gpointer) targets->data, targets->len);
    /* A stroke would move a figure along, and the eraser would follow the map as it shrinks. */
    hx_board_view_set_paints(self->view, listing.tool.kind <= HX_BRUSH_NO_START);
    pick(self, HX_PLACE_NONE);
}

static void show_selection(HxMapCanvas *self, const HxBoard *board)
{
    guint island = hx_scenario_document_get_island(self->document);
    HxBits coast = {0};

    HX_BITS_FOREACH(hex, &board->land_hexes, board->hex_words)
        for (guint side = 0; side < 6 && board->hexes[hex].island == island; side++)
            if (hx_board_is_coast(board, board->hexes[hex].edge[side]))
                hx_bits_add(&coast, board->hexes[hex].edge[side]);
    hx_board_view_set_trace(self->view, &coast);
    hx_board_view_set_selected(self->view, hx_scenario_document_get_selected(self->document));
}

static void show_map(HxMapCanvas *self)
{
    g_autoptr(HxScene) scene = hx_scenario_document_dup_scene(self->document);
    gboolean has_bar = hx_scenario_document_get_tool(self->document).kind == HX_ISLAND_KIND;

    hx_board_view_set_scene(self->view, scene, FALSE);
    hx_board_view_set_insets(self->view, 0, 0, has_bar ? ISLAND_BAR_ROOM : 0, 0);
    show_targets(self);
    show_selection(self, scene->board);
}

static void paint(HxMapCanvas *self, HxBrush tool, HxPlace place, gboolean in_stroke)
{
    if (!hx_scenario_document_paint(self->document, tool, place, in_stroke))
        hx_page_toast(GTK_WIDGET(self), _("The map is at its limit."));
}

static void swap(HxMapCanvas *self, HxPlace first, HxPlace second)
{
    pick(self, HX_PLACE_NONE);
    hx_scenario_document_swap(self->document, first, second);
}

static void move_island(HxMapCanvas *self, HxPlace to)
{
    if (!hx_scenario_document_move_island(self->document, to))
        hx_page_toast(GTK_WIDGET(self), _("There is no room for the island there."));
}

static void pick_island(HxMapCanvas *self, HxPlace place)
{
    const HxBoard *board = hx_scenario_document_get_review(self->document)->board;
    gboolean is_land = !hx_place_is_cell(place) && hx_bits_has(&board->land_hexes, hx_place_index(place));

    if (is_land || !hx_scenario_document_get_selected(self->document))
        hx_scenario_document_select(self->document, place);
    else
        move_island(self, place);
}

static void activated_cb(HxMapCanvas *self, guint place)
{
    HxBrush tool = hx_scenario_document_get_tool(self->document);
    g_autofree char *name = hx_tool_dup_name(tool);

    if (tool.kind == HX_ISLAND_KIND)
        pick_island(self, (HxPlace) place);
    else if (!is_swap(tool))
        paint(self, tool, (HxPlace) place, FALSE);
    else if (self->picked == HX_PLACE_NONE)
        pick(self, (HxPlace) place);
    else
        swap(self, self->picked, (HxPlace) place);
    hx_announce(GTK_WIDGET(self), name);
}

static void stroked_cb(HxMapCanvas *self, guint place)
{
    paint(self, hx_scenario_document_get_tool(self->document), (HxPlace) place, TRUE);
}

static void dropped_cb(HxMapCanvas *self, guint place, guint item)
{
    if (item >= HX_FIRST_TRAY_ITEM)
        paint(self, hx_tool_from_item(item), (HxPlace) place, FALSE);
    else if (is_swap(hx_scenario_document_get_tool(self->document)))
        swap(self, (HxPlace) item, (HxPlace) place);
    else if (hx_scenario_document_select(self->document, (HxPlace) item))
        move_island(self, (HxPlace) place);
}

static gboolean event_cb(HxMapCanvas *self, GdkEvent *event)
{
    GdkEventType type = event ? gdk_event_get_event_type(event) : GDK_EVENT_LAST;

    if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
        hx_scenario_document_end_step(self->document);
    return FALSE;
}

static gboolean hx_map_canvas_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(HX_MAP_CANVAS(widget)->view));
}

static void hx_map_canvas_finalize(GObject *object)
{
    g_object_unref(HX_MAP_CANVAS(object)->document);
    G_OBJECT_CLASS(hx_map_canvas_parent_class)->finalize(object);
}

static void hx_map_canvas_class_init(HxMapCanvasClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_map_canvas_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = hx_map_canvas_grab_focus;
}

static void hx_map_canvas_init(HxMapCanvas *self)
{
    GtkEventController *presses = gtk_event_controller_legacy_new();

    self->view = HX_BOARD_VIEW(hx_board_view_new());
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->view));
    g_signal_connect_swapped(self->view, "activated", G_CALLBACK(activated_cb), self);
    g_signal_connect_swapped(self->view, "stroked", G_CALLBACK(stroked_cb), self);
    g_signal_connect_swapped(self->view, "dropped", G_CALLBACK(dropped_cb), self);
    gtk_event_controller_set_propagation_phase(presses, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(presses, "event", G_CALLBACK(event_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self), presses);
}

GtkWidget *hx_map_canvas_new(HxScenarioDocument *document)
{
    HxMapCanvas *self = g_object_new(hx_map_canvas_get_type(), NULL);

    self->document = g_object_ref(document);
    g_signal_connect_object(document, "view-changed", G_CALLBACK(show_map), self, G_CONNECT_SWAPPED);
    show_map(self);
    return GTK_WIDGET(self);
}
