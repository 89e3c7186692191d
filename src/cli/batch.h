/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/job.h"

/* Runs a job for each line, several at once, and prints one line for each, in order, as soon as
 * those before it are ready. It never has more threads at work than --threads. */
Status batch_run(const Task *task, const Options *options, GInputStream *stream);
