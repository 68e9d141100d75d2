/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/cost-list.h"

#include "ui/board/art-image.h"
#include "ui/table/moves.h"
#include "ui/table/parts.h"
#include "ui/table/reasons.h"
#include "words/terms.h"

#include <glib/gi18n.h>

/* What a row holds beside its picture, and what each card of a cost takes of that, in letters. */
#define ROW_LETTERS 21.5
#define CARD_LETTERS 2.4

#define HX_TYPE_COST_ROW (hx_cost_row_get_type())
G_DECLARE_FINAL_TYPE(HxCostRow, hx_cost_row, HX, COST_ROW, GtkButton)

struct _HxCostRow {
    GtkButton parent_instance;

    HxDesk *desk;
    const HxVerb *verb;
    guint side;
    GtkWidget *art, *cost, *status;
};

G_DEFINE_FINAL_TYPE(HxCostRow, hx_cost_row, GTK_TYPE_BUTTON)

static guint get_clan(HxCostRow *self)
{
    return hx_rules_get_clan(self->desk->rules, self->desk->seat, self->side);
}

static gboolean is_of_one_kind(HxCards cards)
{
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        if (hx_cards_get(cards, resource))
            return hx_cards_get(cards, resource) == hx_cards_total(cards);
    }
    return FALSE;
}

/* One short line: a longer list of missing cards is left to the faded pictures and the tooltip. */
static char *dup_status(HxCostRow *self, const HxClan *clan)
{
    const HxVerb *verb = self->verb;
    guint left =
        verb->piece ? hx_piece_limit(verb->piece) - clan->n_pieces[verb->piece] : self->desk->view->deck_size;
    gboolean is_limited = verb->cost && (verb->piece || verb->chance == HX_CHANCE_CARD);

    if (!clan->covered_resources && is_of_one_kind(hx_cards_missing(clan->hand, verb->cost)) &&
        (left || !is_limited))
        return hx_term_missing(hx_catalog_current(), clan->hand, verb->cost);
    if (!is_limited)
        return NULL;
    /* Translators: how many pieces of a kind, or development cards, are still to be had. */
    return hx_text_fill(ngettext("{number} left", "{number} left", left), "number", hx_digits(left).text,
                        NULL);
}

static char *dup_help(HxCostRow *self, guint clan)
{
    HxDesk *desk = self->desk;
    const HxClan *holder = &desk->view->clans[clan];
    g_autofree char *cards = hx_term_cards(hx_catalog_current(), self->verb->cost);
    g_autofree char *title = self->verb->cost
                                 ? hx_term_labelled(hx_catalog_current(), _(self->verb->label), cards)
                                 : g_strdup(_(self->verb->label));
    g_autofree char *reason = NULL;

    if (!holder->covered_resources && !hx_cards_cover(holder->hand, self->verb->cost))
        reason = hx_term_missing(hx_catalog_current(), holder->hand, self->verb->cost);
    else if (!holder->covered_resources && desk->seat == desk->decider)
        reason = hx_desk_dup_verb_reason(desk, self->verb, clan);
    return g_strjoin("\n", title, reason, NULL);
}

static void refresh(HxCostRow *self)
{
    HxDesk *desk = self->desk;
    guint clan = get_clan(self), colour = desk->rules->colours[clan];
    const HxClan *holder = &desk->view->clans[clan];
    const HxTool *tool = &desk->tool;
    g_autofree char *status = dup_status(self, holder);
    g_autofree char *help = dup_help(self, clan);
    g_autofree char *name = hx_term_labelled(
        hx_catalog_current(), hx_term_colour(hx_catalog_current(), colour), _(self->verb->label));
    gboolean usable =
        desk->seat == desk->decider &&
        hx_desk_find_move(desk, self->verb == &hx_verb_bank ? &hx_verb_end : self->verb, clan) &&
        !(self->verb == &hx_verb_bank && desk->view->stage == HX_STAGE_SPECIAL);

    hx_art_image_set_art(HX_ART_IMAGE(self->art), hx_verb_get_art(self->verb), colour);
    hx_part_cards_mark_missing(self->cost, holder->covered_resources ? NULL : &holder->hand);
    gtk_label_set_text(GTK_LABEL(self->status), status);
    gtk_widget_set_visible(self->status, status && !desk->compact);
    hx_widget_set_help(GTK_WIDGET(self), help);
    if (desk->rules->traits.clans_per_seat > 1)
        hx_widget_set_label(GTK_WIDGET(self), name);
    hx_widget_set_class(GTK_WIDGET(self), "usable", usable);
    hx_widget_set_class(GTK_WIDGET(self), "chosen",
                        tool->verb == self->verb && (tool->clan == clan || tool->clan == HX_NOBODY));
}

static void hx_cost_row_clicked(GtkButton *button)
{
    HxCostRow *self = HX_COST_ROW(button);

    hx_desk_choose(self->desk, self->verb, get_clan(self));
}

static void hx_cost_row_class_init(HxCostRowClass *klass)
{
    GTK_BUTTON_CLASS(klass)->clicked = hx_cost_row_clicked;
}

static void hx_cost_row_init(HxCostRow *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "cost-row");
    gtk_widget_add_css_class(GTK_WIDGET(self), "flat");
}

static const char *get_title(const HxVerb *verb)
{
    if (verb == &hx_verb_bank)
        return hx_term_stage(hx_catalog_current(), HX_STAGE_TRADE);
    if (verb->chance == HX_CHANCE_CARD)
        return _("Development card");
    return verb->piece && verb->cost ? hx_term_piece(hx_catalog_current(), verb->piece) : _(verb->label);
}

/* Whether the cost fits beside the title without breaking a word of it. */
static gboolean shares_line(const char *title, GtkWidget *cost)
{
    g_auto(GStrv) words = g_strsplit(title, " ", -1);
    double room = ROW_LETTERS;

    for (GtkWidget *card = gtk_widget_get_first_child(cost); card; card = gtk_widget_get_next_sibling(card))
        room -= CARD_LETTERS;
    for (guint i = 0; words[i]; i++) {
        if ((double) g_utf8_strlen(words[i], -1) > room)
            return FALSE;
    }
    return TRUE;
}

static GtkWidget *new_row(HxDesk *desk, const HxVerb *verb, guint side)
{
    HxCostRow *self = g_object_new(HX_TYPE_COST_ROW, NULL);
    GtkWidget *grid = gtk_grid_new(), *title = hx_part_label(get_title(verb), "row-title");

    self->desk = desk;
    self->verb = verb;
    self->side = side;
    self->art = hx_part_art(NULL, HX_NOBODY, "medium");
    self->cost = hx_part_cards(verb->cost, "tiny");
    self->status = hx_part_label(NULL, "status");
    gtk_widget_set_hexpand(title, TRUE);
    gtk_widget_set_vexpand(title, TRUE);
    gtk_widget_set_vexpand(grid, FALSE);
    gtk_widget_set_visible(self->cost, verb->cost != 0);
    gtk_widget_set_halign(self->cost, GTK_ALIGN_END);

    gboolean shares = shares_line(get_title(verb), self->cost);

    gtk_grid_attach(GTK_GRID(grid), self->art, 0, 0, 1, 3);
    gtk_grid_attach(GTK_GRID(grid), title, 1, 0, shares ? 1 : 2, 1);
    gtk_grid_attach(GTK_GRID(grid), self->cost, 2, shares ? 0 : 1, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), self->status, 1, 2, 2, 1);
    gtk_button_set_child(GTK_BUTTON(self), grid);
    hx_widget_set_label(GTK_WIDGET(self), verb == &hx_verb_bank ? get_title(verb) : _(verb->label));
    hx_desk_watch(desk, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}

/* Pieces first, from the smallest; then whatever else has a price; then the rest. */
static guint get_rank(const HxVerb *verb)
{
    if (verb->cost)
        return verb->piece ? verb->piece : HX_N_PIECES;
    return HX_N_PIECES + 1 + hx_verb_is_exchange(verb);
}

const HxVerb *hx_cost_list_get_verb(const HxRules *rules, guint row)
{
    for (guint rank = 0; rank <= HX_N_PIECES + 2; rank++) {
        for (const HxVerb *const *verb = rules->verbs; *verb; verb++) {
            if (get_rank(*verb) == rank && hx_verb_has_row(rules, *verb) && row-- == 0)
                return *verb;
        }
    }
    return NULL;
}

GtkWidget *hx_cost_list_new(HxDesk *desk, guint side)
{
    GtkWidget *list = hx_part_box(GTK_ORIENTATION_VERTICAL, "cost-list");
    const HxVerb *verb;

    for (guint row = 0; (verb = hx_cost_list_get_verb(desk->rules, row)); row++)
        gtk_box_append(GTK_BOX(list), new_row(desk, verb, side));
    return list;
}
