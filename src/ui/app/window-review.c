/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The review of the window's game, and the ways from it back to the table. */
#include "ui/app/window-private.h"

#include "ui/stats/review-page.h"

/* It is kept, so that coming back from a replay costs nothing. */
static void review_cb(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    HxWindow *self = window;
    HxGame *game = hx_window_get_game(self);

    if (self->review != NULL && !hx_game_review_is_of(self->review, game))
        g_clear_object(&self->review);
    if (self->review == NULL)
        self->review = hx_game_review_new(game, HX_LEVEL_EXPERT);
    hx_review_page_open(window, self->review, hx_hot_seat_get_view(self->hot_seat));
}

/* FALSE if the game is no longer the one that was reviewed. */
static gboolean return_to_table(HxWindow *self)
{
    if (self->review == NULL || !hx_game_review_is_of(self->review, hx_window_get_game(self)))
        return FALSE;
    while (!hx_window_is_at_table(self))
        hx_window_pop_to(self, self->pages->len - 1);
    hx_window_show_top(self);
    return TRUE;
}

static const HxMistake *find_mistake(HxWindow *self, GVariant *index)
{
    const GArray *mistakes = self->review != NULL ? hx_game_review_get_mistakes(self->review) : NULL;

    if (mistakes == NULL || g_variant_get_uint32(index) >= mistakes->len)
        return NULL;
    return &g_array_index(mistakes, HxMistake, g_variant_get_uint32(index));
}

static void replay_at_cb(GSimpleAction *action, GVariant *position, gpointer window)
{
    if (return_to_table(window))
        hx_hot_seat_seek(HX_WINDOW(window)->hot_seat, g_variant_get_uint32(position));
}

static void replay_mistake_cb(GSimpleAction *action, GVariant *index, gpointer window)
{
    const HxMistake *mistake = find_mistake(window, index);

    if (mistake != NULL && return_to_table(window))
        hx_table_show_mistake(HX_TABLE(HX_WINDOW(window)->table), mistake);
}

static void retry_mistake_cb(GSimpleAction *action, GVariant *index, gpointer window)
{
    const HxMistake *mistake = find_mistake(window, index);

    if (mistake != NULL && return_to_table(window))
        hx_window_play_from(window, mistake->position);
}

void hx_window_init_review(HxWindow *self)
{
    static const GActionEntry actions[] = {
        {.name = "review", .activate = review_cb},
        {.name = "replay-at", .activate = replay_at_cb, .parameter_type = "u"},
        {.name = "replay-mistake", .activate = replay_mistake_cb, .parameter_type = "u"},
        {.name = "retry-mistake", .activate = retry_mistake_cb, .parameter_type = "u"},
    };

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
