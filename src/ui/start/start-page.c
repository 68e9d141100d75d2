/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The first page: the game to continue, the scenarios and the saved games. */
#include "ui/start/start-page.h"

#include "config.h"
#include "ui/board/art-image.h"
#include "ui/start/saved-game-card.h"
#include "ui/start/scenario-card.h"
#include "ui/start/shelf.h"
#include "ui/start/shore.h"
#include "ui/widgets/page.h"

#include <glib/gi18n.h>

/* Cards are made this many at a time, as the page is scrolled: a multiple of each number of columns. */
#define BATCH 12

struct _HxStartPage {
    GtkBox parent_instance;
    HxSavedGames *games;
    HxSavedGame *latest;
    GtkSliceListModel *shown;
    GtkImage *icon;
    GtkDrawingArea *shore;
    AdwBin *latest_bin;
    GtkFlowBox *saved;
    GtkWidget *banner, *saved_section, *more_button, *draft_button, *first_card;
    GtkLabel *problems;
    HxShelf *shelf;
    GtkScrolledWindow *scroller;
};

G_DEFINE_FINAL_TYPE(HxStartPage, hx_start_page, GTK_TYPE_BOX)

static void add_scenarios(HxStartPage *self)
{
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) scenarios = hx_scenario_dup_all(problems);

    self->first_card = hx_shelf_fill(self->shelf, scenarios);
    gtk_widget_set_visible(GTK_WIDGET(self->problems), problems->len > 0);
    g_ptr_array_add(problems, NULL);

    g_autofree char *text = g_strjoinv("\n", (GStrv) problems->pdata);
    gtk_label_set_text(self->problems, text);
}

static GtkWidget *create_card_cb(gpointer game, gpointer unused)
{
    GtkWidget *cell = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", hx_saved_game_card_new(game, FALSE),
                                   "focusable", FALSE, NULL);

    /* Without a name of its own, it is read out with all of the card's text. */
    gtk_accessible_update_property(GTK_ACCESSIBLE(cell), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Saved Game"), -1);
    return cell;
}

static gboolean hx_start_page_grab_focus(GtkWidget *widget)
{
    /* GTK also asks when Tab runs out of the page, which has to let it go. */
    if (gtk_widget_get_focus_child(widget) != NULL)
        return FALSE;
    return hx_scenario_card_focus_play(HX_SCENARIO_CARD(HX_START_PAGE(widget)->first_card));
}

static void update_more(HxStartPage *self)
{
    guint n_games = g_list_model_get_n_items(hx_saved_games_get_list(self->games));

    gtk_widget_set_visible(self->saved_section, n_games > 0);
    gtk_widget_set_visible(self->more_button, n_games > gtk_slice_list_model_get_size(self->shown));
}

static void refreshed_cb(HxStartPage *self)
{
    gboolean first = gtk_slice_list_model_get_size(self->shown) == 0;

    if (first)
        gtk_slice_list_model_set_size(self->shown, BATCH);
    update_more(self);
    if (g_set_object(&self->latest, hx_saved_games_get_latest(self->games)))
        adw_bin_set_child(self->latest_bin,
                          self->latest != NULL ? hx_saved_game_card_new(self->latest, TRUE) : NULL);
    /* So that Return goes on with the game, unless the player has already moved on. */
    if (first && self->latest != NULL && gtk_widget_get_focus_child(self->first_card) != NULL)
        gtk_widget_child_focus(adw_bin_get_child(self->latest_bin), GTK_DIR_TAB_FORWARD);
}

static void show_more_cb(HxStartPage *self)
{
    if (!gtk_widget_get_visible(self->more_button))
        return;
    gtk_slice_list_model_set_size(self->shown, gtk_slice_list_model_get_size(self->shown) + BATCH);
    update_more(self);
}

static void edge_reached_cb(HxStartPage *self, GtkPositionType edge)
{
    if (edge == GTK_POS_BOTTOM)
        show_more_cb(self);
}

static void go_to_saved_cb(HxStartPage *self)
{
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(self->scroller);
    graphene_rect_t bounds;

    if (gtk_widget_compute_bounds(self->saved_section, GTK_WIDGET(self->scroller), &bounds))
        gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + bounds.origin.y);
    gtk_widget_child_focus(GTK_WIDGET(self->saved), GTK_DIR_TAB_FORWARD);
}

static void resume_draft_cb(HxStartPage *self)
{
    hx_page_set_up(GTK_WIDGET(self), NULL);
}

GtkWidget *hx_start_page_new(HxSavedGames *games, gboolean has_unfinished_set_up)
{
    HxStartPage *self = g_object_new(HX_TYPE_START_PAGE, NULL);

    /* The list may be out of date, so nothing of it shows before it is refreshed. */
    self->games = g_object_ref(games);
    self->shown = gtk_slice_list_model_new(g_object_ref(hx_saved_games_get_list(games)), 0, 0);
    gtk_flow_box_bind_model(self->saved, G_LIST_MODEL(self->shown), create_card_cb, NULL, NULL);
    g_signal_connect_object(games, "refreshed", G_CALLBACK(refreshed_cb), self, G_CONNECT_SWAPPED);
    hx_saved_games_refresh(games);

    add_scenarios(self);
    gtk_widget_set_visible(self->draft_button, has_unfinished_set_up);
    return GTK_WIDGET(self);
}

static void hx_start_page_dispose(GObject *object)
{
    HxStartPage *self = HX_START_PAGE(object);

    g_clear_object(&self->shown);
    g_clear_object(&self->latest);
    g_clear_object(&self->games);
    gtk_widget_dispose_template(GTK_WIDGET(self), HX_TYPE_START_PAGE);
    G_OBJECT_CLASS(hx_start_page_parent_class)->dispose(object);
}

static void hx_start_page_class_init(HxStartPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = hx_start_page_dispose;
    widget_class->grab_focus = hx_start_page_grab_focus;

    g_type_ensure(HX_TYPE_ART_IMAGE);
    g_type_ensure(HX_TYPE_SHELF);
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/start/start-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HxStartPage, banner);
    gtk_widget_class_bind_template_child(widget_class, HxStartPage, icon);
    gtk_widget_class_bind_template_child(widget_class, HxStartPage, shore);
    gtk_widget_class_bind_template_child(widget_class, HxStartPage, latest_bin);
    gtk_widget_class_bind_template_child(widget_class, HxStartPage, problems);
    gtk_widget_class_bind_template_child(widget_class, HxStartPage, draft_button);
    gtk_widget_class_bind_template_child(widget_class, HxStartPage, saved_section);
    gtk_widget_class_bind_template_child(widget_class, HxStartPage, saved);
    gtk_widget_class_bind_template_child(widget_class, HxStartPage, more_button);
    gtk_widget_class_bind_template_child(widget_class, HxStartPage, shelf);
    gtk_widget_class_bind_template_child(widget_class, HxStartPage, scroller);
    gtk_widget_class_bind_template_callback(widget_class, go_to_saved_cb);
    gtk_widget_class_bind_template_callback(widget_class, show_more_cb);
    gtk_widget_class_bind_template_callback(widget_class, edge_reached_cb);
    gtk_widget_class_bind_template_callback(widget_class, resume_draft_cb);
}

static void hx_start_page_init(HxStartPage *self)
{
    GtkWidget *header = GTK_WIDGET(hx_page_header_new("", NULL, NULL));

    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_image_set_from_icon_name(self->icon, HX_APP_ID);
    adw_header_bar_set_title_widget(ADW_HEADER_BAR(header), self->banner);
    hx_shore_draw_in(self->shore);
    gtk_box_prepend(GTK_BOX(self), header);
}
