/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One player in the wizard: name, colours, person or computer, language, and place in the order. */
#include "config.h"

#include "play/levels.h"
#include "ui/board/art-image.h"
#include "ui/language.h"
#include "ui/widgets/input-guard.h"
#include "ui/wizard/new-game-view.h"
#include "words/terms.h"

#include <glib/gi18n.h>

#define BADGE_SIZE 32
#define N_SIDES 2

G_DECLARE_FINAL_TYPE(HxPlayerCard, hx_player_card, HX, PLAYER_CARD, HxNewGameView)

struct _HxPlayerCard {
    HxNewGameView parent_instance;
    guint chair;
    GtkBox *name_line;
    GtkEntry *name;
    GtkDropDown *kind, *language;
    GtkWidget *up, *down;
    GtkWidget *colours[N_SIDES], *badges[N_SIDES];
};

G_DEFINE_FINAL_TYPE(HxPlayerCard, hx_player_card, HX_TYPE_NEW_GAME_VIEW)

/* NULL while the controls are only being set. */
static HxNewGame *get_game_to_change(HxPlayerCard *self)
{
    return hx_new_game_view_is_refreshing(self) ? NULL : hx_new_game_view_get_game(self);
}

static void name_changed_cb(HxPlayerCard *self)
{
    HxNewGame *game = get_game_to_change(self);

    if (game)
        hx_new_game_set_name(game, self->chair, gtk_editable_get_text(GTK_EDITABLE(self->name)));
}

static void kind_changed_cb(HxPlayerCard *self)
{
    HxNewGame *game = get_game_to_change(self);
    guint level = gtk_drop_down_get_selected(self->kind);

    if (game && level < HX_N_LEVELS)
        hx_new_game_set_computer(game, self->chair, hx_level_get_label(level));
}

static void language_changed_cb(HxPlayerCard *self)
{
    HxNewGame *game = get_game_to_change(self);
    guint index = gtk_drop_down_get_selected(self->language);

    if (game && index <= hx_language_get_count())
        hx_new_game_set_language(game, self->chair, index == 0 ? "" : hx_language_get_code(index - 1));
}

static void colour_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HxPlayerCard *self = HX_PLAYER_CARD(widget);
    guint side, colour;

    g_variant_get(parameter, "(uu)", &side, &colour);
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->colours[side]));
    hx_new_game_set_colour(hx_new_game_view_get_game(self), self->chair, side, colour);
}

static void move_clicked_cb(HxPlayerCard *self, GtkWidget *button)
{
    hx_input_guard_raise(button, HX_GUARD_STEP);
    gtk_widget_activate_action(button, "players.move", "(uu)", self->chair,
                               button == self->up ? self->chair - 1 : self->chair + 1);
}

void hx_player_card_focus_move(GtkWidget *card, gboolean up)
{
    HxPlayerCard *self = HX_PLAYER_CARD(card);

    if (!gtk_widget_grab_focus(up ? self->up : self->down))
        gtk_widget_grab_focus(up ? self->down : self->up);
}

static void create_palette_cb(GtkMenuButton *button, gpointer side)
{
    GtkWidget *box, *popover;

    if (gtk_menu_button_get_popover(button))
        return;
    box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    for (guint colour = 0; colour < HX_N_COLOURS; colour++) {
        GtkWidget *choice = gtk_button_new();

        gtk_button_set_child(GTK_BUTTON(choice), hx_art_image_new("clan", colour, BADGE_SIZE));
        gtk_widget_add_css_class(choice, "flat");
        gtk_widget_add_css_class(choice, "hx-colour-choice");
        gtk_widget_set_tooltip_text(choice, hx_term_colour(hx_catalog_current(), colour));
        hx_accessible_set_name(choice, hx_term_colour(hx_catalog_current(), colour));
        gtk_actionable_set_action_target(GTK_ACTIONABLE(choice), "(uu)", GPOINTER_TO_UINT(side), colour);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(choice), "player.colour");
        gtk_box_append(GTK_BOX(box), choice);
    }
    popover = gtk_popover_new();
    gtk_popover_set_child(GTK_POPOVER(popover), box);
    gtk_menu_button_set_popover(button, popover);
}

/* "Player 1: Language" */
static void name_control(HxPlayerCard *self, gpointer control, const char *what)
{
    guint seat = hx_new_game_get_shown_seat(hx_new_game_view_get_game(self), self->chair);
    g_autofree char *name =
        hx_term_labelled(hx_catalog_current(), hx_term_player(hx_catalog_current(), seat, FALSE), what);

    hx_accessible_set_name(control, name);
}

/* The focus goes to the button inside, which would have no name. */
static void select_choice(HxPlayerCard *self, GtkDropDown *drop_down, guint index)
{
    const char *choice =
        gtk_string_list_get_string(GTK_STRING_LIST(gtk_drop_down_get_model(drop_down)), index);

    gtk_drop_down_set_selected(drop_down, index);
    name_control(self, drop_down, choice);
    name_control(self, gtk_widget_get_first_child(GTK_WIDGET(drop_down)), choice);
}

static void set_up_item_cb(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(
        item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void bind_item_cb(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

/* The button shortens a long choice, so that the panel keeps its width; the list does not. */
static void set_choices(GtkDropDown *drop_down, GtkStringList *choices)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

    gtk_drop_down_set_model(drop_down, G_LIST_MODEL(choices));
    gtk_drop_down_set_list_factory(drop_down, gtk_drop_down_get_factory(drop_down));
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_item_cb), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_item_cb), NULL);
    gtk_drop_down_set_factory(drop_down, factory);
}

static void set_up_level_cb(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *summary = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, NULL);

    gtk_widget_add_css_class(summary, "caption");
    gtk_widget_add_css_class(summary, "hx-muted");
    gtk_box_append(GTK_BOX(lines), g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, NULL));
    gtk_box_append(GTK_BOX(lines), summary);
    gtk_list_item_set_child(item, lines);
}

static void bind_level_cb(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *lines = gtk_list_item_get_child(item);
    HxLevel level = gtk_list_item_get_position(item);
    const char *summary = hx_level_get_summary(level, hx_catalog_current());

    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(lines)),
                       hx_level_get_title(level, hx_catalog_current()));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(lines)), summary);
    gtk_widget_set_visible(gtk_widget_get_last_child(lines), summary != NULL);
}

/* In the open list, each level has a second line. */
static void describe_levels(GtkDropDown *drop_down)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

    g_signal_connect(factory, "setup", G_CALLBACK(set_up_level_cb), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_level_cb), NULL);
    gtk_drop_down_set_list_factory(drop_down, factory);
}

static void refresh(HxNewGameView *view, HxNewGame *game)
{
    HxPlayerCard *self = HX_PLAYER_CARD(view);
    const HxRules *rules = hx_new_game_get_rules(game);
    const HxNewPlayer *player = hx_new_game_get_player(game, self->chair);

    gtk_widget_set_visible(GTK_WIDGET(self), self->chair < rules->n_seats);
    if (self->chair >= rules->n_seats)
        return;

    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->name)), player->name))
        gtk_editable_set_text(GTK_EDITABLE(self->name), player->name);
    gtk_entry_set_placeholder_text(self->name, hx_term_player(hx_catalog_current(),
                                                              hx_new_game_get_shown_seat(game, self->chair),
                                                              *player->computer != '\0'));
    name_control(self, self->name, C_("of a player", "Name"));
    name_control(self, self->up, _("Move Up"));
    name_control(self, self->down, _("Move Down"));
    gtk_widget_set_sensitive(self->up, self->chair > 0);
    gtk_widget_set_sensitive(self->down, self->chair + 1 < rules->n_seats);
    select_choice(self, self->kind, MAX(hx_name_find(hx_level_names, player->computer), 0));
    select_choice(self, self->language, hx_language_find(player->language) + 1);
    gtk_widget_set_visible(GTK_WIDGET(self->language), !*player->computer && hx_language_get_count() > 1);

    /* A player's left clan is on the left in every language. */
    gtk_widget_set_direction(GTK_WIDGET(self->name_line),
                             rules->traits.clans_per_seat > 1 ? GTK_TEXT_DIR_LTR : GTK_TEXT_DIR_NONE);
    for (guint side = 0; side < N_SIDES; side++) {
        gboolean exists = side < rules->traits.clans_per_seat;
        guint colour = hx_new_game_get_colour(game, self->chair, exists ? side : 0);

        gtk_widget_set_visible(self->colours[side], exists);
        hx_art_image_set_art(HX_ART_IMAGE(self->badges[side]), "clan", colour);
        name_control(self, self->colours[side], hx_term_colour(hx_catalog_current(), colour));
    }
}

static void hx_player_card_class_init(HxPlayerCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    HX_NEW_GAME_VIEW_CLASS(klass)->refresh = refresh;
    gtk_widget_class_install_action(widget_class, "player.colour", "(uu)", colour_cb);
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/wizard/player-card.ui");
    gtk_widget_class_bind_template_child(widget_class, HxPlayerCard, name_line);
    gtk_widget_class_bind_template_child(widget_class, HxPlayerCard, name);
    gtk_widget_class_bind_template_child(widget_class, HxPlayerCard, kind);
    gtk_widget_class_bind_template_child(widget_class, HxPlayerCard, language);
    gtk_widget_class_bind_template_child(widget_class, HxPlayerCard, up);
    gtk_widget_class_bind_template_child(widget_class, HxPlayerCard, down);
    gtk_widget_class_bind_template_callback(widget_class, name_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, kind_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, language_changed_cb);
}

static void hx_player_card_init(HxPlayerCard *self)
{
    /* Translators: a player has no language of their own, and reads the one that the window has. */
    const char *const shared[] = {_("Shared Language"), NULL};
    g_autoptr(GtkStringList) kind_list = gtk_string_list_new(NULL);
    g_autoptr(GtkStringList) languages = gtk_string_list_new(shared);

    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_max_length(self->name, HX_MAX_TYPED_NAME);
    g_signal_connect_swapped(self->up, "clicked", G_CALLBACK(move_clicked_cb), self);
    g_signal_connect_swapped(self->down, "clicked", G_CALLBACK(move_clicked_cb), self);
    for (guint i = 0; i < hx_language_get_count(); i++)
        gtk_string_list_append(languages, hx_language_get_native_name(i));
    for (HxLevel level = 0; level < HX_N_LEVELS; level++)
        gtk_string_list_append(kind_list, hx_level_get_title(level, hx_catalog_current()));
    set_choices(self->kind, kind_list);
    describe_levels(self->kind);
    set_choices(self->language, languages);

    for (guint side = 0; side < N_SIDES; side++) {
        self->badges[side] = hx_art_image_new("clan", HX_NOBODY, BADGE_SIZE);
        self->colours[side] = g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->badges[side], "has-frame",
                                           FALSE, "tooltip-text", _("Colour"), NULL);
        gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->colours[side]), create_palette_cb,
                                              GUINT_TO_POINTER(side), NULL);
    }
    gtk_box_prepend(self->name_line, self->colours[0]);
    gtk_box_append(self->name_line, self->colours[1]);
}

GtkWidget *hx_player_card_new(HxNewGame *game, guint chair)
{
    HxPlayerCard *self = g_object_new(hx_player_card_get_type(), NULL);

    self->chair = chair;
    return hx_new_game_view_attach(self, game);
}
