/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/folders.h"

#include "config.h"

char *hx_dup_build_dir(const char *name)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    if (program == NULL)
        return NULL;

    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *root = g_canonicalize_filename("../..", folder);
    g_autofree char *marker = g_build_filename(root, "meson-info", NULL);
    return g_file_test(marker, G_FILE_TEST_IS_DIR) ? g_build_filename(root, name, NULL) : NULL;
}

const char *hx_get_locale_dir(void)
{
    static char *locale_dir;

    if (locale_dir == NULL)
        locale_dir = g_strdup(g_getenv("HEXHOLM_LOCALE_DIR"));
    if (locale_dir == NULL)
        locale_dir = hx_dup_build_dir("po");
    return locale_dir != NULL ? locale_dir : HX_LOCALEDIR;
}
