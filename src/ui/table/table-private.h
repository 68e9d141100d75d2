/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/table/decision-panel.h"
#include "ui/table/effects-layer.h"
#include "ui/table/table-layout.h"
#include "ui/table/table.h"
#include "ui/table/turn-bar.h"

/* What the files of HxTable share. */
struct _HxTable {
    GtkWidget parent_instance;

    HxMoveInput *input;
    HxHotSeat *hot_seat;
    HxSeatView *view;

    HxTableLayout *layout;
    HxBoardView *board;
    HxColumns columns;
    HxTurnBar *turn_bar;
    HxDecisionPanel *panel;
    HxResultsPanel *results;
    HxEffectsLayer *effects;
    GtkWidget *replay_bar, *notice;
    guint notice_timeout;
    guint revision, step, hand_overs;
    char *announced_prompt, *announced_panel;

    /* table-header.c */
    GtkWidget *header;
    const HxCatalog *header_catalog;
    const HxRules *header_rules;
};

/* The prompt with its second line. */
char *hx_table_dup_prompt(HxTable *self);
void hx_table_tell(HxTable *self, const char *text, guint place);

/* table-actions.c */
void hx_table_install_actions(GtkWidgetClass *klass);
void hx_table_add_shortcuts(HxTable *self);
void hx_table_refresh_actions(HxTable *self);

/* table-header.c */
void hx_table_refresh_header(HxTable *self);

/* table-keys.c */
void hx_table_add_keys(HxTable *self);
