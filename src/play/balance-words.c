/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/balance-words.h"

#include "words/terms.h"

#include <glib/gi18n.h>
#include <math.h>

static void add_line(GString *lines, char *line)
{
    g_string_append_printf(lines, "%s%s", lines->len > 0 ? "\n" : "", line);
    g_free(line);
}

static HxDigits percent(double share)
{
    return hx_digits(lround(100 * share));
}

static char *dup_share(guint count, guint total)
{
    double low, high;

    hx_share_interval(count, total, &low, &high);
    /* Translators: a share, and the range in which the true one most likely lies. xgettext:no-c-format */
    return hx_text_fill(_("{share}% ({low} to {high})"), "share",
                        percent((double) count / MAX(total, 1)).text, "low", percent(low).text, "high",
                        percent(high).text, NULL);
}

char *hx_balance_dup_verdict(const HxComparison *comparison, gboolean of_islands)
{
    static const char *const verdicts[][2] = {
        [HX_BALANCE_EVEN] = {N_("Luck alone could explain how the seats differ."),
                             N_("Luck alone could explain how the islands differ.")},
        [HX_BALANCE_DOUBTFUL] =
            {N_("The seats may be unfair: luck does this in fewer than one test of 20."),
             N_("The islands may be unfair: luck does this in fewer than one test of 20.")},
        [HX_BALANCE_UNFAIR] = {N_("The seats are unfair: luck does this in fewer than one test of 1,000."),
                               N_("The islands are unfair: luck does this in fewer than one test of 1,000.")},
    };

    return g_strdup(_(verdicts[comparison->verdict][of_islands]));
}

char *hx_balance_dup_shares(const HxComparison *comparison, const HxRules *rules, gboolean of_islands)
{
    GString *lines = g_string_new(NULL);

    for (guint i = 0; i < comparison->n; i++) {
        g_autofree char *share = dup_share(comparison->shares[i].wins, comparison->shares[i].games);

        /* Translators: {island} is the name of one of its hexes, such as "a2". */
        add_line(lines, of_islands ? hx_text_fill(_("Island {island} wins {share}."), "island",
                                                  hx_balance_name_island(rules, comparison->index[i]).text,
                                                  "share", share, NULL)
                                   : hx_text_fill(_("Seat {number} wins {share}."), "number",
                                                  hx_digits(i + 1).text, "share", share, NULL));
    }
    return g_string_free(lines, FALSE);
}

char *hx_balance_dup_landing(const HxResults *results, const HxRules *rules)
{
    g_autofree char *share = dup_share(results->map.landings, results->games);
    double margin, turn = hx_map_use_get_landing_turn(&results->map, &margin);

    if (results->map.could_land == 0)
        return NULL;
    if (results->map.landings == 0)
        return g_strdup(_("Nobody ever settled another island."));
    return hx_text_fill(
        _("Games in which someone settled another island: {share}. On average, the first did so in "
          "turn {turn}, give or take {margin}."),
        "share", share, "turn", hx_digits(lround(turn)).text, "margin", hx_digits(lround(ceil(margin))).text,
        NULL);
}

char *hx_balance_dup_uses(const HxResults *results, const HxRules *rules)
{
    HxRuleUse uses[HX_MAX_CHOSEN];
    guint count = hx_balance_list_uses(results, rules, uses);
    GString *lines = g_string_new(NULL);

    for (guint i = 0; i < count; i++) {
        g_autofree char *share = dup_share(uses[i].games, results->games);
        g_autofree char *mean = g_strdup_printf("%.2f", (double) uses[i].uses / results->games);

        add_line(lines, hx_text_fill(_("{rule}: used in {share} of the games. Uses in a game: {mean}."),
                                     "rule", T_(hx_catalog_current(), uses[i].rule->title), "share", share,
                                     "mean", mean, NULL));
    }
    return g_string_free(lines, count == 0);
}

char *hx_balance_dup_unsettled(const HxResults *results, const HxRules *rules)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    HxBits hexes = hx_balance_find_unsettled(results, rules);
    g_autofree char *list = NULL;

    HX_BITS_FOREACH(hex, &hexes, rules->board->hex_words)
        g_ptr_array_add(names, g_strdup(hx_place_name(rules->board, hx_hex_place(hex)).text));
    if (names->len == 0)
        return g_strdup(_("Every hex was settled in at least one game of 20."));
    list = hx_term_list(hx_catalog_current(), names);
    return hx_text_fill(_("Settled in fewer than one game of 20, and marked on the map: {hexes}"), "hexes",
                        list, NULL);
}
