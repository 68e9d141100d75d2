/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gio/gio.h>

/* The addresses at which phones of the home network can reach this computer. */

/* The private IPv4 addresses that it has now, the likeliest first. HEXHOLM_PHONES_ADDRESS, a list with
 * commas, takes their place. */
GStrv hx_addresses_dup_private(void);
/* 0 for an address that is not private; otherwise higher the more it looks like a home network's. */
guint hx_address_rank(const char *address, const char *interface);
