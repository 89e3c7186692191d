/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

/* Like g_settings_new(), but a schema beside the executable comes first, so that the build tree
 * runs without being installed. */
GSettings *settings_new(const char *schema_id);

/* Keeps the "lettering" and "turn-duration" properties of a view to the main settings. */
void settings_bind_look(GSettings *settings, gpointer view);
