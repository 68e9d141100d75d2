/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

#define HX_MAX_FILE_SIZE ((gsize) 16 * 1024 * 1024)

#define HX_FILE_ERROR (hx_file_error_quark())

/* Why a game or scenario file is refused. Messages are translated sentences on one line, without the file's
 * name. Faults of the disk itself come as G_FILE_ERROR. */
typedef enum {
    HX_FILE_ERROR_EMPTY,
    HX_FILE_ERROR_FOREIGN,
    HX_FILE_ERROR_CUT_OFF,
    HX_FILE_ERROR_TOO_LARGE,
    HX_FILE_ERROR_NEWER,
    HX_FILE_ERROR_INVALID,
} HxFileError;

GQuark hx_file_error_quark(void);

/* Sets the plain error of that kind, which is not HX_FILE_ERROR_INVALID, and returns FALSE. */
gboolean hx_file_refuse(GError **error, HxFileError code);

/* A whole file of at most HX_MAX_FILE_SIZE. These functions block, and may be called from any thread. */
GBytes *hx_disk_read(const char *path, GError **error);
/* Atomic and durable: after a crash or an error the file is the old one, whole. Follows a symbolic link,
 * and replaces nothing but a regular file that may be written. */
gboolean hx_disk_write(const char *path, const char *text, GError **error);
gboolean hx_disk_write_bytes(const char *path, GBytes *bytes, GError **error);
