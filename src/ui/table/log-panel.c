/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/log-panel.h"

#include "ui/table/picture-line.h"
#include "ui/table/widget-helpers.h"

#define HX_TYPE_LOG_PANEL (hx_log_panel_get_type())
G_DECLARE_FINAL_TYPE(HxLogPanel, hx_log_panel, HX, LOG_PANEL, AdwBin)

struct _HxLogPanel {
    AdwBin parent_instance;
    HxMoveInput *input;
    HxSeatView *view;
    GtkWidget *list, *placeholder;
    GHashTable *bound; /* the GtkListItem objects that show an entry */
    guint n_past;      /* entries up to the moment shown */
    gboolean was_replaying;
    guint scroll_source;
};

G_DEFINE_FINAL_TYPE(HxLogPanel, hx_log_panel, ADW_TYPE_BIN)

static void show_moment(HxLogPanel *self, GtkListItem *item)
{
    guint move = hx_log_entry_get_move(gtk_list_item_get_item(item)),
          position = hx_seat_view_get_position(self->view);

    hx_widget_set_class(gtk_list_item_get_child(item), "future", move > position);
    hx_widget_set_class(gtk_list_item_get_child(item), "present",
                        move == position && hx_seat_view_is_replaying(self->view));
}

/* GTK 4.8 binds rows again that merely move, so a row that stays the same must cost little. */
static void bind_cb(HxLogPanel *self, GtkListItem *item)
{
    HxLogEntry *entry = gtk_list_item_get_item(item);
    GtkWidget *line = gtk_list_item_get_child(item);
    HxPictures pictures = {0};
    g_autofree char *words = hx_pictures_add_entry(&pictures, self->view, entry);
    g_autofree char *sentence = hx_seat_view_dup_sentence(self->view, entry);

    hx_picture_line_set(HX_PICTURE_LINE(line), &pictures, words);
    if (g_strcmp0(sentence, gtk_widget_get_tooltip_text(line)) != 0)
        gtk_widget_set_tooltip_text(line, sentence);
    /* The row takes the focus, and GTK 4.8 has no other way to name it. */
    hx_widget_set_name(gtk_widget_get_parent(line), sentence);
    hx_widget_set_class(line, "opens-turn", hx_log_entry_get_event(entry)->kind == &hx_event_turn);
    show_moment(self, item);
    g_hash_table_add(self->bound, item);
}

static void unbind_cb(HxLogPanel *self, GtkListItem *item)
{
    g_hash_table_remove(self->bound, item);
}

static void setup_cb(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(
        item, g_object_new(HX_TYPE_PICTURE_LINE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
}

static void for_each_row(HxLogPanel *self, void (*show)(HxLogPanel *, GtkListItem *))
{
    g_autoptr(GList) items = g_hash_table_get_keys(self->bound);

    for (GList *each = items; each != NULL; each = each->next)
        show(self, each->data);
}

static void turned_cb(HxLogPanel *self, HxLogEntry *entry)
{
    GHashTableIter iter;
    gpointer item;

    g_hash_table_iter_init(&iter, self->bound);
    while (g_hash_table_iter_next(&iter, &item, NULL)) {
        if (gtk_list_item_get_item(item) == entry) {
            bind_cb(self, item);
            return;
        }
    }
}

static void catalog_changed_cb(HxLogPanel *self)
{
    /* Translators: the list of what has happened in a game. */
    hx_widget_set_name(self->list, T_(hx_move_input_get_catalog(self->input), "Log"));
    gtk_label_set_text(GTK_LABEL(self->placeholder), T_(hx_move_input_get_catalog(self->input), "Log"));
    for_each_row(self, bind_cb);
}

static void activate_cb(HxLogPanel *self, guint index)
{
    g_autoptr(HxLogEntry) entry =
        g_list_model_get_item(G_LIST_MODEL(hx_seat_view_get_log(self->view)), index);

    hx_hot_seat_seek(hx_move_input_get_hot_seat(self->input), hx_log_entry_get_move(entry));
}

static void scroll(HxLogPanel *self)
{
    if (self->n_past > 0)
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", self->n_past - 1);
}

static void scroll_cb(gpointer panel)
{
    HX_LOG_PANEL(panel)->scroll_source = 0;
    scroll(panel);
}

/* The list can only scroll to a line once it knows its own size. */
static void queue_scroll(HxLogPanel *self)
{
    if (self->scroll_source == 0 && self->bound != NULL)
        self->scroll_source = g_idle_add_once(scroll_cb, self);
}

static void refresh(HxLogPanel *self)
{
    guint n_past = hx_log_find_after(hx_seat_view_get_log(self->view), hx_seat_view_get_position(self->view));
    gboolean is_replaying = hx_seat_view_is_replaying(self->view);

    if (is_replaying || self->was_replaying)
        for_each_row(self, show_moment);
    self->was_replaying = is_replaying;
    gtk_widget_set_visible(self->placeholder, hx_seat_view_get_length(self->view) == 0);
    if (n_past != self->n_past) {
        self->n_past = n_past;
        queue_scroll(self);
    }
}

static gboolean hx_log_panel_grab_focus(GtkWidget *widget)
{
    HxLogPanel *self = HX_LOG_PANEL(widget);
    g_autoptr(GList) items = g_hash_table_get_keys(self->bound);

    for (GList *each = items; each != NULL; each = each->next) {
        if (gtk_list_item_get_position(each->data) + 1 == MAX(self->n_past, 1))
            return gtk_widget_grab_focus(gtk_widget_get_parent(gtk_list_item_get_child(each->data)));
    }
    return items != NULL && gtk_widget_child_focus(self->list, GTK_DIR_TAB_FORWARD);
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

    adw_bin_set_child(ADW_BIN(self), NULL);
    g_clear_handle_id(&self->scroll_source, g_source_remove);
    g_clear_pointer(&self->bound, g_hash_table_unref);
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
    self->bound = g_hash_table_new(NULL, NULL);
    gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
    gtk_widget_add_css_class(GTK_WIDGET(self), "table-panel");
    gtk_widget_add_css_class(GTK_WIDGET(self), "log");
}

GtkWidget *hx_log_panel_new(HxMoveInput *input)
{
    HxLogPanel *self = g_object_new(HX_TYPE_LOG_PANEL, NULL);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    self->input = input;
    self->view = hx_move_input_get_view(input);
    g_signal_connect(factory, "setup", G_CALLBACK(setup_cb), NULL);
    g_signal_connect_object(factory, "bind", G_CALLBACK(bind_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "unbind", G_CALLBACK(unbind_cb), self, G_CONNECT_SWAPPED);

    GListModel *log = G_LIST_MODEL(g_object_ref(hx_seat_view_get_log(self->view)));

    self->list = gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(log)), factory);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(self->list), TRUE);

    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                       "child", self->list, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    /* An overlaid bar would fade in and out at every move, and cost a frame each step of the way. */
    g_object_set(scroller, "vexpand", TRUE, "overlay-scrolling", FALSE, NULL);
    self->placeholder = hx_label_new(NULL, "panel-title");
    gtk_box_append(GTK_BOX(box), self->placeholder);
    gtk_box_append(GTK_BOX(box), scroller);
    adw_bin_set_child(ADW_BIN(self), box);
    g_signal_connect_object(log, "turned", G_CALLBACK(turned_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->list, "activate", G_CALLBACK(activate_cb), self);
    g_signal_connect_object(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)),
                            "notify::page-size", G_CALLBACK(queue_scroll), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->view, "notify::catalog", G_CALLBACK(catalog_changed_cb), self,
                            G_CONNECT_SWAPPED);
    catalog_changed_cb(self);
    hx_move_input_watch(input, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
