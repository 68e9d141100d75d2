/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "web/http.h"

#define PAGE_POLICY                                                                                 \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " \
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
/* Cairo writes its colours as style attributes. */
#define IMAGE_POLICY "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
#define STATUS_HEAD_TOO_LARGE 431

guint hx_request_parse_head(HxRequest *self, const char *data, gsize size)
{
    const char *end = memmem(data, MIN(size, HX_MAX_HEAD), "\r\n\r\n", 4);

    /* A method begins with a letter; a browser that tries TLS first should not be kept waiting. */
    if (size > 0 && !g_ascii_isupper(data[0]))
        return SOUP_STATUS_BAD_REQUEST;
    if (end == NULL)
        return size < HX_MAX_HEAD ? SOUP_STATUS_NONE : STATUS_HEAD_TOO_LARGE;
    self->head_size = (gsize) (end - data) + 4;

    g_autofree char *head = g_strndup(data, self->head_size);

    self->headers = soup_message_headers_new(SOUP_MESSAGE_HEADERS_REQUEST);
    if (strlen(head) != self->head_size ||
        soup_headers_parse_request(head, (int) self->head_size - 2, self->headers, &self->method, &self->path,
                                   NULL) != SOUP_STATUS_OK)
        return SOUP_STATUS_BAD_REQUEST;
    self->path[strcspn(self->path, "?")] = '\0';
    return SOUP_STATUS_OK;
}

guint hx_request_measure_body(const HxRequest *self, gsize *size)
{
    const char *length = soup_message_headers_get_list(self->headers, "Content-Length");
    guint64 number = 0;

    if (soup_message_headers_get_list(self->headers, "Transfer-Encoding") != NULL)
        return SOUP_STATUS_LENGTH_REQUIRED;
    if (length != NULL && !g_ascii_string_to_unsigned(length, 10, 0, G_MAXUINT64, &number, NULL))
        return SOUP_STATUS_BAD_REQUEST;
    if (number > HX_MAX_BODY)
        return SOUP_STATUS_REQUEST_ENTITY_TOO_LARGE;
    *size = (gsize) number;
    return SOUP_STATUS_OK;
}

void hx_request_clear(HxRequest *self)
{
    g_free(self->method);
    g_free(self->path);
    g_clear_pointer(&self->headers, soup_message_headers_unref);
}

void hx_response_set_json(HxResponse *self, guint status, char *text)
{
    self->status = status;
    self->type = "application/json";
    self->body = g_bytes_new_take(text, strlen(text));
}

GConverter *hx_compressor_new(void)
{
    return G_CONVERTER(g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1));
}

void hx_compress(GConverter *compressor, const char *data, gsize size, GConverterFlags flags, GByteArray *out)
{
    /* More than zlib can need, so that one call does it. */
    gsize room = size + size / 8 + 256, start = out->len, n_read = 0, n_written = 0;

    g_byte_array_set_size(out, (guint) (start + room));
    g_converter_convert(compressor, data, size, out->data + start, room, flags, &n_read, &n_written, NULL);
    g_byte_array_set_size(out, (guint) (start + n_written));
}

void hx_response_write(const HxResponse *self, GByteArray *out)
{
    const char *phrase = self->status == STATUS_HEAD_TOO_LARGE ? "Request Header Fields Too Large"
                                                               : soup_status_get_phrase(self->status);
    gsize size = strlen(phrase);
    const char *data = self->body != NULL ? g_bytes_get_data(self->body, &size) : phrase;
    const char *type = self->type != NULL ? self->type : "text/plain";
    g_autoptr(GByteArray) body = g_byte_array_new();
    g_autoptr(GString) head = g_string_new(NULL);

    g_string_printf(head,
                    "HTTP/1.1 %u %s\r\nContent-Type: %s\r\nCache-Control: %s\r\n"
                    "Content-Security-Policy: %s\r\nReferrer-Policy: no-referrer\r\n"
                    "X-Content-Type-Options: nosniff\r\nConnection: close\r\n%s",
                    self->status, phrase, type, self->may_be_kept ? "private, max-age=86400" : "no-store",
                    g_str_has_prefix(type, "image/") ? IMAGE_POLICY : PAGE_POLICY,
                    self->may_compress ? "Content-Encoding: gzip\r\n" : "");
    if (self->topic == NULL && self->may_compress) {
        g_autoptr(GConverter) compressor = hx_compressor_new();

        hx_compress(compressor, data, size, G_CONVERTER_INPUT_AT_END, body);
    } else if (self->topic == NULL) {
        g_byte_array_append(body, (const guint8 *) data, (guint) size);
    }
    if (self->topic == NULL)
        g_string_append_printf(head, "Content-Length: %u\r\n", body->len);
    g_string_append(head, "\r\n");
    g_byte_array_append(out, (const guint8 *) head->str, (guint) head->len);
    if (body->len > 0)
        g_byte_array_append(out, body->data, body->len);
}

void hx_response_clear(HxResponse *self)
{
    g_clear_pointer(&self->body, g_bytes_unref);
}
