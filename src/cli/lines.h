/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

/* The lines of a stream of any length, in UTF-8 or UTF-16, each as soon as it has arrived. */
typedef struct Lines Lines;

enum {
  LINE_MAX_MIB = 4,
};

Lines *lines_new(GInputStream *stream);
void lines_free(Lines *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lines, lines_free)

/* The next line that is not blank, in UTF-8. At the end it is NULL with no error. A line that is
 * too long or is not text gives an error, and reading may go on. */
char *lines_read(Lines *self, GError **error);
/* Of the last line read, counting from 1. */
guint lines_get_number(const Lines *self);
/* Whether the start of another line has arrived already. */
gboolean lines_have_more(const Lines *self);
