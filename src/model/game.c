/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "model/game-private.h"

#include "model/heading.h"

G_DEFINE_FINAL_TYPE(HxGame, hx_game, G_TYPE_OBJECT)

enum {
    MOVED,
    JUMPED,
    CHANGED,
    RELEASED,
    N_SIGNALS
};

static guint signals[N_SIGNALS];

HxGame *hx_game_new(HxRecord *record)
{
    g_return_val_if_fail(record != NULL, NULL);

    HxGame *self = g_object_new(HX_TYPE_GAME, NULL);

    self->record = record;
    hx_game_read_offer_policies(self);
    return self;
}

const HxRecord *hx_game_get_record(HxGame *self)
{
    return self->record;
}

const HxRules *hx_game_get_rules(HxGame *self)
{
    return hx_record_get_rules(self->record);
}

guint hx_game_get_revision(HxGame *self)
{
    return self->revision;
}

guint hx_game_get_length(HxGame *self)
{
    return hx_record_get_n_made(self->record);
}

gboolean hx_game_is_over(HxGame *self)
{
    return hx_record_get_state(self->record)->stage == HX_STAGE_OVER;
}

char *hx_game_dup_heading(HxGame *self, const HxCatalog *catalog)
{
    const char *names[HX_MAX_SEATS + 1] = {NULL};

    for (guint seat = 0; seat < hx_game_get_rules(self)->n_seats; seat++)
        names[seat] = hx_game_get_name(self, seat, catalog);
    return hx_heading_dup(catalog, hx_record_get_title(self->record), hx_record_get_scenario(self->record),
                          names);
}

void hx_game_publish_record(HxGame *self)
{
    self->revision++;
    g_signal_emit(self, signals[CHANGED], 0);
}

void hx_game_publish_position(HxGame *self, const HxEvents *events)
{
    HxOfferPolicy *policy = &self->offer_policies[hx_record_get_state(self->record)->turn];

    if (*policy == HX_OFFERS_DECLINED_THIS_ROUND)
        *policy = HX_OFFERS_HEARD;
    hx_negotiation_clear(&self->negotiation);
    hx_record_set_played(self->record, g_get_real_time() / G_USEC_PER_SEC);

    /* A handler may close the game. */
    g_object_ref(self);
    if (events != NULL)
        g_signal_emit(self, signals[MOVED], 0, events);
    else
        g_signal_emit(self, signals[JUMPED], 0);
    hx_game_publish_record(self);
    g_object_unref(self);
}

gboolean hx_game_set_target(HxGame *self, guint target, GError **error)
{
    if (!hx_record_set_target(self->record, target, error))
        return FALSE;
    hx_game_publish_position(self, NULL);
    return TRUE;
}

const HxRefusal *hx_game_play(HxGame *self, const HxMove *move)
{
    return hx_game_play_all(self, move, 1);
}

static const HxRefusal *check_all(HxGame *self, const HxMove *moves, guint n_moves)
{
    HxState state = *hx_record_get_state(self->record);

    for (guint i = 0; i < n_moves; i++) {
        HxMove move = moves[i];
        const HxRefusal *refusal = hx_state_check(hx_game_get_rules(self), &state, &move);

        if (refusal != NULL)
            return refusal;
        hx_state_apply(hx_game_get_rules(self), &state, &move, NULL);
    }
    return NULL;
}

const HxRefusal *hx_game_play_all(HxGame *self, const HxMove *moves, guint n_moves)
{
    g_return_val_if_fail(HX_IS_GAME(self) && n_moves > 0, NULL);

    const HxRefusal *refusal = check_all(self, moves, n_moves);
    guint length = hx_game_get_length(self);
    HxEvents all = {0}, events;

    /* The record itself refuses only when its history is full. */
    for (guint i = 0; i < n_moves && refusal == NULL; i++) {
        HxMove move = moves[i];

        refusal = hx_record_play(self->record, &move, &events);
        for (guint j = 0; refusal == NULL && j < events.n && all.n < HX_MAX_EVENTS; j++)
            all.at[all.n++] = events.at[j];
    }
    if (refusal != NULL)
        hx_record_seek(self->record, length);
    else
        hx_game_publish_position(self, &all);
    return refusal;
}

const HxNegotiation *hx_game_get_negotiation(HxGame *self)
{
    return &self->negotiation;
}

/* A computer takes the first person who accepts; a person on turn picks among all who do. */
static gboolean is_settled(HxGame *self, const HxProposal *proposal, guint partner)
{
    guint n_asked =
        HX_MAX_CLANS - (guint) __builtin_popcount(hx_proposal_find_replies(proposal, HX_REPLY_NOT_ASKED));

    return proposal->replies[partner] == HX_REPLY_WILLING &&
           (n_asked == 1 || (!hx_game_is_person(self, proposal->clan) && hx_game_is_person(self, partner)));
}

void hx_game_set_negotiation(HxGame *self, const HxNegotiation *negotiation)
{
    self->negotiation = *negotiation;
    for (guint clan = 0; clan < HX_MAX_CLANS; clan++) {
        const HxProposal *proposal = &self->negotiation.by_clan[clan];

        for (guint partner = 0; partner < HX_MAX_CLANS; partner++) {
            HxMove trade = hx_proposal_get_trade(proposal, hx_record_get_state(self->record), partner);

            if (is_settled(self, proposal, partner) && hx_game_play(self, &trade) == NULL)
                return;
        }
    }
    g_signal_emit(self, signals[CHANGED], 0);
}

HxHold *hx_game_hold_computers(HxGame *self)
{
    self->n_holds++;
    return (HxHold *) g_object_ref(self);
}

void hx_hold_release(HxHold *hold)
{
    HxGame *self = HX_GAME(hold);

    if (--self->n_holds == 0)
        g_signal_emit(self, signals[RELEASED], 0);
    g_object_unref(self);
}

gboolean hx_game_is_held(HxGame *self)
{
    return self->n_holds > 0;
}

static void hx_game_finalize(GObject *object)
{
    g_clear_pointer(&HX_GAME(object)->record, hx_record_free);
    G_OBJECT_CLASS(hx_game_parent_class)->finalize(object);
}

static void hx_game_class_init(HxGameClass *klass)
{
    static const char *const names[N_SIGNALS] = {"moved", "jumped", "changed", "released"};

    G_OBJECT_CLASS(klass)->finalize = hx_game_finalize;
    for (guint i = 0; i < N_SIGNALS; i++)
        signals[i] = g_signal_new(names[i], HX_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                  i == MOVED ? 1 : 0, G_TYPE_POINTER);
}

static void hx_game_init(HxGame *self)
{
}
