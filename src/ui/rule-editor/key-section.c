/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One key of a rule's part: "When", "If", "Pay", "Then" and the like. */
#include "ui/rule-editor/rule-widgets.h"

#include "base/text.h"
#include "ui/widgets/input-guard.h"
#include "ui/widgets/reveal.h"
#include "ui/widgets/wrap-layout.h"

#include <glib/gi18n.h>

#define HEADING_CHARS 10

G_DECLARE_FINAL_TYPE(HxKeySection, hx_key_section, HX, KEY_SECTION, GtkBox)

typedef struct {
    HxKeySection *section;
    HxRuleItem item;
    GtkWidget *widget, *pickers, *entry, *up, *remove;
} Row;

struct _HxKeySection {
    GtkBox parent_instance;
    HxRuleDocument *document;
    guint part;
    HxRuleKey key;

    GtkWidget *list, *add;
    Row rows[HX_MAX_RULE_ITEMS];
    guint n_rows;
    gboolean is_typing, is_refreshing;
};

G_DEFINE_FINAL_TYPE(HxKeySection, hx_key_section, GTK_TYPE_BOX)

static const char *const add_labels[HX_N_RULE_KEYS] = {
    [HX_RULE_TOKENS] = N_("Let clans collect tokens"),
    [HX_RULE_MOST] = N_("Limit the tokens"),
    [HX_RULE_WORTH] = N_("Give points for tokens"),
    [HX_RULE_AWARD] = N_("Add an award"),
    [HX_RULE_WHEN] = N_("Add a moment"),
    [HX_RULE_CHOOSE] = N_("Add something to choose"),
    [HX_RULE_IF] = N_("Add a condition"),
    [HX_RULE_PAY] = N_("Add a price"),
    [HX_RULE_ONCE] = N_("Add a limit"),
    [HX_RULE_OPTIONAL] = N_("Let the clan pass"),
    [HX_RULE_DO] = N_("Add an effect"),
};

/* The title and the summary are always there to type into. */
static gboolean is_field(HxKeySection *self)
{
    return add_labels[self->key] == NULL;
}

static void focus_row(HxKeySection *self, guint index)
{
    GtkWidget *target = index < self->n_rows ? self->rows[index].widget : self->add;

    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    gtk_widget_child_focus(target, GTK_DIR_TAB_FORWARD);
    hx_widget_reveal(target);
    /* Other controls have moved under the pointer. */
    hx_input_guard_raise(GTK_WIDGET(self), HX_GUARD_STEP);
}

static void add_cb(HxKeySection *self)
{
    hx_rule_document_add_item(self->document, self->part, self->key);
    focus_row(self, self->n_rows - 1);
}

static void remove_cb(Row *row)
{
    hx_rule_document_remove_item(row->section->document, row->item);
    focus_row(row->section, row->item.index);
}

static void up_cb(Row *row)
{
    hx_rule_document_move_item_up(row->section->document, row->item);
    focus_row(row->section, row->item.index - 1);
}

static void typed_cb(HxKeySection *self, GtkEditable *entry)
{
    if (self->is_refreshing)
        return;
    self->is_typing = TRUE;
    hx_rule_document_set_text(self->document, self->part, self->key, gtk_editable_get_text(entry));
    self->is_typing = FALSE;
}

static GtkWidget *add_button(Row *row, const char *icon, GCallback callback)
{
    GtkWidget *button = hx_icon_button_new(icon, "");

    gtk_widget_set_valign(button, GTK_ALIGN_START);
    g_signal_connect_swapped(button, "clicked", callback, row);
    gtk_box_append(GTK_BOX(row->widget), button);
    return button;
}

static void add_row(HxKeySection *self)
{
    Row *row = &self->rows[self->n_rows];

    *row = (Row){
        self, {self->part, self->key, self->n_rows}, .widget = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2)};
    if (hx_rule_key_is_text(self->key)) {
        /* Undo is the document's. */
        row->entry = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "enable-undo", FALSE, "max-length",
                                  HX_MAX_TEXT, "width-chars", 8, NULL);
        g_signal_connect_object(row->entry, "changed", G_CALLBACK(typed_cb), self, G_CONNECT_SWAPPED);
    } else {
        row->pickers = g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL);
        gtk_widget_set_layout_manager(row->pickers, g_object_new(HX_TYPE_WRAP_LAYOUT, NULL));
    }
    gtk_box_append(GTK_BOX(row->widget), row->entry != NULL ? row->entry : row->pickers);
    row->up = add_button(row, "go-up-symbolic", G_CALLBACK(up_cb));
    row->remove = add_button(row, "window-close-symbolic", G_CALLBACK(remove_cb));
    gtk_box_insert_child_after(GTK_BOX(self->list), row->widget, self->n_rows > 0 ? row[-1].widget : NULL);
    if (self->n_rows++ > 0)
        gtk_widget_add_css_class(row->widget, "hx-later-item");
}

static void show_text(Row *row, const char *name)
{
    HxKeySection *self = row->section;
    const char *text = hx_rule_source_get(hx_rule_document_get_source(self->document), self->part, self->key);
    g_autofree char *title = hx_rule_document_dup_title(self->document);
    const char *hint = self->key == HX_RULE_TOKENS ? name
                       : self->key == HX_RULE_TITLE && self->part == 0
                           ? title
                           /* Translators: in an empty field for a rule's title or summary. */
                           : _("In your own words, if you like");

    gtk_entry_set_placeholder_text(GTK_ENTRY(row->entry), hint);
    hx_accessible_set_name(row->entry, name);
    if (!self->is_typing && !g_str_equal(gtk_editable_get_text(GTK_EDITABLE(row->entry)), text ? text : ""))
        gtk_editable_set_text(GTK_EDITABLE(row->entry), text ? text : "");
}

static void show_pickers(Row *row, const char *name)
{
    HxRuleDocument *document = row->section->document;
    g_autoptr(GArray) slots = hx_grammar_dup_slots(hx_rule_document_get_source(document), row->item.part,
                                                   row->item.key, row->item.index, hx_catalog_current());
    GtkWidget *picker = gtk_widget_get_first_child(row->pickers);

    for (guint i = 0; i < slots->len; i++) {
        if (picker == NULL) {
            picker = hx_slot_picker_new(document, row->item, i);
            gtk_widget_set_parent(picker, row->pickers);
        }
        hx_slot_picker_show(picker, &g_array_index(slots, HxGrammarSlot, i), name);
        picker = gtk_widget_get_next_sibling(picker);
    }
    while (picker != NULL) {
        GtkWidget *next = gtk_widget_get_next_sibling(picker);

        gtk_widget_unparent(picker);
        picker = next;
    }
}

static void name_button(GtkWidget *button, const char *sentence, const char *row_name)
{
    g_autofree char *name = hx_text_fill(sentence, "row", row_name, NULL);

    gtk_widget_set_tooltip_text(button, name);
    hx_accessible_set_name(button, name);
}

static void show_row(Row *row)
{
    HxKeySection *self = row->section;
    const char *heading = hx_grammar_get_title(self->key, hx_catalog_current());
    /* Translators: tells apart the rows under one heading of a house rule, as in "Then 2". */
    g_autofree char *name = row->item.index == 0
                                ? g_strdup(heading)
                                : hx_text_fill(_("{heading} {number}"), "heading", heading, "number",
                                               hx_digits(row->item.index + 1).text, NULL);

    if (row->entry != NULL)
        show_text(row, name);
    else
        show_pickers(row, name);
    /* Translators: {row} is a heading of a house rule, such as "Pay" or "Then 2". */
    name_button(row->remove, _("Remove “{row}”"), name);
    name_button(row->up, _("Move “{row}” up"), name);
    /* Only the order of effects matters. */
    gtk_widget_set_visible(row->up, self->key == HX_RULE_DO && row->item.index > 0);
    gtk_widget_set_visible(row->remove,
                           !is_field(self) && hx_rule_document_can_remove_item(self->document, row->item));
}

void hx_key_section_refresh(GtkWidget *section, gboolean is_at_fault)
{
    HxKeySection *self = HX_KEY_SECTION(section);
    const HxRuleSource *source = hx_rule_document_get_source(self->document);
    guint n_items = g_strv_length((char **) hx_rule_source_get_items(source, self->part, self->key));
    guint n_rows = is_field(self) ? 1 : MIN(n_items, HX_MAX_RULE_ITEMS);
    gboolean can_add = !is_field(self) && hx_grammar_can_add(source, self->part, self->key);

    self->is_refreshing = TRUE;
    while (self->n_rows > n_rows)
        gtk_box_remove(GTK_BOX(self->list), self->rows[--self->n_rows].widget);
    while (self->n_rows < n_rows)
        add_row(self);
    for (guint i = 0; i < n_rows; i++)
        show_row(&self->rows[i]);
    self->is_refreshing = FALSE;

    gtk_widget_set_visible(self->add, can_add);
    gtk_widget_set_visible(section, can_add || n_rows > 0);
    (is_at_fault ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(section, "hx-at-fault");
    (n_rows == 0 ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(section, "hx-unused");
}

static void hx_key_section_finalize(GObject *object)
{
    g_object_unref(HX_KEY_SECTION(object)->document);
    G_OBJECT_CLASS(hx_key_section_parent_class)->finalize(object);
}

static void hx_key_section_class_init(HxKeySectionClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_key_section_finalize;
}

static void hx_key_section_init(HxKeySection *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "hx-rule-key");
}

static GtkWidget *new_add_button(const char *label)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "halign", GTK_ALIGN_START, NULL);

    gtk_box_append(GTK_BOX(content), g_object_new(GTK_TYPE_IMAGE, "icon-name", "list-add-symbolic",
                                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_box_append(GTK_BOX(content),
                   g_object_new(GTK_TYPE_LABEL, "label", label, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_add_css_class(button, "hx-rule-add");
    hx_accessible_set_name(button, label);
    return button;
}

int hx_key_section_count_heading_chars(void)
{
    glong most = HEADING_CHARS;

    for (HxRuleKey key = 0; key < HX_N_RULE_KEYS; key++) {
        g_auto(GStrv) words = g_strsplit(hx_grammar_get_title(key, hx_catalog_current()), " ", 0);

        for (guint i = 0; words[i] != NULL; i++)
            most = MAX(most, g_utf8_strlen(words[i], -1));
    }
    return (int) most;
}

GtkWidget *hx_key_section_new(HxRuleDocument *document, guint part, HxRuleKey key, int heading_chars)
{
    HxKeySection *self =
        g_object_new(hx_key_section_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    /* A box would widen a long heading sooner than wrap it. */
    GtkGrid *columns = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, NULL);
    GtkWidget *heading = hx_label_new(hx_grammar_get_title(key, hx_catalog_current()), "hx-rule-heading");

    self->document = g_object_ref(document);
    self->part = part;
    self->key = key;
    self->list = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "hexpand",
                              TRUE, NULL);
    self->add = new_add_button(is_field(self) ? "" : _(add_labels[key]));
    g_object_set(heading, "valign", GTK_ALIGN_START, "width-chars", heading_chars, "max-width-chars",
                 heading_chars, NULL);
    gtk_box_append(GTK_BOX(self->list), self->add);
    gtk_grid_attach(columns, heading, 0, 0, 1, 1);
    gtk_grid_attach(columns, self->list, 1, 0, 1, 1);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(columns));
    g_signal_connect_swapped(self->add, "clicked", G_CALLBACK(add_cb), self);
    return GTK_WIDGET(self);
}
