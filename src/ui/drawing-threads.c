/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/drawing-threads.h"

static GRWLock lock;

gboolean hx_drawing_threads_enter(void)
{
    return g_rw_lock_reader_trylock(&lock);
}

void hx_drawing_threads_leave(void)
{
    g_rw_lock_reader_unlock(&lock);
}

void hx_drawing_threads_stop(void)
{
    g_rw_lock_writer_lock(&lock);
}
