/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/wizard/view.h"

typedef struct {
    HxDraft *draft;
    gboolean refreshing;
} HxDraftViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(HxDraftView, hx_draft_view, GTK_TYPE_BOX)

HxDraft *hx_draft_view_get_draft(gpointer self)
{
    HxDraftViewPrivate *priv = hx_draft_view_get_instance_private(self);

    return priv->draft;
}

gboolean hx_draft_view_is_refreshing(gpointer self)
{
    HxDraftViewPrivate *priv = hx_draft_view_get_instance_private(self);

    return priv->refreshing;
}

void hx_draft_view_refresh(gpointer self)
{
    HxDraftViewPrivate *priv = hx_draft_view_get_instance_private(self);

    priv->refreshing = TRUE;
    HX_DRAFT_VIEW_GET_CLASS(self)->refresh(self, priv->draft);
    priv->refreshing = FALSE;
}

GtkWidget *hx_draft_view_attach(gpointer self, HxDraft *draft)
{
    HxDraftViewPrivate *priv = hx_draft_view_get_instance_private(self);

    priv->draft = g_object_ref(draft);
    if (HX_DRAFT_VIEW_GET_CLASS(self)->build)
        HX_DRAFT_VIEW_GET_CLASS(self)->build(self, draft);
    hx_draft_view_refresh(self);
    g_signal_connect_object(draft, "changed", G_CALLBACK(hx_draft_view_refresh), self, G_CONNECT_SWAPPED);
    return self;
}

static void hx_draft_view_finalize(GObject *object)
{
    HxDraftViewPrivate *priv = hx_draft_view_get_instance_private(HX_DRAFT_VIEW(object));

    g_clear_object(&priv->draft);
    G_OBJECT_CLASS(hx_draft_view_parent_class)->finalize(object);
}

static void hx_draft_view_class_init(HxDraftViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_draft_view_finalize;
}

static void hx_draft_view_init(HxDraftView *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}
