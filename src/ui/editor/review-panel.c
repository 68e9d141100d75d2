/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pips and the warnings under the editor's board. */
#include "ui/compat.h"
#include "ui/editor/editor-widgets.h"
#include "ui/widgets/form.h"
#include "ui/widgets/pip-chart.h"

#include <glib/gi18n.h>
#include <math.h>

G_DECLARE_FINAL_TYPE(HxReviewPanel, hx_review_panel, HX, REVIEW_PANEL, GtkBox)

struct _HxReviewPanel {
    GtkBox parent_instance;
    HxScenarioDocument *document;
    GtkWidget *chart, *warnings, *islands;
};

G_DEFINE_FINAL_TYPE(HxReviewPanel, hx_review_panel, GTK_TYPE_BOX)

static void show_pips(HxReviewPanel *self, const HxReview *review)
{
    g_autoptr(GString) list = g_string_new(NULL);
    g_autofree char *text = NULL;
    guint pips[HX_ANY + 1], selected = hx_scenario_document_get_island(self->document);
    const double *shown =
        selected == HX_NO_ISLAND ? review->resource_pips : review->island_resources[selected];

    for (guint resource = 0; resource <= HX_ANY; resource++)
        pips[resource] = (guint) lround(shown[resource]);
    hx_pip_chart_set(HX_PIP_CHART(self->chart), pips, 10);

    for (guint island = 0; island < review->board->n_islands; island++)
        g_string_append_printf(
            list, "%s%s\u00a0%s\u00a0%ld", island > 0 ? ", " : "",
            hx_place_name(review->board, hx_hex_place(review->board->island_hex[island])).text,
            review->estimated ? "≈" : "=", lround(review->island_pips[island]));
    /* Translators: {list} names each island by a hex, as in "a2 = 15, c4 = 28". */
    text = hx_text_fill(_("Dots by island: {list}"), "list", list->str, NULL);
    gtk_label_set_text(GTK_LABEL(self->islands), text);
    gtk_widget_set_visible(self->islands, list->len > 0);
}

static void show_warnings(HxReviewPanel *self, const HxReview *review)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < review->warnings->len; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", (const char *) review->warnings->pdata[i]);
    gtk_widget_set_css_classes(self->warnings, (const char *[]){!review->setup ? "error"
                                                                : text->len    ? "warning"
                                                                               : "success",
                                                                "hx-editor-warnings", NULL});
    if (text->len == 0)
        g_string_assign(text, _("The board is ready."));
    if (g_str_equal(text->str, gtk_label_get_text(GTK_LABEL(self->warnings))))
        return;
    gtk_label_set_text(GTK_LABEL(self->warnings), text->str);
    if (gtk_widget_get_mapped(self->warnings))
        hx_announce(self->warnings, text->str);
}

static void refresh(HxReviewPanel *self)
{
    show_pips(self, hx_scenario_document_get_review(self->document));
    show_warnings(self, hx_scenario_document_get_review(self->document));
}

static void hx_review_panel_finalize(GObject *object)
{
    g_object_unref(HX_REVIEW_PANEL(object)->document);
    G_OBJECT_CLASS(hx_review_panel_parent_class)->finalize(object);
}

static void hx_review_panel_class_init(HxReviewPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_review_panel_finalize;
}

/* The text scrolls, so that the board keeps its size while warnings come and go. */
static void hx_review_panel_init(HxReviewPanel *self)
{
    GtkWidget *lines = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                                    "valign", GTK_ALIGN_CENTER, NULL);

    self->chart = hx_pip_chart_new();
    self->warnings = hx_label_new("", NULL);
    self->islands = hx_label_new("", "hx-muted");
    gtk_widget_set_hexpand(self->chart, FALSE);
    gtk_widget_remove_css_class(self->chart, "card");
    gtk_widget_set_tooltip_text(self->chart, _("Dots by Resource"));
    gtk_box_append(GTK_BOX(lines), self->warnings);
    gtk_box_append(GTK_BOX(lines), self->islands);
    gtk_box_append(GTK_BOX(self), self->chart);
    gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", lines, "hexpand", TRUE,
                                               "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    gtk_widget_set_vexpand(GTK_WIDGET(self), FALSE);
    gtk_widget_add_css_class(GTK_WIDGET(self), "hx-editor-review");
}

GtkWidget *hx_review_panel_new(HxScenarioDocument *document)
{
    HxReviewPanel *self = g_object_new(hx_review_panel_get_type(), "spacing", 12, NULL);

    self->document = g_object_ref(document);
    g_signal_connect_object(document, "view-changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
