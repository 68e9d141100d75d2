/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/wizard/wizard.h"

#include "ui/installation.h"
#include "ui/widgets/input-guard.h"
#include "ui/widgets/page.h"
#include "ui/wizard/wizard-page.h"

#include <glib/gi18n.h>

static GtkWidget *build_page(gpointer game)
{
    return hx_wizard_page_new(game);
}

static void show(GtkWidget *from, HxNewGame *game)
{
    GtkWidget *window = hx_page_get_window(from);

    hx_new_game_keep(game, hx_settings_get());
    g_signal_connect_object(g_application_get_default(), "shutdown", G_CALLBACK(hx_new_game_flush), game,
                            G_CONNECT_SWAPPED);
    hx_input_guard_raise(window, HX_GUARD_STEP);
    hx_page_push(window, build_page, g_object_ref(game), g_object_unref);
}

static HxNewGame *dup_new_game(GtkWidget *from, const HxScenario *scenario, guint n_players)
{
    g_autoptr(GError) error = NULL;
    HxNewGame *game = hx_new_game_new_like_last(hx_settings_get(), scenario, n_players, &error);

    if (!game)
        hx_page_show_error(from, _("The Game Cannot Start"), error);
    return game;
}

void hx_wizard_open(GtkWidget *from, const HxScenario *scenario)
{
    g_autoptr(HxNewGame) game = hx_new_game_load(hx_settings_get(), scenario);

    if (!game)
        game = dup_new_game(from, scenario, 0);
    if (game)
        show(from, game);
}

void hx_wizard_quick_start(GtkWidget *from, const HxScenario *scenario, guint n_players)
{
    g_autoptr(HxNewGame) game = dup_new_game(from, scenario, n_players);
    g_autoptr(HxNewGame) unfinished = NULL;

    if (!game)
        return;
    if (!hx_new_game_has_step(game, HX_STEP_ISLANDS)) {
        hx_wizard_start_game(from, game);
        return;
    }
    /* People who were in the middle of their islands go on with them. */
    unfinished = hx_new_game_load(hx_settings_get(), scenario);
    if (unfinished && hx_new_game_get_step(unfinished) == HX_STEP_ISLANDS)
        g_set_object(&game, unfinished);
    hx_new_game_go_to(game, HX_STEP_ISLANDS);
    show(from, game);
}

gboolean hx_wizard_has_draft(void)
{
    g_autoptr(HxNewGame) game = hx_new_game_load(hx_settings_get(), NULL);

    return game != NULL;
}

void hx_wizard_resume(GtkWidget *from)
{
    g_autoptr(HxNewGame) game = hx_new_game_load(hx_settings_get(), NULL);

    if (game)
        show(from, game);
}
