/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/log-line.h"

#include "ui/table/parts.h"
#include "words/words.h"

guint hx_log_count_past(HxGame *game)
{
    GListModel *log = hx_game_get_log(game);
    guint low = 0, high = g_list_model_get_n_items(log);

    while (low < high) {
        guint middle = (low + high) / 2;
        g_autoptr(HxLogEntry) entry = g_list_model_get_item(log, middle);

        if (hx_log_entry_get_move(entry) <= hx_game_get_position(game))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

HxEvent hx_log_view(HxGame *game, guint index)
{
    g_autoptr(HxLogEntry) entry = g_list_model_get_item(hx_game_get_log(game), index);

    return entry ? hx_game_view_entry(game, entry) : (HxEvent){0};
}

gboolean hx_log_continues_run(HxGame *game, guint index)
{
    HxEvent event = hx_log_view(game, index);

    if (index == 0 || (event.kind != &hx_event_discard && event.kind != &hx_event_grant))
        return FALSE;

    HxEvent previous = hx_log_view(game, index - 1);

    return previous.kind == event.kind && previous.clan == event.clan;
}

static char *dup_text(HxDesk *desk, guint index)
{
    g_autoptr(HxLogEntry) entry = g_list_model_get_item(hx_game_get_log(desk->game), index);
    HxEvent run = hx_game_view_entry(desk->game, entry);

    if (!hx_log_continues_run(desk->game, index))
        return hx_game_dup_entry_text(desk->game, entry);
    while (hx_log_continues_run(desk->game, index)) {
        HxEvent previous = hx_log_view(desk->game, --index);

        run.gained += previous.gained;
        run.lost += previous.lost;
    }
    return hx_words_event(&(HxWords){hx_catalog_current(), desk->rules, hx_game_get_names(desk->game)},
                          desk->view, &run);
}

GtkWidget *hx_log_line_new(HxDesk *desk, guint index)
{
    HxEvent event = hx_log_view(desk->game, index);
    g_autofree char *text = dup_text(desk, index);
    gboolean has_clan = event.kind && event.clan < desk->rules->n_clans;
    GtkWidget *line = hx_part_box(GTK_ORIENTATION_HORIZONTAL, "log-line");
    GtkWidget *badge = hx_part_art(has_clan ? "clan" : NULL,
                                   has_clan ? desk->rules->colours[event.clan] : HX_NOBODY, "tiny");
    GtkWidget *label = hx_part_label(text, NULL);

    gtk_widget_set_valign(badge, GTK_ALIGN_START);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_box_append(GTK_BOX(line), badge);
    gtk_box_append(GTK_BOX(line), label);
    hx_widget_set_class(line, "opens-turn", event.kind == &hx_event_turn);
    return line;
}
