/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "solve/method.h"

/* A drop-down of the methods that do a size, which edits the "method" setting. */

#define FACELET_TYPE_METHOD_PICKER (facelet_method_picker_get_type())
G_DECLARE_FINAL_TYPE(FaceletMethodPicker, facelet_method_picker, FACELET, METHOD_PICKER, AdwBin)

void facelet_method_picker_update(FaceletMethodPicker *self, GSettings *settings, int size);

/* The chosen method, or the default one at a size that it does not do. */
const Method *settings_get_method(GSettings *settings, int size);
/* The choices for the "first-colour" setting, in its order. */
GListModel *first_colours_new(void);
