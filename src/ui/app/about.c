/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/app/about.h"

#include "ui/compat.h"

#include <glib/gi18n.h>

void hx_about_show(GtkWidget *parent)
{
    static const char *const coalitions[] = {"Stephen Pasteris", "Marianna Pasteris", NULL};
    static const char *const five_islands[] = {"RoAndVic", NULL};
    const char *trademark =
        _("Catan is a trademark of its owners. Hexholm is not their game, and they do not endorse it.");
    g_autofree char *comments = g_strjoin("\n\n", _("Settle, trade and sail around one screen"), trademark,
                                          _("The translations were made by a language model."), NULL);
    HxAbout about = {
        .name = "Hexholm",
        .developer = _("The Hexholm Authors"),
        .comments = comments,
        .copyright = trademark,
        .credits = {{_("The Coalitions of Catan"), coalitions}, {_("The Five Islands"), five_islands}},
    };

    hx_show_about(parent, &about);
}
