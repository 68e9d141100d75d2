/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/game-review.h"
#include "play/evening-tally.h"
#include "storage/autosave.h"
#include "ui/app/window.h"
#include "ui/table/table.h"
#include "ui/widgets/page.h"

/* What to do once the game in progress is closed. `run` takes the data; `free_data` is for when it never
 * runs. */
typedef struct {
    void (*run)(HxWindow *self, gpointer data);
    gpointer data;
    GDestroyNotify free_data;
} HxAfterLeaving;

typedef struct HxWindowPhones HxWindowPhones;

struct _HxWindow {
    AdwApplicationWindow parent_instance;
    AdwToastOverlay *toasts;
    AdwToast *toast; /* weak: the latest plain message */
    GtkBox *stack;
    GtkWidget *warning, *warning_button;
    GtkLabel *warning_label;
    HxSavedGames *saved_games;

    /* window-pages.c */
    GPtrArray *pages, *dropped;
    guint tidying;

    /* window-game.c */
    HxAutosave *autosave; /* NULL without a game */
    HxAfterLeaving after_leaving;

    /* window-table.c */
    HxHotSeat *hot_seat; /* NULL without a game */
    HxHold *hold;        /* while the table is not on show */
    HxEveningTally *tally;
    HxEvening evening;
    gboolean continues_evening; /* the next game is a rematch */
    GtkWidget *table;           /* weak */

    /* window-review.c: the latest one of this game, or NULL. */
    HxGameReview *review;

    /* window-phones.c: NULL without a game. */
    HxWindowPhones *phones;

    /* window-files.c: where Save writes, or NULL. */
    GFile *document;
    char *document_stamp;
};

/* window-pages.c. Neither pushing nor popping shows a page: hx_window_show_top() does. */
void hx_window_init_pages(HxWindow *self);
void hx_window_dispose_pages(HxWindow *self);
void hx_window_push(HxWindow *self, HxPageBuilder build, gpointer model, GDestroyNotify free_model);
/* Leaves that many pages. */
void hx_window_pop_to(HxWindow *self, guint n_pages);
void hx_window_show_top(HxWindow *self);
gboolean hx_window_is_showing(HxWindow *self, HxPageBuilder build);

/* window-game.c */
HxGame *hx_window_get_game(HxWindow *self);
/* Closes the game, if any, and runs `after`; asks first only if the game could be saved nowhere. */
void hx_window_leave_game(HxWindow *self, HxAfterLeaving after);
void hx_window_close_game(HxWindow *self);
/* Shows a game's table over the start page. Takes the autosave. */
void hx_window_enter_game(HxWindow *self, HxAutosave *autosave);
void hx_window_play(HxWindow *self, HxRecord *record, gboolean is_laid_by_hand);
/* Brings the warning and the language in line with the game. */
void hx_window_follow_game(HxWindow *self);
void hx_window_save_elsewhere(HxWindow *self);

/* window-table.c */
void hx_window_init_table(HxWindow *self);
/* Seats people at the window's game, and pushes its table. */
void hx_window_open_table(HxWindow *self);
void hx_window_close_table(HxWindow *self);
/* Brings the language, and whether computers play, in line with the page on top. */
void hx_window_follow_table(HxWindow *self);
gboolean hx_window_is_at_table(HxWindow *self);
/* Starts a new game from the first `n_moves` moves of this one, which stays as it is. */
void hx_window_play_from(HxWindow *self, guint n_moves);

/* window-review.c */
void hx_window_init_review(HxWindow *self);

/* window-phones.c */
void hx_window_init_phones(HxWindow *self);
/* With each table. Nothing listens until somebody asks, but for a rematch of a game with phones. */
void hx_window_open_phones(HxWindow *self);
void hx_window_close_phones(HxWindow *self);

/* window-focus.c */
void hx_window_init_focus(HxWindow *self);

/* window-host.c */
void hx_window_init_page_host(HxPageHostInterface *iface);

/* window-files.c */
void hx_window_init_files(HxWindow *self);

/* window.c */
void hx_window_update_actions(HxWindow *self);
