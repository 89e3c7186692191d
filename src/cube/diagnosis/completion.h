/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/cube.h"

/* Paints every sticker that can have only one colour if the cube is to be solvable, in any colour
 * scheme, and counts them. A cube that no painting makes solvable gets none. Twists are left as
 * they are, and `completed` may be `cube`. */
int cube_complete(const Cube *cube, Cube *completed);
