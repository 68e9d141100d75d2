/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a table shows of a written rule beside its words: each clan's tokens, what an action costs now, and
 * which rule is asking. */
#pragma once

#include "base/catalog.h"
#include "rules/mechanic.h"

/* Untranslated, or NULL if the rule has no tokens. */
const char *hx_house_get_token_title(const HxMechanic *rule);
/* A library rule's own picture. Other rules' tokens differ in shape and colour, in the order of the game's
 * rules. */
const char *hx_house_get_token_art(const HxMechanic *rule, const HxRules *rules);
guint hx_house_count_tokens(const HxMechanic *rule, const HxRules *rules, const HxState *state, guint clan);
/* The part of any verb's price that its `cost` cannot hold, such as "3 tokens", or NULL. */
char *hx_house_dup_other_price(const HxVerb *verb, const HxRules *rules, const HxState *state, guint clan,
                               const HxCatalog *catalog);
/* The picture of the tokens that any verb costs, or NULL. */
const char *hx_house_find_price_art(const HxVerb *verb, const HxRules *rules);
/* The untranslated title of the part whose effect waits for a decision, or NULL. */
const char *hx_house_get_running_title(const HxRules *rules, const HxState *state);
