/* SPDX-License-Identifier: MIT */

#pragma once

#include "solve/method.h"

/* How hard the searches of one reduction try. They count positions and never look at a clock, so
 * that the same cube gives the same moves on any machine. */
typedef struct {
  const Control *control;
  double share; /* of the usual amount of work */
  /* The part of the whole reduction that the search in hand stands for. */
  double progress_from, progress_to;
  const char *activity;
} Effort;

/* The usual amount, scaled; `least` once the user has asked to stop. */
int effort_scale(const Effort *effort, int usual, int least);
/* The effort for the part of the work between two fractions. */
Effort effort_get_part(const Effort *effort, double from, double to);
void effort_report(const Effort *effort, double fraction);
