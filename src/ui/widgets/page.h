/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/rule-document.h"
#include "setup/scenario.h"
#include "storage/saved-games.h"

#include <adwaita.h>

/* What a page may ask of the window. `from` is any widget in the window.
 *
 * A page is a view of a model that outlives it: when the language changes, the window drops the page and
 * builds it again. All text is plain, never markup. */

/* Returns a new, floating page. */
typedef GtkWidget *(*HxPageBuilder)(gpointer model);

/* What the window does for its pages, so that they need know neither it nor each other. */
#define HX_TYPE_PAGE_HOST (hx_page_host_get_type())
G_DECLARE_INTERFACE(HxPageHost, hx_page_host, HX, PAGE_HOST, GtkWidget)

struct _HxPageHostInterface {
    GTypeInterface parent_interface;
    void (*push)(HxPageHost *self, HxPageBuilder build, gpointer model, GDestroyNotify free_model);
    void (*play)(HxPageHost *self, HxRecord *record, gboolean is_laid_by_hand);
    void (*open)(HxPageHost *self, GFile *file);
    void (*set_up)(HxPageHost *self, const HxScenario *scenario);
    void (*quick_start)(HxPageHost *self, const HxScenario *scenario);
    void (*edit)(HxPageHost *self, const HxScenario *scenario);
    void (*edit_rule)(HxPageHost *self, HxRuleDocument *document);
    void (*renew_start)(HxPageHost *self);
    void (*add_toast)(HxPageHost *self, AdwToast *toast, gboolean is_passing);
    HxSavedGames *(*get_saved_games)(HxPageHost *self);
};

/* The window that a widget is in, or NULL. It outlives its pages. */
GtkWidget *hx_page_get_window(GtkWidget *from);

/* Shows a page over the current one until the action "win.back". Takes the model; `free_model` may be NULL.
 */
void hx_page_push(GtkWidget *from, HxPageBuilder build, gpointer model, GDestroyNotify free_model);

/* Closes every page but the start page, and shows the table of a new game. Takes the record. A game that
 * is closed before a person has moved is kept only if its board was laid by hand. */
void hx_page_play(GtkWidget *from, HxRecord *record, gboolean is_laid_by_hand);

/* Opens a game or imports a scenario. If that fails it says why, and changes nothing. */
void hx_page_open(GtkWidget *from, GFile *file);
/* Shows the wizard for a scenario, or for NULL the one that was left unfinished. */
void hx_page_set_up(GtkWidget *from, const HxScenario *scenario);
/* Starts a game without the wizard. */
void hx_page_quick_start(GtkWidget *from, const HxScenario *scenario);
/* Shows the editor, on a new scenario for NULL. */
void hx_page_edit(GtkWidget *from, const HxScenario *scenario);
/* Shows the rule editor. */
void hx_page_edit_rule(GtkWidget *from, HxRuleDocument *document);
/* Builds the start page again if it is showing, because the scenarios have changed. */
void hx_page_renew_start(GtkWidget *from);
HxSavedGames *hx_page_get_saved_games(GtkWidget *from);

/* The header bar that a page puts at its top, with Back and the main menu. `subtitle` may be NULL, and so may
 * `section`, the page's own items for the menu. Pack more into it as needed. */
AdwHeaderBar *hx_page_header_new(const char *title, const char *subtitle, GMenuModel *section);

/* For a page on which nothing can be left half done. */
void hx_page_leave_on_escape(GtkWidget *page);

/* Gives a menu button without a label its tooltip and its accessible name. */
void hx_page_name_menu_button(GtkMenuButton *button, const char *name);

/* It takes the place of the one before. */
void hx_page_toast(GtkWidget *from, const char *text);
/* For a toast with a button, which no later one dismisses. Takes it. */
void hx_page_add_toast(GtkWidget *from, AdwToast *toast);

/* Says what failed, with the error's message as the cause. */
void hx_page_show_error(GtkWidget *from, const char *heading, const GError *error);
