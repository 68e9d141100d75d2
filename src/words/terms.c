/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The names of things. */
#include "words/words.h"

#include <glib/gi18n.h>

const char *hx_words_resource(guint resource)
{
    static const char *const names[] = {
        NC_("resource", "Brick"), NC_("resource", "Lumber"), NC_("resource", "Wool"),
        NC_("resource", "Grain"), NC_("resource", "Ore"),    NC_("resource", "Any resource"),
    };

    g_return_val_if_fail(resource < G_N_ELEMENTS(names), "");
    return g_dpgettext2(NULL, "resource", names[resource]);
}

const char *hx_words_terrain(guint terrain)
{
    static const char *const names[] = {
        NC_("terrain", "Hills"),  NC_("terrain", "Forest"),    NC_("terrain", "Pasture"),
        NC_("terrain", "Fields"), NC_("terrain", "Mountains"), NC_("terrain", "Gold"),
        NC_("terrain", "Desert"), NC_("terrain", "Sea"),       NC_("terrain", "Unknown land"),
    };

    g_return_val_if_fail(terrain < G_N_ELEMENTS(names), "");
    return g_dpgettext2(NULL, "terrain", names[terrain]);
}

const char *hx_words_card(guint card)
{
    static const char *const names[] = {
        NC_("card", "Knight"),         NC_("card", "Victory Point"), NC_("card", "Road Building"),
        NC_("card", "Year of Plenty"), NC_("card", "Monopoly"),      NC_("card", "Development card"),
    };

    g_return_val_if_fail(card < G_N_ELEMENTS(names), "");
    return g_dpgettext2(NULL, "card", names[card]);
}

const char *hx_words_card_effect(guint card)
{
    static const char *const effects[] = {
        N_("Move the robber and steal a card."),
        N_("Worth 1 point, and secret until the game ends."),
        N_("Lengthen your routes by two pieces for free."),
        N_("Take any two cards from the bank."),
        N_("Name a resource and take all of it from every other clan."),
    };

    g_return_val_if_fail(card < G_N_ELEMENTS(effects), "");
    return _(effects[card]);
}

const char *hx_words_colour(guint colour)
{
    static const char *const names[] = {
        NC_("clan", "Red"),   NC_("clan", "Blue"),  NC_("clan", "Orange"),
        NC_("clan", "White"), NC_("clan", "Green"), NC_("clan", "Brown"),
    };

    g_return_val_if_fail(colour < G_N_ELEMENTS(names), "");
    return g_dpgettext2(NULL, "clan", names[colour]);
}

const char *hx_words_piece(guint piece)
{
    static const char *const names[] = {NC_("piece", "Road"), NC_("piece", "Ship"),
                                        NC_("piece", "Settlement"), NC_("piece", "City")};

    g_return_val_if_fail(piece >= HX_ROAD && piece < HX_N_PIECES, "");
    return g_dpgettext2(NULL, "piece", names[piece - HX_ROAD]);
}

const char *hx_words_stage(guint stage)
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
    return g_dpgettext2(NULL, "stage of a turn", names[stage]);
}

char *hx_words_port(guint kind)
{
    static const char *const names[] = {
        N_("Brick port 2:1"), N_("Lumber port 2:1"), N_("Wool port 2:1"),
        N_("Grain port 2:1"), N_("Ore port 2:1"),    N_("Port 3:1"),
    };

    g_return_val_if_fail(kind < G_N_ELEMENTS(names), NULL);
    return g_strdup(_(names[kind]));
}

char *hx_words_list(GPtrArray *items)
{
    g_ptr_array_add(items, NULL);
    /* Translators: what stands between the items of a list, as in "2 brick, 1 ore". */
    return g_strjoinv(C_("list separator", ", "), (char **) items->pdata);
}

static char *count(const HxPhrase *phrase, guint number)
{
    return hx_text_fill(hx_phrase_translate(phrase, number), "number", hx_digits(number).text, NULL);
}

char *hx_words_cards(HxCards cards)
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
            g_ptr_array_add(items, count(&phrases[kind], hx_cards_get(cards, kind)));
    }
    return hx_words_list(items);
}

char *hx_words_missing(HxCards hand, HxCards cost)
{
    static const HxPhrase phrases[] = {
        {NN_("Needs {number} more brick", "Needs {number} more brick")},
        {NN_("Needs {number} more lumber", "Needs {number} more lumber")},
        {NN_("Needs {number} more wool", "Needs {number} more wool")},
        {NN_("Needs {number} more grain", "Needs {number} more grain")},
        {NN_("Needs {number} more ore", "Needs {number} more ore")},
    };
    HxCards missing = hx_cards_missing(hand, cost);
    g_autofree char *cards = hx_words_cards(missing);

    for (guint kind = 0; kind < G_N_ELEMENTS(phrases) && missing; kind++) {
        if (hx_cards_get(missing, kind) == hx_cards_total(missing))
            return count(&phrases[kind], hx_cards_total(missing));
    }
    /* Translators: {cards} is a list such as "2 brick, 1 ore". */
    return hx_text_fill(_("Still needed: {cards}"), "cards", cards, NULL);
}

char *hx_words_clan(const HxRules *rules, const char *const *names, guint clan)
{
    const char *colour = hx_words_colour(rules->colours[clan]);
    const char *name = names ? names[rules->seat_of[clan]] : NULL;

    if (!name || !*name)
        return g_strdup(colour);
    if (rules->traits.clans_per_seat == 1)
        return g_strdup(name);
    /* Translators: a player's name, and the colour of one of their two clans. */
    return hx_text_fill(_("{player} ({colour})"), "player", name, "colour", colour, NULL);
}
