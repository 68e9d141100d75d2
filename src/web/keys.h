/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/state.h"

#include <gio/gio.h>

/* The seats' secrets and where they were served: what a resumed game needs to take up its phones. They are
 * kept apart from the game's file, which people pass around. */

/* In hexadecimal digits. */
#define HX_SECRET_LENGTH 32

typedef struct {
    char secret[HX_SECRET_LENGTH + 1];
    gboolean has_joined;
} HxSeatKey;

typedef struct {
    char address[48]; /* or "" */
    guint16 port;     /* or 0 */
    HxSeatKey seats[HX_MAX_SEATS];
} HxKeys;

/* From the system's random source. */
void hx_seat_key_renew(HxSeatKey *self);
/* In a time that does not depend on the secret. `text` has HX_SECRET_LENGTH bytes. */
gboolean hx_seat_key_fits(const HxSeatKey *self, const char *text);

/* New secrets for all. */
void hx_keys_init(HxKeys *self);
gboolean hx_keys_have_joined(const HxKeys *self);
/* Those that were kept for a game's file; new ones in place of any that are missing or damaged. */
void hx_keys_load(HxKeys *self, GFile *game);
/* Where only this user can read them. */
gboolean hx_keys_save(const HxKeys *self, GFile *game, GError **error);
