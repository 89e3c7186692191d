/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/cube.h"

/* Which colour belongs on which face, for one way of holding the cube. */
typedef struct {
  Colour colours[N_FACES];
} Scheme;

enum {
  N_HOLDINGS = 24,
};

Scheme scheme_standard(void);
/* Odd sizes are named by their middle stickers. Even sizes are named by the corner at the bottom
 * back left, with opposite colours being those that share no corner. FALSE when these stickers
 * do not name six different colours. */
gboolean scheme_from_cube(const Cube *cube, Scheme *scheme);
/* N_FACES for COLOUR_NONE. */
Face scheme_find(const Scheme *scheme, Colour colour);
void scheme_fill(const Scheme *scheme, int size, Cube *solved);

/* The fewest whole-cube rotations (two at most) that bring `top` up and `front`, a neighbour of
 * it, to the front. */
Moves *holding_new_moves(int size, Face top, Face front);
/* The `top` and `front` of each holding below N_HOLDINGS; 0 is the cube as it is. */
void holding_get_faces(int holding, Face *top, Face *front);
