/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/disk.h"

#include <gio/gio.h>

/* Files that the user chose, wherever they are. These functions block, on any thread.
 *
 * A stamp is a checksum of a file's contents. Whoever writes passes the stamp of what they last read or
 * wrote, so that nobody overwrites a change that they have not seen. */

GBytes *hx_document_read(GFile *file, GError **error);
char *hx_document_dup_stamp(GBytes *contents);

/* Replaces the file atomically and `*stamp` with the new one. Fails with G_IO_ERROR_WRONG_ETAG if the file
 * holds something else than `*stamp` says, and with the cause if it cannot be read. A NULL `*stamp`
 * replaces anything, so it is only for a new name or one that the user has just chosen. */
gboolean hx_document_write(GFile *file, const char *text, char **stamp, GError **error);
/* For an export, which need not be text. */
gboolean hx_document_write_bytes(GFile *file, GBytes *contents, GError **error);

/* The last part of its name, as valid UTF-8. */
char *hx_document_dup_name(GFile *file);
/* A file name to suggest for something that a user has named. */
char *hx_document_suggest_name(const char *title, const char *suffix);
