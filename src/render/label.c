/* SPDX-License-Identifier: MIT */

#include "render/label.h"

#include <pango/pangocairo.h>

/* Text is laid out once at this size and scaled, so that any user space will do. */
#define FONT "Cantarell, Sans Bold 48px"
#define LINE_HEIGHT 68.0

static void
draw_aligned(cairo_t *cr, const char *text, graphene_rect_t box, double alignment)
{
  if (box.size.width <= 0 || box.size.height <= 0)
    return;

  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  PangoLayout *layout = pango_layout_new(context);
  PangoFontDescription *font = pango_font_description_from_string(FONT);
  PangoRectangle extents;

  pango_layout_set_font_description(layout, font);
  pango_layout_set_text(layout, text, -1);
  pango_layout_get_pixel_extents(layout, NULL, &extents);

  const double scale = MIN(box.size.height / LINE_HEIGHT, box.size.width / MAX(1, extents.width));

  cairo_save(cr);
  cairo_translate(cr, box.origin.x + box.size.width * alignment,
                  box.origin.y + box.size.height / 2);
  cairo_scale(cr, scale, scale);
  cairo_move_to(cr, -extents.width * alignment, -extents.height / 2.0);
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
  cairo_restore(cr);

  pango_font_description_free(font);
  g_object_unref(layout);
  g_object_unref(context);
}

void
label_draw(cairo_t *cr, const char *text, graphene_rect_t box)
{
  draw_aligned(cr, text, box, 0.5);
}

void
label_draw_left(cairo_t *cr, const char *text, graphene_rect_t box)
{
  draw_aligned(cr, text, box, 0);
}
