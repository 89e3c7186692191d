/* SPDX-License-Identifier: MIT */

#include "ui/playlist/rows.h"

struct _FaceletRows {
  GObject parent_instance;

  GArray *rows;
};

static void list_model_init(GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(FaceletRows, facelet_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type(GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items(GListModel *model)
{
  return FACELET_ROWS(model)->rows->len;
}

static gpointer
get_item(GListModel *model, guint position)
{
  return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init(GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

FaceletRows *
facelet_rows_new(void)
{
  return g_object_new(FACELET_TYPE_ROWS, NULL);
}

static void
add_row(FaceletRows *self, RowKind kind, guint index, guint start, guint end)
{
  const Row row = {kind, index, start, end};

  g_array_append_val(self->rows, row);
}

static void
add_step(FaceletRows *self, const Step *step, guint index)
{
  if (step->algorithm != NULL && step->end > step->start) {
    add_row(self, ROW_ALGORITHM, index, step->start, step->end);
    return;
  }
  if (step->text != NULL)
    add_row(self, ROW_STEP, index, step->start, step->end);
  for (guint move = step->start; move < step->end; move++)
    add_row(self, ROW_MOVE, move, move, move + 1);
}

void
facelet_rows_set_playlist(FaceletRows *self, const Playlist *playlist)
{
  const guint before = self->rows->len;

  g_array_set_size(self->rows, 0);
  g_list_model_items_changed(G_LIST_MODEL(self), 0, before, 0);

  for (guint i = 0; i < playlist->stages->len; i++) {
    const Stage *stage = playlist_get_stage(playlist, i);
    guint start, end;

    playlist_get_stage_range(playlist, i, &start, &end);
    if (playlist->stages->len > 1)
      add_row(self, ROW_STAGE, i, start, end);
    for (guint step = stage->first_step; step < stage->end_step; step++)
      add_step(self, playlist_get_step(playlist, step), step);
  }
  g_list_model_items_changed(G_LIST_MODEL(self), 0, 0, self->rows->len);
}

const Row *
facelet_rows_get(FaceletRows *self, guint position)
{
  return &g_array_index(self->rows, Row, position);
}

guint
facelet_rows_find_move(FaceletRows *self, guint move)
{
  for (guint i = 0; i < self->rows->len; i++) {
    const Row *row = facelet_rows_get(self, i);

    if ((row->kind == ROW_MOVE || row->kind == ROW_ALGORITHM) && move < row->end)
      return i;
  }
  return self->rows->len - 1;
}

static void
facelet_rows_finalize(GObject *object)
{
  g_array_unref(FACELET_ROWS(object)->rows);
  G_OBJECT_CLASS(facelet_rows_parent_class)->finalize(object);
}

static void
facelet_rows_class_init(FaceletRowsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = facelet_rows_finalize;
}

static void
facelet_rows_init(FaceletRows *self)
{
  self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
}
