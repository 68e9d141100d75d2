/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/game.h"
#include "web/http.h"
#include "web/keys.h"

/* Serves each person of a game their hand, as a web page. docs/reference/phones.md has the requests.
 *
 * Signals:
 *   "keys-changed"       A phone has joined, a secret was renewed, or it listens elsewhere.
 *   "changed"            After that, and when a phone connects or drops out.
 *   "undo-asked" (seat)  For the table to decide. Phones can ask only if `has_table`. */
#define HX_TYPE_PHONES (hx_phones_get_type())
G_DECLARE_FINAL_TYPE(HxPhones, hx_phones, HX, PHONES, GObject)

/* It does not listen yet. `catalog` is the language of those who have none of their own. */
HxPhones *hx_phones_new(HxGame *game, const HxCatalog *catalog, const HxKeys *keys, gboolean has_table);
void hx_phones_set_catalog(HxPhones *self, const HxCatalog *catalog);
HxGame *hx_phones_get_game(HxPhones *self);
const HxKeys *hx_phones_get_keys(HxPhones *self);

/* On one address, in place of any other. Port 0 picks one. After an error it does not listen. */
gboolean hx_phones_listen(HxPhones *self, const char *address, guint16 port, GError **error);
/* At the port of its keys if that is free, so that phones find it again; otherwise at any. */
gboolean hx_phones_listen_again(HxPhones *self, const char *address, GError **error);
void hx_phones_stop(HxPhones *self);
gboolean hx_phones_is_listening(HxPhones *self);

/* While it listens. It ends in a slash and holds the seat's secret. */
char *hx_phones_dup_url(HxPhones *self, guint seat);
/* Whether a page of that seat is open now. */
gboolean hx_phones_is_connected(HxPhones *self, guint seat);
/* Shuts out the seat's phone, which then has not joined. */
void hx_phones_renew(HxPhones *self, guint seat);

/* What it does with the bytes of a request. FALSE if more must come. */
gboolean hx_phones_answer(HxPhones *self, const char *data, gsize size, HxResponse *response);
