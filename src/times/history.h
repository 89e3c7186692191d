/* SPDX-License-Identifier: MIT */

#pragma once

#include "times/solve.h"

/* The times of one list, in order, each with the averages that end at it. */

typedef enum {
  STATISTIC_SINGLE,
  STATISTIC_MO3,
  STATISTIC_AO5,
  STATISTIC_AO12,
  STATISTIC_AO100,
  N_STATISTICS,
} Statistic;

/* How many solves it covers. */
guint statistic_get_length(Statistic statistic);

typedef struct {
  gint64 id;
  int milliseconds, penalty;
  int results[N_STATISTICS];
} HistoryEntry;

/* Every figure but the counts is a result, so it may be RESULT_DNF or RESULT_NONE. */
typedef struct {
  guint count, finished;
  int mean; /* of the finished solves */
  int current[N_STATISTICS], best[N_STATISTICS];
} Summary;

/* A GArray of HistoryEntry, by rising id. */
typedef GArray History;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(History, g_array_unref)

static inline const HistoryEntry *
history_get(const History *history, guint index)
{
  return &g_array_index(history, HistoryEntry, index);
}

History *history_new(void);
/* Works out the results of entries that were appended directly. */
void history_compute(History *history);
/* `index` gets where the solve is, or else where it would go. */
gboolean history_find(const History *history, gint64 id, guint *index);
/* Adds the solve, or replaces the one with its id. */
void history_put(History *history, const TimedSolve *solve);
void history_remove(History *history, guint index);
void history_summarise(const History *history, Summary *summary);
