/* SPDX-License-Identifier: MIT */

#pragma once

#include "model/workspace.h"

/* Keeps a workspace in a folder, within a second of each change, and off the main loop.
 *
 * The signal "failed" (const char *) gives the reason when saving stops working. */

#define FACELET_TYPE_AUTOSAVE (facelet_autosave_get_type())
G_DECLARE_FINAL_TYPE(FaceletAutosave, facelet_autosave, FACELET, AUTOSAVE, GObject)

FaceletAutosave *facelet_autosave_new(FaceletWorkspace *workspace, const char *folder);

/* Loads what was kept, if anything. It blocks, so call it before the window is shown. A file that
 * cannot be read is never overwritten, and the error says where it is. */
gboolean facelet_autosave_restore(FaceletAutosave *self, GError **error);
/* Blocks until the latest change is on disk. */
void facelet_autosave_flush(FaceletAutosave *self);
