/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/wizard/draft.h"

#include "bots/bot.h"
#include "ui/installation.h"
#include "variants/catalogue.h"

#define SAVE_DELAY_MS 300
#define PLAYERS_FORMAT "a(sss)"
/* The scenario's id, whether it is built in, its text; the rule changes; seats, target, hand limit, centre
 * and disc order; players; colours; step and clan; the filler's seed; the layout. */
#define DRAFT_FORMAT "((sbs)s(uuuuu)" PLAYERS_FORMAT "ay(uu)t" HX_LAYOUT_FORMAT ")"

static GVariant *pack_players(HxDraft *self)
{
    GVariantBuilder builder;

    g_variant_builder_init(&builder, G_VARIANT_TYPE(PLAYERS_FORMAT));
    for (const HxDraftPlayer *player = self->players; player < self->players + HX_MAX_SEATS; player++)
        g_variant_builder_add(&builder, "(sss)", player->name, player->computer, player->language);
    return g_variant_builder_end(&builder);
}

static void unpack_players(HxDraft *self, GVariant *players)
{
    for (gsize seat = 0; seat < MIN(g_variant_n_children(players), HX_MAX_SEATS); seat++) {
        HxDraftPlayer *player = &self->players[seat];
        const char *name, *computer, *language;

        g_variant_get_child(players, seat, "(&s&s&s)", &name, &computer, &language);
        hx_draft_set_text(self, &player->name, name);
        hx_draft_set_text(self, &player->computer,
                          hx_name_find(hx_level_names, computer) < 0 ? "" : computer);
        hx_draft_set_text(self, &player->language, language);
    }
}

static GVariant *pack_colours(HxDraft *self)
{
    return g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, self->choices.colours, HX_MAX_CLANS, 1);
}

/* Takes only a list with every colour once. */
static void unpack_colours(HxDraft *self, GVariant *value)
{
    gsize length;
    const guint8 *colours = g_variant_get_fixed_array(value, &length, 1);

    for (int colour = 0; colour < HX_N_COLOURS; colour++) {
        if (length != HX_MAX_CLANS || !memchr(colours, colour, length))
            return;
    }
    memcpy(self->choices.colours, colours, HX_MAX_CLANS);
}

guint hx_draft_recall_players(HxDraft *self)
{
    g_autoptr(GVariant) players = g_settings_get_value(hx_settings_get(), "last-players");
    g_autoptr(GVariant) colours = g_settings_get_value(hx_settings_get(), "last-colours");
    g_autoptr(GVariant) counts = g_settings_get_value(hx_settings_get(), "last-player-counts");
    guint count = 0;

    unpack_players(self, players);
    unpack_colours(self, colours);
    g_variant_lookup(counts, self->scenario.id, "u", &count);
    return MIN(count, HX_MAX_SEATS);
}

void hx_draft_remember_players(HxDraft *self)
{
    g_autoptr(GVariant) stored = g_settings_get_value(hx_settings_get(), "last-player-counts");
    g_autoptr(GVariantDict) counts = g_variant_dict_new(stored);

    g_variant_dict_insert(counts, self->scenario.id, "u", self->choices.n_seats);
    g_settings_set_value(hx_settings_get(), "last-player-counts", g_variant_dict_end(counts));
    g_settings_set_value(hx_settings_get(), "last-players", pack_players(self));
    g_settings_set_value(hx_settings_get(), "last-colours", pack_colours(self));
}

/* By name, since a later version may number the mechanics differently. */
static char *dup_rule_changes(const HxChoices *choices)
{
    GString *list = g_string_new(NULL);

    for (const HxMechanic *const *mechanic = hx_catalogue; *mechanic; mechanic++) {
        if ((choices->rules_on | choices->rules_off) & hx_rule_bit(*mechanic))
            g_string_append_printf(list, "%s%s;", choices->rules_off & hx_rule_bit(*mechanic) ? "-" : "",
                                   (*mechanic)->name);
    }
    return g_string_free(list, FALSE);
}

static void store(HxDraft *self)
{
    const HxChoices *choices = &self->choices;
    g_autofree char *scenario = hx_scenario_dup_text(&self->scenario);
    g_autofree char *rules = dup_rule_changes(choices);
    g_autoptr(GVariant) value = g_variant_ref_sink(
        g_variant_new("((sbs)s(uuuuu)@*@*(uu)t@*)", self->scenario.id, self->scenario.built_in, scenario,
                      rules, choices->n_seats, choices->target, choices->hand_limit, choices->centre,
                      choices->discs, pack_players(self), pack_colours(self), self->step, self->clan,
                      self->filler_seed, hx_layout_serialise(&self->layout, self->setup)));
    g_autofree char *text = g_variant_print(value, FALSE);

    g_settings_set_string(hx_settings_get(), "wizard-draft", text);
}

void hx_draft_flush(HxDraft *self)
{
    if (self->save_source)
        store(self);
    g_clear_handle_id(&self->save_source, g_source_remove);
}

static void save_cb(gpointer data)
{
    HxDraft *self = data;

    self->save_source = 0;
    store(self);
}

static void changed_cb(HxDraft *self)
{
    if (!self->save_source)
        self->save_source = g_timeout_add_once(SAVE_DELAY_MS, save_cb, self);
}

void hx_draft_keep(HxDraft *self)
{
    g_signal_connect(self, "changed", G_CALLBACK(changed_cb), NULL);
    if (g_application_get_default())
        g_signal_connect_object(g_application_get_default(), "shutdown", G_CALLBACK(hx_draft_flush), self,
                                G_CONNECT_SWAPPED);
}

void hx_draft_discard(HxDraft *self)
{
    g_signal_handlers_disconnect_by_func(self, changed_cb, NULL);
    g_clear_handle_id(&self->save_source, g_source_remove);
    g_settings_reset(hx_settings_get(), "wizard-draft");
}

/* Walks forward, so that no step is reached while an earlier one lacks something. */
static void return_to(HxDraft *self, guint step, guint clan)
{
    while ((self->step < step || (self->step == HX_STEP_ISLANDS && self->clan < clan)) &&
           hx_draft_go_next(self))
        continue;
}

static HxDraft *unpack(GVariant *value)
{
    g_autoptr(GVariant) players = NULL, colours = NULL, layout = NULL;
    g_autoptr(HxScenario) scenario = NULL;
    g_autoptr(HxDraft) self = g_object_new(HX_TYPE_DRAFT, NULL);
    HxChoices *choices = &self->choices;
    const char *id, *text, *rules;
    guint centre, discs, step, clan;
    gboolean built_in;

    g_variant_get(value, "((&sb&s)&s(uuuuu)@*@*(uu)t@*)", &id, &built_in, &text, &rules, &choices->n_seats,
                  &choices->target, &choices->hand_limit, &centre, &discs, &players, &colours, &step, &clan,
                  &self->filler_seed, &layout);
    scenario = hx_scenario_parse(text, strlen(text), NULL);
    if (!scenario || centre >= HX_N_CENTRES || discs >= HX_N_DISC_ORDERS)
        return NULL;

    self->scenario = *scenario;
    self->scenario.built_in = built_in;
    g_strlcpy(self->scenario.id, id, sizeof self->scenario.id);
    choices->centre = centre;
    choices->discs = discs;
    unpack_players(self, players);
    unpack_colours(self, colours);
    if (!hx_choices_parse_rules(choices, rules, NULL) || !hx_draft_choose(self, choices, NULL) ||
        !hx_layout_deserialise(&self->layout, self->setup, layout))
        return NULL;
    return_to(self, step, clan);
    return g_steal_pointer(&self);
}

HxDraft *hx_draft_load(void)
{
    g_autofree char *text = g_settings_get_string(hx_settings_get(), "wizard-draft");
    g_autoptr(GVariant) value = g_variant_parse(G_VARIANT_TYPE(DRAFT_FORMAT), text, NULL, NULL, NULL);

    return value ? unpack(value) : NULL;
}
