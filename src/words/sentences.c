/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Places, moves, prompts and events in words. */
#include "words/words.h"

#include "rules/refusals.h"

#include <glib/gi18n.h>

static char *name_seat(const HxRules *rules, const char *const *names, guint seat)
{
    return names && names[seat] && *names[seat] ? g_strdup(names[seat]) : hx_words_clan(rules, names, seat);
}

char *hx_words_labelled(const char *label, const char *details)
{
    /* Translators: an action or a heading, then what it applies to, as in "Build city: Forest 6, Hills 9". */
    return hx_text_fill(_("{label}: {details}"), "label", label, "details", details, NULL);
}

/* The log keeps to what is `lasting`: a desert's disc or a port may have come after the line that it words.
 */
static char *describe_tile(const HxTile *tile, gboolean lasting)
{
    const char *terrain = hx_words_terrain(tile->terrain);

    if (!tile->number || (lasting && tile->terrain == HX_DESERT))
        return g_strdup(terrain);
    if (tile->terrain == HX_DESERT && tile->yield < HX_N_RESOURCES)
        return hx_text_fill(_("{terrain} {number} ({resource})"), "terrain", terrain, "number",
                            hx_digits(tile->number).text, "resource", hx_words_resource(tile->yield), NULL);
    /* Translators: a hex and its number disc, as in "Forest 6". */
    return hx_text_fill(_("{terrain} {number}"), "terrain", terrain, "number", hx_digits(tile->number).text,
                        NULL);
}

static char *describe_place(const HxRules *rules, const HxState *view, HxPlace place, gboolean lasting)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    const HxPort *port = hx_state_get_port(rules, view, place);
    gboolean is_corner = hx_place_kind(place) == HX_PLACE_CORNER;
    guint index = hx_place_index(place);
    const guint16 *hexes = is_corner ? rules->board->corners[index].hex : rules->board->edges[index].hex;

    if (hx_place_kind(place) == HX_PLACE_HEX)
        return describe_tile(&view->tiles[index], lasting);
    if (!is_corner && hx_place_kind(place) != HX_PLACE_EDGE)
        return g_strdup(_("Off the map"));
    if (lasting && port && !is_corner)
        return hx_words_port(port->kind);

    for (guint i = 0; i < (is_corner ? rules->board->corners[index].n_hexes : 2); i++) {
        if (hexes[i] != HX_NO_INDEX && view->tiles[hexes[i]].terrain != HX_SEA)
            g_ptr_array_add(parts, describe_tile(&view->tiles[hexes[i]], lasting));
    }
    if (port && !lasting)
        g_ptr_array_add(parts, hx_words_port(port->kind));
    else if (is_corner ? parts->len == 0 : parts->len < 2)
        g_ptr_array_add(parts, g_strdup(hx_words_terrain(HX_SEA)));
    return hx_words_list(parts);
}

char *hx_words_place(const HxRules *rules, const HxState *view, HxPlace place)
{
    return describe_place(rules, view, place, FALSE);
}

static char *describe_exchange(HxCards give, HxCards get)
{
    g_autofree char *lost = hx_words_cards(give);
    g_autofree char *gained = hx_words_cards(get);

    /* Translators: cards given for cards received, as in "4 ore for 1 wool". */
    return hx_text_fill(_("{lost} for {gained}"), "lost", lost, "gained", gained, NULL);
}

/* What the move's own clan hands over. */
static HxCards get_price(const HxState *view, const HxMove *move)
{
    if (move->verb == &hx_verb_bank)
        return view->clans[move->clan].rates & hx_cards_of(move->arg[0], 0xff);
    return move->verb == &hx_verb_trade ? hx_move_get_given(move) : move->verb->cost;
}

static char *describe_argument(const HxRules *rules, const HxState *view, const char *const *names,
                               const HxMove *move, guint i)
{
    switch (move->verb->args[i]) {
    case HX_ARG_PLACE:
        return hx_words_place(rules, view, move->arg[i]);
    case HX_ARG_RESOURCE:
        return g_strdup(hx_words_resource(move->arg[i]));
    case HX_ARG_PORT:
        return hx_words_port(move->arg[i]);
    case HX_ARG_CLAN:
        return hx_words_clan(rules, names, move->arg[i]);
    case HX_ARG_OFFER:
        return describe_exchange(hx_move_get_given(move), hx_move_get_received(move));
    default:
        return g_strdup(hx_digits(move->arg[i]).text);
    }
}

char *hx_words_move(const HxRules *rules, const HxState *view, const char *const *names, const HxMove *move)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    const HxVerb *verb = move->verb;
    g_autofree char *details = NULL;

    if (verb->args[0] == HX_ARG_NONE)
        return g_strdup(_(verb->label));
    if (verb->args[0] == HX_ARG_RESOURCE && verb->args[1] == HX_ARG_RESOURCE) {
        HxCards price = get_price(view, move);

        details =
            describe_exchange(price ? price : hx_cards_of(move->arg[0], 1), hx_cards_of(move->arg[1], 1));
    } else {
        /* A piece that moves is described by where it goes. */
        for (guint i = verb->flags & HX_VERB_MOVES_PIECE ? 1 : 0; i < 2 && verb->args[i] != HX_ARG_NONE; i++)
            g_ptr_array_add(parts, describe_argument(rules, view, names, move, i));
        details = hx_words_list(parts);
    }
    return hx_words_labelled(_(verb->label), details);
}

char *hx_words_refusal(const HxRules *rules, const HxState *view, const HxMove *move,
                       const HxRefusal *refusal)
{
    if (refusal == &hx_refusal_cost && !view->clans[move->clan].covered_resources &&
        !(get_price(view, move) & HX_CARDS_GUARD))
        return hx_words_missing(view->clans[move->clan].hand, get_price(view, move));
    return g_strdup(_(refusal->text));
}

static const char *get_decision_prompt(const HxRules *rules, const HxState *view)
{
    const HxDecisionKind *kind = hx_state_get_owed(rules, view);

    if (kind == &hx_decision_start_settlement)
        return view->setup_step > rules->n_clans ? _("{clan}, place your second settlement.")
                                                 : _(kind->prompt.one);
    if (kind == &hx_decision_start_piece && rules->traits.has_ships)
        return _("{clan}, place a road or a ship at the new settlement.");
    if (kind == &hx_decision_robber && rules->traits.has_ships)
        return _("{clan}, move the robber or the pirate.");
    return hx_phrase_translate(&kind->prompt, view->owed[0].count);
}

static const char *get_stage_prompt(const HxRules *rules, const HxState *view)
{
    if (view->stage == HX_STAGE_OVER)
        return _(hx_event_win.text);
    if (view->stage == HX_STAGE_ROLL)
        return _("{player}, roll the dice.");
    if (view->stage == HX_STAGE_SPECIAL)
        return _("{player}, you may build before the next turn.");
    if (!rules->traits.has_stages)
        return _("{player}, trade, build or end your turn.");
    if (view->stage == HX_STAGE_SWAP || !rules->traits.ordered_stages)
        return _("{player}, swap, trade, desert or build.");
    if (view->stage == HX_STAGE_TRADE)
        return _("{player}, trade, desert or build.");
    return view->stage == HX_STAGE_DESERTION ? _("{player}, desert or build.")
                                             : _("{player}, build or end your turn.");
}

char *hx_words_prompt(const HxRules *rules, const HxState *view, const char *const *names)
{
    const HxDecision *owed = &view->owed[0];
    g_autofree char *player = name_seat(
        rules, names, view->stage == HX_STAGE_OVER ? view->winner : hx_state_get_decider(rules, view));
    g_autofree char *clan = NULL;

    if (!view->n_owed)
        return hx_text_fill(get_stage_prompt(rules, view), "player", player, NULL);
    clan = owed->of_seat ? g_strdup(player) : hx_words_clan(rules, names, owed->clan);
    return hx_text_fill(get_decision_prompt(rules, view), "clan", clan, "number", hx_digits(owed->count).text,
                        NULL);
}

char *hx_words_event(const HxRules *rules, const HxState *view, const char *const *names,
                     const HxEvent *event)
{
    const char *text = event->covered ? event->kind->secret_text : event->kind->text;
    g_autofree char *clan = NULL, *player = NULL, *other = NULL, *gained = NULL, *lost = NULL, *place = NULL;

    if (!text)
        return NULL;
    if (event->clan != HX_NOBODY) {
        clan = hx_words_clan(rules, names, event->clan);
        player = name_seat(rules, names, rules->seat_of[event->clan]);
    }
    if (event->other != HX_NOBODY)
        other = hx_words_clan(rules, names, event->other);
    if (event->place)
        place = describe_place(rules, view, event->place, TRUE);
    gained = hx_words_cards(event->gained);
    lost = hx_words_cards(event->lost);
    return hx_text_fill(_(text), "clan", clan, "player", player, "other", other, "gained", gained, "lost",
                        lost, "place", place, "card", hx_words_card(MIN(event->what, HX_N_CARDS)), "resource",
                        hx_words_resource(MIN(event->what, HX_ANY)), "number", hx_digits(event->number).text,
                        "title", event->title ? _(event->title) : NULL, NULL);
}

static void add_score_line(GString *lines, const char *label, guint points)
{
    g_autofree char *line = hx_words_labelled(label, hx_digits(points).text);

    if (points)
        g_string_append_printf(lines, "%s%s", lines->len ? "\n" : "", line);
}

char *hx_words_score(const HxRules *rules, const HxState *view, guint clan)
{
    const HxClan *own = &view->clans[clan];
    GString *lines = g_string_new(NULL);

    add_score_line(lines, _("Settlements"), own->n_pieces[HX_SETTLEMENT]);
    add_score_line(lines, _("Cities"), 2 * own->n_pieces[HX_CITY]);
    for (guint i = 0; rules->awards[i]; i++) {
        if (view->holder[i] != HX_NOBODY && rules->seat_of[view->holder[i]] == rules->seat_of[clan])
            add_score_line(lines, _(rules->awards[i]->title), rules->traits.award_points);
    }
    HX_HOOK_FOREACH(each, rules, points)
        add_score_line(lines, _((*each)->title), (*each)->points(rules, view, clan));
    add_score_line(lines, _("Point cards"), own->points - hx_state_get_open_points(view, clan));
    return g_string_free(lines, FALSE);
}
