/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The base game's reasons to refuse a move or a position. */
#include "rules/refusals.h"

#include <glib/gi18n.h>

const HxRefusal hx_refusal_over = {N_("The game is over.")};
const HxRefusal hx_refusal_gone = {N_("That player has left the game.")};
const HxRefusal hx_refusal_not_in_game = {N_("That is not part of this game.")};
const HxRefusal hx_refusal_not_your_turn = {N_("It is not this clan’s move.")};
const HxRefusal hx_refusal_owed = {N_("Another decision comes first.")};
const HxRefusal hx_refusal_not_owed = {N_("Nothing calls for that move now.")};
const HxRefusal hx_refusal_roll_first = {N_("Roll the dice first.")};
const HxRefusal hx_refusal_rolled = {N_("The dice are already rolled.")};
const HxRefusal hx_refusal_stage_closed = {N_("That stage of the turn is over.")};
const HxRefusal hx_refusal_special = {N_("The special building phase is only for building and buying.")};
const HxRefusal hx_refusal_wrong_place = {N_("That is the wrong kind of place.")};
const HxRefusal hx_refusal_chance = {N_("That result is not possible.")};
const HxRefusal hx_refusal_cost = {N_("There are not enough cards for that.")};
const HxRefusal hx_refusal_no_piece = {N_("No such piece is left in the supply.")};
const HxRefusal hx_refusal_taken = {N_("That place is taken.")};
const HxRefusal hx_refusal_needs_land = {N_("That place has no land.")};
const HxRefusal hx_refusal_too_close = {N_("Buildings must be at least two edges apart.")};
const HxRefusal hx_refusal_not_joined = {N_("That place is not joined to this clan’s pieces.")};
const HxRefusal hx_refusal_not_at_settlement = {N_("It must touch the new settlement.")};
const HxRefusal hx_refusal_not_own_settlement = {N_("A city replaces one of the clan’s own settlements.")};
const HxRefusal hx_refusal_not_own_piece = {N_("This clan has no such piece there.")};
const HxRefusal hx_refusal_must_move = {N_("It must move to another place.")};
const HxRefusal hx_refusal_deck_empty = {N_("No development cards are left.")};
const HxRefusal hx_refusal_no_card = {N_("This clan does not hold that card.")};
const HxRefusal hx_refusal_new_card = {N_("A card cannot be played in the turn it was bought.")};
const HxRefusal hx_refusal_card_played = {N_("A development card has already been played this turn.")};
const HxRefusal hx_refusal_no_room = {N_("No piece could be placed.")};
const HxRefusal hx_refusal_bank_empty = {N_("The bank has run out.")};
const HxRefusal hx_refusal_same_resource = {N_("The same resource cannot be on both sides.")};
const HxRefusal hx_refusal_face_down = {N_("The robber cannot go to a hidden hex.")};
const HxRefusal hx_refusal_no_victim = {N_("That clan cannot be robbed here.")};
const HxRefusal hx_refusal_no_player_trade = {N_("Clans do not trade with each other in this game.")};
const HxRefusal hx_refusal_paired_trade = {N_("The paired player trades only with the bank.")};
const HxRefusal hx_refusal_trade_closed = {
    N_("Trade comes before building and buying, so it is over for this turn.")};
const HxRefusal hx_refusal_harvest_first = {N_("Bring in the harvest first.")};
const HxRefusal hx_refusal_harvested = {N_("The harvest is already in.")};
const HxRefusal hx_refusal_gift = {N_("Each side must give at least one card.")};
const HxRefusal hx_refusal_partner = {N_("A trade needs another player.")};
const HxRefusal hx_refusal_no_start = {N_("No starting settlement may go there.")};
const HxRefusal hx_refusal_partner_lacks = {N_("The other side does not have those cards.")};

const HxRefusal hx_refusal_bad_item = {N_("The value is not understood.")};
const HxRefusal hx_refusal_too_many = {N_("There are more of these than the game has.")};
const HxRefusal hx_refusal_impossible = {N_("This cannot happen in a game.")};
const HxRefusal hx_refusal_needs_sea = {N_("That place has no sea.")};
const HxRefusal hx_refusal_needs_coast = {N_("A port must lie on a coast.")};
const HxRefusal hx_refusal_pieces_in_setup = {N_("No pieces are on the board when set-up begins.")};
const HxRefusal hx_refusal_no_starting_room = {N_("The map has no room for every starting settlement.")};
const HxRefusal hx_refusal_not_on_map = {N_("The map has no such place.")};
