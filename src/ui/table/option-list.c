/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/option-list.h"

#include "ui/table/option-button.h"
#include "ui/table/widget-helpers.h"
#include "ui/widgets/wrap-layout.h"

struct _HxOptionList {
    GtkWidget parent_instance;
    HxOptionGroup *group;
    gboolean wraps;
};

G_DEFINE_FINAL_TYPE(HxOptionList, hx_option_list, GTK_TYPE_WIDGET)

static GtkLayoutManager *new_layout(HxOptionList *self, HxGroupShape shape)
{
    if (shape == HX_AS_TILES || (shape == HX_AS_BUTTONS && self->wraps))
        return g_object_new(HX_TYPE_WRAP_LAYOUT, NULL);
    return g_object_new(GTK_TYPE_BOX_LAYOUT, "orientation",
                        shape == HX_AS_ROWS ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                        "homogeneous", self->wraps && shape != HX_AS_ROWS, NULL);
}

/* A group changes only at its end, and changes its shape only while it is empty. */
static void items_changed_cb(HxOptionList *self, guint position, guint n_removed, guint n_added)
{
    GtkWidget *widget = GTK_WIDGET(self);
    HxGroupShape shape = hx_option_group_get_heading(self->group)->shape;

    for (guint i = 0; i < n_removed; i++)
        gtk_widget_unparent(gtk_widget_get_last_child(widget));
    if (position == 0 && n_added > 0)
        gtk_widget_set_layout_manager(widget, new_layout(self, shape));
    for (guint i = 0; i < n_added; i++)
        gtk_widget_set_parent(hx_option_button_new(hx_option_group_get(self->group, position + i), shape),
                              widget);
    gtk_widget_set_visible(widget, position + n_added > 0);
}

void hx_option_list_set_group(HxOptionList *self, HxOptionGroup *group, gboolean wraps)
{
    g_return_if_fail(HX_IS_OPTION_LIST(self) && self->group == NULL);

    self->group = g_object_ref(group);
    self->wraps = wraps;
    g_signal_connect_swapped(group, "items-changed", G_CALLBACK(items_changed_cb), self);
    items_changed_cb(self, 0, 0, hx_option_group_get_size(group));
}

gboolean hx_option_list_focus(HxOptionList *self, int tone)
{
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self));

    for (guint i = 0; child != NULL; i++, child = gtk_widget_get_next_sibling(child)) {
        const HxOptionLook *look = hx_option_get_look(hx_option_group_get(self->group, i));

        if (look->possible && (tone < 0 || look->tone == (guint) tone))
            return gtk_widget_grab_focus(hx_option_button_find(child));
    }
    return FALSE;
}

static void hx_option_list_dispose(GObject *object)
{
    HxOptionList *self = HX_OPTION_LIST(object);

    if (self->group != NULL)
        g_signal_handlers_disconnect_by_data(self->group, self);
    g_clear_object(&self->group);
    hx_widget_unparent_children(self);
    G_OBJECT_CLASS(hx_option_list_parent_class)->dispose(object);
}

static void hx_option_list_class_init(HxOptionListClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = hx_option_list_dispose;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "options");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void hx_option_list_init(HxOptionList *self)
{
}
