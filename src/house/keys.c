/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The written rules' share of a position, as keys of a game file. */
#include "house/running.h"

static const HxEntry *find_entry(const HxRules *rules, const char *name)
{
    for (const HxEntry *entry = PLAN(rules)->entries; entry < PLAN(rules)->entries + PLAN(rules)->n_entries;
         entry++) {
        if (entry->part->when != HX_MOMENT_NONE && g_ascii_strcasecmp(entry->compiled->name, name) == 0)
            return entry;
    }
    return NULL;
}

static const HxRefusal *read_tokens(const HxRules *rules, HxState *state, guint clan,
                                    const char *const *words)
{
    int count = words[1] != NULL ? hx_item_number(words + 1, G_MAXINT) : -1;

    /* The count of a rule that is off is ignored. */
    for (guint i = 0; count >= 0 && rules->written[i] != NULL; i++) {
        const HxProgram *program = &HX_CONTAINER(HxCompiled, mechanic, rules->written[i])->program;

        if (g_ascii_strcasecmp(rules->written[i]->name, words[0]) != 0)
            continue;
        if ((guint) count > (program->has_tokens ? program->most : 0) ||
            SLOT(rules, state)->tokens[i][clan] > 0)
            return &hx_refusal_too_many;
        SLOT(rules, state)->tokens[i][clan] = count;
    }
    return count >= 0 ? NULL : &hx_refusal_bad_item;
}

static void write_tokens(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    for (guint i = 0; rules->written[i] != NULL; i++) {
        if (SLOT(rules, state)->tokens[i][clan] > 0)
            g_ptr_array_add(items, g_strdup_printf("%s %u", rules->written[i]->name,
                                                   SLOT(rules, state)->tokens[i][clan]));
    }
}

static const HxRefusal *read_used(const HxRules *rules, HxState *state, guint clan, const char *const *words)
{
    const HxEntry *entry = find_entry(rules, words[0]);
    int count = words[1] != NULL ? hx_item_number(words + 1, HX_MAX_USES) : -1;

    if (entry != NULL && count > 0) {
        SLOT(rules, state)->uses[entry->number][clan] =
            entry->part->once == HX_ONCE_GAME ? HX_USED_IN_GAME : count;
        SLOT(rules, state)->has_uses |= entry->part->once != HX_ONCE_GAME;
    }
    return count >= 0 ? NULL : &hx_refusal_bad_item;
}

static void write_used(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    for (guint i = 0; i < PLAN(rules)->n_entries; i++) {
        guint uses = SLOT(rules, state)->uses[i][clan];

        if (uses > 0)
            g_ptr_array_add(items, g_strdup_printf("%s %u", PLAN(rules)->entries[i].compiled->name,
                                                   uses & HX_USED_IN_GAME ? 1 : uses));
    }
}

static const HxRefusal *read_totals(const HxRules *rules, HxState *state, guint clan,
                                    const char *const *words)
{
    int count = words[1] != NULL ? hx_item_number(words + 1, G_MAXINT) : -1;

    for (guint i = 0; count >= 0 && rules->written[i] != NULL; i++) {
        if (g_ascii_strcasecmp(rules->written[i]->name, words[0]) == 0)
            SLOT(rules, state)->totals[i] = (guint32) count;
    }
    return count >= 0 ? NULL : &hx_refusal_bad_item;
}

static void write_totals(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    for (guint i = 0; rules->written[i] != NULL; i++) {
        if (SLOT(rules, state)->totals[i] > 0)
            g_ptr_array_add(items, g_strdup_printf("%s %u", rules->written[i]->name,
                                                   MIN(SLOT(rules, state)->totals[i], G_MAXINT)));
    }
}

static const HxRefusal *read_byte(guint8 *byte, const char *const *words, int max)
{
    int number = hx_item_number(words, max);

    *byte = MAX(number, 0);
    return number >= 0 ? NULL : &hx_refusal_bad_item;
}

static const HxRefusal *read_received(const HxRules *rules, HxState *state, guint clan,
                                      const char *const *words)
{
    int count = hx_item_number(words, HX_N_RESOURCES * HX_MAX_BANK_SIZE);

    SLOT(rules, state)->received[clan] = MAX(count, 0);
    return count < 0 ? &hx_refusal_bad_item : NULL;
}

static void write_received(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    if (SLOT(rules, state)->received[clan] > 0)
        hx_items_add_number(items, SLOT(rules, state)->received[clan]);
}

static const HxRefusal *read_rerolls(const HxRules *rules, HxState *state, guint clan,
                                     const char *const *words)
{
    return read_byte(&SLOT(rules, state)->rerolls, words, HX_MAX_REROLLS);
}

static void write_rerolls(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    if (SLOT(rules, state)->rerolls > 0)
        hx_items_add_number(items, SLOT(rules, state)->rerolls);
}

static const HxRefusal *read_waiting(const HxRules *rules, HxState *state, guint clan,
                                     const char *const *words)
{
    HxHouseSlot *slot = SLOT(rules, state);

    return slot->n_held < HX_MAX_HELD ? hx_decision_parse(rules, words, &slot->held[slot->n_held++])
                                      : &hx_refusal_too_many;
}

static void write_waiting(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    for (guint i = 0; i < SLOT(rules, state)->n_held; i++)
        g_ptr_array_add(items, hx_decision_to_string(rules, &SLOT(rules, state)->held[i]));
}

/* A frame is its kind, and then a name and a value for each field that is set. */
static const char *const frame_kinds[] = {"-",          "-",          "start",
                                          "turn",       "rolled",     "produced",
                                          "built-road", "built-ship", "built-settlement",
                                          "built-city", "bought",     "robber",
                                          "robbed",     "traded",     "use",
                                          "leftover",   NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(frame_kinds) == HX_FRAME_LEFTOVER + 2);

enum {
    N_CLAN_FIELDS = 4,
    N_BYTE_FIELDS = 9,
    FIELD_PART = 12
};
static const char *const field_names[] = {"clan", "other", "first-owner", "second-owner", "from",   "step",
                                          "next", "flags", "waiting",     "first",        "second", "here",
                                          "part", NULL};
static const guint8 field_offsets[N_BYTE_FIELDS] = {
    offsetof(HxFrame, clan),       offsetof(HxFrame, other), offsetof(HxFrame, owners),
    offsetof(HxFrame, owners) + 1, offsetof(HxFrame, from),  offsetof(HxFrame, step),
    offsetof(HxFrame, next),       offsetof(HxFrame, flags), offsetof(HxFrame, n_held),
};

static gboolean read_field(const HxRules *rules, HxFrame *frame, int field, const char *word)
{
    int number = hx_number_parse(word, G_MAXUINT8);

    if (field == FIELD_PART) {
        number = find_entry(rules, word) != NULL ? find_entry(rules, word)->number : -1;
        frame->entry = MAX(number, 0);
    } else if (field >= N_BYTE_FIELDS) {
        frame->values[field - N_BYTE_FIELDS] = number >= 0 ? number : hx_place_parse(rules->board, word);
        return frame->values[field - N_BYTE_FIELDS] != 0;
    } else if (field >= 0) {
        if (field < N_CLAN_FIELDS)
            number = (int) hx_rules_find_clan(rules, (guint) hx_name_find(hx_colour_names, word));
        ((guint8 *) frame)[field_offsets[field]] = (guint8) number;
    }
    return field >= 0 && number >= 0 && number != HX_NOBODY;
}

static const HxRefusal *read_frame(const HxRules *rules, HxState *state, guint clan, const char *const *words)
{
    HxHouseSlot *slot = SLOT(rules, state);
    int kind = hx_name_find(frame_kinds, *words++);
    HxFrame frame = {
        .kind = (guint8) kind, .clan = HX_NOBODY, .other = HX_NOBODY, .owners = {HX_NOBODY, HX_NOBODY}};

    if (kind < HX_MOMENT_START || slot->n_frames == HX_MAX_FRAMES / 2)
        return &hx_refusal_bad_item;
    for (; *words != NULL; words += 2) {
        if (words[1] == NULL || !read_field(rules, &frame, hx_name_find(field_names, words[0]), words[1]))
            return &hx_refusal_bad_item;
    }
    slot->frames[slot->n_frames++] = frame;
    return NULL;
}

static void write_frames(const HxRules *rules, const HxState *state, guint clan, GPtrArray *items)
{
    const HxHouseSlot *slot = SLOT(rules, state);

    for (const HxFrame *frame = slot->frames; frame < slot->frames + slot->n_frames; frame++) {
        GString *item = g_string_new(frame_kinds[frame->kind]);

        if (frame->kind == HX_FRAME_PART)
            g_string_append_printf(item, " part %s", PLAN(rules)->entries[frame->entry].compiled->name);
        for (guint i = 0; i < FIELD_PART; i++) {
            guint value = i < N_BYTE_FIELDS ? ((const guint8 *) frame)[field_offsets[i]]
                                            : frame->values[i - N_BYTE_FIELDS];

            if (i < N_CLAN_FIELDS && value != HX_NOBODY)
                g_string_append_printf(item, " %s %s", field_names[i],
                                       hx_colour_names[rules->colours[value]]);
            else if (i >= N_CLAN_FIELDS && value != 0)
                g_string_append_printf(item, " %s %s", field_names[i],
                                       hx_place_kind(value) ? hx_place_name(rules->board, value).text
                                                            : hx_digits(value).text);
        }
        g_ptr_array_add(items, g_string_free(item, FALSE));
    }
}

const HxKey *const hx_house_keys[] = {
    &(const HxKey){HX_GROUP_CLAN, "tokens", read_tokens, write_tokens},
    &(const HxKey){HX_GROUP_CLAN, "used", read_used, write_used},
    &(const HxKey){HX_GROUP_CLAN, "received", read_received, write_received},
    &(const HxKey){HX_GROUP_TURN, "rule-uses", read_totals, write_totals},
    &(const HxKey){HX_GROUP_TURN, "rerolls", read_rerolls, write_rerolls},
    &(const HxKey){HX_GROUP_TURN, "agenda", read_frame, write_frames},
    &(const HxKey){HX_GROUP_TURN, "waiting", read_waiting, write_waiting},
    NULL,
};

static gboolean is_sound_value(const HxRules *rules, HxThing thing, guint value)
{
    const HxBoard *board = rules->board;

    if (hx_thing_get_place_kind(thing) == HX_PLACE_NONE)
        return value < (thing == HX_THING_RESOURCE ? HX_N_RESOURCES : thing == HX_THING_NONE ? 1U : 13U);
    if (!hx_board_has_place(board, value, hx_thing_get_place_kind(thing)))
        return FALSE;
    if (thing == HX_THING_COAST)
        return hx_board_is_coast(board, hx_place_index(value));
    return thing != HX_THING_HEX || hx_bits_has(&board->land_hexes, hx_place_index(value));
}

static gboolean is_sound_frame(const HxRules *rules, const HxState *state, guint index)
{
    const HxHouseSlot *slot = SLOT(rules, state);
    const HxFrame *frame = &slot->frames[index];
    guint n_reactions = 0;

    if (frame->from >= rules->n_seats || state->stage == HX_STAGE_SETUP)
        return FALSE;
    if (frame->kind == HX_FRAME_LEFTOVER)
        return TRUE;
    if (frame->kind == HX_FRAME_PART) {
        const HxPart *part = PLAN(rules)->entries[frame->entry].part;

        if (frame->clan == HX_NOBODY || frame->n_held > 0 || index + 1 < slot->n_frames ||
            (!hx_clan_plays(rules, state, frame->clan) && frame->next < part->n_effects))
            return FALSE;
        return (part->when == HX_MOMENT_ACTION || (index > 0 && frame[-1].kind == part->when)) &&
               is_sound_value(rules, hx_part_get_thing(part, HX_FIRST), frame->values[HX_FIRST]) &&
               is_sound_value(rules, hx_part_get_thing(part, HX_SECOND), frame->values[HX_SECOND]);
    }
    while (PLAN(rules)->at[frame->kind][n_reactions] != NULL)
        n_reactions++;
    if (frame->kind == HX_MOMENT_ROLLED || frame->kind == HX_MOMENT_PRODUCED
            ? index > 0 || state->stage <= HX_STAGE_ROLL || state->stage > HX_STAGE_BUILD
            : frame->flags != 0)
        return FALSE;
    return frame->next <= n_reactions && (index == 0 || frame->kind != HX_MOMENT_START) &&
           is_sound_value(rules, hx_part_get_thing(&(HxPart){.when = frame->kind}, HX_HERE),
                          frame->values[HX_HERE]);
}

gboolean hx_house_open(const HxRules *rules, HxState *state, HxFault *fault)
{
    const HxHouseSlot *slot = SLOT(rules, state);
    guint n_held = 0;
    gboolean is_sound = TRUE;

    for (guint i = 0; i < slot->n_frames; i++) {
        if (!is_sound_frame(rules, state, i))
            return hx_fault(fault, &hx_refusal_impossible, HX_GROUP_TURN, 0, "agenda", HX_PLACE_NONE);
        n_held += slot->frames[i].n_held;
    }
    for (guint i = 0; i < slot->n_held; i++)
        is_sound &= hx_state_may_owe(rules, state, &slot->held[i]);
    return (is_sound && n_held == slot->n_held) ||
           hx_fault(fault, &hx_refusal_impossible, HX_GROUP_TURN, 0, "waiting", HX_PLACE_NONE);
}
