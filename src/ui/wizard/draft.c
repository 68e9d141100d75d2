/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/wizard/draft.h"

#include "variants/catalogue.h"
#include "words/words.h"

#include <glib/gi18n.h>

static guint changed_signal;

G_DEFINE_FINAL_TYPE(HxDraft, hx_draft, G_TYPE_OBJECT)

void hx_draft_changed(HxDraft *self)
{
    g_signal_emit(self, changed_signal, 0);
}

const HxRules *hx_draft_get_rules(HxDraft *self)
{
    return hx_setup_get_rules(self->setup);
}

/* A target that the rules can no longer reach comes down to what they can. */
static HxSetup *dup_setup(HxDraft *self, HxChoices *choices, GError **error)
{
    g_autoptr(GError) refusal = NULL;
    g_autoptr(HxSetup) setup = hx_setup_new(&self->scenario, choices, &refusal);

    if (setup)
        return g_steal_pointer(&setup);
    if (!g_error_matches(refusal, HX_RULES_ERROR, HX_RULES_ERROR_TARGET)) {
        g_propagate_error(error, g_steal_pointer(&refusal));
        return NULL;
    }
    choices->target = HX_MIN_TARGET;
    setup = hx_setup_new(&self->scenario, choices, error);
    if (!setup)
        return NULL;
    choices->target = hx_rules_get_max_target(hx_setup_get_rules(setup));
    return hx_setup_new(&self->scenario, choices, error);
}

static void lay_centre(HxDraft *self)
{
    HxCentre centre = hx_setup_get_centre(self->setup);
    const HxLayout *kept = &self->set_aside[centre];

    hx_layout_deal_centre(&self->layout, self->setup, &self->random);
    if (centre == HX_CENTRE_IN_TURNS)
        hx_layout_clear(&self->layout, self->setup, HX_LOT_OPEN);
    if (!(self->modes_set_aside >> centre & 1))
        return;

    memcpy(self->layout.port_kind, kept->port_kind, sizeof kept->port_kind);
    for (guint hex = 0; hex < hx_draft_get_rules(self)->board->n_hexes; hex++) {
        if (hx_setup_get_lot(self->setup, hex) < HX_LOT_HOME) {
            self->layout.terrain[hex] = kept->terrain[hex];
            self->layout.number[hex] = kept->number[hex];
        }
    }
}

/* Keeps as much of the layout as the new setup allows. */
static void carry_layout_over(HxDraft *self, const HxSetup *old)
{
    const HxSetup *setup = self->setup;

    if (!old || !hx_setup_has_same_map(old, setup)) {
        self->modes_set_aside = 0;
        hx_layout_init(&self->layout, setup);
        lay_centre(self);
    } else if (hx_setup_get_centre(old) != hx_setup_get_centre(setup)) {
        self->set_aside[hx_setup_get_centre(old)] = self->layout;
        self->modes_set_aside |= 1U << hx_setup_get_centre(old);
        lay_centre(self);
    } else if (hx_setup_get_disc_order(old) != hx_setup_get_disc_order(setup)) {
        self->modes_set_aside &= 1U << HX_CENTRE_IN_TURNS;
        hx_layout_deal_discs(&self->layout, setup, &self->random);
    }
    for (guint clan = hx_setup_get_rules(setup)->n_clans; clan < HX_MAX_CLANS; clan++)
        self->layout.home[clan] = HX_NOBODY;
    g_array_set_size(self->undo, 0);
}

gboolean hx_draft_choose(HxDraft *self, const HxChoices *choices, GError **error)
{
    HxChoices adjusted = *choices;
    HxSetup *setup = dup_setup(self, &adjusted, error);
    g_autoptr(HxSetup) old = NULL;

    if (!setup)
        return FALSE;
    old = self->setup;
    self->setup = setup;
    self->choices = adjusted;
    carry_layout_over(self, old);
    hx_draft_settle(self);
    hx_draft_changed(self);
    return TRUE;
}

static gboolean choose_for_any_number(HxDraft *self, HxChoices choices, GError **error)
{
    g_autoptr(GError) refusal = NULL;
    guint wanted = choices.n_seats;

    if (hx_draft_choose(self, &choices, &refusal))
        return TRUE;
    for (guint distance = 1; distance < HX_MAX_SEATS; distance++) {
        choices.n_seats = wanted - MIN(distance, wanted);
        if (hx_draft_choose(self, &choices, NULL))
            return TRUE;
        choices.n_seats = wanted + distance;
        if (hx_draft_choose(self, &choices, NULL))
            return TRUE;
    }
    g_propagate_error(error, g_steal_pointer(&refusal));
    return FALSE;
}

static gboolean depends_on(const HxMechanic *mechanic, const HxMechanic *other)
{
    while (mechanic && mechanic != other)
        mechanic = mechanic->needs;
    return mechanic != NULL;
}

gboolean hx_draft_switch_rule(HxDraft *self, const HxMechanic *mechanic, gboolean on, GError **error)
{
    HxChoices choices = self->choices;

    for (const HxMechanic *const *other = hx_catalogue; *other; other++) {
        if (on ? depends_on(mechanic, *other) : depends_on(*other, mechanic))
            hx_choices_switch(&choices, *other, on);
    }
    return choose_for_any_number(self, choices, error);
}

void hx_draft_set_colour(HxDraft *self, guint clan, guint colour)
{
    HxChoices choices = self->choices;

    for (guint other = 0; other < HX_MAX_CLANS; other++) {
        if (choices.colours[other] == colour)
            choices.colours[other] = choices.colours[clan];
    }
    choices.colours[clan] = colour;
    hx_draft_choose(self, &choices, NULL);
}

void hx_draft_set_text(HxDraft *self, char **field, const char *text)
{
    if (g_str_equal(*field, text))
        return;
    g_free(*field);
    *field = g_strdup(text);
    hx_draft_changed(self);
}

char *hx_draft_dup_default_name(guint seat)
{
    return hx_text_fill(_("Player {number}"), "number", hx_digits(seat + 1).text, NULL);
}

GStrv hx_draft_dup_names(HxDraft *self)
{
    GStrv names = g_new0(char *, self->choices.n_seats + 1);

    for (guint seat = 0; seat < self->choices.n_seats; seat++) {
        g_autofree char *name = g_strstrip(g_strdup(self->players[seat].name));

        names[seat] = *name ? g_steal_pointer(&name) : hx_draft_dup_default_name(seat);
    }
    return names;
}

char *hx_draft_dup_clan_name(HxDraft *self, guint clan)
{
    g_auto(GStrv) names = hx_draft_dup_names(self);

    return hx_words_clan(
        &(HxWords){hx_catalog_current(), hx_draft_get_rules(self), (const char *const *) names}, clan);
}

static guint64 make_seed(void)
{
    return (guint64) g_random_int() << 32 | g_random_int();
}

HxRecord *hx_draft_dup_game(HxDraft *self, GError **error)
{
    g_autofree HxState *state = g_new(HxState, 1);
    g_auto(GStrv) names = hx_draft_dup_names(self);
    HxLayout layout = hx_draft_complete(self);
    HxRecord *record;

    if (!hx_layout_open(&layout, self->setup, make_seed(), state, error))
        return NULL;
    record = hx_record_new(hx_draft_get_rules(self), state);
    hx_record_set_scenario(record, *self->scenario.name ? self->scenario.name : self->scenario.id);
    for (guint seat = 0; seat < self->choices.n_seats; seat++) {
        hx_record_set_name(record, seat, names[seat]);
        hx_record_set_computer(record, seat, self->players[seat].computer);
        hx_record_set_language(record, seat,
                               *self->players[seat].computer ? "" : self->players[seat].language);
    }
    return record;
}

static void hx_draft_dispose(GObject *object)
{
    hx_draft_flush(HX_DRAFT(object));
    G_OBJECT_CLASS(hx_draft_parent_class)->dispose(object);
}

static void hx_draft_finalize(GObject *object)
{
    HxDraft *self = HX_DRAFT(object);

    for (guint seat = 0; seat < HX_MAX_SEATS; seat++) {
        g_free(self->players[seat].name);
        g_free(self->players[seat].computer);
        g_free(self->players[seat].language);
    }
    g_clear_pointer(&self->setup, hx_setup_unref);
    g_array_unref(self->undo);
    G_OBJECT_CLASS(hx_draft_parent_class)->finalize(object);
}

static void hx_draft_class_init(HxDraftClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = hx_draft_dispose;
    G_OBJECT_CLASS(klass)->finalize = hx_draft_finalize;
    changed_signal =
        g_signal_new("changed", HX_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void hx_draft_init(HxDraft *self)
{
    self->undo = g_array_new(FALSE, FALSE, sizeof(HxLayout));
    self->random = hx_random_new(make_seed());
    self->filler_seed = make_seed();
    self->choices.has_colours = TRUE;
    for (guint clan = 0; clan < HX_MAX_CLANS; clan++)
        self->choices.colours[clan] = clan;
    for (guint seat = 0; seat < HX_MAX_SEATS; seat++)
        self->players[seat] = (HxDraftPlayer){g_strdup(""), g_strdup(""), g_strdup("")};
}

HxDraft *hx_draft_new(const HxScenario *scenario, guint n_players, GError **error)
{
    g_autoptr(HxDraft) self = g_object_new(HX_TYPE_DRAFT, NULL);
    guint last_used;

    self->scenario = *scenario;
    last_used = hx_draft_recall_players(self);
    self->choices.n_seats = n_players   ? n_players
                            : last_used ? last_used
                                        : hx_scenario_get_usual_players(scenario);
    return choose_for_any_number(self, self->choices, error) ? g_steal_pointer(&self) : NULL;
}
