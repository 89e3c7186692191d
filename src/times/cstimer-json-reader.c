/* SPDX-License-Identifier: MIT */

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

#include "cube/geometry.h"
#include "times/cstimer.h"

enum {
  MAX_DEPTH = 64,
  SOLVE_DEPTH = 2, /* within the file's object and a session's array */
  MAX_PENALTY = 60000,
};

#define MAX_DATE 253402300799.0 /* the end of the year 9999 */

/* Between these, g_ascii_dtostr() writes no exponent. */
#define MIN_PLAIN_NUMBER 1e-4
#define MAX_PLAIN_NUMBER 1e17

/* Solves are taken out of the tree as the parser finishes each one. That keeps the tree small, and
 * lets an error name its line. */
typedef struct {
  int depth;
  GPtrArray *solves; /* of the member being parsed, which may turn out not to be a session */
  guint bad_solve, bad_line;
  GPtrArray *lists; /* each with its session's number as its id */
  GError *error;
} Reader;

/* The code unit of the \u escape at `text`, or -1. */
static int
read_escape(const char *text)
{
  int unit = 0;

  if (text[0] != '\\' || text[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++) {
    if (!g_ascii_isxdigit(text[i]))
      return -1;
    unit = unit * 16 + g_ascii_xdigit_value(text[i]);
  }
  return unit;
}

/* JSON-GLib takes others too, and makes bytes of them that are not UTF-8. */
static gboolean
is_escape(const char *text)
{
  return strchr("\"\\/bfnrt", text[1]) != NULL || read_escape(text) >= 0;
}

/* Returns the length of the escape at `text`. JavaScript strings may hold NUL and half an emoji,
 * which JSON-GLib cuts short at or aborts on, so these become the replacement character. */
static int
mend_escape(char *text)
{
  const int unit = read_escape(text);

  if (unit < 0)
    return text[1] != '\0' ? 2 : 1;
  if ((unit & 0xfc00) == 0xd800 && (read_escape(text + 6) & 0xfc00) == 0xdc00)
    return 12;
  if (unit == 0 || (unit & 0xf800) == 0xd800)
    for (int i = 0; i < 4; i++)
      text[2 + i] = "fffd"[i];
  return 6;
}

/* JSON-GLib would write 1e100 back as "1e+100.0" and 1e999 as "inf.0", which nothing can read. */
static gboolean
is_unwritable_number(const char *text)
{
  const double value = g_ascii_strtod(text, NULL);
  char written[G_ASCII_DTOSTR_BUF_SIZE];

  if (value == 0 || (value >= MIN_PLAIN_NUMBER && value < MAX_PLAIN_NUMBER))
    return FALSE;
  return strchr(g_ascii_dtostr(written, sizeof written, value), '.') == NULL;
}

static gboolean
starts_number(const char *text, const char *at)
{
  return (g_ascii_isdigit(*at) || *at == '.') &&
         (at == text || !(g_ascii_isalnum(at[-1]) || at[-1] == '.'));
}

static gboolean
fail_on_line(GError **error, guint line, const char *cause)
{
  /* Translators: a line number, and a sentence that says what is wrong there. */
  g_set_error(error, TIMES_ERROR, TIMES_ERROR_FORMAT, _("Line %u: %s"), line, cause);
  return FALSE;
}

static gboolean
fail_as_foreign(GError **error, guint line)
{
  return fail_on_line(error, line, _("This is not the JSON that csTimer writes."));
}

/* JSON-GLib recurses without a limit. It also takes comments and single quotes, in which brackets
 * could hide from this count, and several values in a row, which it leaks. These are refused. */
static gboolean
make_safe_to_parse(char *text, GError **error)
{
  const char *opener = text + strspn(text, " \t\r\n");
  gboolean quoted = FALSE;
  guint line = 1;
  int depth = 0;

  for (char *c = text; *c != '\0'; c += quoted && *c == '\\' ? mend_escape(c) : 1) {
    line += *c == '\n';
    if (depth == 0 && !g_ascii_isspace(*c) && (c != opener || (*c != '[' && *c != '{')))
      return fail_as_foreign(error, line);
    quoted ^= *c == '"';
    if (quoted && *c == '\\' && c[1] != '\0' && !is_escape(c))
      return fail_as_foreign(error, line);
    if (quoted)
      continue;
    depth += (*c == '[' || *c == '{') - (*c == ']' || *c == '}');
    if (depth > MAX_DEPTH)
      return fail_on_line(error, line, _("Brackets are nested more than 64 deep."));
    if (*c == '\'' || *c == '/' || *c == '#')
      return fail_as_foreign(error, line);
    if (starts_number(text, c) && is_unwritable_number(c))
      return fail_on_line(error, line, _("A number is too large or too small."));
  }
  return (depth == 0 && !quoted) || fail_on_line(error, line, _("The file is cut short."));
}

static gboolean
parse(JsonParser *parser, char *text, GError **error)
{
  g_autoptr(GError) cause = NULL;

  if (!make_safe_to_parse(text, error))
    return FALSE;
  if (json_parser_load_from_data(parser, text, -1, &cause))
    return TRUE;

  guint line = 1, column = 0;
  char *end = strchr(cause->message, ':');

  /* Its message, "<data>:LINE:COLUMN: …", is the only place where the position survives. */
  if (end != NULL) {
    line = (guint)g_ascii_strtoull(end + 1, &end, 10);
    column = *end == ':' ? (guint)g_ascii_strtoull(end + 1, NULL, 10) : 0;
  }
  g_set_error(error, TIMES_ERROR, TIMES_ERROR_FORMAT,
              /* Translators: a line number and a column number. */
              _("Line %u, column %u: This is not the JSON that csTimer writes."), line, column);
  return FALSE;
}

static const char *
get_string(JsonNode *node)
{
  return node != NULL && json_node_get_value_type(node) == G_TYPE_STRING
             ? json_node_get_string(node)
             : NULL;
}

static gboolean
get_number(JsonNode *node, double min, double max, gint64 *number)
{
  const GType type = node != NULL ? json_node_get_value_type(node) : G_TYPE_INVALID;

  if (type != G_TYPE_INT64 && type != G_TYPE_DOUBLE)
    return FALSE;

  const double value = json_node_get_double(node);

  if (value < min || value > max)
    return FALSE;
  *number = (gint64)value;
  return TRUE;
}

/* These give NULL for whatever is missing, or within something that is. */
static JsonNode *
get_element(JsonNode *node, guint index)
{
  JsonArray *array = node != NULL && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;

  if (array == NULL || index >= json_array_get_length(array))
    return NULL;
  return json_array_get_element(array, index);
}

static JsonNode *
get_member(JsonNode *node, const char *name)
{
  if (node == NULL || !JSON_NODE_HOLDS_OBJECT(node))
    return NULL;
  return json_object_get_member(json_node_get_object(node), name);
}

/* csTimer keeps some values as JSON inside a string, and older versions kept all of them so. */
static JsonNode *
dup_unwrapped(JsonNode *node)
{
  if (get_string(node) == NULL)
    return node != NULL ? json_node_ref(node) : NULL;

  g_autoptr(JsonParser) parser = json_parser_new();
  g_autofree char *text = json_node_dup_string(node);

  return parse(parser, text, NULL) ? json_parser_steal_root(parser) : NULL;
}

/* The elements from `first` on, as JSON with commas between. */
static char *
dup_rest(JsonNode *array, guint first)
{
  if (get_element(array, first) == NULL)
    return NULL;

  GString *rest = g_string_new(NULL);

  for (guint i = first; get_element(array, i) != NULL; i++) {
    g_autofree char *value = json_to_string(get_element(array, i), FALSE);

    g_string_append_printf(rest, "%s%s", i > first ? "," : "", value);
  }
  return g_string_free(rest, FALSE);
}

static gboolean
is_absent(JsonNode *node)
{
  return node == NULL || JSON_NODE_HOLDS_NULL(node);
}

static TimedSolve *
read_solve(JsonNode *node)
{
  JsonNode *times = get_element(node, 0), *scramble = get_element(node, 1);
  JsonNode *comment = get_element(node, 2), *date = get_element(node, 3);
  gint64 penalty, milliseconds, seconds = NO_DATE;

  if (!get_number(get_element(times, 0), PENALTY_DNF, MAX_PENALTY, &penalty) ||
      !get_number(get_element(times, 1), 0, SOLVE_MAX_MILLISECONDS, &milliseconds) ||
      !(is_absent(scramble) || get_string(scramble) != NULL) ||
      !(is_absent(comment) || get_string(comment) != NULL) ||
      !(is_absent(date) || get_number(date, 0, MAX_DATE, &seconds)))
    return NULL;

  g_autofree char *phases = dup_rest(times, 2);
  g_autofree char *extra = dup_rest(node, 4);

  return timed_solve_new(&(TimedSolve){
      .milliseconds = (int)milliseconds,
      .penalty = (int)penalty,
      .date = seconds,
      .scramble = (char *)get_string(scramble),
      .comment = (char *)get_string(comment),
      .turns = (char *)get_string(get_element(get_element(node, 4), 0)),
      .phases = phases,
      .extra = extra,
  });
}

static void
take_solve(Reader *reader, JsonNode *node, guint line)
{
  TimedSolve *solve = reader->bad_solve == 0 ? read_solve(node) : NULL;

  if (solve != NULL) {
    g_ptr_array_add(reader->solves, solve);
  } else if (reader->bad_solve == 0) {
    reader->bad_solve = reader->solves->len + 1;
    reader->bad_line = line;
  }
}

static void
take_session(Reader *reader, guint number, JsonNode *node, guint line)
{
  g_autoptr(JsonNode) solves = dup_unwrapped(node);

  if (solves == NULL || !JSON_NODE_HOLDS_ARRAY(solves)) {
    g_set_error(&reader->error, TIMES_ERROR, TIMES_ERROR_FORMAT,
                /* Translators: a line number, and the number of one of csTimer's sessions. */
                _("Line %u: Session %u is not a list of solves."), line, number);
    return;
  }
  for (guint i = 0; solves != node && get_element(solves, i) != NULL; i++)
    take_solve(reader, get_element(solves, i), line);
  if (reader->bad_solve > 0) {
    g_set_error(&reader->error, TIMES_ERROR, TIMES_ERROR_FORMAT,
                /* Translators: a line number, the number of a solve and that of its session. */
                _("Line %u: Solve %u of session %u is not a penalty and a time, followed by a "
                  "scramble, a comment and a date."),
                reader->bad_line, reader->bad_solve, number);
    return;
  }

  g_autofree char *name = g_strdup_printf("%u", number);
  TimesList *list = times_list_new(name, 3);

  list->id = number;
  g_ptr_array_extend_and_steal(list->solves, g_steal_pointer(&reader->solves));
  reader->solves = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(reader->lists, list);
}

static void
on_open(Reader *reader)
{
  reader->depth++;
}

static void
on_close(Reader *reader)
{
  reader->depth--;
}

static void
on_element(JsonParser *parser, JsonArray *array, int index, Reader *reader)
{
  if (reader->depth != SOLVE_DEPTH)
    return;

  JsonNode *node = json_array_get_element(array, index);

  take_solve(reader, node, json_parser_get_current_line(parser));
  json_node_init_null(node);
}

static void
on_member(JsonParser *parser, JsonObject *object, const char *name, Reader *reader)
{
  guint64 number;

  if (reader->depth != 1)
    return;
  if (reader->error == NULL && g_str_has_prefix(name, "session") &&
      g_ascii_string_to_unsigned(name + strlen("session"), 10, 0, G_MAXINT, &number, NULL))
    take_session(reader, (guint)number, json_object_get_member(object, name),
                 json_parser_get_current_line(parser));
  g_ptr_array_set_size(reader->solves, 0);
  reader->bad_solve = 0;
}

static void
describe_list(TimesList *list, JsonNode *description)
{
  JsonNode *name = get_member(description, "name");
  JsonNode *options = get_member(description, "opt");
  const char *type = get_string(get_member(options, "scrType"));
  gint64 size;

  if (description == NULL || !JSON_NODE_HOLDS_OBJECT(description))
    return;
  if (name != NULL && JSON_NODE_HOLDS_VALUE(name)) {
    g_free(list->name);
    list->name = get_string(name) ? json_node_dup_string(name) : json_to_string(name, FALSE);
  }
  if (type == NULL)
    type = get_string(get_member(description, "scr"));
  if (get_number(get_member(description, "size"), CUBE_MIN_SIZE, CUBE_MAX_SIZE, &size))
    list->size = (int)size;
  else if (type != NULL)
    list->size = cstimer_get_size(type);
  g_free(list->properties);
  list->properties = json_to_string(description, FALSE);
}

static void
describe_lists(GPtrArray *lists, JsonNode *root)
{
  g_autoptr(JsonNode) properties = dup_unwrapped(get_member(root, "properties"));
  g_autoptr(JsonNode) descriptions = dup_unwrapped(get_member(properties, "sessionData"));

  for (guint i = lists->len; i-- > 0;) {
    TimesList *list = lists->pdata[i];
    g_autofree char *number = g_strdup(list->name);

    list->id = 0;
    describe_list(list, get_member(descriptions, number));
    /* csTimer starts everyone with 15 empty sessions, named by their numbers. */
    if (list->solves->len == 0 && g_str_equal(list->name, number))
      g_ptr_array_remove_index(lists, i);
  }
}

GPtrArray *
cstimer_read_json(char *text, GError **error)
{
  g_autoptr(JsonParser) parser = json_parser_new();
  g_autoptr(GPtrArray) lists = times_lists_new();
  Reader reader = {.solves = g_ptr_array_new_with_free_func(g_free), .lists = lists};

  g_signal_connect_swapped(parser, "array-start", G_CALLBACK(on_open), &reader);
  g_signal_connect_swapped(parser, "object-start", G_CALLBACK(on_open), &reader);
  g_signal_connect_swapped(parser, "array-end", G_CALLBACK(on_close), &reader);
  g_signal_connect_swapped(parser, "object-end", G_CALLBACK(on_close), &reader);
  g_signal_connect(parser, "array-element", G_CALLBACK(on_element), &reader);
  g_signal_connect(parser, "object-member", G_CALLBACK(on_member), &reader);

  const gboolean parsed = parse(parser, text, error);
  g_autoptr(GError) bad_session = reader.error;

  g_ptr_array_unref(reader.solves);
  if (!parsed)
    return NULL;
  if (bad_session != NULL) {
    g_propagate_error(error, g_steal_pointer(&bad_session));
    return NULL;
  }
  if (lists->len == 0) {
    fail_on_line(error, 1, _("This JSON has none of csTimer’s sessions in it."));
    return NULL;
  }
  describe_lists(lists, json_parser_get_root(parser));
  return g_steal_pointer(&lists);
}
