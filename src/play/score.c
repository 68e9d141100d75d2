/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/score.h"

guint hx_score_list_parts(const HxWords *words, const HxState *view, guint clan, HxScorePart *parts)
{
    const HxRules *rules = words->rules;
    const HxCatalog *catalog = words->catalog;
    const HxClan *own = &view->clans[clan];
    HxScorePart *part = parts;

    *part++ = (HxScorePart){T_(catalog, "Settlements"), "piece-settlement", own->n_pieces[HX_SETTLEMENT]};
    *part++ = (HxScorePart){T_(catalog, "Cities"), "piece-city", 2U * own->n_pieces[HX_CITY]};
    for (guint i = 0; rules->awards[i]; i++) {
        gboolean counts =
            view->holder[i] != HX_NOBODY && rules->seat_of[view->holder[i]] == rules->seat_of[clan];

        *part++ = (HxScorePart){T_(catalog, rules->awards[i]->title), rules->awards[i]->art,
                                counts ? rules->traits.award_points : 0};
    }
    HX_HOOK_FOREACH(each, rules, points)
        *part++ = (HxScorePart){T_(catalog, (*each)->title), "marker-bonus",
                                (*each)->points(*each, rules, view, clan)};
    *part++ = (HxScorePart){T_(catalog, "Point cards"), "card-point",
                            own->points - hx_state_get_open_points(view, clan)};
    return (guint) (part - parts);
}

char *hx_score_dup_lines(const HxWords *words, const HxState *view, guint clan)
{
    HxScorePart parts[HX_MAX_SCORE_PARTS];
    guint n_parts = hx_score_list_parts(words, view, clan, parts);
    GString *lines = g_string_new(NULL);

    for (guint i = 0; i < n_parts; i++) {
        g_autofree char *points = hx_term_points(words->catalog, parts[i].points);
        g_autofree char *line = hx_term_labelled(words->catalog, parts[i].title, points);

        if (parts[i].points > 0)
            g_string_append_printf(lines, "%s%s", lines->len > 0 ? "\n" : "", line);
    }
    return g_string_free(lines, FALSE);
}

/* A player with two clans is as far as the one that lags. */
static int get_standing(const HxRules *rules, const HxState *view, guint seat)
{
    int least = G_MAXUINT16;

    if (hx_state_is_gone(view, seat))
        return -1;
    for (guint side = 0; side < rules->traits.clans_per_seat && seat != view->winner; side++)
        least = MIN(least, view->clans[hx_rules_get_clan(rules, seat, side)].points);
    return least;
}

void hx_score_rank(const HxRules *rules, const HxState *view, guint *clans)
{
    for (guint seat = 0; seat < rules->n_seats; seat++) {
        guint place = 0;

        for (guint other = 0; other < rules->n_seats; other++) {
            int lead = get_standing(rules, view, other) - get_standing(rules, view, seat);

            place += lead > 0 || (lead == 0 && other < seat);
        }
        for (guint side = 0; side < rules->traits.clans_per_seat; side++)
            clans[place * rules->traits.clans_per_seat + side] = hx_rules_get_clan(rules, seat, side);
    }
}
