/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Preloaded by the window tests on new GTK, whose accessible extents leave out the CSS padding of
 * every ancestor, so that a click aimed by them misses. */
#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)

static gboolean (*get_gtk_bounds)(GtkAccessible *self, int *x, int *y, int *width, int *height);

static gboolean get_true_bounds(GtkAccessible *self, int *x, int *y, int *width, int *height)
{
    GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(self));
    graphene_rect_t border;

    if (!get_gtk_bounds(self, x, y, width, height))
        return FALSE;
    if (parent != NULL && gtk_widget_compute_bounds(parent, parent, &border)) {
        *x -= (int) border.origin.x;
        *y -= (int) border.origin.y;
    }
    return TRUE;
}

/* Before any subclass copies the interface. */
__attribute__((constructor)) static void wrap_get_bounds(void)
{
    GtkAccessibleInterface *accessible =
        g_type_interface_peek(g_type_class_ref(GTK_TYPE_WIDGET), GTK_TYPE_ACCESSIBLE);

    get_gtk_bounds = accessible->get_bounds;
    accessible->get_bounds = get_true_bounds;
    g_unsetenv("LD_PRELOAD");
}

#endif
