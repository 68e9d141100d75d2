/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Who sits in each seat of a game. */
#include "model/game-private.h"

#include "bots/bot.h"
#include "words/terms.h"

/* Notes, whose number is a seat. Every release passes over a kind of note that it does not know. */
#define NOTE_MUTED "offers-muted"
#define NOTE_HEARD "offers-heard"

static const char *null_if_empty(const char *text)
{
    return text != NULL && *text != '\0' ? text : NULL;
}

static gboolean is_seat(HxGame *self, guint seat)
{
    return seat < hx_game_get_rules(self)->n_seats;
}

gboolean hx_game_is_person(HxGame *self, guint seat)
{
    return is_seat(self, seat) && *hx_record_get_computer(self->record, seat) == '\0';
}

const char *hx_game_get_name(HxGame *self, guint seat, const HxCatalog *catalog)
{
    g_return_val_if_fail(is_seat(self, seat), "");

    return hx_term_name(catalog, hx_record_get_names(self->record)[seat], seat,
                        !hx_game_is_person(self, seat));
}

const char *hx_game_get_computer(HxGame *self, guint seat)
{
    g_return_val_if_fail(is_seat(self, seat), NULL);

    if (hx_game_is_person(self, seat))
        return NULL;

    /* A later version may have more levels. */
    int level = hx_name_find(hx_level_names, hx_record_get_computer(self->record, seat));
    return hx_level_names[level >= 0 ? level : HX_LEVEL_NORMAL];
}

void hx_game_set_computer(HxGame *self, guint seat, const char *level)
{
    g_return_if_fail(is_seat(self, seat));

    if (g_strcmp0(null_if_empty(level), hx_game_get_computer(self, seat)) == 0)
        return;
    hx_record_set_computer(self->record, seat, level);
    hx_negotiation_clear(&self->negotiation);
    hx_game_publish_record(self);
}

const char *hx_game_get_language(HxGame *self, guint seat)
{
    g_return_val_if_fail(is_seat(self, seat), NULL);
    return null_if_empty(hx_record_get_language(self->record, seat));
}

void hx_game_set_language(HxGame *self, guint seat, const char *code)
{
    g_return_if_fail(is_seat(self, seat));

    if (g_strcmp0(null_if_empty(code), hx_game_get_language(self, seat)) == 0)
        return;
    hx_record_set_language(self->record, seat, code);
    hx_game_publish_record(self);
}

void hx_game_read_offer_policies(HxGame *self)
{
    guint n_notes;
    const HxNote *notes = hx_record_get_notes(self->record, &n_notes);

    for (guint i = 0; i < n_notes; i++) {
        gboolean mutes = g_str_equal(notes[i].kind, NOTE_MUTED);

        if (is_seat(self, notes[i].number) && (mutes || g_str_equal(notes[i].kind, NOTE_HEARD)))
            self->offer_policies[notes[i].number] = mutes ? HX_OFFERS_MUTED : HX_OFFERS_HEARD;
    }
}

HxOfferPolicy hx_game_get_offer_policy(HxGame *self, guint seat)
{
    g_return_val_if_fail(is_seat(self, seat), HX_OFFERS_HEARD);
    return self->offer_policies[seat];
}

void hx_game_set_offer_policy(HxGame *self, guint seat, HxOfferPolicy policy)
{
    g_return_if_fail(is_seat(self, seat));

    HxOfferPolicy before = self->offer_policies[seat];

    if (policy == before)
        return;
    self->offer_policies[seat] = policy;
    if (policy == HX_OFFERS_MUTED || before == HX_OFFERS_MUTED)
        hx_record_add_note(self->record, policy == HX_OFFERS_MUTED ? NOTE_MUTED : NOTE_HEARD, seat);
    hx_game_publish_record(self);
}
