/* SPDX-License-Identifier: MIT */

#include "solve/optimal/choice.h"

#include "solve/optimal/sizes.h"
#include "solve/tables/cache.h"

#define LOADED_BYTES_PER_SECOND 1e9

static const PruningKind *
get_near_kind(Metric metric)
{
  return metric == METRIC_HALF ? &optimal_near_table : &optimal_near_quarter_table;
}

/* NULL for the sizes that the quarter-turn metric lacks. */
static const PruningKind *
get_sized_kind(Metric metric, TableSize size)
{
  if (metric == METRIC_HALF)
    return optimal_size_get_kind(size);
  return size == TABLE_SIZE_SMALL ? &optimal_small_quarter_table : NULL;
}

static gboolean
is_allowed(const SolveOptions *options, TableSize size)
{
  const PruningKind *kind = get_sized_kind(options->metric, size);

  if (kind == NULL)
    return FALSE;
  if (options->memory_mib > 0)
    return optimal_size_get_mib(size) <= options->memory_mib;
  return size == TABLE_SIZE_SMALL || table_peek(&kind->spec) != NULL ||
         table_is_on_disk(&kind->spec);
}

/* The small table is worth building even when it cannot be kept. */
static gboolean
check_room(const PruningKind *kind, TableSize size, GError **error)
{
  return size == TABLE_SIZE_SMALL || optimal_check_room(&kind->spec, error);
}

static gboolean
is_within_reach(const PruningKind *kind, TableSize size, double seconds, const Control *control)
{
  const TableSpec *spec = &kind->spec;

  if (table_peek(spec) != NULL)
    return TRUE;
  return check_room(kind, size, NULL) &&
         seconds > (table_is_on_disk(spec) ? spec->size / LOADED_BYTES_PER_SECOND
                                           : optimal_estimate_build_seconds(spec, control));
}

static gboolean
set_pruner(const PruningKind *kind, const Pruning *pruning, Pruner *pruner)
{
  *pruner = (Pruner){kind, pruning, optimal_get_kernel()};
  return pruning != NULL;
}

gboolean
optimal_get_near_pruner(Metric metric, const Control *control, Pruner *pruner, GError **error)
{
  const PruningKind *kind = get_near_kind(metric);

  return set_pruner(kind, table_get(&kind->spec, control, error), pruner);
}

gboolean
optimal_get_best_pruner(const SolveOptions *options, double seconds, const Control *control,
                        Pruner *pruner, GError **error)
{
  for (int size = TABLE_SIZE_LARGE; size >= TABLE_SIZE_SMALL; size--) {
    const PruningKind *kind = get_sized_kind(options->metric, size);

    if (!is_allowed(options, size) || !is_within_reach(kind, size, seconds, control))
      continue;
    if (options->memory_mib > 0 || size == TABLE_SIZE_SMALL)
      return set_pruner(kind, table_get(&kind->spec, control, error), pruner);
    /* Nobody asked for a long build, so a damaged file is passed over. */
    if (set_pruner(kind, table_load(&kind->spec, control), pruner))
      return TRUE;
  }
  return optimal_get_near_pruner(options->metric, control, pruner, error);
}

const PruningKind *
optimal_prepare_tables(const SolveOptions *options, const Control *control, GError **error)
{
  const PruningKind *near = get_near_kind(options->metric);

  if (table_prepare(&near->spec, control, error) == NULL)
    return NULL;
  for (int size = TABLE_SIZE_LARGE; size >= TABLE_SIZE_SMALL; size--)
    if (is_allowed(options, size)) {
      const PruningKind *kind = get_sized_kind(options->metric, size);

      return check_room(kind, size, error) && table_prepare(&kind->spec, control, error) != NULL
                 ? kind
                 : NULL;
    }
  return near;
}
