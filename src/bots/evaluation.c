/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bots/evaluation.h"

#include "rules/random.h"

#define WORTH_OF_LEAD 0.02F
/* For each of the first few points that a line scores, in a game that is as good as decided. */
#define WORTH_OF_POINT 0.012F
#define MOST_POINTS 4
/* In units of strength. */
#define WORTH_OF_CARD 0.08F
#define GREATEST_STRENGTH 40.0F
#define N_SURVEYS 2048
#define N_ESTATES 128
#define EVERYONE G_MAXUINT

typedef struct {
    gint16 features[HX_FEATURES_HAND];
    HxLand land;
} Survey;

struct HxEvaluator {
    const HxRules *rules;
    const HxNetwork *network;
    HxNetworkStep steps[HX_MAX_NETWORK_STEPS];
    HxCards link_costs[2];
    guint64 work;
    HxEvaluation *positions[HX_MAX_PLIES]; /* by ply, made when first needed */
    gboolean is_blank;                     /* the first position has no evaluation yet */

    guint64 charted_key;
    HxChart chart;
    guint64 survey_keys[N_SURVEYS], estate_keys[N_ESTATES];
    Survey surveys[N_SURVEYS];
    char *estates;
};

HxEvaluator *hx_evaluator_new(const HxRules *rules, const HxNetwork *network)
{
    HxEvaluator *self = g_new(HxEvaluator, 1);

    memset(self, 0, G_STRUCT_OFFSET(HxEvaluator, chart));
    self->rules = rules;
    self->network = network;
    hx_network_list_steps(self->steps);
    self->link_costs[0] = hx_link_cost(rules, HX_ROAD);
    self->link_costs[1] = hx_link_cost(rules, HX_SHIP);
    self->positions[0] = g_new0(HxEvaluation, 1);
    self->positions[0]->rules = rules;
    self->positions[0]->evaluator = self;
    self->estates = g_malloc_n(N_ESTATES, hx_estate_get_size(rules));
    hx_chart_init(&self->chart, rules);
    hx_evaluator_forget(self);
    return self;
}

void hx_evaluator_free(HxEvaluator *self)
{
    for (guint ply = 0; ply < HX_MAX_PLIES; ply++)
        g_free(self->positions[ply]);
    g_free(self->estates);
    g_free(self);
}

void hx_evaluator_forget(HxEvaluator *self)
{
    memset(self->survey_keys, 0, sizeof self->survey_keys);
    memset(self->estate_keys, 0, sizeof self->estate_keys);
    self->is_blank = TRUE;
}

guint64 hx_evaluator_get_work(const HxEvaluator *self)
{
    return self->work;
}

HxState *hx_evaluator_get_state(HxEvaluator *self)
{
    return &self->positions[0]->state;
}

static guint64 hash_ground(const HxRules *rules, const HxState *state)
{
    guint64 key = 1 + state->gone;

    for (const HxTile *tile = state->tiles; tile < state->tiles + rules->board->n_hexes; tile++)
        key = (key ^ key >> 32) * HX_RANDOM_STEP +
              (tile->terrain | tile->number << 8 | tile->yield << 16 | tile->hidden << 24);
    for (const HxPort *port = state->ports; port < state->ports + state->n_ports; port++)
        key = (key ^ key >> 32) * HX_RANDOM_STEP + (port->edge | port->kind << 16);
    return hx_random_mix(key);
}

/* The sum of these over all the words of all the pieces is part of a board's key. */
static inline guint64 hash_pieces(guint clan, HxPiece piece, guint index, guint64 word)
{
    return word
               ? hx_random_mix(word + HX_RANDOM_STEP * ((clan * HX_N_PIECES + piece) * HX_BITS_WORDS + index))
               : 0;
}

static inline guint count_words(const HxRules *rules, HxPiece piece)
{
    return piece > HX_SHIP                               ? rules->board->corner_words
           : piece == HX_ROAD || rules->traits.has_ships ? rules->board->edge_words
                                                         : 0;
}

static inline guint64 hash_clan(const HxRules *rules, const HxState *state, guint clan, HxPiece first)
{
    guint64 key = 0;

    for (HxPiece piece = first; piece < HX_N_PIECES; piece++) {
        for (guint i = 0; i < count_words(rules, piece); i++)
            key += hash_pieces(clan, piece, i, hx_clan_pieces(&state->clans[clan], piece)->word[i]);
    }
    return key;
}

static HxEstate *get_estate(const HxEvaluation *position, guint clan)
{
    HxEvaluator *self = position->evaluator;
    const HxState *state = &position->state;
    guint64 key = hx_random_mix(position->ground_key + hash_clan(self->rules, state, clan, HX_SETTLEMENT) +
                                (state->clans[clan].rates << 8) + clan);
    HxEstate *estate = (HxEstate *) (self->estates + key % N_ESTATES * hx_estate_get_size(self->rules));

    if (self->estate_keys[key % N_ESTATES] != key) {
        self->estate_keys[key % N_ESTATES] = key;
        hx_estate_measure(estate, self->rules, state, clan);
    }
    return estate;
}

static const Survey *get_survey(const HxEvaluation *position, guint clan)
{
    HxEvaluator *self = position->evaluator;
    guint64 key = hx_random_mix(position->board_key + (position->state.clans[clan].rates << 8) + clan);
    Survey *survey = &self->surveys[key % N_SURVEYS];

    if (self->survey_keys[key % N_SURVEYS] == key)
        return survey;
    self->survey_keys[key % N_SURVEYS] = key;
    if (self->charted_key != position->board_key)
        hx_chart_show(&self->chart, &position->state);
    self->charted_key = position->board_key;
    hx_land_survey(&survey->land, &self->chart, &position->state, get_estate(position, clan),
                   survey->features);
    return survey;
}

/* What a move has changed, with a bit for each clan. */
typedef struct {
    guint land, income;
    guint heeded; /* the others are left as they were */
    gboolean race;
} Changes;

/* A seat is about as strong as its weaker clan, so their weaknesses add up. */
static void weigh_seats(HxEvaluation *self)
{
    guint n_seats = self->rules->n_seats, n_clans = self->rules->n_clans;
    const float *strengths = self->strengths;
    float weakness[8];

    for (guint i = 0; i < n_clans; i += 4) {
        HxQuad powers = {strengths[i], strengths[i + 1], i ? 0 : strengths[2], i ? 0 : strengths[3]};

        *(HxQuad *) &weakness[i] =
            hx_quad_exp(hx_quad_limit(-hx_quad_limit(powers, GREATEST_STRENGTH), GREATEST_STRENGTH));
    }
    for (guint seat = 0; seat < n_seats; seat++)
        self->weakness[seat] = weakness[seat] + (n_clans > n_seats ? weakness[seat + n_seats] : 0);
}

static void judge(HxEvaluation *self)
{
    const HxRules *rules = self->rules;
    const HxActivity *activities[HX_MAX_CLANS];

    for (guint i = 0; i < rules->n_clans; i++)
        activities[i] = &self->clans[i]->activity;
    hx_network_judge(self->evaluator->network, activities, rules->n_clans, rules->n_seats, self->state.gone,
                     self->strengths);
    HX_HOOK_FOREACH(each, rules, savings) {
        for (guint i = 0; i < rules->n_clans; i++)
            self->strengths[i] +=
                WORTH_OF_CARD / 100 * (float) (*each)->savings(*each, rules, &self->state, i);
    }
    weigh_seats(self);
}

/* Finishes a clan's own standing, in which a survey has already put its part. */
static inline void evaluate_clan(HxEvaluation *self, guint clan, Changes changes, HxRaceParts parts)
{
    HxEvaluator *evaluator = self->evaluator;
    const HxStanding *old = self->clans[clan];
    const HxClan *own = &self->state.clans[clan];
    HxStanding *now = &self->standings[clan];
    gboolean is_surveyed = changes.land >> clan & 1,
             is_richer = is_surveyed || own->hand != old->economy.hand;

    if (!is_richer && !parts && !(changes.income >> clan & 1))
        return;
    now->economy = changes.income >> clan & 1 ? hx_economy_of(self->rules, &self->state, clan) : old->economy;
    now->economy.hand = own->hand;
    is_richer |=
        now->economy.income != old->economy.income || now->economy.is_blockaded != old->economy.is_blockaded;
    if (!is_richer && !parts)
        return;

    if (!is_surveyed) {
        memcpy(now->features, old->features, HX_FEATURES_HAND * sizeof *now->features);
        now->land = old->land;
    }
    memcpy(now->features + HX_FEATURES_HAND, old->features + HX_FEATURES_HAND,
           (HX_N_FEATURES - HX_FEATURES_HAND) * sizeof *now->features);
    if (is_surveyed && now->land.n_fitting != old->land.n_fitting)
        parts |= HX_RACE_POINTS;
    hx_race_describe(self->race, self->rules, &self->state, clan, &now->land, parts, now->features);
    if (is_richer)
        hx_economy_describe(&now->economy, self->rules, own, &now->land, evaluator->link_costs,
                            now->features);
    else if (memcmp(now->features + HX_FEATURES_POINTS, old->features + HX_FEATURES_POINTS,
                    (HX_N_FEATURES - HX_FEATURES_POINTS) * sizeof *now->features) == 0)
        return;
    evaluator->steps[0](evaluator->network, old->features, old->activity.sums, now->features,
                        self->rules->traits.clans_per_seat > 1, &now->activity);
    self->clans[clan] = now;
}

/* The position's `clans` and `race` are still those of an earlier one; the race may be NULL. */
HX_HOT G_GNUC_NO_INLINE static void evaluate(HxEvaluation *self, Changes changes)
{
    const HxRules *rules = self->rules;
    const HxLand *lands[HX_MAX_CLANS];
    HxRaceParts parts = 0;

    self->evaluator->work++;
    for (guint i = 0; i < rules->n_clans; i++) {
        changes.land |= (guint) (self->state.clans[i].rates != self->clans[i]->economy.rates) << i;
        changes.land &= changes.heeded;
        lands[i] = changes.land >> i & 1 ? &self->standings[i].land : &self->clans[i]->land;
        if (changes.land >> i & 1) {
            const Survey *survey = get_survey(self, i);

            memcpy(self->standings[i].features, survey->features, sizeof survey->features);
            self->standings[i].land = survey->land;
        }
    }
    if (changes.race || changes.land) {
        hx_race_measure(&self->own_race, rules, &self->state, lands, self->turn_is_over);
        parts = self->race ? hx_race_compare(&self->own_race, self->race) : HX_RACE_ALL;
        self->race = &self->own_race;
    }
    changes.income |= changes.land;
    for (guint i = 0; i < rules->n_clans; i++) {
        if (changes.heeded >> i & 1)
            evaluate_clan(self, i, changes, parts);
    }
    judge(self);
}

const HxEvaluation *hx_evaluator_update(HxEvaluator *self, gboolean turn_is_over)
{
    HxEvaluation *position = self->positions[0];
    guint n_clans = self->rules->n_clans;
    guint64 old_key = position->board_key;
    HxStanding old[HX_MAX_CLANS];
    HxRace race = position->own_race;

    position->turn_is_over = turn_is_over;
    position->race = self->is_blank ? NULL : &race;
    position->board_key = position->ground_key = hash_ground(self->rules, &position->state);
    for (guint i = 0; i < n_clans; i++) {
        position->board_key += hash_clan(self->rules, &position->state, i, HX_ROAD);
        if (self->is_blank) {
            memset(&position->standings[i], 0, sizeof(HxStanding));
            memcpy(position->standings[i].activity.sums, self->network->bias, sizeof self->network->bias);
        }
        old[i] = position->standings[i];
        position->clans[i] = &old[i];
    }
    evaluate(position, (Changes){self->is_blank || position->board_key != old_key ? EVERYONE : 0, EVERYONE,
                                 EVERYONE, TRUE});
    for (guint i = 0; i < n_clans; i++)
        position->clans[i] = &position->standings[i];
    self->is_blank = FALSE;
    return position;
}

/* Those whom a link that has come or gone may hinder. */
static guint find_neighbours(const HxEvaluation *self, guint64 edges, guint word)
{
    const guint16 *spots = self->evaluator->chart.spot;
    guint clans = 0;

    while (edges) {
        const guint16 *ends = self->rules->board->edges[64 * word + hx_word_pop(&edges)].corner;

        for (guint i = 0; i < self->rules->n_clans; i++)
            clans |= (guint) hx_land_minds_link(&self->clans[i]->land, spots[ends[0]], spots[ends[1]]) << i;
    }
    return clans;
}

/* Those whom a change in one clan's pieces of one kind concerns. Also brings the board's key up to date. */
static inline guint find_changed_piece(HxEvaluation *self, const HxState *old, guint clan, HxPiece piece)
{
    guint changed = 0;

    for (guint i = 0; i < count_words(self->rules, piece); i++) {
        guint64 was = hx_clan_pieces(&old->clans[clan], piece)->word[i];
        guint64 is = hx_clan_pieces(&self->state.clans[clan], piece)->word[i];

        if (was == is)
            continue;
        self->board_key += hash_pieces(clan, piece, i, is) - hash_pieces(clan, piece, i, was);
        changed |= 1U << clan;
        if (piece <= HX_SHIP)
            changed |= find_neighbours(self, was ^ is, i);
        else if (self->state.built.word[i] != old->built.word[i])
            changed = EVERYONE;
    }
    return changed;
}

static guint find_changed_pieces(HxEvaluation *self, const HxState *old, const HxMove *move)
{
    const HxRules *rules = self->rules;
    guint changed = 0;

    for (guint clan = 0; clan < rules->n_clans; clan++) {
        const guint8 *now = self->state.clans[clan].n_pieces, *before = old->clans[clan].n_pieces;
        /* Otherwise no piece goes anywhere without changing a count. */
        gboolean may_move =
            rules->written[0] || (clan == move->clan && move->verb->flags & HX_VERB_MOVES_PIECE);

        if (!may_move && memcmp(now + HX_ROAD, before + HX_ROAD, HX_N_PIECES - HX_ROAD) == 0)
            continue;
        for (HxPiece piece = HX_ROAD; piece < HX_N_PIECES; piece++) {
            if (may_move || now[piece] != before[piece])
                changed |= find_changed_piece(self, old, clan, piece);
        }
    }
    return changed;
}

static inline gboolean has_same_ground(const HxRules *rules, const HxState *state, const HxState *other)
{
    return state->n_ports == other->n_ports && state->gone == other->gone &&
           memcmp(state->tiles, other->tiles, rules->board->n_hexes * sizeof(HxTile)) == 0 &&
           (!rules->written[0] ||
            memcmp((const char *) state->ports, (const char *) other->ports, sizeof state->ports) == 0);
}

/* Keeps the engine out of follow(), which has all that it calls compiled in. */
G_GNUC_NO_INLINE static void apply(const HxRules *rules, HxState *state, HxMove *move)
{
    hx_state_apply(rules, state, move, NULL);
}

/* FALSE only if the race is as it was, but for the routes. */
static inline gboolean may_change_race(const HxEvaluation *self, const HxState *old)
{
    const HxState *now = &self->state;
    guint64 changed = (now->deck ^ old->deck) | (now->turn ^ old->turn);

    if (!self->turn_is_over || self->rules->awards[2])
        return TRUE;
    for (guint i = 0; i < self->rules->n_clans; i++)
        changed |=
            (now->clans[i].cards ^ old->clans[i].cards) | (now->clans[i].points ^ old->clans[i].points);
    return changed != 0;
}

HX_HOT static const HxEvaluation *follow(const HxEvaluation *before, HxMove *move, guint heeded)
{
    const HxRules *rules = before->rules;
    const HxState *old = &before->state;
    HxEvaluation **slot = &before->evaluator->positions[before->ply + 1], *self = *slot;
    Changes changes;

    if (G_UNLIKELY(!self)) {
        self = *slot = g_memdup2(before, sizeof *before);
        self->ply++;
    }
    hx_state_copy_counts(rules, &self->state, old);
    if (self->board_key != before->board_key)
        hx_state_copy_places(rules, &self->state, old);
    self->turn_is_over = before->turn_is_over;
    self->ground_key = before->ground_key;
    self->board_key = before->board_key;
    memcpy(self->clans, before->clans, sizeof self->clans);
    self->race = before->race;

    apply(rules, &self->state, move);
    changes.heeded = heeded;
    changes.race = may_change_race(self, old);
    changes.land = find_changed_pieces(self, old, move);
    changes.income = self->state.robber != old->robber || self->state.pirate != old->pirate ? EVERYONE : 0;
    if (!has_same_ground(rules, &self->state, old)) {
        self->ground_key = hash_ground(rules, &self->state);
        self->board_key += self->ground_key - before->ground_key;
        changes.land = EVERYONE;
    }
    evaluate(self, changes);
    return self;
}

const HxEvaluation *hx_evaluation_follow(const HxEvaluation *before, HxMove move)
{
    return follow(before, &move, EVERYONE);
}

const HxEvaluation *hx_evaluation_glance(const HxEvaluation *before, HxMove move)
{
    return follow(before, &move, 1U << move.clan);
}

/* The odds against the seat's winning. */
static inline float count_rivals(const HxEvaluation *self, guint seat)
{
    float rivals = 0;

    for (guint other = 0; other < self->rules->n_seats; other++) {
        if (other != seat && !hx_state_is_gone(&self->state, other))
            rivals += self->weakness[seat] / self->weakness[other];
    }
    return rivals;
}

void hx_evaluation_get_chances(const HxEvaluation *self, float *chances)
{
    guint n_seats = self->rules->n_seats, winner = self->state.winner;
    float total = 0;

    for (guint seat = 0; seat < n_seats; seat++) {
        chances[seat] = winner != HX_NOBODY                    ? (float) (winner == seat)
                        : hx_state_is_gone(&self->state, seat) ? 0
                                                               : 1 / self->weakness[seat];
        total += chances[seat];
    }
    for (guint seat = 0; seat < n_seats; seat++)
        chances[seat] /= total;
}

/* No lead may be worth as much as the win itself. */
static inline float value_against(float rivals)
{
    float lead = -WORTH_OF_LEAD * hx_log(rivals);

    return 1 / (1 + rivals) + (lead > 0 ? lead / (1 + 5 * lead) : lead);
}

/* Since the evaluator's first position. */
static inline int count_new_points(const HxEvaluation *self, guint seat)
{
    const HxClan *now = self->state.clans, *first = self->evaluator->positions[0]->state.clans;
    int target = (int) self->rules->target, points = 0;

    for (guint clan = seat; clan < self->rules->n_clans; clan += self->rules->n_seats)
        points += MIN(now[clan].points, target) - MIN(first[clan].points, target);
    return CLAMP(points, 0, MOST_POINTS);
}

/* Far ahead or far behind, the network has seen too few games to know that building still pays. */
float hx_evaluation_get_value(const HxEvaluation *self, guint seat)
{
    float rivals, tilt;

    if (self->state.winner != HX_NOBODY)
        return self->state.winner == seat ? HX_VALUE_OF_WIN : -1;
    rivals = count_rivals(self, seat);
    tilt = 1 - 2 / (1 + rivals);
    tilt *= tilt;
    return value_against(rivals) + WORTH_OF_POINT * tilt * tilt * (float) count_new_points(self, seat);
}

float hx_value_get_chance(float value)
{
    float low = 0, high = 1;

    for (guint i = 0; i < 20; i++) {
        float middle = (low + high) / 2;

        *(value_against(1 / middle - 1) < value ? &low : &high) = middle;
    }
    return value > 1 ? high : low;
}
