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

/* Loads the table, or else builds and caches it. Any thread may call it: one does the work while
 * the others wait. Fails when cancelled, or with SOLVE_ERROR_LIMITS when memory is refused. */
const void *table_get(const TableSpec *spec, const Control *control, GError **error);
/* Like table_get(), but also writes the file again if it was removed after the table was loaded. */
const void *table_prepare(const TableSpec *spec, const Control *control, GError **error);
/* The table if it is in memory or whole in the cache, and NULL rather than building it. */
const void *table_get_cached(const TableSpec *spec);
/* The same, read on the control's threads; NULL too when cancelled. */
const void *table_load(const TableSpec *spec, const Control *control);
/* The table if it is in memory. Never waits. */
const void *table_peek(const TableSpec *spec);
/* Makes sure that a table in memory has its file, waiting for any process that is writing it. FALSE
 * when the cache is full or cannot be written, and when cancelled. */
gboolean table_keep(const TableSpec *spec, const Control *control);
/* The same for every table in memory. */
gboolean table_keep_all(const Control *control);
