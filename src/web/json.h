/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/pieces.h"

#include <json-glib/json-glib.h>

/* Short ways to write the members of a JSON object. Text that is NULL and a flag that is FALSE are left out.
 */

static inline void hx_json_add_text(JsonBuilder *json, const char *name, const char *text)
{
    if (text != NULL)
        json_builder_add_string_value(json_builder_set_member_name(json, name), text);
}

static inline void hx_json_add_number(JsonBuilder *json, const char *name, gint64 number)
{
    json_builder_add_int_value(json_builder_set_member_name(json, name), number);
}

static inline void hx_json_add_flag(JsonBuilder *json, const char *name, gboolean flag)
{
    if (flag)
        json_builder_add_boolean_value(json_builder_set_member_name(json, name), TRUE);
}

static inline void hx_json_begin_array(JsonBuilder *json, const char *name)
{
    json_builder_begin_array(json_builder_set_member_name(json, name));
}

static inline void hx_json_begin_object(JsonBuilder *json, const char *name)
{
    json_builder_begin_object(json_builder_set_member_name(json, name));
}

/* The member "art": the path of that picture. */
void hx_json_add_art(JsonBuilder *json, const char *art, guint colour);
/* A row of pictures, unless there are no cards. */
void hx_json_add_cards(JsonBuilder *json, const char *name, HxCards cards, HxCards missing);

/* Ends the outermost object, and returns it on one line. */
static inline char *hx_json_finish(JsonBuilder *json)
{
    g_autoptr(JsonNode) root = json_builder_get_root(json_builder_end_object(json));

    return json_to_string(root, FALSE);
}
