/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A new game's choices, and the record that comes of them. */
#include "play/new-game-private.h"

#include "base/seed.h"
#include "play/rule-groups.h"
#include "variants/catalogue.h"

#define SHORT_TARGET 8

static guint changed_signal;

G_DEFINE_FINAL_TYPE(HxNewGame, hx_new_game, G_TYPE_OBJECT)

void hx_new_game_changed(HxNewGame *self)
{
    g_signal_emit(self, changed_signal, 0);
}

const HxScenario *hx_new_game_get_scenario(HxNewGame *self)
{
    return &self->scenario;
}

const HxSetup *hx_new_game_get_setup(HxNewGame *self)
{
    return self->setup;
}

const HxRules *hx_new_game_get_rules(HxNewGame *self)
{
    return hx_setup_get_rules(self->setup);
}

HxChoices hx_new_game_get_choices(HxNewGame *self)
{
    return self->choices;
}

guint hx_new_game_get_short_target(HxNewGame *self)
{
    return hx_new_game_get_rules(self)->traits.clans_per_seat > 1 ? SHORT_TARGET : 0;
}

static HxSetup *dup_seated_setup(HxNewGame *self, const HxChoices *choices, GError **error)
{
    guint n_seats = CLAMP(choices->n_seats, 1, HX_MAX_SEATS);
    guint first = hx_new_game_get_first_chair(self, n_seats);
    HxChoices seated = *choices;

    for (guint side = 0; side + n_seats <= HX_MAX_CLANS; side += n_seats) {
        for (guint seat = 0; seat < n_seats; seat++)
            seated.colours[side + seat] = choices->colours[side + (first + seat) % n_seats];
    }
    return hx_setup_new(&self->scenario, &seated, error);
}

/* A target that the rules can no longer reach comes down to what they can. */
static HxSetup *dup_setup(HxNewGame *self, HxChoices *choices, GError **error)
{
    g_autoptr(GError) refusal = NULL;
    g_autoptr(HxSetup) setup = dup_seated_setup(self, choices, &refusal);

    if (setup)
        return g_steal_pointer(&setup);
    if (!g_error_matches(refusal, HX_RULES_ERROR, HX_RULES_ERROR_TARGET)) {
        g_propagate_error(error, g_steal_pointer(&refusal));
        return NULL;
    }
    choices->target = HX_MIN_TARGET;
    setup = dup_seated_setup(self, choices, error);
    if (!setup)
        return NULL;
    choices->target = hx_rules_get_max_target(hx_setup_get_rules(setup));
    return dup_seated_setup(self, choices, error);
}

static void lay_centre(HxNewGame *self)
{
    HxCentre centre = hx_setup_get_centre(self->setup);
    const HxLayout *kept = &self->set_aside[centre];

    hx_layout_deal_centre(&self->layout, self->setup, &self->random);
    if (centre == HX_CENTRE_IN_TURNS)
        hx_layout_clear(&self->layout, self->setup, HX_LOT_OPEN);
    if (!(self->modes_set_aside >> centre & 1))
        return;

    memcpy(self->layout.port_kind, kept->port_kind, sizeof kept->port_kind);
    for (guint hex = 0; hex < hx_new_game_get_rules(self)->board->n_hexes; hex++) {
        if (hx_setup_get_lot(self->setup, hex) < HX_LOT_HOME) {
            self->layout.terrain[hex] = kept->terrain[hex];
            self->layout.number[hex] = kept->number[hex];
        }
    }
}

/* An island stays with its colour, wherever that now sits. */
static void carry_homes_over(HxNewGame *self, const HxRules *old)
{
    const HxRules *rules = hx_new_game_get_rules(self);
    HxLayout before = self->layout;

    for (guint clan = 0; clan < HX_MAX_CLANS; clan++) {
        guint was = clan < rules->n_clans ? hx_rules_find_clan(old, rules->colours[clan]) : HX_NOBODY;

        self->layout.home[clan] = was == HX_NOBODY ? HX_NOBODY : before.home[was];
    }
}

/* Keeps as much of the layout as the new setup allows. */
static void carry_layout_over(HxNewGame *self, const HxSetup *old)
{
    const HxSetup *setup = self->setup;

    g_array_set_size(self->undo, 0);
    if (!old || !hx_setup_has_same_map(old, setup)) {
        self->modes_set_aside = 0;
        hx_layout_init(&self->layout, setup);
        lay_centre(self);
        return;
    }
    if (hx_setup_get_centre(old) != hx_setup_get_centre(setup)) {
        self->set_aside[hx_setup_get_centre(old)] = self->layout;
        self->modes_set_aside |= 1U << hx_setup_get_centre(old);
        lay_centre(self);
    } else if (hx_setup_get_disc_order(old) != hx_setup_get_disc_order(setup)) {
        self->modes_set_aside &= 1U << HX_CENTRE_IN_TURNS;
        hx_layout_deal_discs(&self->layout, setup, &self->random);
    }
    carry_homes_over(self, hx_setup_get_rules(old));
}

static gboolean take_choices(HxNewGame *self, HxChoices choices, GError **error)
{
    HxSetup *setup = dup_setup(self, &choices, error);
    g_autoptr(HxSetup) old = NULL;

    if (!setup)
        return FALSE;
    old = self->setup;
    self->setup = setup;
    self->choices = choices;
    carry_layout_over(self, old);
    hx_new_game_let_computers_lay(self);
    return TRUE;
}

gboolean hx_new_game_choose(HxNewGame *self, const HxChoices *choices, GError **error)
{
    if (!take_choices(self, *choices, error))
        return FALSE;
    hx_new_game_changed(self);
    return TRUE;
}

static gboolean choose_for_any_number(HxNewGame *self, HxChoices choices, GError **error)
{
    g_autoptr(GError) refusal = NULL;
    guint wanted = choices.n_seats;

    if (hx_new_game_choose(self, &choices, &refusal))
        return TRUE;
    for (guint distance = 1; distance < HX_MAX_SEATS; distance++) {
        choices.n_seats = wanted - MIN(distance, wanted);
        if (hx_new_game_choose(self, &choices, NULL))
            return TRUE;
        choices.n_seats = wanted + distance;
        if (hx_new_game_choose(self, &choices, NULL))
            return TRUE;
    }
    g_propagate_error(error, g_steal_pointer(&refusal));
    return FALSE;
}

gboolean hx_new_game_switch_rule(HxNewGame *self, const HxMechanic *mechanic, gboolean on, GError **error)
{
    HxRuleSet switched = mechanic->runner ? 0 : hx_rule_get_switched(mechanic, on);
    HxChoices choices = self->choices;

    if (mechanic->runner) {
        hx_choices_switch(&choices, mechanic, on);
        /* Only the scenario's own rules need to be kept off, and that list has an end. */
        if (!hx_rule_list_find(&self->scenario.written, mechanic->name))
            hx_rule_list_switch(&choices.written_off, mechanic, FALSE);
    }
    for (const HxMechanic *const *other = hx_catalogue; *other; other++) {
        if (switched & hx_rule_bit(*other))
            hx_choices_switch(&choices, *other, on);
    }
    return choose_for_any_number(self, choices, error);
}

guint hx_new_game_get_colour(HxNewGame *self, guint chair, guint side)
{
    return self->choices.colours[hx_rules_get_clan(hx_new_game_get_rules(self), chair, side)];
}

void hx_new_game_set_colour(HxNewGame *self, guint chair, guint side, guint colour)
{
    guint clan = hx_rules_get_clan(hx_new_game_get_rules(self), chair, side);
    HxChoices choices = self->choices;
    HxLayout layout = self->layout;

    for (guint other = 0; other < HX_MAX_CLANS; other++) {
        if (choices.colours[other] == colour)
            choices.colours[other] = choices.colours[clan];
    }
    choices.colours[clan] = colour;
    take_choices(self, choices, NULL);
    /* Here the islands stay with their players, not with the colours. */
    self->layout = layout;
    hx_new_game_changed(self);
}

HxRecord *hx_new_game_dup_record(HxNewGame *self, GError **error)
{
    g_autofree HxState *state = g_new(HxState, 1);
    HxLayout layout = hx_new_game_complete_layout(self);
    HxRecord *record;

    if (!hx_layout_open(&layout, self->setup, hx_seed_draw(), state, error))
        return NULL;
    record = hx_record_new(hx_new_game_get_rules(self), state);
    hx_record_set_scenario(record, *self->scenario.name ? self->scenario.name : self->scenario.id);
    for (guint seat = 0; seat < self->choices.n_seats; seat++) {
        const HxNewPlayer *player = hx_new_game_get_seated(self, seat);
        g_autofree char *name = g_strstrip(g_strdup(player->name));

        hx_record_set_name(record, seat, name);
        hx_record_set_computer(record, seat, player->computer);
        hx_record_set_language(record, seat, *player->computer ? "" : player->language);
    }
    return record;
}

static void hx_new_game_dispose(GObject *object)
{
    hx_new_game_flush(HX_NEW_GAME(object));
    G_OBJECT_CLASS(hx_new_game_parent_class)->dispose(object);
}

static void hx_new_game_finalize(GObject *object)
{
    HxNewGame *self = HX_NEW_GAME(object);

    for (guint chair = 0; chair < HX_MAX_SEATS; chair++) {
        g_free(self->players[chair].name);
        g_free(self->players[chair].computer);
        g_free(self->players[chair].language);
    }
    g_clear_pointer(&self->setup, hx_setup_unref);
    g_array_unref(self->undo);
    g_clear_object(&self->settings);
    g_free(self->stored);
    G_OBJECT_CLASS(hx_new_game_parent_class)->finalize(object);
}

static void hx_new_game_class_init(HxNewGameClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = hx_new_game_dispose;
    G_OBJECT_CLASS(klass)->finalize = hx_new_game_finalize;
    changed_signal =
        g_signal_new("changed", HX_TYPE_NEW_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void hx_new_game_init(HxNewGame *self)
{
    self->undo = g_array_new(FALSE, FALSE, sizeof(HxLayout));
    self->random = hx_random_new(hx_seed_draw());
    self->draw_seed = hx_seed_draw();
    self->choices.has_colours = TRUE;
    for (guint clan = 0; clan < HX_MAX_CLANS; clan++)
        self->choices.colours[clan] = clan;
    for (guint chair = 0; chair < HX_MAX_SEATS; chair++)
        self->players[chair] = (HxNewPlayer){g_strdup(""), g_strdup(""), g_strdup("")};
}

HxNewGame *hx_new_game_new_unchosen(const HxScenario *scenario)
{
    HxNewGame *self = g_object_new(HX_TYPE_NEW_GAME, NULL);

    self->scenario = *scenario;
    return self;
}

gboolean hx_new_game_choose_defaults(HxNewGame *self, guint n_players, GError **error)
{
    HxChoices choices = self->choices;

    choices.n_seats = n_players ? n_players : hx_scenario_get_usual_players(&self->scenario);
    /* A built-in file cannot say so itself: `new` with a seed must go on giving the same board. */
    if (self->scenario.built_in && self->scenario.discs == HX_DISCS_SHUFFLED)
        choices.discs = HX_DISCS_FAIR;
    return choose_for_any_number(self, choices, error);
}

HxNewGame *hx_new_game_new(const HxScenario *scenario, guint n_players, GError **error)
{
    g_autoptr(HxNewGame) self = hx_new_game_new_unchosen(scenario);

    return hx_new_game_choose_defaults(self, n_players, error) ? g_steal_pointer(&self) : NULL;
}
