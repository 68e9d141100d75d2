/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Stands in for libFuzzer in ordinary builds: runs a target on each file in the folders given. */
#include "fuzz.h"

static void test_file(gconstpointer path)
{
    g_autofree char *data = NULL;
    gsize size;

    g_assert_true(g_file_get_contents(path, &data, &size, NULL));
    g_assert_cmpint(LLVMFuzzerTestOneInput((const guint8 *) data, size), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (int i = 1; i < argc; i++) {
        g_autoptr(GDir) dir = g_dir_open(argv[i], 0, NULL);

        g_assert_nonnull(dir);
        for (const char *name = g_dir_read_name(dir); name; name = g_dir_read_name(dir)) {
            g_autofree char *test = g_strconcat("/inputs/", name, NULL);

            g_test_add_data_func_full(test, g_build_filename(argv[i], name, NULL), test_file, g_free);
        }
    }
    return g_test_run();
}
