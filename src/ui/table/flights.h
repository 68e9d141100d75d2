/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* A clear layer over the table on which cards fly and confetti falls. It takes no input, draws no frames
 * while nothing moves, and does nothing where animations are off. */
#define HX_TYPE_FLIGHTS (hx_flights_get_type())
G_DECLARE_FINAL_TYPE(HxFlights, hx_flights, HX, FLIGHTS, GtkWidget)

typedef struct {
    const char *art;
    graphene_point_t from, to;
    float size;
    guint delay_ms, duration_ms;
} HxFlight;

void hx_flights_launch(HxFlights *self, const HxFlight *flight);
/* In the colours of two clans, which may be the same. */
void hx_flights_celebrate(HxFlights *self, guint colour, guint other_colour);
/* Drops whatever is in the air. */
void hx_flights_clear(HxFlights *self);
