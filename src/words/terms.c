/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "words/terms.h"

#include <glib/gi18n.h>

const char *hx_term_resource(const HxCatalog *catalog, guint resource)
{
    static const char *const names[] = {
        NC_("resource", "Brick"), NC_("resource", "Lumber"), NC_("resource", "Wool"),
        NC_("resource", "Grain"), NC_("resource", "Ore"),    NC_("resource", "Any resource"),
    };

    g_return_val_if_fail(resource < G_N_ELEMENTS(names), "");
    return TC_(catalog, "resource", names[resource]);
}

const char *hx_term_terrain(const HxCatalog *catalog, guint terrain)
{
    static const char *const names[] = {
        NC_("terrain", "Hills"),  NC_("terrain", "Forest"),    NC_("terrain", "Pasture"),
        NC_("terrain", "Fields"), NC_("terrain", "Mountains"), NC_("terrain", "Gold"),
        NC_("terrain", "Desert"), NC_("terrain", "Sea"),       NC_("terrain", "Unknown land"),
    };

    g_return_val_if_fail(terrain < G_N_ELEMENTS(names), "");
    return TC_(catalog, "terrain", names[terrain]);
}

const char *hx_term_card(const HxCatalog *catalog, guint card)
{
    static const char *const names[] = {
        NC_("card", "Knight"),         NC_("card", "Victory Point"), NC_("card", "Road Building"),
        NC_("card", "Year of Plenty"), NC_("card", "Monopoly"),      NC_("card", "Development card"),
    };

    g_return_val_if_fail(card < G_N_ELEMENTS(names), "");
    return TC_(catalog, "card", names[card]);
}

const char *hx_term_card_effect(const HxCatalog *catalog, guint card)
{
    static const char *const effects[] = {
        N_("Move the robber and steal a card."),
        N_("Worth 1 point, and secret until the game ends."),
        N_("Lengthen your routes by two pieces for free."),
        N_("Take any two cards from the bank."),
        N_("Name a resource and take all of it from every other clan."),
    };

    g_return_val_if_fail(card < G_N_ELEMENTS(effects), "");
    return T_(catalog, effects[card]);
}

const char *hx_term_colour(const HxCatalog *catalog, guint colour)
{
    static const char *const names[] = {
        NC_("clan", "Red"),   NC_("clan", "Blue"),  NC_("clan", "Orange"),
        NC_("clan", "White"), NC_("clan", "Green"), NC_("clan", "Brown"),
    };

    g_return_val_if_fail(colour < G_N_ELEMENTS(names), "");
    return TC_(catalog, "clan", names[colour]);
}

const char *hx_term_piece(const HxCatalog *catalog, guint piece)
{
    static const char *const names[] = {NC_("piece", "Road"), NC_("piece", "Ship"),
                                        NC_("piece", "Settlement"), NC_("piece", "City")};

    g_return_val_if_fail(piece >= HX_ROAD && piece < HX_N_PIECES, "");
    return TC_(catalog, "piece", names[piece - HX_ROAD]);
}

const char *hx_term_stage(const HxCatalog *catalog, guint stage)
{
    static const char *const names[] = {
        NC_("stage of a turn", "Set-up"),
        NC_("stage of a turn", "Roll"),
        NC_("stage of a turn", "Swap"),
        NC_("stage of a turn", "Trade"),
        NC_("stage of a turn", "Desertion"),
        NC_("stage of a turn", "Construction"),
        NC_("stage of a turn", "Special building"),
        NC_("stage of a turn", "Game over"),
    };

    g_return_val_if_fail(stage < G_N_ELEMENTS(names), "");
    return TC_(catalog, "stage of a turn", names[stage]);
}

char *hx_term_port(const HxCatalog *catalog, guint kind)
{
    static const char *const names[] = {
        N_("Brick port 2:1"), N_("Lumber port 2:1"), N_("Wool port 2:1"),
        N_("Grain port 2:1"), N_("Ore port 2:1"),    N_("Port 3:1"),
    };

    g_return_val_if_fail(kind < G_N_ELEMENTS(names), NULL);
    return g_strdup(T_(catalog, names[kind]));
}

char *hx_term_list(const HxCatalog *catalog, GPtrArray *items)
{
    g_ptr_array_add(items, NULL);
    /* Translators: what stands between the items of a list, as in "2 brick, 1 ore". */
    return g_strjoinv(TC_(catalog, "list separator", ", "), (char **) items->pdata);
}

static char *count(const HxCatalog *catalog, const HxPhrase *phrase, guint number)
{
    return hx_text_fill(hx_catalog_translate_phrase(catalog, phrase, number), "number",
                        hx_digits(number).text, NULL);
}

char *hx_term_cards(const HxCatalog *catalog, HxCards cards)
{
    static const HxPhrase phrases[] = {
        /* Translators: a count of resource cards, as an item of a list after a colon. */
        {NN_("{number} brick", "{number} brick")}, {NN_("{number} lumber", "{number} lumber")},
        {NN_("{number} wool", "{number} wool")},   {NN_("{number} grain", "{number} grain")},
        {NN_("{number} ore", "{number} ore")},     {NN_("{number} card", "{number} cards")},
    };
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);

    for (guint kind = 0; kind < G_N_ELEMENTS(phrases); kind++) {
        if (hx_cards_get(cards, kind))
            g_ptr_array_add(items, count(catalog, &phrases[kind], hx_cards_get(cards, kind)));
    }
    return hx_term_list(catalog, items);
}

char *hx_term_missing(const HxCatalog *catalog, HxCards hand, HxCards cost)
{
    static const HxPhrase phrases[] = {
        {NN_("Needs {number} more brick", "Needs {number} more brick")},
        {NN_("Needs {number} more lumber", "Needs {number} more lumber")},
        {NN_("Needs {number} more wool", "Needs {number} more wool")},
        {NN_("Needs {number} more grain", "Needs {number} more grain")},
        {NN_("Needs {number} more ore", "Needs {number} more ore")},
    };
    HxCards missing = hx_cards_missing(hand, cost);
    g_autofree char *cards = hx_term_cards(catalog, missing);

    for (guint kind = 0; kind < G_N_ELEMENTS(phrases) && missing; kind++) {
        if (hx_cards_get(missing, kind) == hx_cards_total(missing))
            return count(catalog, &phrases[kind], hx_cards_total(missing));
    }
    /* Translators: {cards} is a list such as "2 brick, 1 ore". */
    return hx_text_fill(T_(catalog, "Still needed: {cards}"), "cards", cards, NULL);
}

char *hx_term_labelled(const HxCatalog *catalog, const char *label, const char *details)
{
    /* Translators: an action or a heading, then what it applies to, as in "Build city: Forest 6, Hills 9". */
    return hx_text_fill(T_(catalog, "{label}: {details}"), "label", label, "details", details, NULL);
}

char *hx_term_exchange(const HxCatalog *catalog, HxCards give, HxCards get)
{
    g_autofree char *lost = hx_term_cards(catalog, give);
    g_autofree char *gained = hx_term_cards(catalog, get);

    /* Translators: cards given for cards received, as in "4 ore for 1 wool". */
    return hx_text_fill(T_(catalog, "{lost} for {gained}"), "lost", lost, "gained", gained, NULL);
}

char *hx_term_points(const HxCatalog *catalog, guint points)
{
    static const HxPhrase phrase = {NN_("{number} point", "{number} points")};

    return count(catalog, &phrase, points);
}

const char *hx_term_player(const HxCatalog *catalog, guint seat, gboolean is_computer)
{
    static const char *const computers[HX_MAX_SEATS] = {
        /* Translators: the first name of a computer player. Keep it, or spell it in your script. */
        NC_("computer's name", "Alva"),
        /* Translators: the first name of a computer player. Keep it, or spell it in your script. */
        NC_("computer's name", "Bruno"),
        /* Translators: the first name of a computer player. Keep it, or spell it in your script. */
        NC_("computer's name", "Cleo"),
        /* Translators: the first name of a computer player. Keep it, or spell it in your script. */
        NC_("computer's name", "Dario"),
        /* Translators: the first name of a computer player. Keep it, or spell it in your script. */
        NC_("computer's name", "Edda"),
        /* Translators: the first name of a computer player. Keep it, or spell it in your script. */
        NC_("computer's name", "Finn"),
    };

    g_return_val_if_fail(seat < HX_MAX_SEATS, "");
    if (is_computer)
        return g_intern_string(TC_(catalog, "computer's name", computers[seat]));

    g_autofree char *numbered =
        hx_text_fill(T_(catalog, "Player {number}"), "number", hx_digits(seat + 1).text, NULL);
    return g_intern_string(numbered);
}

const char *hx_term_name(const HxCatalog *catalog, const char *name, guint seat, gboolean is_computer)
{
    if (*name == '\0')
        return hx_term_player(catalog, seat, is_computer);
    for (guint former = 0; former < HX_MAX_SEATS; former++) {
        if (g_str_equal(name, hx_term_player(hx_catalog_find("en"), former, is_computer)))
            return hx_term_player(catalog, former, is_computer);
    }
    return name;
}

char *hx_term_left(const HxCatalog *catalog, guint number)
{
    /* Translators: how many pieces of a kind, or development cards, are still to be had. */
    static const HxPhrase phrase = {NN_("{number} left", "{number} left")};

    return count(catalog, &phrase, number);
}
