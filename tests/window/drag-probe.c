/* SPDX-License-Identifier: GPL-3.0-or-later */
/* drag-probe FILE: a small window from which the file can be dragged, as from a file manager. */
#include <gtk/gtk.h>

int main(int argc, char **argv)
{
    g_return_val_if_fail(argc == 2, 2);
    gtk_init();

    g_autoptr(GFile) file = g_file_new_for_commandline_arg(argv[1]);
    g_autofree char *uri = g_file_get_uri(file), *list = g_strconcat(uri, "\r\n", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(list, strlen(list));
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("text/uri-list", bytes);
    GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "title", "Drag Probe", "decorated", FALSE, NULL);

    gtk_widget_add_controller(window, g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, "actions",
                                                   GDK_ACTION_COPY | GDK_ACTION_MOVE, NULL));
    gtk_window_present(GTK_WINDOW(window));
    while (g_list_model_get_n_items(gtk_window_get_toplevels()) > 0)
        g_main_context_iteration(NULL, TRUE);
    return 0;
}
