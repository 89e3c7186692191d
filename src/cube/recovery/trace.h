/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/move.h"

/* Following single stickers back through moves, which is far cheaper than turning whole cubes
 * when most guesses fail at their first sticker. */

/* For each place, the place that its sticker came from. */
typedef guint16 Origin;

enum {
  TRACE_MAX_TABLES = 6,
};

/* Tables of origins, borrowed, the latest first. */
typedef struct {
  const Origin *tables[TRACE_MAX_TABLES];
  int length;
} Trace;

static inline void
trace_add(Trace *trace, const Origin *earlier)
{
  trace->tables[trace->length++] = earlier;
}

static inline int
trace_follow(const Trace *trace, int place)
{
  for (int i = 0; i < trace->length; i++)
    place = trace->tables[i][place];
  return place;
}

/* One table that does what the whole trace does. */
Origin *trace_flatten(const Trace *trace, int size);

/* The tables of single moves, each made when it is first asked for. */
typedef struct OriginCache OriginCache;

OriginCache *origin_cache_new(int size);
void origin_cache_free(OriginCache *cache);
const Origin *origin_cache_get(OriginCache *cache, Move move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OriginCache, origin_cache_free)
