/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps the program from ending while another thread draws: pixman frees its tables at exit. */
#pragma once

#include <glib.h>

/* FALSE if the program is ending, and nothing may be drawn. Otherwise draw, then leave. */
gboolean hx_drawing_threads_enter(void);
void hx_drawing_threads_leave(void);

/* Waits for the pictures under way, and lets no other begin. */
void hx_drawing_threads_stop(void);
