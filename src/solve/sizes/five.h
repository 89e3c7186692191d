/* SPDX-License-Identifier: MIT */

#pragma once

#include "solve/sizes/effort.h"
#include "solve/sizes/route.h"

gboolean five_prepare(const Control *control, GError **error);
/* Reduces a 5×5×5 in five phases: the three of sorting.h, then equator.h and last-edges.h. */
gboolean five_reduce(const Cube *cube, Route *route, const Effort *effort, GError **error);
