/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The stack of pages. Each is built when it comes to the top, and again in another language. */
#include "ui/app/window-private.h"

#include "ui/language.h"
#include "ui/widgets/input-guard.h"

typedef struct {
    HxPageBuilder build;
    gpointer model;
    GDestroyNotify free_model;
    GtkWidget *widget; /* NULL until it is needed */
    GtkWidget *focus;  /* weak: where the focus was when another page came */
    const char *language;
} Page;

static void page_free(gpointer data)
{
    Page *page = data;

    g_clear_weak_pointer(&page->focus);
    if (page->widget != NULL)
        gtk_box_remove(GTK_BOX(gtk_widget_get_parent(page->widget)), page->widget);
    if (page->free_model != NULL)
        page->free_model(page->model);
    g_free(page);
}

static Page *get_top(HxWindow *self)
{
    return self->pages->pdata[self->pages->len - 1];
}

gboolean hx_window_is_showing(HxWindow *self, HxPageBuilder build)
{
    return self->pages->len > 0 && get_top(self)->build == build;
}

static gboolean is_outdated(const Page *page)
{
    return page->widget != NULL && !HX_IS_TABLE(page->widget) &&
           page->language != hx_language_get_current(hx_language_get_default());
}

static gboolean tidy_cb(gpointer window)
{
    HxWindow *self = window;

    if (is_outdated(get_top(self)))
        hx_window_show_top(self);
    self->tidying = 0;
    g_ptr_array_set_size(self->dropped, 0);
    return G_SOURCE_REMOVE;
}

/* Later, because a page is usually told to go by one of its own handlers; but before the next frame. */
static void queue_tidying(HxWindow *self)
{
    if (self->tidying == 0 && self->pages != NULL)
        self->tidying = g_idle_add_full(G_PRIORITY_HIGH_IDLE, tidy_cb, self, NULL);
}

static void hide(HxWindow *self, Page *page)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));

    if (page->widget == NULL)
        return;
    if (focus != NULL && gtk_widget_is_ancestor(focus, page->widget)) {
        g_set_weak_pointer(&page->focus, focus);
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
    }
    gtk_widget_set_visible(page->widget, FALSE);
}

static void drop(HxWindow *self, Page *page)
{
    hide(self, page);
    g_ptr_array_add(self->dropped, page);
    queue_tidying(self);
}

static void drop_widget(HxWindow *self, Page *page)
{
    Page *husk = g_new0(Page, 1);

    husk->widget = g_steal_pointer(&page->widget);
    g_clear_weak_pointer(&page->focus);
    drop(self, husk);
}

static void focus_page(Page *page)
{
    if (page->focus != NULL && gtk_widget_get_mapped(page->focus) && gtk_widget_grab_focus(page->focus))
        return;
    if (!gtk_widget_grab_focus(page->widget))
        gtk_widget_child_focus(page->widget, GTK_DIR_TAB_FORWARD);
}

void hx_window_show_top(HxWindow *self)
{
    Page *top = get_top(self);

    /* First, because it may choose another language. */
    hx_window_follow_game(self);
    hx_window_update_actions(self);
    if (is_outdated(top))
        drop_widget(self, top);
    if (top->widget == NULL) {
        top->language = hx_language_get_current(hx_language_get_default());
        top->widget = top->build(top->model);
        gtk_box_append(self->stack, top->widget);
    }
    hx_input_guard_raise(GTK_WIDGET(self), HX_GUARD_STEP);
    gtk_widget_set_visible(top->widget, TRUE);
    focus_page(top);
}

void hx_window_renew_page(HxWindow *self)
{
    drop_widget(self, get_top(self));
    hx_window_show_top(self);
}

void hx_window_push(HxWindow *self, HxPageBuilder build, gpointer model, GDestroyNotify free_model)
{
    Page *page = g_new(Page, 1);

    /* Whatever covers the start page may change what it lists. */
    if (self->pages->len == 1)
        drop_widget(self, get_top(self));
    else if (self->pages->len > 1)
        hide(self, get_top(self));
    *page = (Page){.build = build, .model = model, .free_model = free_model};
    g_ptr_array_add(self->pages, page);
}

void hx_window_pop_to(HxWindow *self, guint n_pages)
{
    while (self->pages->len > n_pages)
        drop(self, g_ptr_array_steal_index(self->pages, self->pages->len - 1));
}

void hx_window_init_pages(HxWindow *self)
{
    self->pages = g_ptr_array_new_with_free_func(page_free);
    self->dropped = g_ptr_array_new_with_free_func(page_free);
    g_signal_connect_object(hx_language_get_default(), "changed", G_CALLBACK(queue_tidying), self,
                            G_CONNECT_SWAPPED);
}

void hx_window_dispose_pages(HxWindow *self)
{
    g_clear_handle_id(&self->tidying, g_source_remove);
    g_clear_pointer(&self->dropped, g_ptr_array_unref);
    g_clear_pointer(&self->pages, g_ptr_array_unref);
}
