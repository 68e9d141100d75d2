/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two games that differ only in others' secret cards, the deck and the seed send a seat the same bytes, on
 * every route. */
#include "support.h"

static void exchange(HxCards *held, HxCards *pile, guint floor)
{
    for (guint from = 0; from < 5; from++) {
        guint to = (from + 1) % 5;
        HxCards change = hx_cards_of(to, 1) - hx_cards_of(from, 1);

        if (hx_cards_get(*held, from) > 0 && hx_cards_get(*pile, to) > floor &&
            hx_cards_get(*pile, from) >= floor) {
            *held += change;
            *pile -= change;
            return;
        }
    }
}

static void change_secrets(const HxRules *rules, HxState *state, guint seat)
{
    /* A pile of the bank that runs low can be seen. */
    const guint large_pile = 10;

    state->seed++;
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        if (rules->seat_of[clan] != seat && !rules->traits.open_hands)
            exchange(&state->clans[clan].hand, &state->bank, large_pile);
        if (rules->seat_of[clan] != seat && state->clans[clan].points + 1U < rules->target)
            exchange(&state->clans[clan].cards, &state->deck, 0);
    }
    hx_state_derive(rules, state);
}

static void assert_alike(HxPhones *const *twins, guint seat, const char *route, const char *body)
{
    g_autofree char *first = fetch(twins[0], seat, route, body), *second = fetch(twins[1], seat, route, body);

    g_assert_cmpstr(first, ==, second);
}

static void compare_files(HxPhones *const *twins, guint seat)
{
    static const char *const routes[] = {"",         "events",  "main.js",
                                         "page.css", "nothing", "art/card-monopoly.svg"};
    g_auto(GStrv) images = find_all("\"([^\"]*\\.svg)\"", hx_phone_get_state(twins[0]->seats[seat]));

    for (guint i = 0; i < G_N_ELEMENTS(routes); i++)
        assert_alike(twins, seat, routes[i], NULL);
    for (char **image = images; *image != NULL; image++)
        assert_alike(twins, seat, *image, NULL);
}

/* Refusals could tell as much as states. */
static void compare_refusals(HxPhones *const *twins, guint seat)
{
    static const char *const moves[] = {"steal red ore",
                                        "steal blue wool",
                                        "buy knight",
                                        "buy point",
                                        "roll 1 1",
                                        "discard ore",
                                        "trade blue ore for wool",
                                        "trade red ore for brick",
                                        "knight",
                                        "monopoly ore"};

    for (guint i = 0; i < G_N_ELEMENTS(moves); i++) {
        const HxRules *rules = hx_game_get_rules(twins[0]->game);
        /* The last ones need no chance result, and are made in another's name. */
        guint clan = i < 5 ? seat : (seat + 1) % rules->n_seats;
        g_autofree char *body = g_strdup_printf("{\"serial\":%u,\"move\":\"%s %s\"}",
                                                hx_seat_view_get_serial(twins[0]->seats[seat]->view),
                                                hx_colour_names[rules->colours[clan]], moves[i]);

        assert_alike(twins, seat, "move", body);
    }
    assert_alike(twins, seat, "undo", "{}");
}

static gboolean has_drawn(HxPhones *phones)
{
    const HxRecord *record = hx_game_get_record(phones->game);
    guint length = hx_game_get_length(phones->game);
    const HxVerb *verb = length > 0 ? hx_record_get_move(record, length - 1)->verb : &hx_verb_end;

    return verb->chance || verb == &hx_verb_monopoly || hx_game_is_over(phones->game);
}

/* Taps at random until a move rightly shows a difference. Returns the number of taps. */
static guint compare_taps(HxPhones *const *twins, guint seat, HxRandom *random)
{
    static const char *const routes[] = {"choose", "choose", "choose",  "place", "place",
                                         "reduce", "cancel", "forfeit", "hear"};
    guint n_taps = 0;

    for (; n_taps < 16; n_taps++) {
        HxPhone *phone = twins[0]->seats[seat];
        const char *state = hx_phone_get_state(phone),
                   *route = routes[hx_random_below(random, G_N_ELEMENTS(routes))];
        g_auto(GStrv) names =
            find_all("\"id\":\"[^\"]*\",(?:\"label\":\"[^\"]*\",)?\"name\":\"([^\"]*)", state);
        g_auto(GStrv) places = find_all("\"place\":([0-9]+)", state);
        g_autofree char *body =
            g_str_equal(route, "choose") || g_str_equal(route, "reduce")
                ? aim_at(twins[0], seat, names[hx_random_below(random, g_strv_length(names))])
                : g_strdup_printf("{\"place\":%s,\"seen\":\"%s\"}", places[0] ? places[0] : "0",
                                  hx_phone_digest_step(phone).text);
        g_autofree char *first = fetch(twins[0], seat, route, body),
                        *second = fetch(twins[1], seat, route, body);

        if (has_drawn(twins[0]))
            break;
        g_assert_cmpstr(first, ==, second);
        assert_alike(twins, seat, "state", NULL);
    }
    return n_taps;
}

static void test_twins(gconstpointer scenario)
{
    g_autoptr(HxRecord) record = start_game(scenario, &(HxChoices){.n_seats = 3}, 9);
    const HxRules *rules = hx_record_get_rules(record);
    HxRandom random = hx_random_new(1);
    guint n_taps = 0, n_different = 0;

    for (guint round = 0; round < 15 && hx_record_get_state(record)->stage != HX_STAGE_OVER; round++) {
        HxState other = *hx_record_get_state(record);
        guint seat = round % 2 ? hx_state_get_decider(rules, &other) : round % rules->n_seats;

        change_secrets(rules, &other, seat);
        n_different += memcmp((char *) other.clans, (const char *) hx_record_get_state(record)->clans,
                              sizeof other.clans) != 0;

        g_autoptr(HxPhones) first = serve(hx_record_new(rules, hx_record_get_state(record)));
        g_autoptr(HxPhones) second = serve(hx_record_new(rules, &other));
        HxPhones *twins[] = {first, second};

        assert_alike(twins, seat, "state", NULL);
        if (round == 7)
            compare_files(twins, seat);
        compare_refusals(twins, seat);
        n_taps += compare_taps(twins, seat, &random);
        play_random_moves(record, 45, round);
    }
    g_assert_cmpuint(n_different, >=, 2);
    g_assert_cmpuint(n_taps, >, 80);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/secrecy/classic", "classic", test_twins);
    g_test_add_data_func("/secrecy/coalitions", "coalitions", test_twins);
    g_test_add_data_func("/secrecy/five-islands", "five-islands", test_twins);
    g_test_add_data_func("/secrecy/cycle-of-life", "cycle-of-life", test_twins);
    g_test_add_data_func("/secrecy/monuments", "monuments", test_twins);
    return g_test_run();
}
