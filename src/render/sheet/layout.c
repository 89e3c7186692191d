/* SPDX-License-Identifier: MIT */

#include "render/sheet/layout.h"

#include <glib/gi18n-lib.h>

#include "text/reader/notation.h"
#include "text/words.h"

enum {
  /* Beyond these, pictures would make a book, or a file of many tens of megabytes. */
  MAX_PICTURED_MOVES = 1000,
  MAX_PICTURED_STICKERS = 200000,
  MAX_PICTURED_STAGES = 100,
};

enum {
  GAP = 6,
  GOAL_SIDE = 60,
  CHECK_SIDE = 110,
  NET_WIDTH = 320,
  NET_HEIGHT = 260,
  MOVE_HEIGHT = 13,
  NUMBER_WIDTH = 42,
  NOTATION_COLUMNS = 8,
};

typedef struct {
  const Playlist *playlist;
  gboolean pictured;
  int columns;
  GPtrArray *pages;
  float y;
  Cube cube; /* after `position` moves */
  guint position;
  StickerSet focus;
} Layout;

static void
clear_item(gpointer data)
{
  const Item *item = data;

  g_free(item->text);
  g_free(item->figure);
}

static void
add_item(const Layout *layout, Item item)
{
  g_array_append_val(layout->pages->pdata[layout->pages->len - 1], item);
}

static void
put_text(const Layout *layout, const char *text, Style style, float x, float y, float width)
{
  add_item(layout, (Item){ITEM_TEXT, {{x, y}, {width, 0}}, style, g_strdup(text)});
}

static void
put_cube(const Layout *layout, const Figure *figure, float x, float y, float side)
{
  add_item(layout,
           (Item){ITEM_CUBE, {{x, y}, {side, side}}, .figure = g_memdup2(figure, sizeof *figure)});
}

/* From `x` to the right margin. */
static void
add_paragraph(Layout *layout, const char *text, Style style, float x)
{
  put_text(layout, text, style, x, layout->y, PAGE_WIDTH - x);
  layout->y += type_measure(text, style, PAGE_WIDTH - x) + GAP / 2.0F;
}

static void
add_check(Layout *layout, const char *text)
{
  put_cube(layout, &(Figure){layout->cube}, 0, layout->y, CHECK_SIDE);
  put_text(layout, text, STYLE_STRONG, CHECK_SIDE + GAP, layout->y + CHECK_SIDE / 2.0F - GAP,
           PAGE_WIDTH - CHECK_SIDE - GAP);
  layout->y += CHECK_SIDE + GAP;
}

static void
add_page(Layout *layout)
{
  GArray *items = g_array_new(FALSE, FALSE, sizeof(Item));

  g_array_set_clear_func(items, clear_item);
  g_ptr_array_add(layout->pages, items);
  layout->y = 0;
}

static void
make_room(Layout *layout, float height)
{
  if (layout->y + height <= PAGE_HEIGHT - FOOTER_HEIGHT)
    return;
  add_page(layout);
  if (!layout->pictured && layout->position < layout->playlist->moves->len) {
    g_autofree char *text =
        g_strdup_printf(_("Before move %u, the cube looks like this."), layout->position + 1);

    add_check(layout, text);
  }
}

static float
cell_width(const Layout *layout)
{
  return (float)(PAGE_WIDTH - (layout->pictured ? 0 : NUMBER_WIDTH)) / layout->columns;
}

static float
measure_row(const Layout *layout, guint end)
{
  float captions = 0;

  if (layout->position == end)
    return 0;
  if (!layout->pictured)
    return MOVE_HEIGHT + GAP / 2.0F;
  for (guint i = layout->position; i < MIN(end, layout->position + layout->columns); i++) {
    g_autofree char *words =
        move_dup_summary(layout->cube.size, moves_get(layout->playlist->moves, i));

    captions = MAX(captions, type_measure(words, STYLE_CAPTION, cell_width(layout) - GAP));
  }
  return cell_width(layout) + MOVE_HEIGHT + captions + GAP;
}

static void
put_move(const Layout *layout, Move move, int column)
{
  const float width = cell_width(layout), x = column * width;
  g_autofree char *notation = move_to_string(layout->cube.size, move);

  if (!layout->pictured) {
    put_text(layout, notation, STYLE_MOVE, NUMBER_WIDTH + x, layout->y, width);
    return;
  }

  g_autofree char *number = g_strdup_printf("%u", layout->position + 1);
  g_autofree char *words = move_dup_summary(layout->cube.size, move);
  const float y = layout->y + width;

  put_cube(layout, &(Figure){layout->cube, .focus = layout->focus, .arrow = move}, x, layout->y,
           width);
  put_text(layout, number, STYLE_ASIDE, x, y + 1, width);
  put_text(layout, notation, STYLE_MOVE, x, y, width);
  put_text(layout, words, STYLE_CAPTION, x + GAP / 2.0F, y + MOVE_HEIGHT, width - GAP);
}

static void
add_row(Layout *layout, guint end)
{
  const float height = measure_row(layout, end);

  make_room(layout, height);
  if (!layout->pictured) {
    g_autofree char *number = g_strdup_printf("%u", layout->position + 1);

    put_text(layout, number, STYLE_ASIDE, 0, layout->y + 1, NUMBER_WIDTH);
  }
  for (int column = 0; column < layout->columns && layout->position < end; column++) {
    const Move move = moves_get(layout->playlist->moves, layout->position);

    put_move(layout, move, column);
    cube_turn(&layout->cube, move);
    sticker_set_turn(&layout->focus, layout->cube.size, move);
    layout->position++;
  }
  layout->y += height;
}

static char *
dup_algorithm(const Playlist *playlist, const Step *step)
{
  const guint run = (step->end - step->start) / step->repeats;
  g_autoptr(Moves) moves = moves_new_range(playlist->moves, step->start, step->start + run);
  g_autofree char *notation = moves_to_string(playlist->size, moves);

  if (step->repeats == 1)
    /* Translators: the name of a sequence of moves, and its notation. */
    return g_strdup_printf(_("%s: %s"), step->algorithm, notation);
  /* Translators: the name of a sequence of moves, its notation, and how often to make it. */
  return g_strdup_printf(ngettext("%s: %s, %d time", "%s: %s, %d times", step->repeats),
                         step->algorithm, notation, step->repeats);
}

/* Its words, and the first row of moves, which stays on their page. */
static float
measure_step_start(const Layout *layout, const Step *step)
{
  return (step->text != NULL ? type_measure(step->text, STYLE_BODY, PAGE_WIDTH) + GAP : 0) +
         (step->algorithm != NULL ? MOVE_HEIGHT + GAP : 0) + measure_row(layout, step->end);
}

static void
add_step(Layout *layout, const Step *step)
{
  make_room(layout, measure_step_start(layout, step));
  if (step->text != NULL)
    add_paragraph(layout, step->text, STYLE_BODY, 0);
  if (step->algorithm != NULL) {
    g_autofree char *algorithm = dup_algorithm(layout->playlist, step);

    add_paragraph(layout, algorithm, STYLE_STRONG, 0);
  }
  layout->focus = step->focus;
  while (layout->position < step->end)
    add_row(layout, step->end);
  layout->y += GAP;
}

static void
put_goal(const Layout *layout, guint index)
{
  Figure figure = {layout->cube, playlist_get_stage(layout->playlist, index)->goal};
  const float x = PAGE_WIDTH - GOAL_SIDE;
  guint start, end;

  playlist_get_stage_range(layout->playlist, index, &start, &end);
  for (guint i = start; i < end; i++)
    cube_turn(&figure.cube, moves_get(layout->playlist->moves, i));
  put_cube(layout, &figure, x, layout->y, GOAL_SIDE);
  /* Translators: beside a picture of the cube after a stage. */
  put_text(layout, _("Goal"), STYLE_CAPTION, x - GOAL_SIDE / 2.0F - GAP,
           layout->y + GOAL_SIDE / 2.0F - GAP, GOAL_SIDE / 2.0F + GAP);
}

static void
add_stage_heading(Layout *layout, guint index)
{
  const Playlist *playlist = layout->playlist;
  const Stage *stage = playlist_get_stage(playlist, index);
  const gboolean is_empty = stage->first_step == stage->end_step;
  const gboolean with_goal = !is_empty && playlist->stages->len <= MAX_PICTURED_STAGES &&
                             sticker_set_count(&stage->goal) > 0;
  const float width = PAGE_WIDTH - 2 * GOAL_SIDE;
  /* Translators: the number and the title of a stage. */
  g_autofree char *title = g_strdup_printf(_("Stage %u: %s"), index + 1, stage->title);
  const float title_height = type_measure(title, STYLE_HEADING, width);
  const float height = MAX(title_height + 2 * GAP, with_goal ? GOAL_SIDE : 0);

  make_room(layout, height + GAP +
                        (is_empty ? MOVE_HEIGHT
                                  : measure_step_start(
                                        layout, playlist_get_step(playlist, stage->first_step))));
  add_item(layout, (Item){ITEM_RULE, {{0, layout->y}, {PAGE_WIDTH, 0.5F}}});
  layout->y += GAP / 2.0F;
  put_text(layout, title, STYLE_HEADING, 0, layout->y + (height - title_height) / 2, width);
  if (with_goal)
    put_goal(layout, index);
  layout->y += height;
  if (is_empty) {
    add_paragraph(layout, _("This stage is done already."), STYLE_BODY, 0);
    layout->y += GAP;
  }
}

static const char *
get_title(const Playlist *playlist)
{
  if (playlist->kind == PLAYLIST_SOLUTION)
    return _("How to Solve This Cube");
  if (playlist->kind == PLAYLIST_SCRAMBLE)
    return _("How to Scramble the Cube");
  return playlist->moves->len > 0 ? _("A Cube and Its Moves") : _("A Cube");
}

static const char *
get_legend(const Layout *layout)
{
  if (layout->pictured)
    return _("Each picture shows the cube before its move. Turn the layer under the arrow a "
             "quarter of the way round, or halfway when the arrow says ×2. Keep holding the cube "
             "the same way, unless a move turns the whole cube.");
  return _("U is the top, D the bottom, R the right, L the left, F the front and B the back. Turn "
           "that side a quarter clockwise, as seen from that side; ' means anticlockwise, and 2 at "
           "the end a half turn. 3R is the third layer from the right, Rw the outer two together, "
           "and 3Rw the outer three. M, E and S are the middle layers, turned like L, D and F; "
           "x, y and z turn the whole cube like R, U and F.");
}

static void
add_start(Layout *layout)
{
  const int size = layout->cube.size, count = moves_count(size, layout->playlist->moves);
  const float x = NET_WIDTH + 3 * GAP, side = PAGE_WIDTH - x;
  g_autofree char *holding = cube_dup_holding(&layout->cube);
  /* Translators: the three sides of the cube, and a number of moves. */
  g_autofree char *facts = g_strdup_printf(
      ngettext("%d×%d×%d, %d move", "%d×%d×%d, %d moves", count), size, size, size, count);

  add_paragraph(layout, get_title(layout->playlist), STYLE_TITLE, 0);
  add_paragraph(layout, facts, STYLE_ASIDE, 0);
  layout->y += GAP;
  add_paragraph(layout, _("Check that your cube matches these pictures before you start."),
                STYLE_BODY, 0);
  add_item(layout, (Item){ITEM_NET,
                          {{0, layout->y}, {NET_WIDTH, NET_HEIGHT}},
                          .figure = g_memdup2(&(Figure){layout->cube}, sizeof(Figure))});
  put_cube(layout, &(Figure){layout->cube}, x, layout->y + 3 * GAP, side);
  if (holding != NULL)
    put_text(layout, holding, STYLE_MOVE, x, layout->y + 3 * GAP + side, side);
  layout->y += NET_HEIGHT + GAP;
  if (layout->playlist->moves->len > 0)
    add_paragraph(layout, get_legend(layout), STYLE_BODY, 0);
  layout->y += GAP;
}

static void
add_end(Layout *layout)
{
  if (layout->playlist->moves->len == 0)
    return;
  make_room(layout, CHECK_SIDE);
  add_check(layout, cube_is_solved(&layout->cube) ? _("The cube is solved.")
                                                  : _("At the end, the cube looks like this."));
}

static int
choose_columns(const Layout *layout)
{
  if (!layout->pictured)
    return NOTATION_COLUMNS;
  return layout->cube.size > 3 ? 6 : 7;
}

GPtrArray *
layout_new_pages(const Document *document)
{
  const Playlist *playlist = document->playlist;
  Layout layout = {
      .playlist = playlist,
      .pictured = playlist->moves->len <= MAX_PICTURED_MOVES &&
                  playlist->moves->len * sticker_count(playlist->size) <= MAX_PICTURED_STICKERS,
      .pages = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
      .cube = document->start,
  };

  layout.columns = choose_columns(&layout);
  add_page(&layout);
  add_start(&layout);
  for (guint index = 0; index < playlist->stages->len; index++) {
    const Stage *stage = playlist_get_stage(playlist, index);

    if (playlist->stages->len > 1)
      add_stage_heading(&layout, index);
    for (guint step = stage->first_step; step < stage->end_step; step++)
      add_step(&layout, playlist_get_step(playlist, step));
  }
  add_end(&layout);
  return layout.pages;
}
