/* SPDX-License-Identifier: MIT */

#pragma once

#include <epoxy/gl.h>

#include "render/look.h"

/* The textures that go on stickers. Cairo draws them, with the same code as the net's. */

enum {
  UNIT_EMBLEMS,
  UNIT_PICTURES,
};

/* The emblems have a layer for each colour, and then these. */
static inline int
decal_of_border(Border border)
{
  return N_COLOURS + (int)border - 1;
}

/* `{0}` is empty. */
typedef struct {
  GLuint emblems, pictures;
  /* What they were made from. */
  Skin skin;
  Lettering lettering;
} Decals;

/* Binds them to their units, first remaking any that the look, from look_resolve(), has changed. */
void decals_bind(Decals *decals, const Look *look);
void decals_clear(Decals *decals);
