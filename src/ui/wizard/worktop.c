/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/board/art-image.h"
#include "ui/compat.h"
#include "ui/widgets/tray.h"
#include "ui/wizard/worktop.h"

#include <glib/gi18n.h>

#define PIECE_SIZE 60
#define N_PHASES (HX_PHASE_PICK + 1)

struct _HxWorktop {
    HxDraftView parent_instance;
    HxArtImage *badge;
    GtkLabel *prompt;
    HxBoardView *board;
    GtkWidget *bench, *phase_box, *phases[N_PHASES];
    HxTray *tray;
    guint grip;
    HxPlace hovered;
};

G_DEFINE_FINAL_TYPE(HxWorktop, hx_worktop, HX_TYPE_DRAFT_VIEW)

static gboolean focus_empty_place(HxWorktop *self)
{
    HxDraft *draft = hx_draft_view_get_draft(self);
    HxPlace places[HX_WORKTOP_MAX_PLACES];
    guint count = hx_worktop_list_places(draft, draft->phase, places);

    for (guint i = 0; i < count; i++) {
        if (hx_worktop_get_piece(draft, places[i]) < 0)
            return hx_board_view_focus_place(self->board, places[i]);
    }
    return count > 0 && gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

gboolean hx_worktop_focus(HxWorktop *self)
{
    HxDraft *draft = hx_draft_view_get_draft(self);

    return (hx_worktop_has_tray(draft) && draft->phase != HX_LAYER_PORT && hx_tray_focus_first(self->tray)) ||
           focus_empty_place(self);
}

static void hold(HxWorktop *self, guint grip)
{
    self->grip = grip;
    hx_tray_set_held(self->tray, grip);
    hx_worktop_show_scene(hx_draft_view_get_draft(self), self->board, grip, FALSE);
}

static void drop(HxWorktop *self, guint grip, HxPlace place)
{
    HxDraft *draft = hx_draft_view_get_draft(self);
    g_autofree char *lacked = hx_draft_dup_missing(draft), *lacks = NULL;

    if (!hx_worktop_drop(draft, grip, place)) {
        hold(self, 0);
        return;
    }
    /* The keyboard goes on to the next thing to do. */
    lacks = hx_draft_dup_missing(draft);
    if (lacks && hx_worktop_is_item(grip))
        hx_worktop_focus(self);
    else if (lacked && !lacks)
        gtk_widget_activate_action(GTK_WIDGET(self), "wizard.focus", NULL);
}

static void activated_cb(HxWorktop *self, guint place)
{
    HxDraft *draft = hx_draft_view_get_draft(self);

    if (draft->phase == HX_PHASE_PICK) {
        hx_draft_pick_home(draft, hx_setup_get_lot(draft->setup, hx_place_index(place)) - HX_LOT_HOME);
        hx_worktop_focus(self);
    } else if (self->grip == place) {
        hold(self, 0);
    } else if (draft->phase == HX_LAYER_PORT && draft->step == HX_STEP_ISLANDS) {
        drop(self, hx_worktop_item(HX_LAYER_PORT, HX_ANY), place);
    } else if (hx_worktop_is_item(self->grip) ||
               (self->grip &&
                (hx_worktop_get_piece(draft, self->grip) >= 0 || hx_worktop_get_piece(draft, place) >= 0))) {
        drop(self, self->grip, place);
    } else {
        hold(self, place);
    }
}

static void dropped_cb(HxWorktop *self, guint place, guint item)
{
    drop(self, item, place);
}

static void missed_cb(HxWorktop *self)
{
    if (self->grip)
        hold(self, 0);
}

static void hovered_cb(HxWorktop *self, guint place)
{
    self->hovered = place;
}

static void picked_cb(HxWorktop *self, guint item)
{
    if (self->grip && !hx_worktop_is_item(self->grip)) {
        drop(self, item, self->grip);
    } else if (self->grip == item) {
        hold(self, 0);
    } else {
        hold(self, item);
        focus_empty_place(self);
    }
}

static void returned_cb(HxWorktop *self, guint place)
{
    hx_worktop_lift(hx_draft_view_get_draft(self), place);
}

static gboolean let_go_cb(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    HxWorktop *self = HX_WORKTOP(widget);
    gboolean held = self->grip != 0;

    missed_cb(self);
    return held;
}

static gboolean lift_cb(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    HxWorktop *self = HX_WORKTOP(widget);
    HxPlace place = self->grip && !hx_worktop_is_item(self->grip) ? self->grip : self->hovered;

    return hx_worktop_lift(hx_draft_view_get_draft(self), place);
}

static void phase_clicked_cb(HxWorktop *self, GtkWidget *button)
{
    guint phase = 0;

    while (self->phases[phase] != button)
        phase++;
    hx_draft_set_phase(hx_draft_view_get_draft(self), phase);
}

static void refresh_tray(HxWorktop *self, HxDraft *draft)
{
    guint lot = hx_draft_get_lot(draft), layer = draft->phase, count = 0;
    HxStock full = hx_worktop_get_full_stock(draft, lot),
            left = hx_layout_get_stock(&draft->layout, draft->setup, lot);
    const guint8 all_ports[] = {[HX_ANY] = 1};
    const guint8 ports_left[] = {[HX_ANY] = hx_layout_get_missing(&draft->layout, draft->setup, lot).port};
    const struct {
        const guint8 *full, *left;
        guint n_kinds;
    } layers[] = {
        [HX_LAYER_TILE] = {full.tiles, left.tiles, G_N_ELEMENTS(full.tiles)},
        [HX_LAYER_DISC] = {full.discs, left.discs, G_N_ELEMENTS(full.discs)},
        [HX_LAYER_PORT] = {all_ports, ports_left, G_N_ELEMENTS(all_ports)},
    };
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    HxTrayPiece pieces[G_N_ELEMENTS(full.discs)];

    for (guint kind = 0; kind < layers[layer].n_kinds; kind++) {
        if (!layers[layer].full[kind])
            continue;
        g_ptr_array_add(names, hx_worktop_dup_piece_name(layer, kind));
        pieces[count] = (HxTrayPiece){hx_worktop_item(layer, kind), hx_worktop_get_art(layer, kind),
                                      names->pdata[count], layers[layer].left[kind]};
        count++;
    }
    hx_tray_set_pieces(self->tray, pieces, count);
    hx_tray_set_held(self->tray, 0);
}

static void refresh_bench(HxWorktop *self, HxDraft *draft)
{
    gboolean on_island = draft->step == HX_STEP_ISLANDS, has_tray = hx_worktop_has_tray(draft);
    HxPlace places[HX_WORKTOP_MAX_PLACES];
    guint n_offered = 0;

    for (guint phase = 0; phase < N_PHASES; phase++) {
        gboolean offered = hx_worktop_list_places(draft, phase, places) > 0;

        n_offered += offered;
        gtk_widget_set_visible(self->phases[phase], offered || on_island);
        gtk_widget_set_sensitive(self->phases[phase], offered);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->phases[phase]), phase == draft->phase);
    }
    gtk_widget_set_visible(self->phase_box, on_island || n_offered > 1);
    gtk_widget_set_visible(GTK_WIDGET(self->tray), has_tray);
    gtk_widget_set_visible(self->bench, on_island || n_offered > 1 || has_tray);
    if (has_tray)
        refresh_tray(self, draft);
}

static void refresh_prompt(HxWorktop *self, HxDraft *draft)
{
    g_autofree char *prompt = hx_worktop_dup_prompt(draft);
    guint clan = draft->step == HX_STEP_ISLANDS ? draft->clan : hx_draft_get_turn(draft);

    gtk_widget_set_visible(GTK_WIDGET(self->badge), clan != HX_NOBODY);
    if (clan != HX_NOBODY)
        hx_art_image_set_art(self->badge, "clan", hx_draft_get_rules(draft)->colours[clan]);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->prompt)), *prompt != '\0');
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && !g_str_equal(prompt, gtk_label_get_text(self->prompt)))
        hx_announce(GTK_WIDGET(self), prompt);
    gtk_label_set_text(self->prompt, prompt);
}

static void refresh(HxDraftView *view, HxDraft *draft)
{
    HxWorktop *self = HX_WORKTOP(view);

    self->grip = 0;
    refresh_prompt(self, draft);
    refresh_bench(self, draft);
    hx_worktop_show_scene(draft, self->board, 0, gtk_widget_get_mapped(GTK_WIDGET(self)));
}

static void hx_worktop_class_init(HxWorktopClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    HX_DRAFT_VIEW_CLASS(klass)->refresh = refresh;
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, let_go_cb, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Delete, 0, lift_cb, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_BackSpace, 0, lift_cb, NULL);

    g_type_ensure(HX_TYPE_ART_IMAGE);
    g_type_ensure(HX_TYPE_BOARD_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, HX_RESOURCE_PATH "/ui/wizard/worktop.ui");
    gtk_widget_class_bind_template_child(widget_class, HxWorktop, badge);
    gtk_widget_class_bind_template_child(widget_class, HxWorktop, prompt);
    gtk_widget_class_bind_template_child(widget_class, HxWorktop, board);
    gtk_widget_class_bind_template_child(widget_class, HxWorktop, bench);
    gtk_widget_class_bind_template_child(widget_class, HxWorktop, phase_box);
    gtk_widget_class_bind_template_callback(widget_class, activated_cb);
    gtk_widget_class_bind_template_callback(widget_class, dropped_cb);
    gtk_widget_class_bind_template_callback(widget_class, missed_cb);
    gtk_widget_class_bind_template_callback(widget_class, hovered_cb);
}

static void add_phase(HxWorktop *self, guint phase, const char *title)
{
    GtkWidget *button = self->phases[phase] = gtk_toggle_button_new_with_label(title);

    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), PANGO_ELLIPSIZE_END);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(phase_clicked_cb), self);
    gtk_box_append(GTK_BOX(self->phase_box), button);
}

static void hx_worktop_init(HxWorktop *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_phase(self, HX_PHASE_PICK, _("Island"));
    add_phase(self, HX_LAYER_TILE, _("Tiles"));
    add_phase(self, HX_LAYER_DISC, _("Discs"));
    add_phase(self, HX_LAYER_PORT, _("Ports"));

    self->tray = HX_TRAY(hx_tray_new(PIECE_SIZE));
    g_signal_connect_swapped(self->tray, "picked", G_CALLBACK(picked_cb), self);
    g_signal_connect_swapped(self->tray, "returned", G_CALLBACK(returned_cb), self);
    gtk_box_prepend(GTK_BOX(self->bench), GTK_WIDGET(self->tray));
}

GtkWidget *hx_worktop_new(HxDraft *draft)
{
    return hx_draft_view_attach(g_object_new(HX_TYPE_WORKTOP, NULL), draft);
}
