/* SPDX-License-Identifier: MIT */

#pragma once

#include "solve/sizes/beam.h"
#include "solve/sizes/track.h"

/* The phases, for sizes 5 to 7, that sort pieces into two kinds of place. */
typedef enum {
  SORT_SIDES, /* the colours of the right and left centres onto those two faces */
  SORT_AXES,  /* the other centres likewise, leaving no layer's wings odd */
  /* Sizes 6 and 7 finish their centres. Size 5 turns its edge pieces the same way round, and
   * leaves the right and left centres as GROUP_ORIENTED can finish them. */
  SORT_LAST,
  N_SORTINGS,
} Sorting;

gboolean sorting_prepare(int size, const Control *control, GError **error);
/* Adds the three phases, as beam_extend() does. */
gboolean sorting_extend(const Scheme *scheme, GArray *routes, const Effort *effort, GError **error);
