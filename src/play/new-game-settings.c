/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Unfinished set-ups and the last-used players, in the settings. */
#include "play/new-game-private.h"

#include "variants/catalogue.h"

#define STORE_DELAY_MS 300
#define MAX_EARLIER_DRAFTS 16
/* Among the rule changes, it comes before each written rule. */
#define WRITTEN_MARK "@"
/* Among the scenarios' numbers of players, that of the latest game. */
#define ANY_SCENARIO ""
#define PLAYERS_FORMAT "a(sss)"
/* The scenario's id, whether it is built in, its text; the rule changes; seats, target, hand limit, centre
 * and disc order; players; colours; step and clan; the seed for draws; the layout. */
#define FIRST_FORMAT "((sbs)s(uuuuu)" PLAYERS_FORMAT "ay(uu)t" HX_LAYOUT_FORMAT ")"
/* That, and the starter. */
#define FORMAT "(" FIRST_FORMAT "u)"

/* The first format had the islands before the centre. This turns a step into its number, and back. */
static const guint step_numbers[HX_N_STEPS] = {0, 1, 3, 2};

static GVariant *pack_players(HxNewGame *self)
{
    GVariantBuilder builder;

    g_variant_builder_init(&builder, G_VARIANT_TYPE(PLAYERS_FORMAT));
    for (const HxNewPlayer *player = self->players; player < self->players + HX_MAX_SEATS; player++)
        g_variant_builder_add(&builder, "(sss)", player->name, player->computer, player->language);
    return g_variant_builder_end(&builder);
}

static void unpack_players(HxNewGame *self, GVariant *players)
{
    for (gsize chair = 0; chair < MIN(g_variant_n_children(players), HX_MAX_SEATS); chair++) {
        const char *name, *computer, *language;

        g_variant_get_child(players, chair, "(&s&s&s)", &name, &computer, &language);
        hx_new_game_set_name(self, chair, name);
        hx_new_game_set_computer(self, chair, computer);
        hx_new_game_set_language(self, chair, language);
    }
}

static GVariant *pack_colours(HxNewGame *self)
{
    return g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, self->choices.colours, HX_MAX_CLANS, 1);
}

/* Takes only a list with every colour once. */
static void unpack_colours(HxNewGame *self, GVariant *value)
{
    gsize length;
    const guint8 *colours = g_variant_get_fixed_array(value, &length, 1);

    for (int colour = 0; colour < HX_N_COLOURS; colour++) {
        if (length != HX_MAX_CLANS || !memchr(colours, colour, length))
            return;
    }
    memcpy(self->choices.colours, colours, HX_MAX_CLANS);
}

HxNewGame *hx_new_game_new_like_last(GSettings *settings, const HxScenario *scenario, guint n_players,
                                     GError **error)
{
    g_autoptr(GVariant) players = g_settings_get_value(settings, "last-players");
    g_autoptr(GVariant) colours = g_settings_get_value(settings, "last-colours");
    g_autoptr(GVariant) counts = g_settings_get_value(settings, "last-player-counts");
    g_autoptr(HxNewGame) self = hx_new_game_new_unchosen(scenario);

    unpack_players(self, players);
    unpack_colours(self, colours);
    self->starter = g_settings_get_boolean(settings, "random-starter") ? HX_RANDOM_STARTER : 0;
    if (n_players == 0 && !g_variant_lookup(counts, scenario->id, "u", &n_players))
        g_variant_lookup(counts, ANY_SCENARIO, "u", &n_players);
    return hx_new_game_choose_defaults(self, MIN(n_players, HX_MAX_SEATS), error) ? g_steal_pointer(&self)
                                                                                  : NULL;
}

void hx_new_game_remember_players(HxNewGame *self, GSettings *settings)
{
    g_autoptr(GVariant) stored = g_settings_get_value(settings, "last-player-counts");
    g_autoptr(GVariantDict) counts = g_variant_dict_new(stored);

    g_variant_dict_insert(counts, self->scenario.id, "u", self->choices.n_seats);
    g_variant_dict_insert(counts, ANY_SCENARIO, "u", self->choices.n_seats);
    g_settings_set_value(settings, "last-player-counts", g_variant_dict_end(counts));
    g_settings_set_value(settings, "last-players", pack_players(self));
    g_settings_set_value(settings, "last-colours", pack_colours(self));
    g_settings_set_boolean(settings, "random-starter", self->starter == HX_RANDOM_STARTER);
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
    for (const HxMechanic *const *rule = choices->written_off.at; *rule; rule++)
        g_string_append_printf(list, WRITTEN_MARK "-%s", (*rule)->name);
    for (const HxMechanic *const *rule = choices->written_on.at; *rule; rule++)
        g_string_append_printf(list, WRITTEN_MARK "+%s", (*rule)->name);
    return g_string_free(list, FALSE);
}

/* A written rule may have been deleted since, which must not cost the rest of the set-up. */
static gboolean take_rule_changes(HxNewGame *self, const char *changes)
{
    g_auto(GStrv) items = g_strsplit(changes, WRITTEN_MARK, -1);

    if (!items[0])
        return TRUE;
    for (char **item = items + 1; *item && **item; item++) {
        const HxMechanic *rule = hx_rule_list_find(&self->scenario.written, *item + 1);

        if (!rule)
            rule = hx_rule_list_find(&self->scenario.unused, *item + 1);
        if (rule)
            hx_choices_switch(&self->choices, rule, **item != '-');
        else
            hx_choices_parse_rules(&self->choices, *item, NULL);
    }
    return hx_choices_parse_rules(&self->choices, items[0], NULL);
}

static char *dup_text(HxNewGame *self)
{
    const HxChoices *choices = &self->choices;
    g_autofree char *scenario = hx_scenario_dup_text(&self->scenario);
    g_autofree char *rules = dup_rule_changes(choices);
    g_autoptr(GVariant) value = g_variant_ref_sink(g_variant_new(
        "(((sbs)s(uuuuu)@*@*(uu)t@*)u)", self->scenario.id, self->scenario.built_in, scenario, rules,
        choices->n_seats, choices->target, choices->hand_limit, choices->centre, choices->discs,
        pack_players(self), pack_colours(self), step_numbers[self->step], self->clan, self->draw_seed,
        hx_layout_serialise(&self->layout, self->setup), self->starter));

    return g_variant_print(value, FALSE);
}

/* Puts `text`, which may be NULL, in the place of this set-up's own. Any other that was the latest, such as
 * another scenario's or another window's, joins the earlier ones. */
static void replace_stored(HxNewGame *self, char *text)
{
    g_autofree char *latest = g_settings_get_string(self->settings, "wizard-draft");
    g_auto(GStrv) earlier = g_settings_get_strv(self->settings, "earlier-wizard-drafts");
    gboolean is_other = *latest && g_strcmp0(latest, self->stored) != 0;
    const char *kept[MAX_EARLIER_DRAFTS + 1] = {0};
    guint count = 0;

    if (text && is_other)
        kept[count++] = latest;
    for (char **draft = earlier; *draft && count < MAX_EARLIER_DRAFTS; draft++) {
        if (g_strcmp0(*draft, self->stored) != 0)
            kept[count++] = *draft;
    }
    if (!g_strv_equal(kept, (const char *const *) earlier))
        g_settings_set_strv(self->settings, "earlier-wizard-drafts", kept);
    if (text)
        g_settings_set_string(self->settings, "wizard-draft", text);
    else if (!is_other)
        g_settings_reset(self->settings, "wizard-draft");
    g_free(self->stored);
    self->stored = text;
}

void hx_new_game_flush(HxNewGame *self)
{
    if (self->store_source)
        replace_stored(self, dup_text(self));
    g_clear_handle_id(&self->store_source, g_source_remove);
}

static gboolean store_cb(gpointer self)
{
    hx_new_game_flush(self);
    return G_SOURCE_REMOVE;
}

static void changed_cb(HxNewGame *self)
{
    if (!self->store_source)
        self->store_source = g_timeout_add(STORE_DELAY_MS, store_cb, self);
}

void hx_new_game_keep(HxNewGame *self, GSettings *settings)
{
    g_return_if_fail(self->settings == NULL);

    self->settings = g_object_ref(settings);
    g_signal_connect(self, "changed", G_CALLBACK(changed_cb), NULL);
}

void hx_new_game_discard(HxNewGame *self)
{
    if (!self->settings)
        return;
    g_signal_handlers_disconnect_by_func(self, changed_cb, NULL);
    g_clear_handle_id(&self->store_source, g_source_remove);
    replace_stored(self, NULL);
    g_clear_object(&self->settings);
}

/* Walks forward, so that no step is reached while an earlier one lacks something. */
static void return_to(HxNewGame *self, HxStep step, guint clan)
{
    while ((self->step < step || (self->step == HX_STEP_ISLANDS && self->clan < clan)) &&
           hx_new_game_go_next(self))
        continue;
}

static HxNewGame *unpack(GVariant *value, guint starter)
{
    g_autoptr(GVariant) players = NULL, colours = NULL, layout = NULL;
    g_autoptr(HxScenario) scenario = NULL;
    g_autoptr(HxNewGame) self = NULL;
    HxChoices choices = {.has_colours = TRUE};
    const char *id, *text, *rules;
    guint centre, discs, step, clan;
    gboolean built_in;
    guint64 seed;

    g_variant_get(value, "((&sb&s)&s(uuuuu)@*@*(uu)t@*)", &id, &built_in, &text, &rules, &choices.n_seats,
                  &choices.target, &choices.hand_limit, &centre, &discs, &players, &colours, &step, &clan,
                  &seed, &layout);
    /* A built-in scenario is taken as it is today, with whatever has been corrected in it. */
    scenario = built_in ? hx_scenario_find_built_in(id, NULL) : NULL;
    if (!scenario)
        scenario = hx_scenario_parse(text, strlen(text), NULL);
    if (!scenario || centre >= HX_N_CENTRES || discs >= HX_N_DISC_ORDERS || step >= HX_N_STEPS)
        return NULL;

    g_strlcpy(scenario->id, id, sizeof scenario->id);
    choices.centre = centre;
    choices.discs = discs;
    self = hx_new_game_new_unchosen(scenario);
    self->choices = choices;
    self->draw_seed = seed;
    self->is_laid_by_hand = step_numbers[step] >= HX_STEP_BOARD;
    self->starter = MIN(starter, HX_RANDOM_STARTER);
    unpack_players(self, players);
    unpack_colours(self, colours);
    if (!take_rule_changes(self, rules) || !hx_new_game_choose(self, &self->choices, NULL) ||
        !hx_layout_deserialise(&self->layout, self->setup, layout))
        return NULL;
    return_to(self, step_numbers[step], clan);
    return g_steal_pointer(&self);
}

static gboolean is_of(HxNewGame *self, const HxScenario *scenario)
{
    g_autofree char *own = hx_scenario_dup_text(&self->scenario), *wanted = hx_scenario_dup_text(scenario);

    return g_str_equal(self->scenario.id, scenario->id) && g_str_equal(own, wanted);
}

static HxNewGame *parse(const char *text, const HxScenario *scenario)
{
    g_autoptr(GVariant) whole = g_variant_parse(G_VARIANT_TYPE(FORMAT), text, NULL, NULL, NULL);
    g_autoptr(GVariant) first_part = NULL;
    g_autoptr(HxNewGame) self = NULL;
    guint starter = 0;

    if (whole)
        g_variant_get(whole, "(@*u)", &first_part, &starter);
    else
        first_part = g_variant_parse(G_VARIANT_TYPE(FIRST_FORMAT), text, NULL, NULL, NULL);
    self = first_part ? unpack(first_part, starter) : NULL;
    if (!self || (scenario && !is_of(self, scenario)))
        return NULL;
    self->stored = g_strdup(text);
    return g_steal_pointer(&self);
}

HxNewGame *hx_new_game_load(GSettings *settings, const HxScenario *scenario)
{
    g_autofree char *latest = g_settings_get_string(settings, "wizard-draft");
    g_auto(GStrv) earlier = g_settings_get_strv(settings, "earlier-wizard-drafts");
    HxNewGame *self = parse(latest, scenario);

    for (char **draft = earlier; scenario && !self && *draft; draft++)
        self = parse(*draft, scenario);
    return self;
}
