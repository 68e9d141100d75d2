/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/table-board.h"

#include "ui/table/widget-helpers.h"

#define MOST_MARKS 12

static void show_places(HxBoardView *board, HxMoveInput *input)
{
    guint n_places;
    const HxPlaceOption *places = hx_move_input_get_places(input, &n_places);
    g_autofree HxTarget *targets = g_new(HxTarget, n_places + 1);

    for (guint i = 0; i < n_places; i++) {
        const HxPlaceOption *each = &places[i];

        targets[i] = (HxTarget){
            .place = each->place,
            .name = each->name,
            .tooltip = each->help,
            .piece = each->piece,
            .art = each->art,
            .colour = each->colour,
            .second_colour = each->second_colour,
            .flags = (each->is_loss ? HX_TARGET_WARNING : 0) | (each->is_chosen ? HX_TARGET_CHOSEN : 0) |
                     (each->second_colour != HX_NOBODY ? HX_TARGET_SHARED : 0),
        };
    }
    hx_board_view_set_targets(board, targets, n_places);
}

static void show_plan(HxBoardView *board, HxMoveInput *input)
{
    HxPlanMark marks[HX_MAX_PLAN_MARKS];
    HxTarget steps[HX_MAX_PLAN_MARKS];
    HxDigits numbers[HX_MAX_PLAN_MARKS];
    guint n_marks = hx_move_input_list_plan(input, marks);

    for (guint i = 0; i < n_marks; i++) {
        numbers[i] = hx_digits(marks[i].step);
        steps[i] = (HxTarget){
            .place = marks[i].place,
            .name = marks[i].step > 0 ? numbers[i].text : NULL,
            .piece = marks[i].piece,
            .art = marks[i].art,
            .colour = marks[i].colour,
            .flags = (marks[i].is_loss ? HX_TARGET_WARNING : 0) | (marks[i].is_later ? HX_TARGET_QUIET : 0),
        };
    }
    hx_board_view_set_plan(board, steps, n_marks);
}

static void changed_cb(HxBoardView *board, HxMoveInput *input)
{
    HxSeatView *view = hx_move_input_get_view(input);
    const HxEvents *events = hx_seat_view_get_events(view);
    gpointer revision = GUINT_TO_POINTER(1 + hx_seat_view_get_revision(view));
    HxPlace marks[MOST_MARKS];

    hx_board_view_set_catalog(board, hx_move_input_get_catalog(input));
    if (g_object_get_data(G_OBJECT(board), "hx-revision") != revision) {
        g_object_set_data(G_OBJECT(board), "hx-revision", revision);
        hx_board_view_show_game(board, hx_seat_view_get_rules(view), hx_seat_view_get_state(view),
                                events->n > 0 ? events : NULL);
        /* In play the board keeps its own marks. After a jump, the log says what was done last. */
        if (events->n == 0)
            hx_board_view_set_marks(board, marks,
                                    hx_log_find_latest_places(hx_seat_view_get_log(view),
                                                              hx_seat_view_get_position(view), marks,
                                                              MOST_MARKS));
    }
    show_places(board, input);
    show_plan(board, input);
    hx_board_view_set_selected(board, hx_move_input_get_marked_place(input));
}

static void pressed_cb(HxMoveInput *input, guint place)
{
    hx_move_input_press_place(input, (HxPlace) place);
}

HxBoardView *hx_table_board_new(HxMoveInput *input)
{
    HxBoardView *board = HX_BOARD_VIEW(hx_board_view_new());

    g_signal_connect_swapped(board, "activated", G_CALLBACK(pressed_cb), input);
    g_signal_connect_swapped(board, "missed", G_CALLBACK(pressed_cb), input);
    g_signal_connect_object(input, "changed", G_CALLBACK(changed_cb), board, G_CONNECT_SWAPPED);
    changed_cb(board, input);
    return board;
}
