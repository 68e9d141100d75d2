/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "record/record.h"
#include "setup/setup.h"

/* What `hexholm-cli shell` remembers between lines. */
typedef struct {
    HxRecord *record; /* owned; NULL until a game is started or opened */
    HxChoices defaults;
} HxInterpreter;

extern const char hx_interpreter_help[];

/* Carries out a line without leading spaces, which it may overwrite, and prints the reply but for its last
 * line. After an error nothing has changed. */
gboolean hx_interpreter_run(HxInterpreter *self, char *line, GError **error);
gboolean hx_interpreter_open(HxInterpreter *self, const char *path, GError **error);
