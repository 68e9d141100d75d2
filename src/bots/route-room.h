/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/chart.h"
#include "bots/feature.h"

/* About how long the clan's route could be with 1 to HX_ROUTE_STEPS more links from one of its ends, joining
 * another of its routes where it meets one. The chart shows `state`. */
void hx_route_measure_room(const HxChart *chart, const HxState *state, guint clan, guint8 *lengths);
