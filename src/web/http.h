/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <libsoup/soup.h>

/* Requests from bytes, and responses to bytes. A connection carries one of each. */

#define HX_MAX_HEAD 8192
#define HX_MAX_BODY 4096

typedef struct {
    char *method, *path; /* the path without a query */
    SoupMessageHeaders *headers;
    gsize head_size;
} HxRequest;

/* SOUP_STATUS_OK for a whole head, SOUP_STATUS_NONE while more must come, or else the refusal. */
guint hx_request_parse_head(HxRequest *self, const char *data, gsize size);
/* SOUP_STATUS_OK with the size that the body is going to have, or the refusal. */
guint hx_request_measure_body(const HxRequest *self, gsize *size);
void hx_request_clear(HxRequest *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HxRequest, hx_request_clear)

typedef struct {
    guint status;
    const char *type; /* NULL without a body */
    GBytes *body;
    gboolean may_be_kept; /* by the browser */
    gboolean may_compress;
    gpointer topic; /* of a stream of events, which takes the body's place */
} HxResponse;

/* Takes the text. */
void hx_response_set_json(HxResponse *self, guint status, char *text);
/* The head, and the body unless it is a stream. */
void hx_response_write(const HxResponse *self, GByteArray *out);
void hx_response_clear(HxResponse *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HxResponse, hx_response_clear)

GConverter *hx_compressor_new(void);
/* `flags` either flushes or ends the stream. */
void hx_compress(GConverter *compressor, const char *data, gsize size, GConverterFlags flags,
                 GByteArray *out);
