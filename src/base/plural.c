/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/plural.h"

#include <string.h>

#define MAX_DEPTH 64

typedef struct {
    const char *at;
    guint64 n;
    guint depth;
} Reader;

typedef enum {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    MODULO
} Operator;

/* A longer sign comes before the one that begins it. */
static const struct {
    const char *sign;
    guint precedence;
} operators[] = {
    [OR] = {"||", 1},      [AND] = {"&&", 2},      [EQUAL] = {"==", 3}, [UNEQUAL] = {"!=", 3},
    [AT_MOST] = {"<=", 4}, [AT_LEAST] = {">=", 4}, [LESS] = {"<", 4},   [MORE] = {">", 4},
    [PLUS] = {"+", 5},     [MINUS] = {"-", 5},     [TIMES] = {"*", 6},  [OVER] = {"/", 6},
    [MODULO] = {"%", 6},
};

static gboolean take(Reader *reader, const char *sign)
{
    reader->at += strspn(reader->at, " \t");
    if (!g_str_has_prefix(reader->at, sign))
        return FALSE;
    reader->at += strlen(sign);
    return TRUE;
}

static guint64 apply(Operator which, guint64 a, guint64 b)
{
    const guint64 results[] = {
        [OR] = a || b,
        [AND] = a && b,
        [EQUAL] = a == b,
        [UNEQUAL] = a != b,
        [AT_MOST] = a <= b,
        [AT_LEAST] = a >= b,
        [LESS] = a<b, [MORE] = a> b,
        [PLUS] = a + b,
        [MINUS] = a - b,
        [TIMES] = a * b,
        [OVER] = b ? a / b : 0,
        [MODULO] = b ? a % b : 0,
    };

    return results[which];
}

static guint64 read_choice(Reader *reader);

static guint64 read_operand(Reader *reader)
{
    guint64 value = 0;
    guint n_nots = 0;

    while (take(reader, "!"))
        n_nots++;
    if (take(reader, "n")) {
        value = reader->n;
    } else if (take(reader, "(")) {
        value = read_choice(reader);
        take(reader, ")");
    } else {
        for (; g_ascii_isdigit(*reader->at); reader->at++)
            value = 10 * value + (guint) g_ascii_digit_value(*reader->at);
    }
    return n_nots == 0 ? value : (value != 0) != n_nots % 2;
}

static guint64 read_operation(Reader *reader, guint above)
{
    guint64 value = read_operand(reader);

    for (guint i = 0; i < G_N_ELEMENTS(operators);) {
        if (operators[i].precedence > above && take(reader, operators[i].sign)) {
            value = apply(i, value, read_operation(reader, operators[i].precedence));
            i = 0;
        } else {
            i++;
        }
    }
    return value;
}

static guint64 read_choice(Reader *reader)
{
    if (reader->depth == MAX_DEPTH)
        return 0;
    reader->depth++;

    guint64 value = read_operation(reader, 0);

    if (take(reader, "?")) {
        guint64 if_so = read_choice(reader);
        guint64 if_not = take(reader, ":") ? read_choice(reader) : 0;

        value = value ? if_so : if_not;
    }
    reader->depth--;
    return value;
}

guint hx_plural_choose(const char *rule, guint number)
{
    Reader reader = {rule, number, 0};

    return (guint) read_choice(&reader);
}
