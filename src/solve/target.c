/* SPDX-License-Identifier: MIT */

#include "solve/target.h"

#include <glib/gi18n-lib.h>

#include "cube/diagnosis/validity.h"
#include "cube/pieces.h"
#include "solve/methods.h"
#include "solve/runner.h"

static gboolean
can_be_solved(const Cube *cube)
{
  g_autoptr(Verdict) verdict = verdict_new(cube, FALSE);

  return verdict->status == CUBE_SOLVED || verdict->status == CUBE_SOLVABLE;
}

/* Whatever solves target⁻¹ · cube takes the cube to the target. */
static Playlist *
solve_difference(const Method *method, const Cube *cube, const Cube *target,
                 const SolveOptions *options, const Control *control, GError **error)
{
  const Scheme scheme = scheme_standard();
  Pieces from, to, difference;
  Cube full, stand_in;

  pieces_from_cube(cube, &from);
  pieces_from_cube(target, &to);
  pieces_invert(&to, &difference);
  pieces_multiply(&difference, &from, &difference);
  pieces_to_cube(&difference, &scheme, &full);

  stand_in = full;
  if (cube->size == 2) {
    cube_init_blank(&stand_in, 2);
    for (Corner slot = 0; slot < N_CORNERS; slot++)
      for (int side = 0; side < 3; side++)
        stand_in.stickers[corner_sticker(2, slot, side)] =
            full.stickers[corner_sticker(3, slot, side)];
  }
  return solve_run(method, &stand_in, options, control, error);
}

/* A lesson is about the real pieces, and a large cube's look-alike pieces have no one difference,
 * so these are solved first and then turned into the pattern. */
static Playlist *
solve_through_solved(const Method *method, const Cube *cube, const Cube *target,
                     const SolveOptions *options, const Control *control, GError **error)
{
  const Method *fast = method_find("fast", cube->size);
  g_autoptr(Playlist) playlist = solve_run(method, cube, options, control, error);

  if (playlist == NULL)
    return NULL;

  g_autoptr(Playlist) undoing = solve_run(fast, target, NULL, control, error);

  if (undoing == NULL)
    return NULL;

  g_autoptr(Moves) making = moves_new_inverse(undoing->moves);
  Stage *stage = playlist_add_stage(playlist, "pattern", _("Make the pattern"));

  for (int i = 0; i < sticker_count(cube->size); i++)
    sticker_set_add(&stage->goal, i);
  if (making->len > 0) {
    playlist_add_step(playlist, _("These moves turn the solved cube into the pattern."), making);
    playlist->optimal = FALSE;
    playlist->lower_bound = 0;
  }
  return g_steal_pointer(&playlist);
}

Playlist *
solve_run_to(const Method *method, const Cube *cube, const Cube *target,
             const SolveOptions *options, const Control *control, GError **error)
{
  if (target->size != cube->size) {
    g_set_error(error, SOLVE_ERROR, SOLVE_ERROR_UNSUPPORTED,
                _("The cube has size %d, but the target has size %d"), cube->size, target->size);
    return NULL;
  }
  if (!can_be_solved(target)) {
    g_set_error_literal(error, SOLVE_ERROR, SOLVE_ERROR_CUBE, _("No turns can reach the target"));
    return NULL;
  }
  if (method->teaches || cube->size > 3 || (options != NULL && options->picture_cube) ||
      !can_be_solved(cube))
    return solve_through_solved(method, cube, target, options, control, error);
  return solve_difference(method, cube, target, options, control, error);
}
