/* SPDX-License-Identifier: MIT */

#pragma once

#include <cairo.h>
#include <graphene.h>

/* Draws bold plain text in the current source, centred in a box and made smaller where the box is
 * too narrow for it. */
void label_draw(cairo_t *cr, const char *text, graphene_rect_t box);
/* The same, against the left of the box. */
void label_draw_left(cairo_t *cr, const char *text, graphene_rect_t box);
