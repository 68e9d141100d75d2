/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "house/source.h"

#include "base/names.h"

const char *const hx_rule_key_names[] = {"title",  "summary", "tokens", "most", "worth",    "award", "when",
                                         "choose", "if",      "pay",    "once", "optional", "do",    NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(hx_rule_key_names) == HX_N_RULE_KEYS + 1);

struct HxRuleSource {
    char *name;
    guint n_parts;
    GStrv items[HX_MAX_PARTS][HX_N_RULE_KEYS]; /* NULL where none was ever set */
};

HxRuleSource *hx_rule_source_new(const char *name)
{
    HxRuleSource *self = g_new0(HxRuleSource, 1);

    self->name = g_strdup(name);
    self->n_parts = 1;
    return self;
}

HxRuleSource *hx_rule_source_copy(const HxRuleSource *self)
{
    HxRuleSource *copy = hx_rule_source_new(self->name);

    copy->n_parts = self->n_parts;
    for (guint part = 0; part < self->n_parts; part++) {
        for (HxRuleKey key = 0; key < HX_N_RULE_KEYS; key++)
            copy->items[part][key] = g_strdupv(self->items[part][key]);
    }
    return copy;
}

void hx_rule_source_free(HxRuleSource *self)
{
    if (self == NULL)
        return;
    for (guint part = 0; part < self->n_parts; part++) {
        for (HxRuleKey key = 0; key < HX_N_RULE_KEYS; key++)
            g_strfreev(self->items[part][key]);
    }
    g_free(self->name);
    g_free(self);
}

const char *hx_rule_source_get_name(const HxRuleSource *self)
{
    return self->name;
}

void hx_rule_source_set_name(HxRuleSource *self, const char *name)
{
    char *copy = g_strdup(name);

    g_free(self->name);
    self->name = copy;
}

guint hx_rule_source_get_n_parts(const HxRuleSource *self)
{
    return self->n_parts;
}

gboolean hx_rule_source_add_part(HxRuleSource *self)
{
    if (self->n_parts == HX_MAX_PARTS)
        return FALSE;
    self->n_parts++;
    return TRUE;
}

void hx_rule_source_remove_part(HxRuleSource *self, guint part)
{
    g_return_if_fail(part < self->n_parts && self->n_parts > 1);

    for (HxRuleKey key = 0; key < HX_N_RULE_KEYS; key++) {
        guint gone = part == 0 && key <= HX_RULE_AWARD ? 1 : part;

        g_strfreev(self->items[gone][key]);
        for (; gone + 1 < self->n_parts; gone++)
            self->items[gone][key] = self->items[gone + 1][key];
        self->items[gone][key] = NULL;
    }
    self->n_parts--;
}

const char *const *hx_rule_source_get_items(const HxRuleSource *self, guint part, HxRuleKey key)
{
    static const char *const none[] = {NULL};

    g_return_val_if_fail(part < self->n_parts && key < HX_N_RULE_KEYS, none);
    return self->items[part][key] != NULL ? (const char *const *) self->items[part][key] : none;
}

const char *hx_rule_source_get(const HxRuleSource *self, guint part, HxRuleKey key)
{
    return hx_rule_source_get_items(self, part, key)[0];
}

/* A comparison is a word of its own however it is spaced, and also as a word processor writes it. */
static char *dup_tidy_words(const char *item)
{
    g_autofree char *line = hx_name_dup_tidy(item, G_MAXINT);
    GString *words = g_string_ascii_down(g_string_new(line));

    g_string_replace(words, "≠", "!=", 0);
    g_string_replace(words, "≤", "<=", 0);
    g_string_replace(words, "≥", ">=", 0);
    g_string_replace(words, ";", " ", 0);
    for (gsize i = 1; i < words->len; i++) {
        if (!strchr("=!<>", words->str[i - 1]) != !strchr("=!<>", words->str[i]))
            g_string_insert_c(words, (gssize) i++, ' ');
    }
    return hx_squeeze(g_string_free(words, FALSE));
}

void hx_rule_source_set(HxRuleSource *self, guint part, HxRuleKey key, guint index, const char *item)
{
    g_return_if_fail(part < self->n_parts && key < HX_N_RULE_KEYS);

    const char *given = item != NULL ? item : "";
    g_autofree char *tidy =
        hx_rule_key_is_text(key) ? g_strstrip(hx_name_dup_tidy(given, HX_MAX_TEXT)) : dup_tidy_words(given);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    const char *const *old = hx_rule_source_get_items(self, part, key);
    guint count = g_strv_length((char **) old);

    index = hx_rule_key_is_text(key) ? 0 : MIN(index, count);
    for (guint i = 0; i <= count; i++) {
        const char *each = i == index ? tidy : old[i];

        if (each != NULL && *each != '\0')
            g_strv_builder_add(builder, each);
    }
    g_strfreev(self->items[part][key]);
    self->items[part][key] = g_strv_builder_end(builder);
}

void hx_rule_source_move_item(HxRuleSource *self, guint part, HxRuleKey key, guint from, guint to)
{
    g_return_if_fail(MAX(from, to) < g_strv_length((char **) hx_rule_source_get_items(self, part, key)));

    char **items = self->items[part][key];
    char *moved = items[from];

    for (; from < to; from++)
        items[from] = items[from + 1];
    for (; from > to; from--)
        items[from] = items[from - 1];
    items[to] = moved;
}
