/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One picker of a rule's row. */
#include "ui/rule-editor/rule-widgets.h"

#include "ui/widgets/input-guard.h"
#include "words/terms.h"

G_DECLARE_FINAL_TYPE(HxSlotPicker, hx_slot_picker, HX, SLOT_PICKER, GtkBox)

struct _HxSlotPicker {
    GtkBox parent_instance;
    HxRuleDocument *document;
    HxRuleItem item;
    guint slot;

    GtkSpinButton *spin;
    GtkDropDown *list;
    GtkLabel *only;
    GtkListItemFactory *worded, *bare;
    guint chosen, number;
    gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE(HxSlotPicker, hx_slot_picker, GTK_TYPE_BOX)

static void selected_cb(HxSlotPicker *self)
{
    guint option = gtk_drop_down_get_selected(self->list);

    if (self->is_refreshing || option == self->chosen || option == GTK_INVALID_LIST_POSITION)
        return;
    hx_rule_document_pick(self->document, self->item, self->slot, option, MAX(self->number, 1));
}

static gboolean read_number(HxSlotPicker *self, guint64 *number)
{
    double least, most;

    gtk_spin_button_get_range(self->spin, &least, &most);
    return g_ascii_string_to_unsigned(gtk_editable_get_text(GTK_EDITABLE(self->spin)), 10, (guint64) least,
                                      (guint64) most, number, NULL);
}

/* The sentence follows each digit, and Save needs no Return first. */
static void typed_cb(HxSlotPicker *self)
{
    guint64 number;

    if (!self->is_refreshing && read_number(self, &number) && number != self->number)
        hx_rule_document_pick(self->document, self->item, self->slot, self->chosen, (guint) number);
}

static gboolean has_options(HxSlotPicker *self, const GArray *options)
{
    GListModel *model = gtk_drop_down_get_model(self->list);

    if (model == NULL || g_list_model_get_n_items(model) != options->len)
        return FALSE;
    for (guint i = 0; i < options->len; i++) {
        if (!g_str_equal(gtk_string_list_get_string(GTK_STRING_LIST(model), i),
                         g_array_index(options, HxGrammarOption, i).label))
            return FALSE;
    }
    return TRUE;
}

static void show_options(HxSlotPicker *self, const HxGrammarSlot *slot, GtkListItemFactory *factory)
{
    if (!has_options(self, slot->options)) {
        g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);

        for (guint i = 0; i < slot->options->len; i++)
            gtk_string_list_append(labels, g_array_index(slot->options, HxGrammarOption, i).label);
        gtk_drop_down_set_model(self->list, G_LIST_MODEL(labels));
    }
    gtk_drop_down_set_selected(self->list, slot->chosen);
    if (gtk_drop_down_get_factory(self->list) != factory)
        gtk_drop_down_set_factory(self->list, factory);
}

static void show_number(HxSlotPicker *self, const HxGrammarOption *option)
{
    guint64 shown;
    double least, most;

    gtk_spin_button_get_range(self->spin, &least, &most);
    if ((guint) least != option->least || (guint) most != option->most)
        gtk_spin_button_set_range(self->spin, option->least, option->most);
    if (!read_number(self, &shown) || shown != self->number)
        gtk_spin_button_set_value(self->spin, self->number);
}

void hx_slot_picker_show(GtkWidget *picker, const HxGrammarSlot *slot, const char *row_name)
{
    HxSlotPicker *self = HX_SLOT_PICKER(picker);
    const HxGrammarOption *option = &g_array_index(slot->options, HxGrammarOption, slot->chosen);
    gboolean is_number = option->words == NULL, has_choice = slot->options->len > 1;
    g_autofree char *purpose = g_str_equal(row_name, slot->title)
                                   ? g_strdup(row_name)
                                   : hx_term_labelled(hx_catalog_current(), row_name, slot->title);
    g_autofree char *name = hx_term_labelled(hx_catalog_current(), purpose, option->label);

    self->is_refreshing = TRUE;
    self->chosen = slot->chosen;
    self->number = is_number ? slot->number : 0;
    show_options(self, slot, is_number ? self->bare : self->worded);
    if (is_number)
        show_number(self, option);
    gtk_label_set_text(self->only, option->label);
    gtk_widget_set_visible(GTK_WIDGET(self->spin), is_number);
    gtk_widget_set_visible(GTK_WIDGET(self->list), has_choice);
    gtk_widget_set_visible(GTK_WIDGET(self->only), !has_choice && !is_number);
    gtk_widget_set_halign(picker, is_number ? GTK_ALIGN_START : GTK_ALIGN_FILL);
    gtk_widget_set_tooltip_text(picker, slot->title);
    hx_accessible_set_name(self->spin, purpose);
    hx_accessible_set_name(self->list, name);
    /* The focus goes to the button inside. */
    hx_accessible_set_name(gtk_widget_get_first_child(GTK_WIDGET(self->list)), name);
    self->is_refreshing = FALSE;
}

static void set_up_label_cb(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(
        item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void bind_label_cb(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static void hx_slot_picker_finalize(GObject *object)
{
    HxSlotPicker *self = HX_SLOT_PICKER(object);

    g_object_unref(self->worded);
    g_object_unref(self->bare);
    g_object_unref(self->document);
    G_OBJECT_CLASS(hx_slot_picker_parent_class)->finalize(object);
}

/* A spin button that loses the focus as it goes would write to a row that is gone. */
static void hx_slot_picker_unroot(GtkWidget *widget)
{
    HX_SLOT_PICKER(widget)->is_refreshing = TRUE;
    GTK_WIDGET_CLASS(hx_slot_picker_parent_class)->unroot(widget);
}

static void hx_slot_picker_class_init(HxSlotPickerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_slot_picker_finalize;
    GTK_WIDGET_CLASS(klass)->unroot = hx_slot_picker_unroot;
}

static void hx_slot_picker_init(HxSlotPicker *self)
{
    self->spin = GTK_SPIN_BUTTON(gtk_spin_button_new_with_range(0, 1, 1));
    self->list = GTK_DROP_DOWN(gtk_drop_down_new(NULL, NULL));
    self->only = GTK_LABEL(hx_label_new("", NULL));
    self->worded = gtk_signal_list_item_factory_new();
    self->bare = gtk_signal_list_item_factory_new();
    g_signal_connect(self->worded, "setup", G_CALLBACK(set_up_label_cb), NULL);
    g_signal_connect(self->worded, "bind", G_CALLBACK(bind_label_cb), NULL);
    /* The list keeps GTK's own rows, whole and with their check mark. */
    gtk_drop_down_set_list_factory(self->list, gtk_drop_down_get_factory(self->list));
    g_object_set(self->spin, "width-chars", 2, "numeric", TRUE, "enable-undo", FALSE, NULL);
    gtk_widget_set_hexpand(GTK_WIDGET(self->list), TRUE);
    hx_input_guard_exempt(GTK_WIDGET(self->spin));

    gtk_widget_add_css_class(GTK_WIDGET(self), "linked");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->spin));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->only));
    g_signal_connect_object(self->list, "notify::selected", G_CALLBACK(selected_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->spin, "changed", G_CALLBACK(typed_cb), self, G_CONNECT_SWAPPED);
}

GtkWidget *hx_slot_picker_new(HxRuleDocument *document, HxRuleItem item, guint slot)
{
    HxSlotPicker *self = g_object_new(hx_slot_picker_get_type(), NULL);

    self->document = g_object_ref(document);
    self->item = item;
    self->slot = slot;
    return GTK_WIDGET(self);
}
