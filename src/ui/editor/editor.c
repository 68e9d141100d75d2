/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The board editor's page: its header, its actions and saving. */
#include "ui/editor/editor.h"

#include "config.h"
#include "ui/editor/editor-widgets.h"
#include "ui/widgets/file-dialogs.h"
#include "ui/widgets/page.h"
#include "ui/widgets/sheet-export.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(HxEditor, hx_editor, HX, EDITOR, GtkBox)

typedef void (*AfterSave)(GtkWidget *editor, const HxScenario *saved);

struct _HxEditor {
    GtkBox parent_instance;
    GtkWidget *history_buttons, *save_buttons, *sidebar;
    GtkStack *panels;
    GtkBox *board_card;
    GtkLabel *hint;

    HxScenarioDocument *document;
    AdwWindowTitle *title;
    GtkWidget *canvas, *toolbox;
    gint64 told_of_ports;
    gboolean has_warned;
    AfterSave after_save;
};

G_DEFINE_FINAL_TYPE(HxEditor, hx_editor, GTK_TYPE_BOX)

static void refresh(HxEditor *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gboolean modified = hx_scenario_document_is_modified(self->document);

    adw_window_title_set_title(self->title, hx_scenario_document_get_scenario(self->document)->name);
    adw_window_title_set_subtitle(self->title, modified ? _("Draft") : _("Board Editor"));
    gtk_widget_action_set_enabled(widget, "editor.undo", hx_scenario_document_can_undo(self->document));
    gtk_widget_action_set_enabled(widget, "editor.redo", hx_scenario_document_can_redo(self->document));
    gtk_widget_action_set_enabled(widget, "editor.revert", modified);
    gtk_widget_action_set_enabled(widget, "editor.export-sheet",
                                  hx_scenario_document_get_review(self->document)->setup != NULL);
}

static void show_hint(HxEditor *self)
{
    gtk_label_set_text(self->hint, hx_tool_get_hint(hx_scenario_document_get_tool(self->document)));
}

static void not_kept_cb(HxEditor *self, const char *message)
{
    g_autoptr(GError) error = g_error_new_literal(G_IO_ERROR, G_IO_ERROR_FAILED, message);

    if (!self->has_warned && gtk_widget_get_mapped(GTK_WIDGET(self)))
        hx_page_show_error(GTK_WIDGET(self), _("The Scenario Was Not Saved"), error);
    self->has_warned = TRUE;
}

/* Once for a stroke across several. */
static void ports_lost_cb(HxEditor *self)
{
    if (g_get_monotonic_time() - self->told_of_ports > 2 * G_TIME_SPAN_SECOND)
        hx_page_toast(GTK_WIDGET(self), _("A port or a site for one lost its coast. Undo brings it back."));
    self->told_of_ports = g_get_monotonic_time();
}

static void say_saved(GtkWidget *editor, const HxScenario *saved)
{
    hx_page_toast(editor, _("Saved. The scenario is on the start page."));
}

static void export(GtkWidget *editor, const HxScenario *saved)
{
    g_autofree char *path = hx_scenario_dup_user_path(saved->id);
    g_autoptr(GFile) file = g_file_new_for_path(path);

    hx_files_export_copy(editor, file, hx_scenario_get_name(saved), hx_files_get_scenario_type());
}

static void conflict_cb(GtkWidget *editor, const char *response, gpointer data)
{
    HxEditor *self = HX_EDITOR(editor);
    g_autoptr(HxScenario) saved = NULL;
    g_autoptr(GError) error = NULL;

    if (!g_str_equal(response, "copy"))
        return;
    saved = hx_scenario_document_save_copy(self->document, &error);
    if (saved)
        self->after_save(editor, saved);
    else
        hx_page_show_error(editor, _("The Scenario Was Not Saved"), error);
}

static void save(GtkWidget *editor, AfterSave after_save)
{
    const HxAlert conflict = {
        .heading = _("The Scenario Was Not Saved"),
        .body =
            _("Its file was changed by another window or program. Save your version as a copy to keep both."),
        .responses = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                      {"copy", _("_Save a Copy"), ADW_RESPONSE_SUGGESTED}},
        .default_response = "copy",
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(HxScenario) saved = hx_scenario_document_save(HX_EDITOR(editor)->document, &error);

    HX_EDITOR(editor)->after_save = after_save;
    if (saved)
        after_save(editor, saved);
    else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        hx_show_alert(editor, &conflict, conflict_cb, NULL);
    else
        hx_page_show_error(editor, _("The Scenario Was Not Saved"), error);
}

static void save_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    save(editor, say_saved);
}

static void play_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    save(editor, hx_page_set_up);
}

static void export_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    save(editor, export);
}

/* For the usual number of players if this is their map, and otherwise for the most that it takes. */
static void export_sheet_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    HxScenarioDocument *document = HX_EDITOR(editor)->document;
    const HxScenario *scenario = hx_scenario_document_get_scenario(document);
    g_autoptr(HxSetup) usual =
        hx_setup_new(scenario, &(HxChoices){.n_seats = hx_scenario_get_usual_players(scenario)}, NULL);
    gboolean fits = usual && hx_scenario_get_map(scenario, hx_setup_get_rules(usual)->n_clans) ==
                                 hx_scenario_document_get_map(document);

    hx_sheet_export(editor, scenario, fits ? usual : hx_scenario_document_get_review(document)->setup, NULL);
}

static void import_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    hx_files_choose_and_open(editor, TRUE);
}

static void undo_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    hx_scenario_document_undo(HX_EDITOR(editor)->document);
}

static void redo_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    hx_scenario_document_redo(HX_EDITOR(editor)->document);
}

static void revert_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    hx_scenario_document_revert(HX_EDITOR(editor)->document);
}

static void switch_focus_cb(GtkWidget *editor, const char *action, GVariant *parameter)
{
    HxEditor *self = HX_EDITOR(editor);

    if (gtk_widget_get_state_flags(self->sidebar) & GTK_STATE_FLAG_FOCUS_WITHIN) {
        gtk_widget_grab_focus(self->canvas);
    } else {
        gtk_stack_set_visible_child_name(self->panels, "tools");
        gtk_widget_grab_focus(self->toolbox);
    }
}

static gboolean hx_editor_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(HX_EDITOR(widget)->canvas);
}

static void hx_editor_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(hx_editor_parent_class)->unmap(widget);
    hx_scenario_document_keep(HX_EDITOR(widget)->document);
}

static void hx_editor_finalize(GObject *object)
{
    g_object_unref(HX_EDITOR(object)->document);
    G_OBJECT_CLASS(hx_editor_parent_class)->finalize(object);
}

static void install_actions(GtkWidgetClass *klass)
{
    gtk_widget_class_install_action(klass, "editor.save", NULL, save_cb);
    gtk_widget_class_install_action(klass, "editor.play", NULL, play_cb);
    gtk_widget_class_install_action(klass, "editor.export", NULL, export_cb);
    gtk_widget_class_install_action(klass, "editor.export-sheet", NULL, export_sheet_cb);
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
    gtk_widget_class_bind_template_child(widget_class, HxEditor, board_card);
    gtk_widget_class_bind_template_child(widget_class, HxEditor, hint);
}

static void hx_editor_init(HxEditor *self)
{
    g_autoptr(GMenu) menu = g_menu_new();
    AdwHeaderBar *header;

    gtk_widget_init_template(GTK_WIDGET(self));
    g_menu_append(menu, _("Export…"), "editor.export");
    g_menu_append(menu, _("Export Set-up Sheet…"), "editor.export-sheet");
    g_menu_append(menu, _("Import…"), "editor.import");
    g_menu_append(menu, _("Discard Changes"), "editor.revert");
    header = hx_page_header_new("", NULL, G_MENU_MODEL(menu));
    self->title = ADW_WINDOW_TITLE(adw_header_bar_get_title_widget(header));
    adw_header_bar_pack_start(header, self->history_buttons);
    adw_header_bar_pack_end(header, self->save_buttons);
    gtk_box_prepend(GTK_BOX(self), GTK_WIDGET(header));
}

static void add_panel(HxEditor *self, const char *name, const char *title, GtkWidget *panel)
{
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", panel, NULL);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                       "child", viewport, NULL);
    GtkWidget *tab;

    /* Right to left, GTK 4.8 leaves room for the scrollbar and does not show it. */
    gtk_widget_set_direction(scroller, GTK_TEXT_DIR_LTR);
    gtk_widget_add_css_class(panel, "hx-wizard-panel");
    gtk_stack_add_titled(self->panels, scroller, name, title);
    /* Long titles must not take the board's room. */
    tab = gtk_widget_get_last_child(gtk_widget_get_first_child(self->sidebar));
    gtk_widget_set_tooltip_text(tab, title);
    if (GTK_IS_LABEL(gtk_widget_get_first_child(tab)))
        gtk_label_set_ellipsize(GTK_LABEL(gtk_widget_get_first_child(tab)), PANGO_ELLIPSIZE_END);
}

static GtkWidget *build_page(gpointer document)
{
    HxEditor *self = g_object_new(hx_editor_get_type(), NULL);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "vexpand", TRUE, NULL);

    self->document = g_object_ref(document);
    self->canvas = hx_map_canvas_new(document);
    self->toolbox = hx_toolbox_new(document);
    gtk_overlay_set_child(GTK_OVERLAY(overlay), self->canvas);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), hx_island_bar_new(document, self->canvas));
    gtk_box_append(self->board_card, overlay);
    gtk_box_append(self->board_card, hx_review_panel_new(document));
    add_panel(self, "tools", _("Board"), self->toolbox);
    /* Translators: the tab for what lies in the game's box: tiles, discs, pieces and cards. */
    add_panel(self, "box", C_("editor tab", "Box"), hx_box_panel_new(document));
    add_panel(self, "rules", _("Rules"), hx_scenario_panel_new(document));
    add_panel(self, "balance", _("Balance"), hx_balance_panel_new(document));
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "view-changed", G_CALLBACK(show_hint), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "not-kept", G_CALLBACK(not_kept_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "ports-lost", G_CALLBACK(ports_lost_cb), self, G_CONNECT_SWAPPED);
    refresh(self);
    show_hint(self);
    return GTK_WIDGET(self);
}

void hx_editor_open(GtkWidget *from, const HxScenario *scenario)
{
    HxScenarioDocument *document = hx_scenario_document_new(scenario);

    if (hx_scenario_document_is_modified(document))
        hx_page_toast(from, _("Your unsaved changes are back."));
    hx_page_push(from, build_page, document, g_object_unref);
}
