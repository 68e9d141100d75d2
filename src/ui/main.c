/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"
#include "ui/compat.h"
#include "ui/language.h"

#include <adwaita.h>

int main(int argc, char **argv)
{
    hx_language_set_up();
    hx_compat_set_up();

    g_autoptr(AdwApplication) app = adw_application_new(HX_APP_ID, G_APPLICATION_DEFAULT_FLAGS);

    return g_application_run(G_APPLICATION(app), argc, argv);
}
