/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/scheme.h"

/* Slots and pieces in Kociemba's order. Each name lists its faces clockwise, starting from the
 * one that orientation is measured by. */
typedef enum {
  CORNER_URF,
  CORNER_UFL,
  CORNER_ULB,
  CORNER_UBR,
  CORNER_DFR,
  CORNER_DLF,
  CORNER_DBL,
  CORNER_DRB,
  N_CORNERS,
} Corner;

typedef enum {
  EDGE_UR,
  EDGE_UF,
  EDGE_UL,
  EDGE_UB,
  EDGE_DR,
  EDGE_DF,
  EDGE_DL,
  EDGE_DB,
  EDGE_FR,
  EDGE_FL,
  EDGE_BL,
  EDGE_BR,
  N_EDGES,
} Edge;

extern const Face corner_faces[N_CORNERS][3];
extern const Face edge_faces[N_EDGES][2];

/* The sticker of a slot on the `side`th face of its name. Edges are the middle ones of odd sizes.
 */
int corner_sticker(int size, Corner slot, int side);
int edge_sticker(int size, Edge slot, int side);

/* A 3×3×3 relative to its centres: for each slot, the piece in it, and the side of the slot that
 * the piece's first sticker is on. */
typedef struct {
  guint8 corners[N_CORNERS], twists[N_CORNERS];
  guint8 edges[N_EDGES], flips[N_EDGES];
} Pieces;

void pieces_init_solved(Pieces *pieces);
/* Uniform over the solvable states. */
void pieces_init_random(Pieces *pieces, GRand *rand);
/* Reads the corners and middle edges; on even sizes the edges come out solved. FALSE when there
 * is no scheme or a slot holds no real piece. Duplicates, twist, flip and parity go unchecked. */
gboolean pieces_from_cube(const Cube *cube, Pieces *pieces);
/* A 3×3×3 whose stickers have no twist. */
void pieces_to_cube(const Pieces *pieces, const Scheme *scheme, Cube *cube);

/* `a` followed by `b`. The result may be either of them. */
void pieces_multiply(const Pieces *a, const Pieces *b, Pieces *product);
void pieces_invert(const Pieces *pieces, Pieces *inverse);
void pieces_turn(Pieces *pieces, Face face, int turns);
gboolean pieces_are_solved(const Pieces *pieces);

/* 0 for an even permutation, 1 for an odd one. */
int permutation_parity(const guint8 *permutation, int length);
