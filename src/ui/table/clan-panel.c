/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/table/clan-panel.h"

#include "house/holdings.h"
#include "play/score.h"
#include "play/verbs.h"
#include "ui/board/art-image.h"
#include "ui/table/seat-menu.h"
#include "ui/table/text-bin.h"
#include "ui/table/widget-helpers.h"

/* With more, the panels would push the log off the screen. */
#define MOST_CLANS_WITH_PIECES 4
/* In characters. A longer name is set smaller, so that two lines of it fit beside the badge. */
#define LONG_NAME 11
/* So many fit the narrowest panel at equal widths, and one more where each takes only what it needs. */
#define COUNTS_IN_A_ROW 4

struct _HxClanPanel {
    AdwBin parent_instance;

    GtkMenuButton *menu_button;
    HxArtImage *badge;
    GtkLabel *name, *points;
    GtkWidget *computer, *phone, *hand_row, *counts_row, *pieces_row;
    GtkWidget *hand[HX_N_RESOURCES], *resources, *cards, *awards[HX_MAX_AWARDS], *pieces[HX_N_PIECES];
    GtkWidget *tokens[HX_MAX_WRITTEN]; /* by written rule; NULL for one without tokens */

    HxMoveInput *input;
    HxSeatView *view;
    HxBoardView *board;
    guint clan;
    gboolean heads_hand;
};

G_DEFINE_FINAL_TYPE(HxClanPanel, hx_clan_panel, ADW_TYPE_BIN)

static void trace_cb(HxClanPanel *self)
{
    HxBits edges = {0};

    hx_state_trace_route(hx_seat_view_get_rules(self->view), hx_seat_view_get_state(self->view), self->clan,
                         &edges);
    hx_board_view_set_trace(self->board, &edges);
}

static void untrace_cb(HxClanPanel *self)
{
    hx_board_view_set_trace(self->board, NULL);
}

/* What hovering shows, the menu shows to the keyboard and to fingers. */
static void menu_toggled_cb(HxClanPanel *self)
{
    GtkPopover *menu = gtk_menu_button_get_popover(self->menu_button);
    gboolean is_open = menu && gtk_widget_get_visible(GTK_WIDGET(menu));

    gtk_widget_set_has_tooltip(GTK_WIDGET(self->menu_button), !is_open);
    if (is_open)
        trace_cb(self);
    else
        untrace_cb(self);
}

static void create_menu_cb(GtkMenuButton *button, gpointer user_data)
{
    HxClanPanel *self = user_data;

    hx_seat_menu_attach(button, self->input, self->clan);
    g_signal_connect_object(gtk_menu_button_get_popover(button), "notify::visible",
                            G_CALLBACK(menu_toggled_cb), self, G_CONNECT_SWAPPED);
}

static void hx_clan_panel_class_init(HxClanPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(HX_TYPE_ART_IMAGE);
    g_type_ensure(HX_TYPE_TEXT_BIN);
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/table/clan-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, HxClanPanel, menu_button);
    gtk_widget_class_bind_template_child(widget_class, HxClanPanel, badge);
    gtk_widget_class_bind_template_child(widget_class, HxClanPanel, name);
    gtk_widget_class_bind_template_child(widget_class, HxClanPanel, computer);
    gtk_widget_class_bind_template_child(widget_class, HxClanPanel, phone);
    gtk_widget_class_bind_template_child(widget_class, HxClanPanel, points);
    gtk_widget_class_bind_template_child(widget_class, HxClanPanel, hand_row);
    gtk_widget_class_bind_template_child(widget_class, HxClanPanel, counts_row);
    gtk_widget_class_bind_template_child(widget_class, HxClanPanel, pieces_row);
    gtk_widget_class_set_css_name(widget_class, "clanpanel");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void hx_clan_panel_init(HxClanPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* A menu button centres its child, which would put the points just anywhere. */
    gtk_widget_set_halign(gtk_widget_get_parent(gtk_menu_button_get_child(self->menu_button)),
                          GTK_ALIGN_FILL);
    gtk_menu_button_set_create_popup_func(self->menu_button, create_menu_cb, self, NULL);
}

static GtkWidget *add_chip(GtkWidget *row, const char *art)
{
    GtkWidget *chip = hx_chip_new(art);

    gtk_box_append(GTK_BOX(row), chip);
    return chip;
}

static void trace_on_hover(HxClanPanel *self, GtkWidget *chip)
{
    GtkEventController *motion = gtk_event_controller_motion_new();

    g_signal_connect_swapped(motion, "enter", G_CALLBACK(trace_cb), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(untrace_cb), self);
    gtk_widget_add_controller(chip, motion);
}

static GtkWidget *add_count(GPtrArray *chips, const char *art)
{
    g_ptr_array_add(chips, hx_chip_new(art));
    return chips->pdata[chips->len - 1];
}

static void add_counts(HxClanPanel *self, const HxRules *rules)
{
    g_autoptr(GPtrArray) chips = g_ptr_array_new();

    self->resources = add_count(chips, "card-back-resource");
    self->cards = add_count(chips, "card-back-development");
    for (guint i = 0; rules->awards[i]; i++) {
        self->awards[i] = add_count(chips, rules->awards[i]->art);
        gtk_widget_add_css_class(self->awards[i], "award");
        if (rules->awards[i] == &hx_award_longest_route)
            trace_on_hover(self, self->awards[i]);
    }
    for (guint i = 0; rules->written[i]; i++) {
        if (hx_house_get_token_title(rules->written[i]))
            self->tokens[i] = add_count(chips, hx_house_get_token_art(rules->written[i], rules));
    }

    int columns = chips->len == COUNTS_IN_A_ROW + 1 ? COUNTS_IN_A_ROW + 1 : COUNTS_IN_A_ROW;

    gtk_grid_set_column_homogeneous(GTK_GRID(self->counts_row), columns == COUNTS_IN_A_ROW);
    for (int i = 0; i < (int) chips->len; i++) {
        gtk_widget_set_hexpand(chips->pdata[i], TRUE);
        gtk_grid_attach(GTK_GRID(self->counts_row), chips->pdata[i], i % columns, i / columns, 1, 1);
    }
}

HxClanPanel *hx_clan_panel_new(HxMoveInput *input, HxBoardView *board, gboolean heads_hand)
{
    HxClanPanel *self = g_object_new(HX_TYPE_CLAN_PANEL, NULL);
    const HxRules *rules = hx_seat_view_get_rules(hx_move_input_get_view(input));

    self->input = input;
    self->view = hx_move_input_get_view(input);
    self->board = board;
    self->heads_hand = heads_hand;
    /* A lone clan has its counts in the list of all clans. */
    if (heads_hand && rules->traits.clans_per_seat == 1) {
        gtk_widget_set_visible(self->counts_row, FALSE);
        return self;
    }
    add_counts(self, rules);
    for (guint resource = 0; resource < HX_N_RESOURCES && !heads_hand; resource++)
        self->hand[resource] = add_chip(self->hand_row, hx_art_name("resource", hx_resource_names[resource]));
    for (guint piece = HX_ROAD; piece < HX_N_PIECES && !heads_hand; piece++) {
        if (piece != HX_SHIP || rules->traits.has_ships)
            self->pieces[piece] = add_chip(self->pieces_row, NULL);
    }
    return self;
}

void hx_clan_panel_add_button(HxClanPanel *self, GtkWidget *button)
{
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->menu_button))), button);
}

static void show_heading(HxClanPanel *self)
{
    const HxWords *words = hx_seat_view_get_words(self->view);
    const HxState *state = hx_seat_view_get_state(self->view);
    guint seat = words->rules->seat_of[self->clan], points = state->clans[self->clan].points;
    g_autofree char *name = hx_words_clan(words, self->clan);
    g_autofree char *score = hx_score_dup_lines(words, state, self->clan);
    g_autofree char *total = hx_term_points(words->catalog, points);
    g_autofree char *label = hx_term_labelled(words->catalog, name, total);
    gboolean is_away = hx_hot_seat_is_away(hx_move_input_get_hot_seat(self->input), seat);
    g_autofree char *help = g_strchomp(g_strconcat(label, "\n", score, NULL));
    g_autofree char *away_help = g_strconcat(help, "\n", T_(words->catalog, "On a phone"), NULL);

    hx_art_image_set_art(self->badge, "clan", words->rules->colours[self->clan]);
    /* The badge tells the colour. */
    gtk_label_set_text(self->name, hx_words_player(words, seat));
    hx_widget_set_class(self->name, "long", g_utf8_strlen(hx_words_player(words, seat), -1) > LONG_NAME);
    gtk_label_set_text(self->points, hx_digits(points).text);
    gtk_widget_set_visible(self->computer, hx_seat_view_get_computer(self->view, seat) != NULL);
    gtk_widget_set_visible(self->phone, is_away);
    hx_widget_set_name(self, name);
    hx_widget_set_name(self->menu_button, label);
    /* The part that takes the focus. */
    hx_widget_set_name(gtk_widget_get_first_child(GTK_WIDGET(self->menu_button)), label);
    hx_widget_set_help(self->menu_button, is_away ? away_help : help);
    hx_widget_set_class(self->points, "reached", points >= words->rules->target);
    hx_widget_set_class(self, "gone", hx_state_is_gone(state, seat));
}

static void show_count(HxClanPanel *self, GtkWidget *chip, const char *title, guint count)
{
    g_autofree char *name =
        hx_term_labelled(hx_move_input_get_catalog(self->input), title, hx_digits(count).text);

    hx_chip_set(chip, name, hx_digits(count).text);
}

static void show_counts(HxClanPanel *self)
{
    const HxRules *rules = hx_seat_view_get_rules(self->view);
    const HxCatalog *catalog = hx_move_input_get_catalog(self->input);
    const HxState *state = hx_seat_view_get_state(self->view);
    const HxClan *clan = &state->clans[self->clan];

    show_count(self, self->resources, T_(catalog, "Resource cards"), hx_clan_count_resources(clan));
    hx_widget_set_class(self->resources, "over-limit",
                        rules->traits.roll_odds[7] && hx_clan_count_resources(clan) > rules->hand_limit);
    show_count(self, self->cards, T_(catalog, "Development cards"), hx_clan_count_cards(clan));
    for (guint i = 0; rules->awards[i]; i++) {
        gboolean held = state->holder[i] == self->clan;
        const char *title = T_(catalog, rules->awards[i]->title);
        /* Translators: marks the clan that has an award, as in "Longest Route (held): 7". */
        g_autofree char *held_title = hx_text_fill(T_(catalog, "{award} (held)"), "award", title, NULL);

        show_count(self, self->awards[i], held ? held_title : title,
                   rules->awards[i]->measure(rules->awards[i], rules, state, self->clan));
        hx_widget_set_class(self->awards[i], "held", held);
    }
    for (guint i = 0; rules->written[i]; i++) {
        if (self->tokens[i])
            show_count(self, self->tokens[i], T_(catalog, hx_house_get_token_title(rules->written[i])),
                       hx_house_count_tokens(rules->written[i], rules, state, self->clan));
    }
}

static void show_holdings(HxClanPanel *self)
{
    const HxWords *words = hx_seat_view_get_words(self->view);
    const HxClan *clan = &hx_seat_view_get_state(self->view)->clans[self->clan];

    for (guint resource = 0; resource < HX_N_RESOURCES; resource++)
        show_count(self, self->hand[resource], hx_term_resource(words->catalog, resource),
                   hx_cards_get(clan->hand, resource));
    for (guint piece = HX_ROAD; piece < HX_N_PIECES; piece++) {
        if (self->pieces[piece] == NULL)
            continue;

        g_autofree char *left =
            hx_term_left(words->catalog, hx_piece_limit(words->rules, piece) - clan->n_pieces[piece]);
        g_autofree char *name = hx_term_labelled(words->catalog, hx_term_piece(words->catalog, piece), left);
        /* Built and in all: a bare number could be either those built or those left. */
        g_autofree char *count =
            g_strdup_printf("%u/%u", clan->n_pieces[piece], hx_piece_limit(words->rules, piece));

        hx_chip_set_art(self->pieces[piece], hx_art_name("piece", hx_piece_names[piece]),
                        words->rules->colours[self->clan]);
        hx_chip_set(self->pieces[piece], name, count);
    }
}

void hx_clan_panel_show(HxClanPanel *self, guint clan)
{
    const HxRules *rules = hx_seat_view_get_rules(self->view);
    const HxState *state = hx_seat_view_get_state(self->view);
    gboolean is_face_up =
        rules->traits.open_hands || (state->stage == HX_STAGE_OVER && state->clans[clan].hand != 0);

    self->clan = clan;
    show_heading(self);
    if (self->resources)
        show_counts(self);
    if (!self->heads_hand)
        show_holdings(self);
    gtk_widget_set_visible(self->hand_row, !self->heads_hand && is_face_up);
    gtk_widget_set_visible(self->pieces_row, !self->heads_hand && rules->n_clans <= MOST_CLANS_WITH_PIECES);
}
