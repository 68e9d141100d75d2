/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/dock.h"

#include "ui/table/choices.h"
#include "ui/table/moves.h"
#include "ui/table/panels.h"
#include "ui/table/parts.h"
#include "ui/table/trade-panel.h"

typedef GtkWidget *(*PanelMaker)(HxDesk *desk);

struct _HxDock {
    AdwBin parent_instance;

    HxDesk *desk;
    PanelMaker maker;
};

G_DEFINE_FINAL_TYPE(HxDock, hx_dock, ADW_TYPE_BIN)

static PanelMaker choose_maker(HxDesk *desk)
{
    const HxVerb *verb = desk->tool.verb;
    g_autoptr(GArray) choices = hx_desk_dup_choices(desk);

    if (desk->question == HX_QUESTION_RESULTS)
        return hx_victory_panel_new;
    if (desk->question == HX_QUESTION_RECAP)
        return hx_recap_panel_new;
    if (desk->question)
        return hx_question_panel_new;
    if (hx_game_get_offer(desk->game))
        return hx_offer_panel_new;
    if (verb && hx_verb_is_exchange(verb))
        return hx_trade_panel_new;
    if (desk->rules->traits.entered_dice && (!verb || verb == &hx_verb_roll) &&
        hx_desk_find_move(desk, &hx_verb_roll, HX_NOBODY))
        return hx_dice_panel_new;
    if (choices->len)
        return hx_choice_panel_new;
    return desk->n_moves == 0 && hx_desk_is_covered(desk) ? hx_cover_panel_new : NULL;
}

/* Differs whenever the panel would, so that none is replaced under a pressed finger for nothing. */
static char *dup_moment(HxDesk *desk)
{
    const HxOffer *offer = hx_game_get_offer(desk->game);
    GString *moment = g_string_new(NULL);

    g_string_printf(moment, "%d %u %u %d %d %d %s %u", desk->compact, hx_game_get_revision(desk->game),
                    desk->seat, hx_game_is_covered(desk->game), hx_game_get_cards_shown(desk->game),
                    desk->question, desk->tool.verb ? desk->tool.verb->name : "",
                    desk->tool.verb && !hx_verb_is_exchange(desk->tool.verb) ? desk->tool.clan : 0);
    if (desk->question)
        g_string_append_printf(moment, " %u %u %u", desk->proposal.clan, desk->proposal.arg[0],
                               desk->proposal.arg[1]);
    for (guint clan = 0; offer && clan < desk->rules->n_clans; clan++)
        g_string_append_printf(moment, " %d", offer->answers[clan]);
    return g_string_free(moment, FALSE);
}

static gboolean is_button(GtkWidget *widget, const char *unused)
{
    return GTK_IS_BUTTON(widget);
}

static gboolean is_named(GtkWidget *widget, const char *name)
{
    return g_str_equal(gtk_widget_get_name(widget), name);
}

/* The first widget within that passes the test and can be pressed. */
static GtkWidget *find(GtkWidget *widget, gboolean (*test)(GtkWidget *, const char *), const char *argument)
{
    if (!gtk_widget_get_visible(widget) || !gtk_widget_get_sensitive(widget))
        return NULL;
    if (test(widget, argument))
        return widget;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        GtkWidget *found = find(child, test, argument);

        if (found)
            return found;
    }
    return NULL;
}

gboolean hx_dock_focus_first(HxDock *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    /* A warning or an offer is never agreed to by a Return that was meant for what came before. */
    gboolean may_suggest = self->maker != hx_offer_panel_new && self->maker != hx_victory_panel_new &&
                           self->desk->question != HX_QUESTION_UNDO;
    GtkWidget *first = find(widget, gtk_widget_has_css_class, "playing-card");

    if (!first && may_suggest)
        first = find(widget, gtk_widget_has_css_class, "suggested-action");
    if (!first)
        first = find(widget, is_button, NULL);
    return first && gtk_widget_grab_focus(first);
}

static void hx_dock_class_init(HxDockClass *klass)
{

    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void hx_dock_init(HxDock *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "table-panel");
    gtk_widget_add_css_class(GTK_WIDGET(self), "dock");
}

HxDock *hx_dock_new(HxDesk *desk)
{
    HxDock *self = g_object_new(HX_TYPE_DOCK, NULL);

    self->desk = desk;
    return self;
}

gboolean hx_dock_refresh(HxDock *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    PanelMaker maker = choose_maker(self->desk), before = self->maker;
    g_autofree char *moment = dup_moment(self->desk);

    if (!hx_widget_remember(widget, "hx-moment", moment) && maker == before)
        return FALSE;

    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    gboolean had_focus = focus && gtk_widget_is_ancestor(focus, widget);
    g_autofree char *focus_name = had_focus ? g_strdup(gtk_widget_get_name(focus)) : NULL;

    if (had_focus)
        gtk_root_set_focus(root, NULL);
    self->maker = maker;
    adw_bin_set_child(ADW_BIN(self), maker ? maker(self->desk) : NULL);
    gtk_widget_set_visible(widget, maker != NULL);

    /* Someone who discards by key stays on the same card. */
    GtkWidget *same = had_focus && maker == before ? find(widget, is_named, focus_name) : NULL;

    if (same && !g_str_equal(focus_name, G_OBJECT_TYPE_NAME(same)) && gtk_widget_grab_focus(same))
        return FALSE;
    return maker != NULL;
}

static void append_text(GtkWidget *widget, GString *text)
{
    const char *name = hx_widget_get_label(widget);

    if (!gtk_widget_get_visible(widget) || GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget))
        return;
    if (name || GTK_IS_LABEL(widget)) {
        g_string_append_printf(text, "%s ", name ? name : gtk_label_get_text(GTK_LABEL(widget)));
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        append_text(child, text);
}

char *hx_dock_dup_text(HxDock *self)
{
    GString *text = g_string_new(NULL);

    append_text(GTK_WIDGET(self), text);
    return g_strchomp(g_string_free(text, FALSE));
}
