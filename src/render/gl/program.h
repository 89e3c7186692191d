/* SPDX-License-Identifier: MIT */

#pragma once

#include <epoxy/gl.h>
#include <glib.h>

/* The shaders that draw tiles, for the current context, be it OpenGL or OpenGL ES. */

enum {
  ATTRIBUTE_VERTEX,
  ATTRIBUTE_TILE, /* the first of a Tile's groups */
  N_TILE_ATTRIBUTES = 5,
};

typedef struct {
  GLuint id;
  GLint rotation, projection, size, radius;
} Program;

/* Only a `decorated` program reads textures, which cost a software renderer dearly. */
gboolean program_build(Program *program, gboolean decorated, GError **error);
