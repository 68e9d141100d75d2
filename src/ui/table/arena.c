/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/arena.h"

#include "ui/table/moves.h"
#include "ui/table/parts.h"

#define MIN_WIDTH 760
#define MIN_HEIGHT 460
#define GAP 8

/* The style sheet has a font size for each class. */
typedef struct {
    const char *css_class;
    int from_width, from_height;
    int column;
} Size;

static const Size sizes[] = {
    {"size-compact", 0, 0, 180},      {"size-normal", 1060, 660, 228},   {"size-large", 1600, 900, 290},
    {"size-larger", 2300, 1250, 390}, {"size-largest", 3300, 1850, 560},
};

struct _HxArena {
    GtkWidget parent_instance;

    HxDesk *desk;
    HxBoardView *board;
    GtkWidget *slots[HX_N_SLOTS];
    HxPlace notice_place;
    const Size *size, *styled_size;
    guint restyle_source;
    GtkBorder insets;
    int dock_room;
};

G_DEFINE_FINAL_TYPE(HxArena, hx_arena, GTK_TYPE_WIDGET)

static void restyle_cb(gpointer user_data)
{
    HxArena *self = user_data;

    self->restyle_source = 0;
    self->styled_size = self->size;
    self->dock_room = 0;
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++)
        hx_widget_set_class(GTK_WIDGET(self), sizes[i].css_class, self->size == &sizes[i]);
    hx_desk_set_compact(self->desk, self->size == sizes);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void choose_size(HxArena *self, int width, int height)
{
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        if (width >= sizes[i].from_width && height >= sizes[i].from_height)
            self->size = &sizes[i];
    }
    /* Styles cannot change in the middle of a layout. */
    if (self->size != self->styled_size && !self->restyle_source)
        self->restyle_source = g_idle_add_once(restyle_cb, self);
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
    box.x = x;
    box.y = y;
    if (gtk_widget_get_visible(child))
        gtk_widget_size_allocate(child, &box, -1);
}

static void put_sized(GtkWidget *child, int x, int width, int height)
{
    int minimum;

    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &minimum, NULL, NULL, NULL);
    put(child, (GtkAllocation){0, 0, width, MAX(height, minimum)}, x, 0);
}

/* The map gives way to what people decide by looking at it. A short question only lies over it. */
static void reserve_for_dock(HxArena *self, int height)
{
    gboolean lies_over = self->desk->question && self->desk->question != HX_QUESTION_RECAP;

    /* It takes back no sliver from an open panel, or it would twitch with every line of text. */
    if (height == 0)
        self->dock_room = 0;
    else if (!lies_over &&
             (height + GAP > self->dock_room || height < self->dock_room - self->styled_size->column / 4))
        self->dock_room = height + GAP;
}

/* One that does not fill the height leaves the water under it to the board. */
static void put_column(GtkWidget *column, int x, int width, int height)
{
    int natural = height;

    if (!gtk_widget_compute_expand(column, GTK_ORIENTATION_VERTICAL))
        gtk_widget_measure(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(column)),
                           GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
    put_sized(column, x, width, MIN(height, natural));
}

static void put_dock(HxArena *self, GtkAllocation box, int width, int height, int lowest)
{
    HxPlace subject = hx_desk_get_subject(self->desk);
    int y = lowest - box.height - GAP;
    graphene_rect_t bounds;

    if (self->desk->question == HX_QUESTION_RESULTS)
        y = (height - box.height) / 2;
    else if (subject && hx_board_view_get_place_bounds(self->board, subject, &bounds) &&
             bounds.origin.y + bounds.size.height + 4 * GAP > (float) y)
        y = self->insets.top + GAP;
    put(self->slots[HX_SLOT_DOCK], box, (width - box.width) / 2, MAX(y, 0));
}

static void put_notice(HxArena *self, int width, int middle)
{
    GtkWidget *notice = self->slots[HX_SLOT_NOTICE];
    GtkAllocation box = fit(notice, 0, 2 * self->styled_size->column);
    int y = self->insets.top + GAP;
    graphene_rect_t bounds;

    if (self->notice_place && hx_board_view_get_place_bounds(self->board, self->notice_place, &bounds)) {
        middle = (int) (bounds.origin.x + bounds.size.width / 2);
        y = MAX(0, (int) bounds.origin.y - box.height - GAP);
    }
    put(notice, box, CLAMP(middle - box.width / 2, 0, MAX(0, width - box.width)), y);
}

static void hx_arena_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    HxArena *self = HX_ARENA(widget);
    GtkWidget *const *slots = self->slots;
    /* A player's left clan is on the left in every language. */
    gboolean mirrored =
        gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL && self->desk->rules->traits.clans_per_seat == 1;
    GtkWidget *left = slots[mirrored ? HX_SLOT_SECOND_COLUMN : HX_SLOT_FIRST_COLUMN];
    GtkWidget *right = slots[mirrored ? HX_SLOT_FIRST_COLUMN : HX_SLOT_SECOND_COLUMN];

    choose_size(self, width, height);

    int wanted = self->styled_size->column;
    int column = MAX(fit(left, wanted, wanted).width, fit(right, wanted, wanted).width);
    int between = MAX(0, width - 2 * column);
    GtkAllocation top = fit(slots[HX_SLOT_TOP], MIN(between, 4 * column), MIN(between, 4 * column));
    GtkAllocation bottom = fit(slots[HX_SLOT_BOTTOM], 0, between);
    GtkAllocation dock = fit(slots[HX_SLOT_DOCK], 0, MAX(between, 5 * column / 2));

    reserve_for_dock(self, dock.height);

    GtkBorder insets = {(gint16) column, (gint16) column, (gint16) top.height,
                        (gint16) (bottom.height + MIN(self->dock_room, height / 2))};

    if (memcmp(&insets, &self->insets, sizeof insets) != 0)
        hx_board_view_set_insets(self->board, insets.top, insets.right, insets.bottom, insets.left);
    self->insets = insets;

    put_sized(GTK_WIDGET(self->board), 0, width, height);
    put_column(left, 0, column, height);
    put_column(right, width - column, column, height);
    put(slots[HX_SLOT_TOP], top, (width - top.width) / 2, 0);
    put(slots[HX_SLOT_BOTTOM], bottom, (width - bottom.width) / 2, height - bottom.height);
    put_dock(self, dock, width, height, height - bottom.height);
    put_notice(self, width, width / 2);
    put_sized(slots[HX_SLOT_EFFECTS], 0, width, height);
}

/* The children follow the window's size, so they must not hold it up. */
static void hx_arena_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                             int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MIN_WIDTH : MIN_HEIGHT;
}

static GtkSizeRequestMode hx_arena_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

/* The children overlap, so their geometry gives no useful order for Tab. */
static gboolean hx_arena_focus(GtkWidget *widget, GtkDirectionType direction)
{
    HxArena *self = HX_ARENA(widget);
    GtkWidget *const order[] = {
        self->slots[HX_SLOT_TOP],           GTK_WIDGET(self->board),
        self->slots[HX_SLOT_DOCK],          self->slots[HX_SLOT_BOTTOM],
        self->slots[HX_SLOT_SECOND_COLUMN], self->slots[HX_SLOT_FIRST_COLUMN],
    };

    return hx_widget_focus_in_order(widget, order, G_N_ELEMENTS(order), direction);
}

static void hx_arena_dispose(GObject *object)
{
    GtkWidget *child;

    g_clear_handle_id(&HX_ARENA(object)->restyle_source, g_source_remove);
    while ((child = gtk_widget_get_last_child(GTK_WIDGET(object))))
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(hx_arena_parent_class)->dispose(object);
}

static void hx_arena_class_init(HxArenaClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = hx_arena_dispose;
    widget_class->measure = hx_arena_measure;
    widget_class->get_request_mode = hx_arena_get_request_mode;
    widget_class->size_allocate = hx_arena_size_allocate;
    widget_class->focus = hx_arena_focus;
    gtk_widget_class_set_css_name(widget_class, "arena");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void hx_arena_init(HxArena *self)
{
    self->size = self->styled_size = &sizes[1];
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
}

HxArena *hx_arena_new(HxDesk *desk, HxBoardView *board)
{
    HxArena *self = g_object_new(HX_TYPE_ARENA, NULL);

    self->desk = desk;
    self->board = board;
    gtk_widget_set_parent(GTK_WIDGET(board), GTK_WIDGET(self));
    return self;
}

void hx_arena_add(HxArena *self, HxSlot slot, GtkWidget *child)
{
    self->slots[slot] = child;
    gtk_widget_set_parent(child, GTK_WIDGET(self));
}

void hx_arena_set_notice_place(HxArena *self, HxPlace place)
{
    self->notice_place = place;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}
