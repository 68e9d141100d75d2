/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/app/window-private.h"

#include "config.h"
#include "ui/app/about.h"
#include "ui/app/preferences.h"
#include "ui/app/style.h"
#include "ui/help/help.h"
#include "ui/installation.h"
#include "ui/rule-editor/rule-editor.h"
#include "ui/start/start-page.h"
#include "ui/widgets/input-guard.h"
#include "ui/wizard/wizard.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE_WITH_CODE(HxWindow, hx_window, ADW_TYPE_APPLICATION_WINDOW,
                              G_IMPLEMENT_INTERFACE(HX_TYPE_PAGE_HOST, hx_window_init_page_host))

gboolean hx_window_is_at_start(HxWindow *self)
{
    return self->pages->len == 1;
}

static void enable(HxWindow *self, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name)),
                                enabled);
}

void hx_window_update_actions(HxWindow *self)
{
    static const char *const game_actions[] = {"save", "save-as", "export-board", "play-from-here"};
    HxGame *game = hx_window_get_game(self);

    for (guint i = 0; i < G_N_ELEMENTS(game_actions); i++)
        enable(self, game_actions[i], game != NULL);
    enable(self, "statistics", hx_window_is_at_table(self));
    enable(self, "review", game != NULL && hx_window_is_at_table(self) && hx_game_review_is_possible(game));
    enable(self, "rematch", game != NULL && self->evening.can_rematch);
    enable(self, "back", !hx_window_is_at_start(self));
    enable(self, "home", !hx_window_is_at_start(self));
    enable(self, "preferences", !hx_window_is_showing(self, hx_preferences_new));
}

static void show_start(HxWindow *self, gpointer unused)
{
    hx_window_pop_to(self, 1);
    hx_window_show_top(self);
}

static void home_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    hx_window_leave_game(self, (HxAfterLeaving){.run = show_start});
}

static void back_cb(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    HxWindow *self = window;

    if (hx_window_is_at_table(self)) {
        home_cb(action, parameter, self);
    } else {
        hx_window_pop_to(self, self->pages->len - 1);
        hx_window_show_top(self);
    }
}

static void rules_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    HxGame *game = hx_window_get_game(self);

    hx_help_open_rules(self, game != NULL ? hx_game_get_record(game) : NULL);
}

static void house_rules_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    hx_rule_editor_open_library(self);
}

static void shortcuts_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    hx_help_open_shortcuts(self);
}

static void preferences_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    hx_page_push(self, hx_preferences_new, NULL, NULL);
}

static void about_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    hx_about_show(self);
}

static void fullscreen_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_object_set(self, "fullscreened", !gtk_window_is_fullscreen(self), NULL);
}

static void destroy(HxWindow *self, gpointer unused)
{
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean hx_window_close_request(GtkWindow *window)
{
    int width, height;

    gtk_window_get_default_size(window, &width, &height);
    g_settings_set(hx_settings_get(), "window-size", "(ii)", width, height);
    g_settings_set_boolean(hx_settings_get(), "window-maximized", gtk_window_is_maximized(window));
    hx_window_leave_game(HX_WINDOW(window), (HxAfterLeaving){.run = destroy});
    return GDK_EVENT_STOP;
}

static void active_cb(HxWindow *self)
{
    if (!gtk_window_is_active(GTK_WINDOW(self)) || self->pages == NULL)
        return;
    hx_window_follow_game(self);
    /* Another window may have played meanwhile. */
    if (hx_window_is_at_start(self))
        hx_saved_games_refresh(self->saved_games);
}

static GtkWidget *build_start_page(gpointer saved_games)
{
    return hx_start_page_new(saved_games, hx_wizard_has_draft());
}

void hx_window_present_new(GtkApplication *app, GFile *file)
{
    HxWindow *self = g_object_new(HX_TYPE_WINDOW, "application", app, NULL);

    hx_window_push(self, build_start_page, self->saved_games, NULL);
    if (file != NULL)
        hx_window_open(self, file);
    hx_window_show_top(self);
    gtk_window_present(GTK_WINDOW(self));
}

static void hx_window_dispose(GObject *object)
{
    HxWindow *self = HX_WINDOW(object);

    hx_window_close_game(self);
    hx_window_dispose_pages(self);
    g_clear_weak_pointer(&self->toast);
    g_clear_object(&self->saved_games);
    g_clear_pointer(&self->tally, hx_evening_tally_free);
    gtk_widget_dispose_template(GTK_WIDGET(self), HX_TYPE_WINDOW);
    G_OBJECT_CLASS(hx_window_parent_class)->dispose(object);
}

static void hx_window_class_init(HxWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = hx_window_dispose;
    GTK_WINDOW_CLASS(klass)->close_request = hx_window_close_request;

    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/app/window.ui");
    gtk_widget_class_bind_template_child(widget_class, HxWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, HxWindow, stack);
    gtk_widget_class_bind_template_child(widget_class, HxWindow, warning);
    gtk_widget_class_bind_template_child(widget_class, HxWindow, warning_label);
    gtk_widget_class_bind_template_child(widget_class, HxWindow, warning_button);
    gtk_widget_class_bind_template_callback(widget_class, active_cb);
    gtk_widget_class_bind_template_callback(widget_class, hx_window_save_elsewhere);
}

static void hx_window_init(HxWindow *self)
{
    static const GActionEntry actions[] = {
        {.name = "back", .activate = back_cb},
        {.name = "home", .activate = home_cb},
        {.name = "rules", .activate = rules_cb},
        {.name = "house-rules", .activate = house_rules_cb},
        {.name = "shortcuts", .activate = shortcuts_cb},
        {.name = "preferences", .activate = preferences_cb},
        {.name = "fullscreen", .activate = fullscreen_cb},
        {.name = "about", .activate = about_cb},
    };
    int width, height;

    gtk_widget_init_template(GTK_WIDGET(self));
    hx_input_guard_install(GTK_WINDOW(self));
    hx_style_follow(GTK_WIDGET(self));
    self->saved_games = hx_saved_games_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    hx_window_init_focus(self);
    hx_window_init_pages(self);
    hx_window_init_files(self);
    hx_window_init_table(self);

    g_settings_get(hx_settings_get(), "window-size", "(ii)", &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), CLAMP(width, 1, G_MAXINT16), CLAMP(height, 1, G_MAXINT16));
    if (g_settings_get_boolean(hx_settings_get(), "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
}
