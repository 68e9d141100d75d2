/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A card's picture of a board, drawn in a thread. */
#include "ui/start/thumbnail.h"

#include "ui/board/art-image.h"
#include "ui/drawing-threads.h"

typedef struct {
    GWeakRef picture;
    int width, height;
    HxStyle style;
    HxSceneSource source;
    gpointer data;
    GDestroyNotify free_data;
    gint abandoned;
    gboolean started;
    GdkTexture *texture;
} Job;

static void job_clear(gpointer data)
{
    Job *job = data;

    g_weak_ref_clear(&job->picture);
    job->free_data(job->data);
    g_clear_object(&job->texture);
}

static void job_unref(gpointer job)
{
    g_atomic_rc_box_release_full(job, job_clear);
}

static gboolean show_cb(gpointer data)
{
    Job *job = data;
    g_autoptr(GtkPicture) picture = g_weak_ref_get(&job->picture);

    if (picture != NULL && job->texture != NULL)
        gtk_picture_set_paintable(picture, GDK_PAINTABLE(job->texture));
    return G_SOURCE_REMOVE;
}

static void draw(Job *job)
{
    HxScene *scene = g_atomic_int_get(&job->abandoned) ? NULL : job->source(job->data);

    if (scene != NULL) {
        job->texture = hx_scene_dup_texture(scene, job->style, job->width, job->height);
        hx_scene_free(scene);
    }
}

static void draw_in_thread(gpointer job, gpointer unused)
{
    if (hx_drawing_threads_enter()) {
        draw(job);
        hx_drawing_threads_leave();
    }
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, show_cb, job, job_unref);
}

/* One thread draws them all in turn, so that they appear from the top and leave the window a core. */
static gboolean start_cb(gpointer job)
{
    static GThreadPool *painter;

    if (painter == NULL)
        painter = g_thread_pool_new(draw_in_thread, NULL, 1, FALSE, NULL);
    g_thread_pool_push(painter, job, NULL);
    return G_SOURCE_REMOVE;
}

static void map_cb(GtkWidget *picture, Job *job)
{
    if (job->started)
        return;
    job->started = TRUE;
    job->width *= gtk_widget_get_scale_factor(picture);
    job->height *= gtk_widget_get_scale_factor(picture);
    job->style = hx_style_get_current();
    g_idle_add_full(G_PRIORITY_LOW, start_cb, g_atomic_rc_box_acquire(job), NULL);
}

static void abandon(gpointer data, GClosure *closure)
{
    Job *job = data;

    g_atomic_int_set(&job->abandoned, TRUE);
    job_unref(job);
}

void hx_thumbnail_load(GtkPicture *picture, int width, int height, HxSceneSource source, gpointer data,
                       GDestroyNotify free_data)
{
    Job *job = g_atomic_rc_box_new(Job);

    *job = (Job){.width = width, .height = height, .source = source, .data = data, .free_data = free_data};
    g_weak_ref_init(&job->picture, picture);
    g_signal_connect_data(picture, "map", G_CALLBACK(map_cb), job, abandon, 0);
}
