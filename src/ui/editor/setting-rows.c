/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Controls that each show and set one setting of the document. */
#include "ui/board/art-image.h"
#include "ui/editor/editor-widgets.h"
#include "ui/widgets/form.h"

#define ART_SIZE 26

typedef struct {
    HxScenarioDocument *document;
    guint setting;
    GtkWidget *refusal; /* under a list's entry */
    gboolean is_busy;   /* the control and the document are being brought into line */
} Link;

static void link_free(gpointer link)
{
    g_object_unref(((Link *) link)->document);
    g_free(link);
}

static Link *get_link(gpointer control)
{
    return g_object_get_data(control, "hx-link");
}

static Link *add_link(GtkWidget *control, HxScenarioDocument *document, guint setting,
                      void (*show)(GtkWidget *control))
{
    Link *link = g_new0(Link, 1);

    *link = (Link){.document = g_object_ref(document), .setting = setting};
    g_object_set_data_full(G_OBJECT(control), "hx-link", link, link_free);
    g_signal_connect_object(document, "changed", G_CALLBACK(show), control, G_CONNECT_SWAPPED);
    show(control);
    return link;
}

static void show_number(GtkWidget *control)
{
    Link *link = get_link(control);
    HxSettingRange range = hx_scenario_document_get_range(link->document, link->setting);
    guint value = hx_scenario_document_get_setting(link->document, link->setting);

    link->is_busy = TRUE;
    if (GTK_IS_SPIN_BUTTON(control)) {
        gtk_spin_button_set_range(GTK_SPIN_BUTTON(control), range.least, range.most);
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(control), value);
    } else {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(control), value - range.least);
    }
    link->is_busy = FALSE;
}

static void number_changed_cb(GtkWidget *control)
{
    Link *link = get_link(control);
    guint least = hx_scenario_document_get_range(link->document, link->setting).least;

    if (link->is_busy)
        return;
    hx_scenario_document_set_setting(link->document, link->setting,
                                     GTK_IS_SPIN_BUTTON(control)
                                         ? (guint) gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(control))
                                         : gtk_drop_down_get_selected(GTK_DROP_DOWN(control)) + least);
    show_number(control);
}

GtkWidget *hx_list_add_number(GtkWidget *list, HxScenarioDocument *document, guint setting, const char *title,
                              const char *art)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(0, 1, 1),
              *row = hx_list_add_row(list, title, NULL, spin);

    gtk_editable_set_width_chars(GTK_EDITABLE(spin), 3);
    if (art)
        adw_action_row_add_prefix(ADW_ACTION_ROW(row), hx_art_image_new(art, HX_NOBODY, ART_SIZE));
    add_link(spin, document, setting, show_number);
    g_signal_connect(spin, "value-changed", G_CALLBACK(number_changed_cb), NULL);
    return row;
}

void hx_list_add_choice(GtkWidget *list, HxScenarioDocument *document, guint setting, const char *title,
                        const char *const *names)
{
    GtkWidget *choice = gtk_drop_down_new_from_strings(names);

    hx_list_add_row(list, title, NULL, choice);
    add_link(choice, document, setting, show_number);
    g_signal_connect(choice, "notify::selected", G_CALLBACK(number_changed_cb), NULL);
}

static void show_list(GtkWidget *entry)
{
    Link *link = get_link(entry);
    g_autofree char *text = hx_scenario_document_dup_list(link->document, link->setting);

    if (link->is_busy)
        return;
    link->is_busy = TRUE;
    if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(entry))))
        gtk_editable_set_text(GTK_EDITABLE(entry), text);
    if (link->refusal)
        hx_label_show_refusal(link->refusal, NULL);
    link->is_busy = FALSE;
}

static void list_changed_cb(GtkWidget *entry)
{
    Link *link = get_link(entry);

    if (link->is_busy)
        return;
    link->is_busy = TRUE;
    hx_label_show_refusal(link->refusal,
                          hx_scenario_document_set_list(link->document, link->setting,
                                                        gtk_editable_get_text(GTK_EDITABLE(entry))));
    link->is_busy = FALSE;
}

void hx_box_add_numbers(GtkWidget *box, HxScenarioDocument *document, HxScenarioList list, const char *title)
{
    GtkWidget *entry = gtk_entry_new();
    Link *link = add_link(entry, document, list, show_list);

    link->refusal = hx_label_new("", "error");
    gtk_widget_set_visible(link->refusal, FALSE);
    hx_accessible_set_name(entry, title);
    g_signal_connect(entry, "changed", G_CALLBACK(list_changed_cb), NULL);
    gtk_box_append(GTK_BOX(box), hx_label_new(title, "hx-muted"));
    gtk_box_append(GTK_BOX(box), entry);
    gtk_box_append(GTK_BOX(box), link->refusal);
}

GtkWidget *hx_box_add_section(gpointer box, const char *title, const char *explanation)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *expander = g_object_new(GTK_TYPE_EXPANDER, "label-widget",
                                       hx_label_new(title, "hx-wizard-heading"), "child", content, NULL);

    hx_accessible_set_name(expander, title);
    if (explanation)
        gtk_box_append(GTK_BOX(content), hx_label_new(explanation, "hx-muted"));
    gtk_box_append(box, expander);
    return content;
}
