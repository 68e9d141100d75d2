/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Stands in for libpulse-simple, under its name, and hands each stream to the test. */
#pragma once

#include <glib.h>

/* Waits for the program to open a stream, and returns the server that it named. The stream then
 * waits for one of the two calls below. */
char *fake_pulse_await_stream(void);
/* Returns all that was written to the stream and played. */
GBytes *fake_pulse_accept(void);
void fake_pulse_refuse(void);
