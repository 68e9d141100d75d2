/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/hot-seat.h"

struct _HxHotSeat {
    GObject parent_instance;
    HxGame *game;
    HxBotRunner *runner;
    HxSeatView *view;
    const HxCatalog *shared_catalog;

    guint people, away; /* a bit for each seat; `people` are those still in the game */
    guint due;          /* whose the screen is, unless somebody else has asked to look */
    guint seat, latest_seat;
    guint n_hand_overs;
    gboolean hand_asked, cards_asked, is_peeking;
    gboolean is_resumed;

    guint position;
    HxHold *replay_hold;
};

G_DEFINE_FINAL_TYPE(HxHotSeat, hx_hot_seat, G_TYPE_OBJECT)

static guint changed_signal;

static const HxState *get_state(HxHotSeat *self)
{
    return hx_record_get_state(hx_game_get_record(self->game));
}

static gboolean has_seat(guint seats, guint seat)
{
    return seat < HX_MAX_SEATS && seats >> seat & 1;
}

static guint find_people(HxHotSeat *self)
{
    guint people = 0;

    for (guint seat = 0; seat < HX_MAX_SEATS; seat++)
        people |= (guint) hx_game_is_person(self->game, seat) << seat;
    return people;
}

gboolean hx_hot_seat_is_shared(HxHotSeat *self)
{
    return __builtin_popcount(self->people) > 1 || (self->people & self->away) != 0;
}

static void cover(HxHotSeat *self)
{
    self->hand_asked = self->cards_asked = self->is_peeking = FALSE;
}

static void pass_screen(HxHotSeat *self, guint seat)
{
    if (seat != self->seat)
        cover(self);
    if (seat != HX_NOBODY && seat != self->latest_seat) {
        self->n_hand_overs++;
        self->latest_seat = seat;
    }
    self->seat = seat;
}

static guint find_due(HxHotSeat *self)
{
    const HxState *state = get_state(self);
    guint decider = hx_state_get_decider(hx_game_get_rules(self->game), state);
    guint here = self->people & ~self->away;

    if (!hx_hot_seat_is_shared(self))
        return here != 0 ? (guint) __builtin_ctz(here) : HX_NOBODY;
    if (state->stage == HX_STAGE_OVER)
        return HX_NOBODY;
    /* Somebody with a flat battery keeps the screen that they took for as long as it is their move. */
    if (has_seat(here, decider) || (decider == self->seat && has_seat(self->people, decider)))
        return decider;
    /* A computer's discard does not take the screen from the person on turn. */
    return state->active == self->seat && has_seat(self->people, self->seat) ? self->seat : HX_NOBODY;
}

static void follow_game(HxHotSeat *self)
{
    guint people = find_people(self) & ~get_state(self)->gone;
    gboolean has_other_people = people != self->people;

    /* Or handing a seat to a computer would show the hand of the one person who is left. */
    if (has_other_people)
        cover(self);
    self->people = people;

    guint due = find_due(self);

    if (due != self->due || has_other_people)
        pass_screen(self, due);
    self->due = due;
}

static HxOutlook find_outlook_cb(gpointer data)
{
    HxHotSeat *self = data;

    follow_game(self);

    /* The language stays through computers' turns, but not for somebody who has left for their phone. */
    const char *language =
        self->latest_seat != HX_NOBODY && self->seat == HX_NOBODY && !has_seat(self->away, self->latest_seat)
            ? hx_game_get_language(self->game, self->latest_seat)
            : NULL;
    HxOutlook outlook = {HX_ONLOOKER, hx_catalog_find(language), self->position};
    const HxTraits *traits = &hx_game_get_rules(self->game)->traits;

    if (self->position != HX_PRESENT && self->seat != HX_NOBODY)
        outlook.catalog = hx_catalog_find(hx_game_get_language(self->game, self->seat));
    if (outlook.catalog == NULL)
        outlook.catalog = self->shared_catalog;
    if (self->position != HX_PRESENT || self->seat == HX_NOBODY)
        return outlook;

    /* Everybody sees which cards the set-up pays. */
    outlook.sight = (HxSight){
        .seat = self->seat,
        .hand = self->hand_asked || self->is_peeking || traits->open_hands ||
                get_state(self)->stage == HX_STAGE_SETUP,
        .cards = self->cards_asked || self->is_peeking || traits->open_cards,
    };
    return outlook;
}

static void publish(HxHotSeat *self)
{
    guint serial = hx_seat_view_get_serial(self->view);

    hx_seat_view_refresh(self->view);
    if (serial == hx_seat_view_get_serial(self->view))
        g_signal_emit(self, changed_signal, 0);
}

/* A look out of turn ends with the next move, unless the computers are playing. */
static void moved_cb(HxHotSeat *self)
{
    self->is_resumed = FALSE;
    if (self->due != HX_NOBODY)
        pass_screen(self, self->due);
}

HxHotSeat *hx_hot_seat_new(HxGame *game, const HxCatalog *catalog)
{
    g_return_val_if_fail(HX_IS_GAME(game) && catalog != NULL, NULL);

    HxHotSeat *self = g_object_new(HX_TYPE_HOT_SEAT, NULL);

    self->game = g_object_ref(game);
    self->shared_catalog = catalog;
    self->is_resumed = hx_game_get_length(game) > 0;
    follow_game(self);
    self->hand_asked = self->cards_asked = __builtin_popcount(find_people(self)) == 1;
    g_signal_connect_object(game, "moved", G_CALLBACK(moved_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "jumped", G_CALLBACK(moved_cb), self, G_CONNECT_SWAPPED);
    self->view = hx_seat_view_new_following(game, find_outlook_cb, self);
    self->runner = hx_bot_runner_new(game);
    return self;
}

void hx_hot_seat_close(HxHotSeat *self)
{
    g_clear_object(&self->runner);
}

void hx_hot_seat_set_shared_catalog(HxHotSeat *self, const HxCatalog *catalog)
{
    if (self->shared_catalog == catalog)
        return;
    self->shared_catalog = catalog;
    publish(self);
}

HxSeatView *hx_hot_seat_get_view(HxHotSeat *self)
{
    return self->view;
}

HxSeatView *hx_hot_seat_dup_covered_view(HxHotSeat *self, guint seat)
{
    return hx_seat_view_new(self->game, (HxSight){.seat = seat}, self->shared_catalog);
}

HxBotRunner *hx_hot_seat_get_bot_runner(HxHotSeat *self)
{
    return self->runner;
}

guint hx_hot_seat_count_hand_overs(HxHotSeat *self)
{
    return self->n_hand_overs;
}

gboolean hx_hot_seat_is_resumed(HxHotSeat *self)
{
    return self->is_resumed;
}

void hx_hot_seat_set_away(HxHotSeat *self, guint seat, gboolean away)
{
    g_return_if_fail(seat < HX_MAX_SEATS);

    if (has_seat(self->away, seat) == !!away)
        return;
    self->away ^= 1U << seat;
    if (self->seat == seat)
        pass_screen(self, self->due = HX_NOBODY);
    publish(self);
}

gboolean hx_hot_seat_is_away(HxHotSeat *self, guint seat)
{
    return has_seat(self->away & self->people, seat);
}

gboolean hx_hot_seat_is_present(HxHotSeat *self, guint seat)
{
    return has_seat(self->people, seat) && (!has_seat(self->away, seat) || seat == self->seat);
}

void hx_hot_seat_set_computer(HxHotSeat *self, guint seat, const char *level)
{
    hx_game_set_computer(self->game, seat, level);
}

void hx_hot_seat_set_language(HxHotSeat *self, guint seat, const char *code)
{
    hx_game_set_language(self->game, seat, code);
}

void hx_hot_seat_uncover(HxHotSeat *self, guint seat)
{
    if (!has_seat(self->people, seat) || self->position != HX_PRESENT)
        return;
    pass_screen(self, seat);
    self->hand_asked = TRUE;
    self->cards_asked |= !hx_hot_seat_is_shared(self);
    publish(self);
}

void hx_hot_seat_uncover_cards(HxHotSeat *self)
{
    if (self->seat == HX_NOBODY || self->position != HX_PRESENT)
        return;
    self->hand_asked = self->cards_asked = TRUE;
    publish(self);
}

void hx_hot_seat_cover(HxHotSeat *self)
{
    if (!hx_hot_seat_is_shared(self))
        return;
    cover(self);
    pass_screen(self, self->due);
    publish(self);
}

void hx_hot_seat_peek(HxHotSeat *self, gboolean peeking)
{
    if (self->is_peeking == !!peeking)
        return;
    self->is_peeking = !!peeking;
    publish(self);
}

gboolean hx_hot_seat_is_peeking(HxHotSeat *self)
{
    return self->is_peeking;
}

gboolean hx_hot_seat_can_undo(HxHotSeat *self)
{
    return self->position == HX_PRESENT && hx_game_can_undo(self->game);
}

gboolean hx_hot_seat_can_redo(HxHotSeat *self)
{
    return self->position == HX_PRESENT && hx_game_can_redo(self->game);
}

gboolean hx_hot_seat_undo_needs_agreement(HxHotSeat *self)
{
    return hx_game_undo_needs_agreement(self->game);
}

void hx_hot_seat_undo(HxHotSeat *self)
{
    if (hx_hot_seat_can_undo(self))
        hx_game_undo(self->game);
}

void hx_hot_seat_redo(HxHotSeat *self)
{
    if (hx_hot_seat_can_redo(self))
        hx_game_redo(self->game);
}

gboolean hx_hot_seat_set_target(HxHotSeat *self, guint target, GError **error)
{
    return hx_game_set_target(self->game, target, error);
}

void hx_hot_seat_seek(HxHotSeat *self, guint position)
{
    self->position = position == HX_PRESENT ? position : MIN(position, hx_game_get_length(self->game));
    if (position == HX_PRESENT)
        g_clear_pointer(&self->replay_hold, hx_hold_release);
    else if (self->replay_hold == NULL)
        self->replay_hold = hx_game_hold_computers(self->game);
    if (hx_hot_seat_is_shared(self)) {
        cover(self);
        pass_screen(self, self->due);
    }
    publish(self);
}

void hx_hot_seat_step(HxHotSeat *self, int moves)
{
    gint64 position = (gint64) hx_seat_view_get_position(self->view) + moves;

    hx_hot_seat_seek(self, (guint) CLAMP(position, 0, hx_game_get_length(self->game)));
}

static void hx_hot_seat_finalize(GObject *object)
{
    HxHotSeat *self = HX_HOT_SEAT(object);

    hx_seat_view_stop_following(self->view);
    g_clear_object(&self->view);
    g_clear_object(&self->runner);
    g_clear_pointer(&self->replay_hold, hx_hold_release);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(hx_hot_seat_parent_class)->finalize(object);
}

static void hx_hot_seat_class_init(HxHotSeatClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hx_hot_seat_finalize;
    changed_signal =
        g_signal_new("changed", HX_TYPE_HOT_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void hx_hot_seat_init(HxHotSeat *self)
{
    self->due = self->seat = self->latest_seat = HX_NOBODY;
    self->position = HX_PRESENT;
}
