/* SPDX-License-Identifier: MIT */

#include "solve/sizes/reduction.h"

#include "solve/sizes/disorder.h"
#include "solve/sizes/five.h"
#include "solve/sizes/four.h"
#include "solve/sizes/miniature.h"
#include "solve/sizes/narration.h"
#include "solve/sizes/parity.h"
#include "solve/sizes/placing.h"
#include "solve/sizes/sorting.h"
#include "solve/sizes/unwind.h"

enum {
  /* With fewer centre pieces than this out of place, sorting them all afresh is the longer way. */
  MIXED_PERCENT = 30,
};

gboolean
reduction_prepare(int size, const Control *control, GError **error)
{
  return (size % 2 == 1 || four_prepare(control, error)) &&
         (size == 4 || five_prepare(control, error));
}

static void
add_phases(Narration *narration, Deed deed, const Miniature *miniature, const Route *route,
           int start, int end)
{
  g_autoptr(Moves) moves = route_dup_moves(route, start, end);
  g_autoptr(Moves) enlarged = miniature_enlarge_moves(miniature, moves);

  narration_add(narration, deed, enlarged);
}

static void
add_each_phase(Narration *narration, const Deed *deeds, const Route *route)
{
  for (int phase = 0; phase < route->n_phases; phase++) {
    g_autoptr(Moves) moves = route_dup_moves(route, phase, phase + 1);

    narration_add(narration, deeds[phase], moves);
  }
}

static gboolean
search_small(const Cube *cube, Route *route, const Effort *effort, GError **error)
{
  return (cube->size == 4 ? four_reduce : five_reduce)(cube, route, effort, error);
}

static gboolean
reduce_small(Narration *narration, const Effort *effort, GError **error)
{
  static const Deed four_deeds[] = {DEED_SORT_SIDES, DEED_SORT_AXES, DEED_PAIR_ALL};
  static const Deed five_deeds[] = {DEED_SORT_SIDES, DEED_SORT_AXES, DEED_ORIENT, DEED_PAIR_FOUR,
                                    DEED_PAIR_REST};
  Route route;

  if (!search_small(&narration->cube, &route, effort, error))
    return FALSE;
  add_each_phase(narration, route.cube.size == 4 ? four_deeds : five_deeds, &route);
  return TRUE;
}

static gboolean
is_mixed(const Cube *cube, const Scheme *scheme)
{
  return 100 * centres_count_misplaced(cube, scheme) >
         MIXED_PERCENT * sticker_count(cube->size - 2);
}

static gboolean
build_centres(Narration *narration, const Effort *effort, GError **error)
{
  if (is_mixed(&narration->cube, &narration->scheme)) {
    g_autoptr(Moves) turns = parity_new_evening_turns(&narration->cube);

    narration_add(narration, DEED_EVEN_WINGS, turns);
  }

  g_autoptr(GPtrArray) sequences =
      place_centres(&narration->cube, &narration->scheme, effort, error);

  for (guint i = 0; sequences != NULL && i < sequences->len; i++)
    narration_add(narration, DEED_PLACE_CENTRES, sequences->pdata[i]);
  return sequences != NULL;
}

/* From the middle outwards, each layer of wings is those of a 4×4×4 or a 5×5×5. */
static gboolean
join_edges(Narration *narration, const Effort *effort, GError **error)
{
  const int size = narration->cube.size;
  const int n_layers = size / 2 - 1;

  for (int done = 0; done < n_layers; done++) {
    const int layer = size / 2 - done;
    const Miniature miniature = {2 * layer == size ? 4 : 5, size, layer};
    const Effort part = effort_get_part(effort, (double)done / n_layers, (done + 1.0) / n_layers);
    Route route;
    Cube small;

    miniature_read(&miniature, &narration->cube, &small);
    if (cube_is_reduced(&small))
      continue;
    if (!search_small(&small, &route, &part, error))
      return FALSE;
    narration->layer = layer;
    add_phases(narration, DEED_PAIR_LAYER, &miniature, &route, 0, route.n_phases);
  }
  return TRUE;
}

/* TRUE when the cube needed no search. */
static gboolean
take_short_cut(Narration *narration, GCancellable *cancel)
{
  g_auto(ParityFix) fix = {0};
  g_autoptr(Moves) moves = unwind(&narration->cube, cancel);

  if (parity_find_fix(&narration->cube, &fix) &&
      (moves == NULL || moves->len >= fix.flip->len + fix.swap->len)) {
    narration_add(narration, DEED_FLIP, fix.flip);
    narration_add(narration, DEED_SWAP, fix.swap);
    return TRUE;
  }
  if (moves != NULL)
    narration_add(narration,
                  disorder_measure(&narration->cube).centres > 0 ? DEED_UNWIND_CENTRES
                                                                 : DEED_UNWIND_EDGES,
                  moves);
  return moves != NULL;
}

static gboolean
reduce_by_search(Narration *narration, const Effort *effort, GError **error)
{
  const Effort centres = effort_get_part(effort, 0, 0.6);
  const Effort edges = effort_get_part(effort, 0.6, 1);

  if (narration->cube.size <= 5)
    return reduce_small(narration, effort, error);
  return build_centres(narration, &centres, error) && join_edges(narration, &edges, error);
}

Playlist *
reduce(const Cube *cube, const Effort *effort, GError **error)
{
  g_auto(Narration) narration = narration_new(cube);

  if (!take_short_cut(&narration, effort->control->cancel) &&
      !reduce_by_search(&narration, effort, error))
    return NULL;
  return narration_finish(&narration);
}
