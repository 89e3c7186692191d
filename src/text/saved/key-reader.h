/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* A key file read strictly, with errors that name a line. The first error sticks: later calls
 * return harmless values, so a caller checks once, at the end. */
typedef struct {
  const char *text;
  GKeyFile *keys;
  const char *group; /* the one that the calls below read */
  GError *error;
} KeyReader;

/* `text` is UTF-8 with plain line feeds, and must outlive the reader. */
void key_reader_init(KeyReader *reader, const char *text);
void key_reader_clear(KeyReader *reader);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KeyReader, key_reader_clear)

/* Makes `group` the current one, and says whether the file has it. */
gboolean key_reader_enter(KeyReader *reader, const char *group);
/* Blames the key's line, or the group's when `key` is NULL or absent. */
void key_reader_fail(KeyReader *reader, const char *key, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* Fails at the first key of the group that has not been read. */
void key_reader_leave(KeyReader *reader);

/* NULL when the key is absent. */
char *key_reader_dup_optional(KeyReader *reader, const char *key);
/* Never NULL. */
char *key_reader_dup_required(KeyReader *reader, const char *key);
int key_reader_get_int(KeyReader *reader, const char *key, int min, int max);
/* `min` when the key is absent. */
int key_reader_get_optional_int(KeyReader *reader, const char *key, int min, int max);
/* The index of the value among `choices`, which end with NULL; 0 when the key is absent. */
int key_reader_get_choice(KeyReader *reader, const char *key, const char *const *choices);
