/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options that several commands share. */
#include "cli/commands.h"

#include "base/keyfile.h"

static gboolean fail_value(const char *option, const char *value, const char *wanted, GError **error)
{
    g_autofree char *excerpt = hx_excerpt(value);

    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s takes %s, not “%s”.", option, wanted,
                excerpt);
    return FALSE;
}

static gboolean parse_count(const char *option, const char *value, guint *count, GError **error)
{
    int number = hx_number_parse(value, 999);

    if (number < 1)
        return fail_value(option, value, "a whole number above 0", error);
    *count = (guint) number;
    return TRUE;
}

static int parse_name(const char *option, const char *value, const char *const *names, GError **error)
{
    int index = hx_name_find(names, value);
    g_autofree char *list = g_strjoinv(" or ", (char **) names);

    if (index < 0)
        fail_value(option, value, list, error);
    return index;
}

static gboolean rules_cb(const char *option, const char *value, gpointer choices, GError **error)
{
    return hx_choices_parse_rules(choices, value, error);
}

static gboolean target_cb(const char *option, const char *value, gpointer choices, GError **error)
{
    return parse_count(option, value, &((HxChoices *) choices)->target, error);
}

static gboolean hand_limit_cb(const char *option, const char *value, gpointer choices, GError **error)
{
    return parse_count(option, value, &((HxChoices *) choices)->hand_limit, error);
}

static gboolean centre_cb(const char *option, const char *value, gpointer choices, GError **error)
{
    int centre = parse_name(option, value, hx_centre_names, error);

    ((HxChoices *) choices)->centre = (HxCentre) MAX(centre, 0);
    return centre >= 0;
}

static gboolean best_islands_cb(const char *option, const char *value, gpointer choices, GError **error)
{
    ((HxChoices *) choices)->best_islands = TRUE;
    return TRUE;
}

static gboolean discs_cb(const char *option, const char *value, gpointer choices, GError **error)
{
    int order = parse_name(option, value, hx_disc_order_names, error);

    ((HxChoices *) choices)->discs = (HxDiscOrder) MAX(order, 0);
    return order >= 0;
}

void hx_cli_add_choice_options(GOptionContext *context, HxChoices *choices)
{
    static const GOptionEntry entries[] = {
        {"rules", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, rules_cb,
         "Rules to switch on, or with a minus off", "flock,-ships"},
        {"target", 0, 0, G_OPTION_ARG_CALLBACK, target_cb, "Points needed to win", "N"},
        {"hand-limit", 0, 0, G_OPTION_ARG_CALLBACK, hand_limit_cb, "Most cards that are safe from a 7", "N"},
        {"centre", 0, 0, G_OPTION_ARG_CALLBACK, centre_cb,
         "balanced, in-turns, random, foggy, misty or numberless", "MODE"},
        {"discs", 0, 0, G_OPTION_ARG_CALLBACK, discs_cb, "spiral, shuffled or fair", "ORDER"},
        {"best-islands", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, best_islands_cb,
         "Lay out home islands as the wizard suggests", NULL},
        G_OPTION_ENTRY_NULL,
    };
    GOptionGroup *group = g_option_group_new("game", "", "", choices, NULL);

    g_option_group_add_entries(group, entries);
    g_option_context_set_main_group(context, group);
}
