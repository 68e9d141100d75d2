/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/option-group.h"

#include "play/fields.h"

struct _HxOptionGroup {
    GObject parent_instance;
    HxHeading heading;
    GPtrArray *options;
    guint n_added;
    HxRefuseFunc refuse;
    gpointer owner;
};

static const HxField fields[] = {
    {"shape", G_TYPE_UINT, offsetof(HxHeading, shape)},
    {"title", G_TYPE_STRING, offsetof(HxHeading, title)},
    {"note", G_TYPE_STRING, offsetof(HxHeading, note)},
    {"aside", G_TYPE_STRING, offsetof(HxHeading, aside)},
    {"opens-section", G_TYPE_BOOLEAN, offsetof(HxHeading, opens_section)},
    {"art", G_TYPE_STRING, offsetof(HxHeading, art)},
    {"colour", G_TYPE_UINT, offsetof(HxHeading, colour)},
    {"cards", G_TYPE_UINT64, offsetof(HxHeading, cards)},
    {"cards-name", G_TYPE_STRING, offsetof(HxHeading, cards_name)},
    {"right-to-left", G_TYPE_BOOLEAN, offsetof(HxHeading, right_to_left)},
    {0},
};

static GType get_item_type(GListModel *model)
{
    return HX_TYPE_OPTION;
}

static guint get_n_items(GListModel *model)
{
    return HX_OPTION_GROUP(model)->options->len;
}

static gpointer get_item(GListModel *model, guint index)
{
    HxOption *option = hx_option_group_get(HX_OPTION_GROUP(model), index);

    return option != NULL ? g_object_ref(option) : NULL;
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(HxOptionGroup, hx_option_group, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

HxOptionGroup *hx_option_group_new(HxRefuseFunc refuse, gpointer owner)
{
    HxOptionGroup *self = g_object_new(HX_TYPE_OPTION_GROUP, NULL);

    self->refuse = refuse;
    self->owner = owner;
    return self;
}

const HxHeading *hx_option_group_get_heading(HxOptionGroup *self)
{
    return &self->heading;
}

guint hx_option_group_get_size(HxOptionGroup *self)
{
    return self->options->len;
}

HxOption *hx_option_group_get(HxOptionGroup *self, guint index)
{
    return index < self->options->len ? self->options->pdata[index] : NULL;
}

void hx_option_group_begin(HxOptionGroup *self, const HxHeading *heading)
{
    self->n_added = 0;
    /* An option keeps its shape for life. */
    if (heading->shape != self->heading.shape)
        hx_option_group_end(self);
    hx_fields_assign(fields, G_OBJECT(self), &self->heading, heading);
}

void hx_option_group_add(HxOptionGroup *self, const HxOptionLook *look, const HxOptionAction *action)
{
    guint index = self->n_added++;
    gboolean is_new = index == self->options->len;

    if (is_new)
        g_ptr_array_add(self->options, hx_option_new(self->refuse));
    hx_option_set(self->options->pdata[index], look, action, self->owner);
    if (is_new)
        g_list_model_items_changed(G_LIST_MODEL(self), index, 0, 1);
}

void hx_option_group_end(HxOptionGroup *self)
{
    guint n_dropped = self->options->len - self->n_added;

    if (n_dropped == 0)
        return;
    g_ptr_array_set_size(self->options, (int) self->n_added);
    g_list_model_items_changed(G_LIST_MODEL(self), self->n_added, n_dropped, 0);
}

static void drop_option(gpointer option)
{
    hx_option_withdraw(option);
    g_object_unref(option);
}

static void hx_option_group_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    hx_fields_get(fields, &HX_OPTION_GROUP(object)->heading, id, value);
}

static void hx_option_group_finalize(GObject *object)
{
    HxOptionGroup *self = HX_OPTION_GROUP(object);

    g_ptr_array_unref(self->options);
    hx_fields_clear(fields, &self->heading);
    G_OBJECT_CLASS(hx_option_group_parent_class)->finalize(object);
}

static void hx_option_group_class_init(HxOptionGroupClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = hx_option_group_get_property;
    G_OBJECT_CLASS(klass)->finalize = hx_option_group_finalize;
    hx_fields_install(fields, G_OBJECT_CLASS(klass));
}

static void hx_option_group_init(HxOptionGroup *self)
{
    self->options = g_ptr_array_new_with_free_func(drop_option);
}
