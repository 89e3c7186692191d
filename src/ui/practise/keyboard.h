/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "cube/move.h"

typedef enum {
  KEY_LAYOUT_LETTERS,
  KEY_LAYOUT_CSTIMER,
} KeyLayout;

/* Turns keys into moves, remembering how deep they reach into a large cube. `{0}` is the start. */
typedef struct {
  KeyLayout layout;
  int layers;      /* letters: a digit typed before the letter, or 0 */
  int left, right; /* csTimer: the further layers that each hand holds */
} Keyboard;

/* Whether the key is one of the layout's. `move` has no turns if it only changed the reach. */
gboolean keyboard_press(Keyboard *keyboard, guint keyval, guint keycode, GdkModifierType state,
                        int size, Move *move);
