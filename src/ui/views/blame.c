/* SPDX-License-Identifier: MIT */

#include "ui/views/blame.h"

const StickerSet *
views_get_blamed(FaceletWorkspace *workspace)
{
  static const StickerSet none;

  if (facelet_workspace_get_document(workspace)->playlist->kind == PLAYLIST_SOLUTION)
    return &none;
  return &facelet_workspace_get_verdict(workspace)->blamed;
}
