/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Who may ask, and which request gets what. */
#include "config.h"

#include "web/phones-private.h"

#include "page-resources.h"
#include "web/images.h"

/* "/SECRET/" */
#define PREFIX_LENGTH (HX_SECRET_LENGTH + 2)

static HxPhone *find_phone(HxPhones *self, const char *path)
{
    HxPhone *found = NULL;

    if (strlen(path) < PREFIX_LENGTH || path[0] != '/' || path[PREFIX_LENGTH - 1] != '/')
        return NULL;
    for (guint seat = 0; seat < HX_MAX_SEATS; seat++) {
        if (hx_seat_key_fits(&self->keys.seats[seat], path + 1) && hx_game_is_person(self->game, seat))
            found = self->seats[seat];
    }
    return found;
}

/* Any other name could be one that a web site has pointed at this address. */
static gboolean is_own_host(HxPhones *self, const HxRequest *request)
{
    const char *host = soup_message_headers_get_list(request->headers, "Host");
    g_autofree char *with_port = host != NULL ? g_strconcat(host, ":80", NULL) : NULL;

    return host != NULL && (g_strcmp0(host, self->host) == 0 || g_strcmp0(with_port, self->host) == 0);
}

static gboolean is_json(const HxRequest *request)
{
    const char *type = soup_message_headers_get_list(request->headers, "Content-Type");

    return type != NULL &&
           g_regex_match_simple("\\Aapplication/json *(;|\\z)", type, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static GBytes *dup_board_image(HxPhone *phone, const char *route)
{
    GHashTable *images = phone->phones->images;
    g_autoptr(HxScene) ground = hx_phone_dup_ground(phone);
    g_autofree char *ground_route = g_strdup_printf("ground/%s.svg", hx_ground_digest(ground).text);

    /* That lists the looks which the seat can see. */
    hx_phone_get_state(phone);

    const HxLook *look = g_hash_table_lookup(phone->looks, route);

    if (look == NULL && !g_str_equal(route, ground_route))
        return NULL;
    if (!g_hash_table_contains(images, route))
        g_hash_table_insert(images, g_strdup(route),
                            look != NULL ? hx_image_draw_look(look) : hx_image_draw_ground(ground));
    return g_bytes_ref(g_hash_table_lookup(images, route));
}

static void get_page_file(const char *route, HxResponse *response)
{
    g_autofree char *path =
        g_strconcat(HX_RESOURCE_PATH "/page/", *route != '\0' ? route : "index.html", NULL);

    if (strchr(route, '/') != NULL)
        return;
    response->body = g_resource_lookup_data(hx_page_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    response->type = g_str_has_suffix(path, ".js")    ? "text/javascript; charset=utf-8"
                     : g_str_has_suffix(path, ".css") ? "text/css; charset=utf-8"
                                                      : "text/html; charset=utf-8";
}

static void get(HxPhone *phone, const char *route, HxResponse *response)
{
    if (g_str_equal(route, "events")) {
        hx_phones_note_joined(phone->phones, phone->seat);
        *response = (HxResponse){SOUP_STATUS_OK, "text/event-stream", .topic = phone};
        return;
    }
    if (g_str_equal(route, "state")) {
        hx_phones_note_joined(phone->phones, phone->seat);
        hx_response_set_json(response, SOUP_STATUS_OK, g_strdup(hx_phone_get_state(phone)));
        return;
    }
    if (g_str_has_suffix(route, ".svg")) {
        response->body = g_str_has_prefix(route, "art/") ? hx_image_draw_art(route + strlen("art/"))
                                                         : dup_board_image(phone, route);
        response->type = "image/svg+xml";
        response->may_be_kept = TRUE;
    } else {
        get_page_file(route, response);
    }
    if (response->body != NULL)
        response->status = SOUP_STATUS_OK;
    else
        *response = (HxResponse){.status = SOUP_STATUS_NOT_FOUND};
}

/* All that can be refused without the body. */
static guint check_head(HxPhone *phone, const HxRequest *request, gsize *body_size)
{
    if (phone == NULL)
        return SOUP_STATUS_NOT_FOUND;
    if (!is_own_host(phone->phones, request))
        return SOUP_STATUS_FORBIDDEN;

    gboolean is_action = hx_is_phone_action(request->path + PREFIX_LENGTH);

    if (!g_str_equal(request->method, is_action ? "POST" : "GET"))
        return SOUP_STATUS_METHOD_NOT_ALLOWED;
    if (is_action && !is_json(request))
        return SOUP_STATUS_UNSUPPORTED_MEDIA_TYPE;
    return hx_request_measure_body(request, body_size);
}

gboolean hx_phones_answer(HxPhones *self, const char *data, gsize size, HxResponse *response)
{
    g_auto(HxRequest) request = {0};
    gsize body_size = 0;

    response->status = hx_request_parse_head(&request, data, size);
    if (response->status != SOUP_STATUS_OK)
        return response->status != SOUP_STATUS_NONE;

    HxPhone *phone = find_phone(self, request.path);

    response->status = check_head(phone, &request, &body_size);
    if (phone == NULL || response->status != SOUP_STATUS_OK)
        return TRUE;
    if (size < request.head_size + body_size)
        return FALSE;

    const char *route = request.path + PREFIX_LENGTH;

    if (hx_is_phone_action(route)) {
        hx_phone_act(phone, route, data + request.head_size, body_size, response);
    } else {
        get(phone, route, response);
        response->may_compress =
            response->status == SOUP_STATUS_OK &&
            soup_message_headers_header_contains(request.headers, "Accept-Encoding", "gzip");
    }
    return TRUE;
}
