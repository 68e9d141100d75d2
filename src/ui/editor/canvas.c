/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/compat.h"
#include "ui/editor/parts.h"
#include "ui/widgets/page.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(HxCanvas, hx_canvas, HX, CANVAS, AdwBin)

struct _HxCanvas {
    AdwBin parent_instance;
    HxSketch *sketch;
    HxBoardView *view;
    HxPlace picked; /* the first of two to swap */
};

G_DEFINE_FINAL_TYPE(HxCanvas, hx_canvas, ADW_TYPE_BIN)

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

        if (is_swap(self->tool))
            add_target(self, hx_hex_place(hex), hx_tool_get_art(own), HX_TARGET_QUIET | HX_TARGET_DRAGGABLE);
        else if (hx_map_takes_brush(self->map, self->board, self->tool, hx_hex_place(hex)))
            add_target(self, hx_hex_place(hex), hx_tool_get_art(self->tool), HX_TARGET_QUIET);
    }
}

static void list_edges(Listing *self)
{
    gboolean builds = self->tool.kind == HX_BRUSH_PORT || self->tool.kind == HX_BRUSH_PORT_END;

    for (guint edge = 0; edge < self->board->n_edges; edge++)
        if (hx_map_takes_brush(self->map, self->board, self->tool, hx_edge_place(edge)))
            add_target(self, hx_edge_place(edge), hx_tool_get_art(self->tool), builds ? 0 : HX_TARGET_QUIET);
}

static void list_free_cells(Listing *self)
{
    for (int row = -1; row <= HX_MAX_ROWS; row++)
        for (int column = -1; column <= HX_MAX_COLUMNS; column++)
            if (hx_map_borders_cell(self->map, row, column))
                add_target(self, hx_cell_place(row, column), hx_tool_get_art(self->tool), HX_TARGET_QUIET);
}

static void pick(HxCanvas *self, HxPlace place)
{
    self->picked = place;
    hx_board_view_set_selected(self->view, place);
}

static void show_targets(HxCanvas *self)
{
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(HxTarget));
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    Listing listing = {hx_sketch_get_map(self->sketch), hx_sketch_get_review(self->sketch)->board,
                       hx_sketch_get_tool(self->sketch), targets, names};

    list_hexes(&listing);
    list_edges(&listing);
    if (listing.tool.kind == HX_BRUSH_TERRAIN)
        list_free_cells(&listing);
    hx_board_view_set_targets(self->view, (const HxTarget *) (gpointer) targets->data, targets->len);
    /* A stroke would move a figure along, and the eraser would follow the map as it shrinks. */
    hx_board_view_set_paints(self->view, listing.tool.kind <= HX_BRUSH_MARK);
    pick(self, HX_PLACE_NONE);
}

static void show_map(HxCanvas *self)
{
    const HxReview *review = hx_sketch_get_review(self->sketch);
    g_autoptr(HxScene) scene = hx_scene_new_for_map(hx_sketch_get_map(self->sketch), review);

    hx_board_view_set_scene(self->view, scene, FALSE);
    show_targets(self);
}

static void apply(HxCanvas *self, HxBrush tool, HxPlace place, gconstpointer stroke)
{
    const HxBoard *board = hx_sketch_get_review(self->sketch)->board;
    HxMap map = *hx_sketch_get_map(self->sketch);
    gboolean is_new = hx_place_is_cell(place), done;

    if (is_new ? tool.kind != HX_BRUSH_TERRAIN : !hx_map_takes_brush(&map, board, tool, place))
        return;
    done = is_new ? hx_map_add_hex(&map, hx_place_row(place), hx_place_column(place), tool.value)
                  : hx_map_apply(&map, board, tool, place);
    if (done)
        hx_sketch_change_map(self->sketch, &map, stroke);
    else
        hx_page_toast(GTK_WIDGET(self), _("The map is at its limit."));
}

static void swap(HxCanvas *self, HxPlace first, HxPlace second)
{
    const HxBoard *board = hx_sketch_get_review(self->sketch)->board;
    HxMap map = *hx_sketch_get_map(self->sketch);

    pick(self, HX_PLACE_NONE);
    if (!hx_board_has_place(board, first, HX_PLACE_HEX) || !hx_board_has_place(board, second, HX_PLACE_HEX))
        return;
    hx_map_swap(&map, hx_map_place_of(board, first), hx_map_place_of(board, second));
    hx_sketch_change_map(self->sketch, &map, NULL);
}

static void activated_cb(HxCanvas *self, guint place)
{
    HxBrush tool = hx_sketch_get_tool(self->sketch);
    g_autofree char *name = hx_tool_dup_name(tool);

    if (!is_swap(tool))
        apply(self, tool, (HxPlace) place, NULL);
    else if (self->picked == HX_PLACE_NONE)
        pick(self, (HxPlace) place);
    else
        swap(self, self->picked, (HxPlace) place);
    hx_announce(GTK_WIDGET(self), name);
}

/* A stroke adds no hexes: the map would be named afresh under the pointer. */
static void stroked_cb(HxCanvas *self, guint place)
{
    if (!hx_place_is_cell(place))
        apply(self, hx_sketch_get_tool(self->sketch), (HxPlace) place, self);
}

static void dropped_cb(HxCanvas *self, guint place, guint item)
{
    if (item >= HX_FIRST_TRAY_ITEM)
        apply(self, hx_tool_from_item(item), (HxPlace) place, NULL);
    else
        swap(self, (HxPlace) item, (HxPlace) place);
}

static gboolean event_cb(HxCanvas *self, GdkEvent *event)
{
    GdkEventType type = event ? gdk_event_get_event_type(event) : GDK_EVENT_LAST;

    if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
        hx_sketch_end_step(self->sketch);
    return FALSE;
}

static gboolean hx_canvas_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(HX_CANVAS(widget)->view));
}

static void hx_canvas_finalize(GObject *object)
{
    g_object_unref(HX_CANVAS(object)->sketch);
    G_OBJECT_CLASS(hx_canvas_parent_class)->finalize(object);
}

static void hx_canvas_class_init(HxCanvasClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_canvas_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = hx_canvas_grab_focus;
}

static void hx_canvas_init(HxCanvas *self)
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

GtkWidget *hx_canvas_new(HxSketch *sketch)
{
    HxCanvas *self = g_object_new(hx_canvas_get_type(), NULL);

    self->sketch = g_object_ref(sketch);
    g_signal_connect_object(sketch, "changed", G_CALLBACK(show_map), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(sketch, "tool-changed", G_CALLBACK(show_targets), self, G_CONNECT_SWAPPED);
    show_map(self);
    return GTK_WIDGET(self);
}
