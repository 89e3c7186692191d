/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/playlist.h"

enum {
  PICTURE_MAX_PIXELS = 512,
};

/* What a cube is made of, as opposed to how it is turned. */
typedef struct {
  guint32 rgb[N_COLOURS]; /* 0xRRGGBB */
  /* Twists count, and show: as part of the colour's picture, or else as an arrow. */
  gboolean picture_cube;
  GBytes *pictures[N_COLOURS]; /* square PNGs of at most PICTURE_MAX_PIXELS a side, or NULL */
} Skin;

/* The standard colours, without pictures. */
const Skin *skin_get_default(void);
/* `copy` takes its own references to the pictures, which skin_clear() drops. */
void skin_copy(const Skin *skin, Skin *copy);
void skin_clear(Skin *skin);
gboolean skin_equal(const Skin *a, const Skin *b);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Skin, skin_clear)

/* Immutable, and shared freely between threads. */
typedef struct {
  Cube start;
  Playlist *playlist; /* never NULL, often empty */
  Skin skin;
} Document;

/* NULL stands for an empty playlist and for the default skin. */
Document *document_new(const Cube *start, const Playlist *playlist, const Skin *skin);
Document *document_ref(const Document *document);
void document_unref(Document *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_unref)

/* The cube after the playlist's first `position` moves. */
void document_get_cube(const Document *document, guint position, Cube *cube);
