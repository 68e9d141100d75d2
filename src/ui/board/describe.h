/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "base/catalog.h"
#include "render/scene.h"

/* The places of a scene in words, for tooltips and screen readers. */

/* What is on a hex, or at a port's edge; NULL for other places. */
char *hx_scene_describe(const HxScene *scene, const HxCatalog *catalog, HxPlace place,
                        gboolean with_buildings);
/* "north corner of b3": no two places get the same words. NULL for HX_PLACE_FRAME. */
char *hx_scene_locate(const HxScene *scene, const HxCatalog *catalog, HxPlace place);
