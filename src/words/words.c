/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "words/words.h"

#include "rules/refusals.h"

#include <glib/gi18n.h>

static gboolean has_name(const HxWords *self, guint seat)
{
    return self->names && self->names[seat] && *self->names[seat];
}

const char *hx_words_player(const HxWords *self, guint seat)
{
    return has_name(self, seat) ? self->names[seat]
                                : hx_term_colour(self->catalog, self->rules->colours[seat]);
}

char *hx_words_clan(const HxWords *self, guint clan)
{
    const char *colour = hx_term_colour(self->catalog, self->rules->colours[clan]);
    guint seat = self->rules->seat_of[clan];

    if (!has_name(self, seat))
        return g_strdup(colour);
    if (self->rules->traits.clans_per_seat == 1)
        return g_strdup(self->names[seat]);
    /* Translators: a player's name, and the colour of one of their two clans. */
    return hx_text_fill(T_(self->catalog, "{player} ({colour})"), "player", self->names[seat], "colour",
                        colour, NULL);
}

/* The log keeps to what is `lasting`: a desert's disc or a port may have come after the line that it words.
 */
static char *describe_tile(const HxWords *self, const HxTile *tile, gboolean lasting)
{
    const char *terrain = hx_term_terrain(self->catalog, tile->terrain);

    if (!tile->number || (lasting && tile->terrain == HX_DESERT))
        return g_strdup(terrain);
    if (tile->terrain == HX_DESERT && tile->yield < HX_N_RESOURCES)
        return hx_text_fill(T_(self->catalog, "{terrain} {number} ({resource})"), "terrain", terrain,
                            "number", hx_digits(tile->number).text, "resource",
                            hx_term_resource(self->catalog, tile->yield), NULL);
    /* Translators: a hex and its number disc, as in "Forest 6". */
    return hx_text_fill(T_(self->catalog, "{terrain} {number}"), "terrain", terrain, "number",
                        hx_digits(tile->number).text, NULL);
}

static char *describe_place(const HxWords *self, const HxState *view, HxPlace place, gboolean lasting)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    const HxPort *port = hx_state_get_port(self->rules, view, place);
    gboolean is_corner = hx_place_kind(place) == HX_PLACE_CORNER;
    guint index = hx_place_index(place);
    const guint16 *hexes =
        is_corner ? self->rules->board->corners[index].hex : self->rules->board->edges[index].hex;

    if (hx_place_kind(place) == HX_PLACE_HEX)
        return describe_tile(self, &view->tiles[index], lasting);
    if (!is_corner && hx_place_kind(place) != HX_PLACE_EDGE)
        return g_strdup(T_(self->catalog, "Off the map"));
    if (lasting && port && !is_corner)
        return hx_term_port(self->catalog, port->kind);

    for (guint i = 0; i < (is_corner ? self->rules->board->corners[index].n_hexes : 2); i++) {
        if (hexes[i] != HX_NO_INDEX && view->tiles[hexes[i]].terrain != HX_SEA)
            g_ptr_array_add(parts, describe_tile(self, &view->tiles[hexes[i]], lasting));
    }
    if (port && !lasting)
        g_ptr_array_add(parts, hx_term_port(self->catalog, port->kind));
    else if (is_corner ? parts->len == 0 : parts->len < 2)
        g_ptr_array_add(parts, g_strdup(hx_term_terrain(self->catalog, HX_SEA)));
    return hx_term_list(self->catalog, parts);
}

char *hx_words_place(const HxWords *self, const HxState *view, HxPlace place)
{
    return describe_place(self, view, place, FALSE);
}

/* What the move's own clan hands over. */
static HxCards get_price(const HxState *view, const HxMove *move)
{
    if (move->verb == &hx_verb_bank)
        return view->clans[move->clan].rates & hx_cards_of(move->arg[0], 0xff);
    return move->verb == &hx_verb_trade ? hx_move_get_given(move) : move->verb->cost;
}

static char *describe_argument(const HxWords *self, const HxState *view, const HxMove *move, guint i)
{
    switch (move->verb->args[i]) {
    case HX_ARG_PLACE:
        return hx_words_place(self, view, move->arg[i]);
    case HX_ARG_RESOURCE:
        return g_strdup(hx_term_resource(self->catalog, move->arg[i]));
    case HX_ARG_PORT:
        return hx_term_port(self->catalog, move->arg[i]);
    case HX_ARG_CLAN:
        return hx_words_clan(self, move->arg[i]);
    case HX_ARG_OFFER:
        return hx_term_exchange(self->catalog, hx_move_get_given(move), hx_move_get_received(move));
    default:
        return g_strdup(hx_digits(move->arg[i]).text);
    }
}

char *hx_words_move(const HxWords *self, const HxState *view, const HxMove *move)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    const HxVerb *verb = move->verb;
    g_autofree char *details = NULL;

    if (verb->args[0] == HX_ARG_NONE)
        return g_strdup(T_(self->catalog, verb->label));
    if (verb->args[0] == HX_ARG_RESOURCE && verb->args[1] == HX_ARG_RESOURCE &&
        !(verb->flags & HX_VERB_OWN_COST)) {
        HxCards price = get_price(view, move);

        details = hx_term_exchange(self->catalog, price ? price : hx_cards_of(move->arg[0], 1),
                                   hx_cards_of(move->arg[1], 1));
    } else {
        /* A piece that moves is described by where it goes. */
        for (guint i = verb->flags & HX_VERB_MOVES_PIECE ? 1 : 0; i < 2 && verb->args[i] != HX_ARG_NONE; i++)
            g_ptr_array_add(parts, describe_argument(self, view, move, i));
        details = hx_term_list(self->catalog, parts);
    }
    return hx_term_labelled(self->catalog, T_(self->catalog, verb->label), details);
}

char *hx_words_refusal(const HxWords *self, const HxState *view, const HxMove *move, const HxRefusal *refusal)
{
    if (refusal == &hx_refusal_cost && !view->clans[move->clan].covered_resources &&
        !(get_price(view, move) & HX_CARDS_GUARD))
        return hx_term_missing(self->catalog, view->clans[move->clan].hand, get_price(view, move));
    return g_strdup(T_(self->catalog, refusal->text));
}

static const char *get_decision_prompt(const HxWords *self, const HxState *view)
{
    const HxDecisionKind *kind = hx_state_get_owed(self->rules, view);

    if (kind == &hx_decision_start_settlement)
        return view->setup_step > self->rules->n_clans
                   ? T_(self->catalog, "{clan}, place your second settlement.")
                   : T_(self->catalog, kind->prompt.one);
    if (kind == &hx_decision_start_piece && self->rules->traits.has_ships)
        return T_(self->catalog, "{clan}, place a road or a ship at the new settlement.");
    if (kind == &hx_decision_robber && self->rules->traits.has_pirate)
        return T_(self->catalog, "{clan}, move the robber or the pirate.");
    return hx_catalog_translate_phrase(self->catalog, &kind->prompt, view->owed[0].count);
}

static const char *get_stage_prompt(const HxWords *self, const HxState *view)
{
    if (view->stage == HX_STAGE_OVER)
        return T_(self->catalog, hx_event_win.text);
    if (view->stage == HX_STAGE_ROLL)
        return self->rules->traits.has_seasons ? T_(self->catalog, "{player}, bring in the harvest.")
                                               : T_(self->catalog, "{player}, roll the dice.");
    if (view->stage == HX_STAGE_PAIRED)
        return T_(self->catalog,
                  "{player}, as the paired player you may build, play a card and trade with the bank.");
    if (view->stage == HX_STAGE_SPECIAL)
        return T_(self->catalog, "{player}, you may build before the next turn.");
    if (view->trade_closed)
        return T_(self->catalog, "{player}, build or end your turn.");
    if (!self->rules->traits.has_stages)
        return T_(self->catalog, "{player}, trade, build or end your turn.");
    if (view->stage == HX_STAGE_SWAP || !self->rules->traits.ordered_stages)
        return T_(self->catalog, "{player}, swap, trade, desert or build.");
    if (view->stage == HX_STAGE_TRADE)
        return T_(self->catalog, "{player}, trade, desert or build.");
    return view->stage == HX_STAGE_DESERTION ? T_(self->catalog, "{player}, desert or build.")
                                             : T_(self->catalog, "{player}, build or end your turn.");
}

char *hx_words_prompt(const HxWords *self, const HxState *view)
{
    const HxDecision *owed = &view->owed[0];
    const char *player = hx_words_player(
        self, view->stage == HX_STAGE_OVER ? view->winner : hx_state_get_decider(self->rules, view));
    const HxDecisionKind *kind = hx_state_get_owed(self->rules, view);
    g_autofree char *clan = NULL, *other = NULL;

    if (!view->n_owed)
        return hx_text_fill(get_stage_prompt(self, view), "player", player, NULL);
    clan = owed->of_seat ? g_strdup(player) : hx_words_clan(self, owed->clan);
    other = kind->has_other ? hx_words_clan(self, owed->other) : NULL;
    return hx_text_fill(get_decision_prompt(self, view), "clan", clan, "number", hx_digits(owed->count).text,
                        "other", other, "title", kind->title ? T_(self->catalog, kind->title) : NULL, NULL);
}

static const char *get_activity(const HxWords *self, const HxState *view)
{
    static const struct {
        const HxDecisionKind *kind;
        const char *text;
    } activities[] = {
        {&hx_decision_start_settlement, N_("{player} is placing a settlement.")},
        {&hx_decision_start_piece, N_("{player} is placing a piece.")},
        {&hx_decision_free_piece, N_("{player} is placing a piece.")},
        {&hx_decision_discard, N_("{player} is discarding.")},
        {&hx_decision_robber, N_("{player} is moving the robber.")},
        {&hx_decision_steal, N_("{player} is choosing whom to rob.")},
        {&hx_decision_take, N_("{player} is picking cards from the bank.")},
    };
    const HxDecisionKind *owed = hx_state_get_owed(self->rules, view);

    for (guint i = 0; i < G_N_ELEMENTS(activities); i++) {
        if (activities[i].kind == owed)
            return T_(self->catalog, activities[i].text);
    }
    if (owed)
        return T_(self->catalog, "{player} is making a choice.");
    if (view->stage == HX_STAGE_ROLL)
        return self->rules->traits.has_seasons ? T_(self->catalog, "{player} is about to harvest.")
                                               : T_(self->catalog, "{player} is about to roll.");
    if (view->stage == HX_STAGE_PAIRED)
        return T_(self->catalog, "{player} plays as the paired player.");
    if (view->stage == HX_STAGE_SPECIAL)
        return T_(self->catalog, "{player} may build before the next turn.");
    return T_(self->catalog, "{player} is trading and building.");
}

char *hx_words_activity(const HxWords *self, const HxState *view)
{
    if (view->stage == HX_STAGE_OVER)
        return hx_words_prompt(self, view);
    return hx_text_fill(get_activity(self, view), "player",
                        hx_words_player(self, hx_state_get_decider(self->rules, view)), NULL);
}

char *hx_words_event(const HxWords *self, const HxState *view, const HxEvent *event)
{
    const char *text = event->covered ? event->kind->secret_text : event->kind->text;
    const char *player = NULL;
    g_autofree char *clan = NULL, *other = NULL, *gained = NULL, *lost = NULL, *place = NULL;

    if (!text)
        return NULL;
    if (event->clan != HX_NOBODY) {
        clan = hx_words_clan(self, event->clan);
        player = hx_words_player(self, self->rules->seat_of[event->clan]);
    }
    if (event->other != HX_NOBODY)
        other = hx_words_clan(self, event->other);
    if (event->place)
        place = describe_place(self, view, event->place, TRUE);
    gained = hx_term_cards(self->catalog, event->gained);
    lost = hx_term_cards(self->catalog, event->lost);
    return hx_text_fill(
        T_(self->catalog, text), "clan", clan, "player", player, "other", other, "gained", gained, "lost",
        lost, "place", place, "card", hx_term_card(self->catalog, MIN(event->what, HX_N_CARDS)), "resource",
        hx_term_resource(self->catalog, MIN(event->what, HX_ANY)), "number", hx_digits(event->number).text,
        "title", event->title ? T_(self->catalog, event->title) : NULL, NULL);
}
