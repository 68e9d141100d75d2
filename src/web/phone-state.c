/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that a page shows, as JSON, in its seat's language. */
#include "web/phones-private.h"

#include "play/pictures.h"
#include "play/score.h"
#include "play/verbs.h"
#include "record/notation.h"
#include "web/images.h"

#define LOG_LINES 16

static void add_art(JsonBuilder *json, const char *art, guint colour)
{
    g_autofree char *path = art != NULL ? hx_image_dup_art_path(art, colour) : NULL;

    hx_json_add_text(json, "art", path);
}

static void add_cards(JsonBuilder *json, const char *name, HxCards cards, HxCards missing)
{
    HxPictures pictures = {0};

    if (cards == 0)
        return;
    hx_pictures_add_cards(&pictures, cards, missing);
    hx_json_begin_array(json, name);
    for (const HxPicture *each = pictures.at; each < pictures.at + pictures.n; each++) {
        json_builder_begin_object(json);
        add_art(json, each->art, each->colour);
        hx_json_add_text(json, "sign", each->art == NULL ? each->sign : NULL);
        hx_json_add_flag(json, "faded", each->is_faded);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void write_option(JsonBuilder *json, const HxOptionLook *look)
{
    static const char *const tones[] = {"plain", "suggested", "warning", "destructive", "quiet"};

    json_builder_begin_object(json);
    hx_json_add_text(json, "id", look->id);
    hx_json_add_text(json, "label", look->label);
    hx_json_add_text(json, "name", look->name);
    hx_json_add_text(json, "detail", look->detail);
    hx_json_add_text(json, "badge", look->badge);
    hx_json_add_text(json, "help", look->help);
    hx_json_add_text(json, "tone", tones[look->tone]);
    add_art(json, look->art, look->colour);
    add_cards(json, "cost", look->cost, look->missing);
    hx_json_add_flag(json, "possible", look->possible);
    hx_json_add_flag(json, "chosen", look->chosen);
    hx_json_add_flag(json, "reducible", look->reducible);
    json_builder_end_object(json);
}

static void write_group(HxPhone *self, JsonBuilder *json, HxOptionGroup *group)
{
    static const char *const shapes[] = {"buttons", "cards", "counters", "tiles", "rows", "steps", "faces"};
    const HxHeading *heading = hx_option_group_get_heading(group);

    json_builder_begin_object(json);
    hx_json_add_text(json, "shape", shapes[heading->shape]);
    hx_json_add_text(json, "seen", hx_phone_digest_group(self, group).text);
    hx_json_add_text(json, "title", heading->title);
    hx_json_add_text(json, "note", heading->note);
    hx_json_add_text(json, "aside", heading->aside);
    add_art(json, heading->art, heading->colour);
    add_cards(json, "cards", heading->cards, 0);
    hx_json_add_text(json, "cardsName", heading->cards_name);
    hx_json_add_flag(json, "opensSection", heading->opens_section);
    hx_json_begin_array(json, "options");
    for (guint i = 0; i < hx_option_group_get_size(group); i++)
        write_option(json, hx_option_get_look(hx_option_group_get(group, i)));
    json_builder_end_object(json_builder_end_array(json));
}

static void add_group(HxPhone *self, JsonBuilder *json, const char *name, HxOptionsKind kind, guint side)
{
    write_group(self, json_builder_set_member_name(json, name),
                hx_move_input_get_options(self->input, kind, side));
}

static void write_options(HxPhone *self, JsonBuilder *json)
{
    const HxWords *words = hx_seat_view_get_words(self->view);
    GListModel *panel = hx_move_input_get_panel(self->input);

    add_group(self, json, "turn", HX_OPTIONS_TURN, 0);
    add_group(self, json, "stages", HX_OPTIONS_STAGES, 0);
    hx_json_begin_array(json, "sides");
    for (guint side = 0; side < words->rules->traits.clans_per_seat; side++) {
        guint clan = hx_rules_get_clan(words->rules, self->seat, side);
        g_autofree char *name = hx_words_clan(words, clan);

        json_builder_begin_object(json);
        hx_json_add_text(json, "name", name);
        add_art(json, "clan", words->rules->colours[clan]);
        add_group(self, json, "resources", HX_OPTIONS_RESOURCES, side);
        add_group(self, json, "cards", HX_OPTIONS_CARDS, side);
        add_group(self, json, "costs", HX_OPTIONS_COSTS, side);
        json_builder_end_object(json);
    }
    hx_json_begin_array(json_builder_end_array(json), "panel");
    for (guint i = 0; i < g_list_model_get_n_items(panel); i++) {
        g_autoptr(HxOptionGroup) group = g_list_model_get_item(panel, i);

        write_group(self, json, group);
    }
    json_builder_end_array(json);
}

static gboolean sees_hand(HxPhone *self, guint clan)
{
    const HxRules *rules = hx_seat_view_get_rules(self->view);
    const HxState *state = hx_seat_view_get_state(self->view);

    return rules->seat_of[clan] == self->seat || rules->traits.open_hands ||
           (state->stage == HX_STAGE_OVER && state->clans[clan].hand != 0);
}

/* The members that scripts rely on. */
static void write_notation(HxPhone *self, JsonBuilder *json)
{
    const HxRules *rules = hx_seat_view_get_rules(self->view);
    guint n_moves;
    const HxMove *moves = hx_seat_view_get_moves(self->view, &n_moves);

    hx_json_add_number(json, "serial", hx_seat_view_get_serial(self->view));
    hx_json_begin_array(json, "moves");
    for (guint i = 0; i < n_moves; i++) {
        g_autofree char *text = hx_move_to_string(rules, &moves[i]);

        json_builder_add_string_value(json, text);
    }
    hx_json_begin_object(json_builder_end_array(json), "hands");
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        if (!sees_hand(self, clan))
            continue;
        hx_json_begin_object(json, hx_colour_names[rules->colours[clan]]);
        for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
            guint count = hx_cards_get(hx_seat_view_get_state(self->view)->clans[clan].hand, resource);

            if (count > 0)
                hx_json_add_number(json, hx_resource_names[resource], count);
        }
        json_builder_end_object(json);
    }
    json_builder_end_object(json);
}

/* A picture with a figure. */
static void write_chip(JsonBuilder *json, const char *art, guint colour, const char *name, const char *figure,
                       gboolean is_marked)
{
    json_builder_begin_object(json);
    add_art(json, art, colour);
    hx_json_add_text(json, "name", name);
    hx_json_add_text(json, "figure", figure);
    hx_json_add_flag(json, "marked", is_marked);
    json_builder_end_object(json);
}

static void write_counts(const HxWords *words, const HxState *state, guint clan, JsonBuilder *json)
{
    const HxRules *rules = words->rules;
    guint n_resources = hx_clan_count_resources(&state->clans[clan]);
    g_autoptr(GArray) markers = hx_state_dup_markers(rules, state);

    hx_json_begin_array(json, "counts");
    write_chip(json, "card-back-resource", HX_NOBODY, T_(words->catalog, "Resource cards"),
               hx_digits(n_resources).text, n_resources > rules->hand_limit);
    write_chip(json, "card-back-development", HX_NOBODY, T_(words->catalog, "Development cards"),
               hx_digits(hx_clan_count_cards(&state->clans[clan])).text, FALSE);
    for (guint i = 0; rules->awards[i] != NULL; i++)
        write_chip(json, rules->awards[i]->art, HX_NOBODY, T_(words->catalog, rules->awards[i]->title),
                   hx_digits(rules->awards[i]->measure(rules->awards[i], rules, state, clan)).text,
                   state->holder[i] == clan);
    for (guint i = 0; i < markers->len; i++) {
        const HxMarker *marker = &g_array_index(markers, HxMarker, i);

        if (marker->place == HX_PLACE_NONE && marker->clan == clan && marker->title != NULL)
            write_chip(json, marker->art, rules->colours[clan], T_(words->catalog, marker->title),
                       marker->number > 0 ? hx_digits(marker->number).text : "", FALSE);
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
    add_art(json, "clan", words->rules->colours[clan]);
    hx_json_add_text(json, "points", hx_digits(state->clans[clan].points).text);
    hx_json_add_text(json, "total", total);
    hx_json_add_text(json, "score", score);
    hx_json_add_flag(json, "onTurn", seat == state->active);
    hx_json_add_flag(json, "gone", hx_state_is_gone(state, seat));
    write_counts(words, state, clan, json);
    if (sees_hand(self, clan) && seat != self->seat) {
        g_autofree char *hand = hx_term_cards(words->catalog, state->clans[clan].hand);

        add_cards(json, "hand", state->clans[clan].hand, 0);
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

static void write_log(HxPhone *self, JsonBuilder *json)
{
    GListModel *log = G_LIST_MODEL(hx_seat_view_get_log(self->view));
    guint n_lines = g_list_model_get_n_items(log);

    hx_json_begin_array(json, "log");
    for (guint i = n_lines - MIN(n_lines, LOG_LINES); i < n_lines; i++) {
        g_autoptr(HxLogEntry) entry = g_list_model_get_item(log, i);
        g_autofree char *sentence = hx_seat_view_dup_sentence(self->view, entry);

        if (sentence != NULL)
            json_builder_add_string_value(json, sentence);
    }
    json_builder_end_array(json);
}

static void write_words(HxPhone *self, JsonBuilder *json)
{
    const HxWords *words = hx_seat_view_get_words(self->view);
    const HxCatalog *catalog = words->catalog;
    g_autofree char *language = g_strdelimit(g_strdup(hx_catalog_get_code(catalog)), "_", '-');
    g_autofree char *points = hx_term_points(catalog, words->rules->target);
    g_autofree char *target = hx_term_labelled(catalog, T_(catalog, "Target"), points);

    hx_json_add_text(json, "language", language);
    hx_json_add_flag(json, "rightToLeft", hx_catalog_is_right_to_left(catalog));
    hx_json_begin_object(json, "words");
    hx_json_add_text(json, "player", hx_words_player(words, self->seat));
    hx_json_add_text(json, "target", target);
    hx_json_add_text(json, "board", T_(catalog, "Board"));
    hx_json_add_text(json, "zoomIn", T_(catalog, "Zoom In"));
    hx_json_add_text(json, "zoomOut", T_(catalog, "Zoom Out"));
    hx_json_add_text(json, "close", T_(catalog, "Close"));
    hx_json_add_text(json, "log", T_(catalog, "Log"));
    hx_json_add_text(json, "scores", T_(catalog, "Scores and Log"));
    /* Translators: a button under a card that has been chosen for a trade or a discard. */
    hx_json_add_text(json, "less", T_(catalog, "Take one back"));
    hx_json_add_text(json, "offline", T_(catalog, "No connection to the table. Trying again…"));
    hx_json_add_text(json, "shutOut",
                     T_(catalog, "This code is no longer in use. Scan a new one at the table."));
    if (hx_phone_can_ask_undo(self))
        hx_json_add_text(json, "undo", T_(catalog, "Ask to Undo"));
    if (hx_phone_can_forfeit(self))
        hx_json_add_text(json, "forfeit", T_(catalog, hx_verb_forfeit.label));
    json_builder_end_object(json);
}

char *hx_phone_write_state(HxPhone *self)
{
    const HxPrompt *prompt = hx_move_input_get_prompt(self->input);
    g_autoptr(JsonBuilder) json = json_builder_new();

    json_builder_begin_object(json);
    write_notation(self, json);
    hx_json_add_number(json, "version", self->version);
    hx_json_add_text(json, "seen", hx_phone_digest_step(self).text);
    hx_json_add_flag(json, "mustAct", hx_move_input_must_act(self->input));
    hx_json_add_flag(json, "over", hx_seat_view_get_state(self->view)->stage == HX_STAGE_OVER);
    hx_json_begin_object(json, "prompt");
    hx_json_add_text(json, "text", prompt->prompt);
    hx_json_add_text(json, "detail", prompt->detail);
    add_art(json, "clan", prompt->colour);
    json_builder_end_object(json);
    write_words(self, json);
    write_options(self, json);
    hx_json_begin_array(json, "clans");
    for (guint clan = 0; clan < hx_seat_view_get_rules(self->view)->n_clans; clan++)
        write_clan(self, json, clan);
    json_builder_end_array(json);
    write_log(self, json);
    hx_phone_write_board(self, json);
    return hx_json_finish(json);
}
