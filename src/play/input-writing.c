/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writing groups of options, and the words for them. */
#include "play/move-input-private.h"

const char *hx_input_keep(HxMoveInput *self, char *text)
{
    g_ptr_array_add(self->strings, text);
    return text;
}

const char *hx_input_fill_clan(HxMoveInput *self, const char *sentence, guint clan)
{
    g_autofree char *name = hx_words_clan(self->words, clan);

    return hx_input_keep(self, hx_text_fill(sentence, "clan", name, "player",
                                            hx_words_player(self->words, self->rules->seat_of[clan]), NULL));
}

const char *hx_input_label(HxMoveInput *self, const char *label, const char *details)
{
    return hx_input_keep(self, hx_term_labelled(self->catalog, label, details));
}

const char *hx_input_digits(HxMoveInput *self, guint number)
{
    return hx_input_keep(self, g_strdup(hx_digits(number).text));
}

void hx_input_begin_group(HxMoveInput *self, HxOptionsKind kind, guint side, HxGroupShape shape)
{
    if (self->writing != NULL)
        hx_option_group_end(self->writing);
    self->writing = self->groups[kind][side];
    hx_option_group_begin(
        self->writing,
        &(HxHeading){.shape = shape, .right_to_left = hx_catalog_is_right_to_left(self->catalog)});
}

void hx_input_begin_panel_group_in(HxMoveInput *self, const HxCatalog *catalog, HxHeading heading)
{
    g_autoptr(HxOptionGroup) group = g_list_model_get_item(G_LIST_MODEL(self->panel), self->n_panel_groups++);
    gboolean is_new = group == NULL;

    if (is_new)
        group = hx_option_group_new(hx_input_refuse, self);
    if (self->writing != NULL)
        hx_option_group_end(self->writing);
    heading.right_to_left = hx_catalog_is_right_to_left(catalog);
    if (heading.cards != 0)
        heading.cards_name = hx_input_keep(self, hx_term_cards(catalog, heading.cards));
    hx_option_group_begin(group, &heading);
    if (is_new)
        g_list_store_append(self->panel, group);
    self->writing = group;
}

void hx_input_begin_panel_group(HxMoveInput *self, HxHeading heading)
{
    hx_input_begin_panel_group_in(self, self->catalog, heading);
}

void hx_input_add(HxMoveInput *self, HxOptionLook look, HxOptionAction action)
{
    const HxMove *move = &action.move;
    g_autofree char *id = g_strdup_printf("%s:%u:%u:%s:%u:%u:%u:%u", action.name, action.clan, action.value,
                                          move->verb != NULL ? move->verb->name : "", move->clan,
                                          move->arg[0], move->arg[1], move->chance);
    g_autofree char *help =
        look.help != NULL ? g_strjoin("\n", look.help, look.reason, NULL) : g_strdup(look.reason);

    look.id = id;
    look.help = help;
    look.possible = look.reason == NULL;
    if (look.name == NULL)
        look.name = look.label;
    /* Only pieces and badges take a clan's colour. */
    if (look.art == NULL || !(g_str_has_prefix(look.art, "piece-") || g_str_equal(look.art, "clan")))
        look.colour = HX_NOBODY;
    hx_option_group_add(self->writing, &look, &action);
}

void hx_input_add_button(HxMoveInput *self, const char *label, HxTone tone, HxOptionAction action)
{
    hx_input_add(self, (HxOptionLook){.label = label, .tone = tone}, action);
}

void hx_input_empty_group(HxOptionGroup *group)
{
    hx_option_group_begin(group, &(HxHeading){0});
    hx_option_group_end(group);
}

void hx_input_end_writing(HxMoveInput *self)
{
    GListModel *panel = G_LIST_MODEL(self->panel);

    if (self->writing != NULL)
        hx_option_group_end(self->writing);
    self->writing = NULL;
    for (guint i = g_list_model_get_n_items(panel); i > self->n_panel_groups; i--) {
        g_autoptr(HxOptionGroup) group = g_list_model_get_item(panel, i - 1);

        g_list_store_remove(self->panel, i - 1);
        hx_input_empty_group(group);
    }
}
