/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/move.h"

/* The moves of a virtual solve, each with when it was made. Its text is csTimer's:
 * "y@0 R@0 U'@130". Rotations during inspection have the time 0. */
typedef struct {
  int size;
  Moves *moves;
  GArray *times; /* of int: milliseconds from the first turn, never falling */
} Recording;

Recording *recording_new(int size);
/* NULL when the text is empty, or is no recording for this size. */
Recording *recording_parse(const char *text, int size);
void recording_free(Recording *recording);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recording, recording_free)

void recording_add(Recording *recording, Move move, int milliseconds);
/* The time on the clock once `position` moves have been made. */
int recording_get_time(const Recording *recording, guint position);
char *recording_to_string(const Recording *recording);
