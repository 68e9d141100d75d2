/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The list of every mechanic. */
#include "variants/catalogue.h"

G_STATIC_ASSERT(HX_N_MECHANICS <= HX_ID_WRITTEN);

#define ENTRY(name) &hx_mechanic_##name,
const HxMechanic *const hx_catalogue[] = {HX_CATALOGUE(ENTRY) NULL};

const HxMechanic *hx_catalogue_find(const char *name)
{
    for (const HxMechanic *const *each = hx_catalogue; *each; each++) {
        if (g_ascii_strcasecmp((*each)->name, name) == 0)
            return *each;
    }
    return NULL;
}
