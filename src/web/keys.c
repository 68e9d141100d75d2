/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "web/keys.h"

#include <errno.h>
#include <unistd.h>

void hx_seat_key_renew(HxSeatKey *self)
{
    guint8 bytes[HX_SECRET_LENGTH / 2];

    if (getentropy(bytes, sizeof bytes) != 0)
        g_error("The system has no random source: %s", g_strerror(errno));
    for (gsize i = 0; i < sizeof bytes; i++)
        g_snprintf(self->secret + 2 * i, 3, "%02x", bytes[i]);
    self->has_joined = FALSE;
}

gboolean hx_seat_key_fits(const HxSeatKey *self, const char *text)
{
    volatile guint difference = 0;

    for (guint i = 0; i < HX_SECRET_LENGTH; i++)
        difference |= (guint) (self->secret[i] ^ text[i]);
    return difference == 0;
}

void hx_keys_init(HxKeys *self)
{
    *self = (HxKeys){0};
    for (guint seat = 0; seat < HX_MAX_SEATS; seat++)
        hx_seat_key_renew(&self->seats[seat]);
}

gboolean hx_keys_have_joined(const HxKeys *self)
{
    for (guint seat = 0; seat < HX_MAX_SEATS; seat++) {
        if (self->seats[seat].has_joined)
            return TRUE;
    }
    return FALSE;
}

static char *dup_path(GFile *game)
{
    g_autofree char *uri = g_file_get_uri(game);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, uri, -1);

    return g_build_filename(g_get_user_data_dir(), "hexholm", "phones", name, NULL);
}

void hx_keys_load(HxKeys *self, GFile *game)
{
    g_autofree char *path = dup_path(game);
    g_autoptr(GKeyFile) file = g_key_file_new();

    hx_keys_init(self);
    if (!g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL))
        return;

    g_autofree char *address = g_key_file_get_value(file, "Phones", "address", NULL);

    g_strlcpy(self->address, address != NULL ? address : "", sizeof self->address);
    self->port = (guint16) g_key_file_get_integer(file, "Phones", "port", NULL);
    for (guint seat = 0; seat < HX_MAX_SEATS; seat++) {
        g_autofree char *group = g_strdup_printf("Player %u", seat + 1);
        g_autofree char *secret = g_key_file_get_value(file, group, "secret", NULL);

        if (secret == NULL || strspn(secret, "0123456789abcdef") != HX_SECRET_LENGTH)
            continue;
        g_strlcpy(self->seats[seat].secret, secret, sizeof self->seats[seat].secret);
        self->seats[seat].has_joined = g_key_file_get_boolean(file, group, "joined", NULL);
    }
}

gboolean hx_keys_save(const HxKeys *self, GFile *game, GError **error)
{
    g_autofree char *path = dup_path(game);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GKeyFile) file = g_key_file_new();

    g_key_file_set_string(file, "Phones", "address", self->address);
    g_key_file_set_integer(file, "Phones", "port", self->port);
    for (guint seat = 0; seat < HX_MAX_SEATS; seat++) {
        g_autofree char *group = g_strdup_printf("Player %u", seat + 1);

        g_key_file_set_string(file, group, "secret", self->seats[seat].secret);
        g_key_file_set_boolean(file, group, "joined", self->seats[seat].has_joined);
    }

    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);

    g_mkdir_with_parents(folder, 0700);
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}
