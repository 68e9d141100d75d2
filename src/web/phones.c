/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "web/phones-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(HxPhones, hx_phones, G_TYPE_OBJECT)

static guint changed_signal, keys_changed_signal;

static void tell_changed(gpointer self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void tell_keys_changed(HxPhones *self)
{
    g_signal_emit(self, keys_changed_signal, 0);
    tell_changed(self);
}

static void end_streams(HxPhones *self, guint seat)
{
    if (self->listener != NULL && self->seats[seat] != NULL)
        hx_listener_end_streams(self->listener, self->seats[seat]);
}

/* A computer's hand is nobody's to see. */
static void game_changed_cb(HxPhones *self)
{
    for (guint seat = 0; seat < HX_MAX_SEATS; seat++) {
        if (!hx_game_is_person(self->game, seat))
            end_streams(self, seat);
    }
}

HxPhones *hx_phones_new(HxGame *game, const HxCatalog *catalog, const HxKeys *keys, gboolean has_table)
{
    g_return_val_if_fail(HX_IS_GAME(game) && catalog != NULL && keys != NULL, NULL);

    HxPhones *self = g_object_new(HX_TYPE_PHONES, NULL);

    self->game = g_object_ref(game);
    self->catalog = catalog;
    self->keys = *keys;
    self->has_table = has_table;
    for (guint seat = 0; seat < hx_game_get_rules(game)->n_seats; seat++)
        self->seats[seat] = hx_phone_new(self, seat);
    g_signal_connect_object(game, "changed", G_CALLBACK(game_changed_cb), self, G_CONNECT_SWAPPED);
    return self;
}

void hx_phones_set_catalog(HxPhones *self, const HxCatalog *catalog)
{
    self->catalog = catalog;
    for (guint seat = 0; seat < hx_game_get_rules(self->game)->n_seats; seat++)
        hx_seat_view_refresh(self->seats[seat]->view);
}

HxGame *hx_phones_get_game(HxPhones *self)
{
    return self->game;
}

const HxKeys *hx_phones_get_keys(HxPhones *self)
{
    return &self->keys;
}

static gboolean answer_cb(gpointer self, const char *data, gsize size, HxResponse *response)
{
    return hx_phones_answer(self, data, size, response);
}

static const char *describe_cb(gpointer phone)
{
    return hx_phone_get_state(phone);
}

gboolean hx_phones_listen(HxPhones *self, const char *address, guint16 port, GError **error)
{
    static const HxListenerFuncs funcs = {answer_cb, describe_cb, tell_changed};
    g_autoptr(GInetAddress) parsed = g_inet_address_new_from_string(address);

    hx_phones_stop(self);
    if (parsed == NULL || g_inet_address_get_is_any(parsed)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                            _("Give one address of this computer, in numbers."));
        return FALSE;
    }
    self->listener = hx_listener_new(parsed, port, &funcs, self, error);
    if (self->listener == NULL)
        return FALSE;

    g_autofree char *text = g_inet_address_to_string(parsed);

    /* Pages that know another place cannot find this one, so their seats are back at the table. */
    if (!g_str_equal(self->keys.address, text) || self->keys.port != hx_listener_get_port(self->listener)) {
        for (guint seat = 0; seat < HX_MAX_SEATS; seat++)
            self->keys.seats[seat].has_joined = FALSE;
    }
    g_strlcpy(self->keys.address, text, sizeof self->keys.address);
    self->keys.port = hx_listener_get_port(self->listener);
    g_free(self->host);
    self->host = g_strdup_printf(strchr(text, ':') != NULL ? "[%s]:%u" : "%s:%u", text, self->keys.port);
    tell_keys_changed(self);
    return TRUE;
}

gboolean hx_phones_listen_again(HxPhones *self, const char *address, GError **error)
{
    /* Always the same at first, so that a firewall can be told of it. */
    const guint16 usual_port = 8642;

    return hx_phones_listen(self, address, self->keys.port != 0 ? self->keys.port : usual_port, NULL) ||
           hx_phones_listen(self, address, 0, error);
}

void hx_phones_stop(HxPhones *self)
{
    if (self->listener == NULL)
        return;
    g_clear_pointer(&self->listener, hx_listener_free);
    tell_changed(self);
}

gboolean hx_phones_is_listening(HxPhones *self)
{
    return self->listener != NULL;
}

char *hx_phones_dup_url(HxPhones *self, guint seat)
{
    g_return_val_if_fail(self->listener != NULL && seat < HX_MAX_SEATS, NULL);
    return g_strdup_printf("http://%s/%s/", self->host, self->keys.seats[seat].secret);
}

gboolean hx_phones_is_connected(HxPhones *self, guint seat)
{
    return self->listener != NULL && self->seats[seat] != NULL &&
           hx_listener_count_streams(self->listener, self->seats[seat]) > 0;
}

void hx_phones_renew(HxPhones *self, guint seat)
{
    g_return_if_fail(seat < HX_MAX_SEATS);

    hx_seat_key_renew(&self->keys.seats[seat]);
    end_streams(self, seat);
    tell_keys_changed(self);
}

void hx_phones_note_joined(HxPhones *self, guint seat)
{
    if (self->keys.seats[seat].has_joined)
        return;
    self->keys.seats[seat].has_joined = TRUE;
    tell_keys_changed(self);
}

static void hx_phones_finalize(GObject *object)
{
    HxPhones *self = HX_PHONES(object);

    g_clear_pointer(&self->listener, hx_listener_free);
    for (guint seat = 0; seat < HX_MAX_SEATS; seat++)
        g_clear_pointer(&self->seats[seat], hx_phone_free);
    g_hash_table_unref(self->images);
    g_free(self->host);
    g_object_unref(self->game);
    G_OBJECT_CLASS(hx_phones_parent_class)->finalize(object);
}

static void hx_phones_class_init(HxPhonesClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_phones_finalize;
    changed_signal =
        g_signal_new("changed", HX_TYPE_PHONES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    keys_changed_signal =
        g_signal_new("keys-changed", HX_TYPE_PHONES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("undo-asked", HX_TYPE_PHONES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_UINT);
}

static void hx_phones_init(HxPhones *self)
{
    self->images = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
}
