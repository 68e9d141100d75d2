/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "setup/setup.h"

#define HX_EXIT_USAGE 2

/* Each takes the arguments from its own name on, and returns the exit status. */
int hx_cli_shell(int argc, char **argv);
int hx_cli_simulate(int argc, char **argv);
int hx_cli_render(int argc, char **argv);
int hx_cli_sheet(int argc, char **argv);
int hx_cli_import(int argc, char **argv);
int hx_cli_host(int argc, char **argv);

/* Adds --rules, --target, --hand-limit, --centre and --discs, which change `choices`.
 * Call it before adding other main entries. */
void hx_cli_add_choice_options(GOptionContext *context, HxChoices *choices);

/* Prints "hexholm-cli: SUBJECT: MESSAGE" on standard error, a line for each of the message's.
 * `subject` may be NULL. */
void hx_cli_report(const char *subject, const char *message);
