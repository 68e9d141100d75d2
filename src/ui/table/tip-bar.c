/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/tip-bar.h"

#include "config.h"

#include <glib/gi18n.h>

#include "play/tips.h"
#include "ui/compat.h"
#include "ui/installation.h"

/* A tip that a quick move swept away sooner than this has not been read, and comes again. */
#define READING_TIME (3 * G_TIME_SPAN_SECOND)

struct _HxTipBar {
    AdwBin parent_instance;

    GtkLabel *label;
    const char *shown; /* a tip's name, or NULL */
    gint64 shown_at;
};

G_DEFINE_FINAL_TYPE(HxTipBar, hx_tip_bar, ADW_TYPE_BIN)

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

static void dismissed_cb(HxTipBar *self)
{
    hide_tip(self, TRUE);
}

static HxTip find_tip(const HxRules *rules, const HxState *view)
{
    if (!view || !g_settings_get_boolean(hx_settings_get(), "tips"))
        return (HxTip){0};

    g_auto(GStrv) seen = g_settings_get_strv(hx_settings_get(), "seen-tips");

    return hx_tip_find(rules, view, (const char *const *) seen);
}

void hx_tip_bar_update(HxTipBar *self, const HxRules *rules, const HxState *view)
{
    g_return_if_fail(HX_IS_TIP_BAR(self));

    HxTip tip = find_tip(rules, view);

    if (g_strcmp0(tip.name, self->shown) == 0)
        return;
    hide_tip(self, g_get_monotonic_time() - self->shown_at >= READING_TIME);
    if (!tip.text)
        return;
    self->shown = tip.name;
    self->shown_at = g_get_monotonic_time();
    gtk_label_set_text(self->label, _(tip.text));
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    if (gtk_widget_get_root(GTK_WIDGET(self)))
        hx_announce(GTK_WIDGET(self), _(tip.text));
}

static void hx_tip_bar_class_init(HxTipBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/table/tip-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, HxTipBar, label);
    gtk_widget_class_bind_template_callback(widget_class, dismissed_cb);
}

static void hx_tip_bar_init(HxTipBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *hx_tip_bar_new(void)
{
    return g_object_new(HX_TYPE_TIP_BAR, NULL);
}
