/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "games.h"

#include "record/notation.h"

HxRecord *start_game(const char *scenario, const HxChoices *choices, guint64 seed)
{
    g_autoptr(GError) error = NULL;
    HxState state;
    g_autoptr(HxRules) rules = hx_setup_start(scenario, choices, seed, &state, &error);

    g_assert_no_error(error);
    return hx_record_new(rules, &state);
}

static gboolean develops(const HxMove *move)
{
    return !(move->verb->flags & (HX_VERB_REMOVES_PIECE | HX_VERB_MOVES_PIECE | HX_VERB_ENDS_TURN));
}

gboolean play_random_move(HxRecord *record, HxRandom *random)
{
    static HxMove moves[HX_MAX_MOVES];
    guint count = hx_state_list(hx_record_get_rules(record), hx_record_get_state(record), moves);
    HxMove *move;

    if (count == 0)
        return FALSE;
    move = &moves[hx_random_below(random, count)];
    for (guint tries = 0; tries < 6 && !develops(move); tries++)
        move = &moves[hx_random_below(random, count)];
    /* Where little but desertion is left, ending the turn keeps the game alive. */
    for (guint i = 0;
         i < count && move->verb->flags & HX_VERB_REMOVES_PIECE && hx_random_below(random, 500) > 0; i++)
        if (moves[i].verb->flags & HX_VERB_ENDS_TURN)
            move = &moves[i];
    g_assert_null(hx_record_play(record, move, NULL));
    return TRUE;
}

void play_random_moves(HxRecord *record, guint count, guint64 seed)
{
    HxRandom random = hx_random_new(seed);

    while (count > 0 && play_random_move(record, &random))
        count--;
}

void play_text(HxRecord *record, const char *text)
{
    g_autoptr(GError) error = NULL;
    const HxRefusal *refusal;
    HxMove move;

    hx_move_parse(hx_record_get_rules(record), text, &move, &error);
    g_assert_no_error(error);
    refusal = hx_record_play(record, &move, NULL);
    if (refusal)
        g_error("%s: %s", text, refusal->text);
}

HxRecord *parse_text(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

    return hx_record_parse(bytes, HX_READ_ALL, error);
}

/* Aborts, unlike g_error(), so that libFuzzer keeps the input. */
G_NORETURN static void fail_on(const char *problem, const char *text)
{
    g_printerr("%s\n%s", problem, text);
    abort();
}

static void assert_reopens(const HxRecord *record, char *(*write)(const HxRecord *record))
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = write(record);
    g_autoptr(HxRecord) reopened = parse_text(text, &error);
    g_autofree char *again = NULL;

    if (error)
        fail_on(error->message, text);
    again = write(reopened);
    g_assert_cmpstr(again, ==, text);
    g_assert_cmpstr(hx_record_get_warning(reopened), ==, NULL);
    if (!hx_state_equal(hx_record_get_state(reopened), hx_record_get_state(record)))
        fail_on("A part of the state is lost.", text);
}

void assert_round_trip(const HxRecord *record)
{
    assert_reopens(record, hx_record_dup_position);
    assert_reopens(record, hx_record_dup_save);
}
