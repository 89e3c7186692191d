/* SPDX-License-Identifier: MIT */

#include "cube/document.h"

const Skin *
skin_get_default(void)
{
  static const Skin skin = {
      .rgb = {[COLOUR_WHITE] = 0xfafafa,
              [COLOUR_RED] = 0xd7202c,
              [COLOUR_GREEN] = 0x14a850,
              [COLOUR_YELLOW] = 0xffdd1f,
              [COLOUR_ORANGE] = 0xff8410,
              [COLOUR_BLUE] = 0x1a62dc},
  };

  return &skin;
}

void
skin_copy(const Skin *skin, Skin *copy)
{
  *copy = *skin;
  for (Colour colour = 0; colour < N_COLOURS; colour++)
    if (copy->pictures[colour] != NULL)
      g_bytes_ref(copy->pictures[colour]);
}

void
skin_clear(Skin *skin)
{
  for (Colour colour = 0; colour < N_COLOURS; colour++)
    g_clear_pointer(&skin->pictures[colour], g_bytes_unref);
}

static gboolean
same_picture(const GBytes *a, const GBytes *b)
{
  return a == b || (a != NULL && b != NULL && g_bytes_equal(a, b));
}

gboolean
skin_equal(const Skin *a, const Skin *b)
{
  for (Colour colour = 0; colour < N_COLOURS; colour++)
    if (a->rgb[colour] != b->rgb[colour] || !same_picture(a->pictures[colour], b->pictures[colour]))
      return FALSE;
  return a->picture_cube == b->picture_cube;
}

Document *
document_new(const Cube *start, const Playlist *playlist, const Skin *skin)
{
  g_return_val_if_fail(playlist == NULL || playlist->size == start->size, NULL);

  Document *document = g_atomic_rc_box_new0(Document);

  document->start = *start;
  document->playlist =
      playlist != NULL ? playlist_ref(playlist) : playlist_new(PLAYLIST_MOVES, start->size);
  skin_copy(skin != NULL ? skin : skin_get_default(), &document->skin);
  return document;
}

Document *
document_ref(const Document *document)
{
  return g_atomic_rc_box_acquire((Document *)document);
}

static void
clear_document(gpointer data)
{
  Document *document = data;

  playlist_unref(document->playlist);
  skin_clear(&document->skin);
}

void
document_unref(Document *document)
{
  g_atomic_rc_box_release_full(document, clear_document);
}

void
document_get_cube(const Document *document, guint position, Cube *cube)
{
  *cube = document->start;
  for (guint i = 0; i < MIN(position, document->playlist->moves->len); i++)
    cube_turn(cube, moves_get(document->playlist->moves, i));
}
