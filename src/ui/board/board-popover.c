/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A popover at a place of the board. */
#include "ui/board/board-view-private.h"
#include "ui/board/held-key.h"

static gboolean drop_popover_cb(gpointer data)
{
    HxBoardView *self = data;

    self->popover_source = 0;
    g_clear_pointer(&self->popover, gtk_widget_unparent);
    return G_SOURCE_REMOVE;
}

/* Its buttons' actions run after it has closed, so it has to outlive this call. */
static void popover_closed_cb(HxBoardView *self, GtkWidget *popover)
{
    if (popover != self->popover || self->popover_source)
        return;

    GtkRoot *root = gtk_widget_get_root(popover);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;

    self->popover_source = g_idle_add(drop_popover_cb, self);
    if (!focus || focus == popover || gtk_widget_is_ancestor(focus, popover))
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

void hx_board_view_popup(HxBoardView *self, GtkPopover *popover, HxPlace place)
{
    graphene_rect_t bounds;

    g_return_if_fail(HX_IS_BOARD_VIEW(self));

    g_clear_handle_id(&self->popover_source, g_source_remove);
    g_clear_pointer(&self->popover, gtk_widget_unparent);
    self->popover = GTK_WIDGET(popover);
    hx_widget_ignore_held_activation(self->popover);
    gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
    hx_board_view_reveal(self, place);
    if (hx_board_view_get_place_bounds(self, place, &bounds))
        gtk_popover_set_pointing_to(popover,
                                    &(GdkRectangle){(int) bounds.origin.x, (int) bounds.origin.y,
                                                    (int) bounds.size.width, (int) bounds.size.height});
    g_signal_connect_object(popover, "closed", G_CALLBACK(popover_closed_cb), self, G_CONNECT_SWAPPED);
    gtk_popover_popup(popover);
}
