/* SPDX-License-Identifier: MIT */

#include "scene/panels.h"

Panel
panel_of_face(int size, Face face)
{
  const Point3 normal = point_from_vector(face_normal(face));
  const Point3 right = point_from_vector(face_right(face));
  const Point3 down = point_from_vector(face_down(face));

  return (Panel){
      .face = face,
      .end_row = size,
      .end_column = size,
      .normal = normal,
      .origin = point_step(point_step(normal, right, -1), down, -1),
      .right = point_step((Point3){0}, right, 2.0F / size),
      .down = point_step((Point3){0}, down, 2.0F / size),
  };
}

/* Keeps the rows or columns, counting up along `direction`, that the slab's layers cross. */
static void
narrow(int size, Move slab, Vector direction, int *first, int *end)
{
  const int along = vector_dot(direction, face_normal(slab.face));

  if (along != 0) {
    *first = along > 0 ? size - slab.last : slab.first - 1;
    *end = *first + slab.last - slab.first + 1;
  }
}

static Panel
panel_of_slab(int size, Move slab, Face face)
{
  Panel panel = panel_of_face(size, face);
  int depth = 0;

  if (face == slab.face)
    depth = slab.first - 1;
  else if (face == face_opposite(slab.face))
    depth = size - slab.last;
  panel.inside = depth > 0;
  panel.origin = point_step(panel.origin, panel.normal, -2.0F * depth / size);
  narrow(size, slab, face_down(face), &panel.first_row, &panel.end_row);
  narrow(size, slab, face_right(face), &panel.first_column, &panel.end_column);
  return panel;
}

static void
swing_panel(Panel *panel, Swing swing)
{
  const Vector normal = face_normal(swing.layers.face);
  Point3 *const points[] = {&panel->normal, &panel->origin, &panel->right, &panel->down};
  graphene_matrix_t rotation;
  graphene_vec3_t axis;

  graphene_vec3_init(&axis, normal.x, normal.y, normal.z);
  graphene_matrix_init_rotate(&rotation, -90 * swing.turns, &axis);
  for (gsize i = 0; i < G_N_ELEMENTS(points); i++)
    graphene_matrix_transform_point3d(&rotation, points[i], points[i]);
}

int
panels_list(int size, Swing swing, const Lens *lens, Panel panels[MAX_PANELS])
{
  const Move block = swing.turns != 0 ? swing.layers : (Move){FACE_U, 1, size};
  const Move slabs[] = {
      {block.face, 1, block.first - 1}, block, {block.face, block.last + 1, size}};
  const Point3 axis = point_from_vector(face_normal(block.face));
  const float eye_layer = (1 - graphene_point3d_dot(&lens->eye, &axis)) * size / 2;
  /* The slab that is level with the eye, or nearest to that, comes last. */
  static const int orders[3][3] = {{2, 1, 0}, {0, 2, 1}, {0, 1, 2}};
  const int *order = orders[(eye_layer > block.first - 1) + (eye_layer > block.last)];
  int count = 0;

  for (int i = 0; i < 3; i++) {
    const Move slab = slabs[order[i]];

    for (Face face = 0; face < N_FACES && slab.first <= slab.last; face++) {
      panels[count] = panel_of_slab(size, slab, face);
      if (order[i] == 1)
        swing_panel(&panels[count], swing);
      count++;
    }
  }
  return count;
}

Point3
panel_get_centre(const Panel *panel)
{
  return panel_get_point(panel, (panel->first_row + panel->end_row) / 2.0F,
                         (panel->first_column + panel->end_column) / 2.0F);
}

float
panel_get_facing(const Panel *panel, const Lens *lens)
{
  return lens_get_facing(lens, panel_get_centre(panel), panel->normal);
}
