/* SPDX-License-Identifier: MIT */

#include "cube/scheme.h"

#include "cube/pieces.h"

Scheme
scheme_standard(void)
{
  return (Scheme){
      {COLOUR_WHITE, COLOUR_RED, COLOUR_GREEN, COLOUR_YELLOW, COLOUR_ORANGE, COLOUR_BLUE}};
}

/* The only colour that shares no corner with `colour`, or COLOUR_NONE. */
static Colour
find_opposite(const Cube *cube, Colour colour)
{
  guint strangers = (1U << N_COLOURS) - 1;

  for (Corner slot = 0; slot < N_CORNERS; slot++) {
    guint colours = 0;

    for (int side = 0; side < 3; side++)
      colours |= 1U << cube_get_colour(cube, corner_sticker(cube->size, slot, side));
    if (colours & (1U << colour))
      strangers &= ~colours;
  }
  return __builtin_popcount(strangers) == 1 ? (Colour)__builtin_ctz(strangers) : COLOUR_NONE;
}

gboolean
scheme_from_cube(const Cube *cube, Scheme *scheme)
{
  guint seen = 0;

  if (cube->size % 2 == 1) {
    for (Face face = 0; face < N_FACES; face++)
      scheme->colours[face] = cube_get_colour(cube, sticker_centre(cube->size, face));
  } else {
    for (int side = 0; side < 3; side++) {
      const Face face = corner_faces[CORNER_DBL][side];

      scheme->colours[face] = cube_get_colour(cube, corner_sticker(cube->size, CORNER_DBL, side));
      scheme->colours[face_opposite(face)] = find_opposite(cube, scheme->colours[face]);
    }
  }
  for (Face face = 0; face < N_FACES; face++)
    seen |= 1U << scheme->colours[face];
  return seen == (1U << N_COLOURS) - 1;
}

Face
scheme_find(const Scheme *scheme, Colour colour)
{
  Face face = 0;

  while (face < N_FACES && scheme->colours[face] != colour)
    face++;
  return face;
}

void
scheme_fill(const Scheme *scheme, int size, Cube *solved)
{
  cube_init_blank(solved, size);
  for (int i = 0; i < sticker_count(size); i++)
    solved->stickers[i].colour = scheme->colours[sticker_place(size, i).face];
}

Moves *
holding_new_moves(int size, Face top, Face front)
{
  /* Doing nothing comes first, and x before z, since tipping a cube forwards is the easier. */
  static const struct {
    Face axis;
    int turns;
  } rotations[] = {{FACE_U, 0},  {FACE_U, 1}, {FACE_U, -1}, {FACE_U, 2},  {FACE_R, 1},
                   {FACE_R, -1}, {FACE_R, 2}, {FACE_F, 1},  {FACE_F, -1}, {FACE_F, 2}};
  const gsize n = G_N_ELEMENTS(rotations);

  for (gsize i = 0; i < n * n; i++) {
    const Move first = move_rotation(size, rotations[i % n].axis, rotations[i % n].turns);
    const Move then = move_rotation(size, rotations[i / n].axis, rotations[i / n].turns);

    if (face_turn(face_turn(top, first.face, first.turns), then.face, then.turns) == FACE_U &&
        face_turn(face_turn(front, first.face, first.turns), then.face, then.turns) == FACE_F) {
      Moves *moves = moves_new();

      moves_add(moves, first);
      moves_add(moves, then);
      return moves;
    }
  }
  g_return_val_if_reached(moves_new());
}

void
holding_get_faces(int holding, Face *top, Face *front)
{
  *top = (Face)(holding / 4);
  *front = face_turn(face_from_normal(face_down(*top)), *top, holding % 4);
}
