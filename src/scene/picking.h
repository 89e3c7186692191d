/* SPDX-License-Identifier: MIT */

#pragma once

#include "scene/camera.h"

/* Between pixels and the stickers of a cube at rest. */

/* The sticker whose piece is seen at a pixel, or NO_STICKER. */
int pick_sticker(const Lens *lens, int size, graphene_point_t pixel);
/* The middle of a sticker. */
Point3 sticker_get_point(int size, int index);
/* The pixel of that middle; FALSE when the sticker faces away. */
gboolean locate_sticker(const Lens *lens, int size, int index, graphene_point_t *pixel);
