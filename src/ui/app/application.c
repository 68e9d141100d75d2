/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/app/application.h"

#include "config.h"
#include "ui/app/style.h"
#include "ui/app/window.h"
#include "ui/board/software-frames.h"
#include "ui/language.h"
#include "ui/widgets/shortcuts.h"

#include <glib/gi18n.h>

/* Each window sees its game to the disk as it closes. */
static void quit_cb(GSimpleAction *action, GVariant *parameter, gpointer app)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(app));

    for (GList *each = windows; each != NULL; each = each->next)
        gtk_window_close(each->data);
}

static void startup_cb(GtkApplication *app)
{
    static const GActionEntry actions[] = {{.name = "quit", .activate = quit_cb}};

    hx_language_get_default();
    hx_style_set_up();
    gtk_window_set_default_icon_name(HX_APP_ID);
    g_action_map_add_action_entries(G_ACTION_MAP(app), actions, G_N_ELEMENTS(actions), app);
    hx_shortcuts_install_accelerators(app);
}

static void activate_cb(GtkApplication *app)
{
    GtkWindow *window = gtk_application_get_active_window(app);

    if (window != NULL)
        gtk_window_present(window);
    else
        hx_window_present_new(app, NULL);
}

static void open_cb(GtkApplication *app, GFile **files, int n_files)
{
    for (int i = 0; i < n_files; i++) {
        GtkWindow *window = gtk_application_get_active_window(app);

        if (HX_IS_WINDOW(window) && hx_window_is_at_start(HX_WINDOW(window))) {
            hx_window_open(HX_WINDOW(window), files[i]);
            gtk_window_present(window);
        } else {
            hx_window_present_new(app, files[i]);
        }
    }
}

static int handle_options_cb(GApplication *app, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("hexholm %s\n", HX_VERSION);
    return 0;
}

AdwApplication *hx_application_new(void)
{
    hx_share_one_heap();

    AdwApplication *app = adw_application_new(HX_APP_ID, G_APPLICATION_HANDLES_OPEN);

    g_set_application_name("Hexholm");
    g_application_set_option_context_parameter_string(G_APPLICATION(app), "[FILE…]");
    g_application_add_main_option(G_APPLICATION(app), "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Show the version"), NULL);
    g_signal_connect(app, "handle-local-options", G_CALLBACK(handle_options_cb), NULL);
    g_signal_connect(app, "startup", G_CALLBACK(startup_cb), NULL);
    g_signal_connect(app, "activate", G_CALLBACK(activate_cb), NULL);
    g_signal_connect(app, "open", G_CALLBACK(open_cb), NULL);
    return app;
}
