/* SPDX-License-Identifier: MIT */

#pragma once

#include "solve/optimal/tree.h"

/* The first `length` moves that a shortest solution may have, as a GArray of Sequence. Of openings
 * that the cube's own symmetries take to each other, only one is listed. */
GArray *optimal_list_openings(const Pieces *pieces, Metric metric, int length);
