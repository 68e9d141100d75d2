/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/phones/phones-page.h"

#include "ui/board/art-image.h"
#include "ui/compat.h"
#include "ui/language.h"
#include "ui/phones/qr-code.h"
#include "ui/widgets/form.h"
#include "ui/widgets/page.h"
#include "ui/widgets/scrolling-page.h"
#include "web/addresses.h"
#include "words/terms.h"

#include <glib/gi18n.h>

#define HX_TYPE_PHONES_PAGE (hx_phones_page_get_type())
G_DECLARE_FINAL_TYPE(HxPhonesPage, hx_phones_page, HX, PHONES_PAGE, GtkBox)

struct _HxPhonesPage {
    GtkBox parent_instance;
    HxPhones *phones;
    GStrv addresses;
    guint seat; /* whose code shows, or HX_NOBODY */
    gboolean had_joined;
    GtkWidget *problem, *code_box, *heading, *code, *url, *no_code, *rows[HX_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE(HxPhonesPage, hx_phones_page, GTK_TYPE_BOX)

static const char *get_name(HxPhonesPage *self, guint seat)
{
    return hx_game_get_name(hx_phones_get_game(self->phones), seat, hx_catalog_current());
}

static gboolean has_joined(HxPhonesPage *self, guint seat)
{
    return seat != HX_NOBODY && hx_phones_get_keys(self->phones)->seats[seat].has_joined;
}

static const char *describe(HxPhonesPage *self, guint seat)
{
    if (hx_phones_is_connected(self->phones, seat))
        return _("Has joined");
    return has_joined(self, seat) ? _("Has joined, but is not connected now") : _("Plays at the table");
}

/* The line breaks before the secret, and without a hyphen, which would be typed in. */
static void show_url(GtkLabel *label, const char *url)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *address = pango_attr_allow_breaks_new(FALSE), *secret = pango_attr_word_new();
    gssize length = (gssize) strlen(url) - 1;

    address->end_index = secret->start_index = (guint) (g_strrstr_len(url, length, "/") + 1 - url);
    secret->end_index = (guint) length;
    pango_attr_list_insert(attributes, address);
    pango_attr_list_insert(attributes, secret);
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    gtk_label_set_text(label, url);
    gtk_label_set_attributes(label, attributes);
}

static void show_code(HxPhonesPage *self)
{
    HxGame *game = hx_phones_get_game(self->phones);
    const HxCatalog *own = hx_catalog_find(hx_game_get_language(game, self->seat));
    const HxCatalog *catalog = own != NULL ? own : hx_language_get_shared_catalog();
    g_autofree char *url = hx_phones_dup_url(self->phones, self->seat);
    g_autofree char *heading = hx_text_fill(T_(catalog, "{player}, scan this with your phone’s camera."),
                                            "player", hx_game_get_name(game, self->seat, catalog), NULL);

    gtk_label_set_text(GTK_LABEL(self->heading), heading);
    show_url(GTK_LABEL(self->url), url);
    hx_qr_code_set_text(self->code, url);
}

static void refresh(HxPhonesPage *self)
{
    /* A code that has done its job leaves the screen, and the next one comes only when it is asked for. */
    if (has_joined(self, self->seat) && !self->had_joined) {
        g_autofree char *news =
            hx_text_fill(_("{player} has joined."), "player", get_name(self, self->seat), NULL);

        hx_announce(GTK_WIDGET(self), news);
        self->seat = HX_NOBODY;
    }
    self->had_joined = has_joined(self, self->seat);

    gboolean has_code = self->seat != HX_NOBODY && hx_phones_is_listening(self->phones);

    gtk_widget_set_visible(self->code_box, has_code);
    gtk_widget_set_visible(self->no_code, !has_code);
    if (has_code)
        show_code(self);
    for (guint seat = 0; seat < HX_MAX_SEATS; seat++) {
        if (self->rows[seat] == NULL)
            continue;
        adw_action_row_set_subtitle(ADW_ACTION_ROW(self->rows[seat]), describe(self, seat));
        gtk_widget_set_sensitive(self->rows[seat], hx_phones_is_listening(self->phones));
    }
}

static void listen_on(HxPhonesPage *self, const char *address)
{
    g_autoptr(GError) error = NULL;

    if (address == NULL)
        hx_label_show_refusal(
            self->problem,
            _("This computer is on no home network. Connect it to your Wi-Fi, then open this page again."));
    else
        hx_label_show_refusal(self->problem,
                              hx_phones_listen_again(self->phones, address, &error) ? NULL : error->message);
}

static void address_chosen_cb(HxPhonesPage *self, GParamSpec *spec, GtkDropDown *list)
{
    listen_on(self, self->addresses[gtk_drop_down_get_selected(list)]);
}

static void show_code_cb(HxPhonesPage *self, GObject *button)
{
    self->seat = GPOINTER_TO_UINT(g_object_get_data(button, "hx-seat"));
    self->had_joined = has_joined(self, self->seat);
    refresh(self);
}

static void renew_cb(HxPhonesPage *self)
{
    if (self->seat != HX_NOBODY)
        hx_phones_renew(self->phones, self->seat);
}

static GtkWidget *add(gpointer box, GtkWidget *child)
{
    gtk_box_append(box, child);
    return child;
}

static GtkWidget *add_centred(gpointer box, const char *text, const char *css_class)
{
    GtkWidget *label = add(box, hx_label_new(text, css_class));

    g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                 "max-width-chars", 30, NULL);
    return label;
}

static void build_code(HxPhonesPage *self)
{
    GtkWidget *column =
        add(self, g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL));
    GtkWidget *renew = gtk_button_new_with_label(_("Renew Code"));

    self->problem = add_centred(column, NULL, "error");
    gtk_widget_set_visible(self->problem, FALSE);
    self->no_code = add_centred(
        column,
        _("Each person scans a code of their own, and holds their cards on their phone. There is nothing to install."),
        "title-3");
    gtk_widget_set_margin_top(self->no_code, 48);
    self->code_box = add(column, gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));
    self->heading = add_centred(self->code_box, NULL, "title-3");
    self->code = add(self->code_box, hx_qr_code_new());
    hx_accessible_set_name(self->code, _("QR code"));
    self->url = add_centred(self->code_box, NULL, "monospace");
    gtk_label_set_selectable(GTK_LABEL(self->url), TRUE);
    gtk_widget_set_direction(self->url, GTK_TEXT_DIR_LTR);
    gtk_widget_set_halign(add(self->code_box, renew), GTK_ALIGN_CENTER);
    g_signal_connect_swapped(renew, "clicked", G_CALLBACK(renew_cb), self);
    add_centred(
        self->code_box,
        _("Whoever has this code can see that hand. Renewing it shuts out every phone that has the old one."),
        "dim-label");
}

static void build_people(HxPhonesPage *self, GtkWidget *column)
{
    HxGame *game = hx_phones_get_game(self->phones);
    GtkWidget *list = hx_box_add_list(column, _("Players"));

    for (guint seat = 0; seat < hx_game_get_rules(game)->n_seats; seat++) {
        if (!hx_game_is_person(game, seat))
            continue;

        GtkWidget *button = gtk_button_new_with_label(_("Show Code"));
        GtkWidget *badge = g_object_new(HX_TYPE_ART_IMAGE, "size", 28, "valign", GTK_ALIGN_CENTER, NULL);
        g_autofree char *name = hx_term_labelled(hx_catalog_current(), get_name(self, seat), _("Show Code"));

        self->rows[seat] = hx_list_add_row(list, get_name(self, seat), NULL, button);
        hx_art_image_set_art(HX_ART_IMAGE(badge), "clan", hx_game_get_rules(game)->colours[seat]);
        adw_action_row_add_prefix(ADW_ACTION_ROW(self->rows[seat]), badge);
        hx_accessible_set_name(button, name);
        g_object_set_data(G_OBJECT(button), "hx-seat", GUINT_TO_POINTER(seat));
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(show_code_cb), self);
        if (self->seat == HX_NOBODY && !hx_keys_have_joined(hx_phones_get_keys(self->phones)))
            self->seat = seat;
    }
}

static void build_network(HxPhonesPage *self, GtkWidget *column)
{
    guint n_addresses = g_strv_length(self->addresses), index = 0;

    for (guint i = 0; i < n_addresses; i++) {
        if (g_str_equal(self->addresses[i], hx_phones_get_keys(self->phones)->address))
            index = i;
    }
    if (!hx_phones_is_listening(self->phones) ||
        g_strcmp0(self->addresses[index], hx_phones_get_keys(self->phones)->address) != 0)
        listen_on(self, self->addresses[index]);
    if (n_addresses > 1) {
        GtkWidget *choice = gtk_drop_down_new_from_strings((const char *const *) self->addresses);

        gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), index);
        hx_list_add_row(hx_box_add_list(column, NULL), _("This computer’s address"),
                        _("After a change, everyone scans again."), choice);
        g_signal_connect_swapped(choice, "notify::selected", G_CALLBACK(address_chosen_cb), self);
    }
}

static void build_advice(GtkWidget *column)
{
    GtkWidget *buttons = add(column, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    GtkWidget *back = add(buttons, g_object_new(GTK_TYPE_BUTTON, "label", _("Play On"), "action-name",
                                                "win.back", "hexpand", TRUE, NULL));

    gtk_widget_add_css_class(back, "suggested-action");
    add(buttons, g_object_new(GTK_TYPE_BUTTON, "label", _("Stop Using Phones"), "action-name",
                              "win.stop-phones", NULL));
    gtk_widget_set_margin_top(add(column, hx_label_new(_("If a Phone Cannot Connect"), "heading")), 12);
    add(column,
        hx_label_new(
            _("Put it on the same Wi-Fi as this computer. A guest network, mobile data or a VPN keeps them apart."),
            NULL));
    add(column,
        hx_label_new(
            _("If this computer has a firewall, let it accept connections on the port that follows the colon in the address."),
            NULL));
}

static GtkWidget *build_page_cb(gpointer phones)
{
    HxPhonesPage *self = g_object_new(HX_TYPE_PHONES_PAGE, "spacing", 24, "homogeneous", TRUE, "margin-top",
                                      24, "margin-bottom", 24, "margin-start", 12, "margin-end", 12, NULL);

    self->phones = g_object_ref(phones);
    build_code(self);

    GtkWidget *column = add(self, gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));

    build_people(self, column);
    build_network(self, column);
    build_advice(column);
    g_signal_connect_object(phones, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return hx_scrolling_page_new(_("Use Phones"), GTK_WIDGET(self), 960);
}

void hx_phones_page_open(GtkWidget *from, HxPhones *phones)
{
    hx_page_push(from, build_page_cb, g_object_ref(phones), g_object_unref);
}

static void hx_phones_page_finalize(GObject *object)
{
    g_strfreev(HX_PHONES_PAGE(object)->addresses);
    g_object_unref(HX_PHONES_PAGE(object)->phones);
    G_OBJECT_CLASS(hx_phones_page_parent_class)->finalize(object);
}

static void hx_phones_page_class_init(HxPhonesPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_phones_page_finalize;
}

static void hx_phones_page_init(HxPhonesPage *self)
{
    self->addresses = hx_addresses_dup_private();
    self->seat = HX_NOBODY;
}
