/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "web/addresses.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#define BEST_RANK 4

guint hx_address_rank(const char *address, const char *interface)
{
    struct in_addr parsed;

    if (inet_pton(AF_INET, address, &parsed) != 1)
        return 0;

    guint32 bits = ntohl(parsed.s_addr);
    gboolean is_usual = bits >> 16 == (192 << 8 | 168);
    /* Wi-Fi and cable, as against the bridges of containers and the tunnels of VPNs. */
    gboolean is_physical = interface[0] == 'e' || g_str_has_prefix(interface, "wl");

    if (!is_usual && bits >> 24 != 10 && bits >> 20 != (172 << 4 | 1))
        return 0;
    return 1U + is_usual + 2U * is_physical;
}

GStrv hx_addresses_dup_private(void)
{
    const char *chosen = g_getenv("HEXHOLM_PHONES_ADDRESS");
    struct ifaddrs *all = NULL;

    if (chosen != NULL || getifaddrs(&all) != 0)
        return g_strsplit(chosen != NULL ? chosen : "", ",", 0);

    g_autoptr(GStrvBuilder) found = g_strv_builder_new();

    for (guint rank = BEST_RANK; rank > 0; rank--) {
        for (const struct ifaddrs *each = all; each != NULL; each = each->ifa_next) {
            char text[INET_ADDRSTRLEN];

            if (each->ifa_addr == NULL || each->ifa_addr->sa_family != AF_INET ||
                !(each->ifa_flags & IFF_RUNNING))
                continue;
            inet_ntop(AF_INET, &((struct sockaddr_in *) (gpointer) each->ifa_addr)->sin_addr, text,
                      sizeof text);
            if (hx_address_rank(text, each->ifa_name) == rank)
                g_strv_builder_add(found, text);
        }
    }
    freeifaddrs(all);
    return g_strv_builder_end(found);
}
