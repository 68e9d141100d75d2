/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/event-effects.h"

#include "play/verbs.h"

#include <math.h>

#define CARD_MS 620
#define AWARD_MS 1100
/* Production waits for the dice to settle. */
#define AFTER_ROLL_MS 450
#define STAGGER_MS 70
#define MOST_OF_A_KIND 4
/* Of the width of a column. */
#define CARD_SIZE 0.22F

typedef struct {
    HxEffectsLayer *layer;
    HxBoardView *board;
    HxColumns *columns;
    const HxRules *rules;
    const HxState *state;
    guint delay_ms;
} Effects;

static graphene_point_t locate_holder(const Effects *self, guint clan)
{
    graphene_rect_t bounds;
    graphene_point_t middle = {0};

    if (gtk_widget_compute_bounds(hx_columns_get_holder(self->columns, clan), GTK_WIDGET(self->layer),
                                  &bounds))
        graphene_rect_get_center(&bounds, &middle);
    return middle;
}

static gboolean has_building_at(const HxRules *rules, const HxClan *clan, guint hex)
{
    for (guint i = 0; i < 6; i++) {
        if (hx_clan_has_building(clan, rules->board->hexes[hex].corner[i]))
            return TRUE;
    }
    return FALSE;
}

/* A hex that has just paid the clan this resource, or HX_PLACE_NONE. */
static HxPlace find_producer(const Effects *self, guint clan, guint resource)
{
    const HxState *view = self->state;

    for (guint hex = 0; hex < self->rules->board->n_hexes; hex++) {
        const HxTile *tile = &view->tiles[hex];

        if (hx_tile_was_rolled(self->rules, view, tile) && tile->yield == resource &&
            view->robber != hx_hex_place(hex) && has_building_at(self->rules, &view->clans[clan], hex))
            return hx_hex_place(hex);
    }
    return HX_PLACE_NONE;
}

/* The event's other end: a clan, a place on the board, or the bank. */
static graphene_point_t locate_other(const Effects *self, const HxEvent *event, guint resource)
{
    HxPlace place =
        event->kind->flow == HX_FLOW_PRODUCED ? find_producer(self, event->clan, resource) : event->place;
    graphene_rect_t bounds;
    graphene_point_t middle;

    if (event->other != HX_NOBODY || !place || !hx_board_view_get_place_bounds(self->board, place, &bounds))
        return locate_holder(self, event->other);
    graphene_rect_get_center(&bounds, &middle);
    return middle;
}

static void fly(Effects *self, const char *art, graphene_point_t from, graphene_point_t to, gboolean is_award)
{
    float size = roundf(CARD_SIZE * (float) gtk_widget_get_width(self->columns->first)) * (is_award ? 2 : 1);

    hx_effects_layer_launch(self->layer,
                            &(HxFlight){art, from, to, size, self->delay_ms, is_award ? AWARD_MS : CARD_MS});
    self->delay_ms += STAGGER_MS;
}

static void fly_cards(Effects *self, const HxEvent *event)
{
    graphene_point_t holder = locate_holder(self, event->clan);

    for (guint resource = 0; resource <= HX_ANY; resource++) {
        const char *art =
            hx_art_name("card", resource == HX_ANY ? "back-resource" : hx_resource_names[resource]);

        for (guint i = 0; i < MIN(hx_cards_get(event->lost, resource), MOST_OF_A_KIND); i++)
            fly(self, art, holder, locate_other(self, event, resource), FALSE);
        for (guint i = 0; i < MIN(hx_cards_get(event->gained, resource), MOST_OF_A_KIND); i++)
            fly(self, art, locate_other(self, event, resource), holder, FALSE);
    }
}

static void play_event(Effects *self, const HxEvent *event)
{
    const HxRules *rules = self->rules;
    graphene_point_t middle = {(float) gtk_widget_get_width(GTK_WIDGET(self->layer)) / 2,
                               (float) gtk_widget_get_height(GTK_WIDGET(self->layer)) / 2};

    if (event->kind->flow != HX_FLOW_NONE && event->kind->flow != HX_FLOW_BLOCKED)
        fly_cards(self, event);

    if (hx_event_is_roll(event))
        self->delay_ms += AFTER_ROLL_MS;
    else if (event->kind == &hx_event_buy)
        fly(self, "card-back-development", locate_holder(self, HX_NOBODY), locate_holder(self, event->clan),
            FALSE);
    else if (event->kind == &hx_event_play)
        fly(self, hx_art_name("card", hx_card_names[event->what]), locate_holder(self, event->clan), middle,
            TRUE);
    else if (event->kind == &hx_event_award)
        fly(self, event->art, event->other == HX_NOBODY ? middle : locate_holder(self, event->other),
            locate_holder(self, event->clan), TRUE);
    else if (event->kind == &hx_event_win)
        hx_effects_layer_celebrate(self->layer, rules->colours[rules->seat_of[event->clan]],
                                   rules->colours[hx_rules_get_clan(rules, rules->seat_of[event->clan],
                                                                    rules->traits.clans_per_seat - 1U)]);
}

void hx_event_effects_play(HxEffectsLayer *layer, HxBoardView *board, HxColumns *columns)
{
    HxSeatView *view = hx_move_input_get_view(columns->input);
    Effects effects = {layer, board, columns, hx_seat_view_get_rules(view), hx_seat_view_get_state(view), 0};
    const HxEvents *events = hx_seat_view_get_events(view);

    for (guint i = 0; i < events->n; i++)
        play_event(&effects, &events->at[i]);
}
