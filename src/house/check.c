/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading a whole rule, and finding its first fault. */
#include "house/parser.h"
#include "variants/catalogue.h"

#include <glib/gi18n.h>

typedef struct {
    HxProgram *program;
    const HxRuleSource *source;
    HxRuleFault fault;
    GError **error;
} Check;

/* `sentence` is translated, and says more than the reason; or NULL. */
static void fail(Check *self, HxRuleFault fault, const char *item, const char *sentence)
{
    if (self->fault.reason != NULL)
        return;

    g_autofree char *group = hx_rule_dup_group(hx_rule_source_get_name(self->source), fault.part);

    self->fault = fault;
    hx_key_fail(self->error, group, hx_rule_key_names[fault.key], item,
                sentence != NULL ? sentence : _(fault.reason));
}

static const char *check_name(const char *name)
{
    /* Awards, and published rules that a later version may have. */
    static const char *const reserved[] = {"longest-route", "largest-army",    "largest-flock",
                                           "no-pirate",     "no-player-trade", "trade-first",
                                           "calendar",      "paired-players",  NULL};

    if (!g_ascii_islower(*name) || name[strspn(name, G_CSET_a_2_z G_CSET_DIGITS "-")] != '\0')
        return N_("A rule’s name has only the letters a to z, digits and hyphens, and begins with a letter.");
    if (strlen(name) > HX_MAX_RULE_NAME)
        return N_("This value is too long.");
    if (hx_catalogue_find(name) != NULL || g_strv_contains(reserved, name))
        return N_("A built-in rule or an award has this name.");
    return NULL;
}

const char *hx_program_check_room(const HxProgram *self, guint part, HxRuleKey key, guint index)
{
    if (part > 0 && key >= HX_RULE_TOKENS && key <= HX_RULE_AWARD)
        return N_("This belongs in the rule’s first part.");
    if ((key == HX_RULE_MOST || key == HX_RULE_WORTH) && !self->has_tokens)
        return N_("This needs “tokens” in the rule’s first part.");
    if (key > HX_RULE_WHEN && self->parts[part].when == HX_MOMENT_NONE)
        return N_("This needs “when” in the same part.");
    if (key == HX_RULE_CHOOSE)
        return index < 2 ? NULL : N_("A part chooses two things at most.");
    if (key == HX_RULE_IF || key == HX_RULE_PAY || key == HX_RULE_DO)
        return index < HX_MAX_RULE_ITEMS ? NULL : N_("A key has 8 items at most.");
    return index == 0 ? NULL : N_("This key takes only one value.");
}

static void read_key(Check *self, guint part, HxRuleKey key)
{
    const char *const *items = hx_rule_source_get_items(self->source, part, key);

    for (guint i = 0; items[i] != NULL; i++) {
        const char *reason = hx_program_check_room(self->program, part, key, i);
        g_auto(HxParser) parser = {0};

        if (reason != NULL) {
            fail(self, (HxRuleFault){part, key, i, reason}, items[i], NULL);
            return;
        }
        if (hx_rule_key_is_text(key))
            return;
        hx_parser_init(&parser, self->program, part, items[i]);
        if (!hx_parser_read_item(&parser, key)) {
            g_autofree char *sentence = hx_parser_dup_fault(&parser);

            fail(self, (HxRuleFault){part, key, i, parser.reason}, items[i], sentence);
        }
    }
}

static void require(Check *self, guint part, HxRuleKey key, const char *reason)
{
    if (hx_rule_source_get(self->source, part, key) == NULL)
        fail(self, (HxRuleFault){part, key, 0, reason}, NULL, NULL);
}

static void read_part(Check *self, guint index)
{
    const HxPart *part = &self->program->parts[index];

    read_key(self, index, HX_RULE_TOKENS);
    read_key(self, index, HX_RULE_WORTH);
    read_key(self, index, HX_RULE_MOST);
    if (index == 0 && self->program->worth > 0)
        require(self, 0, HX_RULE_MOST, N_("With “worth”, “most” must be given."));
    read_key(self, index, HX_RULE_AWARD);
    if (index > 0 || self->program->award_minimum == 0)
        require(self, index, HX_RULE_WHEN, N_("Say when this applies."));
    for (HxRuleKey key = HX_RULE_WHEN; key < HX_N_RULE_KEYS; key++)
        read_key(self, index, key);
    if (part->when != HX_MOMENT_NONE)
        require(self, index, HX_RULE_DO, N_("A part with “when” needs an effect."));
    if (part->when == HX_MOMENT_ACTION && part->n_costs == 0)
        require(self, index, HX_RULE_ONCE,
                N_("An action with nothing to pay must be limited to once a turn or once a game."));
}

static void init_program(HxProgram *self, const HxRuleSource *source)
{
    *self = (HxProgram){.has_tokens = hx_rule_source_get(source, 0, HX_RULE_TOKENS) != NULL,
                        .most = HX_MAX_AMOUNT,
                        .n_parts = hx_rule_source_get_n_parts(source)};
}

void hx_program_read_context(HxProgram *self, const HxRuleSource *source, guint part)
{
    Check check = {.program = self, .source = source};

    init_program(self, source);
    read_key(&check, 0, HX_RULE_WORTH);
    read_key(&check, part, HX_RULE_WHEN);
    read_key(&check, part, HX_RULE_CHOOSE);
}

gboolean hx_program_read(HxProgram *self, const HxRuleSource *source, HxRuleFault *fault, GError **error)
{
    Check check = {.program = self, .source = source, .error = error};
    const char *reason = check_name(hx_rule_source_get_name(source));

    init_program(self, source);
    if (reason != NULL)
        fail(&check, (HxRuleFault){0, HX_N_RULE_KEYS, 0, reason}, NULL, NULL);
    for (guint part = 0; part < self->n_parts; part++)
        read_part(&check, part);
    if (fault != NULL)
        *fault = check.fault;
    return check.fault.reason == NULL;
}

gboolean hx_rule_source_check(const HxRuleSource *self, HxRuleFault *fault, GError **error)
{
    HxProgram program;

    return hx_program_read(&program, self, fault, error);
}
