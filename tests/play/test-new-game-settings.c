/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Unfinished set-ups and the last players. Releases wrote the files in format-1 and -2: never change them. */
#include "config.h"

#include "play/new-game.h"
#include "variants/catalogue.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static GSettings *new_settings(const char *fixture)
{
    g_autoptr(GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory(
        g_test_get_filename(G_TEST_BUILT, "..", "data", NULL), NULL, FALSE, NULL);
    g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, HX_APP_ID, FALSE);
    g_autoptr(GSettingsBackend) backend = g_memory_settings_backend_new();
    GSettings *settings = g_settings_new_full(schema, backend, NULL);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *group = NULL;
    g_auto(GStrv) keys = NULL;

    if (!fixture)
        return settings;
    g_assert_true(g_key_file_load_from_file(file, g_test_get_filename(G_TEST_DIST, "play", fixture, NULL),
                                            G_KEY_FILE_NONE, NULL));
    group = g_key_file_get_start_group(file);
    keys = g_key_file_get_keys(file, group, NULL, NULL);
    for (char **key = keys; *key; key++) {
        g_autoptr(GVariant) usual = g_settings_get_default_value(settings, *key);
        g_autofree char *text = g_key_file_get_value(file, group, *key, NULL);
        g_autoptr(GVariant) value = g_variant_parse(g_variant_get_type(usual), text, NULL, NULL, NULL);

        g_assert_true(g_settings_set_value(settings, *key, value));
    }
    return settings;
}

static HxNewGame *begin(GSettings *settings, const char *id)
{
    g_autoptr(HxScenario) scenario = hx_scenario_find(id, NULL);
    HxNewGame *game = hx_new_game_new_like_last(settings, scenario, 0, NULL);

    hx_new_game_keep(game, settings);
    return game;
}

static void assert_first_release_players(HxNewGame *game)
{
    g_assert_cmpuint(hx_new_game_get_rules(game)->n_seats, ==, 3);
    g_assert_cmpstr(hx_new_game_get_player(game, 0)->name, ==, "Ann");
    g_assert_cmpstr(hx_new_game_get_player(game, 1)->computer, ==, "easy");
    g_assert_cmpstr(hx_new_game_get_player(game, 2)->name, ==, "Zo <b>");
    g_assert_cmpuint(hx_new_game_get_colour(game, 0, 0), ==, 4);
    g_assert_cmpuint(hx_new_game_get_starter(game), ==, 0);
}

static void test_first_release_players(void)
{
    g_autoptr(GSettings) settings = new_settings("format-1/islands.settings");
    g_autoptr(HxNewGame) game = begin(settings, "five-islands");

    assert_first_release_players(game);
}

static void test_first_release_at_an_island(void)
{
    g_autoptr(GSettings) settings = new_settings("format-1/islands.settings");
    g_autoptr(HxScenario) scenario = hx_scenario_find("five-islands", NULL);
    g_autoptr(HxNewGame) game = hx_new_game_load(settings, scenario);
    const HxLayout *layout = hx_new_game_get_layout(game);

    assert_first_release_players(game);
    g_assert_cmpuint(hx_new_game_get_choices(game).rules_on, ==, hx_rule_bit(&hx_mechanic_friendly_robber));
    g_assert_cmpint(hx_new_game_get_step(game), ==, HX_STEP_ISLANDS);
    g_assert_cmpuint(hx_new_game_get_clan(game), ==, 2);
    g_assert_cmpmem(layout->home, 3, ((const guint8[]){0, 3, 1}), 3);
    g_assert_cmpmem(layout->terrain, 6, ((const guint8[]){3, 2, 7, 7, 1, 8}), 6);
    g_assert_cmpmem(layout->number, 2, ((const guint8[]){11, 4}), 2);
}

static void test_first_release_at_the_centre(void)
{
    g_autoptr(GSettings) settings = new_settings("format-1/centre.settings");
    g_autoptr(HxNewGame) game = hx_new_game_load(settings, NULL);
    HxLayout layout = *hx_new_game_get_layout(game);

    g_assert_cmpint(hx_new_game_get_step(game), ==, HX_STEP_BOARD);
    g_assert_cmpint(hx_setup_get_centre(hx_new_game_get_setup(game)), ==, HX_CENTRE_MISTY);
    g_assert_true(hx_new_game_go_next(game) && hx_new_game_go_next(game));
    g_assert_true(hx_new_game_is_at_last_step(game) && hx_new_game_is_step_done(game));
    g_assert_cmpmem(hx_new_game_get_layout(game), sizeof layout, &layout, sizeof layout);
}

static void test_format_2(void)
{
    g_autoptr(GSettings) settings = new_settings("format-2/two-set-ups.settings");
    g_autoptr(HxScenario) classic = hx_scenario_find("classic", NULL);
    g_autoptr(HxNewGame) latest = hx_new_game_load(settings, NULL),
                         earlier = hx_new_game_load(settings, classic);

    g_assert_cmpstr(hx_new_game_get_scenario(latest)->id, ==, "five-islands");
    g_assert_cmpint(hx_new_game_get_step(latest), ==, HX_STEP_RULES);
    g_assert_cmpstr(hx_new_game_get_player(earlier, 0)->name, ==, "Ann");
    g_assert_cmpstr(hx_new_game_get_player(earlier, 2)->computer, ==, "expert");
    g_assert_cmpstr(hx_new_game_get_rules(earlier)->written[0]->name, ==, "harbourmaster");
}

static void test_comes_back_as_it_was_left(void)
{
    g_autoptr(GSettings) settings = new_settings(NULL);
    g_autoptr(HxNewGame) game = begin(settings, "five-islands");
    g_autoptr(HxNewGame) loaded = NULL;

    hx_new_game_set_starter(game, HX_RANDOM_STARTER);
    hx_new_game_go_to(game, HX_STEP_ISLANDS);
    hx_new_game_suggest(game);
    hx_new_game_go_next(game);
    hx_new_game_flush(game);

    loaded = hx_new_game_load(settings, NULL);
    g_assert_cmpint(hx_new_game_get_step(loaded), ==, HX_STEP_ISLANDS);
    g_assert_cmpuint(hx_new_game_get_clan(loaded), ==, 1);
    g_assert_cmpuint(hx_new_game_get_starter(loaded), ==, HX_RANDOM_STARTER);
    g_assert_cmpmem(hx_new_game_get_rules(loaded)->colours, 4, hx_new_game_get_rules(game)->colours, 4);
    g_assert_cmpmem(hx_new_game_get_layout(loaded), sizeof(HxLayout), hx_new_game_get_layout(game),
                    sizeof(HxLayout));

    hx_new_game_keep(loaded, settings);
    hx_new_game_discard(loaded);
    g_assert_null(hx_new_game_load(settings, hx_new_game_get_scenario(game)));
}

static void test_last_players_keep_their_chairs(void)
{
    g_autoptr(GSettings) settings = new_settings(NULL);
    g_autoptr(HxNewGame) game = begin(settings, "classic");
    g_autoptr(HxNewGame) next = NULL;

    hx_new_game_set_name(game, 0, "Ann");
    hx_new_game_set_starter(game, HX_RANDOM_STARTER);
    hx_new_game_remember_players(game, settings);
    next = begin(settings, "coalitions");
    g_assert_cmpstr(hx_new_game_get_player(next, 0)->name, ==, "Ann");
    g_assert_cmpstr(hx_new_game_get_player(next, 1)->name, ==, "");
    g_assert_cmpuint(hx_new_game_get_starter(next), ==, HX_RANDOM_STARTER);
}

static guint count_seats(GSettings *settings, const char *id, guint n_players)
{
    g_autoptr(HxScenario) scenario = hx_scenario_find(id, NULL);
    g_autoptr(HxNewGame) game = hx_new_game_new_like_last(settings, scenario, n_players, NULL);

    hx_new_game_remember_players(game, settings);
    return hx_new_game_get_rules(game)->n_seats;
}

static void test_a_new_scenario_adds_no_player(void)
{
    g_autoptr(GSettings) settings = new_settings(NULL);

    g_assert_cmpuint(count_seats(settings, "classic", 0), ==, 4);
    g_assert_cmpuint(count_seats(settings, "harbour-lords", 3), ==, 3);
    g_assert_cmpuint(count_seats(settings, "cycle-of-life", 0), ==, 3);
    g_assert_cmpuint(count_seats(settings, "narrows", 0), ==, 2);
    g_assert_cmpuint(count_seats(settings, "classic", 0), ==, 4);
}

static void test_leaves_other_set_ups(void)
{
    g_autoptr(GSettings) settings = new_settings(NULL);
    g_autoptr(HxNewGame) first = begin(settings, "five-islands"), second = begin(settings, "classic");
    g_autoptr(HxNewGame) kept = NULL, latest = NULL;
    g_auto(GStrv) earlier = NULL;

    g_settings_set_string(settings, "wizard-draft", "from a later version");
    for (guint round = 0; round < 3; round++) {
        hx_new_game_set_name(first, round, "Ann");
        hx_new_game_flush(first);
        hx_new_game_set_name(second, round, "Ben");
        hx_new_game_flush(second);
    }
    kept = hx_new_game_load(settings, hx_new_game_get_scenario(first));
    g_assert_cmpstr(hx_new_game_get_player(kept, 2)->name, ==, "Ann");

    hx_new_game_discard(first);
    latest = hx_new_game_load(settings, NULL);
    g_assert_cmpstr(hx_new_game_get_player(latest, 2)->name, ==, "Ben");
    earlier = g_settings_get_strv(settings, "earlier-wizard-drafts");
    g_assert_cmpstrv(earlier, ((const char *[]){"from a later version", NULL}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/settings/first-release/players", test_first_release_players);
    g_test_add_func("/settings/first-release/at-an-island", test_first_release_at_an_island);
    g_test_add_func("/settings/first-release/at-the-centre", test_first_release_at_the_centre);
    g_test_add_func("/settings/format-2", test_format_2);
    g_test_add_func("/settings/comes-back-as-it-was-left", test_comes_back_as_it_was_left);
    g_test_add_func("/settings/last-players-keep-their-chairs", test_last_players_keep_their_chairs);
    g_test_add_func("/settings/a-new-scenario-adds-no-player", test_a_new_scenario_adds_no_player);
    g_test_add_func("/settings/leaves-other-set-ups", test_leaves_other_set_ups);
    return g_test_run();
}
