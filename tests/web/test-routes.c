/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every route, and every refusal that needs no socket. */
#include "support.h"

enum {
    ANN,
    BEN,
    CY
};

static guint get_length(HxPhones *phones)
{
    return hx_game_get_length(phones->game);
}

static guint ask(HxPhones *phones, const char *method, const char *route, const char *headers,
                 const char *body)
{
    g_autofree char *request = make_request(phones, ANN, method, route, headers, body);

    return get_status(phones, request);
}

static void test_page(void)
{
    g_autoptr(HxPhones) phones = serve(make_position("", "build"));
    g_autofree char *page = fetch(phones, ANN, "", NULL), *state = fetch(phones, ANN, "state", NULL);
    g_auto(GStrv) files = find_all("(?:src|href)=\"([^\"]*)\"", page);
    g_auto(GStrv) images = find_all("\"([^\"]*\\.svg)\"", state);
    static const char *const missing[] = {"nothing",         "art/nothing.svg",   "art/../art/robber.svg",
                                          "../page/main.js", "art/clan.pink.svg", "board/000000000000.svg",
                                          "art/.svg",        "art/robber.red.svg"};

    g_assert_nonnull(strstr(page, "Content-Security-Policy: default-src 'none'; script-src 'self';"));
    g_assert_nonnull(strstr(page, "Referrer-Policy: no-referrer\r\n"));
    g_assert_nonnull(strstr(state, "Cache-Control: no-store\r\n"));
    g_assert_cmpuint(g_strv_length(files), ==, 3);
    for (char **file = files; *file != NULL; file++)
        g_assert_cmpuint(ask(phones, "GET", *file, "", NULL), ==, 200);
    g_assert_cmpuint(g_strv_length(images), >, 40);
    for (char **image = images; *image != NULL; image++) {
        g_autofree char *svg = fetch(phones, ANN, *image, NULL);

        g_assert_nonnull(strstr(svg, "</svg>"));
    }
    for (guint i = 0; i < G_N_ELEMENTS(missing); i++)
        g_assert_cmpuint(ask(phones, "GET", missing[i], "", NULL), ==, 404);
}

static void test_state(void)
{
    g_autoptr(HxPhones) phones = serve(make_position("", "roll"));
    g_autoptr(HxPhones) open = serve(make_position("open-hands", "roll"));

    g_assert_false(hx_keys_have_joined(hx_phones_get_keys(phones)));
    g_assert_true(state_has(phones, ANN, "\"red roll\""));
    g_assert_true(hx_phones_get_keys(phones)->seats[ANN].has_joined);
    g_assert_true(state_has(phones, BEN, "\"moves\":[],\"hands\":{\"blue\":{\"ore\":3}},"));
    g_assert_true(state_has(open, BEN, "\"orange\":{\"wool\":6,\"grain\":3}"));
}

static void test_language(void)
{
    g_autoptr(HxPhones) phones = serve(make_position("", "roll"));

    hx_catalog_set_folder(g_intern_string(g_test_get_filename(G_TEST_BUILT, "..", "po", NULL)));
    hx_game_set_language(phones->game, BEN, "ar");
    hx_phones_set_catalog(phones, hx_catalog_find("de"));
    g_assert_true(state_has(phones, ANN, "\"language\":\"de\",\"words\""));
    g_assert_true(state_has(phones, ANN, "Würfeln"));
    g_assert_true(state_has(phones, BEN, "\"language\":\"ar\",\"rightToLeft\":true"));
}

static void test_moves(void)
{
    g_autoptr(HxPhones) phones = serve(make_position("", "roll"));
    g_autoptr(HxPhones) building = serve(make_position("", "build"));
    g_autoptr(HxPhones) real = serve(make_position("real-dice", "roll"));

    g_assert_cmpuint(post(phones, ANN, "move", "{\"serial\": 0, \"move\": \"red roll\"}"), ==, 409);
    g_assert_cmpuint(post(phones, ANN, "move", "{\"serial\": 4294967297, \"move\": \"red roll\"}"), ==, 409);
    g_assert_cmpuint(post_move(phones, BEN, "red roll"), ==, 403);
    g_assert_cmpuint(post_move(phones, BEN, "blue roll"), ==, 403);
    g_assert_cmpuint(post_move(phones, BEN, "red forfeit"), ==, 403);
    g_assert_cmpuint(post_move(phones, ANN, "red end"), ==, 400);
    g_assert_cmpuint(post_move(phones, ANN, "red roll 6 6"), ==, 400);
    g_assert_cmpuint(post_move(phones, ANN, "undo"), ==, 400);
    g_assert_cmpuint(post_move(building, ANN, "red buy point"), ==, 400);
    g_assert_cmpuint(post_move(building, ANN, "red trade blue wool for ore"), ==, 400);
    g_assert_cmpuint(get_length(phones) + get_length(building), ==, 0);
    g_assert_cmpuint(post_move(phones, ANN, "red roll"), ==, 200);
    g_assert_cmpuint(post_move(real, ANN, "red roll 6 6"), ==, 200);
    g_assert_cmpuint(get_length(phones) + get_length(real), ==, 2);
}

static void test_malformed(void)
{
    static const char *const bodies[] = {"",
                                         "{",
                                         "[]",
                                         "null",
                                         "{}",
                                         "{\"serial\": 1}",
                                         "{\"serial\": \"1\", \"move\": \"red roll\"}",
                                         "{\"serial\": 1.5, \"move\": \"red roll\"}",
                                         "{\"serial\": 1, \"move\": null}",
                                         "{\"serial\": 1, \"move\": \"red roll\"} x",
                                         "{'serial': 1, 'move': 'red roll'}",
                                         "{\"serial\": 1, \"move\": \"red roll\\u0000\"}",
                                         "{\"serial\": 1, \"move\": \"\\ud800\\u0041\"}",
                                         "{\"serial\": 1, \"move\": \"\xff\"}"};
    static const char *const routes[] = {"move", "choose", "reduce", "place", "cancel"};
    g_autoptr(HxPhones) phones = serve(make_position("", "roll"));

    for (guint i = 0; i < G_N_ELEMENTS(bodies) * G_N_ELEMENTS(routes); i++)
        g_assert_cmpuint(
            post(phones, ANN, routes[i % G_N_ELEMENTS(routes)], bodies[i / G_N_ELEMENTS(routes)]), ==, 400);
    g_assert_cmpuint(get_length(phones), ==, 0);
}

static void test_heads(void)
{
    g_autoptr(HxPhones) phones = serve(make_position("", "roll"));
    g_autofree char *filler = g_strnfill(HX_MAX_HEAD, 'x');
    g_autofree char *full = g_strdup_printf("%-*s", HX_MAX_BODY, "{\"serial\": 1, \"move\": \"red roll\"}");
    g_autofree char *foreign = g_strdup_printf("GET /%s/state HTTP/1.1\r\nHost: hexholm.invalid\r\n\r\n",
                                               phones->keys.seats[ANN].secret);
    g_autofree char *hostless =
        g_strdup_printf("GET /%s/state HTTP/1.0\r\n\r\n", phones->keys.seats[ANN].secret);

    g_assert_cmpuint(get_status(phones, foreign), ==, 403);
    g_assert_cmpuint(get_status(phones, hostless), ==, 403);
    g_assert_cmpuint(get_status(phones, "GET / HTTP/1.1\r\nHo"), ==, 0);
    g_assert_cmpuint(get_status(phones, "\x16\x03\x01"), ==, 400);
    g_assert_cmpuint(get_status(phones, "NONSENSE\r\n\r\n"), ==, 400);
    g_assert_cmpuint(ask(phones, "GET", filler, "", NULL), ==, 431);
    g_assert_cmpuint(ask(phones, "GET", "move", "", NULL), ==, 405);
    g_assert_cmpuint(ask(phones, "POST", "state", JSON, "{}"), ==, 405);
    g_assert_cmpuint(ask(phones, "POST", "move", "Content-Type: text/plain\r\n", full), ==, 415);
    g_assert_cmpuint(ask(phones, "POST", "move", "", full), ==, 415);
    g_assert_cmpuint(ask(phones, "POST", "move", JSON "Transfer-Encoding: chunked\r\n", NULL), ==, 411);
    g_assert_cmpuint(ask(phones, "POST", "move", JSON "Content-Length: 4097\r\n", NULL), ==, 413);
    g_assert_cmpuint(ask(phones, "POST", "move", JSON "Content-Length: -1\r\n", NULL), ==, 400);
    g_assert_cmpuint(ask(phones, "POST", "move", JSON "Content-Length: 9\r\n", NULL), ==, 0);
    g_assert_cmpuint(get_length(phones), ==, 0);
    g_assert_cmpuint(ask(phones, "POST", "move", "Content-Type: application/json; charset=utf-8\r\n", full),
                     ==, 200);
}

static void test_secret(void)
{
    static const char *const routes[] = {"", "state", "events", "main.js", "art/robber.svg", "move", "undo"};
    g_autoptr(HxPhones) phones = serve(make_position("", "roll"));

    for (guint i = 0; i < 2 * G_N_ELEMENTS(routes); i++) {
        g_autofree char *old = make_request(phones, ANN, i % 2 ? "GET" : "POST", routes[i / 2], JSON, "{}");
        g_auto(HxResponse) response = {0};

        hx_phones_renew(phones, ANN);
        g_assert_true(hx_phones_answer(phones, old, strlen(old), &response));
        g_assert_cmpuint(response.status, ==, 404);
        g_assert_null(response.body);
    }
    g_assert_cmpuint(get_status(phones, "GET / HTTP/1.1\r\n\r\n"), ==, 404);
    g_assert_cmpuint(ask(phones, "GET", "state", "", NULL), ==, 200);
    hx_game_set_computer(phones->game, ANN, "easy");
    g_assert_cmpuint(ask(phones, "GET", "state", "", NULL), ==, 404);
}

static void test_stale_turn(void)
{
    g_autoptr(HxPhones) phones = serve(make_position("", "build"));
    g_autofree char *end = aim_at(phones, ANN, "End turn");

    g_assert_cmpuint(post(phones, BEN, "choose", end), ==, 409);
    g_assert_cmpuint(post(phones, ANN, "choose", end), ==, 200);
    g_assert_cmpuint(post(phones, ANN, "choose", end), ==, 409);
    hx_game_undo(phones->game);
    g_assert_cmpuint(post(phones, ANN, "choose", end), ==, 409);
    g_assert_cmpuint(get_length(phones), ==, 0);
}

static guint press_place(HxPhones *phones, const char *place, HxSeen seen)
{
    g_autofree char *body = g_strdup_printf("{\"place\": %s, \"seen\": \"%s\"}", place, seen.text);

    return post(phones, ANN, place[0] == 'n' ? "cancel" : "place", body);
}

static void test_places(void)
{
    g_autoptr(HxPhones) phones = serve(make_position("", "build"));
    HxPhone *ann = phones->seats[ANN];
    g_auto(GStrv) places = find_all("\"place\":([0-9]+)", hx_phone_get_state(ann));
    HxSeen first = hx_phone_digest_step(ann);

    g_assert_cmpuint(press_place(phones, "65535", first), ==, 400);
    g_assert_cmpuint(press_place(phones, places[0], first), ==, 200);
    g_assert_cmpuint(press_place(phones, places[1], first), ==, 409);

    g_autofree char *confirm_first = aim_at(phones, ANN, "Build road");

    g_assert_cmpuint(press_place(phones, "null", hx_phone_digest_step(ann)), ==, 200);
    g_assert_cmpuint(post(phones, ANN, "choose", confirm_first), ==, 409);
    g_assert_cmpuint(press_place(phones, places[1], hx_phone_digest_step(ann)), ==, 200);
    g_assert_cmpuint(post(phones, ANN, "choose", confirm_first), ==, 409);
    g_assert_cmpuint(get_length(phones), ==, 0);
    tap(phones, ANN, "Build road");
    g_assert_cmpuint(get_length(phones), ==, 1);
}

static void test_offer(void)
{
    g_autoptr(HxPhones) phones = serve(make_position("", "build"));
    g_autofree char *ore = aim_at(phones, BEN, "Ore: 3");

    /* Neither another's move nor his own first tap makes Ben's taps stale. */
    play(phones->game, "red buy");
    g_assert_cmpuint(post(phones, BEN, "choose", ore), ==, 200);
    g_assert_cmpuint(post(phones, BEN, "choose", ore), ==, 200);
    tap(phones, BEN, "You get: Brick");

    g_autofree char *offer_two = aim_at(phones, BEN, "Offer to Ann"),
                    *given = aim_at(phones, BEN, "You give: Ore");

    g_assert_cmpuint(post(phones, BEN, "reduce", given), ==, 200);
    g_assert_cmpuint(post(phones, BEN, "choose", offer_two), ==, 409);

    g_autofree char *offer_one = aim_at(phones, BEN, "Offer to Ann");

    play(phones->game, "red road a2-e");
    g_assert_false(state_has(phones, ANN, "\"offer\":"));
    g_assert_cmpuint(post(phones, BEN, "choose", offer_one), ==, 200);
    g_assert_true(state_has(phones, ANN, "\"offer\":1,\"prompt\":{\"text\":\"Ben offers a trade."));
    g_assert_false(state_has(phones, BEN, "\"offer\":"));

    g_autofree char *accept = aim_at(phones, ANN, "Ann: Accept");

    tap(phones, BEN, "Change Offer");
    tap(phones, BEN, "You get: Lumber");
    tap(phones, BEN, "Offer to Ann");
    g_assert_cmpuint(post(phones, ANN, "choose", accept), ==, 409);
    g_assert_true(state_has(phones, ANN, "\"offer\":2,"));
    tap(phones, ANN, "Ann: Accept");
    g_assert_false(state_has(phones, ANN, "offers a trade"));
    g_assert_true(state_has(phones, BEN, "{\"blue\":{\"brick\":1,\"lumber\":1,\"ore\":2}}"));
}

static void count_cb(guint *count)
{
    ++*count;
}

static void test_undo_and_forfeit(void)
{
    g_autoptr(HxPhones) phones = serve(make_position("", "build"));
    guint n_asked = 0;

    g_signal_connect_swapped(phones, "undo-asked", G_CALLBACK(count_cb), &n_asked);
    g_assert_cmpuint(post(phones, BEN, "undo", "{}"), ==, 400);
    play(phones->game, "red end");
    g_assert_cmpuint(post(phones, BEN, "undo", "{}"), ==, 200);
    g_assert_cmpuint(n_asked, ==, 1);
    g_assert_cmpuint(post(phones, BEN, "forfeit", "{}"), ==, 200);
    g_assert_cmpuint(get_length(phones), ==, 1);
    tap(phones, BEN, hx_verb_forfeit.label);
    g_assert_true(hx_state_is_gone(get_truth(phones->game), BEN));
    g_assert_cmpuint(post(phones, BEN, "forfeit", "{}"), ==, 403);
}

static void test_hear_offers_again(void)
{
    g_autoptr(HxPhones) phones = serve(make_position("", "build"));

    g_assert_false(state_has(phones, BEN, "\"hear\":"));
    hx_game_set_offer_policy(phones->game, ANN, HX_OFFERS_MUTED);
    hx_game_set_offer_policy(phones->game, BEN, HX_OFFERS_MUTED);
    g_assert_true(state_has(phones, BEN, "\"hear\":"));
    g_assert_cmpuint(post(phones, BEN, "hear", "{}"), ==, 200);
    g_assert_false(state_has(phones, BEN, "\"hear\":"));
    g_assert_cmpuint(hx_game_get_offer_policy(phones->game, BEN), ==, HX_OFFERS_HEARD);
    g_assert_cmpuint(hx_game_get_offer_policy(phones->game, ANN), ==, HX_OFFERS_MUTED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/routes/page", test_page);
    g_test_add_func("/routes/state", test_state);
    g_test_add_func("/routes/language", test_language);
    g_test_add_func("/routes/moves", test_moves);
    g_test_add_func("/routes/malformed", test_malformed);
    g_test_add_func("/routes/heads", test_heads);
    g_test_add_func("/routes/secret", test_secret);
    g_test_add_func("/routes/stale-turn", test_stale_turn);
    g_test_add_func("/routes/places", test_places);
    g_test_add_func("/routes/offer", test_offer);
    g_test_add_func("/routes/undo-and-forfeit", test_undo_and_forfeit);
    g_test_add_func("/routes/hear-offers-again", test_hear_offers_again);
    return g_test_run();
}
