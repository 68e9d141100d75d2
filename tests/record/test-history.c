/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "games.h"
#include "record/notation.h"

typedef struct {
    const char *name, *scenario;
    guint n_seats;
    const char *rules;
    HxCentre centre;
} Kind;

static const Kind kinds[] = {
    {"classic", "classic", 4, "", 0},
    {"classic-six", "classic", 6, "", 0},
    {"coalitions", "coalitions", 2, "", 0},
    {"coalitions-three", "coalitions", 3, "one-card-per-player,free-order", 0},
    {"five-islands", "five-islands", 4, "", 0},
    {"foggy", "five-islands", 3, "", HX_CENTRE_FOGGY},
    {"misty", "five-islands", 2, "d12", HX_CENTRE_MISTY},
    {"numberless", "five-islands", 4, "", HX_CENTRE_NUMBERLESS},
    {"mixed", "five-islands", 2, "coalitions", 0},
    {"outer-isles", "outer-isles", 3, "port-blockade", 0},
    {"house-rules", "classic", 3,
     "flock,port-blockade,siege,road-moving,two-twelve,dice-deck,friendly-robber", 0},
};

static HxRecord *start_kind(const Kind *kind)
{
    HxChoices choices = {.n_seats = kind->n_seats, .centre = kind->centre};

    g_assert_true(hx_choices_parse_rules(&choices, kind->rules, NULL));
    return start_game(kind->scenario, &choices, 5);
}

static void test_undo_redo(gconstpointer kind)
{
    g_autoptr(HxRecord) record = start_kind(kind);
    g_autoptr(GArray) states = g_array_new(FALSE, FALSE, sizeof(HxState));
    g_autoptr(HxRecord) resumed = NULL;
    g_autofree char *save = NULL;
    HxRandom random = hx_random_new(1);

    do
        g_array_append_vals(states, hx_record_get_state(record), 1);
    while (states->len <= 300 && play_random_move(record, &random));
    g_assert_false(hx_record_redo(record, NULL));
    for (guint made = states->len - 1; made > 0; made--) {
        g_assert_true(hx_record_undo(record));
        g_assert_true(hx_state_equal(hx_record_get_state(record), &g_array_index(states, HxState, made - 1)));
    }
    g_assert_false(hx_record_undo(record));

    save = hx_record_dup_save(record);
    resumed = parse_text(save, NULL);
    for (guint made = 1; made < states->len; made++) {
        g_assert_true(hx_record_redo(resumed, NULL));
        g_assert_true(hx_state_equal(hx_record_get_state(resumed), &g_array_index(states, HxState, made)));
    }
    g_assert_false(hx_record_redo(resumed, NULL));
}

/* Each position by itself, as replaying the history at each step would take quadratic time. */
static void test_every_instant(gconstpointer kind)
{
    g_autoptr(HxRecord) record = start_kind(kind);
    const HxRules *rules = hx_record_get_rules(record);
    HxRandom random = hx_random_new(2);
    guint length = g_test_thorough() ? 5000 : 900;

    while (hx_record_get_n_made(record) < length && play_random_move(record, &random)) {
        const HxState *state = hx_record_get_state(record);
        g_autoptr(HxRecord) instant = NULL;

        if (state->n_owed == 0 && hx_record_get_n_made(record) % 8 != 0 && !g_test_thorough())
            continue;
        instant = hx_record_new(rules, state);
        assert_round_trip(instant);
    }
    for (guint seat = 0; hx_record_get_state(record)->stage != HX_STAGE_OVER; seat++) {
        HxMove forfeit = hx_move(&hx_verb_forfeit, seat, 0, 0);

        g_assert_null(hx_record_play(record, &forfeit, NULL));
        play_random_moves(record, 5, seat);
        assert_round_trip(record);
    }
}

static void test_same_chance(void)
{
    g_autoptr(HxRecord) record = start_kind(&kinds[0]);
    guint chances[HX_CHANCE_RESOURCE + 1] = {0};
    HxRandom random = hx_random_new(3);

    while (hx_record_get_n_made(record) < 900 && play_random_move(record, &random)) {
        HxMove first = *hx_record_get_move(record, hx_record_get_n_made(record) - 1), again = first;

        if (first.chance == 0)
            continue;
        g_assert_true(hx_record_undo(record));
        again.chance = 0;
        g_assert_null(hx_record_play(record, &again, NULL));
        g_assert_cmpuint(again.chance, ==, first.chance);
        chances[first.verb->chance]++;
    }
    g_assert_true(chances[HX_CHANCE_DICE] && chances[HX_CHANCE_CARD] && chances[HX_CHANCE_RESOURCE]);
}

static void test_new_move_drops_redo(void)
{
    g_autoptr(HxRecord) record = start_kind(&kinds[0]);
    HxMove illegal = hx_move(&hx_verb_monopoly, 0, HX_ORE, 0);

    play_random_moves(record, 300, 1);
    hx_record_seek(record, 3);
    g_assert_nonnull(hx_record_play(record, &illegal, NULL));
    g_assert_cmpuint(hx_record_get_length(record), ==, 300);
    play_random_moves(record, 200, 2);
    g_assert_cmpuint(hx_record_get_length(record), ==, 203);
    hx_record_seek(record, 150);
    assert_round_trip(record);
}

static void test_notes_and_branches(void)
{
    g_autoptr(HxRecord) record = start_kind(&kinds[0]);
    g_autoptr(HxRecord) branch = NULL;
    const HxNote *notes;
    HxState state;
    guint count;

    play_random_moves(record, 20, 1);
    hx_record_add_note(record, HX_NOTE_UNDONE, 2);
    play_random_moves(record, 200, 1);
    hx_record_add_note(record, HX_NOTE_UNDONE, 1);
    hx_record_seek(record, 210);
    notes = hx_record_get_notes(record, &count);
    g_assert_cmpuint(count, ==, 2);
    g_assert_cmpuint(notes[0].at, ==, 20);
    g_assert_cmpuint(notes[1].at, ==, 210);
    assert_round_trip(record);

    branch = hx_record_branch(record, 130);
    hx_record_get_state_at(record, 130, &state);
    g_clear_pointer(&record, hx_record_free);
    g_assert_true(hx_state_equal(hx_record_get_state(branch), &state));
    g_assert_cmpuint(hx_record_get_length(branch), ==, 130);
    hx_record_get_notes(branch, &count);
    g_assert_cmpuint(count, ==, 1);
    assert_round_trip(branch);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++) {
        g_autofree char *undo = g_strconcat("/history/undo-redo/", kind->name, NULL);
        g_autofree char *instant = g_strconcat("/history/every-instant/", kind->name, NULL);

        g_test_add_data_func(undo, kind, test_undo_redo);
        g_test_add_data_func(instant, kind, test_every_instant);
    }
    g_test_add_func("/history/same-chance", test_same_chance);
    g_test_add_func("/history/new-move-drops-redo", test_new_move_drops_redo);
    g_test_add_func("/history/notes-and-branches", test_notes_and_branches);
    return g_test_run();
}
