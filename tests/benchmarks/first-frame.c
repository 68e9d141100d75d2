/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Preloaded into any GTK 4 application: prints the monotonic and the processor time, in microseconds, once
 * its first frame is drawn, and ends it. */
#include <dlfcn.h>
#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>

static gboolean after_paint_cb(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                               gpointer data)
{
    printf("first-frame %" G_GINT64_FORMAT " %ld\n", g_get_monotonic_time(), (long) clock());
    (void) fflush(stdout);
    _exit(0);
}

static void add_hook(GType type, const char *signal, GSignalEmissionHook hook)
{
    g_type_class_ref(type);
    g_signal_add_emission_hook(g_signal_lookup(signal, type), 0, hook, NULL, NULL);
}

static gboolean render_cb(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
    add_hook(GDK_TYPE_FRAME_CLOCK, "after-paint", after_paint_cb);
    return FALSE;
}

int g_application_run(GApplication *application, int argc, char **argv)
{
    int (*run)(GApplication *, int, char **) = dlsym(RTLD_NEXT, "g_application_run");

    add_hook(GDK_TYPE_SURFACE, "render", render_cb);
    return run(application, argc, argv);
}
