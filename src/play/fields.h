/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib-object.h>

/* The members of a struct as read-only properties of an object, which notify only on change. */

typedef struct {
    const char *property; /* NULL for a member that nothing binds to */
    GType type;           /* G_TYPE_STRING, which is copied; G_TYPE_BOOLEAN, G_TYPE_UINT or G_TYPE_UINT64 */
    gsize offset;
} HxField;

/* Tables end in a type of 0. A property's id is 1 + its index. */
void hx_fields_install(const HxField *fields, GObjectClass *klass);
void hx_fields_get(const HxField *fields, gconstpointer values, guint id, GValue *value);
/* Copies `from` to `values`, which belongs to `object`. */
void hx_fields_assign(const HxField *fields, GObject *object, gpointer values, gconstpointer from);
void hx_fields_clear(const HxField *fields, gpointer values);
