/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* Well-known patterns of the 3×3×3. */

typedef struct {
  const char *name;  /* untranslated */
  const char *moves; /* face turns that make it from a solved cube */
} Pattern;

const Pattern *patterns_get(gsize *count);
