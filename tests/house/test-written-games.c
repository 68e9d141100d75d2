/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whole games with written rules: beside built-in ones, at the limits, among computer players, and saved. */
#include "bots/trial.h"
#include "games.h"
#include "house/house.h"
#include "record/notation.h"

static void add_rules(HxChoices *choices, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) rules = hx_house_parse(bytes, &error);

    g_assert_no_error(error);
    for (guint i = 0; i < rules->len; i++)
        hx_choices_switch(choices, rules->pdata[i], TRUE);
}

static int compare_texts(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *) a, *(char *const *) b);
}

static char *dup_as_written(const HxRules *rules, const HxMove *move)
{
    g_autofree char *text = hx_move_to_string(rules, move);
    GString *written = g_string_new(text);

    g_string_replace(written, " flock", " use sheep", 1);
    g_string_replace(written, " siege", " use assault", 1);
    return g_string_free(written, FALSE);
}

static char *dup_moves(const HxRecord *record)
{
    static HxMove moves[HX_MAX_MOVES];
    g_autoptr(GPtrArray) texts = g_ptr_array_new_null_terminated(1, g_free, TRUE);

    for (guint i = hx_state_list(hx_record_get_rules(record), hx_record_get_state(record), moves); i-- > 0;)
        g_ptr_array_add(texts, dup_as_written(hx_record_get_rules(record), &moves[i]));
    g_ptr_array_sort(texts, compare_texts);
    return g_strjoinv("\n", (char **) texts->pdata);
}

static gboolean play_any_move(HxRecord *record, HxRandom *random)
{
    static HxMove moves[HX_MAX_MOVES];
    guint count = hx_state_list(hx_record_get_rules(record), hx_record_get_state(record), moves);

    return count > 0 && hx_record_play(record, &moves[hx_random_below(random, count)], NULL) == NULL;
}

/* Both start with much ore and wool, so that both rules come up. */
static HxRecord *dup_enriched(HxRecord *record)
{
    g_autoptr(HxRecord) own = record;
    HxState state;

    hx_record_get_state_at(own, 0, &state);
    state.clans[0].hand = HX_CARDS(2, 2, 6, 2, 13);
    state.clans[1].hand = HX_CARDS(0, 0, 7, 0, 0);
    g_assert_true(hx_state_open(hx_record_get_rules(own), &state, NULL));
    return hx_record_new(hx_record_get_rules(own), &state);
}

/* The language stops at 99 sheep, and does not reach a forfeited player's buildings. */
static void test_flock_and_siege(void)
{
    HxChoices built_in = {.n_seats = 3, .hand_limit = 99}, written = built_in;
    guint sieges = 0, flocks = 0;

    g_assert_true(hx_choices_parse_rules(&built_in, "flock,siege", NULL));
    add_rules(
        &written,
        "[Rule sheep]\ntokens=Sheep\naward=tokens 5\nwhen=action\npay=1 wool\ndo=add 1\n"
        "[Rule assault]\nwhen=action\nchoose=rival building\nif=buildings of first > 1\npay=10 ore\ndo=reduce first\n");
    for (guint seed = 1; seed <= 8; seed++) {
        g_autoptr(HxRecord) one = dup_enriched(start_game("classic", &built_in, seed)),
                            other = dup_enriched(start_game("classic", &written, seed));
        const HxState *first = hx_record_get_state(one), *second = hx_record_get_state(other);
        HxRandom random = hx_random_new(seed);

        for (guint i = 0; i < 400 && play_any_move(one, &random); i++) {
            g_autofree char *move = dup_as_written(hx_record_get_rules(one), hx_record_get_move(one, i));

            play_text(other, move);

            g_autofree char *wanted = dup_moves(one), *listed = dup_moves(other);

            g_assert_cmpstr(listed, ==, wanted);
            g_assert_cmpmem(first->clans, sizeof first->clans, second->clans, sizeof second->clans);
            g_assert_cmpmem(first->holder, sizeof first->holder, second->holder, sizeof second->holder);
            sieges += strstr(move, "assault") != NULL;
        }
        flocks += first->holder[2] != HX_NOBODY;
    }
    g_assert_cmpuint(sieges, >, 0);
    g_assert_cmpuint(flocks, >, 0);
}

static void add_largest_rules(HxChoices *choices, const char *part)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < HX_MAX_WRITTEN * HX_MAX_PARTS; i++)
        g_string_append_printf(text, "[Rule r%u %s]\n%s%s\n", i / 8, i % 8 ? hx_digits(i % 8 + 1).text : "",
                               i % 8 ? "" : "award=cards 1\n", part);
    add_rules(choices, text->str);
}

static void test_limits(void)
{
    HxChoices busy = {.n_seats = 6}, wide = {.n_seats = 4};
    g_autoptr(GError) error = NULL;
    HxState state;

    add_largest_rules(&busy, "when=produced\ndo=everyone gain 1 ore;rivals lose 1 ore;produce 6");
    busy.target = 50;

    g_autoptr(HxRecord) record = start_game("classic", &busy, 1);
    HxMove roll = hx_move(&hx_verb_roll, 0, 0, 0);
    HxEvents events;

    play_random_moves(record, 24, 1);
    roll.chance = hx_dice(1, 1);
    g_assert_null(hx_record_play(record, &roll, &events));
    g_assert_cmpstr(events.at[events.n - 1].kind->name, ==, "more");
    assert_round_trip(record);

    add_largest_rules(&wide, "when=action\nchoose=hex;hex\nonce=turn\ndo=swap first second");
    hx_rules_unref(hx_setup_start("classic", &wide, 1, &state, NULL));
    wide.n_seats = 6;
    g_assert_null(hx_setup_start("classic", &wide, 1, &state, &error));
    g_assert_error(error, HX_RULES_ERROR, HX_RULES_ERROR_MECHANICS);
}

static void progress_cb(guint done, guint total, gpointer data)
{
    g_assert_cmpuint(done, ==, ++*(guint *) data);
    g_assert_cmpuint(total, ==, 4);
}

static void test_trial(void)
{
    guint done = 0;
    HxTrial trial = {
        .rule = hx_library_find("welfare"), .games = 2, .progress = progress_cb, .progress_data = &done};
    g_autofree HxTrialResults *results = g_new(HxTrialResults, 1);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_autofree char *text = NULL;

    g_assert_true(hx_trial_run(&trial, results, cancellable, NULL));
    g_assert_cmpuint(done, ==, 4);
    text = hx_trial_results_describe(results, hx_catalog_find("en"));
    g_assert_true(g_str_has_prefix(text, "The rule was used in 2 of 2 games"));
    g_assert_cmpuint(results->without.leaders.games, >=, 2);
    g_cancellable_cancel(cancellable);
    g_assert_false(hx_trial_run(&trial, results, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_positions(void)
{
    static const char *const names[] = {"monument", "city-start", "poaching", "merchants"};
    HxChoices own = {0};

    add_rules(&own, "[Rule costly]\nwhen=action\npay=12 ore;12 brick\ndo=draw");
    add_rules(&own, "[Rule launch]\nwhen=built ship\ndo=take 1");
    for (guint i = 0; i < G_N_ELEMENTS(names) + 2; i++) {
        HxTrial trial = {.rule = i < 4 ? hx_library_find(names[i]) : own.written_on.at[i - 4]};
        HxMove next;
        g_autoptr(HxRecord) record = hx_trial_find_position(&trial, &next, NULL, NULL);
        guint uses = hx_house_count_uses(hx_record_get_rules(record), hx_record_get_state(record), 0);

        g_assert_nonnull(record);
        g_assert_cmpstr(hx_record_get_computer(record, next.clan), ==, "");
        g_assert_null(hx_record_play(record, &next, NULL));
        g_assert_cmpuint(hx_house_count_uses(hx_record_get_rules(record), hx_record_get_state(record), 0), >,
                         uses);
        assert_round_trip(record);
    }
}

static void test_what_needs_ships(void)
{
    static const char *const rules[] = {
        "when=built ship\ndo=take 1",
        "when=action\nchoose=rival ship\npay=1 ore\ndo=remove first",
        "when=turn\nif=ships > 2\ndo=take 1",
        "when=turn\nif=roads < ships of leader\ndo=take 1",
        "when=action\npay=ships wool\ndo=draw",
        "when=turn\ndo=gain ships wool",
        "when=turn\ndo=take 1\n[Rule sea 2]\nwhen=bought\ndo=build ship",
        "award=ships 3",
    };

    for (guint i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autofree char *text = g_strconcat("[Rule sea]\n", rules[i], NULL);
        HxChoices own = {0};

        add_rules(&own, text);
        g_assert_true(hx_house_needs_ships(own.written_on.at[0]));
    }
    for (const HxMechanic *const *each = hx_library_get_rules(); *each != NULL; each++)
        g_assert_false(hx_house_needs_ships(*each));
}

/* These saves are never edited. */
static void test_format_2(void)
{
    const char *folder = g_test_get_filename(G_TEST_DIST, "record", "format-2", NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    guint count = 0;

    for (const char *name; (name = g_dir_read_name(dir)) != NULL; count++) {
        g_autoptr(HxRecord) record = hx_record_load(
            g_test_get_filename(G_TEST_DIST, "record", "format-2", name, NULL), HX_READ_ALL, NULL);
        g_autofree char *text = hx_record_dup_save(record);

        g_assert_null(hx_record_get_warning(record));
        g_assert_cmpuint(hx_record_get_n_made(record), >, 0);
        g_assert_nonnull(strstr(text, "format=2\n"));
        play_random_moves(record, 20, count);
        assert_round_trip(record);
    }
    g_assert_cmpuint(count, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/house/flock-and-siege", test_flock_and_siege);
    g_test_add_func("/house/limits", test_limits);
    g_test_add_func("/house/trial", test_trial);
    g_test_add_func("/house/positions", test_positions);
    g_test_add_func("/house/format-2", test_format_2);
    g_test_add_func("/house/what-needs-ships", test_what_needs_ships);
    return g_test_run();
}
