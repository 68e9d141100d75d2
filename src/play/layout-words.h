/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "play/layout-editor.h"

/* What the wizard and the editor say about laying out a board. */

const char *hx_centre_get_title(HxCentre centre, const HxCatalog *catalog);
const char *hx_centre_get_summary(HxCentre centre, const HxCatalog *catalog);
const char *hx_disc_order_get_title(HxDiscOrder order, const HxCatalog *catalog);
/* NULL where the title says all. */
const char *hx_disc_order_get_summary(HxDiscOrder order, const HxCatalog *catalog);

/* "Forest", "Disc 6", "Ore port 2:1" */
char *hx_layout_piece_dup_name(HxLayoutPiece piece, const HxCatalog *catalog);
/* "Island 2" */
char *hx_home_dup_name(guint home, const HxCatalog *catalog);
/* "Discs: 3, 5, 8, 10, 12" */
char *hx_home_dup_discs(const HxSetup *setup, guint home, const HxCatalog *catalog);
/* Who must do what; in the first steps, the scenario's description. */
char *hx_layout_editor_dup_prompt(HxLayoutEditor *editor, const HxCatalog *catalog);
