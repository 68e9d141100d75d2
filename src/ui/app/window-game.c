/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window's game: coming to the table, leaving it, and saying when it is not being saved. */
#include "ui/app/window-private.h"

#include "ui/compat.h"
#include "ui/widgets/file-dialogs.h"

#include <glib/gi18n.h>

HxGame *hx_window_get_game(HxWindow *self)
{
    return self->autosave != NULL ? hx_autosave_get_game(self->autosave) : NULL;
}

static char *dup_warning(HxAutosave *autosave)
{
    const char *problem = hx_autosave_get_problem(autosave);
    GFile *fallback = hx_autosave_get_fallback(autosave);

    if (fallback == NULL)
        /* Translators: {cause} is a whole sentence. */
        return hx_text_fill(_("This game is not being saved. {cause}"), "cause", problem, NULL);

    g_autofree char *name = hx_document_dup_name(fallback);
    /* Translators: {cause} is a whole sentence about the usual folder. */
    return hx_text_fill(_("This game is being saved to “{file}” instead. {cause}"), "file", name, "cause",
                        problem, NULL);
}

static void update_warning(HxWindow *self)
{
    gboolean failing = self->autosave != NULL && hx_autosave_get_problem(self->autosave) != NULL;

    if (failing) {
        g_autofree char *text = dup_warning(self->autosave);

        gtk_label_set_text(self->warning_label, text);
        gtk_button_set_label(GTK_BUTTON(self->warning_button), _("Save Elsewhere…"));
        if (!gtk_widget_get_visible(self->warning))
            hx_announce(GTK_WIDGET(self), text);
    }
    gtk_widget_set_visible(self->warning, failing);
}

void hx_window_follow_game(HxWindow *self)
{
    hx_window_follow_table(self);
    update_warning(self);
}

static void forked_cb(HxWindow *self)
{
    HxAlert alert = {
        .heading = _("The Game Was Changed Elsewhere"),
        .body = _("Both versions are kept: this one goes on as a separate game."),
        .responses = {{.id = "close", .label = _("_Close")}},
    };

    hx_show_alert(GTK_WIDGET(self), &alert, NULL, NULL);
}

static void cancel_leaving(HxAfterLeaving *after)
{
    if (after->free_data != NULL)
        after->free_data(after->data);
    *after = (HxAfterLeaving){0};
}

void hx_window_close_game(HxWindow *self)
{
    if (self->autosave != NULL) {
        hx_window_close_table(self);
        g_signal_handlers_disconnect_by_data(self->autosave, self);
    }
    cancel_leaving(&self->after_leaving);
    g_clear_object(&self->autosave);
    g_clear_object(&self->document);
    g_clear_pointer(&self->document_stamp, g_free);
}

static void finish_leaving(HxWindow *self)
{
    HxAfterLeaving after = self->after_leaving;

    if (after.run == NULL)
        return;
    self->after_leaving = (HxAfterLeaving){0};
    hx_window_close_game(self);
    after.run(self, after.data);
}

static void fallback_chosen_cb(GtkWidget *window, GFile *file, gpointer unused)
{
    HxWindow *self = HX_WINDOW(window);
    g_autoptr(GError) error = NULL;

    if (file != NULL && self->autosave != NULL) {
        if (hx_autosave_save_elsewhere(self->autosave, file, &error)) {
            finish_leaving(self);
            return;
        }
        hx_files_show_write_error(window, file, error);
    }
    cancel_leaving(&self->after_leaving);
}

void hx_window_save_elsewhere(HxWindow *self)
{
    g_autofree char *heading = hx_game_dup_heading(hx_window_get_game(self), hx_catalog_current());

    hx_files_choose_game_target(GTK_WIDGET(self), heading, fallback_chosen_cb);
}

static void leave_answered_cb(GtkWidget *window, const char *response, gpointer unused)
{
    HxWindow *self = HX_WINDOW(window);

    if (g_str_equal(response, "save") && self->autosave != NULL)
        hx_window_save_elsewhere(self);
    else if (g_str_equal(response, "leave"))
        finish_leaving(self);
    else
        cancel_leaving(&self->after_leaving);
}

void hx_window_leave_game(HxWindow *self, HxAfterLeaving after)
{
    cancel_leaving(&self->after_leaving);
    self->after_leaving = after;
    if (self->autosave == NULL || hx_autosave_flush(self->autosave)) {
        finish_leaving(self);
        return;
    }

    HxAlert alert = {
        .heading = _("Leave Without Saving?"),
        .body = hx_autosave_get_problem(self->autosave),
        .responses =
            {
                {.id = "cancel", .label = _("_Cancel")},
                {.id = "leave", .label = _("_Leave"), .appearance = ADW_RESPONSE_DESTRUCTIVE},
                {.id = "save", .label = _("Save Elsewhere…"), .appearance = ADW_RESPONSE_SUGGESTED},
            },
        .default_response = "save",
    };
    hx_show_alert(GTK_WIDGET(self), &alert, leave_answered_cb, NULL);
}

void hx_window_enter_game(HxWindow *self, HxAutosave *autosave)
{
    g_assert(self->autosave == NULL);
    self->autosave = autosave;
    g_signal_connect_swapped(autosave, "notify::problem", G_CALLBACK(update_warning), self);
    g_signal_connect_swapped(autosave, "forked", G_CALLBACK(forked_cb), self);

    hx_window_pop_to(self, 1);
    hx_window_open_table(self);
    hx_window_show_top(self);
}

static void enter_new_game(HxWindow *self, gpointer record)
{
    hx_window_enter_game(self, hx_autosave_new(record));
}

static void enter_dealt_game(HxWindow *self, gpointer record)
{
    enter_new_game(self, record);
    hx_autosave_keep_only_if_played(self->autosave);
}

void hx_window_play(HxWindow *self, HxRecord *record, gboolean is_laid_by_hand)
{
    hx_window_leave_game(self, (HxAfterLeaving){is_laid_by_hand ? enter_new_game : enter_dealt_game, record,
                                                (GDestroyNotify) hx_record_free});
}
