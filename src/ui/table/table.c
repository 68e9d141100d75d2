/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/table-private.h"

#include "ui/compat.h"
#include "ui/sound.h"
#include "ui/table/motion.h"
#include "ui/table/moves.h"
#include "ui/table/parts.h"
#include "ui/table/play-board.h"
#include "ui/table/replay-bar.h"
#include "ui/table/stepper.h"
#include "ui/table/tip-bar.h"
#include "words/words.h"

#define NOTICE_MS 2500
#define NOTICE_MS_PER_CHARACTER 45

G_DEFINE_FINAL_TYPE(HxTable, hx_table, GTK_TYPE_WIDGET)

static void hide_notice(HxTable *self)
{
    g_clear_handle_id(&self->notice_timeout, g_source_remove);
    gtk_widget_set_visible(self->notice, FALSE);
}

static void notice_over_cb(gpointer user_data)
{
    HX_TABLE(user_data)->notice_timeout = 0;
    hide_notice(user_data);
}

static void notice_cb(HxTable *self, const char *text, guint place)
{
    hide_notice(self);
    gtk_label_set_text(GTK_LABEL(self->notice), text);
    gtk_widget_set_visible(self->notice, TRUE);
    hx_arena_set_notice_place(self->arena, (HxPlace) place);
    hx_announce(GTK_WIDGET(self), text);
    self->notice_timeout = g_timeout_add_once(
        NOTICE_MS + NOTICE_MS_PER_CHARACTER * (guint) g_utf8_strlen(text, -1), notice_over_cb, self);
}

static gboolean has_target(HxDesk *desk)
{
    HX_DESK_FOREACH_MOVE(move, desk) {
        if (hx_desk_get_target(desk, move))
            return TRUE;
    }
    return FALSE;
}

/* Goes to whatever the moment asks for, so that Return does the obvious. */
static gboolean focus_next_step(HxTable *self)
{
    HxDesk *desk = self->desk;

    if (hx_dock_focus_first(self->dock))
        return TRUE;
    if (hx_game_is_replaying(desk->game))
        return hx_replay_bar_focus_slider(self->replay_bar);
    if (has_target(desk))
        return gtk_widget_grab_focus(GTK_WIDGET(self->board));
    if (hx_desk_is_covered(desk) && desk->view->stage != HX_STAGE_ROLL && desk->seat == desk->decider)
        return gtk_widget_grab_focus(hx_hand_panel_get_cards(self->columns.hands[0]));
    return hx_turn_bar_focus_next_step(self->turn_bar);
}

/* The window calls this when it shows the page. */
static gboolean hx_table_grab_focus(GtkWidget *widget)
{
    g_autofree char *prompt = hx_turn_bar_dup_prompt(HX_TABLE(widget)->turn_bar);
    gboolean focused = focus_next_step(HX_TABLE(widget));

    hx_announce(widget, prompt);
    return focused;
}

/* GTK's own would end each round of Tab in grab_focus(), and so never reach the header bar. */
static gboolean hx_table_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *const order[] = {gtk_widget_get_first_child(widget), GTK_WIDGET(HX_TABLE(widget)->arena)};

    return hx_widget_focus_in_order(widget, order, G_N_ELEMENTS(order), direction);
}

/* The focus follows the game, unless someone is busy with the log, a menu or the header bar. */
static void guide_focus(HxTable *self, gboolean has_new_panel)
{
    HxDesk *desk = self->desk;
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    g_autofree char *step = g_strdup_printf("%u %d %d %s %u", hx_game_get_revision(desk->game),
                                            hx_desk_is_covered(desk), hx_game_is_replaying(desk->game),
                                            desk->tool.verb ? desk->tool.verb->name : "", desk->tool.lifted);
    gboolean is_new_step = hx_widget_remember(GTK_WIDGET(self), "hx-step", step);

    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (focus && gtk_widget_get_mapped(focus) && gtk_widget_is_sensitive(focus)) {
        gboolean is_busy =
            !gtk_widget_is_ancestor(focus, GTK_WIDGET(self)) ||
            gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) ||
            (gtk_widget_is_ancestor(focus, self->columns.log) && hx_game_is_replaying(desk->game));
        gboolean is_in_dock = gtk_widget_is_ancestor(focus, GTK_WIDGET(self->dock));

        if (is_busy || is_in_dock || !(has_new_panel || (is_new_step && desk->decider != HX_NOBODY)))
            return;
    }
    focus_next_step(self);
}

/* One message for all that has happened and all that is asked, since a second would cut the first short. */
static void announce(HxTable *self)
{
    HxDesk *desk = self->desk;
    g_autoptr(GString) message = g_string_new(NULL);
    g_autofree char *prompt = hx_turn_bar_dup_prompt(self->turn_bar);
    g_autofree char *panel = hx_dock_dup_text(self->dock);

    for (guint i = 0; i < desk->events.n; i++) {
        g_autofree char *line =
            hx_words_event(&(HxWords){hx_catalog_current(), desk->rules, hx_game_get_names(desk->game)},
                           desk->view, &desk->events.at[i]);

        if (line)
            g_string_append_printf(message, "%s ", line);
    }
    if (hx_widget_remember(GTK_WIDGET(self), "hx-prompt", prompt))
        g_string_append_printf(message, "%s ", prompt);
    if (hx_widget_remember(GTK_WIDGET(self), "hx-panel", panel) && !g_str_has_prefix(panel, prompt))
        g_string_append(message, panel);
    if (message->len)
        hx_announce(GTK_WIDGET(self), g_strchomp(message->str));
}

static void refresh(HxTable *self)
{
    HxDesk *desk = self->desk;
    gboolean has_new_panel = hx_dock_refresh(self->dock);
    gboolean gives_tips = desk->decider != HX_NOBODY && desk->decider == desk->seat &&
                          !hx_desk_is_covered(desk) && desk->question != HX_QUESTION_RECAP;

    hide_notice(self);
    hx_columns_refresh(&self->columns);
    hx_table_refresh_actions(self);
    hx_tip_bar_update(HX_TIP_BAR(self->tip_bar), desk->rules, gives_tips ? desk->view : NULL);
    hx_motion_play(self->flights, self->board, &self->columns);
    for (guint i = 0; i < desk->events.n; i++)
        hx_sound_play_event(&desk->events.at[i]);
    guide_focus(self, has_new_panel);
    announce(self);
}

static void hx_table_dispose(GObject *object)
{
    HxTable *self = HX_TABLE(object);
    GtkWidget *child;

    g_clear_handle_id(&self->notice_timeout, g_source_remove);
    if (self->desk)
        g_signal_handlers_disconnect_by_data(self->desk, self);
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(self))))
        gtk_widget_unparent(child);
    g_clear_object(&self->desk);
    G_OBJECT_CLASS(hx_table_parent_class)->dispose(object);
}

static void hx_table_class_init(HxTableClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = hx_table_dispose;
    widget_class->focus = hx_table_focus;
    widget_class->grab_focus = hx_table_grab_focus;
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BOX_LAYOUT);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    hx_table_install_actions(widget_class);
}

static void hx_table_init(HxTable *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(gtk_widget_get_layout_manager(GTK_WIDGET(self))),
                                   GTK_ORIENTATION_VERTICAL);
}

static GtkWidget *stack(const char *css_class, GtkWidget *upper, GtkWidget *lower)
{
    GtkWidget *box = hx_part_box(GTK_ORIENTATION_VERTICAL, css_class);

    gtk_box_append(GTK_BOX(box), upper);
    gtk_box_append(GTK_BOX(box), lower);
    return box;
}

static void fill_arena(HxTable *self)
{
    HxDesk *desk = self->desk;

    self->board = hx_play_board_new(desk);
    self->arena = hx_arena_new(desk, self->board);
    self->turn_bar = hx_turn_bar_new(desk);
    self->tip_bar = hx_tip_bar_new();
    self->replay_bar = hx_replay_bar_new(desk);
    self->dock = hx_dock_new(desk);
    self->notice = hx_part_label(NULL, "notice");
    self->flights = g_object_new(HX_TYPE_FLIGHTS, NULL);
    hx_columns_init(&self->columns, desk);
    gtk_widget_set_can_target(self->notice, FALSE);

    hx_arena_add(self->arena, HX_SLOT_TOP, stack("top", GTK_WIDGET(self->turn_bar), self->tip_bar));
    hx_arena_add(self->arena, HX_SLOT_FIRST_COLUMN, self->columns.first);
    hx_arena_add(self->arena, HX_SLOT_SECOND_COLUMN, self->columns.second);
    hx_arena_add(self->arena, HX_SLOT_BOTTOM, stack("bottom", hx_stepper_new(desk), self->replay_bar));
    hx_arena_add(self->arena, HX_SLOT_DOCK, GTK_WIDGET(self->dock));
    hx_arena_add(self->arena, HX_SLOT_NOTICE, self->notice);
    hx_arena_add(self->arena, HX_SLOT_EFFECTS, GTK_WIDGET(self->flights));
}

GtkWidget *hx_table_new(HxGame *game)
{
    g_return_val_if_fail(HX_IS_GAME(game), NULL);

    HxTable *self = g_object_new(HX_TYPE_TABLE, NULL);

    self->desk = hx_desk_new(game);
    fill_arena(self);
    gtk_widget_set_parent(hx_table_new_header(self), GTK_WIDGET(self));
    gtk_widget_set_parent(GTK_WIDGET(self->arena), GTK_WIDGET(self));
    hx_table_add_shortcuts(self);
    g_signal_connect_object(game, "reset", G_CALLBACK(hx_flights_clear), self->flights, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->desk, "notice", G_CALLBACK(notice_cb), self);
    /* Last, so that the panels are up to date when the focus moves among them. */
    hx_desk_watch(self->desk, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
