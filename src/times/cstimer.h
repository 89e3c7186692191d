/* SPDX-License-Identifier: MIT */

#pragma once

#include "times/solve.h"

/* csTimer's files as UTF-8 text, to and from arrays of TimesList with their solves. */

/* It changes `text`. */
GPtrArray *cstimer_read_json(char *text, GError **error);
char *cstimer_write_json(const GPtrArray *lists);

/* The solves join a list called `name`, unless the file has a List column. */
GPtrArray *cstimer_read_csv(const char *text, const char *name, GError **error);
/* More than one list adds that column. */
char *cstimer_write_csv(const GPtrArray *lists);

/* csTimer's name for the scrambles of a cube size, and the size of such a name, or 0. */
char *cstimer_dup_scramble_type(int size);
int cstimer_get_size(const char *scramble_type);
/* The size that scrambles like this one are for, where a file does not say. */
int cstimer_guess_size(const char *scramble);
