/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* A clear layer over the table on which cards fly and confetti falls. It takes no input, draws no frames
 * while nothing moves, and does nothing where animations are off. */
#define HX_TYPE_EFFECTS_LAYER (hx_effects_layer_get_type())
G_DECLARE_FINAL_TYPE(HxEffectsLayer, hx_effects_layer, HX, EFFECTS_LAYER, GtkWidget)

typedef struct {
    const char *art;
    graphene_point_t from, to;
    float size;
    guint delay_ms, duration_ms;
} HxFlight;

void hx_effects_layer_launch(HxEffectsLayer *self, const HxFlight *flight);
/* In the colours of two clans, which may be the same. */
void hx_effects_layer_celebrate(HxEffectsLayer *self, guint colour, guint other_colour);
/* Drops whatever is in the air. */
void hx_effects_layer_clear(HxEffectsLayer *self);
