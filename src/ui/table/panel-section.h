/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/option-list.h"

/* One group of the decision panel: its heading, its note and its options, in its own direction of writing. */
#define HX_TYPE_PANEL_SECTION (hx_panel_section_get_type())
G_DECLARE_FINAL_TYPE(HxPanelSection, hx_panel_section, HX, PANEL_SECTION, GtkBox)

GtkWidget *hx_panel_section_new(HxOptionGroup *group);
HxOptionList *hx_panel_section_get_options(HxPanelSection *self);
