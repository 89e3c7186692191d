/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/document.h"

/* The words of the file format, shared by its reader and its writer. */

/* Indexed by Colour, with the unpainted sticker last. */
#define SAVED_COLOUR_LETTERS "WRGYOB?"
#define SAVED_TWIST_DIGITS "0123"

static const char *const saved_face_keys[N_FACES] = {"Up",   "Right", "Front",
                                                     "Down", "Left",  "Back"};
static const char *const saved_colour_keys[N_COLOURS] = {"White",  "Red",    "Green",
                                                         "Yellow", "Orange", "Blue"};
static const char *const saved_kinds[] = {
    [PLAYLIST_MOVES] = "moves",
    [PLAYLIST_SCRAMBLE] = "scramble",
    [PLAYLIST_SOLUTION] = "solution",
    NULL,
};
