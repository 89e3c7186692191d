/* SPDX-License-Identifier: MIT */

#pragma once

#include "render/look.h"
#include "scene/net.h"

/* Draws the faces that the net shows, over whatever is there. The faces' names, when the net has
 * room for them, are in `ink`. An enlarged face has its neighbours' centre colours beside it. */
void net_draw(cairo_t *cr, const Net *net, const Cube *cube, const Look *look, Rgb ink);
