/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Learns the computer players' evaluation by self-play and writes it as src/bots/weights.c. */
#include "learner.h"

#include "bots/belief.h"
#include "bots/search.h"
#include "setup/setup.h"

#define MAX_TURNS 500
/* How far a result reaches back from one position to the one before: the lambda of TD(lambda). */
#define CARRY 0.85F
#define SAMPLES_PER_STEP 64
#define WARM_UP_GAMES 600
#define GAMES_PER_ROUND 100
#define GAMES_PER_REPORT 1000
/* One move in this many is random, so that it also learns what it does not yet like. */
#define WHIM 150

typedef struct {
    guint games; /* its share of the mix */
    const char *scenario;
    guint n_seats;
    const char *rules;
    guint target;
    HxCentre centre;
} Lesson;

typedef struct {
    const HxSetup *setup;
    HxRandom random;
    HxState state;
    GArray *samples;
} Game;

/* Games that are played with one network, so that the result does not depend on the number of threads. */
typedef struct {
    HxNetwork network;
    GThreadPool *pool;
    Game games[GAMES_PER_ROUND];
} Round;

typedef struct {
    int games, seed, threads;
    double rate;
    gboolean resume;
} Options;

// clang-format off
static const Lesson lessons[] = {
    {46, "classic", 4, "", 0, 0},
    {4, "classic", 2, "", 0, 0},
    {4, "classic", 3, "", 0, 0},
    {1, "classic", 6, "", 0, 0},
    {1, "classic", 3, "", 14, 0},
    {1, "classic", 4, "", 6, 0},
    {4, "classic", 4, "flock,port-blockade", 0, 0},
    {1, "classic", 3, "siege,road-moving,d12,flock", 12, 0},
    {11, "coalitions", 2, "", 0, 0},
    {4, "coalitions", 2, "", 8, 0},
    {1, "coalitions", 3, "", 0, 0},
    {9, "five-islands", 4, "", 0, 0},
    {2, "five-islands", 3, "", 0, HX_CENTRE_RANDOM},
    {1, "five-islands", 2, "", 0, HX_CENTRE_NUMBERLESS},
    {1, "five-islands", 2, "coalitions", 0, 0},
    {3, "outer-isles", 4, "", 0, 0},
};
// clang-format on

static void take_sample(GArray *samples, const HxRules *rules, const HxNetwork *network, const HxState *state)
{
    Sample sample = {.n_seats = rules->n_seats, .n_clans = rules->n_clans, .gone = state->gone};
    HxEvaluation position;

    hx_evaluation_init(&position, rules, network, state);
    for (guint clan = 0; clan < rules->n_clans; clan++)
        memcpy(sample.features[clan], position.clans[clan].features, sizeof sample.features[clan]);
    g_array_append_val(samples, sample);
}

static HxMove decide(const HxNetwork *network, const HxRules *rules, const HxState *state, HxRandom *random)
{
    HxMove moves[HX_MAX_MOVES];
    HxSearchLimits limits = {
        .network = network, .first_depth = 2, .last_depth = 2, .width = {2}, .budget = 2000};
    HxBot bot = {HX_LEVEL_HARD, hx_state_get_decider(rules, state), hx_random_next(random), NULL, NULL};
    HxMove move = moves[hx_random_below(random, hx_state_list(rules, state, moves))];
    HxState view;

    hx_state_view(rules, state, bot.seat, &view);
    if (hx_bot_gives_up(&bot, rules, &view))
        return hx_move(&hx_verb_forfeit, bot.seat, 0, 0);
    if (hx_random_below(random, WHIM) == 0 && !(move.verb->flags & HX_VERB_REMOVES_PIECE))
        return move;
    limits.noise = state->stage == HX_STAGE_SETUP ? 0.3F : 0.03F;
    hx_search_choose(&bot, &limits, rules, &view, &move);
    return move;
}

/* Samples the positions that a search ends in: those at the end of a turn, or of a starting placement. */
static void play_cb(gpointer data, gpointer network)
{
    Game *game = data;
    const HxRules *rules = hx_setup_get_rules(game->setup);
    HxRandom *random = &game->random;
    HxState *state = &game->state;
    GArray *samples = game->samples;

    hx_setup_deal(game->setup, hx_random_next(random), state, NULL);
    while (state->stage != HX_STAGE_OVER && state->turns < MAX_TURNS) {
        HxMove move = decide(network, rules, state, random);

        if (move.verb->flags & HX_VERB_ENDS_TURN && state->stage != HX_STAGE_SPECIAL)
            take_sample(samples, rules, network, state);
        hx_state_apply(rules, state, &move, NULL);
        if (state->stage == HX_STAGE_SETUP &&
            hx_state_get_owed(rules, state) == &hx_decision_start_settlement)
            take_sample(samples, rules, network, state);
    }
}

static void remember(Learner *learner, GArray *samples, guint winner)
{
    float outcome[HX_MAX_SEATS], predicted[HX_MAX_SEATS];

    for (guint i = samples->len; i-- > 0;) {
        Sample *sample = &g_array_index(samples, Sample, i);
        guint n_left = sample->n_seats - (guint) __builtin_popcount(sample->gone);

        learner_predict(learner, sample, predicted);
        for (guint seat = 0; seat < sample->n_seats; seat++) {
            if (i + 1 == samples->len && winner == HX_NOBODY)
                outcome[seat] = sample->gone >> seat & 1 ? 0 : 1 / (float) n_left;
            else if (i + 1 == samples->len)
                outcome[seat] = seat == winner;
            sample->chances[seat] = outcome[seat];
            outcome[seat] = CARRY * outcome[seat] + (1 - CARRY) * predicted[seat];
        }
        learner_add(learner, sample);
    }
}

static void append_numbers(GString *text, const float *numbers, guint n, const char *indent)
{
    g_string_append_c(text, '{');
    for (guint i = 0; i < n; i++)
        g_string_append_printf(text, "%s%s%.4fF", i ? "," : "",
                               i == 0   ? ""
                               : i % 11 ? " "
                                        : indent,
                               numbers[i]);
    g_string_append(text, "},\n");
}

static void write_weights(const HxNetwork *network, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) text = g_string_new("/* SPDX-License-Identifier: GPL-3.0-or-later */\n"
                                           "/* Written by tests/bots/train.c. */\n"
                                           "#include \"bots/network.h\"\n\n");

    g_string_append_printf(text, "G_STATIC_ASSERT(HX_N_FEATURES == %d && HX_N_UNITS == %d);\n\n",
                           HX_N_FEATURES, HX_N_UNITS);
    g_string_append(text, "// clang-format off\nconst HxNetwork hx_network_trained = {.input = {\n");
    for (guint i = 0; i < HX_N_FEATURES; i++)
        append_numbers(text, network->input[i], HX_N_UNITS, "\n ");
    g_string_append(text, "},\n.bias =\n");
    append_numbers(text, network->bias, HX_N_UNITS, "\n ");
    g_string_append(text, ".output =\n");
    append_numbers(text, network->output, HX_N_UNITS, "\n ");
    g_string_append(text, ".direct =\n");
    append_numbers(text, network->direct, HX_N_FEATURES, "\n ");
    g_string_append(text, "};\n// clang-format on\n");
    if (!g_file_set_contents(path, text->str, -1, &error))
        g_error("%s", error->message);
}

static GPtrArray *dup_mix(void)
{
    GPtrArray *mix = g_ptr_array_new_with_free_func((GDestroyNotify) hx_setup_unref);

    for (const Lesson *each = lessons; each < lessons + G_N_ELEMENTS(lessons); each++) {
        HxChoices choices = {.n_seats = each->n_seats, .target = each->target, .centre = each->centre};
        g_autoptr(GError) error = NULL;
        g_autoptr(HxScenario) scenario = hx_scenario_find(each->scenario, &error);
        g_autoptr(HxSetup) setup = NULL;

        if (scenario && hx_choices_parse_rules(&choices, each->rules, &error))
            setup = hx_setup_new(scenario, &choices, &error);
        if (!setup)
            g_error("%s: %s", each->scenario, error->message);
        for (guint i = 0; i < each->games; i++)
            g_ptr_array_add(mix, hx_setup_ref(setup));
    }
    return mix;
}

static Round *start_round(const Learner *learner, const GPtrArray *mix, HxRandom *random, int threads)
{
    Round *round = g_new(Round, 1);

    round->network = *learner_get_network(learner);
    round->pool = g_thread_pool_new(play_cb, &round->network, threads, FALSE, NULL);
    for (Game *game = round->games; game < round->games + GAMES_PER_ROUND; game++) {
        game->setup = mix->pdata[hx_random_below(random, mix->len)];
        game->random = hx_random_new(hx_random_next(random));
        game->samples = g_array_new(FALSE, FALSE, sizeof(Sample));
        g_thread_pool_push(round->pool, game, NULL);
    }
    return round;
}

static void learn_from(Learner *learner, const Round *round, float rate)
{
    for (const Game *game = round->games; game < round->games + GAMES_PER_ROUND; game++) {
        remember(learner, game->samples, game->state.winner);
        for (guint i = 0; rate > 0 && i < game->samples->len; i += SAMPLES_PER_STEP)
            learner_step(learner, rate);
        g_array_unref(game->samples);
    }
}

static void train(Learner *learner, const Options *options, const char *path)
{
    g_autoptr(GPtrArray) mix = dup_mix();
    HxRandom random = hx_random_new(~(guint64) options->seed);
    Round *next = start_round(learner, mix, &random, options->threads);

    for (int played = GAMES_PER_ROUND; next; played += GAMES_PER_ROUND) {
        g_autofree Round *round = next;
        double rate = options->rate * MAX(1 - 0.9 * played / options->games, 0.1);

        g_thread_pool_free(round->pool, FALSE, TRUE);
        next = played < options->games ? start_round(learner, mix, &random, options->threads) : NULL;
        learn_from(learner, round, played > WARM_UP_GAMES ? (float) rate : 0);
        if (played % GAMES_PER_REPORT == 0 || !next) {
            g_printerr("%d games\n", played);
            write_weights(learner_get_mean(learner), path);
        }
    }
}

int main(int argc, char **argv)
{
    Options options = {.games = 30000, .seed = 1, .threads = 1, .rate = 0.001};
    const GOptionEntry entries[] = {
        {"games", 0, 0, G_OPTION_ARG_INT, &options.games, "How many games to play", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &options.seed, "The seed", "N"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &options.threads, "How many games to play at once", "N"},
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &options.rate, "The first learning rate; it falls to a tenth",
         "RATE"},
        {"resume", 0, 0, G_OPTION_ARG_NONE, &options.resume, "Go on from the built-in weights", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("OUT.c");
    Learner *learner;

    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL) || argc != 2 || options.games < 1 ||
        options.threads < 1) {
        g_printerr("Usage: train [--games N] [--seed N] [--threads N] [--rate RATE] [--resume] OUT.c\n");
        return 2;
    }
    learner = learner_new(options.resume ? &hx_network_trained : NULL, (guint64) options.seed);
    train(learner, &options, argv[1]);
    learner_free(learner);
    return 0;
}
