/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How long a save takes to open, with its history replayed and without, and to write. */
#include "games.h"

#include <time.h>

#define RUNS 5

/* In microseconds. Unlike the clock, it leaves out what other programs do meanwhile. */
static gint64 get_cpu_time(void)
{
    return (gint64) clock() * G_USEC_PER_SEC / CLOCKS_PER_SEC;
}

/* Random play in which any move that nears the target is taken back, so that the game never ends. */
static HxRecord *make_game(guint length)
{
    static HxMove moves[HX_MAX_MOVES];
    HxRecord *record = start_game("five-islands", &(HxChoices){.n_seats = 4, .target = 20}, 1);
    const HxState *state = hx_record_get_state(record);
    HxRandom random = hx_random_new(1);

    while (hx_record_get_n_made(record) < length) {
        guint count = hx_state_list(hx_record_get_rules(record), state, moves);
        HxMove *move = &moves[hx_random_below(&random, count)];
        guint points = state->clans[move->clan].points;

        g_assert_cmpuint(count, >, 0);
        g_assert_null(hx_record_play(record, move, NULL));
        if (state->clans[move->clan].points > MAX(points, 12))
            hx_record_undo(record);
    }
    return record;
}

static void measure(guint length)
{
    g_autoptr(HxRecord) record = make_game(length);
    gint64 best[3] = {G_MAXINT64, G_MAXINT64, G_MAXINT64};

    for (guint run = 0; run < RUNS; run++) {
        gint64 start = get_cpu_time();
        g_autofree char *text = hx_record_dup_save(record);
        g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

        best[2] = MIN(best[2], get_cpu_time() - start);
        for (HxReadMode mode = HX_READ_ALL; mode <= HX_READ_POSITION; mode++) {
            g_autoptr(HxRecord) opened = NULL;

            start = get_cpu_time();
            opened = hx_record_parse(bytes, mode, NULL);
            best[mode] = MIN(best[mode], get_cpu_time() - start);
            g_assert_cmpuint(hx_record_get_n_made(opened), ==, mode == HX_READ_ALL ? length : 0);
        }
    }
    g_print("moves=%u open-ms=%.2f position-only-ms=%.2f write-ms=%.2f\n", length, (double) best[0] / 1000,
            (double) best[1] / 1000, (double) best[2] / 1000);
}

int main(void)
{
    for (guint length = 2000; length <= HX_MAX_HISTORY; length *= 10)
        measure(length);
    return 0;
}
