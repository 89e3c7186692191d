/* SPDX-License-Identifier: MIT */

#pragma once

#include "solve/method.h"

/* The one way to a solution: checks the cube, calls the method (after reducing a large cube), and
 * replays the answer on the stickers. NULL `options` and `control` are the defaults. */
Playlist *solve_run(const Method *method, const Cube *cube, const SolveOptions *options,
                    const Control *control, GError **error);

/* Builds or loads every table that solve_run() is quickest with for this method and size. */
gboolean solve_prepare(const Method *method, int size, const SolveOptions *options,
                       const Control *control, GError **error);
