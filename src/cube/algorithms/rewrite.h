/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/move.h"

/* The same algorithm for the other hand: left and right change places. */
Moves *moves_new_mirrored(const Moves *moves);
/* Merges and cancels turns of the same layers, also across turns about the same axis. */
Moves *moves_new_simplified(int size, const Moves *moves);

/* Rotations count for nothing in any of these. */
typedef struct {
  int half_turns;    /* a block at a face counts one, and an inner block two */
  int quarter_turns; /* the same, with half turns counting double */
  int slice_turns;   /* any block counts one */
} Metrics;

Metrics moves_measure(int size, const Moves *moves);
