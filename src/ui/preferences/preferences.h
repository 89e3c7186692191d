/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "model/workspace.h"

#define FACELET_TYPE_PREFERENCES (facelet_preferences_get_type())
G_DECLARE_FINAL_TYPE(FaceletPreferences, facelet_preferences, FACELET, PREFERENCES,
                     AdwPreferencesWindow)

GtkWindow *facelet_preferences_new(GtkWindow *parent, FaceletWorkspace *workspace,
                                   GSettings *settings);
