/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The real application, playing recorded games of The Five Islands to itself while it times its frames.
 * bench_window.py gives it a screen. */
#include "bots/match.h"
#include "setup/setup.h"
#include "ui/app/application.h"
#include "ui/app/window-private.h"
#include "ui/board/board-view.h"
#include "ui/compat.h"
#include "ui/language.h"
#include "ui/widgets/page.h"

#include <stdio.h>
#include <time.h>

#define N_LATE_MOVES 30
#define N_GAMES 10
#define QUIET_MS 400

static HxWindow *window;
static GArray *frames; /* the processor time of each, in milliseconds */
static double frame_start;
static double plain_repaint; /* the median time for one colour, which the others are given as multiples of */

/* Unlike the time on the wall, this does not grow when other programs share the machine. */
static double get_thread_time(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void before_paint_cb(void)
{
    frame_start = get_thread_time();
}

static void after_paint_cb(void)
{
    double time = get_thread_time() - frame_start;

    g_array_append_val(frames, time);
}

static gboolean ring_cb(gpointer rung)
{
    *(gboolean *) rung = TRUE;
    return G_SOURCE_REMOVE;
}

static void run_for(guint milliseconds)
{
    gboolean rung = FALSE;

    g_timeout_add_full(G_PRIORITY_LOW, milliseconds, ring_cb, &rung, NULL);
    while (!rung)
        g_main_context_iteration(NULL, TRUE);
}

/* Gives up after a while, so that frames which never end show in the count of idle ones. */
static void run_until_quiet(void)
{
    guint seen = G_MAXUINT;

    for (int round = 0; round < 20 && seen != frames->len; round++) {
        seen = frames->len;
        run_for(QUIET_MS);
    }
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double get_percentile(GArray *times, guint percent)
{
    g_assert_cmpuint(times->len, >, 0);
    g_array_sort(times, compare_times);
    return g_array_index(times, double, times->len *percent / 100);
}

static void report(const char *name, GArray *times)
{
    double median = get_percentile(times, 50), slow = get_percentile(times, 95);

    printf("%s: median %.2f ms (%.2f times plain), 95th percentile %.2f ms (%.2f times plain), of %u\n", name,
           median, median / plain_repaint, slow, slow / plain_repaint, times->len);
}

static HxRecord *record_game(guint64 seed)
{
    static const HxLevel levels[] = {HX_LEVEL_EASY, HX_LEVEL_EASY, HX_LEVEL_EASY, HX_LEVEL_EASY};
    g_autofree HxMatch *match = g_new0(HxMatch, 1);
    g_autoptr(HxRules) rules =
        hx_setup_start("five-islands", &(HxChoices){.n_seats = 4}, seed, &match->state, NULL);
    HxRecord *record = hx_record_new(rules, &match->state);
    HxMove move;

    match->rules = rules;
    hx_match_start(match, levels, seed, NULL);
    while (match->state.turns < 300 && hx_match_step(match, &move))
        g_assert_null(hx_record_play(record, &move, NULL));
    return record;
}

/* As a person at the table does it: look at the cards, then move. */
static void submit(const HxMove *move)
{
    HxGame *game = hx_window_get_game(window);

    hx_hot_seat_uncover(window->hot_seat, hx_game_get_rules(game)->seat_of[move->clan]);
    g_assert_null(hx_game_play(game, move));
}

static void uncover_hand(void)
{
    hx_hot_seat_uncover(window->hot_seat, hx_seat_view_get_seat(hx_hot_seat_get_view(window->hot_seat)));
}

static void play(const HxRecord *record, guint index)
{
    HxMove move = *hx_record_get_move(record, index);

    /* The game's generator gives the same again. */
    move.chance = 0;
    submit(&move);
}

static void open_at(const HxRecord *record, guint n_moves)
{
    hx_page_play(GTK_WIDGET(window), hx_record_branch(record, n_moves), FALSE);
    run_until_quiet();
}

static HxBoardView *find_board(GtkWidget *widget)
{
    HxBoardView *board = HX_IS_BOARD_VIEW(widget) ? HX_BOARD_VIEW(widget) : NULL;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !board;
         child = gtk_widget_get_next_sibling(child))
        board = find_board(child);
    return board;
}

static void point_at(GtkWidget *widget)
{
    graphene_rect_t bounds;
    graphene_point_t middle;

    g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(window), &bounds));
    graphene_rect_get_center(&bounds, &middle);

    g_autofree char *command = g_strdup_printf("xdotool mousemove %d %d", (int) middle.x, (int) middle.y);

    g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, NULL, NULL));
    run_for(60);
}

/* The last time that a ship was about to be built, which lights up many places. */
static GArray *measure_hover(const HxRecord *record)
{
    guint index = hx_record_get_length(record) - 1;

    while (hx_record_get_move(record, index)->verb->piece != HX_SHIP)
        index--;
    open_at(record, index);
    uncover_hand();
    run_until_quiet();
    g_array_set_size(frames, 0);

    GtkWidget *board = GTK_WIDGET(find_board(GTK_WIDGET(window)));

    for (int round = 0; round < 20 && frames->len < 100; round++)
        for (GtkWidget *child = gtk_widget_get_first_child(board); child;
             child = gtk_widget_get_next_sibling(child))
            if (GTK_IS_BUTTON(child))
                point_at(child);

    GArray *times = g_array_copy(frames);

    g_assert_true(g_spawn_command_line_sync("xdotool mousemove 600 2", NULL, NULL, NULL, NULL));
    return times;
}

static void measure_moves(const HxRecord *record, GArray *first, GArray *later)
{
    guint end = hx_record_get_length(record) - 1;

    open_at(record, end - N_LATE_MOVES);
    for (guint index = end - N_LATE_MOVES; index < end; index++) {
        g_array_set_size(frames, 0);
        play(record, index);
        run_until_quiet();
        if (frames->len) {
            g_array_append_vals(first, frames->data, 1);
            g_array_append_vals(later, &g_array_index(frames, double, 1), frames->len - 1);
        }
    }
}

static guint count_idle_frames(void)
{
    /* GTK fades the log's scroll bar out two seconds after it has moved. */
    run_for(4000);
    g_array_set_size(frames, 0);
    run_for(5000);
    return frames->len;
}

/* Takes the node. */
static GArray *time_repaint(GskRenderNode *node)
{
    GArray *times = g_array_new(FALSE, FALSE, sizeof(double));

    for (int i = 0; i < 40; i++) {
        double time = get_thread_time();

        gsk_renderer_render(gtk_native_get_renderer(GTK_NATIVE(window)), node, NULL);
        time = get_thread_time() - time;
        g_array_append_val(times, time);
        run_for(20);
    }
    gsk_render_node_unref(node);
    return times;
}

static GskRenderNode *snapshot_window(void)
{
    GtkWidget *widget = GTK_WIDGET(window);
    g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(widget);
    GtkSnapshot *snapshot = gtk_snapshot_new();

    gdk_paintable_snapshot(picture, snapshot, gdk_paintable_get_intrinsic_width(picture),
                           gdk_paintable_get_intrinsic_height(picture));
    return gtk_snapshot_free_to_node(snapshot);
}

static void measure_frames(void)
{
    g_autoptr(HxRecord) record = record_game(1);
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    g_autoptr(GArray) hover = measure_hover(record);
    g_autoptr(GArray) first = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) later = g_array_new(FALSE, FALSE, sizeof(double));

    measure_moves(record, first, later);

    guint n_idle = count_idle_frames();
    int width = gdk_surface_get_width(surface), height = gdk_surface_get_height(surface);
    g_autoptr(GArray) full = time_repaint(snapshot_window());
    g_autoptr(GArray) plain =
        time_repaint(gsk_color_node_new(&(GdkRGBA){0, 0, 1, 1}, &GRAPHENE_RECT_INIT(0, 0, width, height)));

    plain_repaint = get_percentile(plain, 50);
    printf("window: %dx%d\n", width, height);
    report("repaint of one plain colour", plain);
    report("full repaint", full);
    report("hover frame", hover);
    report("animation frame", later);
    report("first frame after a move", first);
    printf("frames in 5 idle seconds: %u\n", n_idle);
}

/* Nobody builds, so it can be of any length. */
static HxRecord *record_idle_game(guint length)
{
    g_autofree HxMove *moves = g_new(HxMove, HX_MAX_MOVES);
    g_autofree HxState *start = g_new(HxState, 1);
    g_autoptr(HxRules) rules = hx_setup_start("classic", &(HxChoices){.n_seats = 4}, 1, start, NULL);
    HxRecord *record = hx_record_new(rules, start);

    while (hx_record_get_length(record) < length) {
        const HxState *state = hx_record_get_state(record);
        HxMove *move = moves;

        hx_state_list(rules, state, moves);
        while (!state->n_owed && move->verb != &hx_verb_roll && move->verb != &hx_verb_end)
            move++;
        g_assert_null(hx_record_play(record, move, NULL));
    }
    return record;
}

static void measure_long_logs(void)
{
    static const guint lengths[] = {20, 20000};

    for (guint i = 0; i < G_N_ELEMENTS(lengths); i++) {
        g_autoptr(HxRecord) record = record_idle_game(lengths[i] + N_LATE_MOVES);
        g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));

        open_at(record, lengths[i]);
        for (guint index = lengths[i]; index < lengths[i] + N_LATE_MOVES; index++) {
            double time = get_thread_time();

            play(record, index);
            run_for(QUIET_MS);
            time = get_thread_time() - time;
            g_array_append_val(times, time);
        }
        printf("all the work of a move after %u moves: median %.1f ms\n", lengths[i],
               get_percentile(times, 50));
    }
}

static double get_megabytes(const char *field)
{
    g_autofree char *status = NULL;

    g_assert_true(g_file_get_contents("/proc/self/status", &status, NULL, NULL));
    return g_ascii_strtod(strstr(status, field) + strlen(field), NULL) / 1024;
}

static void measure_memory(void)
{
    for (guint64 seed = 1; seed <= N_GAMES; seed++) {
        g_autoptr(HxRecord) record = record_game(seed);
        guint length = hx_record_get_length(record);

        open_at(record, 0);
        for (guint index = 0; index < length; index++) {
            if (index == length - 1) {
                run_until_quiet();
                run_for(1000);
                printf("game %u: %.1f MB resident (%.1f private, %.1f of files, %.1f shared with X)\n",
                       (guint) seed, get_megabytes("VmRSS:"), get_megabytes("RssAnon:"),
                       get_megabytes("RssFile:"), get_megabytes("RssShmem:"));
            }
            play(record, index);
            if (index % 40 == 0)
                run_for(0);
        }
        run_for(QUIET_MS);
    }
    printf("peak: %.1f MB\n", get_megabytes("VmHWM:"));
}

static gboolean measure_cb(gpointer app)
{
    window = HX_WINDOW(gtk_application_get_active_window(app));
    frames = g_array_new(FALSE, FALSE, sizeof(double));
    run_for(QUIET_MS);
    gtk_window_fullscreen(GTK_WINDOW(window));

    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));

    g_signal_connect(clock, "before-paint", before_paint_cb, NULL);
    g_signal_connect_after(clock, "after-paint", after_paint_cb, NULL);
    run_until_quiet();
    if (g_strcmp0(g_getenv("HEXHOLM_MEASURE"), "memory") == 0)
        measure_memory();
    else if (g_strcmp0(g_getenv("HEXHOLM_MEASURE"), "log") == 0)
        measure_long_logs();
    else
        measure_frames();
    g_application_quit(app);
    return G_SOURCE_REMOVE;
}

int main(int argc, char **argv)
{
    hx_language_set_up();
    hx_compat_set_up();

    g_autoptr(AdwApplication) app = hx_application_new();

    g_idle_add(measure_cb, app);
    return g_application_run(G_APPLICATION(app), argc, argv);
}
