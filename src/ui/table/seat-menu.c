/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/seat-menu.h"

#include "play/levels.h"
#include "play/score.h"
#include "ui/language.h"
#include "ui/table/widget-helpers.h"

typedef struct {
    HxMoveInput *input;
    HxHotSeat *hot_seat;
    HxSeatView *view;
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

    hx_hot_seat_set_computer(seat->hot_seat, seat->seat, or_null(level));
}

static void language_cb(GSimpleAction *action, GVariant *code, gpointer user_data)
{
    const Seat *seat = user_data;

    hx_hot_seat_set_language(seat->hot_seat, seat->seat, or_null(code));
}

static void show_cards_cb(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    const Seat *seat = user_data;

    hx_hot_seat_uncover(seat->hot_seat, seat->seat);
}

static void propose_cb(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    const Seat *seat = user_data;

    hx_move_input_propose_as(seat->input, seat->seat);
}

static void hear_offers_cb(GSimpleAction *action, GVariant *hears, gpointer user_data)
{
    const Seat *seat = user_data;
    g_autoptr(HxSeatView) view = hx_hot_seat_dup_covered_view(seat->hot_seat, seat->seat);

    hx_seat_view_set_offer_policy(view, g_variant_get_boolean(hears) ? HX_OFFERS_HEARD : HX_OFFERS_MUTED);
}

static void forfeit_cb(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
    const Seat *seat = user_data;

    hx_move_input_forfeit(seat->input, seat->seat);
}

static void set_state(GActionMap *actions, const char *name, GVariant *value)
{
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), value);
}

static GVariant *new_string(const char *text)
{
    return g_variant_new_string(text != NULL ? text : "");
}

static void insert_actions(GtkWidget *button, const Seat *seat)
{
    static const GActionEntry entries[] = {
        {.name = "player", .activate = player_cb, .parameter_type = "s", .state = "''"},
        {.name = "language", .activate = language_cb, .parameter_type = "s", .state = "''"},
        {.name = "hear-offers", .change_state = hear_offers_cb, .state = "true"},
        {.name = "show-cards", .activate = show_cards_cb},
        {.name = "propose", .activate = propose_cb},
        {.name = "forfeit", .activate = forfeit_cb},
    };
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    GActionMap *actions = G_ACTION_MAP(group);
    Seat *data = g_memdup2(seat, sizeof *seat);

    g_object_set_data_full(G_OBJECT(group), "hx-seat", data, g_free);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), data);
    set_state(actions, "player", new_string(hx_seat_view_get_computer(seat->view, seat->seat)));
    set_state(actions, "language", new_string(hx_seat_view_get_language(seat->view, seat->seat)));
    set_state(
        actions, "hear-offers",
        g_variant_new_boolean(hx_seat_view_get_offer_policy(seat->view, seat->seat) == HX_OFFERS_HEARD));
    gtk_widget_insert_action_group(button, "seat", G_ACTION_GROUP(group));
}

static void append_option(GMenu *menu, const char *label, const char *action, const char *value)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

    g_menu_item_set_action_and_target(item, action, "s", value);
    g_menu_append_item(menu, item);
}

static void append_players(GMenu *menu, const HxCatalog *catalog)
{
    g_autoptr(GMenu) section = g_menu_new();

    for (HxLevel level = 0; level < HX_N_LEVELS; level++)
        append_option(section, hx_level_get_title(level, catalog), "seat.player", hx_level_get_label(level));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

/* A menu model has no tooltips, so the items are found by their words. */
static void describe_levels(GtkWidget *widget, const HxCatalog *catalog)
{
    g_autofree char *text = NULL;

    if (gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) != GTK_ACCESSIBLE_ROLE_LABEL &&
        g_object_class_find_property(G_OBJECT_GET_CLASS(widget), "text") != NULL)
        g_object_get(widget, "text", &text, NULL);
    for (HxLevel level = HX_LEVEL_EASY; level < HX_N_LEVELS; level++) {
        if (g_strcmp0(text, hx_level_get_title(level, catalog)) == 0)
            hx_widget_set_help(widget, hx_level_get_summary(level, catalog));
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        describe_levels(child, catalog);
}

static gboolean has_computers(HxSeatView *view)
{
    for (guint seat = 0; seat < hx_seat_view_get_rules(view)->n_seats; seat++) {
        if (hx_seat_view_get_computer(view, seat) != NULL)
            return TRUE;
    }
    return FALSE;
}

static void append_personal(GMenu *menu, const Seat *seat, const HxCatalog *catalog)
{
    const HxRules *rules = hx_seat_view_get_rules(seat->view);
    const HxState *state = hx_seat_view_get_state(seat->view);
    g_autoptr(GMenu) section = g_menu_new();
    g_autoptr(GMenu) languages = g_menu_new();

    append_option(languages, T_(catalog, "Shared Language"), "seat.language", "");
    for (guint i = 0; i < hx_language_get_count(); i++)
        append_option(languages, hx_language_get_native_name(i), "seat.language", hx_language_get_code(i));

    if (state->active != seat->seat && hx_negotiation_check_time(rules, state, seat->seat) == NULL)
        g_menu_append(section, T_(catalog, "Offer a Trade…"), "seat.propose");
    if (hx_seat_view_get_seat(seat->view) != seat->seat || hx_move_input_is_covered(seat->input))
        g_menu_append(section, T_(catalog, "Show Cards"), "seat.show-cards");
    if (rules->traits.player_trade && has_computers(seat->view))
        g_menu_append(section, T_(catalog, "Hear Computers’ Offers"), "seat.hear-offers");
    g_menu_append_submenu(section, T_(catalog, "Language"), G_MENU_MODEL(languages));
    g_menu_append(section, T_(catalog, "Forfeit…"), "seat.forfeit");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

static GtkWidget *new_summary(const HxWords *words, const HxState *state, guint clan)
{
    GtkWidget *box = hx_styled_box_new(GTK_ORIENTATION_VERTICAL, "clan-summary");
    g_autofree char *score = hx_score_dup_lines(words, state, clan);
    g_autofree char *total = hx_term_points(words->catalog, state->clans[clan].points);

    gtk_box_append(GTK_BOX(box), hx_label_new(total, "strong"));
    if (*score)
        gtk_box_append(GTK_BOX(box), hx_label_new(score, NULL));
    gtk_box_append(GTK_BOX(box), hx_label_new(T_(words->catalog, "Pieces left"), "strong"));
    for (guint piece = HX_ROAD; piece < HX_N_PIECES; piece++) {
        g_autofree char *left = hx_term_left(words->catalog, hx_piece_limit(words->rules, piece) -
                                                                 state->clans[clan].n_pieces[piece]);
        g_autofree char *line = hx_term_labelled(words->catalog, hx_term_piece(words->catalog, piece), left);

        if (piece != HX_SHIP || words->rules->traits.has_ships)
            gtk_box_append(GTK_BOX(box), hx_label_new(line, NULL));
    }
    return box;
}

void hx_seat_menu_attach(GtkMenuButton *button, HxMoveInput *input, guint clan)
{
    HxSeatView *view = hx_move_input_get_view(input);
    const HxWords *words = hx_seat_view_get_words(view);
    const HxState *state = hx_seat_view_get_state(view);
    Seat seat = {input, hx_move_input_get_hot_seat(input), view, words->rules->seat_of[clan]};
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenuItem) summary = g_menu_item_new(NULL, NULL);

    g_menu_item_set_attribute(summary, "custom", "s", "summary");
    g_menu_append_item(menu, summary);
    if (state->stage != HX_STAGE_OVER && !hx_seat_view_is_replaying(view) &&
        !hx_state_is_gone(state, seat.seat)) {
        if (hx_seat_view_get_computer(view, seat.seat) == NULL)
            append_personal(menu, &seat, words->catalog);
        append_players(menu, words->catalog);
    }
    insert_actions(GTK_WIDGET(button), &seat);
    gtk_menu_button_set_popover(button, gtk_popover_menu_new_from_model(G_MENU_MODEL(menu)));
    gtk_popover_menu_add_child(GTK_POPOVER_MENU(gtk_menu_button_get_popover(button)),
                               new_summary(words, state, clan), "summary");
    describe_levels(GTK_WIDGET(gtk_menu_button_get_popover(button)), words->catalog);
}
