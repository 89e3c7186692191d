/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "model/workspace.h"

/* What to do now, in large letters: the stage, the step and the move. */

#define FACELET_TYPE_CARD (facelet_card_get_type())
G_DECLARE_FINAL_TYPE(FaceletCard, facelet_card, FACELET, CARD, GtkBox)

/* A `compact` card leaves out the picture of the stage. */
void facelet_card_update(FaceletCard *self, FaceletWorkspace *workspace, gboolean compact);
