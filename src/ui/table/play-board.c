/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/play-board.h"

#include "ui/table/choices.h"
#include "ui/table/log-line.h"
#include "ui/table/moves.h"
#include "ui/table/parts.h"
#include "ui/table/reasons.h"
#include "words/words.h"

#include <glib/gi18n.h>

#define MOST_MARKS 12

static gboolean picks_up(HxDesk *desk, const HxMove *move)
{
    return move->verb->flags & HX_VERB_MOVES_PIECE && !desk->tool.lifted;
}

static gboolean differ_in_kind(const HxMove *a, const HxMove *b)
{
    return a->verb != b->verb || a->clan != b->clan;
}

/* Names everything that a press may mean: "Build road / Build ship: Forest 6, Sea". */
static char *dup_target_name(HxDesk *desk, const GArray *moves, HxPlace place)
{
    const HxMove *first = &g_array_index(moves, HxMove, 0);
    g_autoptr(GString) labels = g_string_new(_(first->verb->label));
    g_autofree char *where = NULL;

    if (moves->len == 1 && !picks_up(desk, first))
        return hx_desk_dup_move_name(desk, first);
    for (guint i = 1; i < moves->len; i++) {
        const char *label = _(first[i].verb->label);

        if (differ_in_kind(&first[i], &first[i - 1]) && !strstr(labels->str, label))
            g_string_append_printf(labels, " / %s", label);
    }
    where = hx_words_place(&(HxWords){hx_catalog_current(), desk->rules, NULL}, desk->view, place);
    return hx_term_labelled(hx_catalog_current(), labels->str, where);
}

static HxTarget make_target(HxDesk *desk, HxPlace place, GPtrArray *strings)
{
    g_autoptr(GArray) moves = hx_desk_dup_moves_at(desk, place);
    const HxMove *move = &g_array_index(moves, HxMove, 0);
    g_autofree char *skips = hx_desk_dup_skip_notice(desk, move->verb, desk->stage);
    char *name = dup_target_name(desk, moves, place);
    char *tooltip = g_strjoin("\n", name, skips, NULL);
    HxTarget target = {
        .place = place, .name = name, .tooltip = tooltip, .colour = desk->rules->colours[move->clan]};

    g_ptr_array_add(strings, name);
    g_ptr_array_add(strings, tooltip);
    if (move->verb->flags & HX_VERB_REMOVES_PIECE)
        target.flags = HX_TARGET_WARNING;
    if (move->verb->piece && !picks_up(desk, move))
        target.piece = move->verb->piece;
    else
        target.art = move->verb->art;
    return target;
}

static void refresh_targets(HxBoardView *board, HxDesk *desk)
{
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(HxTarget));
    g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    HX_DESK_FOREACH_MOVE(move, desk) {
        HxPlace place = hx_desk_get_target(desk, move);

        if (place && g_hash_table_add(seen, GUINT_TO_POINTER(place))) {
            HxTarget target = make_target(desk, place, strings);

            g_array_append_val(targets, target);
        }
    }
    hx_board_view_set_targets(board, (const HxTarget *) targets->data, targets->len);
}

/* In play the board keeps its own marks. After a jump, the log says what the last seat to act on it did. */
static void restore_marks(HxBoardView *board, HxDesk *desk)
{
    HxPlace places[MOST_MARKS];
    guint n_places = 0, seat = HX_NOBODY;

    for (guint index = hx_log_count_past(desk->game); index-- > 0 && n_places < MOST_MARKS;) {
        HxEvent event = hx_log_view(desk->game, index);

        if (n_places && event.kind == &hx_event_turn)
            break;
        if (!event.kind || !event.place || event.clan == HX_NOBODY || event.kind->flow == HX_FLOW_PRODUCED ||
            event.kind->flow == HX_FLOW_BLOCKED)
            continue;
        if (n_places && desk->rules->seat_of[event.clan] != seat)
            break;
        seat = desk->rules->seat_of[event.clan];
        places[n_places++] = event.place;
    }
    hx_board_view_set_marks(board, places, n_places);
}

static void changed_cb(HxBoardView *board, HxDesk *desk)
{
    GtkPopover *popover = g_object_get_data(G_OBJECT(board), "hx-popover");
    HxPlace subject = hx_desk_get_subject(desk);

    /* Its moves were those of the position before. */
    if (popover)
        gtk_popover_popdown(popover);
    hx_board_view_show_game(board, desk->rules, desk->view, desk->events.n ? &desk->events : NULL);
    if (hx_widget_remember(GTK_WIDGET(board), "hx-position",
                           hx_digits(hx_game_get_position(desk->game)).text) &&
        !desk->events.n)
        restore_marks(board, desk);
    refresh_targets(board, desk);
    hx_board_view_set_selected(board, desk->question ? subject : desk->tool.lifted);
}

static void popover_closed_cb(GObject *board)
{
    g_object_set_data(board, "hx-popover", NULL);
}

static void ask_which(HxBoardView *board, HxDesk *desk, const GArray *moves, HxPlace place)
{
    GtkWidget *popover = gtk_popover_new();
    GtkWidget *pressed = gtk_widget_get_focus_child(GTK_WIDGET(board));
    g_autofree char *name = dup_target_name(desk, moves, place);

    gtk_popover_set_child(GTK_POPOVER(popover), hx_choices_new(desk, moves));
    hx_widget_set_label(popover, name);
    g_object_set_data(G_OBJECT(board), "hx-popover", popover);
    g_signal_connect_object(popover, "closed", G_CALLBACK(popover_closed_cb), board, G_CONNECT_SWAPPED);
    hx_board_view_popup(board, GTK_POPOVER(popover), place);
    /* The pointer still rests on the place, whose tooltip would hide the choices. */
    if (pressed)
        g_object_bind_property(popover, "visible", pressed, "has-tooltip",
                               G_BINDING_INVERT_BOOLEAN | G_BINDING_SYNC_CREATE);
}

static void pick_up(HxDesk *desk, const HxMove *move)
{
    hx_desk_set_tool(desk, (HxTool){move->verb, move->clan, move->arg[0], 0, 0});
}

static void activated_cb(HxBoardView *board, guint place, HxDesk *desk)
{
    g_autoptr(GArray) moves = hx_desk_dup_moves_at(desk, (HxPlace) place);

    if (moves->len == 0)
        return;

    const HxMove *move = &g_array_index(moves, HxMove, 0);

    if (picks_up(desk, move))
        pick_up(desk, move);
    else if (moves->len == 1)
        hx_desk_play(desk, move);
    else
        ask_which(board, desk, moves, (HxPlace) place);
}

static void missed_cb(HxBoardView *board, guint place, HxDesk *desk)
{
    g_autofree char *reason = NULL;

    if (desk->decider == HX_NOBODY || place == HX_PLACE_NONE)
        return;
    if (place == desk->tool.lifted) {
        hx_desk_cancel(desk);
        return;
    }
    if (!hx_desk_wants_place(desk) || desk->tool.lifted) {
        HX_DESK_FOREACH_MOVE(move, desk) {
            if (move->verb->flags & HX_VERB_MOVES_PIECE && move->arg[0] == place) {
                pick_up(desk, move);
                return;
            }
        }
    }
    reason = hx_desk_dup_place_reason(desk, (HxPlace) place);
    if (reason)
        hx_desk_tell(desk, reason, (HxPlace) place);
}

static void trace_cb(HxBoardView *board, guint clan, HxDesk *desk)
{
    HxBits edges = {0};

    if (clan != HX_NOBODY)
        hx_state_trace_route(desk->rules, desk->view, clan, &edges);
    hx_board_view_set_trace(board, clan != HX_NOBODY ? &edges : NULL);
}

HxBoardView *hx_play_board_new(HxDesk *desk)
{
    HxBoardView *board = HX_BOARD_VIEW(hx_board_view_new());

    g_signal_connect(board, "activated", G_CALLBACK(activated_cb), desk);
    g_signal_connect(board, "missed", G_CALLBACK(missed_cb), desk);
    g_signal_connect_object(desk, "changed", G_CALLBACK(changed_cb), board, G_CONNECT_SWAPPED);
    g_signal_connect_object(desk, "trace", G_CALLBACK(trace_cb), board, G_CONNECT_SWAPPED);
    changed_cb(board, desk);
    return board;
}
