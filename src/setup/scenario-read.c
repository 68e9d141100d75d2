/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading a scenario file. */
#include "setup/scenario-file.h"

#include "base/names.h"
#include "house/house.h"
#include "record/kit-keys.h"
#include "rules/refusals.h"
#include "setup/setup-private.h"
#include "variants/catalogue.h"

#include <glib/gi18n.h>

#define GROUP HX_SCENARIO_GROUP

static const HxRefusal refusal_unknown_rule = {N_("This rule is unknown.")};

char *hx_map_dup_group(guint min_clans)
{
    return min_clans ? g_strdup_printf("Map %u", min_clans) : g_strdup("Map");
}

gboolean hx_items_read(HxKeyFile *file, const char *group, const char *key, HxItemReader reader,
                       gpointer target, GError **error)
{
    g_auto(GStrv) items = hx_key_file_dup_list(file, group, key, error);

    if (!items)
        return FALSE;
    for (char **item = items; *item; item++) {
        g_auto(GStrv) words = g_strsplit(*item, " ", 0);
        const HxRefusal *fault =
            *words ? reader(target, (const char *const *) words, g_strv_length(words)) : &hx_refusal_bad_item;

        if (fault)
            return hx_key_fail(error, group, key, *item, _(fault->text));
    }
    return TRUE;
}

static const HxRefusal *read_rule(gpointer target, const char *const *words, guint n_words)
{
    const HxMechanic *mechanic = hx_catalogue_find(words[0]);

    if (!mechanic || n_words != 1)
        return &refusal_unknown_rule;
    *(HxRuleSet *) target |= hx_rule_bit(mechanic);
    return NULL;
}

gboolean hx_rule_set_read(HxRuleSet *rules, HxKeyFile *file, const char *group, GError **error)
{
    return hx_items_read(file, group, "rules", read_rule, rules, error);
}

static gboolean read_all_rules(HxScenario *self, HxKeyFile *file, GError **error)
{
    g_autoptr(GPtrArray) own = hx_house_read_groups(file, error);
    g_auto(GStrv) names = own ? hx_key_file_dup_list(file, GROUP, "rules", error) : NULL;

    if (!names)
        return FALSE;
    for (char **name = names; *name; name++) {
        const HxMechanic *rule = hx_house_find_any(own, *name);

        if (!rule)
            return hx_key_fail(error, GROUP, "rules", *name, _(refusal_unknown_rule.text));
        if (rule->runner)
            hx_rule_list_switch(&self->written, rule, TRUE);
        else
            self->rules |= hx_rule_bit(rule);
    }
    for (guint i = 0; i < own->len; i++)
        hx_rule_list_switch(&self->unused, own->pdata[i],
                            !hx_rule_list_find(&self->written, ((const HxMechanic *) own->pdata[i])->name));
    return !self->written.at[HX_MAX_WRITTEN] ||
           hx_key_fail(error, GROUP, "rules", NULL, _("A game can have 16 written rules at most."));
}

static const HxRefusal *read_target_with(gpointer target, const char *const *words, guint n_words)
{
    HxScenario *self = target;
    const HxMechanic *mechanic = hx_catalogue_find(words[0]);
    int points = n_words == 2 ? hx_number_parse(words[1], G_MAXUINT8) : -1;

    if (!mechanic)
        return &refusal_unknown_rule;
    if (points < HX_MIN_TARGET || self->target_with[mechanic->id])
        return &hx_refusal_bad_item;
    self->target_with[mechanic->id] = points;
    return NULL;
}

static gboolean read_byte(HxKeyFile *file, const char *key, guint min, guint max, guint8 *byte,
                          GError **error)
{
    guint value = *byte;

    if (!hx_key_file_read_number(file, GROUP, key, min, max, &value, error))
        return FALSE;
    *byte = value;
    return TRUE;
}

static gboolean read_name(HxKeyFile *file, const char *key, const char *const *names, guint8 *byte,
                          GError **error)
{
    const char *value = hx_key_file_get(file, GROUP, key);
    int index = value ? hx_name_find(names, value) : 0;

    if (index < 0)
        return hx_key_fail_item(error, GROUP, key, value);
    *byte = index;
    return TRUE;
}

static gboolean read_text(HxKeyFile *file, const char *key, char *buffer, gsize size, GError **error)
{
    g_autofree char *text = NULL;

    if (!hx_key_file_read_text(file, GROUP, key, &text, error))
        return FALSE;
    if (text && g_strlcpy(buffer, text, size) >= size)
        return hx_key_fail(error, GROUP, key, NULL, _("The text is too long."));
    return TRUE;
}

void hx_scenario_set_name(HxScenario *self, const char *name)
{
    g_autofree char *tidy = hx_name_dup_tidy(name, sizeof self->name);
    const char *end;

    memset(self->name, 0, sizeof self->name);
    g_utf8_validate(tidy, (gssize) MIN(strlen(tidy), sizeof self->name - 1), &end);
    memcpy(self->name, tidy, (gsize) (end - tidy));
}

static gboolean read_settings(HxScenario *self, HxKeyFile *file, GError **error)
{
    if (!read_text(file, "name", self->name, sizeof self->name, error) ||
        !read_text(file, "description", self->description, sizeof self->description, error) ||
        !read_text(file, "art", self->art, sizeof self->art, error) ||
        !read_byte(file, "position", 0, G_MAXUINT8, &self->position, error) ||
        !read_byte(file, "minutes", 0, G_MAXUINT8, &self->minutes, error) ||
        !read_byte(file, "min-players", 2, HX_MAX_SEATS, &self->min_players, error))
        return FALSE;

    hx_scenario_set_name(self, self->name);
    self->max_players = MAX(self->max_players, self->min_players);
    return read_byte(file, "max-players", self->min_players, HX_MAX_SEATS, &self->max_players, error) &&
           read_byte(file, "players", self->min_players, self->max_players, &self->players, error) &&
           read_all_rules(self, file, error) &&
           read_byte(file, "target", HX_MIN_TARGET, G_MAXUINT8, &self->target, error) &&
           hx_items_read(file, GROUP, "target-with", read_target_with, self, error) &&
           read_byte(file, "hand-limit", HX_MIN_HAND_LIMIT, HX_MAX_HAND_LIMIT, &self->hand_limit, error) &&
           hx_kit_read(&self->kit, file, GROUP, error) &&
           read_name(file, "centre", hx_centre_names, &self->centre, error) &&
           read_name(file, "disc-order", hx_disc_order_names, &self->discs, error);
}

static gboolean read_maps(HxScenario *self, HxKeyFile *file, GError **error)
{
    if (!hx_map_read(&self->maps[0], file, "Map", error))
        return FALSE;

    for (guint n_clans = 3; n_clans <= HX_MAX_CLANS; n_clans++) {
        g_autofree char *group = hx_map_dup_group(n_clans);

        if (!hx_key_file_has_group(file, group))
            continue;
        if (self->n_maps == HX_MAX_MAPS)
            return hx_key_fail(error, group, NULL, NULL, _("The scenario has too many maps."));
        self->maps[self->n_maps].min_clans = n_clans;
        if (!hx_map_read(&self->maps[self->n_maps++], file, group, error))
            return FALSE;
    }
    return TRUE;
}

/* A written file promises a last group, so that one which was cut off cannot pass for a smaller map. */
static gboolean check_whole(HxKeyFile *file, GError **error)
{
    const char *promise = hx_key_file_get(file, GROUP, "ends-with");

    return !promise || (!g_ascii_strcasecmp(promise, "End") && hx_key_file_has_group(file, "End")) ||
           hx_file_refuse(error, HX_FILE_ERROR_CUT_OFF);
}

/* A mistyped group or key would silently give another game. Frees the sentence about it, if there is one. */
static gboolean refuse_unknown(char *sentence, GError **error)
{
    g_autofree char *unknown = sentence;

    if (unknown)
        g_set_error_literal(error, HX_FILE_ERROR, HX_FILE_ERROR_INVALID, unknown);
    return !unknown;
}

static gboolean check_playable(const HxScenario *self, GError **error)
{
    g_autoptr(GError) first = NULL;

    for (guint n_seats = self->min_players; n_seats <= self->max_players; n_seats++) {
        g_autoptr(HxSetup) setup =
            hx_setup_prepare(self, &(HxChoices){.n_seats = n_seats}, first ? NULL : &first);

        if (setup)
            return TRUE;
    }
    g_set_error_literal(error, HX_FILE_ERROR, HX_FILE_ERROR_INVALID, first->message);
    return FALSE;
}

HxScenario *hx_scenario_parse_draft(GBytes *bytes, GError **error)
{
    static const char *const groups[] = {"scenario", "map",   "map 3", "map 4", "map 5",
                                         "map 6",    "rule*", "end",   NULL};
    g_autoptr(HxKeyFile) file = hx_key_file_new(bytes, error);
    g_autoptr(HxScenario) self = g_new(HxScenario, 1);

    hx_scenario_init(self);
    if (!file || !hx_key_file_check_format(file, GROUP, HX_SCENARIO_FORMAT, error) ||
        !check_whole(file, error) || !refuse_unknown(hx_key_file_dup_unknown_group(file, groups), error) ||
        !read_settings(self, file, error) || !read_maps(self, file, error) ||
        !refuse_unknown(hx_key_file_dup_unknown(file), error))
        return NULL;
    return g_steal_pointer(&self);
}

static HxScenario *parse(GBytes *bytes, GError **error)
{
    g_autoptr(HxScenario) self = hx_scenario_parse_draft(bytes, error);

    return self && check_playable(self, error) ? g_steal_pointer(&self) : NULL;
}

HxScenario *hx_scenario_parse(const char *bytes, gsize length, GError **error)
{
    g_autoptr(GBytes) contents = g_bytes_new_static(bytes, length);

    return parse(contents, error);
}

char *hx_scenario_dup_stem(const char *file_name)
{
    gsize suffix = hx_name_has_suffix(file_name, HX_SCENARIO_SUFFIX) ? strlen(HX_SCENARIO_SUFFIX) : 0;

    return g_strndup(file_name, strlen(file_name) - suffix);
}

HxScenario *hx_scenario_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = hx_disk_read(path, error);
    HxScenario *self = bytes ? parse(bytes, error) : NULL;
    g_autofree char *file_name = g_filename_display_basename(path);
    g_autofree char *stem = hx_scenario_dup_stem(file_name);
    /* An id must lead back to this very file, also beside one that differs only in its suffix. */
    gboolean is_usual =
        !hx_name_has_suffix(file_name, HX_SCENARIO_SUFFIX) ||
        (g_str_has_suffix(file_name, HX_SCENARIO_SUFFIX) && !hx_name_has_suffix(stem, HX_SCENARIO_SUFFIX));
    const char *id = is_usual ? stem : file_name;

    if (!self)
        return NULL;
    if (strlen(id) < sizeof self->id)
        g_strlcpy(self->id, id, sizeof self->id);
    if (!*self->name)
        hx_scenario_set_name(self, stem);
    /* Pictures belong to the built-in scenarios, and a user's text must not name a resource. */
    memset(self->art, 0, sizeof self->art);
    return self;
}
