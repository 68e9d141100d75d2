/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "house/parser.h"

#include <glib/gi18n.h>

/* No known word is as long. */
#define MAX_COMPARED 24

static const char reason_unknown[] = N_("This word does not belong here.");
static const char reason_missing[] = N_("Something is missing at the end.");
static const char reason_range[] = N_("This number is out of range.");

void hx_parser_init(HxParser *self, HxProgram *program, guint part, const char *item)
{
    *self = (HxParser){.program = program,
                       .part = &program->parts[part],
                       .catalog = hx_catalog_current(),
                       .words = g_strsplit(item, " ", 0),
                       .expected = g_ptr_array_new_null_terminated(0, g_free, TRUE)};
    self->n_words = g_strv_length(self->words);
}

void hx_parser_clear(HxParser *self)
{
    g_strfreev(self->words);
    g_clear_pointer(&self->expected, g_ptr_array_unref);
}

HxOffer *hx_parser_offer(HxParser *self, const char *prefix, const char *words, const char *label,
                         guint value, const char *reason)
{
    HxOffer *offer = &self->offers[self->n_offers++];

    g_assert(self->n_offers <= HX_MAX_OFFERS);
    *offer = (HxOffer){.label = label, .reason = reason, .value = value};
    if (prefix != NULL) {
        g_strlcpy(offer->words, prefix, sizeof offer->words);
        g_strlcat(offer->words, " ", sizeof offer->words);
    }
    g_strlcat(offer->words, words, sizeof offer->words);
    return offer;
}

void hx_parser_offer_number(HxParser *self, guint least, guint most, guint value)
{
    HxOffer *offer = hx_parser_offer(self, NULL, "", N_("A number"), value, NULL);

    offer->is_number = TRUE;
    offer->least = least;
    offer->most = most;
}

static void expect(HxParser *self, guint at, const char *word, gsize length)
{
    if (at > self->furthest)
        g_ptr_array_set_size(self->expected, 0);
    self->furthest = MAX(self->furthest, at);
    if (at == self->furthest && length > 0)
        g_ptr_array_add(self->expected, g_strndup(word, length));
}

/* How many words the offer takes from `at` on, or -1 if they are others. */
static int match(HxParser *self, const HxOffer *offer, guint at)
{
    int count = 0;

    if (offer->is_number)
        return at < self->n_words && hx_number_parse(self->words[at], (int) offer->most) >= (int) offer->least
                   ? 1
                   : -1;
    for (const char *rest = offer->words; *rest != '\0'; at++, count++) {
        gsize length = strcspn(rest, " ");

        if (at >= self->n_words || strlen(self->words[at]) != length ||
            strncmp(self->words[at], rest, length) != 0) {
            expect(self, at, rest, offer->reason == NULL ? length : 0);
            return -1;
        }
        rest += length + (rest[length] == ' ');
    }
    return count;
}

/* The offer that takes the most words from `at` on, or NULL. */
static const HxOffer *find_match(HxParser *self, guint at, int *length)
{
    const HxOffer *best = NULL;

    *length = -1;
    for (const HxOffer *offer = self->offers; offer < self->offers + self->n_offers; offer++) {
        int count = self->slots != NULL && offer->reason != NULL ? -1 : match(self, offer, at);

        if (count > *length) {
            best = offer;
            *length = count;
        }
    }
    return best;
}

static void fail(HxParser *self, guint at, const char *reason)
{
    if (self->reason == NULL) {
        self->reason = reason;
        self->fault_at = at;
    }
}

static void fail_unmatched(HxParser *self)
{
    guint at = MAX(self->at, self->furthest);

    for (guint i = 0; i < self->n_offers && at == self->at && at < self->n_words; i++) {
        if (self->offers[i].is_number && g_ascii_isdigit(self->words[at][self->words[at][0] == '-'])) {
            self->least = self->offers[i].least;
            self->most = self->offers[i].most;
            fail(self, at, reason_range);
        }
    }
    fail(self, at, at < self->n_words ? reason_unknown : reason_missing);
}

static void note_slot(HxParser *self, const char *title, const HxOffer *taken)
{
    HxGrammarSlot slot = {T_(self->catalog, title), g_array_new(FALSE, FALSE, sizeof(HxGrammarOption)), 0,
                          self->number};

    for (const HxOffer *offer = self->offers; offer < self->offers + self->n_offers; offer++) {
        if (offer->reason != NULL || offer->label == NULL)
            continue;

        HxGrammarOption option = {offer->is_number ? NULL : g_strdup(offer->words),
                                  offer->is_translated ? offer->label : T_(self->catalog, offer->label),
                                  offer->least, offer->most};

        if (offer == taken)
            slot.chosen = slot.options->len;
        g_array_append_val(slot.options, option);
    }
    g_array_append_val(self->slots, slot);
}

guint hx_parser_take(HxParser *self, const char *title)
{
    int length = 0;
    guint at = self->at;
    const HxOffer *taken = self->reason == NULL ? find_match(self, at, &length) : NULL;

    /* Mending passes over words that have no slot any more. */
    while (taken == NULL && self->slots != NULL && ++at < self->n_words)
        taken = find_match(self, at, &length);
    if (taken != NULL && taken->reason == NULL) {
        self->at = at + (guint) length;
        self->number = taken->is_number ? (guint) hx_number_parse(self->words[at], HX_MAX_AMOUNT) : 0;
    } else {
        if (taken != NULL)
            fail(self, at + (guint) length - 1, taken->reason);
        else if (self->slots == NULL && self->reason == NULL)
            fail_unmatched(self);
        for (taken = self->offers; taken->reason != NULL && taken + 1 < self->offers + self->n_offers;)
            taken++;
        self->number = MAX(taken->least, 1);
    }
    if (self->slots != NULL)
        note_slot(self, title, taken);
    self->n_offers = 0;
    return taken->value;
}

gboolean hx_parser_finish(HxParser *self)
{
    if (self->slots == NULL && self->at < self->n_words)
        fail_unmatched(self);
    return self->reason == NULL;
}

/* How many letters must be added, dropped, changed or swapped with their neighbour. */
static guint get_distance(const char *a, const char *b)
{
    gsize n = MIN(strlen(a), MAX_COMPARED), m = MIN(strlen(b), MAX_COMPARED);
    guint cost[MAX_COMPARED + 1][MAX_COMPARED + 1] = {0};

    for (gsize i = 0; i <= n; i++) {
        for (gsize j = 0; j <= m; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = (guint) (i + j);
                continue;
            }

            guint shifted = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;

            cost[i][j] = MIN(shifted, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[n][m];
}

char *hx_add_nearest_word(const char *sentence, const char *word, const char *const *known)
{
    g_autofree char *lower = g_ascii_strdown(word, -1);
    const char *nearest = *known;

    for (; *known != NULL; known++) {
        if (get_distance(lower, *known) < get_distance(lower, nearest))
            nearest = *known;
    }
    /* A word that is more unlike than like, such as "or" for "and", would mislead. */
    if (2 * (gsize) get_distance(lower, nearest) > MAX(strlen(lower), strlen(nearest)))
        return g_strdup(sentence);
    /* Translators: {problem} is a whole sentence about a word in a file; {word} is not translated. */
    return hx_text_fill(_("{problem} The nearest known word is “{word}”."), "problem", sentence, "word",
                        nearest, NULL);
}

char *hx_parser_dup_fault(const HxParser *self)
{
    if (self->reason == reason_missing)
        return g_strdup(_(self->reason));

    const char *word = self->words[self->fault_at];
    g_autofree char *excerpt = hx_excerpt(word);
    g_autofree char *problem =
        self->reason == reason_range
            ? hx_text_fill(_("This must be a whole number from {min} to {max}."), "min",
                           hx_digits(self->least).text, "max", hx_digits(self->most).text, NULL)
            : g_strdup(_(self->reason));
    /* Translators: {word} is a word in a file; {problem} is a whole sentence. */
    g_autofree char *sentence =
        hx_text_fill(_("See “{word}”. {problem}"), "word", excerpt, "problem", problem, NULL);

    if (self->reason != reason_unknown || self->expected->len == 0 || self->furthest != self->fault_at)
        return g_steal_pointer(&sentence);
    return hx_add_nearest_word(sentence, word, (const char *const *) self->expected->pdata);
}
