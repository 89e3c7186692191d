/* SPDX-License-Identifier: MIT */

#include "render/gl/decals.h"

#include "render/sticker.h"

enum {
  EMBLEM_PIXELS = 192,
};

static void
allocate_layers(int side, int n_layers)
{
  for (int level = 0; side >> level > 0; level++)
    glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, side >> level, side >> level, n_layers, 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, NULL);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

static cairo_surface_t *
new_half(cairo_surface_t *surface)
{
  const int side = cairo_image_surface_get_width(surface);
  const int half_side = side / 2;
  cairo_surface_t *half = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, half_side, half_side);
  cairo_t *cr = cairo_create(half);

  cairo_scale(cr, (double)half_side / side, (double)half_side / side);
  cairo_set_source_surface(cr, surface, 0, 0);
  cairo_paint(cr);
  cairo_destroy(cr);
  return half;
}

/* Cairo makes the mipmaps: glGenerateMipmap() has a software driver compile shaders, which holds
 * the main loop for longer than all the rest of a frame. */
static void
upload_layer(int layer, int level, cairo_surface_t *surface)
{
  const int side = cairo_image_surface_get_width(surface);

  cairo_surface_flush(surface);
  glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, layer, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                  cairo_image_surface_get_data(surface));
  if (side > 1) {
    cairo_surface_t *half = new_half(surface);

    upload_layer(layer, level + 1, half);
    cairo_surface_destroy(half);
  }
}

static void
make_emblems(const Look *look)
{
  allocate_layers(EMBLEM_PIXELS, decal_of_border(N_BORDERS));
  for (int layer = 0; layer < decal_of_border(N_BORDERS); layer++) {
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, EMBLEM_PIXELS, EMBLEM_PIXELS);
    cairo_t *cr = cairo_create(surface);

    cairo_scale(cr, EMBLEM_PIXELS, EMBLEM_PIXELS);
    if (layer >= N_COLOURS)
      sticker_draw_border(cr, (Border)(layer - decal_of_border(BORDER_NONE)));
    else
      sticker_draw_emblem(cr, look, (Colour)layer);
    cairo_destroy(cr);
    upload_layer(layer, 0, surface);
    cairo_surface_destroy(surface);
  }
}

static void
make_pictures(const Look *look)
{
  gboolean any = FALSE;

  for (Colour colour = 0; colour < N_COLOURS; colour++)
    any |= look_get_picture(look, colour) != NULL;
  allocate_layers(any ? PICTURE_MAX_PIXELS : 1, N_COLOURS);
  for (Colour colour = 0; colour < N_COLOURS; colour++)
    if (look_get_picture(look, colour) != NULL)
      upload_layer((int)colour, 0, look_get_picture(look, colour));
}

static void
bind(GLuint *texture, int unit)
{
  if (*texture == 0)
    glGenTextures(1, texture);
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D_ARRAY, *texture);
}

void
decals_bind(Decals *decals, const Look *look)
{
  const gboolean new_skin = decals->emblems == 0 || !skin_equal(&decals->skin, look->skin);

  bind(&decals->pictures, UNIT_PICTURES);
  if (new_skin)
    make_pictures(look);
  bind(&decals->emblems, UNIT_EMBLEMS);
  if (new_skin || decals->lettering != look->lettering)
    make_emblems(look);

  skin_clear(&decals->skin);
  skin_copy(look->skin, &decals->skin);
  decals->lettering = look->lettering;
}

void
decals_clear(Decals *decals)
{
  glDeleteTextures(1, &decals->emblems);
  glDeleteTextures(1, &decals->pictures);
  skin_clear(&decals->skin);
  *decals = (Decals){0};
}
