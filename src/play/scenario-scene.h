/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The picture of a map, as its author sees it. */
#pragma once

#include "play/scenario-document.h"
#include "render/scene.h"

/* With its marks, each island's pips, and nothing face down that is drawn. */
HxScene *hx_scenario_document_dup_scene(HxScenarioDocument *self);
/* Badges for the ports that are shuffled and for the sites of home ports. */
void hx_scene_mark_ports(HxScene *scene, const HxMap *map);
/* A cross on each corner that takes no starting settlement. */
void hx_scene_mark_no_start(HxScene *scene, const HxMap *map);
/* The picture of what a brush lays, or NULL. Interned. */
const char *hx_brush_get_art(HxBrush tool);
