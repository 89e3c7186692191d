/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "cube/document.h"
#include "ui/playlist/rows.h"

/* One row of the playlist, of any RowKind. */

#define FACELET_TYPE_PLAYLIST_ROW (facelet_playlist_row_get_type())
G_DECLARE_FINAL_TYPE(FaceletPlaylistRow, facelet_playlist_row, FACELET, PLAYLIST_ROW, GtkBox)

GtkWidget *facelet_playlist_row_new(void);
void facelet_playlist_row_set(FaceletPlaylistRow *self, const Document *document, const Row *row);
/* Marks it as done, current or still to come. */
void facelet_playlist_row_set_position(FaceletPlaylistRow *self, guint position);
