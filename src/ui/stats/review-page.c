/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/stats/review-page.h"

#include <glib/gi18n.h>

#include "ui/compat.h"
#include "ui/stats/panels.h"
#include "ui/stats/review-panels.h"
#include "ui/widgets/form.h"
#include "ui/widgets/input-guard.h"
#include "ui/widgets/page.h"
#include "ui/widgets/scrolling-page.h"
#include "ui/widgets/wrap-layout.h"

#define MAX_WIDTH 1200

/* The page's model, which outlasts a change of language. */
typedef struct {
    HxGameReview *review;
    HxSeatView *view;
} Subject;

#define HX_TYPE_REVIEW_CONTENT (hx_review_content_get_type())
G_DECLARE_FINAL_TYPE(HxReviewContent, hx_review_content, HX, REVIEW_CONTENT, GtkBox)

struct _HxReviewContent {
    GtkBox parent_instance;
    Subject subject;
    GtkWidget *fortunes;
    GtkWidget *work, *status, *progress, *button; /* at the foot of the page, until the mistakes are found */
};

G_DEFINE_FINAL_TYPE(HxReviewContent, hx_review_content, GTK_TYPE_BOX)

static void show_progress(HxReviewContent *self)
{
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                  hx_game_review_get_progress(self->subject.review));
}

static void show_fortunes(HxReviewContent *self, const HxWords *words)
{
    gtk_box_append(GTK_BOX(self->fortunes), hx_chances_panel_new(self->subject.review, words));
    gtk_box_append(GTK_BOX(self->fortunes), hx_luck_panel_new(self->subject.review, words));
    gtk_widget_set_visible(self->fortunes, TRUE);
}

static void show_mistakes(HxReviewContent *self, const HxWords *words)
{
    /* A press that was meant for Cancel must not reach what takes its place. */
    if (gtk_widget_get_mapped(GTK_WIDGET(self))) {
        hx_input_guard_raise(GTK_WIDGET(self), HX_GUARD_STEP);
        if (gtk_widget_is_focus(self->button))
            gtk_widget_child_focus(self->fortunes, GTK_DIR_TAB_FORWARD);
        hx_announce(GTK_WIDGET(self), _("The review is ready."));
    }
    gtk_widget_set_visible(self->work, FALSE);
    gtk_box_append(GTK_BOX(self),
                   hx_stats_panel_new(_("Costliest Decisions"),
                                      hx_mistake_list_new(self->subject.review, words),
                                      _("Each is judged only by what the player could know then.")));
}

static void refresh(HxReviewContent *self)
{
    HxGameReview *review = self->subject.review;
    HxWords words = *hx_seat_view_get_words(self->subject.view);
    gboolean is_running = hx_game_review_is_running(review);

    words.catalog = hx_catalog_current();
    if (hx_game_review_get_fortunes(review) != NULL && !gtk_widget_get_visible(self->fortunes))
        show_fortunes(self, &words);
    if (hx_game_review_get_mistakes(review) != NULL) {
        show_mistakes(self, &words);
        return;
    }
    gtk_label_set_text(GTK_LABEL(self->status),
                       is_running ? _("Going through the game…") : _("The review was cancelled."));
    gtk_button_set_label(GTK_BUTTON(self->button), is_running ? _("Cancel") : _("Start Again"));
    gtk_widget_set_sensitive(self->progress, is_running);
    show_progress(self);
}

static void toggle_cb(HxReviewContent *self)
{
    hx_input_guard_raise(GTK_WIDGET(self), HX_GUARD_STEP);
    if (hx_game_review_is_running(self->subject.review))
        hx_game_review_cancel(self->subject.review);
    else
        hx_game_review_start(self->subject.review);
}

static void hx_review_content_dispose(GObject *object)
{
    HxReviewContent *self = HX_REVIEW_CONTENT(object);

    if (self->subject.review != NULL)
        g_signal_handlers_disconnect_by_data(self->subject.review, self);
    g_clear_object(&self->subject.review);
    g_clear_object(&self->subject.view);
    G_OBJECT_CLASS(hx_review_content_parent_class)->dispose(object);
}

static void hx_review_content_class_init(HxReviewContentClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = hx_review_content_dispose;
}

static void hx_review_content_init(HxReviewContent *self)
{
    self->fortunes = g_object_new(GTK_TYPE_BOX, "layout-manager", g_object_new(HX_TYPE_WRAP_LAYOUT, NULL),
                                  "visible", FALSE, "vexpand", FALSE, NULL);
    gtk_widget_add_css_class(self->fortunes, "hx-fortunes");
    self->work = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    self->status = hx_label_new(NULL, NULL);
    self->progress = g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    self->button = gtk_button_new();
    hx_accessible_set_name(self->progress, _("Going through the game…"));
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(toggle_cb), self);

    gtk_box_append(GTK_BOX(self->work), self->status);
    gtk_box_append(GTK_BOX(self->work), self->progress);
    gtk_box_append(GTK_BOX(self->work), self->button);
    gtk_widget_add_css_class(self->work, "hx-panel");
    gtk_widget_add_css_class(self->work, "hx-statistics");
    gtk_box_append(GTK_BOX(self), self->fortunes);
    gtk_widget_add_css_class(GTK_WIDGET(self), "hx-statistics");
}

static GtkWidget *build_page_cb(gpointer model)
{
    const Subject *subject = model;
    HxReviewContent *self = g_object_new(HX_TYPE_REVIEW_CONTENT, "orientation", GTK_ORIENTATION_VERTICAL,
                                         "spacing", 12, "valign", GTK_ALIGN_START, NULL);

    self->subject = (Subject){g_object_ref(subject->review), g_object_ref(subject->view)};
    g_signal_connect_swapped(subject->review, "changed", G_CALLBACK(refresh), self);
    g_signal_connect_swapped(subject->review, "progressed", G_CALLBACK(show_progress), self);
    refresh(self);

    GtkWidget *page = hx_scrolling_page_new(C_("of a finished game", "Review"), GTK_WIDGET(self), MAX_WIDTH);

    gtk_box_append(GTK_BOX(page), self->work);
    return page;
}

static void subject_free(gpointer model)
{
    Subject *subject = model;

    hx_game_review_cancel(subject->review);
    g_object_unref(subject->review);
    g_object_unref(subject->view);
    g_free(subject);
}

void hx_review_page_open(GtkWidget *from, HxGameReview *review, HxSeatView *view)
{
    Subject *subject = g_new(Subject, 1);

    *subject = (Subject){g_object_ref(review), g_object_ref(view)};
    hx_game_review_start(review);
    hx_page_push(from, build_page_cb, subject, subject_free);
}
