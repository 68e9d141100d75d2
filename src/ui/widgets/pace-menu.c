/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/pace-menu.h"

#include <glib/gi18n.h>

const guint hx_paces[HX_N_PACES] = {1800, 900, 300, 0};

GMenuModel *hx_pace_menu_new(void)
{
    const char *labels[HX_N_PACES] = {C_("pace", "Slow"), C_("pace", "Normal"), C_("pace", "Fast"),
                                      C_("pace", "Instant")};
    GMenu *menu = g_menu_new();

    for (guint i = 0; i < HX_N_PACES; i++) {
        g_autofree char *action = g_strdup_printf("settings.computer-pace(uint32 %u)", hx_paces[i]);

        g_menu_append(menu, labels[i], action);
    }
    return G_MENU_MODEL(menu);
}
