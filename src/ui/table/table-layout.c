/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/table-layout.h"

#include "ui/board/software-frames.h"
#include "ui/table/widget-helpers.h"

#define MIN_WIDTH 760
#define MIN_HEIGHT 460
#define GAP 6

/* The style sheet has a font size for each class. The rest is the room that the map leaves, in pixels. */
typedef struct {
    const char *css_class;
    int from_width, from_height;
    int column, top, stages;
} Size;

static const Size sizes[] = {
    {"size-compact", 0, 0, 192, 46, 32},        {"size-normal", 1060, 660, 236, 52, 36},
    {"size-large", 1600, 900, 296, 64, 44},     {"size-larger", 2300, 1250, 396, 84, 58},
    {"size-largest", 3300, 1850, 570, 120, 84},
};

struct _HxTableLayout {
    GtkWidget parent_instance;

    HxMoveInput *input;
    HxBoardView *board;
    HxColumns *columns;
    GtkWidget *slots[HX_N_SLOTS];
    HxPlace notice_place;
    const Size *size, *styled_size, *inset_size;
    guint restyle_source;
};

G_DEFINE_FINAL_TYPE(HxTableLayout, hx_table_layout, GTK_TYPE_WIDGET)

static const HxTraits *get_traits(HxTableLayout *self)
{
    return &hx_seat_view_get_rules(hx_move_input_get_view(self->input))->traits;
}

static void restyle_cb(gpointer user_data)
{
    HxTableLayout *self = user_data;

    self->restyle_source = 0;
    self->styled_size = self->size;
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++)
        hx_widget_set_class(self, sizes[i].css_class, self->size == &sizes[i]);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void choose_size(HxTableLayout *self, int width, int height)
{
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        if (width >= sizes[i].from_width && height >= sizes[i].from_height)
            self->size = &sizes[i];
    }
    /* Styles cannot change in the middle of a layout. */
    if (self->size != self->styled_size && !self->restyle_source)
        self->restyle_source = g_idle_add_once(restyle_cb, self);
    if (self->size != self->inset_size)
        hx_board_view_set_insets(self->board, self->size->top, self->size->column,
                                 get_traits(self)->has_stages ? self->size->stages : 0, self->size->column);
    self->inset_size = self->size;
}

/* The size that a child wants, as near to `least` .. `most` wide as it can be. Hidden ones take no room. */
static GtkAllocation fit(GtkWidget *child, int least, int most)
{
    GtkAllocation box = {0};
    int minimum, natural;

    if (!gtk_widget_get_visible(child))
        return box;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
    box.width = MAX(minimum, CLAMP(natural, least, most));
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, box.width, NULL, &box.height, NULL, NULL);
    return box;
}

static void put(GtkWidget *child, GtkAllocation box, int x, int y)
{
    int minimum;

    if (!gtk_widget_get_visible(child))
        return;
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, box.width, &minimum, NULL, NULL, NULL);
    gtk_widget_size_allocate(child, &(GtkAllocation){x, y, box.width, MAX(box.height, minimum)}, -1);
}

static int measure_scrolled(GtkWidget *scroller, int width)
{
    GtkWidget *content =
        gtk_viewport_get_child(GTK_VIEWPORT(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller))));

    return fit(content, width, width).height;
}

/* The second column is on the right, unless the language runs the other way. A player's left clan is on the
 * left in every language. */
static int get_column_x(HxTableLayout *self, guint column, int own_width)
{
    gboolean is_mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL &&
                           get_traits(self)->clans_per_seat == 1;

    return (column == 1) != is_mirrored ? gtk_widget_get_width(GTK_WIDGET(self)) - own_width : 0;
}

/* One that does not fill the height leaves the water under it to the board. The log gives way to what covers
 * its column's foot, so that its newest lines stay in sight. */
static void put_column(HxTableLayout *self, guint index, int height, int covered)
{
    GtkWidget *column = index == 0 ? self->columns->first : self->columns->second;
    GtkAllocation box = fit(column, self->size->column, self->size->column);

    box.height = height;
    if (!gtk_widget_compute_expand(column, GTK_ORIENTATION_VERTICAL))
        box.height = MIN(height, measure_scrolled(column, box.width));
    else if (covered > 0)
        box.height = MIN(height, MAX(height - covered, measure_scrolled(column, box.width)));
    /* With no room left for it, a strip of half a line would stick out. */
    if (gtk_widget_is_ancestor(self->columns->log, column))
        gtk_widget_set_opacity(self->columns->log, box.height + covered > height + 2 * GAP ? 0 : 1);
    put(column, box, get_column_x(self, index, box.width), 0);
}

static guint get_panel_column(HxTableLayout *self)
{
    return get_traits(self)->clans_per_seat == 1 ? 1 : hx_move_input_get_panel_side(self->input);
}

/* Above the place where there is room, else below it. */
static void put_beside(HxTableLayout *self, GtkWidget *child, GtkAllocation box, const graphene_rect_t *place)
{
    int x = (int) (place->origin.x + place->size.width / 2) - box.width / 2;
    int y = (int) place->origin.y - box.height - 2 * GAP;

    if (y < self->size->top)
        y = (int) (place->origin.y + place->size.height) + 2 * GAP;
    put(child, box, CLAMP(x, 0, MAX(0, gtk_widget_get_width(GTK_WIDGET(self)) - box.width)),
        CLAMP(y, 0, MAX(0, gtk_widget_get_height(GTK_WIDGET(self)) - box.height)));
}

/* With all its content in sight. */
static GtkAllocation fit_panel(HxTableLayout *self)
{
    GtkWidget *panel = self->slots[HX_SLOT_PANEL], *scroller = adw_bin_get_child(ADW_BIN(panel));
    GtkAllocation box = fit(panel, self->size->column, self->size->column), bare = fit(panel, 0, 0),
                  inside = fit(scroller, 0, 0);

    if (gtk_widget_get_visible(panel))
        box.height =
            bare.height - inside.height + measure_scrolled(scroller, box.width - bare.width + inside.width);
    return box;
}

/* It grows upward over the log and the costs, and scrolls rather than cover the hand. */
static void put_panel(HxTableLayout *self, GtkAllocation box, int height)
{
    GtkWidget *panel = self->slots[HX_SLOT_PANEL];
    GtkWidget *hand =
        hx_hand_panel_get_cards(self->columns->hands[hx_move_input_get_panel_side(self->input)]);
    graphene_rect_t bounds;

    if (hx_move_input_get_panel_place(self->input) &&
        hx_board_view_get_place_bounds(self->board, hx_move_input_get_panel_place(self->input), &bounds)) {
        put_beside(self, panel, box, &bounds);
        return;
    }
    if (gtk_widget_compute_bounds(hand, GTK_WIDGET(self), &bounds))
        box.height = MIN(box.height, height - MAX(0, (int) (bounds.origin.y + bounds.size.height)));
    put(panel, box, get_column_x(self, get_panel_column(self), box.width), height - box.height);
}

static void put_notice(HxTableLayout *self, int width, int top)
{
    GtkWidget *notice = self->slots[HX_SLOT_NOTICE];
    GtkAllocation box = fit(notice, 0, 3 * self->size->column / 2);
    graphene_rect_t bounds;

    if (self->notice_place && hx_board_view_get_place_bounds(self->board, self->notice_place, &bounds))
        put_beside(self, notice, box, &bounds);
    else
        put(notice, box, (width - box.width) / 2, top + GAP);
}

static void hx_table_layout_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    HxTableLayout *self = HX_TABLE_LAYOUT(widget);
    GtkWidget *const *slots = self->slots;
    GtkAllocation whole = {0, 0, width, height};

    choose_size(self, width, height);

    int column = self->size->column, between = MAX(0, width - 2 * column);
    GtkAllocation top = fit(slots[HX_SLOT_TOP], MIN(between, 4 * column), MIN(between, 4 * column));
    GtkAllocation stages = fit(slots[HX_SLOT_STAGES], 0, between);
    GtkAllocation aside = fit(slots[HX_SLOT_ASIDE], column, column);
    GtkAllocation results = fit(slots[HX_SLOT_RESULTS], 0, width);
    GtkAllocation panel = fit_panel(self);
    guint aside_column = gtk_widget_get_visible(slots[HX_SLOT_PANEL]) && get_panel_column(self) == 0 ? 1 : 0;

    fit(GTK_WIDGET(self->board), 0, 0);
    put(GTK_WIDGET(self->board), whole, 0, 0);
    for (guint i = 0; i < 2; i++) {
        gboolean has_panel = get_panel_column(self) == i && !hx_move_input_get_panel_place(self->input);

        put_column(self, i, height, MAX(has_panel ? panel.height : 0, i == aside_column ? aside.height : 0));
    }
    put(slots[HX_SLOT_TOP], top, (width - top.width) / 2, 0);
    put(slots[HX_SLOT_STAGES], stages, (width - stages.width) / 2, height - stages.height);
    put(slots[HX_SLOT_ASIDE], aside, get_column_x(self, aside_column, aside.width), height - aside.height);
    put(slots[HX_SLOT_RESULTS], results, (width - results.width) / 2, MAX(0, height - results.height) / 2);
    put_panel(self, panel, height);
    put_notice(self, width, top.height);
    put(slots[HX_SLOT_EFFECTS], whole, 0, 0);
}

/* GTK compares the nodes of two frames in order, so each child keeps its node even while it is hidden. */
static void hx_table_layout_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        GtkSnapshot *own = gtk_snapshot_new();

        gtk_widget_snapshot_child(widget, child, own);

        GskRenderNode *node = gtk_snapshot_free_to_node(own), *container = hx_container_node_new(node);

        gtk_snapshot_append_node(snapshot, container);
        gsk_render_node_unref(container);
        g_clear_pointer(&node, gsk_render_node_unref);
    }
}

/* The children follow the window's size, so they must not hold it up. */
static void hx_table_layout_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MIN_WIDTH : MIN_HEIGHT;
}

static GtkSizeRequestMode hx_table_layout_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

/* The children overlap, so their geometry gives no useful order for Tab. */
static gboolean hx_table_layout_focus(GtkWidget *widget, GtkDirectionType direction)
{
    HxTableLayout *self = HX_TABLE_LAYOUT(widget);
    GtkWidget *const order[] = {
        self->slots[HX_SLOT_TOP], self->slots[HX_SLOT_PANEL],  self->slots[HX_SLOT_RESULTS],
        GTK_WIDGET(self->board),  self->slots[HX_SLOT_STAGES], self->columns->second,
        self->columns->first,     self->slots[HX_SLOT_ASIDE],
    };

    return hx_widget_focus_in_order(widget, order, G_N_ELEMENTS(order), direction);
}

static void hx_table_layout_dispose(GObject *object)
{
    g_clear_handle_id(&HX_TABLE_LAYOUT(object)->restyle_source, g_source_remove);
    hx_widget_unparent_children(object);
    G_OBJECT_CLASS(hx_table_layout_parent_class)->dispose(object);
}

static void hx_table_layout_class_init(HxTableLayoutClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = hx_table_layout_dispose;
    widget_class->measure = hx_table_layout_measure;
    widget_class->get_request_mode = hx_table_layout_get_request_mode;
    widget_class->size_allocate = hx_table_layout_size_allocate;
    widget_class->snapshot = hx_table_layout_snapshot;
    widget_class->focus = hx_table_layout_focus;
    gtk_widget_class_set_css_name(widget_class, "table");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void hx_table_layout_init(HxTableLayout *self)
{
    self->size = self->styled_size = &sizes[1];
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
}

HxTableLayout *hx_table_layout_new(HxMoveInput *input, HxBoardView *board, HxColumns *columns)
{
    HxTableLayout *self = g_object_new(HX_TYPE_TABLE_LAYOUT, NULL);

    self->input = input;
    self->board = board;
    self->columns = columns;
    gtk_widget_set_parent(GTK_WIDGET(board), GTK_WIDGET(self));
    gtk_widget_set_parent(columns->first, GTK_WIDGET(self));
    gtk_widget_set_parent(columns->second, GTK_WIDGET(self));
    /* The panel may go to another side or place without changing its size. */
    g_signal_connect_object(input, "changed", G_CALLBACK(gtk_widget_queue_allocate), self, G_CONNECT_SWAPPED);
    return self;
}

void hx_table_layout_add(HxTableLayout *self, HxSlot slot, GtkWidget *child)
{
    self->slots[slot] = child;
    gtk_widget_set_parent(child, GTK_WIDGET(self));
}

void hx_table_layout_set_notice_place(HxTableLayout *self, HxPlace place)
{
    self->notice_place = place;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}
