/* SPDX-License-Identifier: MIT */

#pragma once

#include "model/solver.h"

/* The part of a FaceletSolver that runs in a thread. */

typedef struct {
  Request request; /* without a method, a scramble */
  int n_random_moves;
  Cube cube;
  GCancellable *stop;

  GMutex lock;
  Progress progress;
} Job;

/* Its request is for the caller to fill in. */
Job *job_new(const Cube *cube);
void job_free(Job *job);

/* A GTaskThreadFunc for a task whose data is a Job. It returns a Playlist. */
void job_run(GTask *task, gpointer source, gpointer data, GCancellable *cancellable);
/* Safe while it runs. */
Progress job_get_progress(Job *job);

/* Builds the larger tables of the `fast` method in the background, once for each process. */
void job_prepare_fast(GCancellable *cancellable);
