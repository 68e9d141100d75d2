/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/tip-bar.h"

#include "config.h"
#include "play/tips.h"
#include "ui/compat.h"
#include "ui/installation.h"
#include "ui/table/widget-helpers.h"
#include "ui/widgets/input-guard.h"

/* A tip that a quick move swept away sooner than this has not been read, and comes again. */
#define READING_TIME (3 * G_TIME_SPAN_SECOND)

#define HX_TYPE_TIP_BAR (hx_tip_bar_get_type())
G_DECLARE_FINAL_TYPE(HxTipBar, hx_tip_bar, HX, TIP_BAR, GtkBox)

struct _HxTipBar {
    GtkBox parent_instance;

    HxMoveInput *input;
    GtkLabel *title, *label;
    GtkButton *button;
    const char *shown; /* a tip's name, or NULL */
    gint64 shown_at;
};

G_DEFINE_FINAL_TYPE(HxTipBar, hx_tip_bar, GTK_TYPE_BOX)

static void mark_seen(const char *name)
{
    g_auto(GStrv) seen = g_settings_get_strv(hx_settings_get(), "seen-tips");
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    g_strv_builder_addv(builder, (const char **) seen);
    g_strv_builder_add(builder, name);

    g_auto(GStrv) longer = g_strv_builder_end(builder);

    g_settings_set_strv(hx_settings_get(), "seen-tips", (const char *const *) longer);
}

static void hide_tip(HxTipBar *self, gboolean was_read)
{
    if (self->shown && was_read)
        mark_seen(self->shown);
    self->shown = NULL;
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static HxTip find_tip(HxTipBar *self)
{
    HxSeatView *view = hx_move_input_get_view(self->input);

    if (!hx_seat_view_is_deciding(view) || hx_move_input_is_covered(self->input) ||
        !g_settings_get_boolean(hx_settings_get(), "tips"))
        return (HxTip){0};

    g_auto(GStrv) seen = g_settings_get_strv(hx_settings_get(), "seen-tips");

    return hx_tip_find(hx_seat_view_get_rules(view), hx_seat_view_get_state(view),
                       (const char *const *) seen);
}

static void refresh(HxTipBar *self)
{
    const HxCatalog *catalog = hx_move_input_get_catalog(self->input);
    HxTip tip = find_tip(self);

    if (tip.text != NULL) {
        gtk_label_set_text(self->title, tip.title ? T_(catalog, tip.title) : "");
        gtk_widget_set_visible(GTK_WIDGET(self->title), tip.title != NULL);
        gtk_label_set_text(self->label, T_(catalog, tip.text));
        /* Translators: closes a tip for good. */
        gtk_button_set_label(self->button, T_(catalog, "Got It"));
    }
    if (g_strcmp0(tip.name, self->shown) == 0)
        return;
    hide_tip(self, g_get_monotonic_time() - self->shown_at >= READING_TIME);
    if (!tip.text)
        return;
    self->shown = tip.name;
    self->shown_at = g_get_monotonic_time();
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    if (gtk_widget_get_root(GTK_WIDGET(self)))
        hx_announce(GTK_WIDGET(self), T_(catalog, tip.text));
}

static void dismissed_cb(HxTipBar *self)
{
    /* The next tip's button comes up under the pointer. */
    hx_input_guard_raise(GTK_WIDGET(self), HX_GUARD_STEP);
    hide_tip(self, TRUE);
    refresh(self);
}

static void hx_tip_bar_class_init(HxTipBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/table/tip-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, HxTipBar, title);
    gtk_widget_class_bind_template_child(widget_class, HxTipBar, label);
    gtk_widget_class_bind_template_child(widget_class, HxTipBar, button);
    gtk_widget_class_bind_template_callback(widget_class, dismissed_cb);
}

static void hx_tip_bar_init(HxTipBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *hx_tip_bar_new(HxMoveInput *input)
{
    HxTipBar *self = g_object_new(HX_TYPE_TIP_BAR, NULL);

    self->input = input;
    hx_move_input_watch(input, G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}
