/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The island that is selected in a scenario document, and the changes to it. */
#include "play/scenario-document-private.h"

#include "render/scene.h"

HxPlace hx_scenario_document_get_selected(HxScenarioDocument *self)
{
    return self->has_selection
               ? hx_map_place_find(self->selected, hx_scenario_document_get_review(self)->board, HX_PLACE_HEX)
               : HX_PLACE_NONE;
}

guint hx_scenario_document_get_island(HxScenarioDocument *self)
{
    HxPlace hex = hx_scenario_document_get_selected(self);

    return hex ? hx_scenario_document_get_review(self)->board->hexes[hx_place_index(hex)].island
               : HX_NO_ISLAND;
}

static void select_handle(HxScenarioDocument *self, const HxMapPlace *handle)
{
    self->has_selection = handle != NULL;
    if (handle)
        self->selected = *handle;
    g_signal_emit_by_name(self, "view-changed");
}

gboolean hx_scenario_document_select(HxScenarioDocument *self, HxPlace hex)
{
    const HxBoard *board = hx_scenario_document_get_review(self)->board;
    gboolean is_land =
        hx_board_has_place(board, hex, HX_PLACE_HEX) && hx_bits_has(&board->land_hexes, hx_place_index(hex));
    HxMapPlace handle = is_land ? hx_map_place_of(board, hex) : (HxMapPlace){0};

    select_handle(self, is_land ? &handle : NULL);
    return is_land;
}

gboolean hx_scenario_document_change_island(HxScenarioDocument *self, HxIslandChange change)
{
    HxMap map = *hx_scenario_document_get_map(self);
    HxMapPlace handle = self->selected;

    g_return_val_if_fail(self->has_selection, FALSE);
    if (!hx_map_change_island(&map, &handle, change))
        return FALSE;
    hx_scenario_document_change_map(self, &map, NULL);
    select_handle(self, change == HX_ISLAND_REMOVE ? NULL : &handle);
    return TRUE;
}

gboolean hx_scenario_document_nudge_island(HxScenarioDocument *self, int rows, int columns)
{
    HxMap map = *hx_scenario_document_get_map(self);
    HxMapPlace handle = self->selected;

    g_return_val_if_fail(self->has_selection, FALSE);
    if (!hx_map_move_island(&map, &handle, handle.row + rows, handle.column + columns))
        return FALSE;
    hx_scenario_document_change_map(self, &map, NULL);
    select_handle(self, &handle);
    return TRUE;
}

gboolean hx_scenario_document_move_island(HxScenarioDocument *self, HxPlace to)
{
    const HxHex *hexes = hx_scenario_document_get_review(self)->board->hexes;
    int row = hx_place_is_cell(to) ? hx_place_row(to) : hexes[hx_place_index(to)].row;
    int column = hx_place_is_cell(to) ? hx_place_column(to) : hexes[hx_place_index(to)].column;

    return hx_scenario_document_nudge_island(self, row - self->selected.row, column - self->selected.column);
}
