/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a screen reader calls the board, its hexes and its targets. */
#include "ui/board/board-view-private.h"
#include "ui/board/describe.h"
#include "words/terms.h"

#include <adwaita.h>

/* A screen reader may repeat a name that is set again. */
static void set_name(gpointer widget, const char *name)
{
    if (g_strcmp0(g_object_get_data(widget, "name"), name) == 0)
        return;
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_object_set_data_full(widget, "name", g_strdup(name), g_free);
}

static void name_board(HxBoardView *self)
{
    /* Translators: H is a key, and stays H. */
    const char *keys =
        T_(self->catalog, "Arrow keys move between places. H switches to reading the hexes and back.");

    if (g_object_get_data(G_OBJECT(self), "keys") == keys)
        return;
    g_object_set_data(G_OBJECT(self), "keys", (gpointer) keys);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   T_(self->catalog, "Board"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, keys, -1);
}

static void name_hexes(HxBoardView *self)
{
    guint n_hexes = self->scene ? self->scene->board->n_hexes : 0;

    while (self->hexes->len > n_hexes)
        gtk_widget_unparent(g_ptr_array_steal_index(self->hexes, self->hexes->len - 1));
    while (self->hexes->len < n_hexes) {
        GtkWidget *hex = g_object_new(ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "can-target",
                                      FALSE, "focusable", TRUE, NULL);

        g_ptr_array_add(self->hexes, hex);
        gtk_widget_set_parent(hex, GTK_WIDGET(self));
    }
    for (guint i = 0; i < n_hexes; i++) {
        g_autofree char *contents = hx_scene_describe(self->scene, self->catalog, hx_hex_place(i), TRUE);
        g_autofree char *name =
            g_strdup_printf("%s: %s", hx_place_name(self->scene->board, hx_hex_place(i)).text, contents);

        set_name(self->hexes->pdata[i], name);
    }
}

void hx_board_view_name_targets(HxBoardView *self)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) repeated = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < self->targets->len; i++) {
        gpointer name = (gpointer) hx_place_button_get_target(self->targets->pdata[i])->name;

        if (!g_hash_table_add(seen, name))
            g_hash_table_add(repeated, name);
    }
    for (guint i = 0; i < self->targets->len; i++) {
        const HxTarget *target = hx_place_button_get_target(self->targets->pdata[i]);
        g_autoptr(GPtrArray) parts = g_ptr_array_new();
        g_autofree char *where = g_hash_table_contains(repeated, target->name)
                                     ? hx_scene_locate(self->scene, self->catalog, target->place)
                                     : NULL;

        g_ptr_array_add(parts, (gpointer) target->name);
        if (where)
            g_ptr_array_add(parts, where);

        g_autofree char *name = hx_term_list(self->catalog, parts);

        set_name(self->targets->pdata[i], name);
    }
}

void hx_board_view_update_names(HxBoardView *self)
{
    name_board(self);
    name_hexes(self);
    hx_board_view_name_targets(self);
}

void hx_board_view_set_catalog(HxBoardView *self, const HxCatalog *catalog)
{
    g_return_if_fail(HX_IS_BOARD_VIEW(self));
    g_return_if_fail(catalog);

    self->catalog = catalog;
    hx_board_view_update_names(self);
}
