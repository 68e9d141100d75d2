/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/results-panel.h"

#include "config.h"
#include "play/rematch.h"
#include "play/score.h"
#include "ui/board/art-image.h"
#include "ui/table/text-bin.h"
#include "ui/table/widget-helpers.h"

struct _HxResultsPanel {
    GtkBox parent_instance;
    GtkLabel *title, *remark;
    GtkGrid *standings;
    GtkWidget *rematch_row;
    GtkCheckButton *new_board, *next_starter;
    GtkButton *rematch, *view_board, *statistics, *review, *replay;

    HxMoveInput *input;
    const HxEvening *evening;
    gboolean was_over;
};

G_DEFINE_FINAL_TYPE(HxResultsPanel, hx_results_panel, GTK_TYPE_BOX)

/* The grid's columns: a badge, a name, then a part and a sign for each part that anybody scored in. */
#define FIRST_PART_COLUMN 2

static void rematch_cb(HxResultsPanel *self)
{
    guint flags = (gtk_check_button_get_active(self->new_board) ? HX_REMATCH_NEW_BOARD : 0) |
                  (gtk_check_button_get_active(self->next_starter) ? HX_REMATCH_NEXT_STARTER : 0);

    gtk_widget_activate_action(GTK_WIDGET(self), "win.rematch", "u", flags);
}

static GtkWidget *attach_text(HxResultsPanel *self, const char *text, const char *css_class, int column,
                              int row)
{
    GtkWidget *label = gtk_label_new(text);

    if (css_class != NULL)
        gtk_widget_add_css_class(label, css_class);
    gtk_grid_attach(self->standings, label, column, row, 1, 1);
    return label;
}

static void attach_heading(HxResultsPanel *self, const char *art, const char *title, int column)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "halign",
                                  GTK_ALIGN_CENTER, NULL);

    gtk_box_append(GTK_BOX(box), hx_sized_art_new(art, HX_NOBODY, "marker"));
    hx_widget_set_name_and_tooltip(box, title);
    gtk_grid_attach(self->standings, box, column, 0, 1, 1);
}

/* Returns the column after the last sign. */
static int attach_parts(HxResultsPanel *self, const HxWords *words, const HxState *state, const guint *clans)
{
    HxScorePart parts[HX_MAX_CLANS][HX_MAX_SCORE_PARTS];
    guint n_parts = 0, n_clans = words->rules->n_clans;
    int column = FIRST_PART_COLUMN;

    for (guint row = 0; row < n_clans; row++)
        n_parts = hx_score_list_parts(words, state, clans[row], parts[row]);
    for (guint i = 0; i < n_parts; i++) {
        gboolean is_used = i == 0;

        for (guint row = 0; row < n_clans; row++)
            is_used |= parts[row][i].points > 0;
        if (!is_used)
            continue;
        attach_heading(self, parts[0][i].art, parts[0][i].title, column);
        for (guint row = 0; row < n_clans; row++) {
            const HxScorePart *part = &parts[row][i];

            if (i > 0)
                attach_text(self, "+", "hx-muted", column - 1, 1 + (int) row);
            hx_widget_set_help(attach_text(self, hx_digits(part->points).text,
                                           part->points > 0 ? NULL : "hx-muted", column, 1 + (int) row),
                               part->title);
        }
        column += 2;
    }
    return column;
}

static void attach_clan(HxResultsPanel *self, const HxWords *words, const HxState *state, guint clan, int row,
                        int total_column)
{
    guint seat = words->rules->seat_of[clan], wins = self->evening->wins[seat];
    g_autofree char *score = hx_score_dup_lines(words, state, clan);
    g_autofree char *total = hx_term_points(words->catalog, state->clans[clan].points);
    GtkWidget *name = attach_text(self, hx_words_player(words, seat), "strong", 1, row);

    g_object_set(name, "xalign", 0.F, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL);
    gtk_grid_attach(self->standings, hx_sized_art_new("clan", words->rules->colours[clan], "medium"), 0, row,
                    1, 1);
    attach_text(self, "=", "hx-muted", total_column - 1, row);
    hx_widget_set_help(attach_text(self, total, "strong", total_column, row), score);
    if (hx_state_is_gone(state, seat))
        /* Translators: beside the score of a player who has left the game. */
        attach_text(self, T_(words->catalog, "Forfeited"), "hx-chip", total_column + 1, row);
    if (self->evening->n_games > 1 && clan == seat) {
        g_autofree char *tally =
            hx_text_fill(TN_(words->catalog, "{number} win tonight", "{number} wins tonight", wins), "number",
                         hx_digits(wins).text, NULL);

        attach_text(self, tally, "hx-muted", total_column + 2, row);
    }
}

static void show_results(HxResultsPanel *self)
{
    const HxWords *words = hx_seat_view_get_words(hx_move_input_get_view(self->input));
    const HxState *state = hx_seat_view_get_state(hx_move_input_get_view(self->input));
    const HxCatalog *catalog = words->catalog;
    guint clans[HX_MAX_CLANS];
    gboolean has_secrets = FALSE;
    GtkWidget *child;

    while ((child = gtk_widget_get_first_child(GTK_WIDGET(self->standings))) != NULL)
        gtk_grid_remove(self->standings, child);
    hx_score_rank(words->rules, state, clans);

    int total_column = attach_parts(self, words, state, clans);

    for (guint row = 0; row < words->rules->n_clans; row++) {
        attach_clan(self, words, state, clans[row], 1 + (int) row, total_column);
        has_secrets |= state->clans[clans[row]].covered_cards > 0;
    }
    gtk_label_set_text(self->title, hx_move_input_get_prompt(self->input)->prompt);
    gtk_label_set_text(self->remark,
                       T_(catalog, "The game ended by a forfeit, so point cards stay face down."));
    gtk_widget_set_visible(GTK_WIDGET(self->remark), has_secrets);
    gtk_check_button_set_label(self->new_board, T_(catalog, "New board"));
    gtk_check_button_set_label(self->next_starter, T_(catalog, "Next player starts"));
    gtk_button_set_label(self->rematch, T_(catalog, "Rematch"));
    gtk_button_set_label(self->view_board, T_(catalog, "View Board"));
    gtk_button_set_label(self->statistics, T_(catalog, "Statistics"));
    /* Translators: a page that looks back on a game: chances, luck and mistakes. */
    gtk_button_set_label(self->review, TC_(catalog, "of a finished game", "Review"));
    gtk_button_set_label(self->replay, T_(catalog, "Replay"));
    gtk_widget_set_visible(self->rematch_row, self->evening->can_rematch);
    gtk_widget_set_visible(GTK_WIDGET(self->new_board), self->evening->can_change_board);
}

static void refresh(HxResultsPanel *self)
{
    HxSeatView *view = hx_move_input_get_view(self->input);
    gboolean is_over =
        hx_seat_view_get_state(view)->stage == HX_STAGE_OVER && !hx_seat_view_is_replaying(view);

    if (is_over != self->was_over)
        gtk_widget_set_visible(GTK_WIDGET(self), is_over);
    self->was_over = is_over;
    if (is_over)
        show_results(self);
}

HxResultsPanel *hx_results_panel_new(HxMoveInput *input, const HxEvening *evening)
{
    HxResultsPanel *self = g_object_new(HX_TYPE_RESULTS_PANEL, "visible", FALSE, NULL);

    self->input = input;
    self->evening = evening;
    hx_move_input_watch(input, G_CALLBACK(refresh), self);
    return self;
}

void hx_results_panel_toggle(HxResultsPanel *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), self->was_over && !gtk_widget_get_visible(GTK_WIDGET(self)));
}

static void hx_results_panel_class_init(HxResultsPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(HX_TYPE_ART_IMAGE);
    g_type_ensure(HX_TYPE_TEXT_BIN);
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/table/results-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, HxResultsPanel, title);
    gtk_widget_class_bind_template_child(widget_class, HxResultsPanel, standings);
    gtk_widget_class_bind_template_child(widget_class, HxResultsPanel, remark);
    gtk_widget_class_bind_template_child(widget_class, HxResultsPanel, rematch_row);
    gtk_widget_class_bind_template_child(widget_class, HxResultsPanel, new_board);
    gtk_widget_class_bind_template_child(widget_class, HxResultsPanel, next_starter);
    gtk_widget_class_bind_template_child(widget_class, HxResultsPanel, rematch);
    gtk_widget_class_bind_template_child(widget_class, HxResultsPanel, view_board);
    gtk_widget_class_bind_template_child(widget_class, HxResultsPanel, statistics);
    gtk_widget_class_bind_template_child(widget_class, HxResultsPanel, review);
    gtk_widget_class_bind_template_child(widget_class, HxResultsPanel, replay);
    gtk_widget_class_bind_template_callback(widget_class, rematch_cb);
}

static void hx_results_panel_init(HxResultsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
