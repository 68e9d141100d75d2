/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/columns.h"

#include "play/verbs.h"
#include "ui/table/clan-panel.h"
#include "ui/table/log-panel.h"
#include "ui/table/supply-panel.h"
#include "ui/table/widget-helpers.h"

void hx_columns_init(HxColumns *self, HxMoveInput *input, HxBoardView *board)
{
    const HxRules *rules = hx_seat_view_get_rules(hx_move_input_get_view(input));
    guint n_sides = rules->traits.clans_per_seat;
    GtkWidget *columns[] = {hx_styled_box_new(GTK_ORIENTATION_VERTICAL, "column"),
                            hx_styled_box_new(GTK_ORIENTATION_VERTICAL, "column")};

    self->input = input;
    for (guint side = 0; side < n_sides; side++) {
        self->hands[side] = hx_hand_panel_new(input, board, side);
        gtk_box_append(GTK_BOX(columns[n_sides == 1 ? 1 : side]), GTK_WIDGET(self->hands[side]));
    }
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        self->clans[clan] = GTK_WIDGET(hx_clan_panel_new(input, board, FALSE));
        gtk_widget_add_css_class(self->clans[clan], "table-panel");
        gtk_widget_add_css_class(self->clans[clan],
                                 hx_art_name("clan", hx_colour_names[rules->colours[clan]]));
        gtk_box_append(GTK_BOX(columns[clan / rules->n_seats]), self->clans[clan]);
    }
    self->supply = hx_supply_panel_new(input);
    self->log = hx_log_panel_new(input);
    gtk_box_append(GTK_BOX(columns[0]), self->supply);
    gtk_box_append(GTK_BOX(columns[1]), self->log);
    self->first = hx_scroller_new(columns[0]);
    self->second = hx_scroller_new(columns[1]);
}

void hx_columns_refresh(HxColumns *self)
{
    const HxRules *rules = hx_seat_view_get_rules(hx_move_input_get_view(self->input));
    const HxState *view = hx_seat_view_get_state(hx_move_input_get_view(self->input));

    for (guint clan = 0; clan < rules->n_clans; clan++) {
        guint seat = rules->seat_of[clan];
        gboolean decides = view->stage != HX_STAGE_OVER && seat == hx_state_get_decider(rules, view);

        hx_clan_panel_show(HX_CLAN_PANEL(self->clans[clan]), clan);
        gtk_widget_set_name(self->clans[clan], decides ? "on-turn" : NULL);
        gtk_widget_set_visible(self->clans[clan], rules->traits.clans_per_seat == 1 ||
                                                      seat != hx_move_input_get_front_seat(self->input));
    }
}

GtkWidget *hx_columns_get_holder(HxColumns *self, guint clan)
{
    const HxRules *rules = hx_seat_view_get_rules(hx_move_input_get_view(self->input));

    if (clan >= rules->n_clans)
        return self->supply;
    if (rules->seat_of[clan] == hx_move_input_get_front_seat(self->input))
        return hx_hand_panel_get_cards(self->hands[clan / rules->n_seats]);
    return self->clans[clan];
}
