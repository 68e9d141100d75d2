/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/tray.h"

#include "ui/board/art-image.h"
#include "ui/board/board-view.h"
#include "ui/widgets/form.h"

#define LEAST_PER_LINE 4

typedef struct {
    guint item;
    GtkWidget *button, *count;
} Slot;

struct _HxTray {
    GtkWidget parent_instance;
    GArray *slots;
    int size;
    guint held;
};

enum {
    PICKED,
    LIFTED,
    RETURNED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(HxTray, hx_tray, GTK_TYPE_WIDGET)

static Slot *get_slot(HxTray *self, guint index)
{
    return &g_array_index(self->slots, Slot, index);
}

static void clicked_cb(HxTray *self, GtkWidget *button)
{
    /* The button has toggled itself, but what is held is for the owner to say. */
    hx_tray_set_held(self, self->held);
    for (guint i = 0; i < self->slots->len; i++) {
        if (get_slot(self, i)->button == button) {
            g_signal_emit(self, signals[PICKED], 0, get_slot(self, i)->item);
            return;
        }
    }
}

static void drag_begin_cb(HxTray *self, GdkDrag *drag, GtkEventController *source)
{
    for (guint i = 0; i < self->slots->len; i++) {
        if (get_slot(self, i)->button == gtk_event_controller_get_widget(source))
            g_signal_emit(self, signals[LIFTED], 0, get_slot(self, i)->item);
    }
}

static gboolean drop_cb(HxTray *self, const GValue *value)
{
    guint item = g_value_get_uint(value);

    if (item >= HX_FIRST_TRAY_ITEM)
        return FALSE;
    g_signal_emit(self, signals[RETURNED], 0, item);
    return TRUE;
}

static void add_slot(HxTray *self, const HxTrayPiece *piece)
{
    Slot slot = {piece->item, gtk_toggle_button_new(), gtk_label_new(NULL)};
    GtkWidget *overlay = gtk_overlay_new();
    GtkEventController *source = hx_board_drag_source_new(piece->item, piece->art);

    gtk_widget_set_halign(slot.count, GTK_ALIGN_END);
    gtk_widget_set_valign(slot.count, GTK_ALIGN_END);
    gtk_widget_add_css_class(slot.count, "hx-tray-count");
    gtk_overlay_set_child(GTK_OVERLAY(overlay), hx_art_image_new(piece->art, HX_NOBODY, self->size));
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), slot.count);

    gtk_button_set_child(GTK_BUTTON(slot.button), overlay);
    gtk_widget_add_css_class(slot.button, "flat");
    gtk_widget_set_tooltip_text(slot.button, piece->name);
    hx_accessible_set_name(slot.button, piece->name);
    g_signal_connect_swapped(source, "drag-begin", G_CALLBACK(drag_begin_cb), self);
    gtk_widget_add_controller(slot.button, source);
    g_signal_connect_swapped(slot.button, "clicked", G_CALLBACK(clicked_cb), self);

    gtk_widget_set_parent(slot.button, GTK_WIDGET(self));
    g_array_append_val(self->slots, slot);
}

static void remove_slots(HxTray *self)
{
    for (guint i = 0; i < self->slots->len; i++)
        gtk_widget_unparent(get_slot(self, i)->button);
    g_array_set_size(self->slots, 0);
}

static gboolean has_items(HxTray *self, const HxTrayPiece *pieces, guint n_pieces)
{
    for (guint i = 0; i < MIN(n_pieces, self->slots->len); i++) {
        if (get_slot(self, i)->item != pieces[i].item)
            return FALSE;
    }
    return n_pieces == self->slots->len;
}

void hx_tray_set_pieces(HxTray *self, const HxTrayPiece *pieces, guint n_pieces)
{
    g_return_if_fail(HX_IS_TRAY(self));

    if (!has_items(self, pieces, n_pieces)) {
        remove_slots(self);
        for (guint i = 0; i < n_pieces; i++)
            add_slot(self, &pieces[i]);
    }
    for (guint i = 0; i < n_pieces; i++) {
        const Slot *slot = get_slot(self, i);

        gtk_widget_set_sensitive(slot->button, pieces[i].count > 0);
        gtk_widget_set_visible(slot->count, pieces[i].count > 1);
        gtk_label_set_text(GTK_LABEL(slot->count), hx_digits(pieces[i].count).text);
    }
    hx_tray_set_held(self, self->held);
}

void hx_tray_set_held(HxTray *self, guint item)
{
    g_return_if_fail(HX_IS_TRAY(self));

    self->held = item;
    for (guint i = 0; i < self->slots->len; i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(get_slot(self, i)->button),
                                     get_slot(self, i)->item == item);
}

/* Every piece gets the room of the largest. */
static int measure_cell(HxTray *self, GtkOrientation orientation)
{
    int largest = 1, size;

    for (guint i = 0; i < self->slots->len; i++) {
        gtk_widget_measure(get_slot(self, i)->button, orientation, -1, NULL, &size, NULL, NULL);
        largest = MAX(largest, size);
    }
    return largest;
}

static int count_lines(HxTray *self, int width)
{
    int count = (int) self->slots->len;
    int per_line = width < 0 ? count : width / measure_cell(self, GTK_ORIENTATION_HORIZONTAL);

    return MAX(1, (count + per_line - 1) / MAX(per_line, 1));
}

static GtkSizeRequestMode hx_tray_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void hx_tray_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                            int *natural, int *minimum_baseline, int *natural_baseline)
{
    HxTray *self = HX_TRAY(widget);
    int cell = measure_cell(self, orientation), count = (int) self->slots->len;

    if (orientation == GTK_ORIENTATION_VERTICAL) {
        *minimum = *natural = cell * count_lines(self, for_size);
        return;
    }
    *minimum = cell * MIN(count, LEAST_PER_LINE);
    *natural = cell * count;
}

/* Lines of even length, each centred. */
static void hx_tray_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    HxTray *self = HX_TRAY(widget);
    GtkAllocation cell = {.width = measure_cell(self, GTK_ORIENTATION_HORIZONTAL),
                          .height = measure_cell(self, GTK_ORIENTATION_VERTICAL)};
    int count = (int) self->slots->len, n_lines = count_lines(self, width);
    int per_line = (count + n_lines - 1) / n_lines;

    for (int i = 0; i < count; i++) {
        int line = i / per_line, in_line = MIN(per_line, count - line * per_line);

        cell.x = (width - in_line * cell.width) / 2 + i % per_line * cell.width;
        cell.y = line * cell.height;
        if (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL)
            cell.x = width - cell.x - cell.width;
        gtk_widget_size_allocate(get_slot(self, i)->button, &cell, -1);
    }
}

static void hx_tray_dispose(GObject *object)
{
    remove_slots(HX_TRAY(object));
    G_OBJECT_CLASS(hx_tray_parent_class)->dispose(object);
}

static void hx_tray_finalize(GObject *object)
{
    g_array_unref(HX_TRAY(object)->slots);
    G_OBJECT_CLASS(hx_tray_parent_class)->finalize(object);
}

static void hx_tray_class_init(HxTrayClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = hx_tray_dispose;
    G_OBJECT_CLASS(klass)->finalize = hx_tray_finalize;
    GTK_WIDGET_CLASS(klass)->get_request_mode = hx_tray_get_request_mode;
    GTK_WIDGET_CLASS(klass)->measure = hx_tray_measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = hx_tray_size_allocate;
    signals[PICKED] = g_signal_new("picked", HX_TYPE_TRAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_UINT);
    signals[LIFTED] = g_signal_new("lifted", HX_TYPE_TRAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_UINT);
    signals[RETURNED] = g_signal_new("returned", HX_TYPE_TRAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void hx_tray_init(HxTray *self)
{
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_MOVE);

    self->slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    gtk_widget_add_css_class(GTK_WIDGET(self), "hx-piece-tray");

    g_signal_connect_swapped(target, "drop", G_CALLBACK(drop_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

GtkWidget *hx_tray_new(int size)
{
    HxTray *self = g_object_new(HX_TYPE_TRAY, NULL);

    self->size = size;
    return GTK_WIDGET(self);
}
