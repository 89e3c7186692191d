/* SPDX-License-Identifier: MIT */

#include "cube/geometry.h"
#include "times/cstimer.h"

/* From size 8, csTimer has no competition scrambles; past 11 it has only the general kind. */
static const char *const scramble_types[] = {
    [2] = "222so", "333", "444wca", "555wca", "666wca", "777wca", "888", "999", "101010", "111111",
};

char *
cstimer_dup_scramble_type(int size)
{
  if (size < CUBE_MIN_SIZE)
    return NULL;
  return g_strdup(size < (int)G_N_ELEMENTS(scramble_types) ? scramble_types[size] : "cubennn");
}

int
cstimer_get_size(const char *scramble_type)
{
  static const char *const parts_of_3x3[] = {
      "oll",   "pll", "ll",    "zbll",    "zzll", "coll", "cll",    "ell",   "cmll",   "lse",
      "lsll2", "f2l", "edges", "corners", "2gen", "roux", "eoline", "easyc", "easyxc", NULL};

  /* Variants such as "333oh" and "444bld" begin with the size, three times. */
  for (int size = G_N_ELEMENTS(scramble_types) - 1; size >= CUBE_MIN_SIZE; size--) {
    g_autofree char *prefix = g_strdup_printf("%d%d%d", size, size, size);

    if (g_str_has_prefix(scramble_type, prefix))
      return size;
  }
  return g_strv_contains(parts_of_3x3, scramble_type) ? 3 : 0;
}

int
cstimer_guess_size(const char *scramble)
{
  g_auto(GStrv) words = g_strsplit(scramble, " ", -1);
  const guint length = g_strv_length(words);
  int depth = 1;
  gboolean both_sides = FALSE;

  if (length > 0 && length <= 11 && scramble[strspn(scramble, "RUF2' ")] == '\0')
    return length >= 9 ? 2 : 3;

  /* Blindfold scrambles of a 3×3×3 end in wide moves too, but are short. */
  if (length < 30)
    return 3;

  /* On an even size, the deepest wide moves are only ever made from the right, top and front. */
  for (char **word = words; *word != NULL; word++) {
    const char *wide = strchr(*word, 'w');

    if (wide == NULL || wide == *word)
      continue;

    const int layers = (int)CLAMP(g_ascii_strtoll(*word, NULL, 10), 2, CUBE_MAX_SIZE / 2);

    if (layers > depth)
      both_sides = FALSE;
    depth = MAX(depth, layers);
    if (layers == depth && strchr("LDB", wide[-1]) != NULL)
      both_sides = TRUE;
  }
  return depth == 1 ? 3 : 2 * depth + both_sides;
}
