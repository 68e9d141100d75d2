/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/table/turn-bar.h"

#include "ui/board/art-image.h"
#include "ui/table/dice.h"
#include "ui/table/moves.h"
#include "ui/table/parts.h"
#include "words/words.h"

#include <glib/gi18n.h>

struct _HxTurnBar {
    GtkBox parent_instance;

    HxArtImage *badge;
    GtkLabel *prompt, *detail;
    HxDice *dice;
    GtkWidget *cancel, *done, *pass, *roll, *end, *results;

    HxDesk *desk;
};

G_DEFINE_FINAL_TYPE(HxTurnBar, hx_turn_bar, GTK_TYPE_BOX)

static void roll_cb(HxDesk *desk)
{
    hx_desk_choose(desk, &hx_verb_roll, HX_NOBODY);
}

static void pass_cb(HxDesk *desk)
{
    hx_desk_choose(desk, &hx_verb_pass, HX_NOBODY);
}

static void end_cb(HxDesk *desk)
{
    hx_desk_choose(desk, &hx_verb_end, HX_NOBODY);
}

static void results_cb(HxDesk *desk)
{
    hx_desk_ask(desk, HX_QUESTION_RESULTS, NULL);
}

static gboolean awaits_answer(HxDesk *desk)
{
    const HxOffer *offer = hx_game_get_offer(desk->game);

    for (guint clan = 0; offer && clan < desk->rules->n_clans; clan++) {
        if (offer->answers[clan] == HX_ANSWER_PENDING)
            return TRUE;
    }
    return FALSE;
}

static char *dup_detail(HxDesk *desk)
{
    const HxVerb *verb = desk->tool.verb;

    if (awaits_answer(desk))
        return g_strdup(_("Who takes the offer?"));
    if (!verb || !hx_desk_wants_place(desk))
        return NULL;
    if (verb->flags & (HX_VERB_MOVES_PIECE | HX_VERB_REMOVES_PIECE) && !desk->tool.lifted)
        return hx_term_labelled(hx_catalog_current(), _(verb->label), _("Choose a piece."));
    return hx_term_labelled(hx_catalog_current(), _(verb->label), _("Choose a place."));
}

static void show_prompt(HxTurnBar *self)
{
    HxDesk *desk = self->desk;
    const HxState *view = desk->view;
    g_autofree char *prompt =
        hx_words_prompt(&(HxWords){hx_catalog_current(), desk->rules, hx_game_get_names(desk->game)}, view);
    g_autofree char *detail = dup_detail(desk);
    guint clan = view->winner != HX_NOBODY ? view->winner : view->n_owed ? view->owed[0].clan : view->active;

    gtk_label_set_text(self->prompt, prompt);
    gtk_label_set_text(self->detail, detail);
    gtk_widget_set_visible(GTK_WIDGET(self->detail), detail != NULL);
    /* In a small window, the narrower request stands for both. */
    gtk_widget_set_visible(GTK_WIDGET(self->prompt), !detail || !desk->compact);

    hx_art_image_set_art(self->badge, "clan", desk->rules->colours[clan]);
    hx_widget_set_colour(GTK_WIDGET(self), desk->rules->colours[clan]);
}

static void show_dice(HxTurnBar *self, gboolean may_roll)
{
    const HxDesk *desk = self->desk;
    g_autofree char *name =
        hx_term_labelled(hx_catalog_current(), _("Last roll"), hx_digits(hx_dice_sum(desk->view->dice)).text);

    hx_dice_set(self->dice, desk->view->dice, desk->rules->traits.die_sides);
    hx_widget_set_label(GTK_WIDGET(self->dice), name);

    gtk_widget_set_visible(GTK_WIDGET(self->dice), desk->view->dice && !may_roll);
    for (guint i = 0; i < desk->events.n; i++) {
        if (desk->events.at[i].kind == &hx_event_roll)
            hx_dice_tumble(self->dice);
    }
}

static void refresh(HxTurnBar *self)
{
    HxDesk *desk = self->desk;
    gboolean may_roll = hx_desk_find_move(desk, &hx_verb_roll, HX_NOBODY) != NULL;
    gboolean may_end = hx_desk_find_move(desk, &hx_verb_end, HX_NOBODY) != NULL;
    gboolean placing = hx_desk_wants_place(desk);
    gboolean removing = desk->tool.verb && desk->tool.verb->flags & HX_VERB_REMOVES_PIECE;

    show_prompt(self);
    show_dice(self, may_roll);
    gtk_widget_set_visible(self->roll, may_roll);
    gtk_widget_set_visible(self->cancel, placing && desk->tool.verb && !removing);
    gtk_widget_set_visible(self->done, removing);
    gtk_widget_set_visible(self->pass, placing && hx_desk_find_move(desk, &hx_verb_pass, HX_NOBODY));
    /* It keeps a place of its own, so that a double click on Roll cannot end the turn. */
    gtk_widget_set_visible(self->end, may_roll || (may_end && !placing));
    gtk_widget_set_sensitive(self->end, may_end);
    hx_widget_set_class(self->end, "suggested-action", may_end && !hx_desk_is_covered(desk));
    gtk_widget_set_visible(self->results, desk->view->stage == HX_STAGE_OVER &&
                                              !hx_game_is_replaying(desk->game) && !desk->question);
}

static void hx_turn_bar_class_init(HxTurnBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(HX_TYPE_ART_IMAGE);
    g_type_ensure(HX_TYPE_DICE);
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/table/turn-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, HxTurnBar, badge);
    gtk_widget_class_bind_template_child(widget_class, HxTurnBar, prompt);
    gtk_widget_class_bind_template_child(widget_class, HxTurnBar, detail);
    gtk_widget_class_bind_template_child(widget_class, HxTurnBar, dice);
}

static void hx_turn_bar_init(HxTurnBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static GtkWidget *add_button(HxTurnBar *self, const char *label, const char *css_class, GCallback callback)
{
    GtkWidget *button = hx_part_button(label, css_class, callback, self->desk);

    /* The prompt gives way first. */
    gtk_label_set_wrap(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), FALSE);
    gtk_box_append(GTK_BOX(self), button);
    return button;
}

HxTurnBar *hx_turn_bar_new(HxDesk *desk)
{
    HxTurnBar *self = g_object_new(HX_TYPE_TURN_BAR, NULL);

    self->desk = desk;
    self->roll = add_button(self, _(hx_verb_roll.label), "suggested-action", G_CALLBACK(roll_cb));
    self->pass = add_button(self, _(hx_verb_pass.label), NULL, G_CALLBACK(pass_cb));
    self->cancel = add_button(self, _("Cancel"), NULL, G_CALLBACK(hx_desk_cancel));
    self->done = add_button(self, _("Done"), NULL, G_CALLBACK(hx_desk_cancel));
    self->end = add_button(self, _(hx_verb_end.label), NULL, G_CALLBACK(end_cb));
    self->results = add_button(self, _("Results"), "suggested-action", G_CALLBACK(results_cb));
    hx_desk_watch(desk, G_CALLBACK(refresh), self);
    return self;
}

char *hx_turn_bar_dup_prompt(HxTurnBar *self)
{
    return g_strchomp(
        g_strconcat(gtk_label_get_text(self->prompt), " ", gtk_label_get_text(self->detail), NULL));
}

gboolean hx_turn_bar_focus_next_step(HxTurnBar *self)
{
    GtkWidget *const buttons[] = {self->roll, self->end, self->results};

    for (guint i = 0; i < G_N_ELEMENTS(buttons); i++) {
        if (gtk_widget_get_visible(buttons[i]))
            return gtk_widget_grab_focus(buttons[i]);
    }
    return FALSE;
}
