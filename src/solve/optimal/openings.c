/* SPDX-License-Identifier: MIT */

#include "solve/optimal/openings.h"

#include <string.h>

typedef struct {
  Metric metric;
  int length;
  int n_symmetries;
  Turn images[N_AXES * N_SYMMETRIES][N_TURNS]; /* under each symmetry that the cube has */
  GArray *openings;
} Lister;

static void
add_if_symmetric(Lister *lister, const Pieces *pieces, const Symmetry *first,
                 const Symmetry *second)
{
  Pieces halfway, image;

  fast_symmetry_map_pieces(first, pieces, &halfway);
  fast_symmetry_map_pieces(second, &halfway, &image);
  if (memcmp(&image, pieces, sizeof image) != 0)
    return;
  for (int turn = 0; turn < N_TURNS; turn++)
    lister->images[lister->n_symmetries][turn] =
        fast_symmetry_map_turn(second, fast_symmetry_map_turn(first, turn));
  lister->n_symmetries++;
}

static void
find_symmetries(Lister *lister, const Pieces *pieces)
{
  Symmetry about_corner[N_AXES];

  for (int axis = 0; axis < N_AXES; axis++)
    fast_symmetry_init_axis(&about_corner[axis], axis);
  for (int number = 0; number < N_SYMMETRIES; number++) {
    Symmetry upright;

    fast_symmetry_init(&upright, number);
    for (int axis = 0; axis < N_AXES; axis++)
      add_if_symmetric(lister, pieces, &upright, &about_corner[axis]);
  }
}

/* Puts turns of opposite faces in the order that is searched. Spelt so, the solution that sorts
 * first has an opening that sorts first among its images, which is why the others can go. */
static void
respell(Sequence *sequence)
{
  Turn *turns = sequence->turns;

  for (int next = 1; next < sequence->length; next++)
    for (int i = next; i > 0 && turn_get_face(turns[i - 1]) == turn_get_face(turns[i]) + N_AXES;
         i--) {
      const Turn later = turns[i - 1];

      turns[i - 1] = turns[i];
      turns[i] = later;
    }
}

static gboolean
sorts_first(const Lister *lister, const Sequence *opening)
{
  for (int symmetry = 0; symmetry < lister->n_symmetries; symmetry++) {
    Sequence image = *opening;

    for (int i = 0; i < image.length; i++)
      image.turns[i] = lister->images[symmetry][image.turns[i]];
    respell(&image);
    if (memcmp(image.turns, opening->turns, image.length) < 0)
      return FALSE;
  }
  return TRUE;
}

static void
extend(const Lister *lister, Sequence opening, TurnSet turns)
{
  if (opening.length == lister->length) {
    if (sorts_first(lister, &opening))
      g_array_append_val(lister->openings, opening);
    return;
  }
  opening.length++;
  while (turns != 0) {
    const Turn turn = turn_set_take(&turns);

    opening.turns[opening.length - 1] = turn;
    extend(lister, opening, metric_turns_after(lister->metric, turn));
  }
}

GArray *
optimal_list_openings(const Pieces *pieces, Metric metric, int length)
{
  Lister lister = {metric, length, .openings = g_array_new(FALSE, FALSE, sizeof(Sequence))};

  if (length > 0)
    find_symmetries(&lister, pieces);
  extend(&lister, (Sequence){0}, metric_get_turns(metric));
  return lister.openings;
}
