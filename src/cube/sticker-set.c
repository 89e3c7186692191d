/* SPDX-License-Identifier: MIT */

#include "cube/sticker-set.h"

void
sticker_set_add_piece(StickerSet *set, int size, int index)
{
  int stickers[3];
  const int count = sticker_get_piece(size, index, stickers);

  for (int i = 0; i < count; i++)
    sticker_set_add(set, stickers[i]);
}

void
sticker_set_add_all(StickerSet *set, const StickerSet *more)
{
  for (gsize i = 0; i < G_N_ELEMENTS(set->words); i++)
    set->words[i] |= more->words[i];
}

int
sticker_set_count(const StickerSet *set)
{
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(set->words); i++)
    count += __builtin_popcountll(set->words[i]);
  return count;
}

void
sticker_set_turn(StickerSet *set, int size, Move move)
{
  StickerSet turned = {0};

  for (int i = 0; i < sticker_count(size); i++)
    if (sticker_set_has(set, i))
      sticker_set_add(&turned, move_carry(size, move, i));
  *set = turned;
}
