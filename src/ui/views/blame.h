/* SPDX-License-Identifier: MIT */

#pragma once

#include "model/workspace.h"

/* The stickers that the views mark with a warning. None while a solution is followed: its cube may
 * be impossible, but then its last step points out the piece to put right. */
const StickerSet *views_get_blamed(FaceletWorkspace *workspace);
