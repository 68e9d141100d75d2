/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every keyboard shortcut, in the one table from which they are bound and listed. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
    HX_KEYS_PLAYING,
    HX_KEYS_BOARD,
    HX_KEYS_SETTING_UP,
    HX_KEYS_EDITOR,
    HX_KEYS_RULE_EDITOR,
    HX_KEYS_GENERAL, /* the application's accelerators */
} HxKeyGroup;

typedef enum {
    HX_BIND_EACH,     /* each key activates the action */
    HX_BIND_NUMBERED, /* the same, with the key's index as a "u" parameter */
    HX_BIND_NONE,     /* listed only: a widget reads these keys itself */
} HxKeyBinding;

typedef struct {
    const char *action; /* NULL only with HX_BIND_NONE */
    const char *keys;   /* accelerators with spaces between them */
    const char *title;  /* untranslated; NULL to share the row of the command before */
    HxKeyGroup group;
    HxKeyBinding binding;
} HxCommand;

/* Ends with one that has no keys. */
extern const HxCommand hx_commands[];

void hx_shortcuts_install_accelerators(GtkApplication *app);

/* Binds the keys of every action that starts with `prefix`, such as "table.". They work while
 * `widget` is on show, wherever the focus is. */
void hx_shortcuts_add(GtkWidget *widget, const char *prefix);
