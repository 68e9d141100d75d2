/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The board widget alone, between buttons. It shows a game file, makes the moves that need one place, and
 * writes each signal into a label. */
#include "record/notation.h"
#include "record/record.h"
#include "ui/board/art-image.h"
#include "ui/board/board-view.h"
#include "ui/compat.h"
#include "ui/language.h"
#include "words/words.h"

static HxRecord *record;
static HxMove moves[HX_MAX_MOVES];
static guint n_moves;
static GtkWidget *board, *report;

/* PROBE_VERBS lists the only verbs to offer. */
static gboolean has_place(const HxMove *move)
{
    const char *verbs = g_getenv("PROBE_VERBS");

    return move->verb->args[0] == HX_ARG_PLACE && move->verb->args[1] == HX_ARG_NONE &&
           (!verbs || strstr(verbs, move->verb->name));
}

/* With PROBE_ALIKE, its name is only the verb. PROBE_CHOSEN names one that is chosen. */
static HxTarget make_target(const HxMove *move)
{
    const HxRules *rules = hx_record_get_rules(record);
    g_autofree char *name =
        g_strdup_printf("%s %s", move->verb->name, hx_place_name(rules->board, move->arg[0]).text);
    HxTarget target = {.place = move->arg[0],
                       .name = g_getenv("PROBE_ALIKE") ? move->verb->name : g_intern_string(name),
                       .piece = move->verb->piece,
                       .colour = rules->colours[move->clan],
                       .art = move->verb->art};

    if (move->verb->piece == HX_ROAD)
        target.flags |= HX_TARGET_DRAGGABLE;
    if (move->verb->flags & HX_VERB_REMOVES_PIECE)
        target.flags |= HX_TARGET_WARNING;
    if (g_strcmp0(g_getenv("PROBE_CHOSEN"), name) == 0)
        target.flags |= HX_TARGET_CHOSEN;
    return target;
}

static void add_target(GArray *targets, HxTarget target)
{
    for (guint i = 0; i < targets->len; i++) {
        HxTarget *other = &g_array_index(targets, HxTarget, i);

        if (other->place == target.place && other->colour != target.colour) {
            other->flags |= HX_TARGET_SHARED;
            other->second_colour = target.colour;
        }
    }
    g_array_append_val(targets, target);
}

static void show(const HxEvents *events)
{
    const HxRules *rules = hx_record_get_rules(record);
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(HxTarget));
    HxState view;

    hx_state_view(rules, hx_record_get_state(record), HX_NOBODY, &view);
    n_moves = hx_state_list(rules, hx_record_get_state(record), moves);
    for (const HxMove *move = moves; move < moves + n_moves; move++)
        if (has_place(move))
            add_target(targets, make_target(move));
    hx_board_view_show_game(HX_BOARD_VIEW(board), rules, &view, events);
    hx_board_view_set_targets(HX_BOARD_VIEW(board), (HxTarget *) (gpointer) targets->data, targets->len);
}

static HxPlaceName get_name(guint place)
{
    return hx_place_name(hx_record_get_rules(record)->board, (HxPlace) place);
}

static void report_cb(const char *signal, guint place)
{
    g_autofree char *text =
        g_strdup_printf("%s %s %s;", gtk_label_get_text(GTK_LABEL(report)), signal, get_name(place).text);

    gtk_label_set_text(GTK_LABEL(report), text);
}

static void dropped_cb(HxBoardView *view, guint place, guint item)
{
    report_cb("took", item == HX_FIRST_TRAY_ITEM ? HX_PLACE_FRAME : item);
    report_cb("dropped", place);
}

static void activated_cb(HxBoardView *view, guint place)
{
    HxEvents events;

    report_cb("activated", place);
    for (HxMove *move = moves; move < moves + n_moves; move++) {
        if (has_place(move) && move->arg[0] == place) {
            hx_record_play(record, move, &events);
            show(&events);
            return;
        }
    }
}

static void paint_cb(GtkToggleButton *button)
{
    hx_board_view_set_paints(HX_BOARD_VIEW(board), gtk_toggle_button_get_active(button));
}

static void german_cb(void)
{
    hx_board_view_set_catalog(HX_BOARD_VIEW(board), hx_catalog_find("de"));
}

/* PROBE_MOVES has moves to make, each with a semicolon after it; every press makes the next. */
static void next_cb(void)
{
    static guint n_made;
    g_auto(GStrv) lines = g_strsplit(g_getenv("PROBE_MOVES"), ";", -1);
    HxEvents events;
    HxMove move;

    g_assert_true(hx_move_parse(hx_record_get_rules(record), lines[n_made++], &move, NULL));
    g_assert_null(hx_record_play(record, &move, &events));
    show(&events);
}

static void add_button(GtkWidget *box, const char *label, GCallback callback)
{
    GtkWidget *button = gtk_button_new_with_label(label);

    g_signal_connect(button, "clicked", callback, NULL);
    gtk_box_append(GTK_BOX(box), button);
}

static void activate_cb(GtkApplication *app)
{
    GtkWidget *window = adw_application_window_new(app);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0),
              *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *tray = gtk_button_new_with_label("Tray"), *paint = gtk_toggle_button_new_with_label("Paint");

    if (g_getenv("PROBE_RTL"))
        gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
    board = hx_board_view_new();
    report = g_object_new(GTK_TYPE_LABEL, "label", "signals:", "ellipsize", PANGO_ELLIPSIZE_START, NULL);
    gtk_widget_set_vexpand(board, TRUE);
    gtk_widget_add_controller(tray, hx_board_drag_source_new(HX_FIRST_TRAY_ITEM, "disc-6"));
    g_signal_connect(paint, "toggled", G_CALLBACK(paint_cb), NULL);
    g_signal_connect(board, "activated", G_CALLBACK(activated_cb), NULL);
    g_signal_connect(board, "dropped", G_CALLBACK(dropped_cb), NULL);
    g_signal_connect_swapped(board, "missed", G_CALLBACK(report_cb), "missed");
    g_signal_connect_swapped(board, "stroked", G_CALLBACK(report_cb), "stroked");
    gtk_box_append(GTK_BOX(box), tray);
    gtk_box_append(GTK_BOX(box), board);
    gtk_box_append(GTK_BOX(box), row);
    gtk_box_append(GTK_BOX(row), paint);
    add_button(row, "German", german_cb);
    add_button(row, "Next", next_cb);
    gtk_box_append(GTK_BOX(box), report);
    adw_application_window_set_content(ADW_APPLICATION_WINDOW(window), box);
    show(NULL);
    gtk_window_present(GTK_WINDOW(window));
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;

    hx_language_set_up();
    hx_compat_set_up();
    record = hx_record_load(argv[argc - 1], HX_READ_ALL, &error);
    g_assert_no_error(error);

    g_autoptr(AdwApplication) app = adw_application_new(NULL, G_APPLICATION_DEFAULT_FLAGS);

    g_signal_connect(app, "activate", G_CALLBACK(activate_cb), NULL);
    return g_application_run(G_APPLICATION(app), 1, argv);
}
