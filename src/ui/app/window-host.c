/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the window does at its pages' request. */
#include "ui/app/window-private.h"

#include "ui/editor/editor.h"
#include "ui/rule-editor/rule-editor.h"
#include "ui/wizard/wizard.h"

static void push(HxPageHost *host, HxPageBuilder build, gpointer model, GDestroyNotify free_model)
{
    HxWindow *self = HX_WINDOW(host);

    /* Asking twice for the same page must not need Back twice. */
    if (hx_window_is_showing(self, build))
        hx_window_pop_to(self, self->pages->len - 1);
    hx_window_push(self, build, model, free_model);
    hx_window_show_top(self);
}

static void play(HxPageHost *host, HxRecord *record, gboolean is_laid_by_hand)
{
    hx_window_play(HX_WINDOW(host), record, is_laid_by_hand);
}

static void open_file(HxPageHost *host, GFile *file)
{
    hx_window_open(HX_WINDOW(host), file);
}

static void set_up(HxPageHost *host, const HxScenario *scenario)
{
    if (scenario != NULL)
        hx_wizard_open(GTK_WIDGET(host), scenario);
    else
        hx_wizard_resume(GTK_WIDGET(host));
}

static void quick_start(HxPageHost *host, const HxScenario *scenario)
{
    hx_wizard_quick_start(GTK_WIDGET(host), scenario, 0);
}

static void edit(HxPageHost *host, const HxScenario *scenario)
{
    hx_editor_open(GTK_WIDGET(host), scenario);
}

static void edit_rule(HxPageHost *host, HxRuleDocument *document)
{
    hx_rule_editor_open(GTK_WIDGET(host), document);
}

static void renew_start(HxPageHost *host)
{
    if (hx_window_is_at_start(HX_WINDOW(host)))
        hx_window_renew_page(HX_WINDOW(host));
}

static void add_toast(HxPageHost *host, AdwToast *toast, gboolean is_passing)
{
    HxWindow *self = HX_WINDOW(host);

    /* The latest word is the one that counts: it does not queue behind the last. */
    if (is_passing) {
        if (self->toast != NULL)
            adw_toast_dismiss(self->toast);
        g_set_weak_pointer(&self->toast, toast);
    }
    adw_toast_overlay_add_toast(self->toasts, toast);
}

static HxSavedGames *get_saved_games(HxPageHost *host)
{
    return HX_WINDOW(host)->saved_games;
}

void hx_window_init_page_host(HxPageHostInterface *iface)
{
    iface->push = push;
    iface->play = play;
    iface->open = open_file;
    iface->set_up = set_up;
    iface->quick_start = quick_start;
    iface->edit = edit;
    iface->edit_rule = edit_rule;
    iface->renew_start = renew_start;
    iface->add_toast = add_toast;
    iface->get_saved_games = get_saved_games;
}
