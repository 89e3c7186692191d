/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/document.h"
#include "cube/recovery/misturn.h"

/* "My cube looks different": deduces the real cube from a face or two, by trying every misturn in
 * the moves made so far, and then pairs of them when no single one fits. */

enum {
  RECOVERY_MAX_MISTURNS = 2,
};

typedef struct {
  const Document *document;
  guint position;
  /* The real cube, with only the stickers entered so far painted. An odd size is held with its
   * centres where the document has them; an even size may be held in any one way. */
  Cube seen;
  const Cube *rejected; /* earlier answers that the user has said are wrong */
  int n_rejected;
} RecoveryQuestion;

typedef struct {
  int n_cubes;    /* how many different cubes fit, up to a few thousand */
  Face next_face; /* the most telling one to ask for; N_FACES when all have been seen */
  /* When any fits: the likeliest, held as `seen` is, and what led to it. No misturns means that
   * the cube is as it should be. */
  Cube cube;
  Misturn misturns[RECOVERY_MAX_MISTURNS];
  int n_misturns;
} RecoveryAnswer;

/* With nothing seen, it only chooses the first face. It may take seconds on a long playlist, so
 * keep it off the main loop. */
void recovery_deduce(const RecoveryQuestion *question, RecoveryAnswer *answer);

gboolean recovery_face_is_seen(const Cube *seen, Face face);
