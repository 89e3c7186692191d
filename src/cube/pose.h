/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/cube.h"
#include "cube/sticker-set.h"

/* A block of layers that is out of line with the rest. `{0}` is a cube at rest. */
typedef struct {
  Move layers; /* its own `turns` play no part */
  float turns; /* clockwise quarters, as seen from the face of `layers` */
} Swing;

/* What a 3D view shows at one instant. */
typedef struct {
  Cube cube;
  Swing swing;
  StickerSet focus, blamed; /* these travel with their stickers */
} Pose;
