/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Secrets, how they are kept, and which addresses count as private. */
#include "../storage/support.h"
#include "web/addresses.h"
#include "web/keys.h"

#include <glib/gstdio.h>

static void test_fits(void)
{
    HxKeys keys;

    hx_keys_init(&keys);
    g_assert_cmpuint(strspn(keys.seats[0].secret, "0123456789abcdef"), ==, 32);
    g_assert_true(hx_seat_key_fits(&keys.seats[0], keys.seats[0].secret));
    g_assert_false(hx_seat_key_fits(&keys.seats[0], keys.seats[1].secret));
    for (guint i = 0; i < HX_SECRET_LENGTH; i++) {
        HxSeatKey near = keys.seats[0];

        near.secret[i] ^= 1;
        g_assert_false(hx_seat_key_fits(&keys.seats[0], near.secret));
    }
}

static void test_kept(void)
{
    g_autoptr(GFile) game = g_file_new_for_path("one.hexholm"), other = g_file_new_for_path("two.hexholm");
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "hexholm", "phones", NULL);
    HxKeys keys, loaded;
    GStatBuf status;

    hx_keys_init(&keys);
    keys.port = 4321;
    keys.seats[1].has_joined = TRUE;
    g_assert_true(hx_keys_save(&keys, game, NULL));
    hx_keys_load(&loaded, game);
    g_assert_cmpuint(loaded.port, ==, 4321);
    g_assert_cmpstr(loaded.seats[1].secret, ==, keys.seats[1].secret);
    g_assert_true(hx_keys_have_joined(&loaded));
    hx_keys_load(&loaded, other);
    g_assert_cmpstr(loaded.seats[1].secret, !=, keys.seats[1].secret);

    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    g_autofree char *path = g_build_filename(folder, g_dir_read_name(dir), NULL);

    g_assert_cmpint(g_stat(path, &status), ==, 0);
    g_assert_cmpuint(status.st_mode & 077, ==, 0);
    g_assert_true(g_file_set_contents(path, "[Player 2]\nsecret=abc\njoined=true\n", -1, NULL));
    hx_keys_load(&loaded, game);
    g_assert_cmpuint(strlen(loaded.seats[1].secret), ==, HX_SECRET_LENGTH);
    g_assert_false(hx_keys_have_joined(&loaded));
}

/* A release wrote this file, for a game that was never served beyond 127.0.0.1: never change it. */
static void test_format_2(void)
{
    g_autoptr(GFile) game = g_file_new_for_uri("file:///game.hexholm");
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "hexholm", "phones", NULL);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, "file:///game.hexholm", -1);
    g_autofree char *path = g_build_filename(folder, name, NULL), *text = NULL;
    HxKeys keys;

    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "web", "format-2", "phones", NULL),
                                      &text, NULL, NULL));
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    hx_keys_load(&keys, game);
    g_assert_cmpstr(keys.address, ==, "127.0.0.1");
    g_assert_cmpuint(keys.port, ==, 37795);
    g_assert_nonnull(strstr(text, keys.seats[1].secret));
    g_remove(path);
}

/* Only text is judged here. */
static void test_ranks(void)
{
    g_assert_cmpuint(hx_address_rank("192.168.1.2", "wlan0"), >, hx_address_rank("10.0.0.2", "eth0"));
    g_assert_cmpuint(hx_address_rank("10.0.0.2", "eth0"), >, hx_address_rank("192.168.122.1", "virbr0"));
    g_assert_cmpuint(hx_address_rank("172.31.0.1", "tun0"), >, 0);
    g_assert_cmpuint(hx_address_rank("203.0.113.5", "eth0"), ==, 0);
    g_assert_cmpuint(hx_address_rank("127.0.0.1", "lo"), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/keys/fits", test_fits);
    g_test_add_func("/keys/kept", test_kept);
    g_test_add_func("/keys/format-2", test_format_2);
    g_test_add_func("/keys/ranks", test_ranks);
    return run_tests_in_own_home();
}
