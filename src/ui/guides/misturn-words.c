/* SPDX-License-Identifier: MIT */

#include "ui/guides/misturn-words.h"

#include <glib/gi18n-lib.h>

#include "text/reader/notation.h"

static const char *
get_format(const Misturn *misturn)
{
  switch (misturn->kind) {
  case MISTURN_DIRECTION:
    /* Translators: in this and the sentences like it, %u is the number of a move in the list and
     * %s is its notation. */
    return _("Move %u (%s) was turned the wrong way.");
  case MISTURN_AMOUNT:
    return ABS(misturn->made[0].turns) == 2
               ? _("Move %u (%s) got a half turn instead of a quarter.")
               : _("Move %u (%s) got a quarter turn instead of a half.");
  case MISTURN_FACE:
    return _("Move %u (%s) was made on another side.");
  case MISTURN_LAYERS:
    return _("Move %u (%s) was made with other layers.");
  case MISTURN_SKIPPED:
    return _("Move %u (%s) was left out.");
  case MISTURN_TWICE:
    return _("Move %u (%s) was made twice.");
  case MISTURN_SWAPPED:
    return _("Move %u (%s) changed places with the move after it.");
  case MISTURN_HOLDING:
    return _("From move %u (%s) on, the cube was held another way.");
  case MISTURN_AHEAD:
    return _("Move %u (%s) has been made already.");
  }
  g_return_val_if_reached(NULL);
}

char *
misturn_dup_sentence(const Misturn *misturn, const Playlist *playlist)
{
  g_autofree char *move =
      move_to_string(playlist->size, moves_get(playlist->moves, misturn->start));

  return g_strdup_printf(get_format(misturn), misturn->start + 1, move);
}
