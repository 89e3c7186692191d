/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/scheme.h"
#include "cube/sticker-set.h"

/* An orbit is the slots among which turns can carry a piece. The middle stickers of odd sizes,
 * which name the faces, are in none. */

typedef enum {
  ORBIT_CORNERS,
  ORBIT_EDGES, /* the middle ones of odd sizes */
  ORBIT_WINGS, /* the other edge pieces, which cannot be flipped in place */
  ORBIT_CENTRES,
} OrbitKind;

enum {
  ORBIT_MAX_SLOTS = 24,
  N_PLACEMENTS = 24,
};

typedef struct {
  OrbitKind kind;
  int n_slots, n_sides;
  /* Corners and edges are numbered as in pieces.h. Slot n is the home of piece n. */
  guint16 stickers[ORBIT_MAX_SLOTS][3];
} Orbit;

typedef struct {
  int count;
  Orbit *orbits; /* in the order of OrbitKind */
} Orbits;

const Orbits *orbits_get(int size);

/* A placement is a corner, edge or wing lying one way round in a slot, numbered
 * `piece * orbit_count_orientations() + orientation`. This is a set of them, one bit each. */
typedef guint32 Placements;

static inline int
orbit_count_orientations(const Orbit *orbit)
{
  return N_PLACEMENTS / orbit->n_slots;
}

/* The face to which the sticker on a side of the slot belongs. */
Face orbit_get_home_face(const Orbit *orbit, int placement, int side);
/* The placements that agree with the painted stickers of a slot. */
Placements orbit_match(const Orbit *orbit, int slot, const Cube *cube, const Scheme *scheme);
/* The only placement in the set, or -1. */
int placements_get_single(Placements placements);

void orbit_add_slot(const Orbit *orbit, int slot, StickerSet *stickers);
/* Twists a corner clockwise, or flips an edge. Only the colours move. */
void orbit_twist_slot(const Orbit *orbit, int slot, Cube *cube);

/* How many pieces cannot exist, or are one too many of their kind. */
int orbit_count_faults(const Orbit *orbit, const Cube *cube, const Scheme *scheme);

/* What a complete orbit of real and different pieces adds up to. */
typedef struct {
  int orientation; /* 0 unless a piece has been twisted or flipped */
  int parity;
} OrbitSums;

/* FALSE when a piece is unknown, impossible or there too often. Centres add up to 0. */
gboolean orbit_add_up(const Orbit *orbit, const Cube *cube, const Scheme *scheme, OrbitSums *sums);
