/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/seat-menu.h"

#include "ui/language.h"
#include "ui/table/parts.h"
#include "words/words.h"

#include <glib/gi18n.h>

typedef struct {
    HxDesk *desk;
    guint seat;
} Seat;

static const char *or_null(GVariant *text)
{
    const char *string = g_variant_get_string(text, NULL);

    return *string ? string : NULL;
}

static void player_cb(GSimpleAction *action, GVariant *level, gpointer user_data)
{
    const Seat *seat = user_data;

    hx_game_set_computer(seat->desk->game, seat->seat, or_null(level));
}

static void language_cb(GSimpleAction *action, GVariant *code, gpointer user_data)
{
    const Seat *seat = user_data;

    hx_game_set_language(seat->desk->game, seat->seat, or_null(code));
}

static void show_cards_cb(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    const Seat *seat = user_data;

    hx_game_uncover(seat->desk->game, seat->seat);
}

static void forfeit_cb(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    const Seat *seat = user_data;
    HxMove move = hx_move(&hx_verb_forfeit, seat->seat, 0, 0);

    hx_desk_play(seat->desk, &move);
}

static void set_state(GActionMap *actions, const char *name, const char *value)
{
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)),
                              g_variant_new_string(value ? value : ""));
}

static void insert_actions(GtkWidget *button, HxDesk *desk, guint seat)
{
    static const GActionEntry entries[] = {
        {.name = "player", .activate = player_cb, .parameter_type = "s", .state = "''"},
        {.name = "language", .activate = language_cb, .parameter_type = "s", .state = "''"},
        {.name = "show-cards", .activate = show_cards_cb},
        {.name = "forfeit", .activate = forfeit_cb},
    };
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    Seat *data = g_memdup2(&(Seat){desk, seat}, sizeof(Seat));

    g_object_set_data_full(G_OBJECT(group), "hx-seat", data, g_free);
    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, G_N_ELEMENTS(entries), data);
    set_state(G_ACTION_MAP(group), "player", hx_game_get_computer(desk->game, seat));
    set_state(G_ACTION_MAP(group), "language", hx_game_get_language(desk->game, seat));
    gtk_widget_insert_action_group(button, "seat", G_ACTION_GROUP(group));
}

static void append_option(GMenu *menu, const char *label, const char *action, const char *value)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

    g_menu_item_set_action_and_target(item, action, "s", value);
    g_menu_append_item(menu, item);
}

static void append_players(GMenu *menu)
{
    g_autoptr(GMenu) section = g_menu_new();

    append_option(section, _("Person"), "seat.player", "");
    append_option(section, _("Easy Computer"), "seat.player", "easy");
    append_option(section, _("Normal Computer"), "seat.player", "normal");
    append_option(section, _("Hard Computer"), "seat.player", "hard");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

static void append_personal(GMenu *menu, HxDesk *desk, guint seat)
{
    g_autoptr(GMenu) section = g_menu_new();
    g_autoptr(GMenu) languages = g_menu_new();

    append_option(languages, _("Shared Language"), "seat.language", "");
    for (guint i = 0; i < hx_language_get_count(); i++)
        append_option(languages, hx_language_get_native_name(i), "seat.language", hx_language_get_code(i));

    if (desk->view->clans[seat].covered_resources ||
        (desk->view->clans[seat].covered_cards && seat != desk->seat))
        g_menu_append(section, _("Show Cards"), "seat.show-cards");
    g_menu_append_submenu(section, _("Language"), G_MENU_MODEL(languages));
    g_menu_append(section, _("Forfeit…"), "seat.forfeit");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

static GtkWidget *new_summary(HxDesk *desk, guint clan)
{
    GtkWidget *box = hx_part_box(GTK_ORIENTATION_VERTICAL, "clan-summary");
    g_autofree char *score =
        hx_words_score(&(HxWords){hx_catalog_current(), desk->rules, NULL}, desk->view, clan);
    g_autofree char *total = hx_dup_points(desk->view->clans[clan].points);

    gtk_box_append(GTK_BOX(box), hx_part_label(total, "strong"));
    if (*score)
        gtk_box_append(GTK_BOX(box), hx_part_label(score, NULL));
    gtk_box_append(GTK_BOX(box), hx_part_label(_("Pieces left"), "strong"));
    for (guint piece = HX_ROAD; piece < HX_N_PIECES; piece++) {
        guint left = hx_piece_limit(piece) - desk->view->clans[clan].n_pieces[piece];
        g_autofree char *line = hx_term_labelled(
            hx_catalog_current(), hx_term_piece(hx_catalog_current(), piece), hx_digits(left).text);

        if (piece != HX_SHIP || desk->rules->traits.has_ships)
            gtk_box_append(GTK_BOX(box), hx_part_label(line, NULL));
    }
    return box;
}

void hx_seat_menu_attach(GtkMenuButton *button, HxDesk *desk, guint clan)
{
    guint seat = desk->rules->seat_of[clan];
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenuItem) summary = g_menu_item_new(NULL, NULL);

    g_menu_item_set_attribute(summary, "custom", "s", "summary");
    g_menu_append_item(menu, summary);
    if (!hx_game_is_over(desk->game) && !hx_game_is_replaying(desk->game) &&
        !hx_state_is_gone(desk->view, seat)) {
        append_players(menu);
        if (!hx_game_get_computer(desk->game, seat))
            append_personal(menu, desk, seat);
    }
    insert_actions(GTK_WIDGET(button), desk, seat);
    gtk_menu_button_set_popover(button, gtk_popover_menu_new_from_model(G_MENU_MODEL(menu)));
    gtk_popover_menu_add_child(GTK_POPOVER_MENU(gtk_menu_button_get_popover(button)), new_summary(desk, clan),
                               "summary");
}
