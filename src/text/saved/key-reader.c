/* SPDX-License-Identifier: MIT */

#include "text/saved/key-reader.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "text/saved/saved.h"

enum {
  /* Room for a step with all its keys for every move. GKeyFile spends far more on a line than the
   * line's own bytes, so the limit on the file's size is not enough. */
  MAX_LINES = 1000000,
};

static void
fail_at_line(KeyReader *reader, int line, const char *cause)
{
  if (reader->error != NULL)
    return;
  if (line == 0)
    g_set_error_literal(&reader->error, SAVED_ERROR, SAVED_ERROR_DAMAGED, cause);
  else /* Translators: a line number, and a sentence that says what is wrong there. */
    g_set_error(&reader->error, SAVED_ERROR, SAVED_ERROR_DAMAGED, _("Line %d: %s"), line, cause);
}

/* The next line without its surrounding spaces, or NULL after the last. */
static char *
take_line(const char **cursor)
{
  const char *start = *cursor;
  const gsize length = strcspn(start, "\n");

  if (*start == '\0')
    return NULL;
  *cursor = start + length + (start[length] == '\n');
  return g_strstrip(g_strndup(start, length));
}

/* Cuts the line down to the name of its group or key; NULL when it is neither. */
static char *
cut_to_name(char *line)
{
  char *end = line[0] == '[' ? strchr(line, ']') : strchr(line, '=');

  if (end == NULL || (line[0] == '[' && end[1] != '\0'))
    return NULL;
  *end = '\0';
  return g_strchomp(line + (line[0] == '['));
}

static gboolean
is_name(const char *name)
{
  return name != NULL && name[0] != '\0' &&
         name[strspn(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS " -")] == '\0';
}

/* GKeyFile names no line in its errors, and lets a repeated name replace the first in silence. */
static void
check_lines(KeyReader *reader)
{
  g_autoptr(GHashTable) groups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const char *cursor = reader->text;

  for (int number = 1; reader->error == NULL && *cursor != '\0'; number++) {
    g_autofree char *line = take_line(&cursor);
    const gboolean is_group = line[0] == '[';

    if (line[0] == '\0' || line[0] == '#')
      continue;

    const char *name = cut_to_name(line);

    if (!is_name(name) || (!is_group && g_hash_table_size(groups) == 0))
      fail_at_line(reader, number, _("This is neither a [Section] nor a Key=value inside one."));
    else if (!g_hash_table_add(is_group ? groups : keys, g_strdup(name)))
      fail_at_line(reader, number, _("This name has been used already."));
    if (is_group)
      g_hash_table_remove_all(keys);
  }
}

static int
count_lines(const char *text)
{
  int count = 0;

  for (; *text != '\0'; text++)
    count += *text == '\n';
  return count;
}

void
key_reader_init(KeyReader *reader, const char *text)
{
  *reader = (KeyReader){.text = text, .keys = g_key_file_new()};
  if (count_lines(text) > MAX_LINES)
    g_set_error(&reader->error, SAVED_ERROR, SAVED_ERROR_LIMIT,
                _("The file is longer than the limit of %d lines."), MAX_LINES);
  check_lines(reader);
  if (reader->error == NULL)
    g_key_file_load_from_data(reader->keys, text, -1, G_KEY_FILE_NONE, &reader->error);
}

void
key_reader_clear(KeyReader *reader)
{
  g_clear_pointer(&reader->keys, g_key_file_unref);
  g_clear_error(&reader->error);
}

gboolean
key_reader_enter(KeyReader *reader, const char *group)
{
  reader->group = group;
  return g_key_file_has_group(reader->keys, group);
}

static int
find_line(const KeyReader *reader, const char *key)
{
  const char *cursor = reader->text;
  int group_line = 0;

  for (int number = 1; *cursor != '\0'; number++) {
    g_autofree char *line = take_line(&cursor);
    const gboolean is_group = line[0] == '[';
    const char *name = cut_to_name(line);

    if (is_group && group_line != 0)
      break;
    if (is_group && g_strcmp0(name, reader->group) == 0)
      group_line = number;
    else if (group_line != 0 && key != NULL && g_strcmp0(name, key) == 0)
      return number;
  }
  return group_line;
}

void
key_reader_fail(KeyReader *reader, const char *key, const char *format, ...)
{
  va_list arguments;

  if (reader->error != NULL)
    return;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  fail_at_line(reader, find_line(reader, key), cause);
}

void
key_reader_leave(KeyReader *reader)
{
  g_auto(GStrv) left = g_key_file_get_keys(reader->keys, reader->group, NULL, NULL);

  if (left != NULL && left[0] != NULL)
    key_reader_fail(reader, left[0], _("“%.40s” is not a key of this section."), left[0]);
}

/* GKeyFile's own check logs a warning when a value has two faults. */
static gboolean
has_valid_escapes(const char *raw)
{
  for (const char *at = strchr(raw, '\\'); at != NULL; at = strchr(at + 2, '\\'))
    if (at[1] == '\0' || strchr("\\nrst", at[1]) == NULL)
      return FALSE;
  return TRUE;
}

char *
key_reader_dup_optional(KeyReader *reader, const char *key)
{
  if (reader->error != NULL || !g_key_file_has_key(reader->keys, reader->group, key, NULL))
    return NULL;

  g_autofree char *raw = g_key_file_get_value(reader->keys, reader->group, key, NULL);

  if (!has_valid_escapes(raw)) {
    key_reader_fail(reader, key, _("A backslash in “%s” must be written twice."), key);
    return NULL;
  }

  char *value = g_key_file_get_string(reader->keys, reader->group, key, &reader->error);

  g_key_file_remove_key(reader->keys, reader->group, key, NULL);
  return value != NULL ? g_strchomp(value) : NULL;
}

char *
key_reader_dup_required(KeyReader *reader, const char *key)
{
  char *value = key_reader_dup_optional(reader, key);

  if (value != NULL)
    return value;
  /* Translators: the names of a section and of a key in a file. */
  key_reader_fail(reader, NULL, _("The section [%s] needs the key “%s”."), reader->group, key);
  return g_strdup("");
}

int
key_reader_get_int(KeyReader *reader, const char *key, int min, int max)
{
  g_autofree char *value = key_reader_dup_required(reader, key);
  gint64 number;

  if (g_ascii_string_to_signed(value, 10, min, max, &number, NULL))
    return (int)number;
  /* Translators: the name of a key in a file, and the least and greatest value it may have. */
  key_reader_fail(reader, key, _("“%s” must be a whole number from %d to %d."), key, min, max);
  return min;
}

int
key_reader_get_optional_int(KeyReader *reader, const char *key, int min, int max)
{
  if (!g_key_file_has_key(reader->keys, reader->group, key, NULL))
    return min;
  return key_reader_get_int(reader, key, min, max);
}

int
key_reader_get_choice(KeyReader *reader, const char *key, const char *const *choices)
{
  g_autofree char *value = key_reader_dup_optional(reader, key);

  if (value == NULL)
    return 0;
  for (int i = 0; choices[i] != NULL; i++)
    if (g_ascii_strcasecmp(value, choices[i]) == 0)
      return i;

  g_autofree char *list = g_strjoinv(", ", (char **)choices);

  /* Translators: the name of a key in a file, and a list of the values it may have. */
  key_reader_fail(reader, key, _("“%s” must be one of these: %s."), key, list);
  return 0;
}
