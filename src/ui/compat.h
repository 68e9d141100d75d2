/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* One interface to what GTK 4.8 and today's GTK spell differently.
 *
 * Every dialog opens over the window of `parent`. Its callback runs later, at most once, and
 * not at all if `parent` has been finalised or taken out of its window in the meantime.
 * All text is plain, never markup. Strings are copied. */

/* To be called once, before any widget is shown. */
void hx_compat_set_up(void);

typedef enum {
    HX_FILE_OPEN,
    HX_FILE_SAVE,
} HxFileAction;

typedef struct {
    const char *name;
    const char *suffix; /* without the dot; NULL for any file */
} HxFileType;

typedef struct {
    HxFileAction action;
    const char *title;
    const char *initial_name; /* for saving; may be NULL */
    HxFileType types[4];      /* as many as have a name */
} HxFileRequest;

/* `file` is borrowed. It is NULL if the user cancelled, or has been told that the chooser failed. */
typedef void (*HxFileCallback)(GtkWidget *parent, GFile *file, gpointer user_data);

/* A name to save under gets the suffix of the first type. The user has agreed to replace what is there. */
void hx_choose_file(GtkWidget *parent, const HxFileRequest *request, HxFileCallback callback,
                    gpointer user_data);

typedef struct {
    const char *id;
    const char *label; /* an underscore marks the mnemonic */
    AdwResponseAppearance appearance;
} HxAlertResponse;

typedef struct {
    const char *heading;
    const char *body;             /* may be NULL */
    GtkWidget *extra_child;       /* may be NULL; floating, or the dialog adds a reference */
    HxAlertResponse responses[4]; /* as many as have an id; the first is also Escape's */
    const char *default_response; /* Return's; NULL for the first */
} HxAlert;

/* The extra child is still alive during the call. */
typedef void (*HxAlertCallback)(GtkWidget *parent, const char *response, gpointer user_data);

/* `callback` may be NULL. */
void hx_show_alert(GtkWidget *parent, const HxAlert *alert, HxAlertCallback callback, gpointer user_data);

typedef struct {
    const char *name;
    const char *const *people; /* NULL-terminated; "Name https://..." makes a link */
} HxCredit;

typedef struct {
    const char *name;
    const char *developer;
    const char *comments;
    const char *copyright;
    const char *translator_credits;
    HxCredit credits[4]; /* as many as have a name */
} HxAbout;

/* Adds the icon, version and licence itself. Any string may be NULL. */
void hx_show_about(GtkWidget *parent, const HxAbout *about);

/* Has a screen reader say `message` without moving the focus. */
void hx_announce(GtkWidget *widget, const char *message);

/* The text colour that the style sheets give `widget`. */
void hx_widget_get_color(GtkWidget *widget, GdkRGBA *color);

/* Device pixels for each logical pixel of `widget`, fractional where GTK knows it. */
double hx_widget_get_scale(GtkWidget *widget);
