/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/start/scenario-card.h"

#include "config.h"
#include "setup/setup.h"
#include "ui/board/art-image.h"
#include "ui/start/thumbnail.h"
#include "ui/widgets/file-dialogs.h"
#include "ui/widgets/page.h"

#include <glib/gi18n.h>

#define PICTURE_WIDTH 256
#define PICTURE_HEIGHT 144

struct _HxScenarioCard {
    GtkBox parent_instance;
    HxScenario *scenario;
    GtkPicture *picture;
    GtkLabel *title, *description, *players, *length;
    GtkButton *first_button, *second_button;
    GtkMenuButton *menu_button;
};

G_DEFINE_FINAL_TYPE(HxScenarioCard, hx_scenario_card, GTK_TYPE_BOX)

static GFile *dup_file(const HxScenario *scenario)
{
    g_autofree char *path = hx_scenario_dup_user_path(scenario->id);

    return g_file_new_for_path(path);
}

/* The file as it was, comments and all, which may be newer than the card. */
typedef struct {
    GFile *file;
    GBytes *contents;
    char *name;
} Deleted;

static void deleted_free(gpointer data)
{
    Deleted *deleted = data;

    g_object_unref(deleted->file);
    g_bytes_unref(deleted->contents);
    g_free(deleted->name);
    g_free(deleted);
}

static void restore_cb(GtkWidget *window, gpointer data)
{
    const Deleted *deleted = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_file_query_exists(deleted->file, NULL) ? hx_scenario_dup_new_path(deleted->name)
                                                                     : g_file_get_path(deleted->file);
    g_autoptr(GFile) file = g_file_new_for_path(path);

    if (!hx_document_write_bytes(file, deleted->contents, &error))
        hx_files_show_write_error(window, file, error);
    else
        hx_page_renew_start(window);
}

static void delete_cb(GtkWidget *card, const char *action, GVariant *parameter)
{
    const HxScenario *scenario = HX_SCENARIO_CARD(card)->scenario;
    g_autoptr(GFile) file = dup_file(scenario);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) contents = hx_document_read(file, &error);

    if (contents == NULL || !g_file_delete(file, NULL, &error)) {
        hx_page_toast(card, error->message);
        return;
    }

    Deleted *deleted = g_new(Deleted, 1);
    *deleted = (Deleted){g_steal_pointer(&file), g_steal_pointer(&contents), g_strdup(scenario->name)};
    hx_files_offer_undo(card, scenario->name, restore_cb, deleted, deleted_free);
    hx_page_renew_start(card);
}

static void export_cb(GtkWidget *card, const char *action, GVariant *parameter)
{
    const HxScenario *scenario = HX_SCENARIO_CARD(card)->scenario;
    g_autoptr(GFile) file = dup_file(scenario);

    hx_files_export_copy(card, file, scenario->name, hx_files_get_scenario_type());
}

static void edit_cb(GtkWidget *card, const char *action, GVariant *parameter)
{
    hx_page_edit(card, HX_SCENARIO_CARD(card)->scenario);
}

static void first_clicked_cb(HxScenarioCard *self)
{
    if (self->scenario != NULL)
        hx_page_quick_start(GTK_WIDGET(self), self->scenario);
    else
        hx_page_edit(GTK_WIDGET(self), NULL);
}

static void second_clicked_cb(HxScenarioCard *self)
{
    if (self->scenario != NULL)
        hx_page_set_up(GTK_WIDGET(self), self->scenario);
    else
        hx_files_choose_and_open(GTK_WIDGET(self), TRUE);
}

static void picture_clicked_cb(HxScenarioCard *self)
{
    (self->scenario != NULL ? second_clicked_cb : first_clicked_cb)(self);
}

static void create_menu_cb(GtkMenuButton *button, gpointer card)
{
    gboolean built_in = HX_SCENARIO_CARD(card)->scenario->built_in;

    if (gtk_menu_button_get_popover(button) != NULL)
        return;

    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, built_in ? _("Edit a Copy") : _("Edit"), "card.edit");
    if (!built_in) {
        g_menu_append(menu, _("Export…"), "card.export");
        g_menu_append(menu, _("Delete"), "card.delete");
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static HxScene *deal_scene(gpointer scenario)
{
    HxChoices choices = {.n_seats = hx_scenario_get_usual_players(scenario)};
    g_autoptr(HxSetup) setup = hx_setup_new(scenario, &choices, NULL);
    HxState state;

    if (setup == NULL)
        return NULL;
    hx_setup_deal(setup, 1, &state, NULL);
    return hx_scene_new_for_game(hx_setup_get_rules(setup), &state);
}

/* The pictures take as long to draw as the rest of the program takes to start, so a new window shows its
 * first frame without them. */
static gboolean picture_due_cb(GtkWidget *picture, GdkFrameClock *clock, gpointer art)
{
    if (gdk_frame_clock_get_frame_counter(clock) <= HX_FIRST_FRAME)
        return G_SOURCE_CONTINUE;

    g_autoptr(GdkPaintable) paintable = hx_art_paintable_new(art, HX_NOBODY, PICTURE_HEIGHT);
    gtk_picture_set_paintable(GTK_PICTURE(picture), paintable);
    return G_SOURCE_REMOVE;
}

static void show_art(HxScenarioCard *self, const char *art)
{
    gtk_widget_add_tick_callback(GTK_WIDGET(self->picture), picture_due_cb, g_strdup(art), g_free);
}

static void label_button(GtkButton *button, const char *label, const char *name, const char *title)
{
    g_autofree char *filled = hx_text_fill(name, "title", title, NULL);

    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(button)), label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, filled, -1);
}

static char *dup_player_range(const HxScenario *scenario)
{
    g_autofree char *range = scenario->min_players == scenario->max_players
                                 ? g_strdup_printf("%u", scenario->max_players)
                                 : g_strdup_printf("%u–%u", scenario->min_players, scenario->max_players);

    /* Translators: {number} may be a range such as 2–4; its end chooses the plural. */
    return hx_text_fill(ngettext("{number} player", "{number} players", scenario->max_players), "number",
                        range, NULL);
}

static void show_length(HxScenarioCard *self, guint minutes)
{
    /* Translators: how many minutes a game lasts. Keep it short. */
    g_autofree char *text = hx_text_fill(_("{number} min"), "number", hx_digits(minutes).text, NULL);

    gtk_label_set_text(self->length, text);
    gtk_widget_set_visible(GTK_WIDGET(self->length), TRUE);
}

static void show_scenario(HxScenarioCard *self, const HxScenario *scenario)
{
    const char *title = hx_scenario_get_name(scenario);
    g_autofree char *players = dup_player_range(scenario);
    g_autofree char *more = hx_text_fill(_("More for {title}"), "title", title, NULL);

    self->scenario = hx_scenario_copy(scenario);
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->description, hx_scenario_get_description(scenario));
    gtk_label_set_text(self->players, players);
    if (scenario->built_in && scenario->minutes > 0)
        show_length(self, scenario->minutes);
    label_button(self->first_button, C_("start a game", "Play"), _("Play {title}"), title);
    label_button(self->second_button, _("Set Up…"), _("Set Up {title}"), title);
    gtk_widget_add_css_class(GTK_WIDGET(self->first_button), "suggested-action");
    hx_page_name_menu_button(self->menu_button, more);
    gtk_menu_button_set_create_popup_func(self->menu_button, create_menu_cb, self, NULL);

    if (scenario->built_in && scenario->art[0] != '\0')
        show_art(self, scenario->art);
    else
        hx_thumbnail_load(self->picture, PICTURE_WIDTH, PICTURE_HEIGHT, deal_scene,
                          hx_scenario_copy(scenario), (GDestroyNotify) hx_scenario_free);
}

static void show_editor(HxScenarioCard *self)
{
    gtk_label_set_text(self->title, _("Your Own Game"));
    gtk_label_set_text(self->description,
                       _("Draw a map and choose its rules, or add one that a friend has made."));
    label_button(self->first_button, C_("a scenario", "Create"), _("Create a Scenario"), "");
    label_button(self->second_button, _("Import…"), _("Import a Scenario"), "");
    gtk_widget_set_visible(GTK_WIDGET(self->players), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->menu_button), FALSE);
    show_art(self, "scenario-custom");
}

GtkWidget *hx_scenario_card_new(const HxScenario *scenario)
{
    HxScenarioCard *self = g_object_new(HX_TYPE_SCENARIO_CARD, NULL);

    if (scenario != NULL)
        show_scenario(self, scenario);
    else
        show_editor(self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_label_get_text(self->title), -1);
    return GTK_WIDGET(self);
}

gboolean hx_scenario_card_seats(HxScenarioCard *self, guint n_players)
{
    return self->scenario == NULL ||
           (n_players >= self->scenario->min_players && n_players <= self->scenario->max_players);
}

gboolean hx_scenario_card_focus_play(HxScenarioCard *self)
{
    return gtk_widget_grab_focus(GTK_WIDGET(self->first_button));
}

static void hx_scenario_card_finalize(GObject *object)
{
    g_clear_pointer(&HX_SCENARIO_CARD(object)->scenario, hx_scenario_free);
    G_OBJECT_CLASS(hx_scenario_card_parent_class)->finalize(object);
}

static void hx_scenario_card_class_init(HxScenarioCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = hx_scenario_card_finalize;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

    gtk_widget_class_install_action(widget_class, "card.edit", NULL, edit_cb);
    gtk_widget_class_install_action(widget_class, "card.export", NULL, export_cb);
    gtk_widget_class_install_action(widget_class, "card.delete", NULL, delete_cb);

    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/start/scenario-card.ui");
    gtk_widget_class_bind_template_child(widget_class, HxScenarioCard, picture);
    gtk_widget_class_bind_template_child(widget_class, HxScenarioCard, title);
    gtk_widget_class_bind_template_child(widget_class, HxScenarioCard, description);
    gtk_widget_class_bind_template_child(widget_class, HxScenarioCard, players);
    gtk_widget_class_bind_template_child(widget_class, HxScenarioCard, length);
    gtk_widget_class_bind_template_child(widget_class, HxScenarioCard, first_button);
    gtk_widget_class_bind_template_child(widget_class, HxScenarioCard, second_button);
    gtk_widget_class_bind_template_child(widget_class, HxScenarioCard, menu_button);
    gtk_widget_class_bind_template_callback(widget_class, first_clicked_cb);
    gtk_widget_class_bind_template_callback(widget_class, second_clicked_cb);
    gtk_widget_class_bind_template_callback(widget_class, picture_clicked_cb);
}

static void hx_scenario_card_init(HxScenarioCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
