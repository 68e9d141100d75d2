/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/seat-view.h"

/* Lets a game's computer players move and answer offers, from the main loop, for as long as it lives and
 * nothing holds them. They think in threads, on copies.
 *
 * The property "pace" is the time in milliseconds for people to follow a move; 0 is instant. */
#define HX_TYPE_BOT_RUNNER (hx_bot_runner_get_type())
G_DECLARE_FINAL_TYPE(HxBotRunner, hx_bot_runner, HX, BOT_RUNNER, GObject)

HxBotRunner *hx_bot_runner_new(HxGame *game);

/* What `hard` would do for the deciding seat, knowing only the cards that `sight` shows. */
void hx_bot_runner_suggest_async(HxBotRunner *self, HxSight sight, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer user_data);
/* FALSE if it was cancelled or has no move. */
gboolean hx_bot_runner_suggest_finish(GAsyncResult *result, HxMove *move);
