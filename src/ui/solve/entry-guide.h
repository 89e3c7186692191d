/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/views/net-view.h"

/* "Enter my cube": the centres, then the six faces one by one. It enlarges each face on the net
 * that it is given, and keeps nothing but its place: the paint is in the workspace.
 *
 * The signal "moved" comes when it starts, changes face or is left. */

#define FACELET_TYPE_ENTRY_GUIDE (facelet_entry_guide_get_type())
G_DECLARE_FINAL_TYPE(FaceletEntryGuide, facelet_entry_guide, FACELET, ENTRY_GUIDE, GtkBox)

FaceletEntryGuide *facelet_entry_guide_new(FaceletWorkspace *workspace, FaceletNetView *net);

/* Goes on from the first face that has an unpainted sticker. Even sizes always start at the front,
 * because without centres each holding can only be told from the one before. */
void facelet_entry_guide_start(FaceletEntryGuide *self);
void facelet_entry_guide_leave(FaceletEntryGuide *self);
gboolean facelet_entry_guide_is_active(FaceletEntryGuide *self);
/* How the real cube should be held now. FALSE when that is the usual way. */
gboolean facelet_entry_guide_get_holding(FaceletEntryGuide *self, Face *front, Face *top);
/* Page Up and Page Down change the face. */
gboolean facelet_entry_guide_handle_key(FaceletEntryGuide *self, guint keyval);
