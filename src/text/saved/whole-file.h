/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

/* Blocking reads and writes of a whole file. */

/* These fail with G_IO_ERROR_MESSAGE_TOO_LARGE as soon as there is more than `max_mib`. */
GBytes *whole_stream_read(GInputStream *stream, int max_mib, GCancellable *cancel, GError **error);
GBytes *whole_file_read(GFile *file, int max_mib, GCancellable *cancel, GError **error);

/* Afterwards, even after a failure or a kill, the file is either as it was or complete. */
gboolean whole_file_write(GFile *file, GBytes *bytes, GCancellable *cancel, GError **error);
