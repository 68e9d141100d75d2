/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/advice-words.h"

#include "play/verbs.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_SHOWN 2
#define MOST_STEPS 3

static const HxPhrase sentences[HX_N_REASONS] = {
    /* Translators: a reason for a hinted move, like the sentences that follow it. */
    [HX_REASON_WINS] = {.one = N_("This leads to a win in this very turn.")},
    [HX_REASON_ONLY_MOVE] = {.one = N_("There is no other move.")},
    /* Translators: {move} is the name of a move, such as "Lay siege: Forest 6". */
    [HX_REASON_ENABLES] = {.one = N_("This makes “{move}” possible.")},
    /* Translators: {cards} is a list such as "2 brick, 1 ore". */
    [HX_REASON_HAUL] = {.one = N_("Going by what can be seen, {clan} would get about this much: {cards}.")},
    /* Translators: {move} is the name of a move, such as "Build city: Forest 6". */
    [HX_REASON_MAY_ENABLE] = {.one = N_("With luck, “{move}” can follow.")},
    /* Translators: {title} is an award, such as "Longest Route". */
    [HX_REASON_AWARD] = {.one = N_("{clan} would win an award: {title}.")},
    [HX_REASON_SETS_BACK] = {NN_("{clan} would fall back to {number} point.",
                                 "{clan} would fall back to {number} points.")},
    [HX_REASON_UNBLOCKS] = {.one = N_("The robber would stop blocking {clan} ({place}).")},
    [HX_REASON_HURTS_LEADER] = {.one = N_("{clan} is in the lead, and would produce {number}% less.")},
    [HX_REASON_HURTS] = {.one = N_("{clan} would produce {number}% less.")},
    [HX_REASON_CLOSES_PORT] = {.one = N_("{clan} would lose the use of a port.")},
    [HX_REASON_STOPS_SHIPS] = {.one = N_("The pirate would hold up the ships of {clan}.")},
    /* Translators: a drawback of the hinted move; {clan} is the player's own. */
    [HX_REASON_BLOCKS_OWN] = {.one = N_("The robber would then block {clan} ({place}).")},
    [HX_REASON_STOPS_OWN_SHIPS] = {.one = N_("The pirate would hold up the ships of {clan}.")},
    [HX_REASON_CLOSES_OWN_PORT] = {.one = N_("{clan} would lose the use of a port.")},
    [HX_REASON_FREES_SHIPS] = {.one = N_("The pirate would leave the ships of {clan}.")},
    [HX_REASON_POINT_CARD_WINS] = {.one = N_("A point card would win the game.")},
    [HX_REASON_STEALS] = {NN_("This steals from {clan}, who holds {number} card.",
                              "This steals from {clan}, who holds {number} cards.")},
    /* Translators: {kinds} is the name of a resource. */
    [HX_REASON_LIKELY_CARD] = {.one = N_("The likeliest card to steal: {kinds}.")},
    [HX_REASON_LEADS] = {.one = N_("{player} is in the lead.")},
    [HX_REASON_DRAWS] =
        {.one = N_("Of the development cards not yet seen, {number}% are knights and {total}% are points.")},
    /* Translators: the dots under a number show how often it is rolled. A site is a corner to settle on. */
    [HX_REASON_DOTS] = {NN_("The numbers there have {number} dot; the most at any free site is {total}.",
                            "The numbers there have {number} dots; the most at any free site is {total}.")},
    /* Translators: {kinds} is a list of resources, such as "Brick, Ore". */
    [HX_REASON_NEW_RESOURCE] = {.one = N_("{clan} would begin to produce: {kinds}.")},
    /* Translators: {kinds} is a list of resources, such as "Brick, Ore". */
    [HX_REASON_INCOME] = {.one = N_("{clan} would produce {number}% more cards ({kinds}).")},
    /* Translators: {port} is a port's name, such as "Ore port 2:1". */
    [HX_REASON_PORT] = {.one = N_("{clan} could trade more cheaply ({port}).")},
    [HX_REASON_DISCOVERS] = {.one = N_("{clan} would discover new land.")},
    [HX_REASON_SITE] = {NN_("{clan} would be {number} piece away from a site for a settlement ({place}).",
                            "{clan} would be {number} pieces away from a site for a settlement ({place}).")},
    [HX_REASON_NEW_ISLAND] = {.one = N_("{clan} has no building on that island yet.")},
    [HX_REASON_DENIES_SITE] = {.one = N_("{clan} would lose a site for a settlement ({place}).")},
    /* Translators: {total} is the target. */
    [HX_REASON_POINTS] = {NN_("{clan} would have {number} point of {total}.",
                              "{clan} would have {number} points of {total}.")},
    [HX_REASON_LAGS] = {.one = N_("Both clans must reach the target, and {clan} is behind.")},
    /* Translators: {title} is an award; the numbers are what it measures, such as a route's length. */
    [HX_REASON_NEARS_AWARD] = {.one = N_(
                                   "{title}: {clan} would be at {number}, and needs {total} for the award.")},
    /* Translators: {title} is an award; the numbers are what it measures, such as a route's length. */
    [HX_REASON_KEEPS_AWARD] = {.one = N_(
                                   "{title}: {clan} would be further ahead, with {number} against {total}.")},
    /* Translators: {number} is the sum that was rolled. */
    [HX_REASON_REROLLS] = {.one = N_("The dice would be rolled again, in place of the {number}.")},
    [HX_REASON_IS_OWED] = {NN_("{other} would have to give {number} card to {clan}.",
                               "{other} would have to give {number} cards to {clan}.")},
    [HX_REASON_RECEIVES] = {.one = N_("{clan} would receive: {cards}.")},
    /* Translators: {title} is the name of a house rule. */
    [HX_REASON_STORES] = {.one = N_("{clan} would save up for “{title}”.")},
    /* Translators: {action} is a button's label, such as "Build city". */
    [HX_REASON_SAVES_FOR] = {.one = N_("For “{action}”, {clan} would lack only: {cards}.")},
    /* Translators: {cards} is what the bank takes, such as "2 ore". */
    [HX_REASON_CAN_TRADE] = {.one = N_("{clan} would have enough to trade with the bank: {cards}.")},
    /* Translators: {kinds} is the name of a resource. */
    [HX_REASON_SCARCE] = {.one = N_("{clan} does not produce this resource: {kinds}.")},
    /* Translators: {kinds} is the name of a resource; the clan holds no more of any other. */
    [HX_REASON_MOST_HELD] = {.one = N_("{kinds} is what {clan} has most of.")},
    /* Translators: {kinds} is the name of a resource; the clan produces no more of any other. */
    [HX_REASON_MOST_PRODUCED] = {.one = N_("{kinds} is what {clan} produces most of.")},
    [HX_REASON_SAFE_FROM_7] = {.one = N_("{clan} would have few enough cards to discard none on a 7.")},
    [HX_REASON_FAR_AWARD] = {.one = N_(
                                 "{title}: {clan} would be at {number}, and needs {total} for the award.")},
    /* Translators: {action} is a button's label, such as "Build city". */
    [HX_REASON_SAVES_PRICE] = {.one = N_("{clan} keeps the cards that “{action}” would cost.")},
    /* Translators: said of the hex that the robber or the pirate is moved to. */
    [HX_REASON_SPARES_OWN] = {.one = N_("It would block nothing that belongs to {player}.")},
    [HX_REASON_CARD_CAN_WAIT] = {.one = N_("A development card can still be played later in the turn.")},
    [HX_REASON_JUDGEMENT] = {.one = N_("This gains nothing at once; it is a matter of judgement.")},
};

static const char *find_goal_sentence(const HxVerb *verb)
{
    static const char *const pieces[HX_N_PIECES] = {
        [HX_ROAD] = N_("This lets {clan} build a road ({place})."),
        [HX_SHIP] = N_("This lets {clan} build a ship ({place})."),
        [HX_SETTLEMENT] = N_("This lets {clan} build a settlement ({place})."),
        [HX_CITY] = N_("This lets {clan} build a city ({place})."),
    };

    return verb == &hx_verb_buy ? N_("This lets {clan} buy a development card.") : pieces[verb->piece];
}

/* The sentence for a special case of its kind, or NULL. */
static const char *find_special_sentence(const HxReason *reason)
{
    switch (reason->kind) {
    case HX_REASON_WINS:
        return reason->number == 1 ? N_("This wins the game.") : NULL;
    case HX_REASON_ONLY_MOVE:
        /* Trades with players are not among the listed moves. */
        return reason->move.verb->flags & HX_VERB_ENDS_TURN ? N_("Nothing can be built or bought now.")
                                                            : NULL;
    case HX_REASON_ENABLES:
        return find_goal_sentence(reason->move.verb);
    case HX_REASON_AWARD:
        return reason->other != HX_NOBODY ? N_("{clan} would take an award from {other}: {title}.") : NULL;
    case HX_REASON_DOTS:
        /* Translators: the dots under a number show how often it is rolled. A site is a corner to settle on.
         */
        return reason->number == reason->total ? N_("No free site has more dots under its numbers.") : NULL;
    case HX_REASON_SITE:
        return reason->number == 0 ? N_("{clan} would have a site for a settlement ({place}).") : NULL;
    case HX_REASON_SAVES_FOR:
        /* Translators: {action} is a button's label, such as "Build city". */
        return reason->cards == 0 ? N_("For “{action}”, {clan} would have all the cards.") : NULL;
    case HX_REASON_INCOME:
        /* Translators: {kinds} is a list of resources, such as "Brick, Ore". */
        return reason->number == 0 ? N_("{clan} would produce more of this: {kinds}.") : NULL;
    case HX_REASON_REROLLS:
        /* Translators: {number} is the sum that was rolled. */
        return reason->total == 0
                   ? N_("The {number} pays {player} nothing, and the dice would be rolled again.")
                   : NULL;
    case HX_REASON_JUDGEMENT:
        return reason->move.verb->flags & HX_VERB_ENDS_TURN
                   ? N_("This leaves everything as it is for a later turn.")
                   : NULL;
    case HX_REASON_EFFECT:
        return reason->title;
    default:
        return NULL;
    }
}

/* With the clan, where it could be either. */
static char *dup_move(const HxMove *move, const HxWords *words, const HxState *view)
{
    g_autofree char *name = hx_words_move(words, view, move);

    if (words->rules->traits.clans_per_seat == 1 ||
        (move->verb->flags & HX_VERB_OF_SEAT && move->verb->args[0] == HX_ARG_NONE) ||
        (view->n_owed && move->verb->args[0] != HX_ARG_NONE && !move->verb->piece &&
         (view->owed[0].of_seat || move->verb->args[0] == HX_ARG_CLAN)))
        return g_steal_pointer(&name);
    return g_strdup_printf("%s (%s)", name,
                           hx_term_colour(words->catalog, words->rules->colours[move->clan]));
}

static char *dup_kinds(const HxCatalog *catalog, HxCards cards)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint kind = 0; kind <= HX_ANY; kind++) {
        if (hx_cards_get(cards, kind))
            g_ptr_array_add(names, (gpointer) (kind == HX_ANY ? hx_term_terrain(catalog, HX_GOLD)
                                                              : hx_term_resource(catalog, kind)));
    }
    return hx_term_list(catalog, names);
}

char *hx_reason_to_text(const HxReason *reason, const HxWords *words, const HxState *view)
{
    const HxCatalog *catalog = words->catalog;
    const HxVerb *verb = reason->move.verb;
    const char *special = find_special_sentence(reason);

    /* Somebody's own words have no placeholders. */
    if (reason->kind == HX_REASON_EFFECT)
        return g_strdelimit(g_strdup(T_(catalog, special)), "\n", ' ');

    gboolean names_move = verb != NULL && reason->kind != HX_REASON_SAVES_FOR;
    HxPlace at = names_move && verb->piece ? reason->move.arg[0] : reason->place;
    /* Where a seat has two clans, the colour says enough. */
    HxWords brief = {catalog, words->rules, words->rules->traits.clans_per_seat > 1 ? NULL : words->names};
    g_autofree char *clan = hx_words_clan(&brief, reason->clan);
    g_autofree char *other = reason->other != HX_NOBODY ? hx_words_clan(&brief, reason->other) : NULL;
    g_autofree char *place = hx_words_place(words, view, at);
    g_autofree char *move = names_move ? dup_move(&reason->move, words, view) : NULL;
    g_autofree char *cards = hx_term_cards(catalog, reason->cards);
    g_autofree char *kinds = dup_kinds(catalog, reason->cards);
    g_autofree char *port = hx_term_port(catalog, MIN(reason->number, HX_ANY));

    return hx_text_fill(
        special != NULL ? T_(catalog, special)
                        : hx_catalog_translate_phrase(catalog, &sentences[reason->kind], reason->number),
        "clan", clan, "player", hx_words_player(words, words->rules->seat_of[reason->clan]), "other", other,
        "place", place, "move", move, "action", verb != NULL ? T_(catalog, verb->label) : NULL, "cards",
        cards, "kinds", kinds, "port", port, "title",
        reason->title != NULL ? T_(catalog, reason->title) : NULL, "number", hx_digits(reason->number).text,
        "total", hx_digits(reason->total).text, NULL);
}

char *hx_advice_dup_why(const HxAdvice *advice, const HxWords *words, const HxState *view)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < MIN(advice->n_reasons, N_SHOWN); i++) {
        g_autofree char *sentence = hx_reason_to_text(&advice->reasons[i], words, view);

        hx_text_append_sentence(text, sentence);
    }
    return g_string_free(text, FALSE);
}

static char *dup_steps(const HxAdvice *advice, const HxWords *words, const HxState *view, gboolean has_board)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(HX_PLAN_MOVES, g_free, TRUE);
    HxState state = *view;

    for (guint i = 1; i < advice->plan.n_moves; i++) {
        HxMove before = advice->plan.moves[i - 1];

        /* A port that is built on the way changes the price of a later trade. */
        if (hx_state_check(words->rules, &state, &before) != NULL)
            break;
        hx_state_apply(words->rules, &state, &before, NULL);
        if (has_board && hx_move_get_place(&advice->plan.moves[i]) != HX_PLACE_NONE)
            continue;
        if (has_board && lines->len == MOST_STEPS) {
            g_ptr_array_add(lines, g_strdup("…"));
            break;
        }

        g_autofree char *move = dup_move(&advice->plan.moves[i], words, &state);

        /* Translators: a line of a numbered list of moves, as in "2. Buy development card". */
        g_ptr_array_add(lines, hx_text_fill(T_(words->catalog, "{number}. {move}"), "number",
                                            hx_digits(i + 1).text, "move", move, NULL));
    }
    return lines->len > 0 ? g_strjoinv("\n", (char **) lines->pdata) : NULL;
}

char *hx_advice_dup_steps(const HxAdvice *advice, const HxWords *words, const HxState *view)
{
    return dup_steps(advice, words, view, TRUE);
}

char *hx_hint_dup_gap(const HxHint *hint, const HxCatalog *catalog)
{
    long best = lroundf(100 * hint->choices[0].plan.chance),
         second = lroundf(100 * hint->choices[1].plan.chance);

    if (second >= best)
        return g_strdup(T_(catalog, "It is about as good as the best move."));
    return hx_text_fill(
        T_(catalog, "The chance to win is about {number}%, against {total}% with the best move."), "number",
        hx_digits(second).text, "total", hx_digits(best).text, NULL);
}

char *hx_mistake_dup_played(const HxMistake *self, const HxWords *words, const HxState *view)
{
    HxMove played = self->played;

    /* A trade that was accepted is told from the side of whoever accepted it. */
    if (words->rules->seat_of[played.clan] != self->seat)
        played = hx_move_trade(played.arg[0], played.clan, hx_move_get_received(&played),
                               hx_move_get_given(&played));

    g_autofree char *move = dup_move(&played, words, view);

    /* Translators: {move} is the name of the move that a player made, such as "End turn". */
    return hx_text_fill(T_(words->catalog, "Played: {move}"), "move", move, NULL);
}

char *hx_mistake_dup_better(const HxMistake *self, const HxWords *words, const HxState *view)
{
    g_autofree char *move = self->better.plan.n_moves > 0 ? dup_move(self->better.plan.moves, words, view)
                                                          /* Translators: the name of a move. */
                                                          : g_strdup(T_(words->catalog, "Decline the trade"));

    /* Translators: {move} is the name of a move that would have been better, such as "End turn". */
    return hx_text_fill(T_(words->catalog, "Better: {move}"), "move", move, NULL);
}

char *hx_mistake_dup_why(const HxMistake *self, const HxWords *words, const HxState *view)
{
    if (self->better.n_reasons > 0)
        return hx_advice_dup_why(&self->better, words, view);
    return hx_text_fill(T_(words->catalog, "{player} stood better without this trade."), "player",
                        hx_words_player(words, self->seat), NULL);
}

char *hx_mistake_dup_steps(const HxMistake *self, const HxWords *words, const HxState *view)
{
    return dup_steps(&self->better, words, view, FALSE);
}

char *hx_mistake_dup_cost(const HxMistake *self, const HxWords *words)
{
    const HxCatalog *catalog = words->catalog;

    return hx_text_fill(
        self->turn == 0
            ? T_(catalog, "Set-up: the chance to win was {number}%, where {total}% was possible.")
            : T_(catalog, "Turn {turn}: the chance to win was {number}%, where {total}% was possible."),
        "turn", hx_digits(self->turn).text, "total", hx_digits(lroundf(100 * self->better_chance)).text,
        "number", hx_digits(lroundf(100 * self->played_chance)).text, NULL);
}
