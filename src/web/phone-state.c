/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that a page shows, as JSON, in its seat's language. */
#include "web/phones-private.h"

#include "play/verbs.h"
#include "record/notation.h"

/* About a round of four players. */
#define LOG_LINES 60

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
    hx_json_add_art(json, look->art, look->colour);
    hx_json_add_cards(json, "cost", look->cost, look->missing);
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
    hx_json_add_art(json, heading->art, heading->colour);
    hx_json_add_cards(json, "cards", heading->cards, 0);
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
        hx_json_add_art(json, "clan", words->rules->colours[clan]);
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
        if (!hx_phone_sees_hand(self, clan))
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

/* Each item is all that one move had to tell, such as a roll and who it paid. */
static void write_log(HxPhone *self, JsonBuilder *json)
{
    GListModel *log = G_LIST_MODEL(hx_seat_view_get_log(self->view));
    guint n_lines = g_list_model_get_n_items(log), move = 0;
    g_autoptr(GString) item = g_string_new(NULL);

    hx_json_begin_array(json, "log");
    for (guint i = n_lines - MIN(n_lines, LOG_LINES); i < n_lines; i++) {
        g_autoptr(HxLogEntry) entry = g_list_model_get_item(log, i);
        g_autofree char *sentence = hx_seat_view_dup_sentence(self->view, entry);
        gboolean is_apart =
            hx_log_entry_get_move(entry) != move || hx_log_entry_get_event(entry)->kind == NULL;

        if (sentence == NULL)
            continue;
        if (is_apart && item->len > 0) {
            json_builder_add_string_value(json, item->str);
            g_string_truncate(item, 0);
        }
        hx_text_append_sentence(item, sentence);
        move = hx_log_entry_get_move(entry);
    }
    if (item->len > 0)
        json_builder_add_string_value(json, item->str);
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
    hx_json_add_text(json, "rules", T_(catalog, "Rules"));
    hx_json_add_text(json, "scores", T_(catalog, "Scores and Log"));
    /* Translators: a button under a card that has been chosen for a trade or a discard. */
    hx_json_add_text(json, "less", T_(catalog, "Take one back"));
    hx_json_add_text(json, "offline", T_(catalog, "No connection to the table. Trying again…"));
    hx_json_add_text(json, "shutOut",
                     T_(catalog, "This code is no longer in use. Scan a new one at the table."));
    if (hx_phone_can_ask_undo(self))
        hx_json_add_text(json, "undo", T_(catalog, "Ask to Undo"));
    if (hx_seat_view_get_offer_policy(self->view, self->seat) == HX_OFFERS_MUTED)
        hx_json_add_text(json, "hear", T_(catalog, "Hear Computers’ Offers"));
    if (hx_phone_can_forfeit(self))
        hx_json_add_text(json, "forfeit", T_(catalog, hx_verb_forfeit.label));
    json_builder_end_object(json);
}

char *hx_phone_write_state(HxPhone *self)
{
    const HxPrompt *prompt = hx_move_input_get_prompt(self->input);
    const HxProposal *asking = hx_move_input_find_asking(self->input);
    g_autoptr(JsonBuilder) json = json_builder_new();

    json_builder_begin_object(json);
    write_notation(self, json);
    hx_json_add_number(json, "version", self->version);
    hx_json_add_text(json, "seen", hx_phone_digest_step(self).text);
    hx_json_add_flag(json, "mustAct", hx_move_input_must_act(self->input));
    if (asking != NULL)
        hx_json_add_number(json, "offer", asking->id);
    hx_json_add_flag(json, "over", hx_seat_view_get_state(self->view)->stage == HX_STAGE_OVER);
    hx_json_begin_object(json, "prompt");
    hx_json_add_text(json, "text", prompt->prompt);
    hx_json_add_text(json, "detail", prompt->detail);
    hx_json_add_art(json, "clan", prompt->colour);
    json_builder_end_object(json);
    write_words(self, json);
    write_options(self, json);
    hx_phone_write_standings(self, json);
    write_log(self, json);
    hx_phone_write_board(self, json);
    return hx_json_finish(json);
}
