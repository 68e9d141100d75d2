/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Learns the computer players' evaluation by self-play and writes it as src/bots/weights.c. */
#include "self-play.h"

#include "bots/belief.h"

/* So each sample is learnt from about five times. */
#define SAMPLES_PER_STEP 50
#define WARM_UP_GAMES 600
#define GAMES_PER_ROUND 200
#define GAMES_PER_REPORT 5000
/* Players trade with each other in one game of this many. */
#define GAMES_PER_TRADING_GAME 6
/* The learning rate falls to this share of the first. */
#define LAST_RATE 0.02
/* At first results must reach far back. From half way on the network knows better than they do. */
#define FIRST_CARRY 0.9
#define LAST_CARRY 0.65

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
    guint64 seed;
    float carry;
    guint turns;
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
} Options;

/* Since the last report. */
typedef struct {
    double turns, errors;
    guint games, steps;
} Tally;

// clang-format off
static const Lesson lessons[] = {
    {90, "classic", 4, "", 0, 0},
    {4, "classic", 2, "", 0, 0},
    {6, "classic", 3, "", 0, 0},
    {2, "classic", 6, "", 0, 0},
    {1, "classic", 3, "", 14, 0},
    {2, "classic", 4, "", 6, 0},
    {2, "classic", 4, "flock,port-blockade", 0, 0},
    {1, "classic", 3, "siege,road-moving,d12,flock", 12, 0},
    {1, "classic", 4, "welfare,merchants,any-five", 0, 0},
    {1, "classic", 3, "monument,harbourmaster,express-city", 12, 0},
    {1, "classic", 4, "city-start,no-robber", 0, 0},
    {2, "cycle-of-life", 4, "", 0, 0},
    {30, "coalitions", 2, "", 0, 0},
    {4, "coalitions", 2, "", 8, 0},
    {1, "coalitions", 3, "", 0, 0},
    {38, "five-islands", 4, "", 0, 0},
    {3, "five-islands", 3, "", 0, HX_CENTRE_RANDOM},
    {2, "five-islands", 2, "", 0, HX_CENTRE_NUMBERLESS},
    {1, "five-islands", 2, "coalitions", 0, 0},
    {3, "outer-isles", 4, "", 0, 0},
};
// clang-format on

static void play_cb(gpointer data, gpointer network)
{
    Game *game = data;

    game->samples = self_play(game->setup, network, game->seed % GAMES_PER_TRADING_GAME == 0, game->carry,
                              game->seed, &game->turns);
}

static void append_pairs(GString *text, const gint16 (*pairs)[2], guint n)
{
    g_string_append_c(text, '{');
    for (guint i = 0; i < n; i++)
        g_string_append_printf(text, "%s{%d,%d}",
                               i == 0  ? ""
                               : i % 8 ? ","
                                       : ",\n ",
                               pairs[i][0], pairs[i][1]);
    g_string_append(text, "},\n");
}

static void append_fractions(GString *text, const char *name, const float *numbers)
{
    g_string_append_printf(text, "},\n.%s = {", name);
    for (guint i = 0; i < HX_N_VOTES; i++)
        g_string_append_printf(text, "%s%.6fF,", i % 8 ? " " : "\n", numbers[i]);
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
    for (guint i = 0; i < HX_N_FEATURES / 2; i++)
        append_pairs(text, network->input[i], HX_N_UNITS);
    g_string_append(text, "},\n.signal = {\n");
    for (guint i = 0; i < HX_N_UNITS / 2; i++)
        append_pairs(text, network->signal[i], HX_N_SIGNALS * HX_N_VOTES);
    g_string_append(text, "},\n.bias = {");
    for (guint i = 0; i < HX_N_UNITS; i++)
        g_string_append_printf(text, "%s%d,", i % 8 ? " " : "\n", network->bias[i]);
    append_fractions(text, "vote_bias", network->vote_bias);
    append_fractions(text, "output", network->output);
    g_string_append(text, "}};\n// clang-format on\n");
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

static Round *start_round(const Learner *learner, const GPtrArray *mix, HxRandom *random,
                          const Options *options, int played)
{
    Round *round = g_aligned_alloc(1, sizeof(Round), G_ALIGNOF(Round));

    learner_get_network(learner, &round->network);
    round->pool = g_thread_pool_new(play_cb, &round->network, options->threads, FALSE, NULL);
    for (Game *game = round->games; game < round->games + GAMES_PER_ROUND; game++) {
        game->setup = mix->pdata[hx_random_below(random, mix->len)];
        game->seed = hx_random_next(random);
        game->carry =
            (float) (FIRST_CARRY + (LAST_CARRY - FIRST_CARRY) * MIN(2.0 * played / options->games, 1));
        g_thread_pool_push(round->pool, game, NULL);
    }
    return round;
}

static void learn_from(Learner *learner, const Round *round, float rate, Tally *tally)
{
    guint n_samples = 0;

    for (const Game *game = round->games; game < round->games + GAMES_PER_ROUND; game++) {
        for (guint i = 0; i < game->samples->len; i++)
            learner_add(learner, &g_array_index(game->samples, Sample, i));
        n_samples += game->samples->len;
        tally->turns += game->turns;
        tally->games++;
        g_array_unref(game->samples);
    }
    for (guint i = 0; rate > 0 && i < n_samples; i += SAMPLES_PER_STEP, tally->steps++)
        tally->errors += learner_step(learner, rate);
}

static void train(Learner *learner, const Options *options, const char *path)
{
    g_autoptr(GPtrArray) mix = dup_mix();
    HxRandom random = hx_random_new(~(guint64) options->seed);
    Round *next = start_round(learner, mix, &random, options, 0);
    Tally tally = {0};

    for (int played = GAMES_PER_ROUND; next; played += GAMES_PER_ROUND) {
        Round *round = next;
        double rate = options->rate * MAX(1 - (double) played / options->games, LAST_RATE);

        g_thread_pool_free(round->pool, FALSE, TRUE);
        next = played < options->games ? start_round(learner, mix, &random, options, played) : NULL;
        learn_from(learner, round, played > WARM_UP_GAMES ? (float) rate : 0, &tally);
        if (played % GAMES_PER_REPORT == 0 || !next) {
            g_printerr("%d games: %.1f turns a game, squared error %.5f\n", played, tally.turns / tally.games,
                       tally.errors / MAX(tally.steps, 1));
            tally = (Tally){0};
            learner_get_network(learner, &round->network);
            write_weights(&round->network, path);
        }
        g_aligned_free(round);
    }
}

int main(int argc, char **argv)
{
    Options options = {.games = 180000, .seed = 1, .threads = 1, .rate = 0.0015};
    const GOptionEntry entries[] = {
        {"games", 0, 0, G_OPTION_ARG_INT, &options.games, "How many games to play", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &options.seed, "The seed", "N"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &options.threads, "How many games to play at once", "N"},
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &options.rate, "The first learning rate", "RATE"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("OUT.c");
    Learner *learner;

    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL) || argc != 2 || options.games < 1 ||
        options.threads < 1) {
        g_printerr("Usage: train [--games N] [--seed N] [--threads N] [--rate RATE] OUT.c\n");
        return 2;
    }
    learner = learner_new((guint64) options.seed);
    train(learner, &options, argv[1]);
    learner_free(learner);
    return 0;
}
