/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Starts the game. */
#include "ui/app/application.h"
#include "ui/compat.h"
#include "ui/drawing-threads.h"
#include "ui/language.h"

int main(int argc, char **argv)
{
    hx_language_set_up();
    hx_compat_set_up();

    g_autoptr(AdwApplication) app = hx_application_new();
    int status = g_application_run(G_APPLICATION(app), argc, argv);

    hx_drawing_threads_stop();
    return status;
}
