/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One seat's view and input, and the digests that tell a stale tap from a good one. */
#include "web/phones-private.h"

static void changed_cb(HxPhone *self)
{
    self->version++;
    g_clear_pointer(&self->state, g_free);
    if (self->phones->listener != NULL)
        hx_listener_publish(self->phones->listener, self);
}

static void notice_cb(HxPhone *self, const char *text)
{
    g_free(self->notice);
    self->notice = g_strdup(text);
}

static HxOutlook find_outlook_cb(gpointer phone)
{
    const HxPhone *self = phone;

    return (HxOutlook){HX_FULL_SIGHT(self->seat), self->phones->catalog, HX_PRESENT};
}

HxPhone *hx_phone_new(HxPhones *phones, guint seat)
{
    HxPhone *self = g_new0(HxPhone, 1);

    self->phones = phones;
    self->seat = seat;
    self->view = hx_seat_view_new_following(phones->game, find_outlook_cb, self);
    self->input = hx_move_input_new_for_device(self->view);
    self->looks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_signal_connect_swapped(self->input, "changed", G_CALLBACK(changed_cb), self);
    g_signal_connect_swapped(self->input, "notice", G_CALLBACK(notice_cb), self);
    return self;
}

void hx_phone_free(HxPhone *self)
{
    g_signal_handlers_disconnect_by_data(self->input, self);
    hx_seat_view_stop_following(self->view);
    g_object_unref(self->input);
    g_object_unref(self->view);
    g_hash_table_unref(self->looks);
    g_free(self->state);
    g_free(self->notice);
    g_free(self);
}

const char *hx_phone_get_state(HxPhone *self)
{
    if (self->state == NULL)
        self->state = hx_phone_write_state(self);
    return self->state;
}

gboolean hx_phone_sees_hand(HxPhone *self, guint clan)
{
    const HxRules *rules = hx_seat_view_get_rules(self->view);
    const HxState *state = hx_seat_view_get_state(self->view);

    return rules->seat_of[clan] == self->seat || rules->traits.open_hands ||
           (state->stage == HX_STAGE_OVER && state->clans[clan].hand != 0);
}

gboolean hx_phone_can_ask_undo(HxPhone *self)
{
    return self->phones->has_table && hx_game_can_undo(self->phones->game);
}

gboolean hx_phone_can_forfeit(HxPhone *self)
{
    HxMove move = hx_move(&hx_verb_forfeit, self->seat, 0, 0);

    return hx_seat_view_check(self->view, &move) == NULL;
}

HxSeen hx_seen_digest(const char *data, gsize size)
{
    g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *) data, size);
    HxSeen seen;

    g_strlcpy(seen.text, sum, sizeof seen.text);
    return seen;
}

/* While another seat decides, a tap can only begin an offer, so their moves do not matter to it. */
HxSeen hx_phone_digest_step(HxPhone *self)
{
    g_autoptr(GString) text = g_string_new("step");

    if (hx_seat_view_is_deciding(self->view))
        g_string_append_printf(text, " %u %u %u", hx_seat_view_get_length(self->view),
                               hx_seat_view_get_revision(self->view), hx_move_input_count_steps(self->input));
    return hx_seen_digest(text->str, text->len);
}

static void append_choices(GString *text, HxOptionGroup *group)
{
    for (guint i = 0; i < hx_option_group_get_size(group); i++) {
        const HxOptionLook *look = hx_option_get_look(hx_option_group_get(group, i));

        if (look->chosen)
            g_string_append_printf(text, "%s=%s\n", look->id, look->badge != NULL ? look->badge : "");
    }
}

/* A button of the panel means what the panel asks and what is chosen in it, whatever others do meanwhile. */
static HxSeen digest_panel(HxPhone *self)
{
    GListModel *panel = hx_move_input_get_panel(self->input);
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "panel %u %u\n", hx_move_input_get_panel_place(self->input),
                    hx_seat_view_get_state(self->view)->active);
    for (guint i = 0; i < g_list_model_get_n_items(panel); i++) {
        g_autoptr(HxOptionGroup) group = g_list_model_get_item(panel, i);
        const HxHeading *heading = hx_option_group_get_heading(group);

        g_string_append_printf(text, "%s %" G_GUINT64_FORMAT "\n",
                               heading->title != NULL ? heading->title : "", (guint64) heading->cards);
        append_choices(text, group);
    }
    return hx_seen_digest(text->str, text->len);
}

/* A card of the hand joins a choice that has yet to be confirmed, unless it could complete an exchange. */
static HxSeen digest_hand(HxPhone *self)
{
    g_autoptr(HxOptionGroup) first = g_list_model_get_item(hx_move_input_get_panel(self->input), 0);

    return first == NULL || hx_option_group_get_heading(first)->shape == HX_AS_COUNTERS ? (HxSeen){"hand"}
                                                                                        : digest_panel(self);
}

HxSeen hx_phone_digest_group(HxPhone *self, HxOptionGroup *group)
{
    const HxHeading *heading = hx_option_group_get_heading(group);

    for (guint i = 0; i < 2 * HX_N_OPTION_GROUPS; i++) {
        if (group == hx_move_input_get_options(self->input, i / 2, i % 2))
            return i / 2 == HX_OPTIONS_RESOURCES ? digest_hand(self) : hx_phone_digest_step(self);
    }
    /* A counter only changes a choice, and each of several quick taps counts. */
    if (heading->shape == HX_AS_COUNTERS && heading->title != NULL)
        return hx_seen_digest(heading->title, strlen(heading->title));
    return digest_panel(self);
}
