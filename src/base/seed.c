/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/seed.h"

guint64 hx_seed_draw(void)
{
    static _Thread_local guint n_drawn;
    const char *text = g_getenv("HEXHOLM_SEED");
    guint64 first;

    if (text != NULL && g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT32, &first, NULL))
        return first + n_drawn++;
    return (guint64) g_random_int() << 31 ^ g_random_int();
}
