/* SPDX-License-Identifier: MIT */

#pragma once

#include "solve/optimal/tree.h"

/* Which table a search gets. These fail when cancelled, or for want of memory. */

/* The table that is built in a moment. */
gboolean optimal_get_near_pruner(Metric metric, const Control *control, Pruner *pruner,
                                 GError **error);
/* The largest table that the options allow, that there is room for, and that can be had within
 * `seconds`. */
gboolean optimal_get_best_pruner(const SolveOptions *options, double seconds,
                                 const Control *control, Pruner *pruner, GError **error);
/* Caches the near table and the one that the options ask for, and gives the latter's kind. Unlike a
 * search, it does not settle for a smaller one when there is no room. */
const PruningKind *optimal_prepare_tables(const SolveOptions *options, const Control *control,
                                          GError **error);
