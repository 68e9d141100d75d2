/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rule editor's page: its header, its actions and the live sentence. */
#include "ui/rule-editor/rule-editor.h"

#include "config.h"
#include "play/rule-shelf.h"
#include "storage/document.h"
#include "ui/rule-editor/rule-widgets.h"
#include "ui/widgets/file-dialogs.h"
#include "ui/widgets/input-guard.h"
#include "ui/widgets/page.h"
#include "ui/widgets/rule-chooser.h"
#include "ui/widgets/scrolling-page.h"
#include "ui/widgets/shortcuts.h"

#include <glib/gi18n.h>

#define LIBRARY_WIDTH 640

G_DECLARE_FINAL_TYPE(HxRuleEditor, hx_rule_editor, HX, RULE_EDITOR, GtkBox)

struct _HxRuleEditor {
    GtkBox parent_instance;
    GtkWidget *history_buttons, *undo_button, *redo_button, *save_buttons, *fault;
    GtkLabel *name, *sentence;
    AdwBin *form_bin, *trial_bin;

    HxRuleDocument *document;
    AdwWindowTitle *title;
    gboolean has_warned;
};

G_DEFINE_FINAL_TYPE(HxRuleEditor, hx_rule_editor, GTK_TYPE_BOX)

static HxRuleDocument *get_document(GtkWidget *editor)
{
    return HX_RULE_EDITOR(editor)->document;
}

static void show_sentence(HxRuleEditor *self)
{
    const HxRuleSource *source = hx_rule_document_get_source(self->document);
    g_autofree char *lines = hx_rule_source_describe(source, hx_catalog_current());
    g_auto(GStrv) parts = g_strsplit(lines, "\n", -1);
    g_autofree char *paragraphs = g_strjoinv("\n\n", parts);
    HxRuleFault fault;
    const char *reason = hx_rule_source_check(source, &fault, NULL) ? NULL : _(fault.reason);

    gtk_label_set_text(self->sentence, paragraphs);
    if (g_strcmp0(reason, gtk_label_get_text(GTK_LABEL(self->fault))) != 0)
        hx_label_show_refusal(self->fault, reason);
}

static void refresh(HxRuleEditor *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_autofree char *title = hx_rule_document_dup_title(self->document);
    gboolean modified = hx_rule_document_is_modified(self->document);

    adw_window_title_set_subtitle(self->title, modified ? _("Draft") : "");
    gtk_label_set_text(self->name, title);
    show_sentence(self);
    gtk_widget_action_set_enabled(widget, "rule.undo", hx_rule_document_can_undo(self->document));
    gtk_widget_action_set_enabled(widget, "rule.redo", hx_rule_document_can_redo(self->document));
    gtk_widget_action_set_enabled(widget, "rule.revert", modified);
    gtk_widget_action_set_enabled(widget, "rule.delete", hx_rule_document_get_saved(self->document) != NULL);
}

static void not_kept_cb(HxRuleEditor *self, const char *message)
{
    g_autoptr(GError) error = g_error_new_literal(G_IO_ERROR, G_IO_ERROR_FAILED, message);

    if (!self->has_warned && gtk_widget_get_mapped(GTK_WIDGET(self)))
        hx_page_show_error(GTK_WIDGET(self), _("The Rule Was Not Saved"), error);
    self->has_warned = TRUE;
}

/* A fault is told in the editor's words, without a file's groups and keys. */
static const HxMechanic *finish(GtkWidget *editor, const HxMechanic *(*make)(HxRuleDocument *, GError **) )
{
    g_autoptr(GError) error = NULL;
    const HxMechanic *rule = NULL;
    HxRuleFault fault;

    if (hx_rule_source_check(hx_rule_document_get_source(get_document(editor)), &fault, NULL))
        rule = make(get_document(editor), &error);
    else
        g_set_error_literal(&error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _(fault.reason));
    if (rule == NULL)
        hx_page_show_error(editor, _("The Rule Was Not Saved"), error);
    return rule;
}

static void save_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    const HxMechanic *rule = finish(editor, hx_rule_document_save);

    if (rule == NULL)
        return;

    g_autofree char *text = hx_text_fill(_("Saved “{title}” among your house rules"), "title",
                                         T_(hx_catalog_current(), rule->title), NULL);

    hx_page_toast(editor, text);
    if (g_str_equal(action, "rule.done"))
        gtk_widget_activate_action(editor, "win.back", NULL);
}

static void export_chosen_cb(GtkWidget *window, GFile *file, gpointer rule)
{
    g_autofree char *text = hx_rule_source_dup_text(hx_house_get_source(rule));
    g_autofree char *stamp = NULL;
    g_autoptr(GError) error = NULL;

    if (file == NULL)
        return;
    if (hx_document_write(file, text, &stamp, &error))
        hx_files_show_saved(window, file);
    else
        hx_files_show_write_error(window, file, error);
}

static void export_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    const HxMechanic *rule = finish(editor, hx_rule_document_compile);

    if (rule == NULL)
        return;

    g_autofree char *name = hx_document_suggest_name(T_(hx_catalog_current(), rule->title), HX_RULE_SUFFIX);
    HxFileRequest request = {HX_FILE_SAVE, _("Save As"), name, {hx_files_get_rule_type()}};

    hx_choose_file(hx_page_get_window(editor), &request, export_chosen_cb, (gpointer) rule);
}

static void restore(GtkWidget *window, gpointer rule)
{
    g_autoptr(GError) error = NULL;

    if (!hx_rule_shelf_restore(hx_rule_shelf_get_default(), *(const HxMechanic **) rule, &error))
        hx_page_show_error(window, _("The Rule Was Not Saved"), error);
}

static void delete_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    const HxMechanic *rule = hx_rule_document_get_saved(get_document(editor));
    g_autoptr(GError) error = NULL;

    if (!hx_rule_document_delete(get_document(editor), &error)) {
        hx_page_show_error(editor, _("The Rule Was Not Deleted"), error);
        return;
    }
    hx_files_offer_undo(editor, T_(hx_catalog_current(), rule->title), restore,
                        g_memdup2(&rule, sizeof(gpointer)), g_free);
    gtk_widget_activate_action(editor, "win.back", NULL);
}

static void undo_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    hx_rule_document_undo(get_document(editor));
}

static void redo_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    hx_rule_document_redo(get_document(editor));
}

static void revert_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    hx_rule_document_revert(get_document(editor));
}

static void say_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    hx_announce(editor, gtk_label_get_text(HX_RULE_EDITOR(editor)->sentence));
}

static gboolean hx_rule_editor_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(adw_bin_get_child(HX_RULE_EDITOR(widget)->form_bin));
}

static void hx_rule_editor_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(hx_rule_editor_parent_class)->unmap(widget);
    hx_rule_document_keep(get_document(widget));
}

static void hx_rule_editor_finalize(GObject *object)
{
    g_object_unref(HX_RULE_EDITOR(object)->document);
    G_OBJECT_CLASS(hx_rule_editor_parent_class)->finalize(object);
}

static void hx_rule_editor_class_init(HxRuleEditorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = hx_rule_editor_finalize;
    widget_class->grab_focus = hx_rule_editor_grab_focus;
    widget_class->unmap = hx_rule_editor_unmap;
    gtk_widget_class_install_action(widget_class, "rule.save", NULL, save_cb);
    gtk_widget_class_install_action(widget_class, "rule.done", NULL, save_cb);
    gtk_widget_class_install_action(widget_class, "rule.export", NULL, export_cb);
    gtk_widget_class_install_action(widget_class, "rule.delete", NULL, delete_cb);
    gtk_widget_class_install_action(widget_class, "rule.undo", NULL, undo_cb);
    gtk_widget_class_install_action(widget_class, "rule.redo", NULL, redo_cb);
    gtk_widget_class_install_action(widget_class, "rule.revert", NULL, revert_cb);
    gtk_widget_class_install_action(widget_class, "rule.say", NULL, say_cb);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                HX_RESOURCE_PATH "/ui/rule-editor/rule-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, HxRuleEditor, history_buttons);
    gtk_widget_class_bind_template_child(widget_class, HxRuleEditor, undo_button);
    gtk_widget_class_bind_template_child(widget_class, HxRuleEditor, redo_button);
    gtk_widget_class_bind_template_child(widget_class, HxRuleEditor, save_buttons);
    gtk_widget_class_bind_template_child(widget_class, HxRuleEditor, fault);
    gtk_widget_class_bind_template_child(widget_class, HxRuleEditor, name);
    gtk_widget_class_bind_template_child(widget_class, HxRuleEditor, sentence);
    gtk_widget_class_bind_template_child(widget_class, HxRuleEditor, form_bin);
    gtk_widget_class_bind_template_child(widget_class, HxRuleEditor, trial_bin);
}

static void hx_rule_editor_init(HxRuleEditor *self)
{
    g_autoptr(GMenu) menu = g_menu_new();
    AdwHeaderBar *header;

    gtk_widget_init_template(GTK_WIDGET(self));
    g_menu_append(menu, _("Export…"), "rule.export");
    g_menu_append(menu, _("Discard Changes"), "rule.revert");
    g_menu_append(menu, _("Delete Rule"), "rule.delete");
    header = hx_page_header_new(_("Rule Editor"), NULL, G_MENU_MODEL(menu));
    self->title = ADW_WINDOW_TITLE(adw_header_bar_get_title_widget(header));
    adw_header_bar_pack_start(header, self->history_buttons);
    adw_header_bar_pack_end(header, self->save_buttons);
    gtk_box_prepend(GTK_BOX(self), GTK_WIDGET(header));
    hx_input_guard_exempt(self->undo_button);
    hx_input_guard_exempt(self->redo_button);
    hx_shortcuts_add(GTK_WIDGET(self), "rule.");
}

static GtkWidget *build_editor(gpointer document)
{
    HxRuleEditor *self = g_object_new(hx_rule_editor_get_type(), NULL);

    self->document = g_object_ref(document);
    adw_bin_set_child(self->form_bin, hx_rule_form_new(document));
    adw_bin_set_child(self->trial_bin, hx_trial_panel_new(document));
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "not-kept", G_CALLBACK(not_kept_cb), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}

void hx_rule_editor_open(GtkWidget *from, HxRuleDocument *document)
{
    if (hx_rule_document_is_modified(document))
        hx_page_toast(from, _("Your unsaved changes are back."));
    g_signal_connect_object(g_application_get_default(), "shutdown", G_CALLBACK(hx_rule_document_keep),
                            document, G_CONNECT_SWAPPED);
    hx_page_push(from, build_editor, g_object_ref(document), g_object_unref);
}

static GtkWidget *build_library(gpointer unused)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);

    gtk_widget_add_css_class(content, "hx-rule-page");
    gtk_box_append(
        GTK_BOX(content),
        hx_label_new(_("Write a rule of your own, or begin with one of these. You switch rules on when "
                       "you set up a game."),
                     NULL));
    gtk_box_append(GTK_BOX(content), hx_rule_chooser_new(FALSE));
    return hx_scrolling_page_new(_("House Rules"), content, LIBRARY_WIDTH);
}

void hx_rule_editor_open_library(GtkWidget *from)
{
    hx_page_push(from, build_library, NULL, NULL);
}
