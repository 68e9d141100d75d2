/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/option.h"

#include "play/fields.h"

struct _HxOption {
    GObject parent_instance;
    HxOptionLook look;
    HxOptionAction action;
    HxRefuseFunc refuse;
    gpointer owner;
};

G_DEFINE_FINAL_TYPE(HxOption, hx_option, G_TYPE_OBJECT)

static const HxField fields[] = {
    {NULL, G_TYPE_STRING, offsetof(HxOptionLook, id)},
    {"label", G_TYPE_STRING, offsetof(HxOptionLook, label)},
    {"name", G_TYPE_STRING, offsetof(HxOptionLook, name)},
    {"detail", G_TYPE_STRING, offsetof(HxOptionLook, detail)},
    {"badge", G_TYPE_STRING, offsetof(HxOptionLook, badge)},
    {"help", G_TYPE_STRING, offsetof(HxOptionLook, help)},
    {NULL, G_TYPE_STRING, offsetof(HxOptionLook, reason)},
    {"art", G_TYPE_STRING, offsetof(HxOptionLook, art)},
    {"colour", G_TYPE_UINT, offsetof(HxOptionLook, colour)},
    {"tone", G_TYPE_UINT, offsetof(HxOptionLook, tone)},
    {"cost", G_TYPE_UINT64, offsetof(HxOptionLook, cost)},
    {"missing", G_TYPE_UINT64, offsetof(HxOptionLook, missing)},
    {"possible", G_TYPE_BOOLEAN, offsetof(HxOptionLook, possible)},
    {"chosen", G_TYPE_BOOLEAN, offsetof(HxOptionLook, chosen)},
    {"reducible", G_TYPE_BOOLEAN, offsetof(HxOptionLook, reducible)},
    {0},
};

HxOption *hx_option_new(HxRefuseFunc refuse)
{
    HxOption *self = g_object_new(HX_TYPE_OPTION, NULL);

    self->refuse = refuse;
    return self;
}

const HxOptionLook *hx_option_get_look(HxOption *self)
{
    g_return_val_if_fail(HX_IS_OPTION(self), NULL);
    return &self->look;
}

void hx_option_set(HxOption *self, const HxOptionLook *look, const HxOptionAction *action, gpointer owner)
{
    self->action = *action;
    self->owner = owner;
    hx_fields_assign(fields, G_OBJECT(self), &self->look, look);
}

void hx_option_withdraw(HxOption *self)
{
    self->owner = NULL;
}

/* Both work on copies, because acting gives the option its next meaning. */
void hx_option_activate(HxOption *self)
{
    g_return_if_fail(HX_IS_OPTION(self));

    HxOptionAction action = self->action;
    g_autofree char *reason = g_strdup(self->look.reason);

    if (self->owner != NULL && self->look.possible)
        action.run(self->owner, &action);
    else if (self->owner != NULL && reason != NULL)
        self->refuse(self->owner, reason);
}

void hx_option_reduce(HxOption *self)
{
    g_return_if_fail(HX_IS_OPTION(self));

    HxOptionAction action = self->action;

    if (self->owner != NULL && self->look.reducible)
        action.reduce(self->owner, &action);
}

static void hx_option_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    hx_fields_get(fields, &HX_OPTION(object)->look, id, value);
}

static void hx_option_finalize(GObject *object)
{
    hx_fields_clear(fields, &HX_OPTION(object)->look);
    G_OBJECT_CLASS(hx_option_parent_class)->finalize(object);
}

static void hx_option_class_init(HxOptionClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = hx_option_get_property;
    G_OBJECT_CLASS(klass)->finalize = hx_option_finalize;
    hx_fields_install(fields, G_OBJECT_CLASS(klass));
}

static void hx_option_init(HxOption *self)
{
}
