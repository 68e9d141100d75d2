/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/table/trade-panel.h"

#include "rules/refusals.h"
#include "ui/board/art-image.h"
#include "ui/table/card-strip.h"
#include "ui/table/moves.h"
#include "ui/table/parts.h"
#include "ui/table/reasons.h"
#include "words/words.h"

#include <glib/gi18n.h>

#define HX_TYPE_TRADE_PANEL (hx_trade_panel_get_type())
G_DECLARE_FINAL_TYPE(HxTradePanel, hx_trade_panel, HX, TRADE_PANEL, GtkBox)

struct _HxTradePanel {
    GtkBox parent_instance;

    GtkWidget *clan_row, *sides, *button_row, *confirm, *offer;
    GtkLabel *give_title, *get_title, *remark;
    HxCardStrip *give, *get;
    HxArtImage *sign;

    HxDesk *desk;
};

G_DEFINE_FINAL_TYPE(HxTradePanel, hx_trade_panel, GTK_TYPE_BOX)

static gboolean is_swap(const HxTool *tool)
{
    return (tool->verb->flags & HX_VERB_OF_SEAT) != 0;
}

/* Where nobody can be haggled with, an exchange is one kind for one card, and the rate does the counting. */
static gboolean haggles(HxDesk *desk)
{
    return desk->tool.verb == &hx_verb_bank && desk->rules->traits.player_trade;
}

static guint get_clan(HxDesk *desk)
{
    const HxMove *legal = hx_desk_find_move(desk, desk->tool.verb, HX_NOBODY);

    if (is_swap(&desk->tool))
        return desk->seat;
    return desk->tool.clan != HX_NOBODY ? desk->tool.clan : legal ? legal->clan : desk->seat;
}

static guint find_first(HxCards cards)
{
    return (guint) __builtin_ctzll(cards) / 8;
}

static HxCards only(HxCards cards, guint resource)
{
    return hx_cards_of(resource, hx_cards_get(cards, resource));
}

static void add_card(HxDesk *desk, guint resource, gboolean gives)
{
    HxTool tool = desk->tool;
    HxCards *side = gives ? &tool.give : &tool.get, *other = gives ? &tool.get : &tool.give;
    HxCards most = gives ? desk->view->clans[get_clan(desk)].hand : desk->rules->full_bank;

    if (!haggles(desk))
        *side = hx_cards_of(resource, 1);
    else if (hx_cards_get(*side, resource) < hx_cards_get(most, resource))
        *side += hx_cards_of(resource, 1);
    *other -= only(*other, resource);
    hx_desk_set_tool(desk, tool);
}

void hx_trade_put_forward(HxDesk *desk, guint clan, guint resource)
{
    const HxVerb *verb = desk->tool.verb;

    if (!verb || !hx_verb_is_exchange(verb)) {
        verb = hx_rules_find_stage_verb(desk->rules, desk->stage);
        if (!verb || !hx_verb_is_exchange(verb) || !hx_desk_find_move(desk, verb, clan))
            verb = &hx_verb_bank;
        hx_desk_choose(desk, verb, clan);
    }
    if (desk->tool.verb != verb || !hx_cards_get(desk->view->clans[clan].hand, resource))
        return;
    if (!is_swap(&desk->tool) && clan != get_clan(desk))
        hx_desk_set_tool(desk, (HxTool){verb, clan, HX_PLACE_NONE, 0, 0});
    add_card(desk, resource, clan == get_clan(desk));
}

static void give_cb(HxTradePanel *self, guint resource)
{
    add_card(self->desk, resource, TRUE);
}

static void get_cb(HxTradePanel *self, guint resource)
{
    add_card(self->desk, resource, FALSE);
}

static void give_fewer_cb(HxTradePanel *self, guint resource)
{
    HxTool tool = self->desk->tool;

    tool.give -= hx_cards_of(resource, 1);
    hx_desk_set_tool(self->desk, tool);
}

static void get_fewer_cb(HxTradePanel *self, guint resource)
{
    HxTool tool = self->desk->tool;

    tool.get -= hx_cards_of(resource, 1);
    hx_desk_set_tool(self->desk, tool);
}

/* What the bank takes for `get`. One kind is counted up to its rate; several must fit exactly, else 0. */
static HxCards find_price(HxDesk *desk)
{
    const HxTool *tool = &desk->tool;
    HxCards rates = desk->view->clans[get_clan(desk)].rates;
    guint wanted = MAX(1, hx_cards_total(tool->get)), paid_for = 0;

    if (!tool->give || is_swap(tool))
        return tool->give;
    if (only(tool->give, find_first(tool->give)) == tool->give)
        return hx_cards_of(find_first(tool->give),
                           MIN(99, wanted * hx_cards_get(rates, find_first(tool->give))));
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        if (hx_cards_get(tool->give, resource) % hx_cards_get(rates, resource))
            return 0;
        paid_for += hx_cards_get(tool->give, resource) / hx_cards_get(rates, resource);
    }
    return paid_for == wanted ? tool->give : 0;
}

/* The bank deals one card at a time. */
static void confirm_cb(HxDesk *desk)
{
    const HxVerb *verb = desk->tool.verb;
    guint clan = get_clan(desk);
    HxCards give = find_price(desk), get = desk->tool.get;

    while (give && get) {
        HxMove move = hx_move(verb, clan, find_first(give), find_first(get));

        give -= verb == &hx_verb_bank ? only(desk->view->clans[clan].rates, move.arg[0]) : give;
        get -= hx_cards_of(move.arg[1], 1);
        hx_desk_play(desk, &move);
    }
}

static void offer_cb(HxDesk *desk)
{

    const HxRefusal *refusal =
        hx_game_make_offer(desk->game, get_clan(desk), desk->tool.give, desk->tool.get);

    if (refusal)
        hx_desk_tell(desk, _(refusal->text), HX_PLACE_NONE);
    else if (hx_game_has_covering(desk->game))
        /* Everyone is about to look at the screen. */
        hx_game_cover(desk->game);
}

static void clan_clicked_cb(GtkWidget *button, HxDesk *desk)
{
    guint clan = hx_rules_get_clan(desk->rules, desk->seat, hx_widget_get_index(button));

    hx_desk_set_tool(desk, (HxTool){desk->tool.verb, clan, HX_PLACE_NONE, 0, desk->tool.get});
}

/* Sets `possible`, and returns what to say of the deal with the bank or the partner clan. */
static char *dup_verdict(HxDesk *desk, gboolean *possible)
{
    const HxTool *tool = &desk->tool;
    guint clan = get_clan(desk);
    HxCards price = find_price(desk), hand = desk->view->clans[clan].hand;

    *possible = FALSE;
    if (!tool->give || !tool->get)
        return g_strdup(_("Choose cards on both sides."));
    if (!price)
        return g_strdup(_("That does not fit the bank’s rates."));

    HxMove move = hx_move(tool->verb, clan, find_first(price), find_first(tool->get));
    const HxRefusal *refusal = hx_game_check(desk->game, &move);
    g_autofree char *cards = hx_term_cards(hx_catalog_current(), price);
    /* Translators: a colon and a list of cards follow, as in "The bank takes: 4 ore". */
    g_autofree char *deal = hx_term_labelled(hx_catalog_current(), _("The bank takes"), cards);
    g_autofree char *missing = NULL;

    if (!hx_cards_cover(hand, price)) {
        missing = hx_term_missing(hx_catalog_current(), hand, price);
        return g_strconcat(deal, " · ", missing, NULL);
    }
    if (!refusal && !is_swap(tool) && !hx_cards_cover(desk->view->bank, tool->get))
        refusal = &hx_refusal_bank_empty;
    if (refusal)
        return hx_desk_dup_refusal(desk, &move, refusal);
    *possible = TRUE;
    return is_swap(tool)
               ? hx_words_move(&(HxWords){hx_catalog_current(), desk->rules, hx_game_get_names(desk->game)},
                               desk->view, &move)
               : g_steal_pointer(&deal);
}

/* The kinds that the clan has enough of to give. */
static HxCards find_givable(HxDesk *desk, const HxClan *clan)
{
    HxCards kinds = 0;

    if (haggles(desk) || is_swap(&desk->tool))
        return clan->hand;
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++)
        kinds +=
            hx_cards_of(resource, hx_cards_get(clan->hand, resource) >= hx_cards_get(clan->rates, resource));
    return kinds;
}

/* Where a seat has two clans, a side is named by the clan whose cards it shows. */
static void name_side(HxDesk *desk, GtkLabel *title, guint clan)
{
    /* Translators: over the cards of one side of a trade. {clan} is a player's name, or a colour used as one:
     * "Red gives". */
    g_autofree char *text = hx_text_fill(
        _("{clan} gives"), "clan", hx_term_colour(hx_catalog_current(), desk->rules->colours[clan]), NULL);

    gtk_label_set_text(title, text);
}

static void refresh(HxTradePanel *self)
{
    HxDesk *desk = self->desk;
    const HxTool *tool = &desk->tool;

    if (!tool->verb || !hx_verb_is_exchange(tool->verb))
        return;

    guint clan = get_clan(desk);
    const HxClan *holder = &desk->view->clans[clan];
    gboolean possible, swaps = is_swap(tool);
    g_autofree char *verdict = dup_verdict(desk, &possible);
    g_autofree char *skips = hx_desk_dup_skip_notice(desk, tool->verb, desk->view->stage);
    g_autofree char *remark = g_strjoin("\n", verdict, skips, NULL);

    if (desk->rules->traits.clans_per_seat > 1)
        name_side(desk, self->give_title, clan);
    if (swaps)
        name_side(desk, self->get_title, hx_rules_get_clan(desk->rules, desk->seat, 1));
    hx_card_strip_set_cards(self->give, haggles(desk) ? tool->give : find_price(desk),
                            gtk_label_get_text(self->give_title));
    hx_card_strip_set_cards(self->get, tool->get, gtk_label_get_text(self->get_title));
    hx_card_strip_set_available(self->give, find_givable(desk, holder));
    hx_card_strip_set_rates(self->give, swaps ? 0 : holder->rates);
    if (swaps)
        hx_card_strip_set_available(self->get,
                                    desk->view->clans[hx_rules_get_clan(desk->rules, desk->seat, 1)].hand);
    else if (!haggles(desk))
        hx_card_strip_set_available(self->get, desk->view->bank);
    gtk_label_set_text(self->remark, remark);
    gtk_widget_set_sensitive(self->confirm, possible);
    gtk_widget_set_sensitive(self->offer, tool->give && tool->get);
    for (GtkWidget *each = gtk_widget_get_first_child(self->clan_row); each;
         each = gtk_widget_get_next_sibling(each))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(each),
                                     hx_widget_get_index(each) == clan / desk->rules->n_seats);
}

static void hx_trade_panel_class_init(HxTradePanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(HX_TYPE_ART_IMAGE);
    g_type_ensure(HX_TYPE_CARD_STRIP);
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/table/trade-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, HxTradePanel, clan_row);
    gtk_widget_class_bind_template_child(widget_class, HxTradePanel, sides);
    gtk_widget_class_bind_template_child(widget_class, HxTradePanel, give_title);
    gtk_widget_class_bind_template_child(widget_class, HxTradePanel, give);
    gtk_widget_class_bind_template_child(widget_class, HxTradePanel, sign);
    gtk_widget_class_bind_template_child(widget_class, HxTradePanel, get_title);
    gtk_widget_class_bind_template_child(widget_class, HxTradePanel, get);
    gtk_widget_class_bind_template_child(widget_class, HxTradePanel, remark);
    gtk_widget_class_bind_template_child(widget_class, HxTradePanel, button_row);
    gtk_widget_class_bind_template_callback(widget_class, give_cb);
    gtk_widget_class_bind_template_callback(widget_class, give_fewer_cb);
    gtk_widget_class_bind_template_callback(widget_class, get_cb);
    gtk_widget_class_bind_template_callback(widget_class, get_fewer_cb);
}

static void hx_trade_panel_init(HxTradePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void add_clan_buttons(HxTradePanel *self)
{
    HxDesk *desk = self->desk;

    hx_widget_keep_sides(self->clan_row);
    for (guint side = 0; side < desk->rules->traits.clans_per_seat; side++) {
        guint clan = hx_rules_get_clan(desk->rules, desk->seat, side);
        GtkWidget *button = g_object_new(
            GTK_TYPE_TOGGLE_BUTTON, "child", hx_part_art("clan", desk->rules->colours[clan], "medium"),
            "tooltip-text", hx_term_colour(hx_catalog_current(), desk->rules->colours[clan]), NULL);

        hx_widget_set_label(button, hx_term_colour(hx_catalog_current(), desk->rules->colours[clan]));
        hx_widget_set_index(button, side);
        g_signal_connect(button, "clicked", G_CALLBACK(clan_clicked_cb), desk);
        gtk_box_append(GTK_BOX(self->clan_row), button);
    }
}

GtkWidget *hx_trade_panel_new(HxDesk *desk)
{
    HxTradePanel *self = g_object_new(HX_TYPE_TRADE_PANEL, NULL);
    const HxVerb *verb = desk->tool.verb;

    self->desk = desk;
    self->confirm = hx_part_button(_(verb->label), "suggested-action", G_CALLBACK(confirm_cb), desk);
    self->offer = hx_part_button(_("Offer to Players"), "suggested-action", G_CALLBACK(offer_cb), desk);
    gtk_box_append(GTK_BOX(self->button_row),
                   hx_part_button(_("Close"), NULL, G_CALLBACK(hx_desk_cancel), desk));
    gtk_box_append(GTK_BOX(self->button_row), self->confirm);
    gtk_box_append(GTK_BOX(self->button_row), self->offer);
    gtk_widget_set_visible(self->offer, haggles(desk));
    hx_card_strip_set_returnable(self->give, haggles(desk));
    hx_card_strip_set_returnable(self->get, haggles(desk));
    hx_art_image_set_art(self->sign, is_swap(&desk->tool) ? verb->art : "action-trade", HX_NOBODY);
    if (is_swap(&desk->tool))
        hx_widget_keep_sides(self->sides);
    if (desk->rules->traits.clans_per_seat > 1 && !is_swap(&desk->tool))
        add_clan_buttons(self);
    else
        gtk_widget_set_visible(self->clan_row, FALSE);
    hx_desk_watch(desk, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
