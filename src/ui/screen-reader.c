/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screen-reader.h"

#include <gio/gio.h>

#define TIMEOUT_MS 5000

static gboolean hears, asking;

static char *dup_bus_address(void)
{
    const char *named = g_getenv("AT_SPI_BUS_ADDRESS");

    if (named && *named)
        return g_strdup(named);

    g_autoptr(GDBusConnection) session = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
    g_autoptr(GVariant) reply = NULL;
    char *address = NULL;

    if (session)
        reply = g_dbus_connection_call_sync(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                            "GetAddress", NULL, G_VARIANT_TYPE("(s)"),
                                            G_DBUS_CALL_FLAGS_NO_AUTO_START, TIMEOUT_MS, NULL, NULL);
    if (reply)
        g_variant_get(reply, "(s)", &address);
    return address;
}

static gpointer connect_cb(gpointer unused)
{
    g_autofree char *address = dup_bus_address();

    if (!address)
        return NULL;
    return g_dbus_connection_new_for_address_sync(address,
                                                  G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                      G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                  NULL, NULL, NULL);
}

static void ask_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    static GOnce connected = G_ONCE_INIT;
    GDBusConnection *bus = g_once(&connected, connect_cb, NULL);
    g_autoptr(GVariant) reply = NULL;
    g_autoptr(GVariantIter) listeners = NULL;
    const char *event;
    gboolean found = FALSE;

    if (bus)
        reply = g_dbus_connection_call_sync(bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
                                            "org.a11y.atspi.Registry", "GetRegisteredEvents", NULL,
                                            G_VARIANT_TYPE("(a(ss))"), G_DBUS_CALL_FLAGS_NONE, TIMEOUT_MS,
                                            NULL, NULL);
    if (reply)
        g_variant_get(reply, "(a(ss))", &listeners);
    while (!found && listeners && g_variant_iter_next(listeners, "(&s&s)", NULL, &event))
        found = g_str_has_prefix(event, "Object:Announcement");
    g_task_return_boolean(task, found);
}

static void answered_cb(GObject *source, GAsyncResult *result, gpointer unused)
{
    hears = g_task_propagate_boolean(G_TASK(result), NULL);
    asking = FALSE;
}

gboolean hx_screen_reader_hears_announcements(void)
{
    if (!asking) {
        g_autoptr(GTask) task = g_task_new(NULL, NULL, answered_cb, NULL);

        asking = TRUE;
        g_task_run_in_thread(task, ask_in_thread);
    }
    return hears;
}
