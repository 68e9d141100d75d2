/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a phone can ask for: a move in notation, or a tap on something that it was shown. */
#include "web/phones-private.h"

#include "record/notation.h"
#include "rules/refusals.h"

#include <glib/gi18n.h>

static const HxRefusal refusal_malformed = {N_("The request could not be understood.")};
static const HxRefusal refusal_no_undo = {N_("There is no move to take back.")};

static JsonNode *get_member(JsonObject *body, const char *name, GType type)
{
    JsonNode *node = json_object_get_member(body, name);

    return node != NULL && JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) == type ? node
                                                                                                 : NULL;
}

static const HxRefusal *check_seen(JsonObject *body, HxSeen now)
{
    JsonNode *seen = get_member(body, "seen", G_TYPE_STRING);

    if (seen == NULL)
        return &refusal_malformed;
    return g_str_equal(json_node_get_string(seen), now.text) ? NULL : &hx_refusal_stale;
}

static const HxRefusal *make_move(HxPhone *self, JsonObject *body)
{
    JsonNode *serial = get_member(body, "serial", G_TYPE_INT64),
             *text = get_member(body, "move", G_TYPE_STRING);
    HxMove move;

    if (serial == NULL || text == NULL ||
        !hx_move_parse(hx_seat_view_get_rules(self->view), json_node_get_string(text), &move, NULL))
        return &refusal_malformed;
    if (json_node_get_int(serial) != hx_seat_view_get_serial(self->view))
        return &hx_refusal_stale;
    return hx_seat_view_play(self->view, hx_seat_view_get_serial(self->view), &move, 1);
}

static gboolean has_option(HxOptionGroup *group, HxOption *option)
{
    for (guint i = 0; i < hx_option_group_get_size(group); i++) {
        if (hx_option_group_get(group, i) == option)
            return TRUE;
    }
    return FALSE;
}

static HxSeen digest_option(HxPhone *self, HxOption *option)
{
    GListModel *panel = hx_move_input_get_panel(self->input);

    for (guint i = 0; i < g_list_model_get_n_items(panel); i++) {
        g_autoptr(HxOptionGroup) group = g_list_model_get_item(panel, i);

        if (has_option(group, option))
            return hx_phone_digest_group(self, group);
    }
    for (guint i = 0; i < 2 * HX_N_OPTION_GROUPS; i++) {
        HxOptionGroup *group = hx_move_input_get_options(self->input, i / 2, i % 2);

        if (has_option(group, option))
            return hx_phone_digest_group(self, group);
    }
    g_assert_not_reached();
}

static const HxRefusal *use_option(HxPhone *self, JsonObject *body, void (*use)(HxOption *))
{
    JsonNode *id = get_member(body, "id", G_TYPE_STRING);

    if (id == NULL)
        return &refusal_malformed;

    HxOption *option = hx_move_input_find_option(self->input, json_node_get_string(id));
    const HxRefusal *refusal =
        option != NULL ? check_seen(body, digest_option(self, option)) : &hx_refusal_stale;

    if (refusal == NULL)
        use(option);
    return refusal;
}

static const HxRefusal *choose_option(HxPhone *self, JsonObject *body)
{
    return use_option(self, body, hx_option_activate);
}

static const HxRefusal *reduce_option(HxPhone *self, JsonObject *body)
{
    return use_option(self, body, hx_option_reduce);
}

static const HxRefusal *press_place(HxPhone *self, JsonObject *body)
{
    JsonNode *place = get_member(body, "place", G_TYPE_INT64);
    const HxRefusal *refusal =
        place != NULL ? check_seen(body, hx_phone_digest_step(self)) : &refusal_malformed;
    guint n_places;
    const HxPlaceOption *places = hx_move_input_get_places(self->input, &n_places);

    for (guint i = 0; i < n_places && refusal == NULL; i++) {
        if (places[i].place == json_node_get_int(place)) {
            hx_move_input_press_place(self->input, places[i].place);
            return NULL;
        }
    }
    return refusal != NULL ? refusal : &refusal_malformed;
}

static const HxRefusal *cancel(HxPhone *self, JsonObject *body)
{
    const HxRefusal *refusal = check_seen(body, hx_phone_digest_step(self));

    if (refusal == NULL)
        hx_move_input_cancel(self->input);
    return refusal;
}

static const HxRefusal *ask_undo(HxPhone *self, JsonObject *body)
{
    if (!hx_phone_can_ask_undo(self))
        return &refusal_no_undo;
    g_signal_emit_by_name(self->phones, "undo-asked", self->seat);
    self->notice = g_strdup(T_(hx_seat_view_get_words(self->view)->catalog, "The table has been asked."));
    return NULL;
}

static const HxRefusal *ask_forfeit(HxPhone *self, JsonObject *body)
{
    if (!hx_phone_can_forfeit(self))
        return &hx_refusal_not_your_move;
    hx_move_input_forfeit(self->input, self->seat);
    return NULL;
}

static const HxRefusal *hear_offers(HxPhone *self, JsonObject *body)
{
    hx_seat_view_set_offer_policy(self->view, HX_OFFERS_HEARD);
    return NULL;
}

typedef struct {
    const char *route;
    const HxRefusal *(*run)(HxPhone *self, JsonObject *body);
} Action;

static const Action *find_action(const char *route)
{
    static const Action actions[] = {
        {"move", make_move}, {"choose", choose_option}, {"reduce", reduce_option}, {"place", press_place},
        {"cancel", cancel},  {"undo", ask_undo},        {"forfeit", ask_forfeit},  {"hear", hear_offers},
    };

    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (g_str_equal(route, actions[i].route))
            return &actions[i];
    }
    return NULL;
}

gboolean hx_is_phone_action(const char *route)
{
    return find_action(route) != NULL;
}

static guint get_status(const HxRefusal *refusal)
{
    if (refusal == NULL)
        return SOUP_STATUS_OK;
    if (refusal == &hx_refusal_stale)
        return SOUP_STATUS_CONFLICT;
    return refusal == &hx_refusal_not_your_move || refusal == &hx_refusal_not_your_turn
               ? SOUP_STATUS_FORBIDDEN
               : SOUP_STATUS_BAD_REQUEST;
}

/* JSON-GLib takes much that is not JSON, and some versions abort on a bad escape. Every request is one flat
 * object in ASCII, so only that reaches it. */
static gboolean is_flat_object(const char *body, gsize size)
{
#define SPACE "[ \\t\\r\\n]*+"
#define STRING "\"(?:[ !#-\\[\\]-~]|\\\\[\"\\\\/nrt])*+\""
#define MEMBER SPACE STRING SPACE ":" SPACE "(?:" STRING "|-?(?:0|[1-9][0-9]{0,17})|true|false|null)" SPACE
    g_autofree char *text = g_strndup(body, size);

    return strlen(text) == size &&
           g_regex_match_simple("\\A" SPACE "\\{(?:" MEMBER "(?:," MEMBER ")*+|" SPACE ")\\}" SPACE "\\z",
                                text, G_REGEX_RAW, 0);
}

void hx_phone_act(HxPhone *self, const char *route, const char *body, gsize size, HxResponse *response)
{
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(JsonBuilder) json = json_builder_new();
    const HxRefusal *refusal = &refusal_malformed;

    g_clear_pointer(&self->notice, g_free);
    if (is_flat_object(body, size) && json_parser_load_from_data(parser, body, (gssize) size, NULL))
        refusal = find_action(route)->run(self, json_node_get_object(json_parser_get_root(parser)));

    json_builder_begin_object(json);
    hx_json_add_number(json, "serial", hx_seat_view_get_serial(self->view));
    hx_json_add_number(json, "version", self->version);
    hx_json_add_text(json, "notice", self->notice);
    if (refusal != NULL)
        hx_json_add_text(json, "error", T_(hx_seat_view_get_words(self->view)->catalog, refusal->text));
    hx_response_set_json(response, get_status(refusal), hx_json_finish(json));
}
