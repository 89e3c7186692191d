/* SPDX-License-Identifier: MIT */

#include "scene/swipe.h"

#include <math.h>

#include "scene/picking.h"

#define AIM_PIXELS 8.0F
/* A face seen nearly edge on would otherwise spin at a touch. */
#define MIN_FORESHORTENING 0.6F
#define FLICK_MIN_PIXELS 20.0F
#define FLICK_PIXELS_PER_MS 0.25F
#define MARK_INTERVAL_MS 50

static float
length_of(graphene_point_t vector)
{
  return hypotf(vector.x, vector.y);
}

/* In pixels. */
static float
distance_along(graphene_point_t offset, graphene_point_t way)
{
  return (offset.x * way.x + offset.y * way.y) / length_of(way);
}

/* A layer that turns by one radian slides its stickers one unit along their face, so at this
 * rate the sticker stays under the pointer. */
static graphene_point_t
find_way(const Lens *lens, Point3 point, Vector direction)
{
  const float step = 0.1F;
  const graphene_point_t from = lens_project(lens, point);
  const graphene_point_t to =
      lens_project(lens, point_step(point, point_from_vector(direction), step));
  const graphene_point_t way = {(to.x - from.x) / step, (to.y - from.y) / step};
  const float length = length_of(way);
  const float stretch = G_PI_2 * MAX(length, MIN_FORESHORTENING * lens->scale) / length;

  return (graphene_point_t){way.x * stretch, way.y * stretch};
}

void
swipe_begin(Swipe *swipe, const Lens *lens, int size, int sticker, gboolean whole_cube,
            guint32 time)
{
  const Face face = sticker_place(size, sticker).face;
  const Point3 point = sticker_get_point(size, sticker);

  *swipe = (Swipe){
      .size = size,
      .sticker = sticker,
      .whole_cube = whole_cube,
      .ways = {find_way(lens, point, face_right(face)), find_way(lens, point, face_down(face))},
      .marks = {{time}, {time}},
  };
}

static void
aim(Swipe *swipe, graphene_point_t offset)
{
  const int size = swipe->size;
  const Face face = sticker_place(size, swipe->sticker).face;
  const gboolean down =
      fabsf(distance_along(offset, swipe->ways[1])) > fabsf(distance_along(offset, swipe->ways[0]));
  const Face towards = face_from_normal(down ? face_down(face) : face_right(face));
  /* The face whose clockwise turn carries this one towards that. */
  const Face axis = face_turn(towards, face, 1);
  const int layer =
      (size + 1 - vector_dot(sticker_position(size, swipe->sticker), face_normal(axis))) / 2;

  swipe->swing.layers = swipe->whole_cube ? (Move){axis, 1, size} : (Move){axis, layer, layer};
  swipe->way = swipe->ways[down];
  swipe->aimed = TRUE;
}

gboolean
swipe_update(Swipe *swipe, graphene_point_t offset, guint32 time)
{
  if (!swipe->aimed && length_of(offset) < AIM_PIXELS)
    return FALSE;
  if (!swipe->aimed)
    aim(swipe, offset);

  swipe->swing.turns = distance_along(offset, swipe->way) / length_of(swipe->way);
  if (time - swipe->marks[1].time >= MARK_INTERVAL_MS) {
    swipe->marks[0] = swipe->marks[1];
    swipe->marks[1].time = time;
    swipe->marks[1].turns = swipe->swing.turns;
  }
  return TRUE;
}

/* Whether the layer was let go while moving briskly away from where it began. */
static gboolean
is_flick(const Swipe *swipe, guint32 time)
{
  const float turns = swipe->swing.turns;
  const float pixels_per_turn = copysignf(length_of(swipe->way), turns);
  const int mark = time - swipe->marks[1].time >= MARK_INTERVAL_MS;
  const float recent = (turns - swipe->marks[mark].turns) * pixels_per_turn;

  return turns * pixels_per_turn >= FLICK_MIN_PIXELS &&
         recent >= FLICK_PIXELS_PER_MS * MAX(1, time - swipe->marks[mark].time);
}

Move
swipe_end(const Swipe *swipe, guint32 time, Swing *rest)
{
  const Move layers = swipe->swing.layers;
  int turns = (int)lroundf(swipe->swing.turns);

  /* A flick only ever completes the first quarter: a brisk, generous swipe means one turn. */
  if (turns == 0 && is_flick(swipe, time))
    turns = swipe->swing.turns > 0 ? 1 : -1;
  *rest = (Swing){layers, swipe->swing.turns - turns};
  if (turns % 4 == 0)
    return (Move){0};
  return move_normalise(swipe->size, move_layers(layers.face, layers.first, layers.last, turns));
}
