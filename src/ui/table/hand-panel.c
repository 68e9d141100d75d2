/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/hand-panel.h"

#include "config.h"
#include "play/verbs.h"
#include "ui/board/art-image.h"
#include "ui/table/option-list.h"
#include "ui/table/text-bin.h"
#include "ui/table/widget-helpers.h"

struct _HxHandPanel {
    GtkBox parent_instance;
    HxOptionList *resources, *cards, *secrets, *costs;
    GtkWidget *cover, *peek, *hide;
    GtkLabel *cover_label;
    HxClanPanel *heading;

    HxMoveInput *input;
    HxHotSeat *hot_seat;
    guint side;
};

G_DEFINE_FINAL_TYPE(HxHandPanel, hx_hand_panel, GTK_TYPE_BOX)

static void uncover_cb(HxHandPanel *self)
{
    hx_hot_seat_uncover(self->hot_seat, hx_move_input_get_front_seat(self->input));
}

/* A button is active for as long as it is held, by the pointer or by a finger. */
static void peek_state_cb(HxHandPanel *self, GtkStateFlags before)
{
    GtkStateFlags now = gtk_widget_get_state_flags(self->peek);

    if ((before ^ now) & GTK_STATE_FLAG_ACTIVE)
        hx_hot_seat_peek(self->hot_seat, (now & GTK_STATE_FLAG_ACTIVE) != 0);
}

static void show_cover(HxHandPanel *self, const HxClan *clan)
{
    const HxCatalog *catalog = hx_move_input_get_catalog(self->input);
    g_autofree char *count =
        hx_term_labelled(catalog, T_(catalog, "Resource cards"), hx_digits(clan->covered_resources).text);
    gboolean may_ask = hx_move_input_is_covered(self->input);
    const char *label = may_ask ? T_(catalog, "Show Cards") : count;

    gtk_widget_set_visible(self->cover, clan->covered_resources > 0);
    gtk_widget_set_sensitive(self->cover, may_ask);
    hx_widget_set_class(self->cover, "suggested-action", may_ask);
    hx_widget_set_name(self->cover, label);
    gtk_label_set_text(self->cover_label, label);
}

static void show_secrecy(HxHandPanel *self, const HxClan *clan)
{
    HxSeatView *view = hx_move_input_get_view(self->input);
    const HxCatalog *catalog = hx_move_input_get_catalog(self->input);
    const HxTraits *traits = &hx_seat_view_get_rules(view)->traits;
    HxSight sight = hx_seat_view_get_sight(view);
    gboolean is_at_stake = sight.seat != HX_NOBODY && hx_hot_seat_is_shared(self->hot_seat) &&
                           hx_seat_view_get_state(view)->stage != HX_STAGE_SETUP;
    gboolean is_peeking = hx_hot_seat_is_peeking(self->hot_seat);
    gboolean shows_secrets = (sight.hand && !traits->open_hands) || (sight.cards && !traits->open_cards);

    hx_widget_set_name(self->peek, T_(catalog, "Hold to Peek"));
    hx_widget_set_help(self->peek,
                       T_(catalog, "Hold this button, or the X key, to see your cards for a moment."));
    hx_widget_set_name_and_tooltip(self->hide, T_(catalog, "Hide Cards"));
    /* While it is held, nothing may take the button from under the pointer. */
    if (is_peeking)
        return;
    gtk_widget_set_visible(self->peek, is_at_stake && (clan->covered_resources || clan->covered_cards));
    gtk_widget_set_visible(self->hide, is_at_stake && (shows_secrets || !hx_seat_view_is_deciding(view)));
}

static void refresh(HxHandPanel *self)
{
    HxSeatView *view = hx_move_input_get_view(self->input);
    const HxRules *rules = hx_seat_view_get_rules(view);
    guint clan = hx_rules_get_clan(rules, hx_move_input_get_front_seat(self->input), self->side);

    hx_clan_panel_show(self->heading, clan);
    show_cover(self, &hx_seat_view_get_state(view)->clans[clan]);
    show_secrecy(self, &hx_seat_view_get_state(view)->clans[clan]);
    gtk_widget_set_name(GTK_WIDGET(self), hx_art_name("clan", hx_colour_names[rules->colours[clan]]));
}

static GtkWidget *add_icon_button(HxHandPanel *self, const char *icon)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "valign",
                                     GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);

    hx_clan_panel_add_button(self->heading, button);
    return button;
}

HxHandPanel *hx_hand_panel_new(HxMoveInput *input, HxBoardView *board, guint side)
{
    HxHandPanel *self = g_object_new(HX_TYPE_HAND_PANEL, NULL);

    self->input = input;
    self->hot_seat = hx_move_input_get_hot_seat(input);
    self->side = side;
    self->heading = hx_clan_panel_new(input, board, TRUE);
    self->peek = add_icon_button(self, "view-reveal-symbolic");
    self->hide = add_icon_button(self, "view-conceal-symbolic");
    g_signal_connect_swapped(self->peek, "state-flags-changed", G_CALLBACK(peek_state_cb), self);
    g_signal_connect_swapped(self->hide, "clicked", G_CALLBACK(hx_hot_seat_cover), self->hot_seat);
    gtk_box_prepend(GTK_BOX(self), GTK_WIDGET(self->heading));

    hx_option_list_set_group(self->resources, hx_move_input_get_options(input, HX_OPTIONS_RESOURCES, side),
                             TRUE);
    hx_option_list_set_group(self->cards, hx_move_input_get_options(input, HX_OPTIONS_CARDS, side), FALSE);
    hx_option_list_set_group(self->secrets, hx_move_input_get_options(input, HX_OPTIONS_SECRETS, side), TRUE);
    hx_option_list_set_group(self->costs, hx_move_input_get_options(input, HX_OPTIONS_COSTS, side), FALSE);
    hx_move_input_watch(input, G_CALLBACK(refresh), self);
    return self;
}

GtkWidget *hx_hand_panel_get_cards(HxHandPanel *self)
{
    return gtk_widget_get_visible(self->cover) ? self->cover : GTK_WIDGET(self->resources);
}

gboolean hx_hand_panel_focus_development_cards(HxHandPanel *self)
{
    return gtk_widget_child_focus(GTK_WIDGET(self->cards), GTK_DIR_TAB_FORWARD);
}

static void hx_hand_panel_class_init(HxHandPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(HX_TYPE_ART_IMAGE);
    g_type_ensure(HX_TYPE_OPTION_LIST);
    g_type_ensure(HX_TYPE_TEXT_BIN);
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/table/hand-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, HxHandPanel, resources);
    gtk_widget_class_bind_template_child(widget_class, HxHandPanel, cover);
    gtk_widget_class_bind_template_child(widget_class, HxHandPanel, cover_label);
    gtk_widget_class_bind_template_child(widget_class, HxHandPanel, cards);
    gtk_widget_class_bind_template_child(widget_class, HxHandPanel, secrets);
    gtk_widget_class_bind_template_child(widget_class, HxHandPanel, costs);
    gtk_widget_class_bind_template_callback(widget_class, uncover_cb);
}

static void hx_hand_panel_init(HxHandPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
