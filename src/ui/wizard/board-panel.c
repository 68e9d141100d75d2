/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/pip-chart.h"
#include "ui/wizard/view.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(HxBoardPanel, hx_board_panel, HX, BOARD_PANEL, HxDraftView)

struct _HxBoardPanel {
    HxDraftView parent_instance;
    GtkWidget *centres[HX_N_CENTRES], *orders[HX_N_DISC_ORDERS]; /* NULL for what the map does not allow */
    GtkWidget *order_box, *chart_box, *chart;
};

G_DEFINE_FINAL_TYPE(HxBoardPanel, hx_board_panel, HX_TYPE_DRAFT_VIEW)

typedef struct {
    const char *title, *summary;
} Option;

static const Option centre_options[HX_N_CENTRES] = {
    [HX_CENTRE_BALANCED] = {NC_("layout", "Balanced"), N_("The layout that the map comes with.")},
    [HX_CENTRE_IN_TURNS] = {NC_("layout", "In turns"),
                            N_("Players take turns to lay the tiles, then the discs.")},
    [HX_CENTRE_RANDOM] = {NC_("layout", "Random"), N_("Shuffled and face up.")},
    [HX_CENTRE_FOGGY] = {NC_("layout", "Foggy"),
                         N_("Tiles and discs lie face down until someone reaches them.")},
    [HX_CENTRE_MISTY] = {NC_("layout", "Misty"), N_("Discs lie face up, tiles face down.")},
    [HX_CENTRE_NUMBERLESS] = {NC_("layout", "Numberless"), N_("Whoever reaches a hex first picks its disc.")},
};

static const Option order_options[HX_N_DISC_ORDERS] = {
    [HX_DISCS_SPIRAL] = {NC_("layout", "Spiral"), N_("In the usual order, inward from a corner.")},
    [HX_DISCS_SHUFFLED] = {NC_("layout", "Shuffled"), NULL},
    [HX_DISCS_FAIR] = {NC_("layout", "Fair"), N_("Shuffled, with no 6 or 8 side by side.")},
};

static guint find_active(GtkWidget *const *buttons, guint count)
{
    for (guint i = 0; i < count; i++) {
        if (buttons[i] && gtk_check_button_get_active(GTK_CHECK_BUTTON(buttons[i])))
            return i;
    }
    return 0;
}

static void toggled_cb(HxBoardPanel *self, GtkCheckButton *button)
{
    HxDraft *draft = hx_draft_view_get_draft(self);
    HxChoices choices = draft->choices;

    if (hx_draft_view_is_refreshing(self) || !gtk_check_button_get_active(button))
        return;
    choices.centre = find_active(self->centres, HX_N_CENTRES);
    choices.discs = find_active(self->orders, HX_N_DISC_ORDERS);
    if (!hx_draft_choose(draft, &choices, NULL))
        hx_draft_view_refresh(self);
}

static void refresh_chart(HxBoardPanel *self, HxDraft *draft)
{
    const HxRules *rules = hx_draft_get_rules(draft);
    g_autofree HxState *view = g_new(HxState, 1);
    guint pips[HX_ANY + 1] = {0}, total = 0;

    hx_layout_preview(&draft->layout, draft->setup, view);
    for (guint hex = 0; hex < rules->board->n_hexes; hex++) {
        if (hx_setup_get_lot(draft->setup, hex) < HX_LOT_HOME)
            hx_pips_add_hex(pips, rules, view, hex);
    }
    for (guint kind = 0; kind <= HX_ANY; kind++)
        total += pips[kind];
    hx_pip_chart_set(HX_PIP_CHART(self->chart), pips, 0);
    gtk_widget_set_visible(self->chart_box, total > 0);
}

static void refresh(HxDraftView *view, HxDraft *draft)
{
    HxBoardPanel *self = HX_BOARD_PANEL(view);
    HxCentre centre = hx_setup_get_centre(draft->setup);

    if (draft->step != HX_STEP_BOARD)
        return;
    if (self->centres[centre])
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->centres[centre]), TRUE);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->orders[hx_setup_get_disc_order(draft->setup)]), TRUE);
    gtk_widget_set_sensitive(self->order_box, centre == HX_CENTRE_RANDOM || centre == HX_CENTRE_FOGGY ||
                                                  centre == HX_CENTRE_MISTY);
    refresh_chart(self, draft);
}

/* The list would take these keys for its rows, and the other options would be out of reach. */
static gboolean key_pressed_cb(GtkWidget *button, guint key)
{
    if (key != GDK_KEY_Up && key != GDK_KEY_Down)
        return GDK_EVENT_PROPAGATE;
    gtk_widget_child_focus(button, key == GDK_KEY_Up ? GTK_DIR_UP : GTK_DIR_DOWN);
    return GDK_EVENT_STOP;
}

static GtkWidget *add_option(HxBoardPanel *self, GtkWidget *list, const Option *option, GtkWidget **group)
{
    GtkWidget *button = gtk_check_button_new();
    GtkEventController *keys = gtk_event_controller_key_new();

    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed_cb), button);
    gtk_widget_add_controller(button, keys);
    gtk_check_button_set_group(GTK_CHECK_BUTTON(button), GTK_CHECK_BUTTON(*group));
    *group = button;
    hx_list_add_row(list, g_dpgettext2(NULL, "layout", option->title),
                    option->summary ? _(option->summary) : NULL, button);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(toggled_cb), self);
    return button;
}

static GtkWidget *build_centres(HxBoardPanel *self, HxDraft *draft)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), *group = NULL;
    GtkWidget *list = hx_box_add_list(box, _("Tiles"));
    HxChoices choices = draft->choices;

    for (choices.centre = HX_CENTRE_BALANCED; choices.centre < HX_N_CENTRES; choices.centre++) {
        g_autoptr(HxSetup) trial = hx_setup_new(&draft->scenario, &choices, NULL);

        if (trial)
            self->centres[choices.centre] = add_option(self, list, &centre_options[choices.centre], &group);
    }
    return box;
}

static GtkWidget *build_orders(HxBoardPanel *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), *group = NULL;
    GtkWidget *list = hx_box_add_list(box, _("Discs"));

    for (guint order = HX_DISCS_SPIRAL; order < HX_N_DISC_ORDERS; order++)
        self->orders[order] = add_option(self, list, &order_options[order], &group);
    return box;
}

static void build(HxDraftView *view, HxDraft *draft)
{
    HxBoardPanel *self = HX_BOARD_PANEL(view);
    GtkWidget *centre_box = build_centres(self, draft);
    gboolean has_choice = hx_setup_get_lot_hexes(draft->setup, HX_LOT_OPEN, NULL) > 0;

    self->order_box = build_orders(self);
    self->chart_box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    self->chart = hx_pip_chart_new();
    /* Translators: pips are the dots on a number disc, which show how often it is rolled. */
    gtk_box_append(GTK_BOX(self->chart_box), hx_label_new(_("Pips by Resource"), "hx-wizard-heading"));
    gtk_box_append(GTK_BOX(self->chart_box), self->chart);

    gtk_box_append(GTK_BOX(self), self->order_box);
    gtk_box_append(GTK_BOX(self), self->chart_box);
    /* Beside home islands the centre's mode is the question; elsewhere few tables change it. */
    if (hx_setup_count_homes(draft->setup) > 0)
        gtk_box_prepend(GTK_BOX(self), centre_box);
    else
        gtk_box_append(GTK_BOX(self), centre_box);
    gtk_widget_set_visible(centre_box, has_choice);
    gtk_widget_set_visible(self->order_box, has_choice);
}

static void hx_board_panel_class_init(HxBoardPanelClass *klass)
{
    HX_DRAFT_VIEW_CLASS(klass)->build = build;
    HX_DRAFT_VIEW_CLASS(klass)->refresh = refresh;
}

static void hx_board_panel_init(HxBoardPanel *self)
{
    gtk_box_set_spacing(GTK_BOX(self), 8);
}

GtkWidget *hx_board_panel_new(HxDraft *draft)
{
    return hx_draft_view_attach(g_object_new(hx_board_panel_get_type(), NULL), draft);
}
