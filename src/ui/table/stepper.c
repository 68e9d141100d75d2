/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/stepper.h"

#include "ui/table/moves.h"
#include "ui/table/parts.h"
#include "words/terms.h"

static HxDesk *get_desk(GtkWidget *stepper)
{
    return g_object_get_data(G_OBJECT(stepper), "hx-desk");
}

static void clicked_cb(GtkWidget *step, HxDesk *desk)
{
    hx_desk_choose_stage(desk, hx_widget_get_index(step));
}

static HxStage get_current_stage(HxDesk *desk)
{
    if (desk->rules->traits.ordered_stages || desk->view->stage == HX_STAGE_ROLL)
        return desk->view->n_owed && desk->view->stage == HX_STAGE_SWAP ? HX_STAGE_ROLL : desk->stage;
    return desk->tool.verb && desk->tool.verb->stage > HX_STAGE_ROLL ? desk->tool.verb->stage
                                                                     : HX_STAGE_BUILD;
}

static void refresh(GtkWidget *stepper)
{
    HxDesk *desk = get_desk(stepper);
    HxStage reached = desk->view->stage, current = get_current_stage(desk);

    gtk_widget_set_visible(stepper, desk->rules->traits.has_stages && reached != HX_STAGE_OVER &&
                                        !hx_game_is_replaying(desk->game));
    gtk_widget_set_sensitive(stepper, reached != HX_STAGE_SETUP);
    for (GtkWidget *step = gtk_widget_get_first_child(stepper); step;
         step = gtk_widget_get_next_sibling(step)) {
        HxStage stage = hx_widget_get_index(step);
        gboolean closed = stage < reached && (desk->rules->traits.ordered_stages || stage == HX_STAGE_ROLL);

        hx_widget_set_class(step, "current", stage == current);
        hx_widget_set_class(step, "closed", closed && stage != current);
        gtk_accessible_update_state(GTK_ACCESSIBLE(step), GTK_ACCESSIBLE_STATE_SELECTED, stage == current,
                                    -1);
    }
}

static GtkWidget *new_step(HxDesk *desk, HxStage stage)
{
    const HxVerb *verb = hx_rules_find_stage_verb(desk->rules, stage);
    GtkWidget *face = hx_part_box(GTK_ORIENTATION_HORIZONTAL, NULL);
    GtkWidget *step = g_object_new(GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE, NULL);
    const char *art = stage == HX_STAGE_BUILD || !verb ? "piece-settlement" : hx_verb_get_art(verb);
    g_autofree char *name = g_strdup_printf("%d. %s", 1 + (int) (stage - HX_STAGE_ROLL),
                                            hx_term_stage(hx_catalog_current(), stage));

    gtk_box_append(GTK_BOX(face), hx_part_art(art, HX_NOBODY, "small-art"));
    gtk_box_append(GTK_BOX(face),
                   g_object_new(GTK_TYPE_LABEL, "label", hx_term_stage(hx_catalog_current(), stage), NULL));
    gtk_widget_set_tooltip_text(step, name);
    hx_widget_set_label(step, name);
    hx_widget_set_index(step, stage);
    g_signal_connect(step, "clicked", G_CALLBACK(clicked_cb), desk);
    return step;
}

/* In a small window the names go under the pictures. */
static void stack_faces(GtkWidget *stepper)
{
    GtkOrientation orientation =
        get_desk(stepper)->compact ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;

    for (GtkWidget *step = gtk_widget_get_first_child(stepper); step;
         step = gtk_widget_get_next_sibling(step))
        gtk_orientable_set_orientation(GTK_ORIENTABLE(gtk_button_get_child(GTK_BUTTON(step))), orientation);
}

GtkWidget *hx_stepper_new(HxDesk *desk)
{
    GtkWidget *stepper = hx_part_box(GTK_ORIENTATION_HORIZONTAL, "stepper");

    gtk_widget_add_css_class(stepper, "table-panel");
    gtk_widget_set_halign(stepper, GTK_ALIGN_CENTER);
    g_object_set_data(G_OBJECT(stepper), "hx-desk", desk);
    for (guint stage = HX_STAGE_ROLL; stage <= HX_STAGE_BUILD && desk->rules->traits.has_stages; stage++)
        gtk_box_append(GTK_BOX(stepper), new_step(desk, stage));
    hx_desk_watch(desk, G_CALLBACK(refresh), stepper);
    hx_desk_watch(desk, G_CALLBACK(stack_faces), stepper);
    return stepper;
}
