/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An owed decision as an item of a game file: "KIND CLAN COUNT [PLACE] [CLAN] [player]". */
#include "rules/engine.h"

static const HxRefusal *find_clan(const HxRules *rules, const char *word, guint *clan)
{
    int colour = word ? hx_name_find(hx_colour_names, word) : -1;

    if (colour < 0)
        return &hx_refusal_bad_item;
    *clan = hx_rules_find_clan(rules, (guint) colour);
    return *clan == HX_NOBODY ? &hx_refusal_not_in_game : NULL;
}

static const HxRefusal *find_place(const HxRules *rules, const char *word, guint kinds, HxPlace *place)
{
    *place = hx_place_parse(rules->board, word);
    if (*place == HX_PLACE_NONE)
        return &hx_refusal_not_on_map;
    return hx_place_kind(*place) & kinds ? NULL : &hx_refusal_wrong_place;
}

const HxRefusal *hx_decision_parse(const HxRules *rules, const char *const *words, HxDecision *decision)
{
    int count = words[1] && words[2] ? hx_number_parse(words[2], G_MAXINT8) : -1;
    guint kind = 0, clan = 0, other = 0;
    HxPlace place = HX_PLACE_NONE;
    const HxRefusal *refusal;

    while (rules->decisions[kind] && g_ascii_strcasecmp(rules->decisions[kind]->name, words[0]) != 0)
        kind++;
    if (!rules->decisions[kind] || count < 1)
        return &hx_refusal_bad_item;
    refusal = find_clan(rules, words[1], &clan);
    words += 3;
    if (!refusal && rules->decisions[kind]->has_other)
        refusal = find_clan(rules, *words++, &other);
    else if (!refusal && *words && g_ascii_strcasecmp(*words, "player") != 0)
        refusal = find_place(rules, *words++, rules->decisions[kind]->places, &place);
    if (refusal)
        return refusal;
    *decision = (HxDecision){kind, clan, count, *words != NULL, place, other};
    return *words && (g_ascii_strcasecmp(*words, "player") != 0 || words[1]) ? &hx_refusal_bad_item : NULL;
}

char *hx_decision_to_string(const HxRules *rules, const HxDecision *decision)
{
    const HxDecisionKind *kind = rules->decisions[decision->kind];

    return g_strdup_printf("%s %s %u%s%s%s%s", kind->name, hx_colour_names[rules->colours[decision->clan]],
                           decision->count, decision->place || kind->has_other ? " " : "",
                           hx_place_name(rules->board, decision->place).text,
                           kind->has_other ? hx_colour_names[rules->colours[decision->other]] : "",
                           decision->of_seat ? " player" : "");
}
