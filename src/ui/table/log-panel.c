/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/log-panel.h"

#include "ui/table/log-line.h"
#include "ui/table/parts.h"

#include <glib/gi18n.h>

/* Only the lines around the moment shown are widgets, so a long game costs no more than a short one. */
#define LINES_KEPT 40

#define HX_TYPE_LOG_PANEL (hx_log_panel_get_type())
G_DECLARE_FINAL_TYPE(HxLogPanel, hx_log_panel, HX, LOG_PANEL, AdwBin)

struct _HxLogPanel {
    AdwBin parent_instance;

    HxDesk *desk;
    GtkSliceListModel *slice;
    GtkListBox *list;
    GtkWidget *content, *earlier;
    GtkAdjustment *adjustment;
    guint n_past; /* entries up to the moment shown */
    gboolean follows;
    guint scroll_source;
};

G_DEFINE_FINAL_TYPE(HxLogPanel, hx_log_panel, ADW_TYPE_BIN)

static guint find_entry(HxLogPanel *self, HxLogEntry *wanted)
{
    for (guint index = gtk_slice_list_model_get_offset(self->slice);; index++) {
        g_autoptr(HxLogEntry) entry = g_list_model_get_item(hx_game_get_log(self->desk->game), index);

        g_assert(entry);
        if (entry == wanted)
            return index;
    }
}

static GtkWidget *create_row_cb(gpointer entry, gpointer user_data)
{
    HxLogPanel *self = user_data;
    GtkWidget *line = hx_log_line_new(self->desk, find_entry(self, entry));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);

    hx_widget_set_label(row, gtk_label_get_text(GTK_LABEL(gtk_widget_get_last_child(line))));
    hx_widget_set_index(row, hx_log_entry_get_move(entry));
    /* When secrets come or go, the log renews only the entries that are held. */
    g_object_set_data_full(G_OBJECT(row), "hx-entry", g_object_ref(entry), g_object_unref);
    return row;
}

static void row_activated_cb(HxLogPanel *self, GtkListBoxRow *row)
{
    hx_game_seek(self->desk->game, hx_widget_get_index(row));
}

static GtkWidget *get_latest_row(HxLogPanel *self)
{
    int index = (int) self->n_past - (int) gtk_slice_list_model_get_offset(self->slice) - 1;

    return GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, MAX(index, 0)));
}

static void scroll_cb(gpointer user_data)
{
    HxLogPanel *self = user_data;
    GtkWidget *row = get_latest_row(self);
    graphene_rect_t bounds;

    self->scroll_source = 0;
    if (row && gtk_widget_compute_bounds(row, self->content, &bounds))
        gtk_adjustment_clamp_page(self->adjustment, bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static void queue_scroll(HxLogPanel *self)
{
    if (self->follows && !self->scroll_source)
        self->scroll_source = g_idle_add_once(scroll_cb, self);
}

static void show_from(HxLogPanel *self, guint offset, guint size)
{
    gtk_slice_list_model_set_offset(self->slice, offset);
    gtk_slice_list_model_set_size(self->slice, size);
    gtk_widget_set_visible(self->earlier, offset > 0);
}

static void earlier_cb(HxLogPanel *self)
{
    guint offset = gtk_slice_list_model_get_offset(self->slice), more = MIN(offset, 4 * LINES_KEPT);

    self->follows = FALSE;
    show_from(self, offset - more, gtk_slice_list_model_get_size(self->slice) + more);
}

static void refresh(HxLogPanel *self)
{
    HxGame *game = self->desk->game;
    guint n_past = hx_log_count_past(game), offset = gtk_slice_list_model_get_offset(self->slice);
    guint position = hx_game_get_position(game);
    GtkListBoxRow *row;

    if (n_past != self->n_past) {
        if (n_past > offset + gtk_slice_list_model_get_size(self->slice) || (offset && n_past <= offset))
            show_from(self, n_past - MIN(n_past, LINES_KEPT), 2 * LINES_KEPT);
        self->n_past = n_past;
        self->follows = TRUE;
        queue_scroll(self);
    }
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++) {
        guint index = gtk_slice_list_model_get_offset(self->slice) + (guint) i;

        gtk_widget_set_visible(GTK_WIDGET(row),
                               index + 1 == n_past || !hx_log_continues_run(game, index + 1));
        hx_widget_set_class(GTK_WIDGET(row), "future", hx_widget_get_index(row) > position);
        hx_widget_set_class(GTK_WIDGET(row), "present",
                            hx_game_is_replaying(game) && hx_widget_get_index(row) == position);
    }
}

static gboolean hx_log_panel_grab_focus(GtkWidget *widget)
{
    GtkWidget *row = get_latest_row(HX_LOG_PANEL(widget));

    return row && gtk_widget_grab_focus(row);
}

/* One stop for Tab; the arrow keys move within. */
static gboolean hx_log_panel_focus(GtkWidget *widget, GtkDirectionType direction)
{
    if (!gtk_widget_get_focus_child(widget))
        return hx_log_panel_grab_focus(widget);
    return direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD &&
           GTK_WIDGET_CLASS(hx_log_panel_parent_class)->focus(widget, direction);
}

static void hx_log_panel_dispose(GObject *object)
{
    HxLogPanel *self = HX_LOG_PANEL(object);

    self->follows = FALSE;
    g_clear_handle_id(&self->scroll_source, g_source_remove);
    g_clear_object(&self->slice);
    G_OBJECT_CLASS(hx_log_panel_parent_class)->dispose(object);
}

static void hx_log_panel_class_init(HxLogPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = hx_log_panel_dispose;
    GTK_WIDGET_CLASS(klass)->focus = hx_log_panel_focus;
    GTK_WIDGET_CLASS(klass)->grab_focus = hx_log_panel_grab_focus;
}

static void hx_log_panel_init(HxLogPanel *self)
{
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);

    self->content = hx_part_box(GTK_ORIENTATION_VERTICAL, NULL);
    self->earlier = hx_part_button(_("Show Earlier"), "flat", G_CALLBACK(earlier_cb), self);
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    self->adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    /* Translators: the list of what has happened in a game. */
    hx_widget_set_label(GTK_WIDGET(self->list), _("Log"));
    gtk_list_box_set_placeholder(self->list, hx_part_label(_("Log"), "panel-title"));
    gtk_box_append(GTK_BOX(self->content), self->earlier);
    gtk_box_append(GTK_BOX(self->content), GTK_WIDGET(self->list));
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(scroller), self->content);
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(self->content)), TRUE);
    adw_bin_set_child(ADW_BIN(self), scroller);
    gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
    gtk_widget_add_css_class(GTK_WIDGET(self), "table-panel");
    gtk_widget_add_css_class(GTK_WIDGET(self), "log");
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(row_activated_cb), self);
    g_signal_connect_object(self->adjustment, "changed", G_CALLBACK(queue_scroll), self, G_CONNECT_SWAPPED);
}

GtkWidget *hx_log_panel_new(HxDesk *desk)
{
    HxLogPanel *self = g_object_new(HX_TYPE_LOG_PANEL, NULL);
    guint n_past = hx_log_count_past(desk->game);

    self->desk = desk;
    self->slice = gtk_slice_list_model_new(g_object_ref(hx_game_get_log(desk->game)), 0, 0);
    show_from(self, n_past - MIN(n_past, LINES_KEPT), 2 * LINES_KEPT);
    gtk_list_box_bind_model(self->list, G_LIST_MODEL(self->slice), create_row_cb, self, NULL);
    hx_desk_watch(desk, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
