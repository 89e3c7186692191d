/* SPDX-License-Identifier: MIT */

#include "cube/recovery/trace.h"

struct OriginCache {
  int size;
  Origin *tables[N_FACES][CUBE_MAX_SIZE][CUBE_MAX_SIZE][4];
};

Origin *
trace_flatten(const Trace *trace, int size)
{
  Origin *table = g_new(Origin, sticker_count(size));

  for (int i = 0; i < sticker_count(size); i++)
    table[i] = trace_follow(trace, i);
  return table;
}

OriginCache *
origin_cache_new(int size)
{
  OriginCache *cache = g_new0(OriginCache, 1);

  cache->size = size;
  return cache;
}

void
origin_cache_free(OriginCache *cache)
{
  for (Face face = 0; face < N_FACES; face++)
    for (int first = 0; first < cache->size; first++)
      for (int last = first; last < cache->size; last++)
        for (int turns = 0; turns < 4; turns++)
          g_free(cache->tables[face][first][last][turns]);
  g_free(cache);
}

const Origin *
origin_cache_get(OriginCache *cache, Move move)
{
  Origin **table = &cache->tables[move.face][move.first - 1][move.last - 1][move.turns & 3];

  if (*table == NULL) {
    *table = g_new(Origin, sticker_count(cache->size));
    for (int i = 0; i < sticker_count(cache->size); i++)
      (*table)[move_carry(cache->size, move, i)] = i;
  }
  return *table;
}
