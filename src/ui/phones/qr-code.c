/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/phones/qr-code.h"

#include <qrencode.h>

#define SIZE 264
/* In modules, as the standard asks. */
#define QUIET_ZONE 4

static void draw_cb(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const QRcode *code = data;
    int module = MIN(width, height) / (code->width + 2 * QUIET_ZONE);
    int left = (width - module * code->width) / 2, top = (height - module * code->width) / 2;

    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    for (int row = 0; row < code->width; row++) {
        for (int column = 0; column < code->width; column++) {
            if (code->data[row * code->width + column] & 1)
                cairo_rectangle(cr, left + column * module, top + row * module, module, module);
        }
    }
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_fill(cr);
}

static void free_code(gpointer code)
{
    QRcode_free(code);
}

GtkWidget *hx_qr_code_new(void)
{
    return g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SIZE, "content-height", SIZE, "halign",
                        GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
}

void hx_qr_code_set_text(GtkWidget *self, const char *text)
{
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), code != NULL ? draw_cb : NULL, code, free_code);
}
