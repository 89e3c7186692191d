/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/cube.h"

/* Gives each corner and edge sticker the twist that it has on its piece, so that face turns which
 * solve the cube leave it upright. Unknown pieces get 0, and centres keep their twists. */
void cube_derive_twists(Cube *cube);

/* After a whole-cube rotation, a face comes out whole but not upright. This turns all the stickers
 * of each colour together until its corners and edges are as cube_derive_twists() has them, so
 * that a centre's twist says how far off it is. */
void cube_normalise_twists(Cube *cube);
