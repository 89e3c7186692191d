/* SPDX-License-Identifier: MIT */

#pragma once

#include "solve/method.h"

/* Like solve_run(), but ends at `target`, a solvable cube of the same size. The target is a
 * pattern: it is reached in the cube's own colours, relative to its centres. */
Playlist *solve_run_to(const Method *method, const Cube *cube, const Cube *target,
                       const SolveOptions *options, const Control *control, GError **error);
