/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A rule as cards: one for each part, and one for its tokens and its award. */
#include "ui/rule-editor/rule-widgets.h"

#include "base/text.h"
#include "ui/widgets/input-guard.h"
#include "ui/widgets/reveal.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(HxRuleForm, hx_rule_form, HX, RULE_FORM, GtkBox)

typedef struct {
    HxRuleForm *form;
    GtkWidget *card, *header;
    GtkWidget *sections[HX_N_RULE_KEYS];
} Part;

struct _HxRuleForm {
    GtkBox parent_instance;
    HxRuleDocument *document;
    GtkWidget *cards, *add_part;
    Part parts[HX_MAX_PARTS];
    guint n_parts;
    int heading_chars;
};

G_DEFINE_FINAL_TYPE(HxRuleForm, hx_rule_form, GTK_TYPE_BOX)

static GtkWidget *new_card(const char *name)
{
    GtkWidget *card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

    gtk_widget_add_css_class(card, "hx-card");
    gtk_widget_add_css_class(card, "hx-rule-card");
    hx_accessible_set_name(card, name);
    return card;
}

static void add_sections(Part *part, GtkWidget *card, HxRuleKey first, HxRuleKey last)
{
    HxRuleForm *self = part->form;

    for (HxRuleKey key = first; key <= last; key++) {
        part->sections[key] =
            hx_key_section_new(self->document, part - self->parts, key, self->heading_chars);
        gtk_box_append(GTK_BOX(card), part->sections[key]);
    }
}

static void focus_part(HxRuleForm *self, guint index)
{
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    gtk_widget_child_focus(self->parts[index].sections[HX_RULE_WHEN], GTK_DIR_TAB_FORWARD);
}

static void remove_part_cb(Part *part)
{
    HxRuleForm *self = part->form;
    guint index = part - self->parts;

    hx_rule_document_remove_part(self->document, index);
    focus_part(self, MIN(index, self->n_parts - 1));
    hx_input_guard_raise(GTK_WIDGET(self), HX_GUARD_STEP);
}

static void add_part_cb(HxRuleForm *self)
{
    hx_rule_document_add_part(self->document);
    focus_part(self, self->n_parts - 1);
    hx_widget_reveal(self->parts[self->n_parts - 1].card);
    hx_input_guard_raise(GTK_WIDGET(self), HX_GUARD_STEP);
}

static void add_card(HxRuleForm *self)
{
    Part *part = &self->parts[self->n_parts++];
    g_autofree char *name = hx_text_fill(_("Part {number}"), "number", hx_digits(self->n_parts).text, NULL);
    g_autofree char *removal =
        hx_text_fill(_("Remove part {number}"), "number", hx_digits(self->n_parts).text, NULL);
    GtkWidget *title = hx_label_new(name, "hx-title");
    GtkWidget *remove = hx_icon_button_new("user-trash-symbolic", removal);

    *part = (Part){self, new_card(name), .header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6)};
    gtk_widget_set_hexpand(title, TRUE);
    gtk_widget_add_css_class(part->header, "hx-rule-key");
    gtk_box_append(GTK_BOX(part->header), title);
    gtk_box_append(GTK_BOX(part->header), remove);
    gtk_box_append(GTK_BOX(part->card), part->header);
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_part_cb), part);
    add_sections(part, part->card, HX_RULE_WHEN, HX_RULE_DO);
    /* The first part's words are the whole rule's. */
    if (part > self->parts)
        add_sections(part, part->card, HX_RULE_TITLE, HX_RULE_SUMMARY);
    gtk_box_append(GTK_BOX(self->cards), part->card);
}

static void refresh(HxRuleForm *self)
{
    const HxRuleSource *source = hx_rule_document_get_source(self->document);
    guint n_parts = hx_rule_source_get_n_parts(source);
    HxRuleFault fault;
    gboolean is_valid = hx_rule_source_check(source, &fault, NULL);

    while (self->n_parts > n_parts)
        gtk_box_remove(GTK_BOX(self->cards), self->parts[--self->n_parts].card);
    while (self->n_parts < n_parts)
        add_card(self);
    for (guint part = 0; part < n_parts; part++) {
        gtk_widget_set_visible(self->parts[part].header, n_parts > 1);
        for (HxRuleKey key = 0; key < HX_N_RULE_KEYS; key++) {
            if (self->parts[part].sections[key] != NULL)
                hx_key_section_refresh(self->parts[part].sections[key],
                                       !is_valid && fault.part == part && fault.key == key);
        }
    }
    gtk_widget_set_sensitive(self->add_part, n_parts < HX_MAX_PARTS);
}

static gboolean hx_rule_form_grab_focus(GtkWidget *widget)
{
    focus_part(HX_RULE_FORM(widget), 0);
    return TRUE;
}

static void hx_rule_form_finalize(GObject *object)
{
    g_object_unref(HX_RULE_FORM(object)->document);
    G_OBJECT_CLASS(hx_rule_form_parent_class)->finalize(object);
}

static void hx_rule_form_class_init(HxRuleFormClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_rule_form_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = hx_rule_form_grab_focus;
}

static void hx_rule_form_init(HxRuleForm *self)
{
    self->heading_chars = hx_key_section_count_heading_chars();
    self->cards = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    self->add_part =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Add Another Part"), "halign", GTK_ALIGN_CENTER,
                     "tooltip-text", _("One part may earn tokens, and another spend them."), NULL);
    g_signal_connect_swapped(self->add_part, "clicked", G_CALLBACK(add_part_cb), self);
}

GtkWidget *hx_rule_form_new(HxRuleDocument *document)
{
    HxRuleForm *self =
        g_object_new(hx_rule_form_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
    GtkWidget *words = new_card(_("Title and summary")), *points = new_card(_("Tokens and award"));

    self->document = g_object_ref(document);
    add_card(self);
    add_sections(self->parts, words, HX_RULE_TITLE, HX_RULE_SUMMARY);
    add_sections(self->parts, points, HX_RULE_TOKENS, HX_RULE_AWARD);
    gtk_box_append(GTK_BOX(self), words);
    gtk_box_append(GTK_BOX(self), self->cards);
    gtk_box_append(GTK_BOX(self), self->add_part);
    gtk_box_append(GTK_BOX(self), points);
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
