/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/trial.h"

#include "bots/match.h"
#include "house/house.h"

#include <glib/gi18n.h>
#include <math.h>

#define Z_95 1.96
#define SEARCHED_GAMES 12
#define SEARCHED_TURNS 200
/* From this game on, a hand may be filled up so that the clan can pay. */
#define FIRST_HELPED_GAME 2
#define MOST_TRIED_MOVES 200

static HxSetup *dup_setup(const HxTrial *self, gboolean with_rule, GError **error)
{
    g_autoptr(HxScenario) scenario =
        hx_scenario_find(hx_house_needs_ships(self->rule) ? "outer-isles" : "classic", error);
    HxChoices choices = self->choices;

    if (scenario == NULL)
        return NULL;
    if (choices.n_seats == 0)
        choices.n_seats = hx_scenario_get_usual_players(scenario);
    hx_choices_switch(&choices, self->rule, with_rule);
    return hx_setup_new(scenario, &choices, error);
}

static guint find_index(const HxRules *rules, const HxMechanic *rule)
{
    guint index = 0;

    while (rules->written[index] != rule)
        index++;
    return index;
}

typedef struct {
    const HxTrial *trial;
    guint series;
} Progress;

static void progress_cb(guint done, guint total, gpointer data)
{
    const Progress *progress = data;

    if (progress->trial->progress != NULL)
        progress->trial->progress(progress->series * total + done, 2 * total, progress->trial->progress_data);
}

gboolean hx_trial_run(const HxTrial *self, HxTrialResults *results, GCancellable *cancellable, GError **error)
{
    for (Progress progress = {self, 0}; progress.series < 2; progress.series++) {
        g_autoptr(HxSetup) setup = dup_setup(self, progress.series == 0, error);
        HxSimulation simulation = {.setup = setup,
                                   .games = self->games > 0 ? self->games : HX_TRIAL_GAMES,
                                   .seed = 1,
                                   .threads = self->threads,
                                   .follows_standings = TRUE,
                                   .progress = progress_cb,
                                   .progress_data = &progress};

        for (guint seat = 0; seat < HX_MAX_SEATS; seat++)
            simulation.players[seat] = HX_LEVEL_NORMAL;
        if (setup == NULL ||
            !hx_simulation_run(&simulation, progress.series == 0 ? &results->with : &results->without,
                               cancellable, error))
            return FALSE;
        if (progress.series == 0)
            results->index = find_index(hx_setup_get_rules(setup), self->rule);
    }
    return TRUE;
}

static HxDigits round_off(double number)
{
    return hx_digits(lround(number));
}

static char *describe_uses(const HxTrialResults *self, const HxCatalog *catalog)
{
    guint games = self->with.games_used[self->index];

    if (games == 0)
        return g_strdup(T_(catalog, "The rule was never used."));

    guint each = (guint) lround((double) self->with.uses[self->index] / games);

    return hx_text_fill(
        TN_(catalog, "The rule was used in {games} of {total} games, about {number} time in each.",
            "The rule was used in {games} of {total} games, about {number} times in each.", each),
        "games", hx_digits(games).text, "total", hx_digits(self->with.games).text, "number",
        hx_digits(each).text, NULL);
}

/* 0 for less, 1 for no clear difference, 2 for more. */
static guint compare(double difference, double margin)
{
    return fabs(difference) <= margin ? 1 : difference > 0 ? 2 : 0;
}

static char *describe_length(const HxTrialResults *self, const HxCatalog *catalog)
{
    static const char *const sentences[] = {
        N_("Games get shorter. Turns in a game: {with} instead of {without}, give or take {margin}."),
        N_("The length of a game does not clearly change. Turns in a game: {with} instead of {without}, give or take {margin}."),
        N_("Games get longer. Turns in a game: {with} instead of {without}, give or take {margin}."),
    };
    double margins[2], with = hx_results_get_mean_turns(&self->with, &margins[0]),
                       without = hx_results_get_mean_turns(&self->without, &margins[1]);
    double margin = hypot(margins[0], margins[1]);

    if (self->with.unfinished > self->without.unfinished + self->with.games / 20)
        return hx_text_fill(T_(catalog, "With this rule many games never end: {games} of {total}."), "games",
                            hx_digits(self->with.unfinished).text, "total", hx_digits(self->with.games).text,
                            NULL);
    return hx_text_fill(T_(catalog, sentences[compare(with - without, margin)]), "with", round_off(with).text,
                        "without", round_off(without).text, "margin", round_off(ceil(margin)).text, NULL);
}

/* Two games of each outcome are added, which keeps the interval honest for few games. */
static double get_variance(const HxShare *share)
{
    double part = (share->wins + 2.0) / (share->games + 4.0);

    return part * (1 - part) / (share->games + 4.0);
}

static char *describe_share(const char *const *sentences, const HxShare *with, const HxShare *without,
                            const HxCatalog *catalog)
{
    double now = 100.0 * with->wins / MAX(with->games, 1),
           before = 100.0 * without->wins / MAX(without->games, 1);
    double margin = with->games > 0 && without->games > 0
                        ? 100 * Z_95 * sqrt(get_variance(with) + get_variance(without))
                        : 100;

    return hx_text_fill(T_(catalog, sentences[compare(now - before, margin)]), "with", round_off(now).text,
                        "without", round_off(before).text, "margin", round_off(ceil(margin)).text, NULL);
}

char *hx_trial_results_describe(const HxTrialResults *self, const HxCatalog *catalog)
{
    static const char *const leader[] = {
        N_("It hinders the leader: whoever leads halfway wins {with}% instead of {without}%, give or take {margin}."),
        N_("It does not clearly help or hinder the leader: whoever leads halfway wins {with}% instead of {without}%, give or take {margin}."),
        N_("It helps the leader: whoever leads halfway wins {with}% instead of {without}%, give or take {margin}."),
    };
    static const char *const last[] = {
        N_("It hinders the last: whoever is last halfway wins {with}% instead of {without}%, give or take {margin}."),
        N_("It does not clearly help or hinder the last: whoever is last halfway wins {with}% instead of {without}%, give or take {margin}."),
        N_("It helps the last: whoever is last halfway wins {with}% instead of {without}%, give or take {margin}."),
    };
    g_autofree char *uses = describe_uses(self, catalog), *length = describe_length(self, catalog);
    g_autofree char *first = describe_share(leader, &self->with.leaders, &self->without.leaders, catalog);
    g_autofree char *second =
        describe_share(last, &self->with.stragglers, &self->without.stragglers, catalog);

    return g_strjoin("\n", uses, length, first, second, NULL);
}

static gboolean has_verb(const HxMechanic *rule, const HxVerb *verb)
{
    for (const HxVerb *const *each = rule->verbs; *each != NULL; each++) {
        /* Only a part has help; the other verbs are shared. */
        if (*each == verb && verb->help != NULL)
            return TRUE;
    }
    return FALSE;
}

/* A move that is one of the rule's own, or sets it off. `match` only lends its room for moves. */
static gboolean find_move(HxMatch *match, const HxState *state, const HxMechanic *rule, HxMove *next)
{
    guint n_moves = hx_state_list(match->rules, state, match->moves), index = find_index(match->rules, rule);

    for (guint i = 0; i < n_moves; i++) {
        *next = match->moves[i];
        if (has_verb(rule, next->verb))
            return TRUE;
    }
    for (guint i = 0; i < MIN(n_moves, MOST_TRIED_MOVES); i++) {
        HxState after = *state;
        HxMove move = *next = match->moves[i];

        hx_state_apply(match->rules, &after, &move, NULL);
        if (hx_house_count_uses(match->rules, &after, index) >
                hx_house_count_uses(match->rules, state, index) &&
            after.stage != HX_STAGE_OVER)
            return TRUE;
    }
    return FALSE;
}

static HxRecord *dup_record(const HxRules *rules, const HxState *state)
{
    HxRecord *record = hx_record_new(rules, state);

    for (guint seat = 0; seat < rules->n_seats; seat++)
        hx_record_set_computer(record, seat,
                               seat == hx_state_get_decider(rules, state) ? NULL
                                                                          : hx_level_names[HX_LEVEL_NORMAL]);
    return record;
}

/* Gives the clan on turn most of the bank, and takes back all that the rule can do without. */
static gboolean fill_hand(HxMatch *match, HxState *state, const HxMechanic *rule, HxMove *next)
{
    HxCards *hand = &state->clans[state->active].hand, own = *hand;

    *hand += hx_cards_missing(HX_CARDS(1, 1, 1, 1, 1), state->bank);
    if (!hx_state_open(match->rules, state, NULL) || !find_move(match, state, rule, next))
        return FALSE;
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        while (hx_cards_get(*hand, resource) > hx_cards_get(own, resource)) {
            HxState less = *state;

            less.clans[less.active].hand -= hx_cards_of(resource, 1);
            if (!hx_state_open(match->rules, &less, NULL) || !find_move(match, &less, rule, next))
                break;
            *state = less;
        }
    }
    return find_move(match, state, rule, next);
}

HxRecord *hx_trial_find_position(const HxTrial *self, HxMove *next, GCancellable *cancellable, GError **error)
{
    static const HxLevel levels[HX_MAX_SEATS] = {HX_LEVEL_EASY, HX_LEVEL_EASY, HX_LEVEL_EASY,
                                                 HX_LEVEL_EASY, HX_LEVEL_EASY, HX_LEVEL_EASY};
    g_autoptr(HxSetup) setup = dup_setup(self, TRUE, error);
    g_autofree HxMatch *match = g_new0(HxMatch, 1);

    if (setup == NULL)
        return NULL;
    match->rules = hx_setup_get_rules(setup);
    match->trades = TRUE;
    for (guint game = 0; game < SEARCHED_GAMES; game++) {
        hx_setup_deal(setup, game + 1, &match->state, NULL);
        hx_match_start(match, levels, game, cancellable);
        for (gboolean goes_on = TRUE; goes_on && match->state.turns < SEARCHED_TURNS;) {
            HxState state = match->state;
            guint uses =
                hx_house_count_uses(match->rules, &match->state, find_index(match->rules, self->rule));

            if (find_move(match, &state, self->rule, next) ||
                (game >= FIRST_HELPED_GAME && state.stage == HX_STAGE_BUILD && state.n_owed == 0 &&
                 fill_hand(match, &state, self->rule, next)))
                return dup_record(match->rules, &state);
            state = match->state;
            goes_on = hx_match_step(match, next);
            /* A trade is never listed. */
            if (goes_on && next->verb == &hx_verb_trade &&
                hx_house_count_uses(match->rules, &match->state, find_index(match->rules, self->rule)) > uses)
                return dup_record(match->rules, &state);
        }
    }
    if (!g_cancellable_set_error_if_cancelled(cancellable, error))
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                            _("No position came up in which this rule can be used."));
    return NULL;
}
