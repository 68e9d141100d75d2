/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* A QR code, black on white in any style, as cameras need it. */
GtkWidget *hx_qr_code_new(void);
void hx_qr_code_set_text(GtkWidget *self, const char *text);
