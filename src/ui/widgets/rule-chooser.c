/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/rule-chooser.h"

#include "base/text.h"
#include "play/rule-shelf.h"
#include "ui/board/art-image.h"
#include "ui/widgets/file-dialogs.h"
#include "ui/widgets/form.h"
#include "ui/widgets/page.h"
#include "ui/widgets/reveal.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 30

typedef struct {
    HxRuleChooser *chooser;
    HxShelfEntry entry;
    GtkWidget *widget, *group, *edit, *toggle, *draft, *refusal;
} Row;

struct _HxRuleChooser {
    GtkBox parent_instance;
    GtkWidget *search, *new_button, *groups, *nothing, *problems;
    gboolean has_switches;
    GPtrArray *on, *brought; /* HxMechanic */
    GPtrArray *rows;
    const HxMechanic *edited; /* the rule that was saved or deleted while an editor covered the list */
};

static guint switched_signal;

G_DEFINE_FINAL_TYPE(HxRuleChooser, hx_rule_chooser, GTK_TYPE_BOX)

static const char *get_title(const HxMechanic *rule)
{
    return T_(hx_catalog_current(), rule->title);
}

static Row *find_row(HxRuleChooser *self, const HxMechanic *rule)
{
    for (guint i = 0; i < self->rows->len; i++) {
        if (((Row *) self->rows->pdata[i])->entry.rule == rule)
            return self->rows->pdata[i];
    }
    return NULL;
}

static gboolean is_on(HxRuleChooser *self, const HxMechanic *rule)
{
    return g_ptr_array_find(self->on, rule, NULL);
}

static void filter(HxRuleChooser *self)
{
    const char *search = gtk_editable_get_text(GTK_EDITABLE(self->search));
    gboolean any = FALSE, any_in_group = FALSE;

    for (guint i = 0; i < self->rows->len; i++) {
        Row *row = self->rows->pdata[i];
        gboolean matches = hx_shelf_entry_matches(&row->entry, search);

        gtk_widget_set_visible(row->widget, matches);
        any |= matches;
        any_in_group |= matches;
        if (i + 1 == self->rows->len || ((Row *) self->rows->pdata[i + 1])->group != row->group) {
            gtk_widget_set_visible(row->group, any_in_group);
            any_in_group = FALSE;
        }
    }
    gtk_widget_set_visible(self->nothing, !any);
}

static void switch_on(HxRuleChooser *self, const HxMechanic *rule)
{
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    g_signal_emit(self, switched_signal, 0, rule, TRUE);
}

static void imported_cb(HxRuleChooser *self, const HxMechanic *rule)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    switch_on(self, rule);
    if (find_row(self, rule) != NULL)
        hx_widget_reveal(find_row(self, rule)->widget);
}

static void saved_cb(HxRuleChooser *self, const HxMechanic *rule)
{
    self->edited = rule;
    /* Its earlier version is no longer on offer. */
    g_ptr_array_remove(self->brought, (gpointer) hx_house_find(self->brought, rule->name));
    switch_on(self, rule);
}

static void deleted_cb(HxRuleChooser *self, const HxMechanic *rule)
{
    self->edited = rule;
    if (is_on(self, rule))
        g_signal_emit(self, switched_signal, 0, rule, FALSE);
    g_ptr_array_remove(self->brought, (gpointer) rule);
}

static void edit(HxRuleChooser *self, const HxMechanic *rule)
{
    g_autoptr(HxRuleDocument) document = hx_rule_document_new(rule);

    g_signal_connect_object(document, "saved", G_CALLBACK(saved_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "deleted", G_CALLBACK(deleted_cb), self, G_CONNECT_SWAPPED);
    hx_page_edit_rule(GTK_WIDGET(self), document);
}

static void new_cb(HxRuleChooser *self)
{
    edit(self, NULL);
}

static void edit_cb(Row *row)
{
    edit(row->chooser, row->entry.rule);
}

static void toggled_cb(Row *row)
{
    gboolean on = gtk_switch_get_active(GTK_SWITCH(row->toggle));

    if (on != is_on(row->chooser, row->entry.rule))
        g_signal_emit(row->chooser, switched_signal, 0, row->entry.rule, on);
}

static void row_activated_cb(HxRuleChooser *self, GtkWidget *widget)
{
    Row *row = g_object_get_data(G_OBJECT(widget), "hx-row");

    if (row->toggle != NULL)
        gtk_switch_set_active(GTK_SWITCH(row->toggle), !is_on(self, row->entry.rule));
    else
        edit_cb(row);
}

static GtkWidget *new_edit_button(Row *row)
{
    g_autofree char *name =
        hx_text_fill(row->entry.is_own ? _("Edit “{title}”") : _("Edit a Copy of “{title}”"), "title",
                     get_title(row->entry.rule), NULL);
    GtkWidget *button = hx_icon_button_new("document-edit-symbolic", name);

    g_signal_connect_swapped(button, "clicked", G_CALLBACK(edit_cb), row);
    return button;
}

static void add_row(HxRuleChooser *self, GtkWidget *list, const HxShelfEntry *entry)
{
    const char *summary = T_(hx_catalog_current(), entry->rule->summary);
    Row *row = g_new(Row, 1);
    GtkBox *lines = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    GtkBox *top = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    GtkWidget *picture = hx_art_image_new(entry->rule->art, HX_NOBODY, PICTURE_SIZE);
    GtkWidget *title = hx_label_new(get_title(entry->rule), "heading");

    *row = (Row){self, *entry, .group = gtk_widget_get_parent(list),
                 .draft = hx_label_new(_("Draft"), "warning"), .refusal = hx_label_new("", "hx-refusal")};
    row->widget = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", lines, "focusable", FALSE, NULL);
    g_object_set_data_full(G_OBJECT(row->widget), "hx-row", row, g_free);
    gtk_widget_add_css_class(row->widget, "hx-rule-row");
    gtk_widget_set_size_request(picture, PICTURE_SIZE + 4, -1);
    gtk_widget_set_hexpand(title, TRUE);
    gtk_widget_set_visible(row->refusal, FALSE);
    gtk_box_append(top, picture);
    gtk_box_append(top, title);
    gtk_box_append(top, row->draft);
    row->edit = new_edit_button(row);
    gtk_box_append(top, row->edit);
    if (self->has_switches) {
        row->toggle = g_object_new(GTK_TYPE_SWITCH, "active", is_on(self, entry->rule), "valign",
                                   GTK_ALIGN_CENTER, NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(row->toggle), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       get_title(entry->rule), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary,
                                       -1);
        g_signal_connect_swapped(row->toggle, "notify::active", G_CALLBACK(toggled_cb), row);
        gtk_box_append(top, row->toggle);
    }
    gtk_box_append(lines, GTK_WIDGET(top));
    gtk_box_append(lines, hx_label_new(summary, "hx-rule-summary"));
    gtk_box_append(lines, row->refusal);
    gtk_list_box_append(GTK_LIST_BOX(list), row->widget);
    g_ptr_array_add(self->rows, row);
}

static void show_drafts(HxRuleChooser *self)
{
    gtk_button_set_label(GTK_BUTTON(self->new_button),
                         hx_rule_document_has_draft(NULL) ? _("Finish Your Rule…") : _("New Rule…"));
    for (guint i = 0; i < self->rows->len; i++) {
        Row *row = self->rows->pdata[i];

        gtk_widget_set_visible(row->draft, hx_rule_document_has_draft(row->entry.rule));
    }
}

static void list_rules(HxRuleChooser *self)
{
    g_autoptr(GPtrArray) problems = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GArray) entries = hx_rule_shelf_dup_entries(self->brought, problems);
    g_autofree char *told = problems->len > 0 ? g_strjoinv("\n", (char **) problems->pdata) : NULL;
    GtkWidget *list = NULL;

    g_ptr_array_set_size(self->rows, 0);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(self->groups)) != NULL;)
        gtk_box_remove(GTK_BOX(self->groups), child);
    for (guint i = 0; i < entries->len; i++) {
        const HxShelfEntry *entry = &g_array_index(entries, HxShelfEntry, i);

        if (i == 0 || !g_str_equal(entry->heading, entry[-1].heading)) {
            GtkWidget *group = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);

            list = hx_box_add_list(group, entry->heading);
            g_signal_connect_swapped(list, "row-activated", G_CALLBACK(row_activated_cb), self);
            gtk_box_append(GTK_BOX(self->groups), group);
        }
        add_row(self, list, entry);
    }
    gtk_label_set_text(GTK_LABEL(self->problems), told != NULL ? told : "");
    gtk_widget_set_visible(self->problems, told != NULL);
    show_drafts(self);
    filter(self);
}

/* Returns whether one of them has no row yet. */
static gboolean bring(HxRuleChooser *self, const HxMechanic *const *rules)
{
    gboolean is_new = FALSE;

    for (; rules != NULL && *rules != NULL; rules++) {
        if (!g_ptr_array_find(self->brought, *rules, NULL))
            g_ptr_array_add(self->brought, (gpointer) *rules);
        is_new |= find_row(self, *rules) == NULL;
    }
    return is_new;
}

void hx_rule_chooser_show(HxRuleChooser *self, const HxMechanic *const *on, const HxMechanic *const *others)
{
    gboolean lacks_on = bring(self, on), lacks_other = bring(self, others);

    g_ptr_array_set_size(self->on, 0);
    for (; *on != NULL; on++)
        g_ptr_array_add(self->on, (gpointer) *on);
    if ((lacks_on || lacks_other) && self->rows->len > 0)
        list_rules(self);
    for (guint i = 0; i < self->rows->len; i++) {
        Row *row = self->rows->pdata[i];

        if (row->toggle != NULL)
            gtk_switch_set_active(GTK_SWITCH(row->toggle), is_on(self, row->entry.rule));
        gtk_widget_set_visible(row->refusal, FALSE);
    }
}

void hx_rule_chooser_refuse(HxRuleChooser *self, const HxMechanic *rule, const char *reason)
{
    Row *row = find_row(self, rule);

    /* A rule that was just saved or imported is about to get a new row. */
    if (row == NULL || row->toggle == NULL || !gtk_widget_get_mapped(row->widget)) {
        hx_page_show_error(GTK_WIDGET(self), _("The Rule Was Not Switched On"),
                           &(GError){.message = (char *) reason});
        return;
    }
    gtk_switch_set_active(GTK_SWITCH(row->toggle), is_on(self, rule));
    hx_switch_restate(row->toggle);
    hx_label_show_refusal(row->refusal, reason);
}

static void shelf_changed_cb(HxRuleChooser *self)
{
    if (self->rows->len > 0)
        list_rules(self);
}

/* The button that led to the editor went with the old rows. */
static gboolean focus_edited_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    HxRuleChooser *self = HX_RULE_CHOOSER(widget);
    Row *row = find_row(self, g_steal_pointer(&self->edited));

    gtk_widget_grab_focus(row != NULL ? row->edit : self->new_button);
    hx_widget_reveal(row != NULL ? row->widget : self->new_button);
    return G_SOURCE_REMOVE;
}

/* The rows are made when they are first seen. */
static void hx_rule_chooser_map(GtkWidget *widget)
{
    HxRuleChooser *self = HX_RULE_CHOOSER(widget);

    if (self->rows->len == 0)
        list_rules(self);
    else
        show_drafts(self);
    GTK_WIDGET_CLASS(hx_rule_chooser_parent_class)->map(widget);
    if (self->edited != NULL)
        gtk_widget_add_tick_callback(widget, focus_edited_cb, NULL, NULL);
}

static gboolean hx_rule_chooser_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(HX_RULE_CHOOSER(widget)->new_button);
}

static void hx_rule_chooser_finalize(GObject *object)
{
    HxRuleChooser *self = HX_RULE_CHOOSER(object);

    g_ptr_array_unref(self->on);
    g_ptr_array_unref(self->brought);
    g_ptr_array_unref(self->rows);
    G_OBJECT_CLASS(hx_rule_chooser_parent_class)->finalize(object);
}

static void hx_rule_chooser_class_init(HxRuleChooserClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_rule_chooser_finalize;
    GTK_WIDGET_CLASS(klass)->map = hx_rule_chooser_map;
    GTK_WIDGET_CLASS(klass)->grab_focus = hx_rule_chooser_grab_focus;
    switched_signal = g_signal_new("switched", HX_TYPE_RULE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
}

static void hx_rule_chooser_init(HxRuleChooser *self)
{
    GtkBox *box = GTK_BOX(self), *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
    GtkWidget *import = gtk_button_new_with_label(_("Import…"));

    self->on = g_ptr_array_new();
    self->brought = g_ptr_array_new();
    self->rows = g_ptr_array_new();
    self->new_button = g_object_new(GTK_TYPE_BUTTON, "label", _("New Rule…"), "hexpand", TRUE, NULL);
    self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search rules"), NULL);
    self->problems = hx_label_new("", "warning");
    self->groups = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    self->nothing = hx_label_new(_("No rule has these words."), "hx-rule-summary");
    hx_accessible_set_name(self->search, _("Search rules"));

    gtk_box_append(buttons, self->new_button);
    gtk_box_append(buttons, import);
    gtk_box_append(box, GTK_WIDGET(buttons));
    gtk_box_append(box, self->search);
    gtk_box_append(box, self->problems);
    gtk_box_append(box, self->groups);
    gtk_box_append(box, self->nothing);
    g_signal_connect_swapped(self->new_button, "clicked", G_CALLBACK(new_cb), self);
    g_signal_connect(import, "clicked", G_CALLBACK(hx_files_choose_and_import_rules), NULL);
    g_signal_connect_object(self->search, "changed", G_CALLBACK(filter), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(hx_rule_shelf_get_default(), "changed", G_CALLBACK(shelf_changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(hx_rule_shelf_get_default(), "imported", G_CALLBACK(imported_cb), self,
                            G_CONNECT_SWAPPED);
}

GtkWidget *hx_rule_chooser_new(gboolean has_switches)
{
    HxRuleChooser *self = g_object_new(HX_TYPE_RULE_CHOOSER, "orientation", GTK_ORIENTATION_VERTICAL,
                                       "spacing", 8, "hexpand", FALSE, NULL);

    self->has_switches = has_switches;
    if (!has_switches)
        gtk_widget_add_css_class(self->new_button, "suggested-action");
    return GTK_WIDGET(self);
}
