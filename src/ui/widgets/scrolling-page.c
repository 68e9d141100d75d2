/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/scrolling-page.h"

#include "ui/widgets/page.h"

GtkWidget *hx_scrolling_page_new(const char *title, GtkWidget *content, int max_width)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "child", content, "maximum-size", max_width,
                                    "tightening-threshold", max_width, NULL);
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", clamp, "scroll-to-focus", TRUE, NULL);

    gtk_box_append(GTK_BOX(page), GTK_WIDGET(hx_page_header_new(title, NULL, NULL)));
    gtk_box_append(GTK_BOX(page),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "vexpand", TRUE, "focusable", FALSE, NULL));
    hx_page_leave_on_escape(page);
    return page;
}
