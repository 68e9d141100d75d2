/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "play/layout-words.h"
#include "ui/board/art-image.h"
#include "ui/compat.h"
#include "ui/widgets/input-guard.h"
#include "ui/widgets/tray.h"
#include "ui/wizard/layout-view.h"

#include <glib/gi18n.h>

#define PIECE_SIZE 56

struct _HxLayoutView {
    GtkBox parent_instance;
    HxLayoutEditor *editor;
    HxNewGame *game; /* the editor's */
    HxArtImage *badge;
    GtkLabel *prompt, *spare_label;
    HxBoardView *board;
    GtkWidget *bench, *tray_box, *phase_box, *phases[HX_N_PHASES];
    HxTray *tray;
    HxPlace hovered;
};

G_DEFINE_FINAL_TYPE(HxLayoutView, hx_layout_view, GTK_TYPE_BOX)

static guint piece_to_item(HxLayoutPiece piece)
{
    return HX_FIRST_TRAY_ITEM + (piece.layer << 8 | piece.value);
}

static HxLayoutPiece item_to_piece(guint item)
{
    return (HxLayoutPiece){(item - HX_FIRST_TRAY_ITEM) >> 8, item & 0xff};
}

gboolean hx_layout_view_focus(HxLayoutView *self)
{
    HxPlace empty = hx_layout_editor_find_empty(self->editor);

    return empty && hx_board_view_focus_place(self->board, empty);
}

/* Once something is laid, the keyboard goes on to the next thing to do. */
static void move_on(HxLayoutView *self, const HxLayout *before, gboolean was_done)
{
    hx_input_guard_raise(GTK_WIDGET(self), HX_GUARD_STEP);
    if (!was_done && memcmp(before, hx_new_game_get_layout(self->game), sizeof *before) != 0)
        gtk_widget_activate_action(GTK_WIDGET(self), "wizard.focus", NULL);
}

static void activated_cb(HxLayoutView *self, guint place)
{
    HxLayout before = *hx_new_game_get_layout(self->game);
    gboolean was_done = hx_new_game_is_step_done(self->game);

    hx_layout_editor_press_place(self->editor, place);
    move_on(self, &before, was_done);
}

static void dropped_cb(HxLayoutView *self, guint place, guint item)
{
    HxLayout before = *hx_new_game_get_layout(self->game);
    gboolean was_done = hx_new_game_is_step_done(self->game);

    if (item >= HX_FIRST_TRAY_ITEM)
        hx_layout_editor_put(self->editor, item_to_piece(item), place);
    else
        hx_layout_editor_swap(self->editor, item, place);
    hx_layout_editor_let_go(self->editor);
    move_on(self, &before, was_done);
}

static void missed_cb(HxLayoutView *self)
{
    hx_layout_editor_let_go(self->editor);
}

static void hovered_cb(HxLayoutView *self, guint place)
{
    self->hovered = place;
}

static void picked_cb(HxLayoutView *self, guint item)
{
    hx_input_guard_raise(GTK_WIDGET(self), HX_GUARD_STEP);
    hx_layout_editor_press_piece(self->editor, item_to_piece(item));
    if (hx_layout_editor_has_taken(self->editor) && !hx_layout_view_focus(self))
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

/* The spare disc can be dragged while the tiles are being handled. */
static void lifted_cb(HxLayoutView *self, guint item)
{
    if (item_to_piece(item).layer != hx_layout_editor_get_phase(self->editor))
        hx_layout_editor_set_phase(self->editor, item_to_piece(item).layer);
}

static void returned_cb(HxLayoutView *self, guint place)
{
    hx_layout_editor_lift(self->editor, place);
}

static gboolean let_go_cb(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    return hx_layout_editor_let_go(HX_LAYOUT_VIEW(widget)->editor);
}

static gboolean lift_cb(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    HxLayoutView *self = HX_LAYOUT_VIEW(widget);
    HxPlace selected = hx_layout_editor_get_selected(self->editor);

    return hx_layout_editor_lift(self->editor, selected ? selected : self->hovered);
}

static void phase_clicked_cb(HxLayoutView *self, GtkWidget *button)
{
    guint phase = 0;

    while (self->phases[phase] != button)
        phase++;
    hx_layout_editor_set_phase(self->editor, phase);
}

static void show_tray(HxLayoutView *self, const HxLayoutTray *tray)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    HxTrayPiece pieces[G_N_ELEMENTS(tray->kinds)];
    HxLayoutPiece held;

    for (guint i = 0; i < tray->n_kinds; i++) {
        HxLayoutPiece piece = {tray->layer, tray->kinds[i].value};

        g_ptr_array_add(names, hx_layout_piece_dup_name(piece, hx_catalog_current()));
        pieces[i] = (HxTrayPiece){piece_to_item(piece), hx_layout_piece_get_art(piece), names->pdata[i],
                                  tray->kinds[i].count};
    }
    hx_tray_set_pieces(self->tray, pieces, tray->n_kinds);
    hx_tray_set_held(self->tray, hx_layout_editor_get_held(self->editor, &held) ? piece_to_item(held) : 0);
    gtk_label_set_text(self->spare_label, ngettext("Spare disc", "Spare discs", tray->n_kinds));
    gtk_widget_set_visible(GTK_WIDGET(self->spare_label), tray->is_spare);
    gtk_widget_set_css_classes(self->tray_box, (const char *[]){tray->is_spare ? "hx-spare" : NULL, NULL});
    gtk_widget_set_visible(self->tray_box, tray->n_kinds > 0);
}

static void show_bench(HxLayoutView *self)
{
    gboolean on_island = hx_new_game_get_step(self->game) == HX_STEP_ISLANDS;
    HxLayoutTray tray = hx_layout_editor_get_tray(self->editor);
    HxPlace places[HX_MAX_HEXES];
    guint n_offered = 0;

    for (guint phase = 0; phase < HX_N_PHASES; phase++) {
        gboolean offered = hx_layout_editor_list_places(self->editor, phase, places) > 0;

        n_offered += offered;
        gtk_widget_set_visible(self->phases[phase], offered || on_island);
        gtk_widget_set_sensitive(self->phases[phase], offered);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->phases[phase]),
                                     phase == hx_layout_editor_get_phase(self->editor));
    }
    gtk_widget_set_visible(self->phase_box, on_island || n_offered > 1);
    gtk_widget_set_visible(self->bench, on_island || n_offered > 1 || tray.n_kinds > 0);
    show_tray(self, &tray);
}

static void show_prompt(HxLayoutView *self)
{
    g_autofree char *prompt = hx_layout_editor_dup_prompt(self->editor, hx_catalog_current());
    guint clan = hx_new_game_get_step(self->game) == HX_STEP_ISLANDS ? hx_new_game_get_clan(self->game)
                                                                     : hx_new_game_get_turn(self->game);

    gtk_widget_set_visible(GTK_WIDGET(self->badge), clan != HX_NOBODY);
    if (clan != HX_NOBODY)
        hx_art_image_set_art(self->badge, "clan", hx_new_game_get_rules(self->game)->colours[clan]);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->prompt)), *prompt != '\0');
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && !g_str_equal(prompt, gtk_label_get_text(self->prompt)))
        hx_announce(GTK_WIDGET(self), prompt);
    gtk_label_set_text(self->prompt, prompt);
}

static void refresh(HxLayoutView *self)
{
    show_prompt(self);
    show_bench(self);
    hx_layout_scene_show(self->editor, self->board, gtk_widget_get_mapped(GTK_WIDGET(self)));
}

static void hx_layout_view_finalize(GObject *object)
{
    g_object_unref(HX_LAYOUT_VIEW(object)->editor);
    G_OBJECT_CLASS(hx_layout_view_parent_class)->finalize(object);
}

static void hx_layout_view_class_init(HxLayoutViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = hx_layout_view_finalize;
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, let_go_cb, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Delete, 0, lift_cb, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_BackSpace, 0, lift_cb, NULL);

    g_type_ensure(HX_TYPE_ART_IMAGE);
    g_type_ensure(HX_TYPE_BOARD_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/wizard/layout-view.ui");
    gtk_widget_class_bind_template_child(widget_class, HxLayoutView, badge);
    gtk_widget_class_bind_template_child(widget_class, HxLayoutView, prompt);
    gtk_widget_class_bind_template_child(widget_class, HxLayoutView, board);
    gtk_widget_class_bind_template_child(widget_class, HxLayoutView, bench);
    gtk_widget_class_bind_template_child(widget_class, HxLayoutView, tray_box);
    gtk_widget_class_bind_template_child(widget_class, HxLayoutView, spare_label);
    gtk_widget_class_bind_template_child(widget_class, HxLayoutView, phase_box);
    gtk_widget_class_bind_template_callback(widget_class, activated_cb);
    gtk_widget_class_bind_template_callback(widget_class, dropped_cb);
    gtk_widget_class_bind_template_callback(widget_class, missed_cb);
    gtk_widget_class_bind_template_callback(widget_class, hovered_cb);
}

static void add_phase(HxLayoutView *self, guint phase, const char *title)
{
    GtkWidget *button = self->phases[phase] = gtk_toggle_button_new_with_label(title);

    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), PANGO_ELLIPSIZE_END);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(phase_clicked_cb), self);
    gtk_box_append(GTK_BOX(self->phase_box), button);
}

static void hx_layout_view_init(HxLayoutView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_phase(self, HX_PHASE_PICK, _("Island"));
    add_phase(self, HX_LAYER_TILE, _("Tiles"));
    add_phase(self, HX_LAYER_DISC, _("Discs"));
    add_phase(self, HX_LAYER_PORT, _("Ports"));

    self->tray = HX_TRAY(hx_tray_new(PIECE_SIZE));
    g_signal_connect_swapped(self->tray, "picked", G_CALLBACK(picked_cb), self);
    g_signal_connect_swapped(self->tray, "lifted", G_CALLBACK(lifted_cb), self);
    g_signal_connect_swapped(self->tray, "returned", G_CALLBACK(returned_cb), self);
    gtk_box_append(GTK_BOX(self->tray_box), GTK_WIDGET(self->tray));
}

GtkWidget *hx_layout_view_new(HxLayoutEditor *editor)
{
    HxLayoutView *self = g_object_new(HX_TYPE_LAYOUT_VIEW, NULL);

    self->editor = g_object_ref(editor);
    self->game = hx_layout_editor_get_game(editor);
    g_signal_connect_object(editor, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
