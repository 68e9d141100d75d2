/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The page that lists the keyboard shortcuts. */
#include "ui/help/help.h"

#include <glib/gi18n.h>

#include "ui/widgets/form.h"
#include "ui/widgets/page.h"
#include "ui/widgets/scrolling-page.h"
#include "ui/widgets/shortcuts.h"

static void add_cap(GtkBox *box, const char *name, GString *spoken)
{
    GtkWidget *cap = gtk_label_new(name);

    gtk_widget_add_css_class(cap, "hx-key");
    gtk_widget_set_valign(cap, GTK_ALIGN_CENTER);
    gtk_box_append(box, cap);
    g_string_append_printf(spoken, "%s%s", spoken->len ? ", " : "", name);
}

static void add_keys(GtkBox *box, const HxCommand *command, GString *spoken)
{
    g_auto(GStrv) accelerators = g_strsplit(command->keys, " ", -1);

    if (command->binding == HX_BIND_NUMBERED) {
        g_autofree char *range =
            g_strjoin("–", accelerators[0], accelerators[g_strv_length(accelerators) - 1], NULL);

        add_cap(box, range, spoken);
        return;
    }
    for (char **accelerator = accelerators; *accelerator; accelerator++) {
        guint key;
        GdkModifierType modifiers;

        gtk_accelerator_parse(*accelerator, &key, &modifiers);
        /* Arrows need no translation, which GTK may not have in a player's language. */
        if (key >= GDK_KEY_Left && key <= GDK_KEY_Down)
            key = key - GDK_KEY_Left + GDK_KEY_leftarrow;

        g_autofree char *name = gtk_accelerator_get_label(key, modifiers);

        add_cap(box, name, spoken);
    }
}

static GtkWidget *new_row(const HxCommand *command)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
    GtkWidget *title = hx_label_new(_(command->title), NULL);
    g_autoptr(GString) spoken = g_string_new(NULL);

    gtk_widget_set_hexpand(title, TRUE);
    gtk_box_append(box, title);
    hx_accessible_set_name(row, _(command->title));
    do
        add_keys(box, command++, spoken);
    while (command->keys && !command->title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken->str, -1);
    return row;
}

static void add_group(GtkWidget *column, const char *title, HxKeyGroup group)
{
    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "margin-top", 8, NULL);
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    gtk_widget_add_css_class(heading, "heading");
    gtk_widget_add_css_class(list, "boxed-list");
    hx_accessible_set_name(list, title);
    for (const HxCommand *command = hx_commands; command->keys; command++) {
        if (command->group == group && command->title)
            gtk_list_box_append(GTK_LIST_BOX(list), new_row(command));
    }
    gtk_box_append(GTK_BOX(column), heading);
    gtk_box_append(GTK_BOX(column), list);
}

static GtkWidget *build_page_cb(gpointer unused)
{
    GtkWidget *first = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    GtkWidget *second = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    GtkWidget *columns = g_object_new(GTK_TYPE_BOX, "spacing", 16, "homogeneous", TRUE, NULL);

    add_group(first, C_("shortcuts", "Playing"), HX_KEYS_PLAYING);
    add_group(first, _("Board Editor"), HX_KEYS_EDITOR);
    add_group(first, _("Rule Editor"), HX_KEYS_RULE_EDITOR);
    add_group(second, C_("shortcuts", "On the Board"), HX_KEYS_BOARD);
    add_group(second, C_("shortcuts", "Setting Up"), HX_KEYS_SETTING_UP);
    add_group(second, C_("shortcuts", "General"), HX_KEYS_GENERAL);
    gtk_box_append(GTK_BOX(columns), first);
    gtk_box_append(GTK_BOX(columns), second);
    gtk_widget_add_css_class(columns, "hx-shortcuts");
    return hx_scrolling_page_new(_("Keyboard Shortcuts"), columns, 900);
}

void hx_help_open_shortcuts(GtkWidget *from)
{
    hx_page_push(from, build_page_cb, NULL, NULL);
}
