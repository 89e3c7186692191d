/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/cube.h"
#include "cube/sticker-set.h"

typedef enum {
  CUBE_SOLVED,
  CUBE_SOLVABLE,
  CUBE_UNFINISHED,
  CUBE_IMPOSSIBLE,
} CubeStatus;

typedef enum {
  PROBLEM_COUNT,
  PROBLEM_CENTRES,
  PROBLEM_PIECE,
  PROBLEM_DUPLICATE,
  PROBLEM_TWIST,
  PROBLEM_FLIP,
  PROBLEM_PARITY,
} ProblemKind;

typedef struct {
  ProblemKind kind;
  StickerSet stickers; /* the ones to blame */
} Problem;

typedef struct {
  CubeStatus status;
  int n_unpainted;
  GArray *problems;  /* of Problem, the most telling first */
  StickerSet blamed; /* the stickers to mark */
} Verdict;

/* Judges any cube of any size. On a picture cube the centres' twists count too. */
Verdict *verdict_new(const Cube *cube, gboolean picture_cube);
void verdict_free(Verdict *verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Verdict, verdict_free)
