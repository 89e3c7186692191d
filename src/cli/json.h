/* SPDX-License-Identifier: MIT */

#pragma once

#include <json-glib/json-glib.h>

#include "cube/cube.h"

/* Shorthand over JSON-GLib for the members that commands share. */

/* As Kociemba facelets, named after the centres. */
void json_set_cube(JsonObject *object, const char *name, const Cube *cube);
void json_set_moves(JsonObject *object, const char *name, int size, const Moves *moves);
/* These return the new, empty child, which its parent owns. */
JsonArray *json_add_array(JsonObject *object, const char *name);
JsonObject *json_add_object(JsonArray *array);

/* On one line. */
void json_append(GString *text, JsonObject *object);
void json_print(JsonObject *object);
