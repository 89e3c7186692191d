/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/pose.h"
#include "scene/camera.h"

/* Turns a drag that began on a sticker into a swing of its layer, and in the end into a move.
 * Offsets are pixels from where the drag began; times are the milliseconds of input events. */

typedef struct {
  Swing swing; /* at rest until the drag has shown its direction */

  /* Private. */
  int size, sticker;
  gboolean whole_cube, aimed;
  graphene_point_t ways[2]; /* pixels to a quarter turn along the face's rows and its columns */
  graphene_point_t way;     /* the one that was chosen */
  struct {
    guint32 time;
    float turns;
  } marks[2]; /* two recent moments to measure speed from, the older first */
} Swipe;

void swipe_begin(Swipe *swipe, const Lens *lens, int size, int sticker, gboolean whole_cube,
                 guint32 time);
/* FALSE while the drag is too short to tell which layer it means. */
gboolean swipe_update(Swipe *swipe, graphene_point_t offset, guint32 time);
/* The move that letting go makes, of no turns when the layer springs back. `rest` is how far the
 * layer is then from lying in line. */
Move swipe_end(const Swipe *swipe, guint32 time, Swing *rest);
