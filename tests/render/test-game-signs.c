/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a scene tells of a game without words: the roll, allies, home islands and the oasis. */
#include "pictures.h"
#include "render/drawing.h"
#include "render/figure.h"
#include "render/ground.h"
#include "variants/catalogue.h"

static HxScene *create_scene(const HxRules *rules, const HxState *state)
{
    HxState view;

    hx_state_view(rules, state, HX_NOBODY, &view);
    return hx_scene_new_for_game(rules, &view);
}

static guint count_figures(const HxScene *scene, HxLookKind kind)
{
    g_autoptr(GArray) figures = hx_scene_dup_figures(scene);
    guint count = 0;

    for (guint i = 0; i < figures->len; i++)
        count += g_array_index(figures, HxFigure, i).look.kind == kind;
    return count;
}

static void play_randomly(const HxRules *rules, HxState *state, HxRandom *random, HxEvents *events)
{
    static HxMove moves[HX_MAX_MOVES];
    guint n_moves = hx_state_list(rules, state, moves);

    hx_state_apply(rules, state, &moves[hx_random_below(random, n_moves)], events);
}

/* The marked hexes must account for exactly what the engine says was produced and blocked. */
static void assert_marks_match(const HxScene *scene, const HxState *state, const HxEvents *events,
                               guint *n_blocked)
{
    HxCards claimed = 0, marked = 0;

    for (guint i = 0; i < events->n; i++) {
        const HxEvent *event = &events->at[i];

        if (event->kind == &hx_event_produce || event->kind == &hx_event_bank_short)
            claimed += event->gained + event->lost;
        if (event->kind == &hx_event_blocked) {
            g_assert_true(hx_bits_has(&scene->roll.blocked, hx_place_index(event->place)));
            ++*n_blocked;
        }
    }
    HX_BITS_FOREACH(hex, &scene->roll.paid, scene->board->hex_words) {
        int count = 0;

        for (guint i = 0; i < 6; i++) {
            HxPiece piece = scene->corners[scene->board->hexes[hex].corner[i]].piece;

            count += piece == HX_CITY ? 2 : piece == HX_SETTLEMENT;
        }
        g_assert_cmpint(count, >, 0);
        marked += hx_cards_of(state->tiles[hex].yield, count);
    }
    g_assert_cmphex(marked, ==, claimed);
    g_assert_cmpuint(count_figures(scene, HX_LOOK_SUN), ==, hx_bits_count(&scene->roll.paid));
}

static void test_roll(gconstpointer data)
{
    const HxMechanic *mechanic = data;
    HxRandom random = hx_random_new(3);
    HxState state;
    g_autoptr(HxRules) rules = start_game(
        "classic", (HxChoices){.n_seats = 4, .rules_on = mechanic ? hx_rule_bit(mechanic) : 0}, &state);
    guint n_blocked = 0, dice = 0;
    guint32 turn = 0;

    while (state.turns < 150 && state.winner == HX_NOBODY) {
        HxEvents events;

        play_randomly(rules, &state, &random, &events);

        g_autoptr(HxScene) scene = create_scene(rules, &state);

        if (events.n && events.at[0].kind == &hx_event_roll) {
            assert_marks_match(scene, &state, &events, &n_blocked);
            g_assert_true(!dice || scene->roll.turn > turn);
            dice = events.at[0].what;
            turn = scene->roll.turn;
        }
        g_assert_cmpuint(scene->roll.dice, ==, dice);
        g_assert_true(!dice || scene->roll.turn == turn);
        g_assert_cmpuint(count_figures(scene, HX_LOOK_ROLL), ==, dice != 0);
    }
    g_assert_cmpuint(n_blocked, >, 0);
}

static void test_a_roll_does_not_move_the_board(void)
{
    HxState state;
    g_autoptr(HxRules) rules = start_game("classic", (HxChoices){.n_seats = 5}, &state);
    g_autoptr(HxScene) scene = create_scene(rules, &state);
    HxBox before = hx_scene_get_box(scene, NULL);

    scene->roll.dice = hx_dice(3, 3);

    HxBox after = hx_scene_get_box(scene, NULL);

    g_assert_cmpmem(&before, sizeof before, &after, sizeof after);
}

static void test_allies_share_a_banner(void)
{
    HxState state;
    g_autoptr(HxRules) rules = start_game("coalitions", (HxChoices){.n_seats = 3}, &state);
    g_autoptr(HxScene) scene = create_scene(rules, &state);
    guint banners[HX_MAX_CLANS];

    for (guint clan = 0; clan < rules->n_clans; clan++) {
        banners[clan] =
            hx_figure_for_piece(scene, hx_corner_place(0), HX_CITY, rules->colours[clan]).look.banner;
        for (guint other = 0; other < clan; other++)
            g_assert_cmpint(banners[clan] == banners[other], ==,
                            rules->seat_of[clan] == rules->seat_of[other]);
    }
    g_assert_cmpuint(count_figures(scene, HX_LOOK_ALLIANCE), ==, 3);

    g_autoptr(HxRules) classic = start_game("classic", (HxChoices){.n_seats = 4}, &state);
    g_autoptr(HxScene) plain = create_scene(classic, &state);

    g_assert_cmpuint(hx_figure_for_piece(plain, hx_corner_place(0), HX_CITY, HX_RED).look.banner, ==, 0);
    g_assert_cmpuint(count_figures(plain, HX_LOOK_ALLIANCE), ==, 0);
}

static void test_homes(void)
{
    HxRandom random = hx_random_new(1);
    HxState state;
    g_autoptr(HxRules) rules = start_game("five-islands", (HxChoices){.n_seats = 3}, &state);

    while (state.stage == HX_STAGE_SETUP)
        play_randomly(rules, &state, &random, NULL);

    g_autoptr(HxScene) scene = create_scene(rules, &state);
    guint n_home_hexes = 0;

    HX_BITS_FOREACH(hex, &scene->board->land_hexes, scene->board->hex_words) {
        n_home_hexes += scene->home[hex] != HX_NOBODY;
        for (guint i = 0; i < 6; i++) {
            HxScenePiece building = scene->corners[scene->board->hexes[hex].corner[i]];

            if (building.piece)
                g_assert_cmpuint(scene->home[hex], ==, building.colour);
        }
    }
    g_assert_cmpuint(n_home_hexes, ==, 15);
    g_assert_cmpuint(count_figures(scene, HX_LOOK_PLINTH), ==, 3);
    g_assert_cmpuint(count_figures(scene, HX_LOOK_TOKEN), ==, 0);
}

static void test_oasis(void)
{
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++) {
        HxState state;
        g_autoptr(HxRules) rules = start_game("five-islands", (HxChoices){.n_seats = 4}, &state);
        g_autofree char *item = g_strconcat("b4 ", hx_resource_names[resource], NULL);
        g_autofree char *art = g_strconcat("terrain-oasis-", hx_resource_names[resource], NULL);

        g_assert_null(hx_state_set_key(rules, &state, "oasis", 0, item));

        g_autoptr(HxScene) scene = create_scene(rules, &state);

        g_assert_cmpstr(hx_scene_get_tile_art(scene, hx_place_index(hx_place_parse(rules->board, "b4"))), ==,
                        art);
        g_assert_cmpfloat(hx_svg_get_aspect(art), >, 0);
        g_assert_true(
            g_str_has_prefix(hx_scene_get_tile_art(scene, hx_place_index(hx_place_parse(rules->board, "f4"))),
                             "terrain-desert"));
    }
}

static gboolean yield_shows_pips(const char *scenario)
{
    HxState state;
    g_autoptr(HxRules) rules = start_game(scenario, (HxChoices){.n_seats = 3}, &state);
    g_autoptr(HxScene) scene = hx_scene_new_for_game(rules, &state);
    HxLook look = hx_figure_for_yield(scene, hx_place_index(hx_place_parse(rules->board, "c3.n"))).look;
    cairo_surface_t *images[2];

    for (guint i = 0; i < 2; i++) {
        images[i] = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 64, 64);

        cairo_t *cr = cairo_create(images[i]);

        look.pips = 11 + i;
        cairo_translate(cr, 32, 32);
        cairo_scale(cr, 64, 64);
        hx_draw_look(cr, &look, hx_palette_get(HX_STYLE_LIGHT));
        cairo_destroy(cr);
    }

    gboolean differ = !images_equal(images[0], images[1]);

    cairo_surface_destroy(images[0]);
    cairo_surface_destroy(images[1]);
    return differ;
}

static void test_a_yield_counts_dots_only_where_there_are_discs(void)
{
    g_assert_true(yield_shows_pips("classic"));
    g_assert_false(yield_shows_pips("cycle-of-life"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/signs/roll/two-dice", NULL, test_roll);
    g_test_add_data_func("/signs/roll/two-twelve", &hx_mechanic_two_twelve, test_roll);
    g_test_add_data_func("/signs/roll/d12", &hx_mechanic_d12, test_roll);
    g_test_add_func("/signs/roll/board-holds-still", test_a_roll_does_not_move_the_board);
    g_test_add_func("/signs/allies", test_allies_share_a_banner);
    g_test_add_func("/signs/homes", test_homes);
    g_test_add_func("/signs/oasis", test_oasis);
    g_test_add_func("/signs/a-yield-counts-dots-only-where-there-are-discs",
                    test_a_yield_counts_dots_only_where_there_are_discs);
    return g_test_run();
}
