/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turning a file's bytes into text. */
#include "base/encoding.h"

#include "base/text.h"

#include <glib/gi18n.h>
#include <string.h>

static char *refuse(GError **error, HxFileError code)
{
    hx_file_refuse(error, code);
    return NULL;
}

/* After what starts like one of our files, a zero is a fault in it and not the sign of another kind. */
static char *refuse_stray_zero(const guint8 *data, gsize at, GError **error)
{
    g_autofree char *message = NULL;
    guint line = 1;

    if (!g_strstr_len((const char *) data, (gssize) at, "format="))
        return refuse(error, HX_FILE_ERROR_FOREIGN);
    for (gsize i = 0; i < at; i++)
        line += data[i] == '\n';
    message = hx_text_fill(_("Line {number} holds a zero byte, which is not text."), "number",
                           hx_digits(line).text, NULL);
    g_set_error_literal(error, HX_FILE_ERROR, HX_FILE_ERROR_INVALID, message);
    return NULL;
}

/* Zeros at the end are what a power cut leaves of blocks that never reached the disk. */
static char *refuse_zeros(const guint8 *data, gsize size, gsize first, GError **error)
{
    for (gsize i = first; i < size; i++)
        if (data[i] != 0)
            return refuse_stray_zero(data, first, error);
    return refuse(error, first == 0 ? HX_FILE_ERROR_EMPTY : HX_FILE_ERROR_CUT_OFF);
}

static char *decode_utf16(const guint8 *data, gsize size, guint high, GError **error)
{
    gsize n_units = size / 2;
    g_autofree gunichar2 *units = g_new(gunichar2, n_units + 1);
    glong n_read = 0;
    g_autofree char *text = NULL;

    for (gsize i = 0; i < n_units; i++) {
        units[i] = (gunichar2) (data[2 * i + high] << 8 | data[2 * i + 1 - high]);
        if (units[i] == 0)
            return refuse_zeros(data, size, 2 * i, error);
    }
    text = g_utf16_to_utf8(units, (glong) n_units, &n_read, NULL, NULL);
    if (!text)
        return refuse(error, HX_FILE_ERROR_FOREIGN);
    if (size % 2 != 0 || (gsize) n_read < n_units)
        return refuse(error, HX_FILE_ERROR_CUT_OFF);
    return g_steal_pointer(&text);
}

char *hx_decode(GBytes *bytes, GError **error)
{
    gsize size;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    const guint8 *zero;

    if (size == 0)
        return refuse(error, HX_FILE_ERROR_EMPTY);
    if (size > HX_MAX_FILE_SIZE)
        return refuse(error, HX_FILE_ERROR_TOO_LARGE);
    if (size >= 4) {
        /* With a byte-order mark, or else with two ASCII characters first. */
        if ((data[0] == 0xff && data[1] == 0xfe) || (data[0] && !data[1] && data[2] && !data[3]))
            return decode_utf16(data, size, 1, error);
        if ((data[0] == 0xfe && data[1] == 0xff) || (!data[0] && data[1] && !data[2] && data[3]))
            return decode_utf16(data, size, 0, error);
    }
    zero = memchr(data, 0, size);
    if (zero)
        return refuse_zeros(data, size, (gsize) (zero - data), error);
    return g_strndup((const char *) data, size);
}
