/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/help/help.h"

#include <glib/gi18n.h>

#include "ui/widgets/page.h"
#include "ui/widgets/scrolling-page.h"

typedef struct {
    const char *title; /* untranslated */
    const char *keys;  /* accelerators with spaces between them */
} Shortcut;

static const Shortcut playing[] = {
    {N_("Roll the dice"), "r"},
    {N_("End turn"), "e"},
    {N_("Trading"), "t"},
    {N_("Swap cards"), "s"},
    {N_("Desert a piece"), "d"},
    {N_("Pass"), "p"},
    {N_("Build, buy or move, in the order of the list"), "1 2 3 4"},
    {N_("Show or cover resource cards"), "c"},
    {N_("Show or cover development cards"), "v"},
    {N_("Go to the board"), "b"},
    {N_("Go to the log"), "l"},
    {N_("Have the screen reader repeat the prompt"), "a"},
    {N_("Cancel"), "Escape"},
    {N_("Undo"), "<Control>z"},
    {N_("Redo"), "<Control><Shift>z"},
    {N_("Hint"), "<Control>h"},
    {N_("Replay"), "<Control>r"},
    {N_("Step through a replay"), "comma period"},
    {0},
};

static const Shortcut board[] = {
    {N_("Move among the marked places"), "Left Up Down Right"},
    {N_("Previous or next place"), "Page_Up Page_Down"},
    {N_("Choose the place"), "Return"},
    {N_("Explore the hexes"), "h"},
    {N_("Zoom in, out or to fit"), "plus minus 0"},
    {N_("Pan"), "<Control>Left <Control>Right"},
    {0},
};

static const Shortcut setting_up[] = {
    {N_("Put back a tile or a number"), "Delete"},
    {N_("Next"), "<Control>Return"},
    {0},
};

static const Shortcut general[] = {
    {N_("New Game"), "<Control>n"},
    {N_("Open…"), "<Control>o"},
    {N_("Save"), "<Control>s"},
    {N_("Save As…"), "<Control><Shift>s"},
    {N_("Export Board…"), "<Control>e"},
    {N_("Back"), "<Alt>Left"},
    {N_("How to Play"), "F1"},
    {N_("Full Screen"), "F11"},
    {N_("Preferences"), "<Control>comma"},
    {N_("Keyboard Shortcuts"), "<Control>question"},
    {N_("Quit"), "<Control>q"},
    {0},
};

static GtkWidget *new_row(const Shortcut *shortcut)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
    g_auto(GStrv) accelerators = g_strsplit(shortcut->keys, " ", -1);
    g_autoptr(GString) spoken = g_string_new(NULL);

    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", _(shortcut->title), "xalign", 0.0, "hexpand",
                                     TRUE, "wrap", TRUE, NULL));
    for (char **accelerator = accelerators; *accelerator; accelerator++) {
        guint key;
        GdkModifierType modifiers;

        gtk_accelerator_parse(*accelerator, &key, &modifiers);

        g_autofree char *name = gtk_accelerator_get_label(key, modifiers);
        gboolean is_arrow = !modifiers && key >= GDK_KEY_Left && key <= GDK_KEY_Down;
        static const char *const arrows[] = {"←", "↑", "→", "↓"};
        GtkWidget *cap = gtk_label_new(is_arrow ? arrows[key - GDK_KEY_Left] : name);

        gtk_widget_add_css_class(cap, "hx-key");
        gtk_widget_set_valign(cap, GTK_ALIGN_CENTER);
        gtk_box_append(box, cap);
        g_string_append_printf(spoken, "%s%s", spoken->len ? ", " : "", name);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, _(shortcut->title),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken->str, -1);
    return row;
}

static void add_group(GtkWidget *column, const char *title, const Shortcut *shortcuts)
{
    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "margin-top", 8, NULL);
    GtkWidget *group = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    gtk_widget_add_css_class(heading, "heading");
    gtk_widget_add_css_class(group, "boxed-list");
    gtk_accessible_update_property(GTK_ACCESSIBLE(group), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    for (const Shortcut *shortcut = shortcuts; shortcut->title; shortcut++)
        gtk_list_box_append(GTK_LIST_BOX(group), new_row(shortcut));
    gtk_box_append(GTK_BOX(column), heading);
    gtk_box_append(GTK_BOX(column), group);
}

static GtkWidget *build_page_cb(gpointer unused)
{
    GtkWidget *first = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    GtkWidget *second = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    GtkWidget *columns = g_object_new(GTK_TYPE_BOX, "spacing", 16, "homogeneous", TRUE, NULL);

    add_group(first, C_("shortcuts", "Playing"), playing);
    add_group(second, C_("shortcuts", "On the Board"), board);
    add_group(second, C_("shortcuts", "Setting Up"), setting_up);
    add_group(second, C_("shortcuts", "General"), general);
    gtk_box_append(GTK_BOX(columns), first);
    gtk_box_append(GTK_BOX(columns), second);
    gtk_widget_add_css_class(columns, "hx-shortcuts");
    return hx_scrolling_page_new(_("Keyboard Shortcuts"), columns, 900);
}

void hx_help_open_shortcuts(GtkWidget *from)
{
    hx_page_push(from, build_page_cb, NULL, NULL);
}
