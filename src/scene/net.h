/* SPDX-License-Identifier: MIT */

#pragma once

#include <graphene.h>

#include "cube/geometry.h"

/* Where the faces and stickers of the net lie, in pixels. Left is always left, whatever the
 * direction of the text.
 *
 *       U
 *     L F R B
 *       D
 */

typedef struct {
  int size;
  Face enlarged;      /* the only face shown, or N_FACES for the whole net */
  float label_height; /* of the strip above the side faces, or around the enlarged one */
  float cell;         /* from one sticker to the next */
  float rim;          /* between a face's cells and its edge */
  graphene_rect_t faces[N_FACES];
} Net;

/* As large as fits, in the middle. A `label_height` of 0 leaves no room for labels. */
void net_init(Net *net, int size, Face enlarged, float width, float height, float label_height);
/* The room that gives each face a side of `face_side`. */
graphene_size_t net_measure(Face enlarged, float face_side, float label_height);

gboolean net_shows(const Net *net, Face face);
/* Of a sticker on a face that is shown. */
graphene_rect_t net_get_cell(const Net *net, int index);
/* NO_STICKER outside the faces. */
int net_pick(const Net *net, graphene_point_t pixel);

/* The next sticker in the direction of a unit step across the net, or `index` at its end. Up and
 * down from the side faces lead to the top and the bottom. */
int net_step(int size, int index, int rows, int columns);
/* The sticker `steps` further in the order of typing, face by face in ULFRBD, or NO_STICKER. */
int net_advance(int size, int index, int steps);
