/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/fields.h"

#include <string.h>

static GParamSpec *new_spec(const HxField *field)
{
    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

    switch (field->type) {
    case G_TYPE_STRING:
        return g_param_spec_string(field->property, NULL, NULL, NULL, flags);
    case G_TYPE_BOOLEAN:
        return g_param_spec_boolean(field->property, NULL, NULL, FALSE, flags);
    case G_TYPE_UINT:
        return g_param_spec_uint(field->property, NULL, NULL, 0, G_MAXUINT, 0, flags);
    default:
        return g_param_spec_uint64(field->property, NULL, NULL, 0, G_MAXUINT64, 0, flags);
    }
}

void hx_fields_install(const HxField *fields, GObjectClass *klass)
{
    for (guint i = 0; fields[i].type != 0; i++) {
        if (fields[i].property != NULL)
            g_object_class_install_property(klass, 1 + i, new_spec(&fields[i]));
    }
}

void hx_fields_get(const HxField *fields, gconstpointer values, guint id, GValue *value)
{
    const HxField *field = &fields[id - 1];

    if (field->type == G_TYPE_STRING)
        g_value_set_string(value, G_STRUCT_MEMBER(const char *, values, field->offset));
    else if (field->type == G_TYPE_BOOLEAN)
        g_value_set_boolean(value, G_STRUCT_MEMBER(gboolean, values, field->offset));
    else if (field->type == G_TYPE_UINT)
        g_value_set_uint(value, G_STRUCT_MEMBER(guint, values, field->offset));
    else
        g_value_set_uint64(value, G_STRUCT_MEMBER(guint64, values, field->offset));
}

/* TRUE if it differed. */
static gboolean assign(GType type, gpointer to, gconstpointer from)
{
    gsize size = type == G_TYPE_UINT64 ? sizeof(guint64) : sizeof(guint);

    if (type != G_TYPE_STRING) {
        gboolean differs = memcmp(to, from, size) != 0;

        memcpy(to, from, size);
        return differs;
    }

    char **text = to;
    const char *new_text = *(const char *const *) from;

    if (g_strcmp0(*text, new_text) == 0)
        return FALSE;
    g_free(*text);
    *text = g_strdup(new_text);
    return TRUE;
}

void hx_fields_assign(const HxField *fields, GObject *object, gpointer values, gconstpointer from)
{
    g_object_freeze_notify(object);
    for (const HxField *field = fields; field->type != 0; field++) {
        if (assign(field->type, G_STRUCT_MEMBER_P(values, field->offset),
                   G_STRUCT_MEMBER_P(from, field->offset)) &&
            field->property != NULL)
            g_object_notify(object, field->property);
    }
    g_object_thaw_notify(object);
}

void hx_fields_clear(const HxField *fields, gpointer values)
{
    for (const HxField *field = fields; field->type != 0; field++) {
        if (field->type == G_TYPE_STRING)
            g_clear_pointer((char **) G_STRUCT_MEMBER_P(values, field->offset), g_free);
    }
}
