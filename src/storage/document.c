/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "storage/document.h"

#include <glib/gi18n.h>

/* Of four bytes each at most, which leaves room for a suffix. */
#define MAX_NAME_CHARACTERS 60

static GBytes *read_stream(GFile *file, GError **error)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    gsize size = 0;

    if (stream == NULL)
        return NULL;

    g_autofree char *data = g_malloc(HX_MAX_FILE_SIZE + 1);
    if (!g_input_stream_read_all(G_INPUT_STREAM(stream), data, HX_MAX_FILE_SIZE + 1, &size, NULL, error))
        return NULL;
    if (size > HX_MAX_FILE_SIZE) {
        hx_file_refuse(error, HX_FILE_ERROR_TOO_LARGE);
        return NULL;
    }
    return g_bytes_new(data, size);
}

GBytes *hx_document_read(GFile *file, GError **error)
{
    const char *path = g_file_peek_path(file);

    return path != NULL ? hx_disk_read(path, error) : read_stream(file, error);
}

char *hx_document_dup_stamp(GBytes *contents)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_MD5, contents);
}

/* The system's own message buries the cause behind the name of a temporary file. */
static gboolean write_path(const char *path, GBytes *contents, GError **error)
{
    g_autoptr(GError) cause = NULL;

    if (hx_disk_write_bytes(path, contents, &cause))
        return TRUE;
    if (g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOSPC))
        g_set_error_literal(error, cause->domain, cause->code, _("The disk is full."));
    else if (g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_ROFS) ||
             g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_ACCES))
        g_set_error_literal(error, cause->domain, cause->code, _("The file or its folder is read-only."));
    else
        g_set_error_literal(error, cause->domain, cause->code,
                            g_strrstr(cause->message, ": ") != NULL ? g_strrstr(cause->message, ": ") + 2
                                                                    : cause->message);
    return FALSE;
}

static gboolean is_absent(const GError *error)
{
    return g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT) ||
           g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR) ||
           g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

/* A file that cannot be read may hold anything. */
static gboolean check_replaceable(GFile *file, const char *stamp, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) old = hx_document_read(file, &cause);
    g_autofree char *old_stamp = old != NULL ? hx_document_dup_stamp(old) : NULL;

    if (old != NULL ? g_str_equal(old_stamp, stamp) : is_absent(cause))
        return TRUE;
    if (old != NULL || cause->domain == HX_FILE_ERROR ||
        g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_ISDIR))
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                            _("The file was changed by another window or program."));
    else
        g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}

gboolean hx_document_write(GFile *file, const char *text, char **stamp, GError **error)
{
    g_autoptr(GBytes) contents = g_bytes_new_static(text, strlen(text));

    if (*stamp != NULL && !check_replaceable(file, *stamp, error))
        return FALSE;
    if (!hx_document_write_bytes(file, contents, error))
        return FALSE;
    g_free(*stamp);
    *stamp = hx_document_dup_stamp(contents);
    return TRUE;
}

gboolean hx_document_write_bytes(GFile *file, GBytes *contents, GError **error)
{
    gsize size;
    const char *data = g_bytes_get_data(contents, &size);

    if (g_file_is_native(file))
        return write_path(g_file_peek_path(file), contents, error);
    return g_file_replace_contents(file, size > 0 ? data : "", size, NULL, FALSE, 0, NULL, NULL, error);
}

char *hx_document_dup_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);

    return name != NULL ? g_filename_display_name(name) : g_file_get_parse_name(file);
}

char *hx_document_suggest_name(const char *title, const char *suffix)
{
    GString *name = g_string_new(NULL);
    guint count = 0;

    for (const char *at = title; *at != '\0' && count < MAX_NAME_CHARACTERS; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);

        if (count == 0 && (character == '.' || character == '~' || g_unichar_isspace(character)))
            continue;
        /* What some system that a game is mailed to would refuse. */
        if (g_unichar_iscntrl(character) || (character < 128 && strchr("/\\:*?\"<>|", (int) character)))
            character = '-';
        g_string_append_unichar(name, character);
        count++;
    }
    if (count == 0)
        g_string_append(name, "Hexholm");
    return g_string_free(g_string_append(name, suffix), FALSE);
}
