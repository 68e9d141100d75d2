/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/editor/editor.h"

#include "config.h"
#include "ui/editor/parts.h"
#include "ui/widgets/file-dialogs.h"
#include "ui/widgets/page.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(HxEditor, hx_editor, HX, EDITOR, GtkBox)

struct _HxEditor {
    GtkBox parent_instance;
    GtkWidget *history_buttons, *save_buttons, *sidebar;
    GtkStack *panels;
    GtkBox *worktop;
    GtkLabel *hint;
    AdwBin *tools_bin, *rules_bin, *balance_bin;

    HxSketch *sketch;
    AdwWindowTitle *title;
    GtkWidget *canvas;
    gboolean has_warned;
};

G_DEFINE_FINAL_TYPE(HxEditor, hx_editor, GTK_TYPE_BOX)

static void refresh(HxEditor *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gboolean modified = hx_sketch_is_modified(self->sketch);

    adw_window_title_set_title(self->title, hx_sketch_get_scenario(self->sketch)->name);
    adw_window_title_set_subtitle(self->title, modified ? _("Draft") : _("Board Editor"));
    gtk_widget_action_set_enabled(widget, "editor.undo", hx_sketch_can_undo(self->sketch));
    gtk_widget_action_set_enabled(widget, "editor.redo", hx_sketch_can_redo(self->sketch));
    gtk_widget_action_set_enabled(widget, "editor.revert", modified);
}

static void show_hint(HxEditor *self)
{
    gtk_label_set_text(self->hint, hx_tool_get_hint(hx_sketch_get_tool(self->sketch)));
}

static void not_kept_cb(HxEditor *self, const char *message)
{
    g_autoptr(GError) error = g_error_new_literal(G_IO_ERROR, G_IO_ERROR_FAILED, message);

    if (!self->has_warned && gtk_widget_get_mapped(GTK_WIDGET(self)))
        hx_page_show_error(GTK_WIDGET(self), _("The Scenario Was Not Saved"), error);
    self->has_warned = TRUE;
}

static HxScenario *save(HxEditor *self)
{
    g_autoptr(GError) error = NULL;
    HxScenario *saved = hx_sketch_save(self->sketch, &error);

    if (!saved)
        hx_page_show_error(GTK_WIDGET(self), _("The Scenario Was Not Saved"), error);
    return saved;
}

static void save_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    g_autoptr(HxScenario) saved = save(HX_EDITOR(editor));

    if (saved)
        hx_page_toast(editor, _("Saved. The scenario is on the start page."));
}

static void play_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    g_autoptr(HxScenario) saved = save(HX_EDITOR(editor));

    if (saved)
        hx_page_set_up(editor, saved);
}

static void export_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    g_autoptr(HxScenario) saved = save(HX_EDITOR(editor));
    g_autofree char *path = saved ? hx_scenario_dup_user_path(saved->id) : NULL;
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;

    if (file)
        hx_files_export_copy(editor, file, hx_scenario_get_name(saved), hx_files_get_scenario_type());
}

static void import_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    hx_files_choose_and_open(editor, TRUE);
}

static void undo_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    hx_sketch_undo(HX_EDITOR(editor)->sketch);
}

static void redo_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    hx_sketch_redo(HX_EDITOR(editor)->sketch);
}

static void revert_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    hx_sketch_revert(HX_EDITOR(editor)->sketch);
}

static void switch_focus_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    HxEditor *self = HX_EDITOR(editor);

    if (gtk_widget_get_state_flags(self->sidebar) & GTK_STATE_FLAG_FOCUS_WITHIN) {
        gtk_widget_grab_focus(self->canvas);
    } else {
        gtk_stack_set_visible_child_name(self->panels, "tools");
        gtk_widget_grab_focus(adw_bin_get_child(self->tools_bin));
    }
}

static gboolean hx_editor_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(HX_EDITOR(widget)->canvas);
}

static void hx_editor_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(hx_editor_parent_class)->unmap(widget);
    hx_sketch_keep(HX_EDITOR(widget)->sketch);
}

static void hx_editor_finalize(GObject *object)
{
    g_object_unref(HX_EDITOR(object)->sketch);
    G_OBJECT_CLASS(hx_editor_parent_class)->finalize(object);
}

static void install_actions(GtkWidgetClass *klass)
{
    gtk_widget_class_install_action(klass, "editor.save", NULL, save_cb);
    gtk_widget_class_install_action(klass, "editor.play", NULL, play_cb);
    gtk_widget_class_install_action(klass, "editor.export", NULL, export_cb);
    gtk_widget_class_install_action(klass, "editor.import", NULL, import_cb);
    gtk_widget_class_install_action(klass, "editor.undo", NULL, undo_cb);
    gtk_widget_class_install_action(klass, "editor.redo", NULL, redo_cb);
    gtk_widget_class_install_action(klass, "editor.revert", NULL, revert_cb);
    gtk_widget_class_install_action(klass, "editor.switch-focus", NULL, switch_focus_cb);
}

static void hx_editor_class_init(HxEditorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = hx_editor_finalize;
    widget_class->grab_focus = hx_editor_grab_focus;
    widget_class->unmap = hx_editor_unmap;
    install_actions(widget_class);
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/editor/editor.ui");
    gtk_widget_class_bind_template_child(widget_class, HxEditor, history_buttons);
    gtk_widget_class_bind_template_child(widget_class, HxEditor, save_buttons);
    gtk_widget_class_bind_template_child(widget_class, HxEditor, sidebar);
    gtk_widget_class_bind_template_child(widget_class, HxEditor, panels);
    gtk_widget_class_bind_template_child(widget_class, HxEditor, worktop);
    gtk_widget_class_bind_template_child(widget_class, HxEditor, hint);
    gtk_widget_class_bind_template_child(widget_class, HxEditor, tools_bin);
    gtk_widget_class_bind_template_child(widget_class, HxEditor, rules_bin);
    gtk_widget_class_bind_template_child(widget_class, HxEditor, balance_bin);
}

static void hx_editor_init(HxEditor *self)
{
    g_autoptr(GMenu) menu = g_menu_new();
    AdwHeaderBar *header;

    gtk_widget_init_template(GTK_WIDGET(self));
    g_menu_append(menu, _("Export…"), "editor.export");
    g_menu_append(menu, _("Import…"), "editor.import");
    g_menu_append(menu, _("Discard Changes"), "editor.revert");
    header = hx_page_header_new("", NULL, G_MENU_MODEL(menu));
    self->title = ADW_WINDOW_TITLE(adw_header_bar_get_title_widget(header));
    adw_header_bar_pack_start(header, self->history_buttons);
    adw_header_bar_pack_end(header, self->save_buttons);
    gtk_box_prepend(GTK_BOX(self), GTK_WIDGET(header));
}

static GtkWidget *build_page(gpointer sketch)
{
    HxEditor *self = g_object_new(hx_editor_get_type(), NULL);

    self->sketch = g_object_ref(sketch);
    self->canvas = hx_canvas_new(sketch);
    gtk_widget_set_vexpand(self->canvas, TRUE);
    gtk_box_append(self->worktop, self->canvas);
    gtk_box_append(self->worktop, hx_review_panel_new(sketch));
    adw_bin_set_child(self->tools_bin, hx_toolbox_new(sketch));
    adw_bin_set_child(self->rules_bin, hx_scenario_panel_new(sketch));
    adw_bin_set_child(self->balance_bin, hx_balance_panel_new(sketch));
    g_signal_connect_object(sketch, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(sketch, "tool-changed", G_CALLBACK(show_hint), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(sketch, "not-kept", G_CALLBACK(not_kept_cb), self, G_CONNECT_SWAPPED);
    refresh(self);
    show_hint(self);
    return GTK_WIDGET(self);
}

void hx_editor_open(GtkWidget *from, const HxScenario *scenario)
{
    HxSketch *sketch = hx_sketch_new(scenario);

    if (hx_sketch_is_modified(sketch))
        hx_page_toast(from, _("Your unsaved changes are back."));
    hx_page_push(from, build_page, sketch, g_object_unref);
}
