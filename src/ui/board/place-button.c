/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/place-button.h"

#include "ui/board/board-view-private.h"

struct _HxPlaceButton {
    GtkButton parent_instance;
    HxTarget target;
    char *name;
};

G_DEFINE_FINAL_TYPE(HxPlaceButton, hx_place_button, GTK_TYPE_BUTTON)

static gboolean hx_place_button_contains(GtkWidget *widget, double x, double y)
{
    HxBoardView *board = HX_BOARD_VIEW(gtk_widget_get_parent(widget));
    graphene_point_t point;

    return board && gtk_widget_compute_point(widget, GTK_WIDGET(board), &GRAPHENE_POINT_INIT(x, y), &point) &&
           hx_board_view_hits_target(board, HX_PLACE_BUTTON(widget)->target.place, point.x, point.y);
}

/* It would cover the popover that the button has opened. */
static gboolean hx_place_button_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                              GtkTooltip *tooltip)
{
    return !HX_BOARD_VIEW(gtk_widget_get_parent(widget))->popover &&
           GTK_WIDGET_CLASS(hx_place_button_parent_class)->query_tooltip(widget, x, y, by_keyboard, tooltip);
}

/* GtkButton would wait a quarter of a second, to look pressed. */
static void hx_place_button_activate(GtkButton *button)
{
    g_signal_emit_by_name(button, "clicked");
}

static void hx_place_button_finalize(GObject *object)
{
    g_free(HX_PLACE_BUTTON(object)->name);
    G_OBJECT_CLASS(hx_place_button_parent_class)->finalize(object);
}

static void hx_place_button_class_init(HxPlaceButtonClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_place_button_finalize;
    GTK_WIDGET_CLASS(klass)->contains = hx_place_button_contains;
    GTK_WIDGET_CLASS(klass)->query_tooltip = hx_place_button_query_tooltip;
    GTK_BUTTON_CLASS(klass)->activate = hx_place_button_activate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "place");
}

static void hx_place_button_init(HxPlaceButton *self)
{
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "pointer");
}

HxPlaceButton *hx_place_button_new(void)
{
    return g_object_new(HX_TYPE_PLACE_BUTTON, NULL);
}

void hx_place_button_set_target(HxPlaceButton *self, const HxTarget *target)
{
    g_autofree char *earlier_name = g_steal_pointer(&self->name);

    self->target = *target;
    self->target.art = g_intern_string(target->art);
    self->target.name = self->name = g_strdup(target->name ? target->name : "");
    self->target.tooltip = NULL;
    if (g_strcmp0(gtk_widget_get_tooltip_text(GTK_WIDGET(self)), target->tooltip) != 0)
        gtk_widget_set_tooltip_text(GTK_WIDGET(self), target->tooltip);
}

const HxTarget *hx_place_button_get_target(HxPlaceButton *self)
{
    return &self->target;
}
