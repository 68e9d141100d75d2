/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/state.h"

#include <glib-object.h>

/* One thing on offer to a person: how it looks, whether it is possible, and why not. The object lasts while
 * its meaning changes. Each member of HxOptionLook but `id` and `reason` is a property. */
#define HX_TYPE_OPTION (hx_option_get_type())
G_DECLARE_FINAL_TYPE(HxOption, hx_option, HX, OPTION, GObject)

typedef enum {
    HX_TONE_PLAIN,
    HX_TONE_SUGGESTED,
    HX_TONE_WARNING,
    HX_TONE_DESTRUCTIVE,
    HX_TONE_QUIET, /* recedes, as a card of which there is none */
} HxTone;

/* Any text may be NULL. */
typedef struct {
    const char *id;     /* the same for as long as it means the same; unique among a person's options */
    const char *label;  /* short, to be read beside the picture */
    const char *name;   /* whole, for a screen reader */
    const char *detail; /* a line in small print */
    const char *badge;  /* a count, on the picture */
    const char *help;   /* a tooltip, with the reason if there is one */
    const char *reason; /* why it is not possible */
    const char *art;
    guint colour; /* of the art: an HxColour, or HX_NOBODY */
    guint tone;   /* an HxTone */
    HxCards cost, missing;
    gboolean possible, chosen;
    gboolean reducible; /* it counts cards, and one can be taken back */
} HxOptionLook;

typedef struct HxOptionAction HxOptionAction;

/* What choosing it does. Each function takes what it needs of the rest. */
struct HxOptionAction {
    void (*run)(gpointer owner, const HxOptionAction *action);
    void (*reduce)(gpointer owner, const HxOptionAction *action);
    const char *name; /* for the id */
    HxMove move;
    guint clan, value;
};

const HxOptionLook *hx_option_get_look(HxOption *self);
/* Does it, or has the reason told why not. */
void hx_option_activate(HxOption *self);
/* Takes one card back. */
void hx_option_reduce(HxOption *self);

/* For whoever offers it. Without an owner it does nothing. */
void hx_option_set(HxOption *self, const HxOptionLook *look, const HxOptionAction *action, gpointer owner);
/* Called instead of `run` while it is not possible. */
typedef void (*HxRefuseFunc)(gpointer owner, const char *reason);
HxOption *hx_option_new(HxRefuseFunc refuse);
void hx_option_withdraw(HxOption *self);
