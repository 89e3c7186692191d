/* SPDX-License-Identifier: MIT */

#include "cubes.h"

#include "solve/optimal/choice.h"
#include "text/reader/notation.h"

static void
apply_moves(Pieces *pieces, const Moves *moves)
{
  for (guint i = 0; i < moves->len; i++)
    pieces_turn(pieces, moves_get(moves, i).face, moves_get(moves, i).turns);
}

Pieces
pieces_after(const char *moves)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(Moves) parsed = moves_parse(moves, 3, NULL, &error);
  Cube cube;
  Pieces pieces;

  g_assert_no_error(error);
  cube_init_solved(&cube, 3);
  cube_apply(&cube, parsed);
  g_assert_true(pieces_from_cube(&cube, &pieces));
  return pieces;
}

Pieces
pieces_after_turn(Pieces pieces, Turn turn)
{
  pieces_turn(&pieces, turn_get_face(turn), turn_get_quarters(turn));
  return pieces;
}

Pieces
pieces_after_random(GRand *rand, Metric metric, int count)
{
  TurnSet allowed = metric_get_turns(metric);
  Pieces pieces;

  pieces_init_solved(&pieces);
  while (count > 0) {
    const Turn turn = g_rand_int_range(rand, 0, N_TURNS);

    if (turn_set_has(allowed, turn)) {
      pieces = pieces_after_turn(pieces, turn);
      allowed = metric_turns_after(metric, turn);
      count--;
    }
  }
  return pieces;
}

int
assert_solves(const Pieces *pieces, const Moves *moves, Metric metric)
{
  Pieces turned = *pieces;
  int half_turns = 0;

  apply_moves(&turned, moves);
  g_assert_true(pieces_are_solved(&turned));
  for (guint i = 0; i < moves->len; i++)
    half_turns += moves_get(moves, i).turns % 2 == 0;
  return moves->len + (metric == METRIC_QUARTER ? half_turns : 0);
}

int
find_proven_length(const Pieces *pieces, const SolveOptions *options, int threads)
{
  g_autoptr(GError) error = NULL;
  OptimalAnswer answer;

  optimal_solve(pieces, options, &(Control){.threads = threads}, &answer, &error);
  g_assert_no_error(error);
  g_assert_cmpint(assert_solves(pieces, answer.moves, options->metric), ==, answer.length);
  g_assert_cmpint(answer.lower_bound, ==, answer.length);
  g_array_unref(answer.moves);
  return answer.length;
}

Pruner
get_pruner(const PruningKind *kind)
{
  Pruner pruner;

  g_assert_true(optimal_get_pruner(kind, &(Control){0}, &pruner, NULL));
  return pruner;
}

int
get_bound(const Pruner *pruner, const Pieces *pieces)
{
  const Key key = optimal_read_key(pieces);
  const EdgeClass *edges = coordinates_find_class(&pruner->pruning->coordinates, &key);

  return spot_get_bound(pruning_locate(pruner->pruning, &key, *edges));
}

void
assert_histogram(const PruningKind *kind, const guint64 *expected)
{
  const Pruning *pruning = get_pruner(kind).pruning;
  guint64 counts[UNREACHED + 1] = {0};

  for (int row = 0; row < kind->n_rows; row++)
    for (int twist = 0; twist < N_TWIST_PATTERNS; twist++)
      for (int half = 0; half < CELLS_PER_BLOCK; half++)
        for (int entry = 0; entry < CELL_ENTRIES; entry++)
          counts[cell_get_bound(&pruning->rows[row][twist].cells[half], entry)]++;
  for (int bound = 0; bound <= UNREACHED; bound++)
    g_assert_cmpuint(counts[bound], ==, bound <= kind->base + 3 ? expected[bound] : 0);
}
