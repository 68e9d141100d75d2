/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writing a position as a game file's groups. */
#include "record/position.h"

const char *const hx_stream_names[] = {"dice", "deck", "theft", NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(hx_stream_names) == HX_N_STREAMS + 1);

HxGroupName hx_group_name(const HxRules *rules, const char *prefix, HxGroup group, guint clan)
{
    static const char *const names[] = {"Game", "Board", "Clan ", "Turn", "Awards"};
    HxGroupName name;

    g_snprintf(name.text, sizeof name.text, "%s%s%s", prefix, names[group],
               group == HX_GROUP_CLAN ? hx_colour_names[rules->colours[clan]] : "");
    return name;
}

HxGroupName hx_player_group_name(guint seat)
{
    HxGroupName name;

    g_snprintf(name.text, sizeof name.text, "Player %u", seat + 1);
    return name;
}

typedef struct {
    const HxRules *rules;
    const HxState *state;
    GString *out;
    GPtrArray *items;
} Writer;

static void write_counts(Writer *self, const char *key, const char *const *names, HxCards cards)
{
    for (guint kind = 0; cards >> (8 * kind); kind++)
        if (hx_cards_get(cards, kind) > 0)
            g_ptr_array_add(self->items, g_strdup_printf("%s %u", names[kind], hx_cards_get(cards, kind)));
    hx_key_write_list(self->out, key, self->items);
}

static void write_unless_zero(Writer *self, const char *key, guint value)
{
    if (value > 0)
        hx_key_write_number(self->out, key, value);
}

static void write_unless_empty(Writer *self, const char *key)
{
    if (self->items->len > 0)
        hx_key_write_list(self->out, key, self->items);
}

static void write_game(Writer *self)
{
    for (guint stream = 0; stream < HX_N_STREAMS; stream++)
        if (self->state->draws[stream] > 0)
            g_ptr_array_add(self->items,
                            g_strdup_printf("%s %u", hx_stream_names[stream], self->state->draws[stream]));
    write_unless_empty(self, "draws");
    /* An empty value would mean the full deck. */
    if (self->state->deck == 0)
        g_ptr_array_add(self->items, g_strdup("knight 0"));
    write_counts(self, "deck", hx_card_names, self->state->deck);
}

static void write_board(Writer *self)
{
    const HxBoard *board = self->rules->board;

    hx_rows_write(board, self->state, self->out);
    for (const HxPort *port = self->state->ports; port < self->state->ports + self->state->n_ports; port++)
        g_ptr_array_add(self->items, g_strdup_printf("%s %s", hx_resource_names[port->kind],
                                                     hx_place_name(board, hx_edge_place(port->edge)).text));
    hx_key_write_list(self->out, "ports", self->items);
    hx_key_write_text(self->out, "robber", hx_place_name(board, self->state->robber).text);
}

static void write_pieces(Writer *self, const HxClan *clan, HxPiece piece)
{
    HX_BITS_FOREACH(index, hx_clan_pieces(clan, piece), HX_BITS_WORDS) {
        HxPlace place = piece == HX_ROAD ? hx_edge_place(index) : hx_corner_place(index);

        g_ptr_array_add(self->items, g_strdup(hx_place_name(self->rules->board, place).text));
    }
    hx_key_write_list(self->out, hx_piece_keys[piece], self->items);
}

static void write_clan(Writer *self, const HxClan *clan)
{
    write_pieces(self, clan, HX_SETTLEMENT);
    write_pieces(self, clan, HX_CITY);
    write_pieces(self, clan, HX_ROAD);
    write_counts(self, "hand", hx_resource_names, clan->hand);
    write_counts(self, "cards", hx_card_names, clan->cards);
    write_counts(self, "new-cards", hx_card_names, clan->new_cards);
    hx_key_write_number(self->out, "knights", clan->knights);
    write_unless_zero(self, "played-cards", clan->played_card);
}

static void write_turn(Writer *self)
{
    const HxState *state = self->state;

    hx_key_write_number(self->out, "player", state->turn + 1);
    hx_key_write_text(self->out, "stage", hx_stage_names[state->stage]);
    if (state->active != state->turn)
        hx_key_write_number(self->out, "builder", state->active + 1);
    write_unless_zero(self, "number", state->turns);
    write_unless_zero(self, "setup-step", state->setup_step);
    if (hx_dice_second(state->dice) > 0)
        g_string_append_printf(self->out, "dice=%u %u\n", hx_dice_first(state->dice),
                               hx_dice_second(state->dice));
    else
        write_unless_zero(self, "dice", hx_dice_first(state->dice));
    for (guint i = 0; i < state->n_owed; i++)
        g_ptr_array_add(self->items, hx_decision_to_string(self->rules, &state->owed[i]));
    write_unless_empty(self, "owed");
    if (state->in_transit)
        write_counts(self, "stolen", hx_resource_names, state->in_transit);
    for (guint seat = 0; seat < self->rules->n_seats; seat++)
        if (hx_state_is_gone(state, seat))
            g_ptr_array_add(self->items, g_strdup_printf("%u", seat + 1));
    write_unless_empty(self, "forfeited");
    if (state->winner != HX_NOBODY)
        g_ptr_array_add(self->items, g_strdup_printf("%u", state->winner + 1));
    hx_key_write_list(self->out, "winner", self->items);
}

static void write_awards(Writer *self)
{
    for (guint i = 0; self->rules->awards[i]; i++) {
        guint holder = self->state->holder[i];

        hx_key_write_text(self->out, self->rules->awards[i]->name,
                          holder == HX_NOBODY ? "" : hx_colour_names[self->rules->colours[holder]]);
    }
}

void hx_position_write_keys(const HxRules *rules, const HxState *state, HxGroup group, guint clan,
                            GString *out)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    Writer writer = {rules, state, out, items};

    switch (group) {
    case HX_GROUP_GAME:
        write_game(&writer);
        break;
    case HX_GROUP_BOARD:
        write_board(&writer);
        break;
    case HX_GROUP_CLAN:
        write_clan(&writer, &state->clans[clan]);
        break;
    case HX_GROUP_TURN:
        write_turn(&writer);
        break;
    case HX_GROUP_AWARDS:
        write_awards(&writer);
        break;
    }
    for (const HxKey *const *key = rules->keys; *key; key++) {
        if ((*key)->group != group)
            continue;
        (*key)->write(rules, state, clan, items);
        hx_key_write_list(out, (*key)->name, items);
    }
    if (group == HX_GROUP_CLAN) {
        hx_key_write_number(out, "points", state->clans[clan].points);
        hx_key_write_number(out, "route", state->clans[clan].route);
    }
}

static void write_group(const HxRules *rules, const HxState *state, const char *prefix, HxGroup group,
                        guint clan, GString *out)
{
    hx_key_write_group(out, hx_group_name(rules, prefix, group, clan).text);
    hx_position_write_keys(rules, state, group, clan, out);
}

void hx_position_write_play(const HxRules *rules, const HxState *state, const char *prefix, GString *out)
{
    for (guint seat = 0; seat < rules->n_seats; seat++)
        for (guint side = 0; side < rules->traits.clans_per_seat; side++)
            write_group(rules, state, prefix, HX_GROUP_CLAN, hx_rules_get_clan(rules, seat, side), out);
    write_group(rules, state, prefix, HX_GROUP_TURN, 0, out);
    write_group(rules, state, prefix, HX_GROUP_AWARDS, 0, out);
}
