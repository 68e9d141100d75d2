/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bots/coach.h"
#include "model/seat-view.h"

/* Lets a game's computer players move and answer offers, from the main loop, for as long as it lives and
 * nothing holds them. They think in threads, on copies.
 *
 * The property "pace" is the time in milliseconds for people to follow a move; 0 is instant. */
#define HX_TYPE_BOT_RUNNER (hx_bot_runner_get_type())
G_DECLARE_FINAL_TYPE(HxBotRunner, hx_bot_runner, HX, BOT_RUNNER, GObject)

HxBotRunner *hx_bot_runner_new(HxGame *game);

/* What `expert` would do for the deciding seat and why, knowing only the cards that `sight` shows. */
void hx_bot_runner_advise_async(HxBotRunner *self, HxSight sight, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data);
/* FALSE if it was cancelled. */
gboolean hx_bot_runner_advise_finish(GAsyncResult *result, HxHint *hint);
