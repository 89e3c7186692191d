/* SPDX-License-Identifier: MIT */

#include "scene/picking.h"

#include "scene/panels.h"

/* Lets no ray slip between two faces by rounding. */
#define TOLERANCE 0.001F

/* How many `step`s from the panel's origin the point is. */
static float
count_steps(const Panel *panel, Point3 point, Point3 step)
{
  const Point3 offset = point_step(point, panel->origin, -1);

  return graphene_point3d_dot(&offset, &step) / graphene_point3d_dot(&step, &step);
}

int
pick_sticker(const Lens *lens, int size, graphene_point_t pixel)
{
  graphene_ray_t ray;

  lens_get_ray(lens, pixel, &ray);
  for (Face face = 0; face < N_FACES; face++) {
    const Panel panel = panel_of_face(size, face);
    graphene_plane_t plane;
    graphene_vec3_t normal;
    Point3 hit;

    if (panel_get_facing(&panel, lens) <= 0)
      continue;
    graphene_point3d_to_vec3(&panel.normal, &normal);
    graphene_plane_init(&plane, &normal, -1);
    graphene_ray_get_position_at(&ray, graphene_ray_get_distance_to_plane(&ray, &plane), &hit);

    const float row = count_steps(&panel, hit, panel.down);
    const float column = count_steps(&panel, hit, panel.right);

    if (row > -TOLERANCE && row < size + TOLERANCE && column > -TOLERANCE &&
        column < size + TOLERANCE)
      return sticker_index(size, face, MIN((int)row, size - 1), MIN((int)column, size - 1));
  }
  return NO_STICKER;
}

Point3
sticker_get_point(int size, int index)
{
  const Place place = sticker_place(size, index);
  const Panel panel = panel_of_face(size, place.face);

  return panel_get_point(&panel, place.row + 0.5F, place.column + 0.5F);
}

gboolean
locate_sticker(const Lens *lens, int size, int index, graphene_point_t *pixel)
{
  const Point3 point = sticker_get_point(size, index);
  const Vector normal = face_normal(sticker_place(size, index).face);

  *pixel = lens_project(lens, point);
  return lens_get_facing(lens, point, point_from_vector(normal)) > 0;
}
