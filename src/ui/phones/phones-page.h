/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "web/phones.h"

#include <gtk/gtk.h>

/* The page Use Phones: each person's code, one at a time, and who has joined. It makes the phones listen if
 * they do not. Its button to stop runs the action "win.stop-phones". */
void hx_phones_page_open(GtkWidget *from, HxPhones *phones);
