/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/table-private.h"

#include "ui/compat.h"
#include "ui/sound.h"
#include "ui/table/event-effects.h"
#include "ui/table/option-list.h"
#include "ui/table/replay-bar.h"
#include "ui/table/replay-panel.h"
#include "ui/table/table-board.h"
#include "ui/table/tip-bar.h"
#include "ui/table/widget-helpers.h"
#include "ui/widgets/input-guard.h"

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

void hx_table_tell(HxTable *self, const char *text, guint place)
{
    hide_notice(self);
    gtk_label_set_text(GTK_LABEL(self->notice), text);
    gtk_widget_set_visible(self->notice, TRUE);
    hx_table_layout_set_notice_place(self->layout, (HxPlace) place);
    hx_announce(GTK_WIDGET(self), text);
    self->notice_timeout = g_timeout_add_once(
        NOTICE_MS + NOTICE_MS_PER_CHARACTER * (guint) g_utf8_strlen(text, -1), notice_over_cb, self);
}

char *hx_table_dup_prompt(HxTable *self)
{
    const HxPrompt *prompt = hx_move_input_get_prompt(self->input);
    GString *text = g_string_new(prompt->prompt);

    hx_text_append_sentence(text, prompt->detail);
    return g_string_free(text, FALSE);
}

static gboolean focus_step(HxTable *self)
{
    HxFocus focus = hx_move_input_get_focus(self->input);

    if (hx_seat_view_is_replaying(self->view))
        return hx_replay_bar_focus_slider(self->replay_bar);
    return (focus == HX_FOCUS_PANEL && hx_decision_panel_focus_first(self->panel)) ||
           (focus == HX_FOCUS_BOARD && gtk_widget_grab_focus(GTK_WIDGET(self->board))) ||
           (focus == HX_FOCUS_ROLL && hx_turn_bar_focus_roll(self->turn_bar)) ||
           gtk_widget_grab_focus(hx_turn_bar_get_prompt(self->turn_bar));
}

/* The window calls this when it shows the page. */
static gboolean hx_table_grab_focus(GtkWidget *widget)
{
    g_autofree char *prompt = hx_table_dup_prompt(HX_TABLE(widget));
    gboolean focused = focus_step(HX_TABLE(widget));

    hx_announce(widget, prompt);
    return focused;
}

/* GTK's own would end each round of Tab in grab_focus(), and so never reach the header bar. */
static gboolean hx_table_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *const order[] = {HX_TABLE(widget)->header, GTK_WIDGET(HX_TABLE(widget)->layout)};

    return hx_widget_focus_in_order(widget, order, G_N_ELEMENTS(order), direction);
}

/* Somebody in a menu, a dialog or a replay is left alone, and so is whoever reads while others move. */
static gboolean is_busy(HxTable *self, GtkWidget *focus)
{
    if (!gtk_widget_is_ancestor(focus, GTK_WIDGET(self)) ||
        gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) != NULL)
        return TRUE;
    if (hx_seat_view_is_replaying(self->view))
        return gtk_widget_is_ancestor(focus, self->columns.log) ||
               gtk_widget_is_ancestor(focus, self->replay_bar);
    return !hx_move_input_must_act(self->input) && hx_move_input_get_focus(self->input) == HX_FOCUS_PROMPT &&
           (gtk_widget_is_ancestor(focus, self->columns.log) ||
            gtk_widget_is_ancestor(focus, GTK_WIDGET(self->board)));
}

/* Stepping through a replay changes nothing, and so needs no guard. */
static void guard_step(HxTable *self)
{
    guint hand_overs = hx_move_input_count_hand_overs(self->input);

    if (!hx_seat_view_is_replaying(self->view) && self->step != hx_move_input_count_steps(self->input))
        hx_input_guard_raise(GTK_WIDGET(self),
                             hand_overs != self->hand_overs && hx_hot_seat_is_shared(self->hot_seat)
                                 ? HX_GUARD_HAND_OVER
                                 : HX_GUARD_STEP);
    self->hand_overs = hand_overs;
}

static void guide_focus(HxTable *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    gboolean is_new_step = self->step != hx_move_input_count_steps(self->input);
    gboolean is_lost = focus == NULL || !gtk_widget_get_mapped(focus) || !gtk_widget_is_sensitive(focus);

    self->step = hx_move_input_count_steps(self->input);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && (is_lost || (is_new_step && !is_busy(self, focus))))
        focus_step(self);
}

/* Keeps `text`, and says whether it is new. */
static gboolean is_news(char **announced, char *text)
{
    gboolean differs = g_strcmp0(*announced, text) != 0;

    g_free(*announced);
    *announced = text;
    return differs;
}

/* One message for all that has happened and all that is asked, since a second would cut the first short. */
static void announce(HxTable *self)
{
    const HxEvents *events = hx_seat_view_get_events(self->view);
    g_autoptr(GString) message = g_string_new(NULL);

    for (guint i = 0; i < events->n; i++) {
        g_autofree char *line = hx_words_event(hx_seat_view_get_words(self->view),
                                               hx_seat_view_get_state(self->view), &events->at[i]);

        hx_text_append_sentence(message, line);
    }
    if (is_news(&self->announced_prompt, hx_table_dup_prompt(self)))
        hx_text_append_sentence(message, self->announced_prompt);
    if (is_news(&self->announced_panel, hx_decision_panel_dup_text(self->panel))) {
        const char *prompt = hx_move_input_get_prompt(self->input)->prompt;
        const char *rest =
            self->announced_panel + (g_str_has_prefix(self->announced_panel, prompt) ? strlen(prompt) : 0);

        hx_text_append_sentence(message, rest + (*rest == ' '));
    }
    if (message->len > 0)
        hx_announce(GTK_WIDGET(self), g_strstrip(message->str));
}

static void play_effects(HxTable *self)
{
    const HxEvents *events = hx_seat_view_get_events(self->view);

    if (self->revision == hx_seat_view_get_revision(self->view))
        return;
    self->revision = hx_seat_view_get_revision(self->view);
    if (events->n == 0)
        hx_effects_layer_clear(self->effects);
    hx_event_effects_play(self->effects, self->board, &self->columns);
    for (guint i = 0; i < events->n; i++)
        hx_sound_play_event(&events->at[i]);
}

static void refresh(HxTable *self)
{
    hide_notice(self);
    hx_table_refresh_header(self);
    hx_columns_refresh(&self->columns);
    hx_table_refresh_actions(self);
    guard_step(self);
    play_effects(self);
    guide_focus(self);
    announce(self);
}

static void hx_table_dispose(GObject *object)
{
    HxTable *self = HX_TABLE(object);

    g_clear_handle_id(&self->notice_timeout, g_source_remove);
    if (self->input != NULL)
        g_signal_handlers_disconnect_by_data(self->input, self);
    hx_widget_unparent_children(self);
    g_clear_object(&self->input);
    g_clear_pointer(&self->announced_prompt, g_free);
    g_clear_pointer(&self->announced_panel, g_free);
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
    GtkWidget *box = hx_styled_box_new(GTK_ORIENTATION_VERTICAL, css_class);

    gtk_box_append(GTK_BOX(box), upper);
    gtk_box_append(GTK_BOX(box), lower);
    return box;
}

static GtkWidget *new_stages(HxMoveInput *input)
{
    GtkWidget *stages = g_object_new(HX_TYPE_OPTION_LIST, NULL);

    gtk_widget_add_css_class(stages, "table-panel");
    gtk_widget_add_css_class(stages, "stages");
    hx_option_list_set_group(HX_OPTION_LIST(stages), hx_move_input_get_options(input, HX_OPTIONS_STAGES, 0),
                             FALSE);
    return stages;
}

static void lay_out(HxTable *self, const HxEvening *evening)
{
    HxMoveInput *input = self->input;

    self->board = hx_table_board_new(input);
    self->turn_bar = hx_turn_bar_new(input);
    self->replay_bar = hx_replay_bar_new(input);
    self->results = hx_results_panel_new(input, evening);
    self->panel = hx_decision_panel_new(input);
    self->notice = hx_label_new(NULL, "notice");
    self->effects = g_object_new(HX_TYPE_EFFECTS_LAYER, NULL);
    hx_columns_init(&self->columns, input, self->board);
    gtk_widget_set_can_target(self->notice, FALSE);

    self->layout = hx_table_layout_new(input, self->board, &self->columns);
    hx_table_layout_add(self->layout, HX_SLOT_TOP,
                        stack("top", GTK_WIDGET(self->turn_bar), self->replay_bar));
    hx_table_layout_add(self->layout, HX_SLOT_STAGES, new_stages(input));
    hx_table_layout_add(self->layout, HX_SLOT_ASIDE,
                        stack("asides", hx_tip_bar_new(input), hx_replay_panel_new(input)));
    hx_table_layout_add(self->layout, HX_SLOT_RESULTS, GTK_WIDGET(self->results));
    hx_table_layout_add(self->layout, HX_SLOT_PANEL, GTK_WIDGET(self->panel));
    hx_table_layout_add(self->layout, HX_SLOT_NOTICE, self->notice);
    hx_table_layout_add(self->layout, HX_SLOT_EFFECTS, GTK_WIDGET(self->effects));
    gtk_widget_set_parent(GTK_WIDGET(self->layout), GTK_WIDGET(self));
}

GtkWidget *hx_table_new(HxHotSeat *hot_seat, const HxEvening *evening)
{
    g_return_val_if_fail(HX_IS_HOT_SEAT(hot_seat), NULL);

    HxTable *self = g_object_new(HX_TYPE_TABLE, NULL);

    self->input = hx_move_input_new_for_screen(hot_seat);
    self->hot_seat = hot_seat;
    self->view = hx_hot_seat_get_view(hot_seat);
    lay_out(self, evening);
    hx_table_add_shortcuts(self);
    hx_table_add_keys(self);
    g_signal_connect_swapped(self->input, "notice", G_CALLBACK(hx_table_tell), self);
    /* Last, so that the panels are up to date when the focus moves among them. */
    hx_move_input_watch(self->input, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}

void hx_table_show_mistake(HxTable *self, const HxMistake *mistake)
{
    g_return_if_fail(HX_IS_TABLE(self));
    hx_move_input_show_mistake(self->input, mistake);
}
