/* SPDX-License-Identifier: MIT */

#pragma once

#include "solve/method.h"

/* A block of bytes that is built once, cached on disk, and shared read-only for the life of the
 * process. Specs are static constants. A damaged file or an unwritable cache costs only time. */
typedef struct {
  const char *name;   /* of its file: lower case, with hyphens */
  const char *method; /* the id of the method that it serves */
  guint32 version;    /* raise it whenever the bytes change */
  gsize size;
  /* Fills `size` zeroed, page-aligned bytes, and may get other tables. Fails only when cancelled.
   */
  gboolean (*build)(void *data, const Control *control, GError **error);
} TableSpec;

/* Loads the table, or else builds and caches it. Any thread may call it. */
const void *table_get(const TableSpec *spec, const Control *control, GError **error);
/* The table if it is in memory or whole in the cache, and NULL rather than building it. */
const void *table_get_cached(const TableSpec *spec);
