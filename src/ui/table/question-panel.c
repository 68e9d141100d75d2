/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/panels.h"

#include "ui/installation.h"
#include "ui/table/log-line.h"
#include "ui/table/moves.h"
#include "ui/table/parts.h"
#include "ui/table/reasons.h"
#include "words/words.h"

#include <glib/gi18n.h>

#define RECAP_HEIGHT 300

static char *dup_question(HxDesk *desk)
{
    const char *const *names = hx_game_get_names(desk->game);
    const HxMove *move = &desk->proposal;
    g_autofree char *words = NULL;

    switch (desk->question) {
    case HX_QUESTION_SKIP:
        return hx_desk_dup_skip_notice(desk, move->verb, desk->stage);
    case HX_QUESTION_LAST_BUILDING:
        words = hx_words_clan(&(HxWords){hx_catalog_current(), desk->rules, names}, move->clan);
        return hx_text_fill(_("{clan} would have no building left, and would produce nothing."), "clan",
                            words, NULL);
    case HX_QUESTION_FORFEIT:
        return hx_text_fill(_("{player}, do you want to leave this game for good?"), "player",
                            names[desk->rules->seat_of[move->clan]], NULL);
    case HX_QUESTION_HINT:
        words = hx_desk_dup_move_name(desk, move);
        return hx_term_labelled(hx_catalog_current(), _("Hint"), words);
    default:
        return g_strdup(_(
            "This takes back a roll, a draw or a discovery. It will come out the same again. Does everyone agree?"));
    }
}

static GtkWidget *new_yes_button(HxDesk *desk)
{
    const char *label = _("Continue"), *css_class = "suggested-action";

    if (desk->question == HX_QUESTION_UNDO) {
        label = _("Everyone Agrees");
    } else if (desk->question == HX_QUESTION_HINT) {
        label = _("Make This Move");
    } else if (desk->question != HX_QUESTION_SKIP) {
        label = _(desk->proposal.verb->label);
        css_class = "destructive-action";
    }
    return hx_part_button(label, css_class, G_CALLBACK(hx_desk_agree), desk);
}

static GtkWidget *new_panel(const char *text, GtkWidget **buttons)
{
    GtkWidget *panel = hx_part_box(GTK_ORIENTATION_VERTICAL, "spaced");

    *buttons = hx_part_box(GTK_ORIENTATION_HORIZONTAL, "spaced");
    gtk_widget_set_halign(*buttons, GTK_ALIGN_END);
    gtk_box_append(GTK_BOX(panel), hx_part_label(text, "strong"));
    gtk_box_append(GTK_BOX(panel), *buttons);
    return panel;
}

GtkWidget *hx_question_panel_new(HxDesk *desk)
{
    g_autofree char *text = dup_question(desk);
    GtkWidget *buttons, *panel = new_panel(text, &buttons);

    if (desk->question == HX_QUESTION_SKIP) {
        GtkWidget *check = gtk_check_button_new_with_label(_("Do not ask again"));

        g_settings_bind(hx_settings_get(), "ask-before-skipping", check, "active",
                        G_SETTINGS_BIND_INVERT_BOOLEAN);
        gtk_box_append(GTK_BOX(buttons), check);
    }
    gtk_box_append(GTK_BOX(buttons), hx_part_button(_("Cancel"), NULL, G_CALLBACK(hx_desk_cancel), desk));
    gtk_box_append(GTK_BOX(buttons), new_yes_button(desk));
    return panel;
}

static void uncover_cb(HxDesk *desk)
{
    hx_game_uncover(desk->game, desk->decider);
}

GtkWidget *hx_cover_panel_new(HxDesk *desk)
{
    g_autofree char *prompt = hx_words_prompt(
        &(HxWords){hx_catalog_current(), desk->rules, hx_game_get_names(desk->game)}, desk->view);
    GtkWidget *buttons, *panel = new_panel(prompt, &buttons);

    gtk_widget_set_halign(buttons, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(buttons),
                   hx_part_button(_("Show Cards"), "suggested-action", G_CALLBACK(uncover_cb), desk));
    return panel;
}

GtkWidget *hx_recap_panel_new(HxDesk *desk)
{
    GListModel *log = hx_game_get_log(desk->game);
    GtkWidget *buttons, *panel = new_panel(_("Where We Left Off"), &buttons);
    GtkWidget *lines = hx_part_box(GTK_ORIENTATION_VERTICAL, "recap");
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", lines, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-width", TRUE, "propagate-natural-height", TRUE, "max-content-height",
                     RECAP_HEIGHT, "overlay-scrolling", FALSE, NULL);

    for (guint i = hx_game_find_last_round(desk->game); i < g_list_model_get_n_items(log); i++) {
        const HxEventKind *kind = hx_log_view(desk->game, i).kind;

        if (kind == &hx_event_turn || hx_log_continues_run(desk->game, i + 1))
            continue;
        gtk_box_append(GTK_BOX(lines), hx_log_line_new(desk, i));
        hx_widget_set_class(gtk_widget_get_last_child(lines), "opens-turn", kind == &hx_event_roll);
    }

    gtk_box_insert_child_after(GTK_BOX(panel), scroller, gtk_widget_get_first_child(panel));
    gtk_box_append(GTK_BOX(buttons),
                   hx_part_button(_("Play On"), "suggested-action", G_CALLBACK(hx_desk_cancel), desk));
    return panel;
}
