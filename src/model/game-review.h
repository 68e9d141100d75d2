/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/fortunes.h"
#include "model/game.h"
#include "model/mistakes.h"

/* The review of a finished game, worked out on another thread from a copy: first the fortunes, which take a
 * moment, and then the mistakes. Main thread only.
 *
 * Signals:
 *   "changed"     a result has come, or the work has begun or stopped
 *   "progressed"  now and then while it runs */
#define HX_TYPE_GAME_REVIEW (hx_game_review_get_type())
G_DECLARE_FINAL_TYPE(HxGameReview, hx_game_review, HX, GAME_REVIEW, GObject)

/* A review tells of everyone's cards, so the game must be over and have no secrets left among its people. */
gboolean hx_game_review_is_possible(HxGame *game);

HxGameReview *hx_game_review_new(HxGame *game, HxLevel judge);
/* Whether the game is still as it was. */
gboolean hx_game_review_is_of(HxGameReview *self, HxGame *game);

/* Works out what is missing. */
void hx_game_review_start(HxGameReview *self);
/* What is finished stays. */
void hx_game_review_cancel(HxGameReview *self);
gboolean hx_game_review_is_running(HxGameReview *self);
/* From 0 to 1. */
double hx_game_review_get_progress(HxGameReview *self);

const HxRecord *hx_game_review_get_record(HxGameReview *self);
/* Each is NULL until it is finished, and then lasts. */
const HxFortunes *hx_game_review_get_fortunes(HxGameReview *self);
const GArray *hx_game_review_get_mistakes(HxGameReview *self);
