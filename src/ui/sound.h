/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Plays the sounds of the game through the desktop's sound server. */
#pragma once

#include "rules/event.h"
#include "ui/synthesiser.h"

/* Plays a sound on a thread of its own and returns at once. Main thread only.
 *
 * Nothing happens if the "sounds" setting is off, if there is no sound server, or if earlier
 * sounds are still waiting, as they are when computer players move at full speed. */
void hx_sound_play(HxSound sound);

/* The same for the sound of an event, if it has one. */
void hx_sound_play_event(const HxEvent *event);
