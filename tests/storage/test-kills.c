/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Kills a process in which computers play as fast as they can. This one starts no thread, so it may fork. */
#include "support.h"

#include "model/bot-runner.h"

#include <signal.h>
#include <sys/wait.h>

#define KILLS 200
/* A few saves long, so that the kill lands anywhere within one. */
#define MAX_DELAY_MICROSECONDS 8000

static void report_cb(HxGame *game, int *channel)
{
    guint length = hx_record_get_n_made(hx_game_get_record(game));

    g_assert_cmpint(write(*channel, &length, sizeof length), ==, sizeof length);
}

static G_NORETURN void play_until_killed(GFile *file, int channel)
{
    HxAutosave *autosave = hx_autosave_open(file, NULL, NULL);

    g_assert_nonnull(autosave);
    g_signal_connect(hx_autosave_get_game(autosave), "changed", G_CALLBACK(report_cb), &channel);
    hx_bot_runner_new(hx_autosave_get_game(autosave));
    for (;;)
        g_main_context_iteration(NULL, TRUE);
}

/* Returns the number of moves that the player had seen. */
static guint play_and_kill(GFile *file)
{
    int channel[2], status;
    guint seen;

    g_assert_cmpint(pipe(channel), ==, 0);

    pid_t child = fork();
    g_assert_cmpint(child, >=, 0);
    if (child == 0)
        play_until_killed(file, channel[1]);

    close(channel[1]);
    g_assert_cmpint(read(channel[0], &seen, sizeof seen), ==, sizeof seen);
    g_usleep((gulong) g_test_rand_int_range(0, MAX_DELAY_MICROSECONDS));
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    g_assert_cmpint(WTERMSIG(status), ==, SIGKILL);
    while (read(channel[0], &seen, sizeof seen) > 0)
        continue;
    close(channel[0]);
    return seen;
}

static void start_over(GFile *file)
{
    g_autoptr(HxRecord) record = make_played(4, 0);
    g_autofree char *stamp = NULL;

    for (guint seat = 0; seat < 4; seat++)
        hx_record_set_computer(record, seat, "random");

    g_autofree char *text = hx_record_dup_save(record);
    g_assert_true(hx_games_folder_write(file, text, &stamp, NULL));
}

static void test_kills(void)
{
    g_autoptr(GFile) file = hx_games_folder_dup_new_file();
    guint lost = 0, longest = 0;

    start_over(file);
    start_over(file);
    for (guint i = 0; i < KILLS; i++) {
        guint seen = play_and_kill(file);
        g_autoptr(GError) error = NULL;
        g_autoptr(HxRecord) record = hx_record_load(g_file_peek_path(file), HX_READ_ALL, &error);

        g_assert_no_error(error);
        g_assert_null(hx_record_get_warning(record));
        g_assert_cmpuint(hx_record_get_n_made(record) + 1, >=, seen);
        g_assert_cmpuint(count_moves(file, ".previous"), <=, MAX(hx_record_get_n_made(record), longest));
        longest = MAX(longest, hx_record_get_n_made(record));
        lost += hx_record_get_n_made(record) < seen;
        if (hx_record_get_state(record)->stage == HX_STAGE_OVER || seen > 300)
            start_over(file);
    }
    g_test_message("%u of %u kills came during a save", lost, KILLS);
    g_assert_cmpuint(lost, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/autosave/kills", test_kills);
    return run_tests_in_own_home();
}
