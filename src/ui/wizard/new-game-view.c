/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/wizard/new-game-view.h"

typedef struct {
    HxNewGame *game;
    gboolean refreshing;
} HxNewGameViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(HxNewGameView, hx_new_game_view, GTK_TYPE_BOX)

HxNewGame *hx_new_game_view_get_game(gpointer self)
{
    HxNewGameViewPrivate *priv = hx_new_game_view_get_instance_private(self);

    return priv->game;
}

gboolean hx_new_game_view_is_refreshing(gpointer self)
{
    HxNewGameViewPrivate *priv = hx_new_game_view_get_instance_private(self);

    return priv->refreshing;
}

void hx_new_game_view_refresh(gpointer self)
{
    HxNewGameViewPrivate *priv = hx_new_game_view_get_instance_private(self);

    priv->refreshing = TRUE;
    HX_NEW_GAME_VIEW_GET_CLASS(self)->refresh(self, priv->game);
    priv->refreshing = FALSE;
}

GtkWidget *hx_new_game_view_attach(gpointer self, HxNewGame *game)
{
    HxNewGameViewPrivate *priv = hx_new_game_view_get_instance_private(self);

    priv->game = g_object_ref(game);
    if (HX_NEW_GAME_VIEW_GET_CLASS(self)->build)
        HX_NEW_GAME_VIEW_GET_CLASS(self)->build(self, game);
    hx_new_game_view_refresh(self);
    g_signal_connect_object(game, "changed", G_CALLBACK(hx_new_game_view_refresh), self, G_CONNECT_SWAPPED);
    return self;
}

static void hx_new_game_view_finalize(GObject *object)
{
    HxNewGameViewPrivate *priv = hx_new_game_view_get_instance_private(HX_NEW_GAME_VIEW(object));

    g_clear_object(&priv->game);
    G_OBJECT_CLASS(hx_new_game_view_parent_class)->finalize(object);
}

static void hx_new_game_view_class_init(HxNewGameViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_new_game_view_finalize;
}

static void hx_new_game_view_init(HxNewGameView *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}
