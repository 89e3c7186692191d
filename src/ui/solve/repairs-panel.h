/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "ui/views/net-view.h"

/* Why a cube is impossible, and the likeliest ways out. It previews them on the net that it is
 * given, and works only while it is on screen. */

#define FACELET_TYPE_REPAIRS_PANEL (facelet_repairs_panel_get_type())
G_DECLARE_FINAL_TYPE(FaceletRepairsPanel, facelet_repairs_panel, FACELET, REPAIRS_PANEL, AdwBin)

GtkWidget *facelet_repairs_panel_new(FaceletWorkspace *workspace, FaceletNetView *net);
