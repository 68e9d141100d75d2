/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/levels.h"

#include <glib/gi18n.h>

static const struct {
    const char *title, *summary;
} levels[HX_N_LEVELS] = {
    [HX_LEVEL_RANDOM] = {N_("Person"), NULL},
    [HX_LEVEL_EASY] = {N_("Easy Computer"), N_("Often misses the best move.")},
    [HX_LEVEL_NORMAL] = {N_("Normal Computer"), N_("Plays soundly, and slips now and then.")},
    [HX_LEVEL_HARD] = {N_("Hard Computer"), N_("Plans its whole turn and counts cards.")},
    [HX_LEVEL_EXPERT] = {N_("Expert Computer"), N_("Thinks longest, and looks beyond its own turn.")},
};

const char *hx_level_get_title(HxLevel level, const HxCatalog *catalog)
{
    return T_(catalog, levels[level].title);
}

const char *hx_level_get_summary(HxLevel level, const HxCatalog *catalog)
{
    return levels[level].summary != NULL ? T_(catalog, levels[level].summary) : NULL;
}

const char *hx_level_get_label(HxLevel level)
{
    return level == HX_LEVEL_RANDOM ? "" : hx_level_names[level];
}
