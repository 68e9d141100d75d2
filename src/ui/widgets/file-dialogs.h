/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "setup/scenario.h"
#include "ui/compat.h"

/* Choosers and messages that the window and the start page share. `from` is a widget in the window. */

/* Asks where to save a game of that name. */
void hx_files_choose_game_target(GtkWidget *from, const char *title, HxFileCallback callback);
/* Asks for a game or a scenario, and opens it. */
void hx_files_choose_and_open(GtkWidget *from, gboolean scenario);
/* Asks for a rule file, and adds its rules to the player's. */
void hx_files_choose_and_import_rules(GtkWidget *from);
/* Copies a file to wherever the user says; `type` describes it. */
void hx_files_export_copy(GtkWidget *from, GFile *file, const char *title, HxFileType type);

HxFileType hx_files_get_game_type(void);
HxFileType hx_files_get_scenario_type(void);
HxFileType hx_files_get_rule_type(void);

char *hx_files_dup_read_heading(GFile *file);
void hx_files_show_write_error(GtkWidget *from, GFile *file, const GError *error);
void hx_files_show_saved(GtkWidget *from, GFile *file);

/* Says that something has been deleted. Undo calls `undo`; `free_data` is called when it is too late. */
void hx_files_offer_undo(GtkWidget *from, const char *title, void (*undo)(GtkWidget *window, gpointer data),
                         gpointer data, GDestroyNotify free_data);
