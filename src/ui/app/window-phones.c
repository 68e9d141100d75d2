/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The phones of the window's game: who is away from the table, and taking them up again. */
#include "ui/app/window-private.h"

#include "ui/installation.h"
#include "ui/language.h"
#include "ui/phones/phones-page.h"
#include "web/addresses.h"

#include <glib/gi18n.h>

struct HxWindowPhones {
    HxPhones *phones; /* NULL until they are asked for, and between the games of an evening */
    AdwToast *offer;  /* to take them up again */
    HxKeys keys;      /* of the game before a rematch, */
    HxRules *rules;   /* and its rules, which say who sat where */
};

static void keep_keys(HxWindow *self)
{
    g_autoptr(GError) error = NULL;

    if (!hx_keys_save(hx_phones_get_keys(self->phones->phones), hx_autosave_get_file(self->autosave),
                      &error)) {
        /* Translators: {cause} is a whole sentence. */
        g_autofree char *text = hx_text_fill(_("Phones will have to scan again next time. {cause}"), "cause",
                                             error->message, NULL);

        hx_page_toast(GTK_WIDGET(self), text);
    }
}

static void update_seats(HxWindow *self)
{
    HxPhones *phones = self->phones->phones;

    for (guint seat = 0; seat < HX_MAX_SEATS; seat++)
        hx_hot_seat_set_away(self->hot_seat, seat,
                             hx_phones_is_listening(phones) &&
                                 hx_phones_get_keys(phones)->seats[seat].has_joined);
}

static void undo_asked_cb(HxWindow *self, guint seat)
{
    const char *name = hx_game_get_name(hx_window_get_game(self), seat, hx_catalog_current());
    g_autofree char *text = hx_text_fill(_("{player} asks to undo."), "player", name, NULL);

    hx_page_toast(GTK_WIDGET(self), text);
    if (self->table != NULL)
        gtk_widget_activate_action(self->table, "phones.ask-undo", NULL);
}

static void language_setting_cb(HxPhones *phones)
{
    hx_phones_set_catalog(phones, hx_language_get_shared_catalog());
}

static void withdraw_offer(HxWindowPhones *self)
{
    g_autoptr(AdwToast) offer = g_steal_pointer(&self->offer);

    if (offer != NULL)
        adw_toast_dismiss(offer);
}

static void make_phones(HxWindow *self, const HxKeys *keys)
{
    HxPhones *phones = hx_phones_new(hx_window_get_game(self), hx_language_get_shared_catalog(), keys, TRUE);

    self->phones->phones = phones;
    g_signal_connect_swapped(phones, "keys-changed", G_CALLBACK(keep_keys), self);
    g_signal_connect_swapped(phones, "changed", G_CALLBACK(update_seats), self);
    g_signal_connect_swapped(phones, "undo-asked", G_CALLBACK(undo_asked_cb), self);
    g_signal_connect_object(hx_settings_get(), "changed::language", G_CALLBACK(language_setting_cb), phones,
                            G_CONNECT_SWAPPED);
}

static HxPhones *get_phones(HxWindow *self)
{
    HxKeys keys;

    if (self->phones->phones == NULL) {
        hx_keys_load(&keys, hx_autosave_get_file(self->autosave));
        make_phones(self, &keys);
    }
    return self->phones->phones;
}

static void use_phones_cb(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    HxWindow *self = window;

    if (!hx_window_is_at_table(self))
        return;
    withdraw_offer(self->phones);
    hx_phones_page_open(window, get_phones(self));
}

/* Where the phones last found the game. If it cannot be there, they need new codes. */
static void resume_phones_cb(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    HxWindow *self = window;

    if (self->hot_seat == NULL)
        return;

    HxKeys keys = *hx_phones_get_keys(get_phones(self));
    g_auto(GStrv) addresses = hx_addresses_dup_private();

    if (g_strv_contains((const char *const *) addresses, keys.address) &&
        hx_phones_listen(get_phones(self), keys.address, keys.port, NULL))
        return;
    if (hx_window_is_at_table(self))
        hx_phones_page_open(window, get_phones(self));
    hx_page_toast(window, _("The old address is not available. Everyone has to scan again."));
}

static void stop_phones_cb(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    HxWindow *self = window;

    if (self->phones == NULL || self->phones->phones == NULL)
        return;
    hx_phones_stop(self->phones->phones);
    for (guint seat = 0; seat < HX_MAX_SEATS; seat++)
        hx_phones_renew(self->phones->phones, seat);
    g_action_group_activate_action(window, "back", NULL);
}

/* A rematch may seat people anew, and each phone follows its owner's colour: names need not differ. */
static void carry_over(HxWindow *self)
{
    g_autoptr(HxRules) before = g_steal_pointer(&self->phones->rules);
    const HxRules *now = hx_game_get_rules(hx_window_get_game(self));
    HxKeys keys = self->phones->keys;

    for (guint seat = 0; seat < now->n_seats; seat++) {
        hx_seat_key_renew(&keys.seats[seat]);
        for (guint old = 0; old < before->n_seats; old++) {
            if (now->colours[seat] == before->colours[old])
                keys.seats[seat] = self->phones->keys.seats[old];
        }
    }
    make_phones(self, &keys);
    g_action_group_activate_action(G_ACTION_GROUP(self), "resume-phones", NULL);
}

static void offer_dismissed_cb(HxWindow *self, AdwToast *offer)
{
    if (self->phones != NULL && self->phones->offer == offer)
        g_clear_object(&self->phones->offer);
}

void hx_window_open_phones(HxWindow *self)
{
    HxKeys keys;

    if (self->phones != NULL) {
        carry_over(self);
        return;
    }
    self->phones = g_new0(HxWindowPhones, 1);
    hx_keys_load(&keys, hx_autosave_get_file(self->autosave));
    if (!hx_keys_have_joined(&keys) || hx_game_is_over(hx_window_get_game(self)))
        return;
    self->phones->offer =
        g_object_new(ADW_TYPE_TOAST, "title", _("This game was played with phones."), "button-label",
                     _("Use Phones Again"), "action-name", "win.resume-phones", "timeout", 0, NULL);
    g_signal_connect_object(self->phones->offer, "dismissed", G_CALLBACK(offer_dismissed_cb), self,
                            G_CONNECT_SWAPPED);
    hx_page_add_toast(GTK_WIDGET(self), g_object_ref(self->phones->offer));
}

void hx_window_close_phones(HxWindow *self)
{
    g_autoptr(HxPhones) phones = g_steal_pointer(&self->phones->phones);

    withdraw_offer(self->phones);
    if (phones != NULL) {
        g_signal_handlers_disconnect_by_data(phones, self);
        /* The game may have gone on in another file. */
        hx_keys_save(hx_phones_get_keys(phones), hx_autosave_get_file(self->autosave), NULL);
        self->phones->keys = *hx_phones_get_keys(phones);
        if (self->continues_evening && hx_phones_is_listening(phones))
            self->phones->rules = hx_rules_ref(hx_game_get_rules(hx_phones_get_game(phones)));
        hx_phones_stop(phones);
    }
    if (self->phones->rules == NULL)
        g_clear_pointer(&self->phones, g_free);
}

void hx_window_init_phones(HxWindow *self)
{
    static const GActionEntry actions[] = {
        {.name = "use-phones", .activate = use_phones_cb},
        {.name = "resume-phones", .activate = resume_phones_cb},
        {.name = "stop-phones", .activate = stop_phones_cb},
    };

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
