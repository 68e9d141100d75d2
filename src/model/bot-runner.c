/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/bot-runner.h"

/* Counting cards from further back than this tells nothing more. */
#define COUNTED_MOVES 4000
/* Never the game's own seed, which would tell the dice. */
#define BOT_SEED 0x686578

struct _HxBotRunner {
    GObject parent_instance;
    HxGame *game;
    guint pace;

    gint64 paused_at; /* when the pause before the next move began */
    guint timer, talk_source;
    GCancellable *thinking;
    guint32 offered_turn; /* 1 + the turn of a computer's latest offer */
    HxBelief beliefs[HX_MAX_SEATS];
    guint n_observed;
};

G_DEFINE_FINAL_TYPE(HxBotRunner, hx_bot_runner, G_TYPE_OBJECT)

typedef struct {
    HxRules *rules;
    HxBot bot;
    HxState view;
    HxBelief belief;
    gboolean is_hint, may_offer;
    HxBotAction action;
    HxHint hint;
} Thought;

static void thought_free(gpointer data)
{
    Thought *thought = data;

    hx_rules_unref(thought->rules);
    g_free(thought);
}

static const HxState *get_state(HxBotRunner *self)
{
    return hx_record_get_state(hx_game_get_record(self->game));
}

static void observe_cb(guint n_moves, const HxState *after, const HxEvents *events, gpointer runner)
{
    HxBotRunner *self = runner;
    const HxRules *rules = hx_game_get_rules(self->game);

    for (guint seat = 0; seat < rules->n_seats; seat++)
        hx_belief_observe(&self->beliefs[seat], rules, seat, events);
}

/* The computer in a seat, or `expert` in a person's, with its view. Valid until the next move. */
static HxBot get_bot(HxBotRunner *self, HxSight sight, HxState *view)
{
    const HxRecord *record = hx_game_get_record(self->game);
    const char *level = hx_game_get_computer(self->game, sight.seat);
    guint length = hx_record_get_n_made(record);

    if (self->n_observed == 0) {
        memset(self->beliefs, 0, sizeof self->beliefs);
        self->n_observed = length - MIN(length, COUNTED_MOVES);
    }
    hx_record_replay(record, self->n_observed, length, observe_cb, self);
    self->n_observed = length;

    hx_sight_view_state(sight, record, get_state(self), view);
    return (HxBot){
        .level = level != NULL ? (HxLevel) hx_name_find(hx_level_names, level) : HX_LEVEL_EXPERT,
        .seat = sight.seat,
        .seed = BOT_SEED + sight.seat,
        .belief = &self->beliefs[sight.seat],
        /* One is left for the window. */
        .threads = g_get_num_processors() - 1,
    };
}

static void think_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Thought *thought = data;
    HxBot *bot = &thought->bot;

    bot->belief = &thought->belief;
    bot->cancellable = cancellable;
    if (thought->is_hint)
        hx_coach_advise(bot, thought->rules, &thought->view, &thought->hint);
    g_task_return_boolean(task, thought->is_hint || hx_bot_act(bot, thought->rules, &thought->view,
                                                               thought->may_offer, &thought->action));
}

/* The task has no source object, so that a thought keeps nothing alive. */
static void think(HxBotRunner *self, HxSight sight, GCancellable *cancellable, GAsyncReadyCallback callback,
                  gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
    Thought *thought = g_new0(Thought, 1);

    thought->rules = hx_rules_ref(hx_game_get_rules(self->game));
    thought->bot = get_bot(self, sight, &thought->view);
    thought->belief = *thought->bot.belief;
    thought->is_hint = hx_game_is_person(self->game, sight.seat);
    thought->may_offer = self->offered_turn != thought->view.turns + 1;
    g_task_set_task_data(task, thought, thought_free);
    g_task_run_in_thread(task, think_in_thread);
}

void hx_bot_runner_advise_async(HxBotRunner *self, HxSight sight, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data)
{
    g_return_if_fail(HX_IS_BOT_RUNNER(self) && hx_game_is_person(self->game, sight.seat));
    think(self, sight, cancellable, callback, user_data);
}

gboolean hx_bot_runner_advise_finish(GAsyncResult *result, HxHint *hint)
{
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return FALSE;
    *hint = ((Thought *) g_task_get_task_data(G_TASK(result)))->hint;
    return TRUE;
}

/* --- Trading. --- */

static guint count_people(HxBotRunner *self)
{
    guint count = 0;

    for (guint seat = 0; seat < hx_game_get_rules(self->game)->n_seats; seat++)
        count += hx_game_is_person(self->game, seat);
    return count;
}

/* People who lack the cards are spared the question only where that tells nobody anything. */
static gboolean is_spared(HxBotRunner *self, const HxProposal *offer, guint clan)
{
    gboolean is_no_secret = hx_game_get_rules(self->game)->traits.open_hands || count_people(self) == 1;

    return (offer->clan == get_state(self)->active &&
            hx_game_get_offer_policy(self->game, clan) != HX_OFFERS_HEARD) ||
           (is_no_secret && !hx_cards_cover(get_state(self)->clans[clan].hand, offer->get));
}

/* One step at a time, because an answer may add or remove proposals. */
static gboolean answer_one(HxBotRunner *self, HxNegotiation *negotiation)
{
    const HxRules *rules = hx_game_get_rules(self->game);
    HxState view;

    for (const HxProposal *each = negotiation->by_clan; each < negotiation->by_clan + rules->n_clans;
         each++) {
        gboolean is_persons = hx_game_is_person(self->game, each->clan);

        for (guint clan = 0; clan < rules->n_clans; clan++) {
            if (each->replies[clan] != HX_REPLY_PENDING)
                continue;
            if (!hx_game_is_person(self->game, clan)) {
                HxBot bot = get_bot(self, HX_FULL_SIGHT(clan), &view);

                hx_bot_answer(&bot, rules, &view, negotiation, each->id, is_persons);
                return TRUE;
            }
            if (!is_persons && is_spared(self, each, clan))
                return hx_negotiation_reply(negotiation, get_state(self), each->id, clan, FALSE) == NULL;
        }
    }
    return FALSE;
}

static gboolean awaits_nobody(HxBotRunner *self, const HxProposal *proposal)
{
    return proposal->id != 0 && !hx_game_is_person(self->game, proposal->clan) &&
           hx_proposal_find_replies(proposal, HX_REPLY_PENDING) == 0;
}

/* Computers answer what they are asked, and end those of their own offers that have all their answers. */
static void talk(HxBotRunner *self, HxNegotiation negotiation)
{
    const HxRules *rules = hx_game_get_rules(self->game);
    HxState view;
    HxMove trade;

    while (answer_one(self, &negotiation))
        continue;
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        const HxProposal *proposal = &negotiation.by_clan[clan];

        /* A computer on turn that takes a person's counter-offer has no more use for its own. */
        if (proposal->id != 0 && proposal->replies[get_state(self)->active] == HX_REPLY_WILLING) {
            hx_game_set_negotiation(self->game, &negotiation);
            return;
        }
    }
    for (guint clan = 0; clan < rules->n_clans; clan++) {
        if (!awaits_nobody(self, &negotiation.by_clan[clan]))
            continue;

        HxBot bot = get_bot(self, HX_FULL_SIGHT(clan), &view);

        if (hx_bot_close_offer(&bot, rules, &view, &negotiation, &trade) &&
            hx_game_play(self->game, &trade) == NULL)
            return;
    }
    if (memcmp((const char *) &negotiation, (const char *) hx_game_get_negotiation(self->game),
               sizeof negotiation) != 0)
        hx_game_set_negotiation(self->game, &negotiation);
}

static void talk_cb(gpointer runner)
{
    HxBotRunner *self = runner;

    self->talk_source = 0;
    talk(self, *hx_game_get_negotiation(self->game));
}

/* --- Moving. --- */

static guint get_decider(HxBotRunner *self)
{
    return hx_state_get_decider(hx_game_get_rules(self->game), get_state(self));
}

/* A computer waits for the answers to its offer, but not for a person whom it has turned down. */
static gboolean may_move(HxBotRunner *self)
{
    return !hx_game_is_over(self->game) && !hx_game_is_held(self->game) && self->talk_source == 0 &&
           !hx_game_is_person(self->game, get_decider(self)) &&
           hx_game_get_negotiation(self->game)->by_clan[get_decider(self)].id == 0;
}

static void stop_thinking(HxBotRunner *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_cancellable_cancel(self->thinking);
    g_clear_object(&self->thinking);
}

static void thought_cb(GObject *source, GAsyncResult *result, gpointer runner)
{
    /* Cancelled, the runner may be gone. A computer that has no move is not asked again. */
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;

    g_autoptr(HxBotRunner) self = g_object_ref(runner);
    const Thought *thought = g_task_get_task_data(G_TASK(result));
    HxNegotiation negotiation = *hx_game_get_negotiation(self->game);

    g_clear_object(&self->thinking);
    if (!may_move(self))
        return;
    if (thought->action.move.verb != NULL) {
        hx_game_play(self->game, &thought->action.move);
        return;
    }
    self->offered_turn = thought->view.turns + 1;
    hx_negotiation_propose(&negotiation, thought->rules, &thought->view, thought->bot.seat,
                           thought->action.give, thought->action.get);
    talk(self, negotiation);
}

static gboolean pause_over_cb(gpointer runner)
{
    HxBotRunner *self = runner;

    self->timer = 0;
    if (may_move(self)) {
        self->thinking = g_cancellable_new();
        think(self, HX_FULL_SIGHT(get_decider(self)), self->thinking, thought_cb, self);
    }
    return G_SOURCE_REMOVE;
}

/* How long people need to take in the latest move. */
static guint get_pause(HxBotRunner *self)
{
    guint length = hx_game_get_length(self->game);
    const HxVerb *verb =
        length > 0 ? hx_record_get_move(hx_game_get_record(self->game), length - 1)->verb : &hx_verb_roll;

    if (verb == &hx_verb_discard || verb == &hx_verb_take)
        return self->pace / 4;
    return verb->flags & HX_VERB_ENDS_TURN ? self->pace / 2 : self->pace;
}

static void schedule(HxBotRunner *self)
{
    gint64 left = get_pause(self) - (g_get_monotonic_time() - self->paused_at) / G_TIME_SPAN_MILLISECOND;

    stop_thinking(self);
    /* After drawing and input, so that an instant pace leaves the window usable. */
    if (!hx_game_is_person(self->game, get_decider(self)))
        self->timer =
            g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, (guint) MAX(left, 0), pause_over_cb, self, NULL);
}

static void changed_cb(HxBotRunner *self)
{
    self->paused_at = g_get_monotonic_time();
    /* Later, so that every view is shown this change before the next. */
    if (self->talk_source == 0 && hx_negotiation_is_open(hx_game_get_negotiation(self->game)))
        self->talk_source = g_timeout_add_once(0, talk_cb, self);
    schedule(self);
}

static void jumped_cb(HxBotRunner *self)
{
    self->offered_turn = 0;
    self->n_observed = 0;
}

HxBotRunner *hx_bot_runner_new(HxGame *game)
{
    g_return_val_if_fail(HX_IS_GAME(game), NULL);

    HxBotRunner *self = g_object_new(HX_TYPE_BOT_RUNNER, NULL);

    self->game = g_object_ref(game);
    g_signal_connect_object(game, "changed", G_CALLBACK(changed_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "jumped", G_CALLBACK(jumped_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "released", G_CALLBACK(schedule), self, G_CONNECT_SWAPPED);
    changed_cb(self);
    return self;
}

static void hx_bot_runner_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    HX_BOT_RUNNER(object)->pace = g_value_get_uint(value);
    schedule(HX_BOT_RUNNER(object));
}

static void hx_bot_runner_finalize(GObject *object)
{
    HxBotRunner *self = HX_BOT_RUNNER(object);

    stop_thinking(self);
    g_clear_handle_id(&self->talk_source, g_source_remove);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(hx_bot_runner_parent_class)->finalize(object);
}

static void hx_bot_runner_class_init(HxBotRunnerClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->set_property = hx_bot_runner_set_property;
    object_class->finalize = hx_bot_runner_finalize;
    g_object_class_install_property(
        object_class, 1,
        g_param_spec_uint("pace", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void hx_bot_runner_init(HxBotRunner *self)
{
}
