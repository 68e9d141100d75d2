/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/move-input.h"
#include "render/figure.h"
#include "web/json.h"
#include "web/listener.h"
#include "web/phones.h"

/* What the files of HxPhones share. */

/* One seat's side of it. All that is sent to the seat comes from its view and its input. */
typedef struct {
    HxPhones *phones;
    guint seat;
    HxSeatView *view;
    HxMoveInput *input;
    guint version;     /* grows with each change of the input */
    char *state;       /* as JSON; NULL until it is asked for */
    GHashTable *looks; /* of HxLook by name: those on the board of `state` */
    char *notice;      /* the latest thing that the input had to tell */
} HxPhone;

struct _HxPhones {
    GObject parent_instance;
    HxGame *game;
    const HxCatalog *catalog;
    gboolean has_table;
    HxKeys keys;
    HxPhone *seats[HX_MAX_SEATS];
    HxListener *listener;
    char *host;         /* "address:port" */
    GHashTable *images; /* of GBytes by name: parts of the board, which everybody sees */
};

/* phones.c */
void hx_phones_note_joined(HxPhones *self, guint seat);

/* phone.c */
HxPhone *hx_phone_new(HxPhones *phones, guint seat);
void hx_phone_free(HxPhone *self);
const char *hx_phone_get_state(HxPhone *self);
gboolean hx_phone_sees_hand(HxPhone *self, guint clan);
gboolean hx_phone_can_ask_undo(HxPhone *self);
gboolean hx_phone_can_forfeit(HxPhone *self);

/* A digest of all that gives a tap its meaning. The page sends back the one that it showed. */
typedef struct {
    char text[13];
} HxSeen;

HxSeen hx_seen_digest(const char *data, gsize size);
/* For places, and for whatever is in no group. */
HxSeen hx_phone_digest_step(HxPhone *self);
HxSeen hx_phone_digest_group(HxPhone *self, HxOptionGroup *group);

/* phone-state.c */
char *hx_phone_write_state(HxPhone *self);

/* standings-json.c */
void hx_phone_write_standings(HxPhone *self, JsonBuilder *json);

/* board-json.c */
void hx_phone_write_board(HxPhone *self, JsonBuilder *json);
/* The water and shores under the seat's board. */
HxScene *hx_phone_dup_ground(HxPhone *self);
HxSeen hx_ground_digest(const HxScene *ground);

/* phone-actions.c. Answers a POST. */
gboolean hx_is_phone_action(const char *route);
void hx_phone_act(HxPhone *self, const char *route, const char *body, gsize size, HxResponse *response);
