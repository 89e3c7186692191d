/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/pose.h"
#include "render/look.h"
#include "scene/camera.h"

/* The 3D cube in OpenGL 3.3 or OpenGL ES 3.0, at any size in one draw call. Every function needs
 * the context that gl_cube_new() had to be current. */

typedef struct GlCube GlCube;

/* Fails when the context is too old. Errors are for logs, and not translated. */
GlCube *gl_cube_new(GError **error);
void gl_cube_free(GlCube *gl);

/* Fills the bound framebuffer, which is `width` by `height` of the lens's pixels around its centre
 * with `scale` device pixels to each. The background is transparent. Suggestions are not shown. */
gboolean gl_cube_draw(GlCube *gl, const Lens *lens, int width, int height, int scale,
                      const Cube *cube, Swing swing, const Look *look, GError **error);
