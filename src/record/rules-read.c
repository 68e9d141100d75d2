/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading the rules that a game file asks for. */
#include "house/house.h"
#include "record/kit-keys.h"
#include "record/position.h"
#include "record/record-private.h"
#include "rules/refusals.h"
#include "variants/catalogue.h"

#include <glib/gi18n.h>

static gboolean read_mechanics(HxKeyFile *file, HxRulesSpec *spec, GError **error)
{
    g_autoptr(GPtrArray) own = hx_house_read_groups(file, error);
    g_auto(GStrv) names = own ? hx_key_file_dup_list(file, "Game", "rules", error) : NULL;

    if (!names)
        return FALSE;
    for (char **name = names; *name; name++) {
        const HxMechanic *mechanic = hx_house_find_any(own, *name);

        if (mechanic && !hx_rules_spec_has(spec, mechanic))
            hx_rules_spec_set(spec, mechanic, TRUE);
        else if (!mechanic && **name)
            return hx_key_fail(error, "Game", "rules", *name, _("This rule is unknown."));
    }
    /* The award of a rule that is off must not count as unknown. */
    for (guint i = 0; i < own->len; i++)
        hx_key_file_get(file, "Awards", ((const HxMechanic *) own->pdata[i])->name);
    return TRUE;
}

/* The number in a group's name such as "Player 2", or -1. */
static int get_player_number(const char *group)
{
    gsize length = strlen("Player ");

    return g_ascii_strncasecmp(group, "Player ", length) == 0 ? hx_number_parse(group + length, 9999) : -1;
}

static gboolean count_seats(HxKeyFile *file, guint *n_seats, GError **error)
{
    *n_seats = 2;
    for (guint i = 0; i < hx_key_file_get_n_groups(file); i++) {
        const char *group = hx_key_file_get_group(file, i);
        int number = get_player_number(group);

        if (number < 0 || (!hx_key_file_get(file, group, "clans") && !hx_key_file_get(file, group, "name")))
            continue;
        if (number == 0 || number > HX_MAX_SEATS)
            return hx_key_fail(error, group, "clans", NULL, _(hx_refusal_too_many.text));
        *n_seats = MAX(*n_seats, (guint) number);
    }
    return TRUE;
}

/* `dealt` has a bit for each colour that is taken. */
static gboolean read_clans(HxKeyFile *file, guint seat, HxRulesSpec *spec, guint *dealt, GError **error)
{
    HxGroupName group = hx_player_group_name(seat);
    g_auto(GStrv) names = hx_key_file_dup_list(file, group.text, "clans", error);

    if (!names)
        return FALSE;
    if (!names[0])
        return hx_key_fail_missing(error, group.text, "clans");
    for (guint side = 0; names[side]; side++) {
        int colour = hx_name_find(hx_colour_names, names[side]);
        guint clan = seat + side * spec->n_seats;

        if (colour < 0)
            return hx_key_fail_item(error, group.text, "clans", names[side]);
        if (*dealt >> colour & 1)
            return hx_key_fail(error, group.text, "clans", names[side], _("This is given twice."));
        *dealt |= 1U << colour;
        if (clan < HX_MAX_CLANS)
            spec->colours[clan] = (guint8) colour;
    }
    return g_strv_length(names) == hx_rules_spec_get_traits(spec).clans_per_seat ||
           hx_key_fail(error, group.text, "clans", NULL, _("The number of clans does not fit the rules."));
}

/* Pieces or cards of a clan that nobody plays would vanish without a word. */
static gboolean check_idle_clans(HxKeyFile *file, guint dealt, GError **error)
{
    for (guint colour = 0; colour < HX_N_COLOURS; colour++) {
        g_autofree char *group = g_strconcat("Clan ", hx_colour_names[colour], NULL);
        guint n_entries = 0;
        const HxKeyEntry *entries =
            dealt >> colour & 1 ? NULL : hx_key_file_get_entries(file, group, &n_entries);

        for (guint i = 0; entries && i < n_entries; i++)
            if (*entries[i].value && !g_str_equal(entries[i].value, "0"))
                return hx_key_fail(error, group, entries[i].key, NULL, _(hx_refusal_not_in_game.text));
    }
    return TRUE;
}

static gboolean read_no_start(HxKeyFile *file, const HxBoard *board, HxBits *corners, GError **error)
{
    g_auto(GStrv) items = hx_key_file_dup_list(file, "Board", "no-start", error);

    for (char **item = items; items && *item; item++) {
        HxPlace place = hx_place_parse(board, *item);

        if (hx_place_kind(place) == HX_PLACE_CORNER) {
            hx_bits_add(corners, hx_place_index(place));
        } else if (hx_place_kind(place) == HX_PLACE_HEX) {
            for (guint i = 0; i < 6; i++)
                hx_bits_add(corners, board->hexes[hx_place_index(place)].corner[i]);
        } else if (**item) {
            return hx_key_fail_item(error, "Board", "no-start", *item);
        }
    }
    return items != NULL;
}

static void blame_key(const HxRulesSpec *spec, const GError *cause, GError **error)
{
    if (cause->code == HX_RULES_ERROR_SEATS || cause->code == HX_RULES_ERROR_COLOURS)
        hx_key_fail(error, hx_player_group_name(spec->n_seats - 1).text, "clans", NULL, cause->message);
    else if (cause->code == HX_RULES_ERROR_MECHANICS)
        hx_key_fail(error, "Game", "rules", NULL, cause->message);
    else
        hx_key_fail(error, "Game", cause->code == HX_RULES_ERROR_TARGET ? "target" : "hand-limit", NULL,
                    cause->message);
}

HxRules *hx_rules_read(HxKeyFile *file, const HxBoard *board, GError **error)
{
    g_autoptr(GError) cause = NULL;
    HxRulesSpec spec;
    HxRules *rules;
    guint n_seats, dealt = 0;

    if (!count_seats(file, &n_seats, error))
        return NULL;
    hx_rules_spec_init(&spec, n_seats);
    if (!read_mechanics(file, &spec, error) ||
        !hx_key_file_read_number(file, "Game", "target", HX_MIN_TARGET, 999, &spec.target, error) ||
        !hx_key_file_read_number(file, "Game", "hand-limit", HX_MIN_HAND_LIMIT, HX_MAX_HAND_LIMIT,
                                 &spec.hand_limit, error))
        return NULL;
    for (guint seat = 0; seat < n_seats; seat++)
        if (!read_clans(file, seat, &spec, &dealt, error))
            return NULL;
    if (!check_idle_clans(file, dealt, error) || !hx_kit_read(&spec.kit, file, "Game", error) ||
        !read_no_start(file, board, &spec.no_start, error))
        return NULL;
    rules = hx_rules_new(board, &spec, &cause);
    if (!rules)
        blame_key(&spec, cause, error);
    return rules;
}
