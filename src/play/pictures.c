/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/pictures.h"

#include "house/house.h"
#include "play/verbs.h"

#define MOST_CARDS_SPREAD 3

static void add(HxPictures *self, HxPicture picture)
{
    if (self->n < HX_MAX_PICTURES)
        self->at[self->n++] = picture;
}

static void add_art(HxPictures *self, const char *art, guint colour)
{
    add(self, (HxPicture){.art = g_intern_string(art), .colour = colour});
}

static void add_sign(HxPictures *self, const char *sign)
{
    HxPicture picture = {0};

    g_strlcpy(picture.sign, sign, sizeof picture.sign);
    add(self, picture);
}

/* Cards whose kind is not known or not named count as HX_ANY, and look like `any_art`. */
static void add_cards(HxPictures *self, HxCards cards, HxCards missing, const char *any_art)
{
    for (guint kind = 0; kind <= HX_ANY; kind++) {
        guint count = hx_cards_get(cards, kind), held = count - MIN(count, hx_cards_get(missing, kind));
        const char *art = kind == HX_ANY ? any_art : hx_art_name("resource", hx_resource_names[kind]);

        if (count > MOST_CARDS_SPREAD)
            add_sign(self, hx_digits(count).text);
        for (guint i = count > MOST_CARDS_SPREAD ? count - 1 : 0; i < count; i++)
            add(self, (HxPicture){.art = art, .colour = HX_NOBODY, .is_faded = i >= held});
    }
}

void hx_pictures_add_cards(HxPictures *self, HxCards cards, HxCards missing)
{
    add_cards(self, cards, missing, "resource-any");
}

static void add_flow(HxPictures *self, const HxEvent *event)
{
    if (event->lost != 0) {
        add_sign(self, "−");
        add_cards(self, event->lost, event->kind->flow == HX_FLOW_BLOCKED ? event->lost : 0,
                  "card-back-resource");
    }
    if (event->gained != 0) {
        add_sign(self, "+");
        add_cards(self, event->gained, 0,
                  event->kind == &hx_event_gold ? "resource-any" : "card-back-resource");
    }
}

static void add_arguments(HxPictures *self, const HxMove *move)
{
    for (guint i = 0; i < G_N_ELEMENTS(move->arg); i++) {
        if (move->verb->args[i] == HX_ARG_RESOURCE)
            add_art(self, hx_art_name("resource", hx_resource_names[move->arg[i]]), HX_NOBODY);
        else if (move->verb->args[i] == HX_ARG_PORT)
            add_art(self, hx_art_name("port", hx_resource_names[move->arg[i]]), HX_NOBODY);
        else if (move->verb->args[i] == HX_ARG_DISC)
            add_art(self, hx_art_name("disc", hx_digits(move->arg[i]).text), HX_NOBODY);
    }
}

/* The file of that name is an empty sign. */
static gboolean is_port(const HxEvent *event)
{
    return g_strcmp0(event->art, "port") == 0;
}

/* The picture of what was done. NULL where the cards tell it all, or nothing does. */
static const char *find_art(const HxEvent *event, const HxMove *cause)
{
    if (event->kind == &hx_event_blocked)
        return "robber";
    if (event->kind == &hx_event_harvest || event->kind == &hx_event_monopoly)
        return hx_art_name("resource", hx_resource_names[event->what]);
    if (event->kind == &hx_event_gold)
        return "resource-gold";
    if (event->kind == &hx_event_win)
        return "victory";
    if (event->kind == &hx_event_buy && !event->covered)
        return hx_art_name("card", hx_card_names[event->what]);
    if (cause != NULL && hx_verb_find_arg(cause->verb, HX_ARG_PORT) >= 0)
        return NULL;
    if (is_port(event))
        return hx_art_name("port", hx_resource_names[event->what]);
    return event->art != NULL || cause == NULL ? event->art : hx_verb_get_art(cause->verb);
}

/* For a move that a picture shows: the name of the thing, or of where it went. */
static char *dup_caption(HxSeatView *view, const HxEvent *event, const HxMove *move)
{
    const HxWords *words = hx_seat_view_get_words(view);
    const HxVerb *verb = move->verb;

    if (verb->chance == HX_CHANCE_CARD || verb->flags & HX_VERB_PLAYS_CARD)
        return g_strdup(hx_term_card(words->catalog, MIN(event->what, HX_N_CARDS)));
    if (verb->piece != HX_NO_PIECE && !(verb->flags & HX_VERB_MOVES_PIECE))
        return g_strdup(hx_term_piece(words->catalog, verb->piece));
    if (hx_verb_find_arg(verb, HX_ARG_PLACE) < 0 && (event->gained || event->lost) && !verb->cost)
        return NULL;
    if (verb->answers[0] == &hx_decision_robber)
        return hx_words_place(words, hx_seat_view_get_state(view), hx_move_get_place(move));
    if (verb->flags & HX_VERB_REMOVES_PIECE && event->what > HX_NO_PIECE && event->what < HX_N_PIECES)
        return g_strdup(hx_term_piece(words->catalog, event->what));
    return g_strdup(T_(words->catalog, verb->label));
}

char *hx_pictures_add_entry(HxPictures *self, HxSeatView *view, HxLogEntry *entry)
{
    const HxWords *words = hx_seat_view_get_words(view);
    const HxEvent *event = hx_log_entry_get_event(entry);
    const HxMove *cause = hx_log_entry_get_cause(entry);

    if (event->kind == NULL || event->clan == HX_NOBODY)
        return hx_seat_view_dup_sentence(view, entry);

    guint colour = words->rules->colours[event->clan];
    const char *art = find_art(event, cause);
    gboolean is_purchase = cause != NULL && cause->verb->cost != 0;
    gboolean shows_flow = (event->gained || event->lost) && !is_purchase && event->kind != &hx_event_forfeit;

    add_art(self, "clan", colour);
    if (event->kind == &hx_event_turn)
        return g_strdup(hx_words_player(words, words->rules->seat_of[event->clan]));
    /* Or a knight that is bought would look like one that is played. */
    if (event->kind == &hx_event_buy)
        add_sign(self, "+");
    if (art != NULL)
        add_art(self, art, g_str_has_prefix(art, "piece-") ? colour : HX_NOBODY);
    if (event->kind == &hx_event_harvest)
        /* Translators: a noun in the log, beside the cards that a season brought in. */
        return g_strdup(TC_(words->catalog, "log", "Harvest"));
    if (event->kind == &hx_event_monopoly)
        return g_strdup(hx_term_resource(words->catalog, event->what));
    if (event->kind == &hx_event_roll)
        return g_strdup(hx_digits(event->number).text);
    if (event->kind == &hx_event_tokens)
        return hx_term_labelled(words->catalog, T_(words->catalog, event->title),
                                hx_digits(event->number).text);
    if (shows_flow)
        add_flow(self, event);
    else if (cause != NULL)
        add_arguments(self, cause);
    if (event->other != HX_NOBODY && event->title == NULL)
        add_art(self, "clan", words->rules->colours[event->other]);

    /* A title that the sentence does not use is there for this. */
    if (event->kind == &hx_event_award || (event->title != NULL && !strstr(event->kind->text, "{title}")))
        return g_strdup(T_(words->catalog, event->title));
    if (cause != NULL && self->n > 1)
        return dup_caption(view, event, cause);
    if (is_port(event))
        return hx_words_place(words, hx_seat_view_get_state(view), event->place);
    return shows_flow ? NULL : hx_seat_view_dup_sentence(view, entry);
}
