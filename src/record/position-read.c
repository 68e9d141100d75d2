/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading a position from a game file's groups. */
#include "record/position.h"

#include "house/house.h"
#include "rules/refusals.h"
#include "variants/catalogue.h"

#include <glib/gi18n.h>

typedef struct Reader Reader;
typedef const char *const *Words;
/* Takes in one item of a list, which has at least one word. */
typedef const HxRefusal *(*ItemFunc)(Reader *self, Words words);

struct Reader {
    HxKeyFile *file;
    const char *prefix;
    const HxRules *rules;
    HxState *state;
    GError **error;

    HxGroupName group;
    guint clan;
    /* What the list being read is about. */
    guint subject;
    const HxKey *key;
    const char *const *names;
    HxCards counts, most;
    guint seen; /* a bit for each name that the list has had */
};

static const HxRefusal given_twice = {N_("This is given twice.")};

static void enter_group(Reader *self, HxGroup group, guint clan)
{
    self->group = hx_group_name(self->rules, self->prefix, group, clan);
    self->clan = clan;
}

static gboolean fail(Reader *self, const char *key, const char *item, const HxRefusal *refusal)
{
    return hx_key_fail(self->error, self->group.text, key, item, _(refusal->text));
}

static gboolean read_list(Reader *self, const char *key, ItemFunc take)
{
    g_auto(GStrv) items = hx_key_file_dup_list(self->file, self->group.text, key, self->error);

    if (!items)
        return FALSE;
    self->seen = 0;
    for (char **item = items; *item; item++) {
        g_auto(GStrv) words = g_strsplit(*item, " ", 0);
        const HxRefusal *refusal = words[0] ? take(self, (Words) words) : NULL;

        if (refusal)
            return fail(self, key, *item, refusal);
    }
    return TRUE;
}

static gboolean read_single(Reader *self, const char *key, ItemFunc take)
{
    g_autofree char *item = NULL;

    return hx_key_file_read_item(self->file, self->group.text, key, &item, self->error) &&
           (!item || read_list(self, key, take));
}

static gboolean read_byte(Reader *self, const char *key, guint max, guint8 *value)
{
    guint number = *value;

    if (!hx_key_file_read_number(self->file, self->group.text, key, 0, max, &number, self->error))
        return FALSE;
    *value = (guint8) number;
    return TRUE;
}

static gboolean read_seat(Reader *self, const char *key, guint8 *seat)
{
    guint number = 0;

    if (!hx_key_file_read_number(self->file, self->group.text, key, 1, self->rules->n_seats, &number,
                                 self->error))
        return FALSE;
    if (number > 0)
        *seat = (guint8) (number - 1);
    return TRUE;
}

static const HxRefusal *find_place(Reader *self, const char *word, guint kinds, HxPlace *place)
{
    *place = hx_place_parse(self->rules->board, word);
    return *place == HX_PLACE_NONE         ? &hx_refusal_not_on_map
           : hx_place_kind(*place) & kinds ? NULL
                                           : &hx_refusal_wrong_place;
}

static const HxRefusal *find_clan(Reader *self, const char *word, guint8 *clan)
{
    int colour = hx_name_find(hx_colour_names, word);

    if (colour < 0)
        return &hx_refusal_bad_item;
    *clan = (guint8) hx_rules_find_clan(self->rules, (guint) colour);
    return *clan == HX_NOBODY ? &hx_refusal_not_in_game : NULL;
}

/* "ore 3", each name once. */
static const HxRefusal *find_named_count(Reader *self, Words words, int *kind, guint64 *count)
{
    *kind = hx_name_find(self->names, words[0]);
    if (*kind < 0 || !words[1] || words[2] ||
        !g_ascii_string_to_unsigned(words[1], 10, 0, G_MAXUINT32, count, NULL))
        return &hx_refusal_bad_item;
    if (self->seen >> *kind & 1)
        return &given_twice;
    self->seen |= 1U << *kind;
    return NULL;
}

static const HxRefusal *take_count(Reader *self, Words words)
{
    int kind;
    guint64 count;
    const HxRefusal *refusal = find_named_count(self, words, &kind, &count);

    if (refusal)
        return refusal;
    if (hx_cards_get(self->most, (guint) kind) == 0)
        return &hx_refusal_bad_item;
    if (count > hx_cards_get(self->most, (guint) kind))
        return &hx_refusal_too_many;
    self->counts += hx_cards_of(kind, count);
    return NULL;
}

static gboolean read_counts(Reader *self, const char *key, const char *const *names, HxCards *cards)
{
    self->names = names;
    self->most = names == hx_card_names ? self->rules->full_deck : self->rules->full_bank;
    self->counts = 0;
    if (!read_list(self, key, take_count))
        return FALSE;
    if (self->seen)
        *cards = self->counts;
    return TRUE;
}

static const HxRefusal *take_draws(Reader *self, Words words)
{
    int stream;
    guint64 count;
    const HxRefusal *refusal = find_named_count(self, words, &stream, &count);

    if (!refusal)
        self->state->draws[stream] = (guint32) count;
    return refusal;
}

/* After the clans, whose cards the deck lacks. */
static gboolean read_game(Reader *self)
{
    HxCards deck = self->rules->full_deck;

    for (const HxClan *clan = self->state->clans; clan < self->state->clans + self->rules->n_clans; clan++)
        deck = hx_cards_missing(clan->cards + clan->new_cards + hx_cards_of(HX_KNIGHT, clan->knights), deck);
    self->state->deck = deck;
    enter_group(self, HX_GROUP_GAME, 0);
    self->names = hx_stream_names;
    return read_list(self, "draws", take_draws) &&
           read_counts(self, "deck", hx_card_names, &self->state->deck);
}

static const HxRefusal *take_port(Reader *self, Words words)
{
    int kind = hx_name_find(hx_resource_names, words[0]);
    const HxRefusal *refusal;
    HxPlace edge;

    if (kind < 0 || !words[1] || words[2])
        return &hx_refusal_bad_item;
    refusal = find_place(self, words[1], HX_PLACE_EDGE, &edge);
    if (refusal)
        return refusal;
    if (self->state->n_ports == HX_MAX_PORTS)
        return &hx_refusal_too_many;
    self->state->ports[self->state->n_ports++] = (HxPort){(guint16) hx_place_index(edge), (guint8) kind};
    return NULL;
}

static const HxRefusal *take_robber(Reader *self, Words words)
{
    return words[1] ? &hx_refusal_bad_item
                    : find_place(self, words[0], HX_PLACE_HEX | HX_PLACE_EDGE, &self->state->robber);
}

static gboolean read_board(Reader *self, const HxRows *rows)
{
    for (guint hex = 0; hex < self->rules->board->n_hexes; hex++) {
        self->state->tiles[hex].terrain = rows->tiles[hex].terrain;
        self->state->tiles[hex].number = rows->tiles[hex].number;
    }
    enter_group(self, HX_GROUP_BOARD, 0);
    return read_list(self, "ports", take_port) && read_single(self, "robber", take_robber);
}

static const HxRefusal *take_piece(Reader *self, Words words)
{
    HxBits *pieces = hx_clan_pieces(&self->state->clans[self->clan], self->subject);
    HxPlace place;
    const HxRefusal *refusal =
        find_place(self, words[0], self->subject == HX_ROAD ? HX_PLACE_EDGE : HX_PLACE_CORNER, &place);

    if (words[1])
        return &hx_refusal_bad_item;
    if (refusal)
        return refusal;
    if (hx_bits_has(pieces, hx_place_index(place)))
        return &hx_refusal_taken;
    hx_bits_add(pieces, hx_place_index(place));
    return NULL;
}

static gboolean read_clan(Reader *self, guint index)
{
    HxClan *clan = &self->state->clans[index];

    enter_group(self, HX_GROUP_CLAN, index);
    /* Ships are their mechanic's to read. */
    for (self->subject = HX_ROAD; self->subject < HX_N_PIECES; self->subject++)
        if (self->subject != HX_SHIP && !read_list(self, hx_piece_keys[self->subject], take_piece))
            return FALSE;
    /* These are recomputed, and only must not count as unknown. */
    hx_key_file_get(self->file, self->group.text, "points");
    hx_key_file_get(self->file, self->group.text, "route");
    return read_counts(self, "hand", hx_resource_names, &clan->hand) &&
           read_counts(self, "cards", hx_card_names, &clan->cards) &&
           read_counts(self, "new-cards", hx_card_names, &clan->new_cards) &&
           read_byte(self, "knights", hx_cards_get(self->rules->full_deck, HX_KNIGHT), &clan->knights) &&
           read_byte(self, "played-cards", 1, &clan->played_card);
}

static const HxRefusal *take_stage(Reader *self, Words words)
{
    int stage = hx_name_find(hx_stage_names, words[0]);

    if (stage < 0 || words[1])
        return &hx_refusal_bad_item;
    self->state->stage = (guint8) stage;
    return NULL;
}

static const HxRefusal *take_dice(Reader *self, Words words)
{
    int first = hx_number_parse(words[0], 12), second = words[1] ? hx_number_parse(words[1], 12) : 0;

    if (first < 1 || second < 0 || first + second > 12 || (words[1] && words[2]))
        return &hx_refusal_bad_item;
    self->state->dice = hx_dice(first, second);
    return NULL;
}

static const HxRefusal *take_decision(Reader *self, Words words)
{
    HxState *state = self->state;

    return state->n_owed < HX_MAX_OWED ? hx_decision_parse(self->rules, words, &state->owed[state->n_owed++])
                                       : &hx_refusal_too_many;
}

static const HxRefusal *take_forfeit(Reader *self, Words words)
{
    int number = hx_number_parse(words[0], (int) self->rules->n_seats);

    if (number < 1 || words[1])
        return &hx_refusal_bad_item;
    self->state->gone |= 1U << (number - 1);
    return NULL;
}

static gboolean read_turn(Reader *self)
{
    HxState *state = self->state;

    enter_group(self, HX_GROUP_TURN, 0);
    if (!read_seat(self, "player", &state->turn) || !read_single(self, "stage", take_stage) ||
        !read_seat(self, "winner", &state->winner))
        return FALSE;
    state->active = state->turn;
    if (state->stage != HX_STAGE_OVER)
        state->winner = HX_NOBODY;
    return read_seat(self, "builder", &state->active) &&
           hx_key_file_read_number(self->file, self->group.text, "number", 0, G_MAXUINT32, &state->turns,
                                   self->error) &&
           read_byte(self, "setup-step", 2 * self->rules->n_clans, &state->setup_step) &&
           read_single(self, "dice", take_dice) && read_list(self, "owed", take_decision) &&
           read_counts(self, "stolen", hx_resource_names, &state->in_transit) &&
           read_list(self, "forfeited", take_forfeit);
}

static const HxRefusal *take_holder(Reader *self, Words words)
{
    return words[1] ? &hx_refusal_bad_item : find_clan(self, words[0], &self->state->holder[self->subject]);
}

static gboolean read_awards(Reader *self)
{
    enter_group(self, HX_GROUP_AWARDS, 0);
    for (self->subject = 0; self->rules->awards[self->subject]; self->subject++)
        if (!read_single(self, self->rules->awards[self->subject]->name, take_holder))
            return FALSE;
    for (const HxMechanic *const *mechanic = hx_catalogue; *mechanic; mechanic++)
        if ((*mechanic)->award)
            hx_key_file_get(self->file, self->group.text, (*mechanic)->award->name);
    return TRUE;
}

static const HxRefusal *take_mechanic_item(Reader *self, Words words)
{
    return self->key->read(self->rules, self->state, self->clan, words);
}

/* The key of a rule that is off is only marked as known. */
static gboolean read_mechanic_key(Reader *self, const HxKey *key, gboolean on)
{
    self->key = key;
    for (guint clan = 0; clan < (key->group == HX_GROUP_CLAN ? self->rules->n_clans : 1); clan++) {
        enter_group(self, key->group, clan);
        if (hx_key_file_get(self->file, self->group.text, key->name) && on &&
            !read_list(self, key->name, take_mechanic_item))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_mechanic_keys(Reader *self)
{
    for (const HxKey *const *key = self->rules->keys; *key; key++)
        if (!read_mechanic_key(self, *key, TRUE))
            return FALSE;
    for (const HxMechanic *const *mechanic = hx_catalogue; *mechanic; mechanic++)
        for (const HxKey *const *key = (*mechanic)->keys; key && *key; key++)
            read_mechanic_key(self, *key, FALSE);
    for (const HxKey *const *key = hx_house_keys; *key; key++)
        read_mechanic_key(self, *key, FALSE);
    return TRUE;
}

static gboolean open_state(Reader *self)
{
    HxFault fault = {0};
    HxPlaceName place;

    if (hx_state_open(self->rules, self->state, &fault))
        return TRUE;
    enter_group(self, HX_GROUP_TURN, 0);
    /* Whoever writes pieces and no stage has forgotten the stage. */
    if (fault.refusal == &hx_refusal_pieces_in_setup &&
        !hx_key_file_get(self->file, self->group.text, "stage"))
        return hx_key_fail_missing(self->error, self->group.text, "stage");
    enter_group(self, fault.group, fault.clan);
    place = hx_place_name(self->rules->board, fault.place);
    return fail(self, fault.key, place.text[0] ? place.text : NULL, fault.refusal);
}

gboolean hx_position_read(HxKeyFile *file, const char *prefix, const HxRules *rules, const HxRows *rows,
                          guint64 seed, HxState *state, GError **error)
{
    Reader reader = {.file = file, .prefix = prefix, .rules = rules, .state = state, .error = error};

    hx_state_init(rules, state, seed);
    if (!read_board(&reader, rows))
        return FALSE;
    for (guint clan = 0; clan < rules->n_clans; clan++)
        if (!read_clan(&reader, clan))
            return FALSE;
    return read_game(&reader) && read_turn(&reader) && read_awards(&reader) && read_mechanic_keys(&reader) &&
           open_state(&reader);
}
