/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "rules/types.h"

/* The base game's reasons to refuse a move. */
extern const HxRefusal hx_refusal_over, hx_refusal_gone, hx_refusal_not_in_game, hx_refusal_not_your_turn;
extern const HxRefusal hx_refusal_owed, hx_refusal_not_owed, hx_refusal_roll_first, hx_refusal_rolled;
extern const HxRefusal hx_refusal_stage_closed, hx_refusal_special, hx_refusal_wrong_place, hx_refusal_chance;
extern const HxRefusal hx_refusal_cost, hx_refusal_no_piece, hx_refusal_taken, hx_refusal_needs_land;
extern const HxRefusal hx_refusal_too_close, hx_refusal_not_joined, hx_refusal_not_at_settlement;
extern const HxRefusal hx_refusal_not_own_settlement, hx_refusal_not_own_piece, hx_refusal_must_move;
extern const HxRefusal hx_refusal_deck_empty, hx_refusal_no_card, hx_refusal_new_card, hx_refusal_card_played;
extern const HxRefusal hx_refusal_no_room, hx_refusal_bank_empty, hx_refusal_same_resource,
    hx_refusal_face_down;
extern const HxRefusal hx_refusal_no_victim, hx_refusal_no_player_trade, hx_refusal_paired_trade,
    hx_refusal_trade_closed, hx_refusal_harvest_first, hx_refusal_harvested, hx_refusal_gift,
    hx_refusal_partner;
extern const HxRefusal hx_refusal_partner_lacks, hx_refusal_no_start;

/* Its reasons to refuse a position. */
extern const HxRefusal hx_refusal_bad_item, hx_refusal_too_many, hx_refusal_impossible, hx_refusal_needs_sea;
extern const HxRefusal hx_refusal_not_on_map, hx_refusal_needs_coast, hx_refusal_pieces_in_setup,
    hx_refusal_no_starting_room;
