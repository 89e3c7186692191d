/* SPDX-License-Identifier: MIT */

#include "cube/diagnosis/validity.h"

#include "cube/diagnosis/schemes.h"
#include "cube/diagnosis/twists.h"

typedef struct {
  const Cube *cube;
  const Orbits *orbits;
  Scheme scheme;
  Verdict *verdict;
} Judge;

static const ProblemKind kinds[] = {
    [CAUSE_TOO_MANY] = PROBLEM_COUNT,
    [CAUSE_TOO_MANY_IN_ORBIT] = PROBLEM_COUNT,
    [CAUSE_SAME_CENTRES] = PROBLEM_CENTRES,
    [CAUSE_MISPLACED_CENTRES] = PROBLEM_CENTRES,
    [CAUSE_CENTRE_TWISTS] = PROBLEM_CENTRES,
    [CAUSE_REPEATED_COLOUR] = PROBLEM_PIECE,
    [CAUSE_OPPOSITE_COLOURS] = PROBLEM_PIECE,
    [CAUSE_MIRRORED_CORNER] = PROBLEM_PIECE,
    [CAUSE_DUPLICATE] = PROBLEM_DUPLICATE,
    [CAUSE_TWIST] = PROBLEM_TWIST,
    [CAUSE_FLIP] = PROBLEM_FLIP,
    [CAUSE_PARITY] = PROBLEM_PARITY,
};

static void
report(const Judge *judge, Problem *problem)
{
  problem->kind = kinds[problem->cause];
  g_array_append_vals(judge->verdict->problems, problem, 1);
  sticker_set_add_all(&judge->verdict->blamed, &problem->stickers);
}

static void
judge_centres(const Judge *judge)
{
  Problem misplaced = {.cause = CAUSE_MISPLACED_CENTRES, .orbit = ORBIT_CENTRES};
  gboolean repeated = FALSE;

  for (Colour colour = 0; colour < N_COLOURS; colour++) {
    Problem same = {.cause = CAUSE_SAME_CENTRES, .orbit = ORBIT_CENTRES, .colours = {colour}};

    for (Face face = 0; face < N_FACES; face++) {
      const int centre = sticker_centre(judge->cube->size, face);

      if (cube_get_colour(judge->cube, centre) != colour)
        continue;
      sticker_set_add(&same.stickers, centre);
      same.count++;
      if (colour != judge->scheme.colours[face]) {
        sticker_set_add(&misplaced.stickers, centre);
        misplaced.count++;
      }
    }
    if (same.count > 1) {
      report(judge, &same);
      repeated = TRUE;
    }
  }
  if (misplaced.count > 0 && !repeated)
    report(judge, &misplaced);
}

static void
report_misfit(const Judge *judge, const Orbit *orbit, int slot)
{
  Problem problem = {.cause = CAUSE_MIRRORED_CORNER, .orbit = orbit->kind};
  Colour colours[3] = {COLOUR_NONE, COLOUR_NONE, COLOUR_NONE};

  for (int side = 0; side < orbit->n_sides; side++)
    problem.colours[side] = colours[side] =
        cube_get_colour(judge->cube, orbit->stickers[slot][side]);

  for (int side = 0; side < 3 && problem.cause != CAUSE_REPEATED_COLOUR; side++) {
    const Colour a = colours[side];
    const Colour b = colours[(side + 1) % 3];

    if (a == COLOUR_NONE || b == COLOUR_NONE ||
        scheme_find(&judge->scheme, a) % 3 != scheme_find(&judge->scheme, b) % 3)
      continue;
    problem.cause = a == b ? CAUSE_REPEATED_COLOUR : CAUSE_OPPOSITE_COLOURS;
    problem.colours[0] = a;
    problem.colours[1] = b;
  }
  orbit_add_slot(orbit, slot, &problem.stickers);
  report(judge, &problem);
}

static void
judge_pieces(const Judge *judge, const Orbit *orbit)
{
  const int n_orientations = orbit_count_orientations(orbit);
  int pieces[ORBIT_MAX_SLOTS];

  for (int slot = 0; slot < orbit->n_slots; slot++) {
    const Placements placements = orbit_match(orbit, slot, judge->cube, &judge->scheme);
    const int placement = placements_get_single(placements);

    pieces[slot] = placement < 0 ? -1 : placement / n_orientations;
    if (placements == 0)
      report_misfit(judge, orbit, slot);
  }
  for (int piece = 0; piece < orbit->n_slots; piece++) {
    Problem problem = {.cause = CAUSE_DUPLICATE, .orbit = orbit->kind, .allowed = 1};

    for (int slot = 0; slot < orbit->n_slots; slot++) {
      if (pieces[slot] == piece) {
        orbit_add_slot(orbit, slot, &problem.stickers);
        problem.count++;
      }
    }
    for (int side = 0; side < orbit->n_sides; side++)
      problem.colours[side] =
          judge->scheme.colours[orbit_get_home_face(orbit, piece * n_orientations, side)];
    if (problem.count > 1)
      report(judge, &problem);
  }
}

static void
judge_orbit_counts(const Judge *judge, const Orbit *orbit)
{
  for (Colour colour = 0; colour < N_COLOURS; colour++) {
    Problem problem = {.cause = CAUSE_TOO_MANY_IN_ORBIT,
                       .orbit = orbit->kind,
                       .colours = {colour},
                       .allowed = orbit->n_slots * orbit->n_sides / N_COLOURS};

    for (int slot = 0; slot < orbit->n_slots; slot++) {
      for (int side = 0; side < orbit->n_sides; side++) {
        if (cube_get_colour(judge->cube, orbit->stickers[slot][side]) == colour) {
          sticker_set_add(&problem.stickers, orbit->stickers[slot][side]);
          problem.count++;
        }
      }
    }
    if (problem.count > problem.allowed)
      report(judge, &problem);
  }
}

static void
judge_orbit(const Judge *judge, const Orbit *orbit)
{
  const guint known = judge->verdict->problems->len;

  if (orbit->kind != ORBIT_CENTRES)
    judge_pieces(judge, orbit);
  if (judge->verdict->problems->len == known)
    judge_orbit_counts(judge, orbit);
}

/* A surplus always shows in some orbit or among the centres, which narrows down the blame. */
static void
judge_counts(const Judge *judge, const int counts[N_COLOURS + 1])
{
  const Cube *cube = judge->cube;
  Colour scarcest = 0;

  for (Colour colour = 0; colour < N_COLOURS; colour++)
    if (counts[colour] < counts[scarcest])
      scarcest = colour;

  for (Colour colour = 0; colour < N_COLOURS; colour++) {
    Problem problem = {.cause = CAUSE_TOO_MANY,
                       .colours = {colour, counts[COLOUR_NONE] == 0 ? scarcest : COLOUR_NONE},
                       .count = counts[colour],
                       .allowed = cube->size * cube->size};

    if (problem.count <= problem.allowed)
      continue;
    for (int i = 0; i < sticker_count(cube->size); i++)
      if (cube_get_colour(cube, i) == colour && sticker_set_has(&judge->verdict->blamed, i))
        sticker_set_add(&problem.stickers, i);
    report(judge, &problem);
  }
}

/* Any piece could be the culprit, but when most are solved it is surely one of the others. */
static void
blame_suspects(const Judge *judge, int first_orbit, int last_orbit, StickerSet *stickers)
{
  StickerSet unsolved = {0};
  StickerSet all = {0};

  for (int i = first_orbit; i <= last_orbit; i++) {
    const Orbit *orbit = &judge->orbits->orbits[i];

    for (int slot = 0; slot < orbit->n_slots; slot++) {
      const Placements home = 1U << (slot * orbit_count_orientations(orbit));

      orbit_add_slot(orbit, slot, &all);
      if (orbit_match(orbit, slot, judge->cube, &judge->scheme) != home)
        orbit_add_slot(orbit, slot, &unsolved);
    }
  }
  *stickers = 3 * sticker_set_count(&unsolved) <= sticker_set_count(&all) ? unsolved : all;
}

static void
report_sum(const Judge *judge, ProblemCause cause, int first_orbit, int last_orbit)
{
  Problem problem = {.cause = cause, .orbit = judge->orbits->orbits[last_orbit].kind};

  blame_suspects(judge, first_orbit, last_orbit, &problem.stickers);
  report(judge, &problem);
}

/* Each quarter turn twists one centre and changes the corners' parity. */
static void
judge_centre_twists(const Judge *judge, int corner_parity)
{
  Problem problem = {.cause = CAUSE_CENTRE_TWISTS, .orbit = ORBIT_CENTRES};
  Cube upright = *judge->cube;
  int sum = 0;

  cube_normalise_twists(&upright);
  for (Face face = 0; face < N_FACES; face++) {
    sum += upright.stickers[sticker_centre(3, face)].twist;
    sticker_set_add(&problem.stickers, sticker_centre(3, face));
  }
  if (sum % 2 != corner_parity)
    report(judge, &problem);
}

/* For a finished cube with a full set of real pieces. */
static void
judge_sums(const Judge *judge, gboolean picture_cube)
{
  const Cube *cube = judge->cube;
  OrbitSums corners;
  OrbitSums edges;

  orbit_add_up(&judge->orbits->orbits[ORBIT_CORNERS], cube, &judge->scheme, &corners);
  if (corners.orientation != 0)
    report_sum(judge, CAUSE_TWIST, ORBIT_CORNERS, ORBIT_CORNERS);
  if (cube->size % 2 == 0)
    return;

  orbit_add_up(&judge->orbits->orbits[ORBIT_EDGES], cube, &judge->scheme, &edges);
  if (edges.orientation != 0)
    report_sum(judge, CAUSE_FLIP, ORBIT_EDGES, ORBIT_EDGES);
  if (edges.parity != corners.parity)
    report_sum(judge, CAUSE_PARITY, ORBIT_CORNERS, ORBIT_EDGES);
  else if (picture_cube && cube->size == 3)
    judge_centre_twists(judge, corners.parity);
}

static int
compare_problems(gconstpointer a, gconstpointer b)
{
  static const int ranks[] = {
      [CAUSE_SAME_CENTRES] = -7,    [CAUSE_MISPLACED_CENTRES] = -6, [CAUSE_TOO_MANY] = -5,
      [CAUSE_REPEATED_COLOUR] = -4, [CAUSE_OPPOSITE_COLOURS] = -4,  [CAUSE_MIRRORED_CORNER] = -3,
      [CAUSE_DUPLICATE] = -2,       [CAUSE_TOO_MANY_IN_ORBIT] = -1, [CAUSE_PARITY] = 0,
  };

  return ranks[((const Problem *)a)->cause] - ranks[((const Problem *)b)->cause];
}

static CubeStatus
find_status(const Verdict *verdict, const Cube *cube, gboolean picture_cube)
{
  if (verdict->problems->len > 0)
    return CUBE_IMPOSSIBLE;
  if (verdict->n_unpainted > 0)
    return CUBE_UNFINISHED;
  if (picture_cube && cube->size == 3)
    return cube_is_picture_solved(cube) ? CUBE_SOLVED : CUBE_SOLVABLE;
  return cube_is_solved(cube) ? CUBE_SOLVED : CUBE_SOLVABLE;
}

Verdict *
verdict_new(const Cube *cube, gboolean picture_cube)
{
  Verdict *verdict = g_new0(Verdict, 1);
  const Judge judge = {cube, orbits_get(cube->size), scheme_guess(cube), verdict};
  int counts[N_COLOURS + 1];

  cube_count_colours(cube, counts);
  verdict->n_unpainted = counts[COLOUR_NONE];
  verdict->problems = g_array_new(FALSE, FALSE, sizeof(Problem));

  if (cube->size % 2 == 1)
    judge_centres(&judge);
  for (int i = 0; i < judge.orbits->count; i++)
    judge_orbit(&judge, &judge.orbits->orbits[i]);
  judge_counts(&judge, counts);
  if (verdict->problems->len == 0 && verdict->n_unpainted == 0)
    judge_sums(&judge, picture_cube);

  g_array_sort(verdict->problems, compare_problems);
  verdict->status = find_status(verdict, cube, picture_cube);
  return verdict;
}

void
verdict_free(Verdict *verdict)
{
  g_array_unref(verdict->problems);
  g_free(verdict);
}

gboolean
cube_is_solvable(const Cube *cube)
{
  const Orbits *orbits = orbits_get(cube->size);
  int parity = 0;
  Scheme scheme;

  if (!scheme_from_cube(cube, &scheme))
    return FALSE;
  for (int i = 0; i < orbits->count; i++) {
    OrbitSums sums;

    if (!orbit_add_up(&orbits->orbits[i], cube, &scheme, &sums) || sums.orientation != 0)
      return FALSE;
    if (orbits->orbits[i].kind <= ORBIT_EDGES)
      parity ^= sums.parity;
  }
  if (cube->size % 2 == 1 && parity != 0)
    return FALSE;

  /* Two stickers are enough to know a corner by. */
  for (int i = 0; i < sticker_count(cube->size); i++)
    if (cube_get_colour(cube, i) == COLOUR_NONE)
      return FALSE;
  return TRUE;
}
