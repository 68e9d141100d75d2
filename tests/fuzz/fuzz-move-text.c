/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The first byte picks a moment of a game, and each line after it is tried as a move.
 * What parses must print as the same move, and what is legal must replay. */
#include "fuzz.h"
#include "games.h"
#include "record/notation.h"

static HxRecord *start_at_moment(guint8 choice)
{
    static const char *const rules[] = {"flock,port-blockade,siege,road-moving,dice-deck", "coalitions,d12"};
    static HxRecord *games[2];
    HxRecord **game = &games[choice % 2];
    HxState state;

    if (!*game) {
        HxChoices choices = {.n_seats = 2, .centre = HX_CENTRE_NUMBERLESS};

        g_assert_true(hx_choices_parse_rules(&choices, rules[choice % 2], NULL));
        *game = start_game("five-islands", &choices, 1);
        play_random_moves(*game, 1000, 1);
    }
    hx_record_get_state_at(*game, choice * hx_record_get_length(*game) / 256, &state);
    return hx_record_new(hx_record_get_rules(*game), &state);
}

static void try_move(HxRecord *record, const char *text)
{
    const HxRules *rules = hx_record_get_rules(record);
    g_autoptr(GError) error = NULL;
    g_autofree char *printed = NULL;
    HxMove move, again;

    if (!hx_move_parse(rules, text, &move, &error)) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return;
    }
    printed = hx_move_to_string(rules, &move);
    g_assert_true(hx_move_parse(rules, printed, &again, NULL));
    g_assert_true(hx_move_same(&move, &again) && move.chance == again.chance);
    hx_record_play(record, &move, NULL);
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    g_autofree char *text = size > 0 ? g_strndup((const char *) data + 1, size - 1) : g_strdup("");
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    g_autoptr(HxRecord) record = start_at_moment(size > 0 ? data[0] : 0);

    for (char **line = lines; *line; line++)
        try_move(record, *line);
    if (hx_record_get_n_made(record) > 0)
        assert_round_trip(record);
    return 0;
}
