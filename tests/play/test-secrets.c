/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two games that differ only in what a seat may not know give it the same view, options, log and signals. */
#include "table-support.h"

#define STEPS 8

/* A seat on a device, and the shared screen with every hand covered. */
typedef struct {
    Table table;
    HxSeatView *view;
    HxMoveInput *device;
    guint n_signals;
} Watch;

static void start_watch(Watch *self, const HxRules *rules, const HxState *state, guint seat)
{
    self->table = sit_down(hx_record_new(rules, state));
    self->view = open_view(self->table.game, seat);
    self->device = hx_move_input_new_for_device(self->view);
    self->n_signals = 0;
    count_signal(self->view, "changed", &self->n_signals);
    count_signal(self->table.view, "changed", &self->n_signals);
    count_signal(self->device, "notify", &self->n_signals);
    count_signal(hx_seat_view_get_log(self->view), "items-changed", &self->n_signals);
    count_signal(hx_seat_view_get_log(self->view), "turned", &self->n_signals);
}

static void stop_watch(Watch *self)
{
    g_object_unref(self->device);
    g_object_unref(self->view);
    table_clear(&self->table);
}

static void assert_alike(HxMoveInput *a, HxMoveInput *b)
{
    HxSeatView *first = hx_move_input_get_view(a), *second = hx_move_input_get_view(b);
    g_autofree char *options = describe(a), *other_options = describe(b);
    g_autofree char *log = dup_log(first), *other_log = dup_log(second);

    g_assert_true(hx_state_equal(hx_seat_view_get_state(first), hx_seat_view_get_state(second)));
    g_assert_cmpstr(options, ==, other_options);
    g_assert_cmpstr(log, ==, other_log);
    g_assert_cmpuint(hx_seat_view_get_serial(first), ==, hx_seat_view_get_serial(second));
}

static guint draw_kind(HxCards cards, HxRandom *random)
{
    guint kind = 0;

    for (guint left = hx_random_below(random, hx_cards_total(cards)); left >= hx_cards_get(cards, kind);
         kind++)
        left -= hx_cards_get(cards, kind);
    return kind;
}

static void exchange(HxCards *held, HxCards *pile, HxRandom *random)
{
    if (*held == 0 || *pile == 0)
        return;

    HxCards change = hx_cards_of(draw_kind(*pile, random), 1) - hx_cards_of(draw_kind(*held, random), 1);

    *held += change;
    *pile -= change;
}

/* Other cards for the rivals, from the deck and from the piles of the bank that stay large; other dice. */
static void change_secrets(const HxRules *rules, HxState *state, guint seat, HxRandom *random)
{
    state->seed++;
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        HxClan *rival = &state->clans[clan];
        HxState before = *state;

        if (rules->seat_of[clan] == seat)
            continue;
        if (!rules->traits.open_hands)
            exchange(&rival->hand, &state->bank, random);
        if (!hx_cards_cover(state->bank, HX_CARDS(10, 10, 10, 10, 10)) ||
            !hx_cards_cover(before.bank, HX_CARDS(10, 10, 10, 10, 10)))
            *state = before;
        if (rival->points + 1U < rules->target)
            exchange(&rival->cards, &state->deck, random);
    }
    hx_state_derive(rules, state);
}

/* FALSE for a move that would rightly show the difference. */
static gboolean play_in_both(Watch *a, Watch *b, HxMove *move, guint seat)
{
    const HxRules *rules = hx_game_get_rules(a->table.game);
    HxState first = *get_truth(a->table.game), second = *get_truth(b->table.game);
    HxMove other = *move;

    hx_state_apply(rules, &first, move, NULL);
    if (move->verb->chance == HX_CHANCE_DICE || rules->seat_of[move->clan] == seat ||
        (move->verb == &hx_verb_steal && (rules->traits.open_hands || rules->seat_of[move->arg[0]] == seat)))
        other = *move;
    if (move->verb == &hx_verb_monopoly || hx_state_check(rules, &second, &other) != NULL)
        return FALSE;
    hx_state_apply(rules, &second, &other, NULL);
    if (first.stage == HX_STAGE_OVER || second.stage == HX_STAGE_OVER)
        return FALSE;
    hx_state_blur_bank(rules, &first);
    hx_state_blur_bank(rules, &second);
    if (first.bank != second.bank)
        return FALSE;
    g_assert_null(hx_game_play(a->table.game, move));
    g_assert_null(hx_game_play(b->table.game, &other));
    return TRUE;
}

static void test_twins(gconstpointer scenario)
{
    g_autoptr(HxRecord) record = start_game(scenario, &(HxChoices){.n_seats = 3}, 9);
    const HxRules *rules = hx_record_get_rules(record);
    HxRandom random = hx_random_new(1);
    guint n_steps = 0, n_different = 0;

    play_random_moves(record, 40, 1);
    for (guint round = 0; round < 24 && hx_record_get_state(record)->stage != HX_STAGE_OVER; round++) {
        HxState twin = *hx_record_get_state(record);
        guint seat = round % rules->n_seats;
        Watch a, b;

        change_secrets(rules, &twin, seat, &random);
        n_different += memcmp((char *) twin.clans, (const char *) hx_record_get_state(record)->clans,
                              sizeof twin.clans) != 0;
        start_watch(&a, rules, hx_record_get_state(record), seat);
        start_watch(&b, rules, &twin, seat);
        for (guint step = 0; step < STEPS; step++, n_steps++) {
            HxMove move = pick_move(a.table.game);

            if (hx_seat_view_propose(a.view, ANY, ORE) == NULL)
                g_assert_null(hx_seat_view_propose(b.view, ANY, ORE));
            assert_alike(a.device, b.device);
            assert_alike(a.table.input, b.table.input);
            g_assert_cmpuint(a.n_signals, ==, b.n_signals);
            if (!play_in_both(&a, &b, &move, seat))
                break;
        }
        stop_watch(&a);
        stop_watch(&b);
        play_random_moves(record, 30, round);
    }
    g_assert_cmpuint(n_different, >=, 3);
    g_assert_cmpuint(n_steps, >, 80);
}

static void test_a_log_line_is_turned_over(void)
{
    g_auto(Table) table = sit_down(make_position("", "build"));
    HxLog *log = hx_seat_view_get_log(table.view);
    guint n_turned = 0;

    hx_hot_seat_uncover(table.hot_seat, 0);
    play(table.game, "red knight");
    play(table.game, "red robber b4");
    play(table.game, "red steal blue");

    g_autoptr(HxLogEntry) theft =
        g_list_model_get_item(G_LIST_MODEL(log), g_list_model_get_n_items(G_LIST_MODEL(log)) - 1);

    g_assert_cmphex(hx_log_entry_get_event(theft)->gained, ==, ORE);
    count_signal(log, "turned", &n_turned);
    hx_hot_seat_cover(table.hot_seat);
    g_assert_cmpuint(n_turned, ==, 1);
    g_assert_cmphex(hx_log_entry_get_event(theft)->gained, ==, ANY);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/secrets/classic", "classic", test_twins);
    g_test_add_data_func("/secrets/coalitions", "coalitions", test_twins);
    g_test_add_data_func("/secrets/five-islands", "five-islands", test_twins);
    g_test_add_func("/secrets/a-log-line-is-turned-over", test_a_log_line_is_turned_over);
    return g_test_run();
}
