/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "../model/support.h"
#include "web/phones-private.h"

/* A game served on loopback, asked without a socket. */

/* Takes the record. */
HxPhones *serve(HxRecord *record);
/* `headers` each end in CRLF; `body` may be NULL. */
char *make_request(HxPhones *phones, guint seat, const char *method, const char *route, const char *headers,
                   const char *body);
guint get_status(HxPhones *phones, const char *request);
/* The whole response, as it would be sent. */
char *fetch(HxPhones *phones, guint seat, const char *route, const char *body);
guint post(HxPhones *phones, guint seat, const char *route, const char *body);
guint post_move(HxPhones *phones, guint seat, const char *move);
/* The body that the page would send for an option whose name begins so, the panel's before the others. */
char *aim_at(HxPhones *phones, guint seat, const char *name);
/* Asserts that the tap is taken. */
void tap(HxPhones *phones, guint seat, const char *name);
gboolean state_has(HxPhones *phones, guint seat, const char *text);
/* The first group of every match. */
GStrv find_all(const char *pattern, const char *text);

#define JSON "Content-Type: application/json\r\n"
