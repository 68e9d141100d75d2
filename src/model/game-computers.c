/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Computer players and hints. A thought runs in a thread on copies, and never keeps the game alive. */
#include "model/game-private.h"

#include "model/story.h"

/* Counting cards from further back than this tells nothing more. */
#define TALLY_MOVES 4000
/* Never the game's own seed, which would tell the dice. */
#define BOT_SEED 0x686578

typedef struct {
    HxRules *rules;
    HxBot bot;
    HxState view;
    HxTally tally;
    gboolean is_hint, may_offer;

    HxMove move; /* without a verb if it makes an offer */
    HxCards give, get;
} Thought;

static void thought_free(gpointer data)
{
    Thought *thought = data;

    hx_rules_unref(thought->rules);
    g_free(thought);
}

static void tally_cb(guint n_moves, const HxEvents *events, gpointer game)
{
    HxGame *self = game;

    for (guint i = 0; i < events->n; i++)
        for (guint seat = 0; seat < self->rules->n_seats; seat++)
            hx_tally_count(&self->tallies[seat], self->rules, seat, &events->at[i]);
}

HxBot hx_game_get_bot(HxGame *self, guint seat, HxState *view)
{
    guint length = hx_game_get_length(self);
    const char *level = hx_game_get_computer(self, seat);

    if (self->n_tallied == 0) {
        memset(self->tallies, 0, sizeof self->tallies);
        self->n_tallied = length - MIN(length, TALLY_MOVES);
    }
    hx_story_tell(self->record, self->n_tallied, length, tally_cb, self);
    self->n_tallied = length;

    hx_state_view(self->rules, self->state, seat, view);
    return (HxBot){
        .level = level != NULL ? (HxLevel) hx_name_find(hx_level_names, level) : HX_LEVEL_HARD,
        .seat = seat,
        .seed = BOT_SEED + seat,
        .tally = &self->tallies[seat],
    };
}

static void think_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Thought *thought = data;
    const HxBot *bot = &thought->bot;
    gboolean decided = TRUE;

    thought->bot.tally = &thought->tally;
    thought->bot.cancellable = cancellable;
    if (!thought->is_hint && hx_bot_gives_up(bot, thought->rules, &thought->view))
        thought->move = hx_move(&hx_verb_forfeit, bot->seat, 0, 0);
    else if (!thought->may_offer ||
             !hx_bot_offer(bot, thought->rules, &thought->view, &thought->give, &thought->get))
        decided = hx_bot_choose(bot, thought->rules, &thought->view, &thought->move);
    g_task_return_boolean(task, decided);
}

static void show_hint(HxGame *self, const HxMove *hint)
{
    self->hint = *hint;
    if (hint->verb->flags & HX_VERB_PLAYS_CARD)
        self->cards_asked = TRUE;
    hx_game_publish(self, 0, NULL);
}

static void thought_cb(GObject *source, GAsyncResult *result, gpointer game)
{
    /* Cancelled, the game may be gone. */
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return;

    HxGame *self = game;
    Thought *thought = g_task_get_task_data(G_TASK(result));
    gboolean decided = g_task_propagate_boolean(G_TASK(result), NULL);

    /* A computer that cannot move, as at the history's limit, keeps its thought and so is not asked again. */
    if (!decided)
        return;
    if (thought->is_hint) {
        g_clear_object(&self->hinting);
        show_hint(self, &thought->move);
    } else if (thought->move.verb != NULL) {
        hx_game_commit(self, &thought->move);
    } else {
        g_clear_object(&self->thought);
        self->offered_turn = self->state->turns + 1;
        hx_game_open_offer(self, thought->bot.seat, thought->give, thought->get);
    }
}

static GCancellable *think(HxGame *self, gboolean is_hint)
{
    GCancellable *cancellable = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, thought_cb, self);
    Thought *thought = g_new0(Thought, 1);

    thought->rules = hx_rules_ref(self->rules);
    thought->bot = hx_game_get_bot(self, hx_state_get_decider(self->rules, self->state), &thought->view);
    thought->tally = *thought->bot.tally;
    thought->is_hint = is_hint;
    thought->may_offer = !is_hint && self->offered_turn != self->state->turns + 1;
    g_task_set_task_data(task, thought, thought_free);
    g_task_run_in_thread(task, think_in_thread);
    return cancellable;
}

static gboolean is_computers_move(HxGame *self)
{
    return !self->replaying && !self->has_offer && !hx_game_is_over(self) && !hx_game_awaits_person(self);
}

gboolean hx_game_is_thinking(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), FALSE);
    return is_computers_move(self) || self->hinting != NULL;
}

static gboolean pause_over_cb(gpointer game)
{
    HxGame *self = game;

    self->timer = 0;
    self->overdue = self->n_holds > 0;
    if (!self->overdue)
        self->thought = think(self, FALSE);
    return G_SOURCE_REMOVE;
}

/* How long people need to take in the latest move. */
static guint get_pause(HxGame *self)
{
    guint length = hx_game_get_length(self);
    const HxVerb *verb = length > 0 ? hx_record_get_move(self->record, length - 1)->verb : &hx_verb_roll;

    if (verb == &hx_verb_discard || verb == &hx_verb_take)
        return self->pace / 4;
    return verb->flags & HX_VERB_ENDS_TURN ? self->pace / 2 : self->pace;
}

static void cancel(GCancellable **cancellable)
{
    g_cancellable_cancel(*cancellable);
    g_clear_object(cancellable);
}

void hx_game_stop_computers(HxGame *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    cancel(&self->thought);
    self->overdue = FALSE;
}

void hx_game_update_computers(HxGame *self)
{
    if (self->paused || !is_computers_move(self))
        hx_game_stop_computers(self);
    else if (self->timer == 0 && self->thought == NULL && !self->overdue)
        /* After drawing and input, so that an instant pace leaves the window usable. */
        self->timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, get_pause(self), pause_over_cb, self, NULL);
}

void hx_game_drop_hint(HxGame *self)
{
    cancel(&self->hinting);
    self->hint.verb = NULL;
}

void hx_game_request_hint(HxGame *self)
{
    if (!hx_game_awaits_person(self) || self->hinting != NULL)
        return;
    hx_game_return_screen(self);
    self->hand_asked = TRUE;
    self->hint.verb = NULL;
    self->hinting = think(self, TRUE);
    hx_game_publish(self, 0, NULL);
}

const HxMove *hx_game_get_hint(HxGame *self)
{
    g_return_val_if_fail(HX_IS_GAME(self), NULL);
    return self->hint.verb != NULL ? &self->hint : NULL;
}

HxHold *hx_game_hold_computers(HxGame *self)
{
    self->n_holds++;
    return (HxHold *) g_object_ref(self);
}

void hx_hold_release(HxHold *hold)
{
    HxGame *self = (HxGame *) hold;

    if (--self->n_holds == 0 && self->overdue)
        pause_over_cb(self);
    g_object_unref(self);
}
