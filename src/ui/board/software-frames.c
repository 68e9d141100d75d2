/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/software-frames.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#define CELL_SIZE 96
#define TRIM_DELAY_MS 700
#define LARGE_BUFFER_BYTES (2 << 20)

gboolean hx_draws_in_software(void)
{
    GListModel *windows = gtk_window_get_toplevels();

    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkNative) window = g_list_model_get_item(windows, i);
        GskRenderer *renderer = gtk_native_get_renderer(window);

        if (renderer)
            return GSK_IS_CAIRO_RENDERER(renderer);
    }
    return FALSE;
}

/* Clear, and unlike any other of late, so that it always counts as changed. */
static GskRenderNode *create_change(const graphene_rect_t *area)
{
    static guint16 serial;

    return gsk_color_node_new(&(GdkRGBA){(float) ++serial / G_MAXUINT16, 0, 0, 0}, area);
}

static void append_and_unref(GtkSnapshot *snapshot, GskRenderNode *node)
{
    gtk_snapshot_append_node(snapshot, node);
    gsk_render_node_unref(node);
}

GskRenderNode *hx_container_node_new(GskRenderNode *node)
{
    if (node && gsk_render_node_get_node_type(node) == GSK_CONTAINER_NODE)
        return gsk_render_node_ref(node);
    return gsk_container_node_new(&node, node ? 1 : 0);
}

static void add_cells(GPtrArray *changes, GskRenderNode *node)
{
    graphene_rect_t cells;

    if (gsk_render_node_get_node_type(node) == GSK_CONTAINER_NODE) {
        for (guint i = 0; i < gsk_container_node_get_n_children(node); i++)
            add_cells(changes, gsk_container_node_get_child(node, i));
        return;
    }
    gsk_render_node_get_bounds(node, &cells);
    graphene_rect_scale(&cells, 1.F / CELL_SIZE, 1.F / CELL_SIZE, &cells);
    graphene_rect_round_extents(&cells, &cells);
    graphene_rect_scale(&cells, CELL_SIZE, CELL_SIZE, &cells);
    g_ptr_array_add(changes, create_change(&cells));
}

void hx_snapshot_append_moving(GtkSnapshot *snapshot, GskRenderNode *node)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify) gsk_render_node_unref);

    if (node && hx_draws_in_software())
        add_cells(cells, node);

    /* Always these two containers, so that GTK pairs like with like. It compares the cells first, and the
     * things themselves then add nothing. */
    GskRenderNode *parts[] = {gsk_container_node_new((GskRenderNode **) cells->pdata, cells->len),
                              hx_container_node_new(node)};

    append_and_unref(snapshot, gsk_container_node_new(parts, G_N_ELEMENTS(parts)));
    gsk_render_node_unref(parts[0]);
    gsk_render_node_unref(parts[1]);
}

static void trim(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

static gboolean trim_cb(gpointer source)
{
    *(guint *) source = 0;
    trim();
    return G_SOURCE_REMOVE;
}

static void trim_now_cb(GdkFrameClock *clock)
{
    g_signal_handlers_disconnect_by_func(clock, trim_now_cb, NULL);
    trim();
}

static void before_paint_cb(GdkFrameClock *clock, GdkDisplay *display)
{
    static guint source;

    /* Cairo takes another window's worth of shared memory, for good, for each frame that X has yet to read.
     */
    if (hx_draws_in_software())
        gdk_display_sync(display);
    if (source == 0)
        source = g_timeout_add(TRIM_DELAY_MS, trim_cb, &source);
}

void hx_share_one_heap(void)
{
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
#endif
}

void hx_limit_frame_memory(GtkWidget *widget)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
    GdkDisplay *display = gtk_widget_get_display(widget);

#ifdef __GLIBC__
    /* GTK allocates a buffer for each frame. On the heap, those of several large frames stay resident side by
     * side, because small allocations split the holes that they leave. */
    if (hx_draws_in_software()) {
        mallopt(M_MMAP_THRESHOLD, LARGE_BUFFER_BYTES);
        mallopt(M_TRIM_THRESHOLD, 2 * LARGE_BUFFER_BYTES);
    }
#endif
    g_signal_handlers_disconnect_by_func(clock, before_paint_cb, display);
    g_signal_connect(clock, "before-paint", G_CALLBACK(before_paint_cb), display);
    /* A new board's first frame is the largest, and the page before it has just been freed. */
    g_signal_connect(clock, "before-paint", G_CALLBACK(trim_now_cb), NULL);
}
