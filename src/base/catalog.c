/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/catalog.h"

#include "base/plural.h"
#include "config.h"

#include <glib/gi18n.h>

#define MO_MAGIC 0x950412deU
#define MO_HEADER_SIZE 20
#define MAX_CODE 16

struct HxCatalog {
    const char *code;
    GMappedFile *file; /* NULL for the source text */
    gboolean is_swapped;
    guint n_messages, originals, translations;
    const char *plural_rule;
};

static const HxCatalog source = {.code = "en"}, current = {.code = ""};
static const char *folder = HX_LOCALEDIR;

void hx_catalog_set_folder(const char *new_folder)
{
    folder = g_intern_string(new_folder);
}

static guint32 read_word(const HxCatalog *self, gsize offset)
{
    guint32 word;

    memcpy(&word, g_mapped_file_get_contents(self->file) + offset, sizeof word);
    return self->is_swapped ? GUINT32_SWAP_LE_BE(word) : word;
}

/* Each table has a length and an offset for each message. */
static const char *get_string(const HxCatalog *self, guint table, guint index, gsize *length)
{
    *length = read_word(self, table + 8 * (gsize) index);
    return g_mapped_file_get_contents(self->file) + read_word(self, table + 8 * (gsize) index + 4);
}

static gboolean is_sound_table(const HxCatalog *self, guint table)
{
    guint64 size = g_mapped_file_get_length(self->file);

    if (table + 8 * (guint64) self->n_messages > size)
        return FALSE;
    for (gsize at = table; at < table + 8 * (gsize) self->n_messages; at += 8) {
        guint64 end = (guint64) read_word(self, at) + read_word(self, at + 4);

        if (end >= size || g_mapped_file_get_contents(self->file)[end] != '\0')
            return FALSE;
    }
    return TRUE;
}

/* The forms of a translation, one after another with a NUL after each; or NULL. Originals are sorted. */
static const char *look_up(const HxCatalog *self, const char *key, gsize *length)
{
    for (guint low = 0, high = self->n_messages; low < high;) {
        guint middle = low + (high - low) / 2;
        int order = strcmp(key, get_string(self, self->originals, middle, length));

        if (order == 0)
            return get_string(self, self->translations, middle, length);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

static gboolean read_tables(HxCatalog *self)
{
    if (g_mapped_file_get_length(self->file) < MO_HEADER_SIZE)
        return FALSE;
    self->is_swapped = read_word(self, 0) != MO_MAGIC;
    self->n_messages = read_word(self, 8);
    self->originals = read_word(self, 12);
    self->translations = read_word(self, 16);
    return read_word(self, 0) == MO_MAGIC && is_sound_table(self, self->originals) &&
           is_sound_table(self, self->translations);
}

static HxCatalog *load(const char *code)
{
    g_autofree char *path = g_build_filename(folder, code, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    HxCatalog catalog = {.file = file};
    gsize length;

    if (file == NULL || !read_tables(&catalog))
        return NULL;

    const char *header = look_up(&catalog, "", &length);
    const char *rule = header != NULL ? strstr(header, "plural=") : NULL;

    catalog.code = g_intern_string(code);
    catalog.plural_rule = rule != NULL ? rule + strlen("plural=") : "n != 1";
    catalog.file = g_steal_pointer(&file);
    return g_memdup2(&catalog, sizeof catalog);
}

/* A code comes from a file, and must not become any other path. */
static gboolean is_code(const char *code)
{
    for (const char *at = code; *at != '\0'; at++) {
        if (at - code >= MAX_CODE || !(g_ascii_isalpha(*at) || *at == '_' || *at == '@'))
            return FALSE;
    }
    return *code != '\0';
}

const HxCatalog *hx_catalog_find(const char *code)
{
    static GMutex mutex;
    static GHashTable *loaded;

    if (code == NULL || !is_code(code))
        return NULL;
    if (g_str_equal(code, source.code))
        return &source;

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);

    if (loaded == NULL)
        loaded = g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(loaded, code))
        g_hash_table_insert(loaded, g_strdup(code), load(code));
    return g_hash_table_lookup(loaded, code);
}

const HxCatalog *hx_catalog_current(void)
{
    return &current;
}

const char *hx_catalog_get_code(const HxCatalog *self)
{
    return self->code;
}

gboolean hx_catalog_is_right_to_left(const HxCatalog *self)
{
    return hx_text_has_right_to_left(TC_(self, "clan", "Red"));
}

/* Asks the header, because hx_catalog_current() has no code. */
static gboolean is_turkish(const HxCatalog *self)
{
    gsize length;
    const char *key = ""; /* xgettext would take a literal for a message */
    const char *header = self == &current ? gettext(key) : look_up(self, key, &length);

    return header != NULL && strstr(header, "Language: tr\n") != NULL;
}

char *hx_catalog_capitalise(const HxCatalog *self, const char *sentence)
{
    const char *first = sentence;

    /* hx_text_fill() may have put direction marks in front. */
    while (g_unichar_type(g_utf8_get_char(first)) == G_UNICODE_FORMAT)
        first = g_utf8_next_char(first);
    if (*first == '\0')
        return g_strdup(sentence);

    GString *text = g_string_new_len(sentence, first - sentence);

    if (*first == 'i' && is_turkish(self))
        g_string_append(text, "İ");
    else
        g_string_append_unichar(text, g_unichar_totitle(g_utf8_get_char(first)));
    return g_string_free(g_string_append(text, g_utf8_next_char(first)), FALSE);
}

typedef struct {
    HxComposeFunc compose; /* NULL for verbatim text */
    gconstpointer data;
} Addition;

static GRWLock additions_lock;
static GHashTable *additions; /* by the address of the text */

static const char *add_text(char *text, Addition addition)
{
    g_autoptr(GRWLockWriterLocker) locker = g_rw_lock_writer_locker_new(&additions_lock);

    if (additions == NULL)
        additions = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(additions, text, g_memdup2(&addition, sizeof addition));
    return text;
}

const char *hx_catalog_add_composed(HxComposeFunc compose, gconstpointer data)
{
    return add_text(compose(&source, data), (Addition){compose, data});
}

const char *hx_catalog_add_verbatim(const char *text)
{
    return add_text(g_strdup(text), (Addition){0});
}

static const Addition *find_addition(const char *text)
{
    g_autoptr(GRWLockReaderLocker) locker = g_rw_lock_reader_locker_new(&additions_lock);

    return additions != NULL ? g_hash_table_lookup(additions, text) : NULL;
}

const char *hx_catalog_translate(const HxCatalog *self, const char *context, const char *text)
{
    const Addition *addition = find_addition(text);
    gsize length;

    if (addition != NULL) {
        g_autofree char *composed =
            addition->compose != NULL ? addition->compose(self, addition->data) : NULL;

        return composed != NULL ? g_intern_string(composed) : text;
    }
    if (*text == '\0')
        return text;
    if (self == &current)
        return context != NULL ? g_dpgettext2(NULL, context, text) : gettext(text);

    g_autofree char *key = context != NULL ? g_strconcat(context, "\004", text, NULL) : NULL;
    const char *found = look_up(self, key != NULL ? key : text, &length);

    return found != NULL ? found : text;
}

const char *hx_catalog_translate_plural(const HxCatalog *self, const char *one, const char *many,
                                        guint number)
{
    if (self == &current)
        return ngettext(one, many, number);

    gsize length;
    const char *first = look_up(self, one, &length), *form = first;

    if (first == NULL)
        return number == 1 ? one : many;
    for (guint index = hx_plural_choose(self->plural_rule, number); index > 0; index--) {
        form += strlen(form) + 1;
        if (form > first + length)
            return first;
    }
    return form;
}

const char *hx_catalog_translate_phrase(const HxCatalog *self, const HxPhrase *phrase, guint number)
{
    return phrase->many != NULL ? TN_(self, phrase->one, phrase->many, number) : T_(self, phrase->one);
}
