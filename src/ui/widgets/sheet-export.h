/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Exporting a set-up sheet, which the editor and the wizard share. */
#pragma once

#include "setup/layout.h"

#include <gtk/gtk.h>

/* Asks where to save it. `layout` may be NULL, as for hx_setup_sheet_render(). */
void hx_sheet_export(GtkWidget *from, const HxScenario *scenario, const HxSetup *setup,
                     const HxLayout *layout);
