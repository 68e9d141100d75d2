/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A window with one button for each shim and language switch, for test_compat.py. */
#include "config.h"
#include "ui/compat.h"
#include "ui/language.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

static const char layout[] =
    "<interface><object class='GtkBox' id='box'><property name='orientation'>vertical</property>"
    "<child><object class='GtkLabel' id='result'/></child>"
    "<child><object class='GtkLabel'><property name='label' translatable='yes' context='probe'>Road</property>"
    "</object></child>"
    "<child><object class='GtkStack' id='stack'>"
    "<child><object class='GtkLabel'><property name='label'>Secret</property></object></child>"
    "<child><object class='GtkLabel' id='cover'><property name='label'>Covered</property></object></child>"
    "</object></child>"
    "<child><object class='GtkMenuButton'><property name='label'>More</property><property name='popover'>"
    "<object class='GtkPopover'><child><object class='GtkBox' id='more'/></child></object>"
    "</property></object></child>"
    "<child><object class='GtkBox'>"
    "<child><object class='GtkButton'><property name='label'>1</property>"
    "<accessibility><property name='label'>Named in a template</property></accessibility></object></child>"
    "<child><object class='GtkButton' id='early'><property name='label'>2</property></object></child>"
    "<child><object class='GtkButton' id='late'><property name='label'>3</property></object></child>"
    "<child><object class='GtkDropDown' id='choice'><property name='model'><object class='GtkStringList'>"
    "<items><item>4</item></items></object></property></object></child>"
    "<child><object class='GtkMenuButton'><property name='label'>5</property>"
    "<property name='menu-model'>menu</property>"
    "<accessibility><property name='label'>Menu</property></accessibility></object></child>"
    "</object></child>"
    "<child><object class='GtkScrolledWindow'><property name='vexpand'>1</property><child>"
    "<object class='GtkBox' id='list'><property name='orientation'>vertical</property></object>"
    "</child></object></child></object>"
    "<menu id='menu'><item><attribute name='label'>_Item</attribute></item></menu></interface>";

static GtkBuilder *builder;

static gpointer get(const char *id)
{
    return gtk_builder_get_object(builder, id);
}

static void file_cb(GtkWidget *parent, GFile *file, gpointer unused)
{
    g_autofree char *name = file != NULL ? g_file_get_basename(file) : g_strdup("no file");
    gtk_label_set_text(get("result"), name);
}

static void alert_cb(GtkWidget *parent, const char *response, gpointer entry)
{
    g_autofree char *text = g_strjoin(" ", response, gtk_editable_get_text(entry), NULL);
    gtk_label_set_text(get("result"), text);
}

static void clicked_cb(GtkWidget *button, const char *name)
{
    if (g_str_equal(name, "Load") || g_str_equal(name, "Store")) {
        HxFileAction action = g_str_equal(name, "Load") ? HX_FILE_OPEN : HX_FILE_SAVE;
        hx_choose_file(button, &(HxFileRequest){action, name, "a/b.txt", {{"Text", "txt"}}}, file_cb, NULL);
    } else if (g_str_equal(name, "Ask")) {
        GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", "typed", NULL);
        HxAlert alert = {
            "<b>Sure?", "A & B", entry, {{.id = "no", .label = "_No"}, {.id = "yes", .label = "_Yes"}}, NULL};
        hx_show_alert(button, &alert, alert_cb, entry);
    } else if (g_str_equal(name, "About")) {
        static const char *const people[] = {"Ann", NULL};
        hx_show_about(button,
                      &(HxAbout){.name = "Probe", .comments = "A & B", .credits = {{"Rules", people}}});
    } else if (g_str_equal(name, "Announce")) {
        hx_announce(button, "Ann rolled 7");
    } else if (g_str_equal(name, "Rename")) {
        gtk_accessible_update_property(get("late"), GTK_ACCESSIBLE_PROPERTY_LABEL, "Named on show", -1);
    } else if (g_str_equal(name, "Cover")) {
        gtk_stack_set_visible_child(get("stack"), get("cover"));
    } else {
        hx_language_set_player_language(hx_language_get_default(), name);
    }
}

static void add_button(const char *box, const char *name)
{
    GtkWidget *button = gtk_button_new_with_label(name);

    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "A button",
                                   -1);
    g_signal_connect(button, "clicked", G_CALLBACK(clicked_cb), (gpointer) name);
    gtk_box_append(get(box), button);
}

static void fill(AdwApplicationWindow *window)
{
    static const char *const names[] = {"Load", "Store", "Ask", "About", "Announce",
                                        "de",   "he",    "en",  "Cover", "Rename"};

    g_clear_object(&builder);
    builder = gtk_builder_new_from_string(layout, -1);
    gtk_label_set_text(get("result"), _("Ship"));
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        add_button("list", names[i]);
    add_button("more", "system");
    hx_accessible_set_name(get("early"), "Named in code");
    hx_accessible_set_name(get("choice"), "Named drop-down");
    adw_application_window_set_content(window, get("box"));
}

static void activate_cb(GtkApplication *app)
{
    HxLanguage *language = hx_language_get_default();
    GtkWidget *window = adw_application_window_new(app);

    g_signal_connect_swapped(language, "changed", G_CALLBACK(fill), window);
    fill(ADW_APPLICATION_WINDOW(window));
    gtk_window_present(GTK_WINDOW(window));
}

int main(int argc, char **argv)
{
    hx_language_set_up();
    hx_compat_set_up();

    g_autoptr(AdwApplication) app = adw_application_new(HX_APP_ID, G_APPLICATION_NON_UNIQUE);
    g_signal_connect(app, "activate", G_CALLBACK(activate_cb), NULL);
    return g_application_run(G_APPLICATION(app), argc, argv);
}
