/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support.h"

#include "record/notation.h"

HxRecord *make_position(const char *rules, const char *stage)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = g_strdup_printf(
        "[Game]\nformat=1\nseed=7\nrules=%s\n"
        "[Board]\n"
        "a=-;forest 6;hills 9;pasture 3\n"
        "b=pasture 4;mountains 8;fields 5;forest 10\n"
        "c=hills 11;fields 2;desert;mountains 12;forest 4\n"
        "robber=c3\n"
        "[Player 1]\nname=Ann\nclans=red\n[Player 2]\nname=Ben\nclans=blue\n"
        "[Player 3]\nname=Cy\nclans=orange\n"
        "[Clan red]\nsettlements=a2.s\nroads=a2-se\nhand=brick 2;lumber 2;wool 1;grain 1;ore 1\n"
        "cards=knight 1\n"
        "[Clan blue]\nsettlements=b4.s\nhand=ore 3\ncards=point 1\n"
        "[Clan orange]\nsettlements=c1.s\nhand=wool 6;grain 3\n"
        "[Turn]\nplayer=1\nstage=%s\n",
        rules, stage);
    HxRecord *record = parse_text(text, &error);

    g_assert_no_error(error);
    return record;
}

HxRecord *make_played(guint n_seats, guint n_moves)
{
    HxRecord *record = start_game("classic", &(HxChoices){.n_seats = n_seats}, 5);

    play_random_moves(record, n_moves, 5);
    return record;
}

HxMove parse_move(HxGame *game, const char *text)
{
    HxMove move;

    g_assert_true(hx_move_parse(hx_game_get_rules(game), text, &move, NULL));
    return move;
}

void play(HxGame *game, const char *text)
{
    HxMove move = parse_move(game, text);
    const HxRefusal *refusal = hx_game_play(game, &move);

    if (refusal != NULL)
        g_error("%s: %s", text, refusal->text);
}

HxMove pick_move(HxGame *game)
{
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    guint n_moves = hx_state_list(hx_game_get_rules(game), get_truth(game), moves);

    g_assert_cmpuint(n_moves, >, 0);
    return moves[(hx_game_get_length(game) * 2654435761U >> 8) % n_moves];
}

void play_any(HxGame *game)
{
    HxMove move = pick_move(game);

    g_assert_null(hx_game_play(game, &move));
}

const HxState *get_truth(HxGame *game)
{
    return hx_record_get_state(hx_game_get_record(game));
}

HxSeatView *open_view(HxGame *game, guint seat)
{
    return hx_seat_view_new(game, seat == HX_NOBODY ? HX_ONLOOKER : HX_FULL_SIGHT(seat),
                            hx_catalog_find("en"));
}

char *dup_log(HxSeatView *view)
{
    GListModel *log = G_LIST_MODEL(hx_seat_view_get_log(view));
    GString *lines = g_string_new(NULL);

    for (guint i = 0; i < g_list_model_get_n_items(log); i++) {
        g_autoptr(HxLogEntry) entry = g_list_model_get_item(log, i);
        g_autofree char *text = hx_seat_view_dup_sentence(view, entry);

        g_string_append_printf(lines, "%s\n", text);
    }
    return g_string_free(lines, FALSE);
}

static void count_cb(guint *count)
{
    ++*count;
}

void count_signal(gpointer object, const char *signal, guint *count)
{
    g_signal_connect_swapped(object, signal, G_CALLBACK(count_cb), count);
}

void run_pending(void)
{
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}
