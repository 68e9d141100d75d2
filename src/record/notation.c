/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Moves as text, and back. */
#include "record/notation.h"

#include "base/keyfile.h"
#include "variants/catalogue.h"

/* Room for a trade of every card in the game. */
#define MAX_WORDS 256
#define MAX_LENGTH 4096

G_DEFINE_QUARK(hx_notation_error, hx_notation_error)

/* The words still to be read, ending in NULL. */
typedef const char *const *Words;

/* `word` is NULL where the move ends too soon. */
static gboolean fail_word(GError **error, const char *word, const char *wanted)
{
    g_autofree char *excerpt = word ? hx_excerpt(word) : NULL;

    if (word)
        g_set_error(error, HX_NOTATION_ERROR, 0, "“%s” is not %s.", excerpt, wanted);
    else
        g_set_error(error, HX_NOTATION_ERROR, 0, "The move lacks %s.", wanted);
    return FALSE;
}

static int find_resource(const char *word)
{
    int resource = word ? hx_name_find(hx_resource_names, word) : -1;

    return resource < HX_N_RESOURCES ? resource : -1;
}

static int find_clan(const HxRules *rules, const char *word)
{
    int colour = word ? hx_name_find(hx_colour_names, word) : -1;
    guint clan = colour < 0 ? HX_NOBODY : hx_rules_find_clan(rules, (guint) colour);

    return clan == HX_NOBODY ? -1 : (int) clan;
}

static int find_argument(const HxRules *rules, const HxVerb *verb, HxArgKind kind, const char *word)
{
    int value;

    switch (kind) {
    case HX_ARG_PLACE:
        value = hx_place_parse(rules->board, word);
        return hx_place_kind(value) & verb->places ? value : -1;
    case HX_ARG_RESOURCE:
        return find_resource(word);
    case HX_ARG_PORT:
        return hx_name_find(hx_resource_names, word);
    case HX_ARG_CLAN:
        return find_clan(rules, word);
    default:
        value = hx_number_parse(word, 12);
        return hx_is_disc(value) || (kind == HX_ARG_NUMBER && value == 7) ? value : -1;
    }
}

static const char *describe_argument(const HxVerb *verb, HxArgKind kind)
{
    switch (kind) {
    case HX_ARG_PLACE:
        return verb->places == HX_PLACE_CORNER ? "a corner on this map, such as c3.n"
               : verb->places == HX_PLACE_EDGE ? "an edge on this map, such as c3-e"
               : verb->places & HX_PLACE_HEX   ? "a hex on this map, such as c3"
                                               : "a corner or an edge on this map";
    case HX_ARG_RESOURCE:
        return "a resource";
    case HX_ARG_PORT:
        return "a kind of port";
    case HX_ARG_CLAN:
        return "a clan in this game";
    case HX_ARG_NUMBER:
        return "a number from 2 to 12";
    default:
        return "a number on a disc";
    }
}

static gboolean read_offer(Words *words, HxMove *move, GError **error)
{
    guint8 *side = move->give;

    for (; **words; ++*words) {
        int resource = find_resource(**words);

        if (side == move->give && g_ascii_strcasecmp(**words, "for") == 0)
            side = move->get;
        else if (resource < 0)
            return fail_word(error, **words, "a resource");
        else if (side[resource] < G_MAXINT8 / HX_N_RESOURCES) /* more than any bank holds */
            side[resource]++;
    }
    return side == move->get || fail_word(error, NULL, "“for”, as in “trade blue ore for wool”");
}

static gboolean read_dice(const HxRules *rules, Words *words, HxMove *move, GError **error)
{
    int dice[2] = {0, 0};

    for (guint i = 0; i < MIN(rules->traits.n_dice, 2); i++, ++*words) {
        dice[i] = **words ? hx_number_parse(**words, rules->traits.die_sides) : -1;
        if (dice[i] < 1)
            return fail_word(error, **words, **words ? "a face of the die" : "the second die");
    }
    move->chance = hx_dice(dice[0], dice[1]);
    return TRUE;
}

static gboolean read_chance(const HxRules *rules, Words *words, HxMove *move, GError **error)
{
    gboolean is_card = move->verb->chance == HX_CHANCE_CARD;
    int result;

    if (!**words || move->verb->chance == HX_CHANCE_NONE)
        return TRUE;
    if (move->verb->chance == HX_CHANCE_DICE)
        return read_dice(rules, words, move, error);
    result = is_card ? hx_name_find(hx_card_names, **words) : find_resource(**words);
    if (result < 0)
        return fail_word(error, **words, is_card ? "a development card" : "a resource");
    move->chance = (guint8) (1 + result);
    ++*words;
    return TRUE;
}

static gboolean read_arguments(const HxRules *rules, Words words, HxMove *move, GError **error)
{
    const HxVerb *verb = move->verb;

    for (guint i = 0; i < G_N_ELEMENTS(verb->args) && verb->args[i] != HX_ARG_NONE; i++) {
        int value;

        if (verb->args[i] == HX_ARG_OFFER)
            return read_offer(&words, move, error);
        value = *words ? find_argument(rules, verb, verb->args[i], *words) : -1;
        if (value < 0)
            return fail_word(error, *words, describe_argument(verb, verb->args[i]));
        move->arg[i] = (guint16) value;
        words++;
    }
    if (!read_chance(rules, &words, move, error))
        return FALSE;
    return !*words || fail_word(error, *words, "part of this move");
}

static gboolean fail_verb(const char *word, GError **error)
{
    for (const HxMechanic *const *mechanic = hx_catalogue; word && *mechanic; mechanic++) {
        for (const HxVerb *const *verb = (*mechanic)->verbs; verb && *verb; verb++) {
            if (g_ascii_strcasecmp((*verb)->name, word) != 0)
                continue;
            g_set_error(error, HX_NOTATION_ERROR, 0, "“%s” needs the rule “%s”, which is off in this game.",
                        (*verb)->name, (*mechanic)->name);
            return FALSE;
        }
    }
    return fail_word(error, word, "a verb, such as roll or road");
}

/* Splits in place. FALSE if there are too many. */
static gboolean split_words(char *text, const char **words)
{
    guint count = 0;

    for (char *word = hx_squeeze(text); *word && count < MAX_WORDS; count++) {
        words[count] = word;
        word += strcspn(word, " ");
        if (*word)
            *word++ = '\0';
    }
    words[count] = words[count + 1] = NULL;
    return count < MAX_WORDS;
}

/* How many of the words are the verb's name, which has one or two; or 0. */
static guint match_name(const char *name, Words words)
{
    const char *space = strchr(name, ' ');

    if (!space)
        return g_ascii_strcasecmp(name, words[0]) == 0;
    if (strlen(words[0]) != (gsize) (space - name) || g_ascii_strncasecmp(name, words[0], space - name) != 0)
        return 0;
    return words[1] && g_ascii_strcasecmp(space + 1, words[1]) == 0 ? 2 : 0;
}

gboolean hx_move_parse(const HxRules *rules, const char *text, HxMove *move, GError **error)
{
    char copy[MAX_LENGTH];
    const char *words[MAX_WORDS + 2];
    g_autoptr(GError) first_error = NULL;
    int clan;

    if (g_strlcpy(copy, text, sizeof copy) >= sizeof copy || !split_words(copy, words)) {
        g_set_error_literal(error, HX_NOTATION_ERROR, 0, "The move is too long.");
        return FALSE;
    }
    clan = find_clan(rules, words[0]);
    if (clan < 0)
        return fail_word(error, words[0], "a clan in this game");
    for (const HxVerb *const *verb = rules->verbs; words[1] && *verb; verb++) {
        HxMove candidate = hx_move(*verb, (guint) clan, 0, 0);
        guint length = match_name((*verb)->name, words + 1);

        if (length > 0 &&
            read_arguments(rules, words + 1 + length, &candidate, first_error ? NULL : &first_error)) {
            *move = candidate;
            return TRUE;
        }
    }
    if (!first_error && words[1] && g_ascii_strcasecmp(words[1], "use") == 0)
        return fail_word(error, words[2], "a part of a written rule of this game");
    if (!first_error)
        return fail_verb(words[1], error);
    g_propagate_error(error, g_steal_pointer(&first_error));
    return FALSE;
}

static void append_word(GString *out, const char *word)
{
    g_string_append_c(out, ' ');
    g_string_append(out, word);
}

static void append_cards(GString *out, const guint8 *counts)
{
    for (guint resource = 0; resource < HX_N_RESOURCES; resource++)
        for (guint i = 0; i < counts[resource]; i++)
            append_word(out, hx_resource_names[resource]);
}

static void append_argument(const HxRules *rules, const HxMove *move, guint index, GString *out)
{
    guint value = move->arg[index];

    switch (move->verb->args[index]) {
    case HX_ARG_NONE:
        break;
    case HX_ARG_PLACE:
        append_word(out, hx_place_name(rules->board, (HxPlace) value).text);
        break;
    case HX_ARG_RESOURCE:
    case HX_ARG_PORT:
        append_word(out, hx_resource_names[value]);
        break;
    case HX_ARG_CLAN:
        append_word(out, hx_colour_names[rules->colours[value]]);
        break;
    case HX_ARG_DISC:
    case HX_ARG_NUMBER:
        g_string_append_printf(out, " %u", value);
        break;
    case HX_ARG_OFFER:
        append_cards(out, move->give);
        append_word(out, "for");
        append_cards(out, move->get);
        break;
    }
}

void hx_move_append(const HxRules *rules, const HxMove *move, GString *out)
{
    g_string_append(out, hx_colour_names[rules->colours[move->clan]]);
    append_word(out, move->verb->name);
    append_argument(rules, move, 0, out);
    append_argument(rules, move, 1, out);
    if (move->chance == 0)
        return;
    if (move->verb->chance == HX_CHANCE_DICE) {
        g_string_append_printf(out, " %u", hx_dice_first(move->chance));
        if (hx_dice_second(move->chance) > 0)
            g_string_append_printf(out, " %u", hx_dice_second(move->chance));
    } else if (move->verb->chance == HX_CHANCE_CARD) {
        append_word(out, hx_card_names[move->chance - 1]);
    } else if (move->verb->chance == HX_CHANCE_RESOURCE) {
        append_word(out, hx_resource_names[move->chance - 1]);
    }
}

char *hx_move_to_string(const HxRules *rules, const HxMove *move)
{
    GString *out = g_string_new(NULL);

    hx_move_append(rules, move, out);
    return g_string_free(out, FALSE);
}
