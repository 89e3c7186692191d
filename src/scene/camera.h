/* SPDX-License-Identifier: MIT */

#pragma once

#include <graphene.h>

#include "cube/move.h"

/* The cube fills -1 to 1 on each axis, whatever its size. Pixels count from the top left. */

typedef graphene_point3d_t Point3;

static inline Point3
point_from_vector(Vector vector)
{
  return (Point3){vector.x, vector.y, vector.z};
}

static inline Point3
point_step(Point3 from, Point3 direction, float amount)
{
  return (Point3){from.x + direction.x * amount, from.y + direction.y * amount,
                  from.z + direction.z * amount};
}

/* A turntable: it circles the top of a held cube, so the horizon never tilts. */
typedef struct {
  graphene_quaternion_t holding;
  float yaw, pitch; /* degrees to the right of the front, and above it */
  float zoom;       /* 1 at home */
} Camera;

/* Sees the front best, and the top and the right side too. */
Camera camera_home(void);
/* Nearly square on to `front`, with its neighbour `top` above it. */
Camera camera_facing(Face front, Face top);
gboolean camera_is_home(const Camera *camera);
/* In degrees by which the near side of the cube goes right and down. Stops at the poles. */
void camera_orbit(Camera *camera, float right, float down);
/* Only cubes too large to be read whole may grow beyond the view. */
void camera_zoom(Camera *camera, int size, float factor);
Camera camera_interpolate(const Camera *from, const Camera *to, float progress);
/* Renames a move from the faces as the camera sees them to the cube's own. */
Move camera_move_as_seen(const Camera *camera, int size, Move move);

/* A camera aimed at the middle of a rectangle of pixels. */
typedef struct {
  graphene_matrix_t rotation; /* from the cube's axes to the viewer's */
  Point3 eye;
  graphene_point_t centre;
  float scale;  /* pixels to a unit at the cube's centre */
  float radius; /* in pixels, of the circle that the cube never leaves */
} Lens;

void lens_init(Lens *lens, const Camera *camera, float width, float height);
graphene_point_t lens_project(const Lens *lens, Point3 point);
void lens_get_ray(const Lens *lens, graphene_point_t pixel, graphene_ray_t *ray);
/* The cosine between a surface's normal and the way to the eye: positive when it can be seen. */
float lens_get_facing(const Lens *lens, Point3 point, Point3 normal);
/* From the viewer's axes to OpenGL's clip space, for a viewport around the same centre. */
void lens_get_projection(const Lens *lens, float width, float height, graphene_matrix_t *matrix);
