/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading and replacing whole files safely. */
#include "base/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

G_DEFINE_QUARK(hx_file_error, hx_file_error)

gboolean hx_file_refuse(GError **error, HxFileError code)
{
    static const char *const sentences[] = {
        [HX_FILE_ERROR_EMPTY] = N_("The file is empty."),
        [HX_FILE_ERROR_FOREIGN] = N_("This is not a Hexholm file of the right kind."),
        [HX_FILE_ERROR_CUT_OFF] = N_("The file is cut off: its end is missing."),
        [HX_FILE_ERROR_TOO_LARGE] = N_("The file is too large: the limit is 16 MB."),
        [HX_FILE_ERROR_NEWER] = N_("The file has a newer format. Update Hexholm to open it."),
    };

    g_return_val_if_fail(code < G_N_ELEMENTS(sentences), FALSE);
    g_set_error_literal(error, HX_FILE_ERROR, code, _(sentences[code]));
    return FALSE;
}

static gboolean fail_with_errno(GError **error, int number)
{
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(number), g_strerror(number));
    return FALSE;
}

static gboolean read_all(int fd, GByteArray *bytes, GError **error)
{
    struct stat status;

    if (fstat(fd, &status) != 0 || fcntl(fd, F_SETFL, 0) != 0)
        return fail_with_errno(error, errno);
    if (S_ISREG(status.st_mode) && (guint64) status.st_size > HX_MAX_FILE_SIZE)
        return hx_file_refuse(error, HX_FILE_ERROR_TOO_LARGE);
    for (;;) {
        guint8 block[65536];
        gssize count = read(fd, block, sizeof block);

        if (count == 0)
            return TRUE;
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return fail_with_errno(error, errno);
        if (bytes->len + (gsize) count > HX_MAX_FILE_SIZE)
            return hx_file_refuse(error, HX_FILE_ERROR_TOO_LARGE);
        g_byte_array_append(bytes, block, (guint) count);
    }
}

GBytes *hx_disk_read(const char *path, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    /* Opening a pipe that nobody writes to would wait for ever. */
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    gboolean whole;

    if (fd < 0) {
        fail_with_errno(error, errno);
        return NULL;
    }
    whole = read_all(fd, bytes, error);
    close(fd);
    return whole ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}

gboolean hx_disk_write_bytes(const char *path, GBytes *bytes, GError **error)
{
    g_autofree char *target = realpath(path, NULL);
    struct stat status;
    int mode = 0666;

    if (target && stat(target, &status) == 0) {
        if (!S_ISREG(status.st_mode))
            return fail_with_errno(error, S_ISDIR(status.st_mode) ? EISDIR : ENOTSUP);
        if (access(target, W_OK) != 0)
            return fail_with_errno(error, errno);
        mode = (int) (status.st_mode & 0777);
    }
    return g_file_set_contents_full(
        target ? target : path, g_bytes_get_data(bytes, NULL), (gssize) g_bytes_get_size(bytes),
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, error);
}

gboolean hx_disk_write(const char *path, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

    return hx_disk_write_bytes(path, bytes, error);
}
