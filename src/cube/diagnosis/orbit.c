/* SPDX-License-Identifier: MIT */

#include "cube/diagnosis/orbit.h"

#include "cube/pieces.h"

enum {
  MAX_ORBITS = 1 + CUBE_MAX_SIZE / 2 * (CUBE_MAX_SIZE / 2),
};

static void
init_corners(Orbit *orbit, int size)
{
  *orbit = (Orbit){ORBIT_CORNERS, N_CORNERS, 3};
  for (Corner slot = 0; slot < N_CORNERS; slot++)
    for (int side = 0; side < 3; side++)
      orbit->stickers[slot][side] = corner_sticker(size, slot, side);
}

/* The pieces `offset` half pieces from the middle of each edge. A wing's first side is chosen by
 * handedness, which no turn changes. */
static void
init_edges(Orbit *orbit, int size, int offset)
{
  *orbit = offset == 0 ? (Orbit){ORBIT_EDGES, N_EDGES, 2} : (Orbit){ORBIT_WINGS, 2 * N_EDGES, 2};
  for (int slot = 0; slot < orbit->n_slots; slot++) {
    const int placement = slot * orbit_count_orientations(orbit);
    const Face first = orbit_get_home_face(orbit, placement, 0);
    const Face second = orbit_get_home_face(orbit, placement, 1);
    const Vector a = face_normal(first);
    const Vector b = face_normal(second);
    const Vector along = vector_turn(b, first, 1);
    const Vector position = {(a.x + b.x) * (size - 1) + along.x * offset,
                             (a.y + b.y) * (size - 1) + along.y * offset,
                             (a.z + b.z) * (size - 1) + along.z * offset};

    orbit->stickers[slot][0] = sticker_at(size, position, first);
    orbit->stickers[slot][1] = sticker_at(size, position, second);
  }
}

static void
init_centres(Orbit *orbit, int size, int row, int column)
{
  *orbit = (Orbit){ORBIT_CENTRES, 4 * N_FACES, 1};
  for (int slot = 0; slot < orbit->n_slots; slot++) {
    const Place place = place_turn(size, (Place){(Face)(slot / 4), row, column}, slot % 4);

    orbit->stickers[slot][0] = sticker_index(size, place.face, place.row, place.column);
  }
}

const Orbits *
orbits_get(int size)
{
  static Orbit storage[CUBE_MAX_SIZE + 1][MAX_ORBITS];
  static Orbits sizes[CUBE_MAX_SIZE + 1];
  static gsize ready[CUBE_MAX_SIZE + 1];

  if (g_once_init_enter(&ready[size])) {
    Orbit *next = storage[size];

    init_corners(next++, size);
    for (int offset = (size + 1) % 2; offset < size - 1; offset += 2)
      init_edges(next++, size, offset);
    for (int row = 1; row < size / 2; row++)
      for (int column = 1; column < (size + 1) / 2; column++)
        init_centres(next++, size, row, column);
    sizes[size] = (Orbits){(int)(next - storage[size]), storage[size]};
    g_once_init_leave(&ready[size], 1);
  }
  return &sizes[size];
}

Face
orbit_get_home_face(const Orbit *orbit, int placement, int side)
{
  if (orbit->kind == ORBIT_CORNERS)
    return corner_faces[placement / 3][(side + 3 - placement % 3) % 3];
  return edge_faces[placement / 2][(side + placement) % 2];
}

/* For each side of a slot, the placements that put each face's colour there. Any of them suits
 * an unpainted sticker, whose face is N_FACES. */
typedef struct {
  Placements showing[3][N_FACES + 1];
} Fits;

static const Fits *
get_fits(const Orbit *orbit)
{
  static Fits fits[ORBIT_CENTRES];
  static gsize ready[ORBIT_CENTRES];

  if (g_once_init_enter(&ready[orbit->kind])) {
    for (int side = 0; side < orbit->n_sides; side++) {
      Placements *showing = fits[orbit->kind].showing[side];

      for (int placement = 0; placement < N_PLACEMENTS; placement++) {
        showing[orbit_get_home_face(orbit, placement, side)] |= 1U << placement;
        showing[N_FACES] |= 1U << placement;
      }
    }
    g_once_init_leave(&ready[orbit->kind], 1);
  }
  return &fits[orbit->kind];
}

Placements
orbit_match(const Orbit *orbit, int slot, const Cube *cube, const Scheme *scheme)
{
  const Fits *fits = get_fits(orbit);
  Placements placements = G_MAXUINT32;

  for (int side = 0; side < orbit->n_sides; side++) {
    const Colour colour = cube_get_colour(cube, orbit->stickers[slot][side]);

    placements &= fits->showing[side][scheme_find(scheme, colour)];
  }
  return placements;
}

int
placements_get_single(Placements placements)
{
  return placements != 0 && (placements & (placements - 1)) == 0 ? __builtin_ctz(placements) : -1;
}

void
orbit_add_slot(const Orbit *orbit, int slot, StickerSet *stickers)
{
  for (int side = 0; side < orbit->n_sides; side++)
    sticker_set_add(stickers, orbit->stickers[slot][side]);
}

void
orbit_twist_slot(const Orbit *orbit, int slot, Cube *cube)
{
  const guint16 *stickers = orbit->stickers[slot];
  const Colour last = cube_get_colour(cube, stickers[orbit->n_sides - 1]);

  for (int side = orbit->n_sides - 1; side > 0; side--)
    cube->stickers[stickers[side]].colour = cube_get_colour(cube, stickers[side - 1]);
  cube->stickers[stickers[0]].colour = last;
}

static int
count_surplus_centres(const Orbit *orbit, const Cube *cube)
{
  int counts[N_COLOURS + 1] = {0};
  int surplus = 0;

  for (int slot = 0; slot < orbit->n_slots; slot++) {
    const Colour colour = cube_get_colour(cube, orbit->stickers[slot][0]);

    surplus += colour != COLOUR_NONE && ++counts[colour] > orbit->n_slots / N_COLOURS;
  }
  return surplus;
}

int
orbit_count_faults(const Orbit *orbit, const Cube *cube, const Scheme *scheme)
{
  guint32 seen = 0;
  int count = 0;

  if (orbit->kind == ORBIT_CENTRES)
    return count_surplus_centres(orbit, cube);

  for (int slot = 0; slot < orbit->n_slots; slot++) {
    const Placements placements = orbit_match(orbit, slot, cube, scheme);
    const int placement = placements_get_single(placements);
    const guint32 piece = placement < 0 ? 0 : 1U << (placement / orbit_count_orientations(orbit));

    count += placements == 0 || (seen & piece) != 0;
    seen |= piece;
  }
  return count;
}

gboolean
orbit_add_up(const Orbit *orbit, const Cube *cube, const Scheme *scheme, OrbitSums *sums)
{
  const int n_orientations = orbit_count_orientations(orbit);
  guint32 seen = 0;

  *sums = (OrbitSums){0};
  if (orbit->kind == ORBIT_CENTRES)
    return count_surplus_centres(orbit, cube) == 0;

  for (int slot = 0; slot < orbit->n_slots; slot++) {
    const int placement = placements_get_single(orbit_match(orbit, slot, cube, scheme));
    const int piece = placement / n_orientations;

    if (placement < 0 || (seen >> piece & 1))
      return FALSE;
    sums->orientation = (sums->orientation + placement) % n_orientations;
    sums->parity ^= __builtin_parity(seen >> piece);
    seen |= 1U << piece;
  }
  return TRUE;
}
