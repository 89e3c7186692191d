/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/pose.h"
#include "scene/camera.h"

/* A swing cuts the cube into at most three rigid slabs. A panel is one flat side of a slab. */

enum {
  MAX_PANELS = 3 * N_FACES,
};

typedef struct {
  Face face;
  gboolean inside; /* a cut through the cube, without stickers */
  int first_row, end_row;
  int first_column, end_column;
  Point3 normal;
  Point3 origin;      /* where the top left corner of the whole face would be */
  Point3 right, down; /* one piece long */
} Panel;

/* A whole face at rest. */
Panel panel_of_face(int size, Face face);
/* Lists the panels, those of a slab before those of any that may hide it, and counts them. */
int panels_list(int size, Swing swing, const Lens *lens, Panel panels[MAX_PANELS]);

/* Rows and columns count pieces from the top left corner of the face. */
static inline Point3
panel_get_point(const Panel *panel, float row, float column)
{
  return point_step(point_step(panel->origin, panel->down, row), panel->right, column);
}

Point3 panel_get_centre(const Panel *panel);
/* As lens_get_facing(). */
float panel_get_facing(const Panel *panel, const Lens *lens);
