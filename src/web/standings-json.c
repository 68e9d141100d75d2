/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How the game stands: the clans, what belongs to nobody yet, and the rules in force. */
#include "web/phones-private.h"

#include "play/score.h"
#include "play/verbs.h"

/* A picture with a figure. */
static void write_chip(JsonBuilder *json, const char *art, guint colour, const char *name, const char *figure,
                       gboolean is_marked)
{
    json_builder_begin_object(json);
    hx_json_add_art(json, art, colour);
    hx_json_add_text(json, "name", name);
    hx_json_add_text(json, "figure", figure);
    hx_json_add_flag(json, "marked", is_marked);
    json_builder_end_object(json);
}

static void write_counts(const HxWords *words, const HxState *state, guint clan, JsonBuilder *json)
{
    const HxRules *rules = words->rules;
    guint n_resources = hx_clan_count_resources(&state->clans[clan]);

    hx_json_begin_array(json, "counts");
    write_chip(json, "card-back-resource", HX_NOBODY, T_(words->catalog, "Resource cards"),
               hx_digits(n_resources).text, n_resources > rules->hand_limit);
    write_chip(json, "card-back-development", HX_NOBODY, T_(words->catalog, "Development cards"),
               hx_digits(hx_clan_count_cards(&state->clans[clan])).text, FALSE);
    for (guint i = 0; rules->awards[i] != NULL; i++)
        write_chip(json, rules->awards[i]->art, HX_NOBODY, T_(words->catalog, rules->awards[i]->title),
                   hx_digits(rules->awards[i]->measure(rules->awards[i], rules, state, clan)).text,
                   state->holder[i] == clan);
    json_builder_end_array(json);
}

static gboolean is_in_tray(const HxMarker *marker, guint clan)
{
    return marker->place == HX_PLACE_NONE && marker->clan == clan && marker->title != NULL;
}

static void write_tokens(const HxWords *words, const HxState *state, guint clan, JsonBuilder *json)
{
    g_autoptr(GArray) markers = hx_state_dup_markers(words->rules, state);

    for (guint i = 0; i < markers->len; i++) {
        const HxMarker *marker = &g_array_index(markers, HxMarker, i);

        if (is_in_tray(marker, clan))
            write_chip(json, marker->art, words->rules->colours[clan], T_(words->catalog, marker->title),
                       marker->number > 0 ? hx_digits(marker->number).text : "", FALSE);
    }
}

static void write_parts(const HxWords *words, const HxState *state, guint clan, JsonBuilder *json)
{
    HxScorePart parts[HX_MAX_SCORE_PARTS];
    guint n_parts = hx_score_list_parts(words, state, clan, parts);

    hx_json_begin_array(json, "parts");
    for (guint i = 0; i < n_parts && state->stage == HX_STAGE_OVER; i++) {
        if (parts[i].points > 0)
            write_chip(json, parts[i].art, words->rules->colours[clan], parts[i].title,
                       hx_digits(parts[i].points).text, FALSE);
    }
    json_builder_end_array(json);
}

static void write_clan(HxPhone *self, JsonBuilder *json, guint clan)
{
    const HxWords *words = hx_seat_view_get_words(self->view);
    const HxState *state = hx_seat_view_get_state(self->view);
    guint seat = words->rules->seat_of[clan];
    g_autofree char *name = hx_words_clan(words, clan);
    g_autofree char *score = hx_score_dup_lines(words, state, clan);
    g_autofree char *total = hx_term_points(words->catalog, state->clans[clan].points);

    json_builder_begin_object(json);
    hx_json_add_text(json, "name", name);
    hx_json_add_art(json, "clan", words->rules->colours[clan]);
    hx_json_add_text(json, "points", hx_digits(state->clans[clan].points).text);
    hx_json_add_text(json, "total", total);
    hx_json_add_text(json, "score", score);
    hx_json_add_flag(json, "onTurn", seat == state->active);
    hx_json_add_flag(json, "gone", hx_state_is_gone(state, seat));
    write_counts(words, state, clan, json);
    write_parts(words, state, clan, json);
    hx_json_begin_array(json, "tokens");
    write_tokens(words, state, clan, json);
    json_builder_end_array(json);
    if (hx_phone_sees_hand(self, clan) && seat != self->seat) {
        g_autofree char *hand = hx_term_cards(words->catalog, state->clans[clan].hand);

        hx_json_add_cards(json, "hand", state->clans[clan].hand, 0);
        hx_json_add_text(json, "handName", hand);
    }
    hx_json_begin_array(json, "rates");
    for (guint resource = 0; resource < HX_N_RESOURCES && seat == self->seat; resource++) {
        g_autofree char *rate = g_strdup_printf("%u:1", hx_cards_get(state->clans[clan].rates, resource));

        write_chip(json, hx_art_name("resource", hx_resource_names[resource]), HX_NOBODY,
                   hx_term_resource(words->catalog, resource), rate, FALSE);
    }
    json_builder_end_object(json_builder_end_array(json));
}

static void begin_pile(JsonBuilder *json, const char *title)
{
    hx_json_add_text(json_builder_begin_object(json), "title", title);
    hx_json_begin_array(json, "chips");
}

static void end_pile(JsonBuilder *json)
{
    json_builder_end_object(json_builder_end_array(json));
}

static void write_bank(const HxWords *words, const HxState *state, JsonBuilder *json)
{
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        guint count = hx_cards_get(state->bank, resource);
        gboolean is_plenty = count == HX_BANK_PLENTY && !words->rules->traits.open_hands;
        g_autofree char *figure = g_strdup_printf("%u%s", count, is_plenty ? "+" : "");

        write_chip(json, hx_art_name("resource", hx_resource_names[resource]), HX_NOBODY,
                   hx_term_resource(words->catalog, resource), figure, count == 0);
    }
    write_chip(json, "card-back-development", HX_NOBODY, T_(words->catalog, "Development cards"),
               hx_digits(state->deck_size).text, FALSE);
}

static void write_spare(const HxWords *words, const HxMarker *marker, JsonBuilder *json)
{
    const char *art = marker->art;
    g_autofree char *name = NULL;

    if (art == NULL) {
        art = hx_art_name("disc", marker->number > 0 ? hx_digits(marker->number).text : "hidden");
        name = marker->number > 0 ? g_strdup(hx_digits(marker->number).text) : NULL;
    } else if (g_str_equal(art, "port")) {
        art = hx_art_name("port", hx_resource_names[marker->resource]);
        name = hx_term_port(words->catalog, marker->resource);
    } else if (marker->resource < HX_N_RESOURCES) {
        name = g_strdup(hx_term_resource(words->catalog, marker->resource));
    }
    write_chip(json, art, HX_NOBODY, name != NULL ? name : T_(words->catalog, marker->title), "", FALSE);
}

static void write_supply(const HxWords *words, const HxState *state, JsonBuilder *json)
{
    g_autoptr(GArray) markers = hx_state_dup_markers(words->rules, state);
    const char *title = NULL;

    hx_json_begin_array(json, "supply");
    begin_pile(json, T_(words->catalog, "Bank"));
    write_bank(words, state, json);
    for (guint i = 0; i < markers->len; i++) {
        const HxMarker *marker = &g_array_index(markers, HxMarker, i);

        if (!is_in_tray(marker, HX_NOBODY))
            continue;
        if (g_strcmp0(title, marker->title) != 0) {
            title = marker->title;
            end_pile(json);
            begin_pile(json, T_(words->catalog, title));
        }
        write_spare(words, marker, json);
    }
    end_pile(json);
    json_builder_end_array(json);
}

/* What stays in sight beside the board: the seasons, the next one first, and the seat's own tokens. */
static void write_tray(HxPhone *self, JsonBuilder *json)
{
    const HxWords *words = hx_seat_view_get_words(self->view);
    const HxState *state = hx_seat_view_get_state(self->view);

    hx_json_begin_array(json, "tray");
    for (guint step = 0; step < HX_N_RESOURCES && words->rules->traits.has_seasons; step++) {
        guint resource = state->seasons[(state->season + step) % HX_N_RESOURCES];
        const char *name = hx_term_resource(words->catalog, resource);
        g_autofree char *next = hx_term_labelled(words->catalog, T_(words->catalog, "Next harvest"), name);

        write_chip(json, hx_art_name("resource", hx_resource_names[resource]), HX_NOBODY,
                   step == 0 ? next : name, "", step == 0);
    }
    for (guint side = 0; side < words->rules->traits.clans_per_seat; side++)
        write_tokens(words, state, hx_rules_get_clan(words->rules, self->seat, side), json);
    json_builder_end_array(json);
}

static void write_rules(const HxWords *words, JsonBuilder *json)
{
    hx_json_begin_array(json, "rules");
    for (const HxMechanic *const *each = words->rules->mechanics; *each != NULL; each++) {
        hx_json_add_text(json_builder_begin_object(json), "title", T_(words->catalog, (*each)->title));
        hx_json_add_text(json, "summary", T_(words->catalog, (*each)->summary));
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void write_ranking(const HxRules *rules, const HxState *state, JsonBuilder *json)
{
    guint clans[HX_MAX_CLANS];

    hx_json_begin_array(json, "ranking");
    if (state->stage == HX_STAGE_OVER) {
        hx_score_rank(rules, state, clans);
        for (guint i = 0; i < rules->n_clans; i++)
            json_builder_add_int_value(json, clans[i]);
    }
    json_builder_end_array(json);
}

void hx_phone_write_standings(HxPhone *self, JsonBuilder *json)
{
    const HxWords *words = hx_seat_view_get_words(self->view);

    hx_json_begin_array(json, "clans");
    for (guint clan = 0; clan < words->rules->n_clans; clan++)
        write_clan(self, json, clan);
    json_builder_end_array(json);
    write_ranking(words->rules, hx_seat_view_get_state(self->view), json);
    write_supply(words, hx_seat_view_get_state(self->view), json);
    write_tray(self, json);
    write_rules(words, json);
}
