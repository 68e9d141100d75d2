/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/option.h"

#include <gio/gio.h>

/* A list of HxOption under a heading. It is written anew at each change, and keeps its objects, so that
 * whoever shows it has only the differences to follow. Each member of HxHeading is a property. */
#define HX_TYPE_OPTION_GROUP (hx_option_group_get_type())
G_DECLARE_FINAL_TYPE(HxOptionGroup, hx_option_group, HX, OPTION_GROUP, GObject)

typedef enum {
    HX_AS_BUTTONS,  /* a label each */
    HX_AS_CARDS,    /* playing cards side by side, with a badge and a detail */
    HX_AS_COUNTERS, /* the same, each with a way to take one back */
    HX_AS_TILES,    /* a picture over a label */
    HX_AS_ROWS,     /* picture, label, cost and detail, one below another */
    HX_AS_STEPS,    /* picture and label, in the order of a turn */
    HX_AS_FACES,    /* the faces of a die, whose labels are their numbers */
} HxGroupShape;

typedef struct {
    guint shape;                    /* an HxGroupShape */
    const char *title, *note, *art; /* each may be NULL */
    const char *aside;              /* a word at the end of the title's line, or NULL */
    guint colour;                   /* of the art */
    HxCards cards;                  /* shown after the title */
    const char *cards_name;         /* those in words */
    gboolean opens_section;         /* it is set apart from the group before */
    gboolean right_to_left;         /* the direction of its language */
} HxHeading;

HxOptionGroup *hx_option_group_new(HxRefuseFunc refuse, gpointer owner);
const HxHeading *hx_option_group_get_heading(HxOptionGroup *self);
guint hx_option_group_get_size(HxOptionGroup *self);
/* Borrowed; NULL past the end. */
HxOption *hx_option_group_get(HxOptionGroup *self, guint index);

void hx_option_group_begin(HxOptionGroup *self, const HxHeading *heading);
void hx_option_group_add(HxOptionGroup *self, const HxOptionLook *look, const HxOptionAction *action);
/* Drops the options that were not added again. */
void hx_option_group_end(HxOptionGroup *self);
