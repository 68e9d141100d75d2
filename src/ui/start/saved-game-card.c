/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/start/saved-game-card.h"

#include "config.h"
#include "model/heading.h"
#include "ui/board/art-image.h"
#include "ui/start/thumbnail.h"
#include "ui/widgets/file-dialogs.h"
#include "ui/widgets/page.h"
#include "words/terms.h"

#include <glib/gi18n.h>

#define MAX_TITLE 100

struct _HxSavedGameCard {
    AdwBin parent_instance;
    HxSavedGame *game;
    const HxSummary *summary;
    char *heading;
    GtkWidget *button, *frame, *damage, *call;
    GtkPicture *picture;
    GtkLabel *title, *status;
    GtkGrid *players;
    GtkMenuButton *menu_button;
};

G_DEFINE_FINAL_TYPE(HxSavedGameCard, hx_saved_game_card, ADW_TYPE_BIN)

static void clicked_cb(HxSavedGameCard *self)
{
    hx_page_open(GTK_WIDGET(self), self->summary->file);
}

static void finish(GtkWidget *from, GFile *file, const GError *error)
{
    if (error != NULL)
        hx_files_show_write_error(from, file, error);
    hx_saved_games_refresh(hx_page_get_saved_games(from));
}

static void renamed_cb(GtkWidget *card, const char *response, gpointer entry)
{
    GFile *file = HX_SAVED_GAME_CARD(card)->summary->file;
    g_autofree char *title = g_strdup(gtk_editable_get_text(entry));
    g_autoptr(GError) error = NULL;

    if (!g_str_equal(response, "rename"))
        return;
    hx_games_folder_rename(file, g_strstrip(title), &error);
    finish(card, file, error);
}

static void rename_cb(GtkWidget *card, const char *action, GVariant *parameter)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "max-length", MAX_TITLE, "activates-default", TRUE,
                                    "text", HX_SAVED_GAME_CARD(card)->heading, NULL);
    HxAlert alert = {
        .heading = _("Name of the Game"),
        .extra_child = entry,
        .responses = {{.id = "cancel", .label = _("_Cancel")},
                      {"rename", _("_Rename"), ADW_RESPONSE_SUGGESTED}},
        .default_response = "rename",
    };

    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, alert.heading, -1);
    hx_show_alert(card, &alert, renamed_cb, entry);
    gtk_widget_grab_focus(entry);
}

static void duplicate_cb(GtkWidget *card, const char *action, GVariant *parameter)
{
    HxSavedGameCard *self = HX_SAVED_GAME_CARD(card);
    g_autofree char *title = hx_text_fill(_("{title} (copy)"), "title", self->heading, NULL);
    g_autoptr(GError) error = NULL;

    hx_games_folder_duplicate(self->summary->file, title, &error);
    finish(card, self->summary->file, error);
}

static void export_cb(GtkWidget *card, const char *action, GVariant *parameter)
{
    HxSavedGameCard *self = HX_SAVED_GAME_CARD(card);

    hx_files_export_copy(card, self->summary->file, self->heading, hx_files_get_game_type());
}

static void restore_cb(GtkWidget *window, gpointer file)
{
    g_autoptr(GError) error = NULL;

    hx_games_folder_restore(file, &error);
    finish(window, file, error);
}

static void purge(gpointer file)
{
    hx_games_folder_purge(file);
    g_object_unref(file);
}

static void delete_cb(GtkWidget *card, const char *action, GVariant *parameter)
{
    HxSavedGameCard *self = HX_SAVED_GAME_CARD(card);
    GFile *file = self->summary->file;
    g_autoptr(GError) error = NULL;

    if (hx_games_folder_delete(file, &error))
        hx_files_offer_undo(card, self->heading, restore_cb, g_object_ref(file), purge);
    else
        hx_page_toast(card, error->message);
    finish(card, file, NULL);
}

static void create_menu_cb(GtkMenuButton *button, gpointer card)
{
    if (gtk_menu_button_get_popover(button) != NULL)
        return;

    const HxSummary *summary = HX_SAVED_GAME_CARD(card)->summary;
    g_autoptr(GMenu) menu = g_menu_new();

    /* A file outside the games folder is the user's own. */
    if (summary->condition == HX_GAME_OPENS && !summary->elsewhere)
        g_menu_append(menu, _("Rename…"), "card.rename");
    if (summary->condition == HX_GAME_OPENS)
        g_menu_append(menu, C_("verb", "Duplicate"), "card.duplicate");
    g_menu_append(menu, _("Export…"), "card.export");
    if (!summary->elsewhere)
        g_menu_append(menu, _("Delete"), "card.delete");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static HxScene *read_scene(gpointer file)
{
    g_autoptr(HxRecord) record = hx_games_folder_read(file, HX_READ_POSITION, NULL, NULL);
    HxState view;

    if (record == NULL)
        return NULL;
    hx_state_view(hx_record_get_rules(record), hx_record_get_state(record), HX_NOBODY, &view);
    return hx_scene_new_for_game(hx_record_get_rules(record), &view);
}

static gboolean is_same_day(GDateTime *a, GDateTime *b)
{
    return g_date_time_get_year(a) == g_date_time_get_year(b) &&
           g_date_time_get_day_of_year(a) == g_date_time_get_day_of_year(b);
}

static char *dup_when(gint64 played)
{
    g_autoptr(GDateTime) then = g_date_time_new_from_unix_local(played);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autoptr(GDateTime) yesterday = g_date_time_add_days(now, -1);

    if (then == NULL)
        return g_strdup("");

    g_autofree char *time = g_date_time_format(then, "%R");
    if (is_same_day(then, now))
        return hx_text_fill(_("Today, {time}"), "time", time, NULL);
    if (is_same_day(then, yesterday))
        return hx_text_fill(_("Yesterday, {time}"), "time", time, NULL);
    return g_date_time_format(then, "%x");
}

static const char *name_player(const HxSummary *summary, guint seat)
{
    return hx_term_name(hx_catalog_current(), summary->names[seat], seat, summary->is_computer[seat]);
}

static char *dup_heading(const HxSummary *summary)
{
    static const char *const conditions[] = {
        [HX_GAME_DAMAGED] = N_("Damaged Game"),
        [HX_GAME_NEWER] = N_("Game From a Newer Version"),
        [HX_GAME_UNREADABLE] = N_("Unreadable Game"),
    };
    const char *names[HX_MAX_SEATS + 1] = {NULL};

    if (summary->condition != HX_GAME_OPENS)
        return g_strdup(_(conditions[summary->condition]));
    for (guint seat = 0; seat < summary->n_seats; seat++)
        names[seat] = name_player(summary, seat);
    return hx_heading_dup(hx_catalog_current(), summary->title, summary->scenario, names);
}

static char *dup_status(const HxSummary *summary)
{
    g_autofree char *when = dup_when(summary->played);
    guint seat = summary->winner != HX_NOBODY ? summary->winner : summary->decider;
    g_autofree char *file = hx_document_dup_name(summary->file);

    if (summary->condition != HX_GAME_OPENS || seat >= summary->n_seats)
        return g_strconcat(when, " · ", file, NULL);

    /* Translators: "To move" says whose turn it is in a saved game. */
    g_autofree char *state =
        hx_text_fill(summary->winner != HX_NOBODY ? _("Winner: {player}") : _("To move: {player}"), "player",
                     name_player(summary, seat), NULL);
    return g_strconcat(state, " · ", summary->elsewhere ? file : when, NULL);
}

/* The badge of each clan, the name, and each clan's points. Says the same in `spoken`. */
static GtkWidget *create_player(const HxSummary *summary, guint seat, GString *spoken)
{
    const char *name = name_player(summary, seat);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);

    for (guint clan = 0; clan < summary->n_clans; clan++) {
        if (summary->seat_of[clan] == seat)
            gtk_box_append(GTK_BOX(box), hx_art_image_new("clan", summary->colours[clan], 16));
    }
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                              "max-width-chars", 14, "single-line-mode", TRUE, NULL));
    g_string_append_printf(spoken, "%s ", name);
    /* Apart, because "4/3" reads as four points of three. */
    for (guint clan = 0; clan < summary->n_clans; clan++) {
        if (summary->seat_of[clan] != seat)
            continue;

        HxDigits points = hx_digits(summary->points[clan]);
        GtkWidget *chip = gtk_label_new(points.text);

        gtk_widget_add_css_class(chip, "hx-chip");
        gtk_box_append(GTK_BOX(box), chip);
        g_string_append_printf(spoken, "%s, ", points.text);
    }
    return box;
}

static guint count_columns(const HxSummary *summary, gboolean wide)
{
    guint columns = summary->n_clans > summary->n_seats ? 1 : 2;

    return wide && summary->n_seats != 4 ? columns + 1 : columns;
}

static void show_summary(HxSavedGameCard *self, gboolean latest)
{
    const HxSummary *summary = self->summary;
    int width = latest ? 160 : 112, height = latest ? 116 : 96;
    guint a_row = count_columns(summary, latest);
    g_autofree char *status = dup_status(summary);
    g_autofree char *name = hx_text_fill(_("Open {title}"), "title", self->heading, NULL);
    /* Translators: the name of the button with the menu for a game or a scenario. */
    g_autofree char *more = hx_text_fill(_("More for {title}"), "title", self->heading, NULL);
    g_autoptr(GString) spoken = g_string_new(NULL);

    if (latest)
        g_string_append_printf(spoken, "%s, ", self->heading);
    for (guint seat = 0; seat < summary->n_seats; seat++)
        gtk_grid_attach(self->players, create_player(summary, seat, spoken), (int) (seat % a_row),
                        (int) (seat / a_row), 1, 1);
    gtk_label_set_text(self->title, self->heading);
    gtk_label_set_text(self->status, status);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   latest ? _("Continue") : name, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   g_string_append(spoken, status)->str, -1);
    hx_page_name_menu_button(self->menu_button, more);

    gtk_widget_set_size_request(self->frame, width, height);
    gtk_widget_set_visible(self->damage, summary->condition != HX_GAME_OPENS);
    if (summary->condition == HX_GAME_OPENS)
        hx_thumbnail_load(self->picture, width, height, read_scene, g_object_ref(summary->file),
                          g_object_unref);
}

GtkWidget *hx_saved_game_card_new(HxSavedGame *game, gboolean latest)
{
    HxSavedGameCard *self = g_object_new(HX_TYPE_SAVED_GAME_CARD, NULL);
    const HxSummary *summary = hx_saved_game_get_summary(game);

    self->game = g_object_ref(game);
    self->summary = summary;
    self->heading = dup_heading(summary);
    show_summary(self, latest);
    gtk_widget_set_visible(self->call, latest);
    gtk_widget_set_visible(GTK_WIDGET(self->menu_button), !latest);
    if (latest)
        gtk_widget_add_css_class(GTK_WIDGET(self), "hx-latest");
    return GTK_WIDGET(self);
}

static void hx_saved_game_card_finalize(GObject *object)
{
    HxSavedGameCard *self = HX_SAVED_GAME_CARD(object);

    g_clear_object(&self->game);
    g_free(self->heading);
    G_OBJECT_CLASS(hx_saved_game_card_parent_class)->finalize(object);
}

static void hx_saved_game_card_class_init(HxSavedGameCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = hx_saved_game_card_finalize;

    gtk_widget_class_install_action(widget_class, "card.rename", NULL, rename_cb);
    gtk_widget_class_install_action(widget_class, "card.duplicate", NULL, duplicate_cb);
    gtk_widget_class_install_action(widget_class, "card.export", NULL, export_cb);
    gtk_widget_class_install_action(widget_class, "card.delete", NULL, delete_cb);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                HX_RESOURCE_PATH "/ui/start/saved-game-card.ui");
    gtk_widget_class_bind_template_child(widget_class, HxSavedGameCard, button);
    gtk_widget_class_bind_template_child(widget_class, HxSavedGameCard, frame);
    gtk_widget_class_bind_template_child(widget_class, HxSavedGameCard, damage);
    gtk_widget_class_bind_template_child(widget_class, HxSavedGameCard, call);
    gtk_widget_class_bind_template_child(widget_class, HxSavedGameCard, picture);
    gtk_widget_class_bind_template_child(widget_class, HxSavedGameCard, title);
    gtk_widget_class_bind_template_child(widget_class, HxSavedGameCard, status);
    gtk_widget_class_bind_template_child(widget_class, HxSavedGameCard, players);
    gtk_widget_class_bind_template_child(widget_class, HxSavedGameCard, menu_button);
    gtk_widget_class_bind_template_callback(widget_class, clicked_cb);
}

static void hx_saved_game_card_init(HxSavedGameCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->menu_button, create_menu_cb, self, NULL);
}
