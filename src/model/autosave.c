/* SPDX-License-Identifier: MIT */

#include "model/autosave.h"

#include <glib/gi18n-lib.h>

#include "text/saved/saved.h"

enum {
  DELAY_MS = 400,
};

struct _FaceletAutosave {
  GObject parent_instance;

  FaceletWorkspace *workspace;
  GFile *file;
  guint timeout;
  guint64 changes;
  gboolean failing;

  GMutex lock; /* held while writing */
  guint64
      saved; /* `changes` at the last write, so that a slow thread cannot put back an old cube */
};

G_DEFINE_FINAL_TYPE(FaceletAutosave, facelet_autosave, G_TYPE_OBJECT)

static guint failed_signal;

typedef struct {
  Document *document;
  guint position;
  guint64 changes;
} Snapshot;

static Snapshot *
snapshot_new(const FaceletAutosave *self)
{
  Snapshot *snapshot = g_new0(Snapshot, 1);

  snapshot->document = facelet_workspace_dup_snapshot(self->workspace, &snapshot->position);
  snapshot->changes = self->changes;
  return snapshot;
}

static void
snapshot_free(Snapshot *snapshot)
{
  document_unref(snapshot->document);
  g_free(snapshot);
}

static gboolean
write_snapshot(FaceletAutosave *self, const Snapshot *snapshot, GError **error)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  g_autoptr(GFile) folder = g_file_get_parent(self->file);

  if (snapshot->changes <= self->saved)
    return TRUE;
  /* If this fails, so does the save, with the better message. */
  g_file_make_directory_with_parents(folder, NULL, NULL);
  if (!saved_save(self->file, snapshot->document, snapshot->position, NULL, error))
    return FALSE;
  self->saved = snapshot->changes;
  return TRUE;
}

static void
write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;

  if (write_snapshot(source, data, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void
on_written(GObject *source, GAsyncResult *result, gpointer data)
{
  FaceletAutosave *self = FACELET_AUTOSAVE(source);
  g_autoptr(GError) error = NULL;
  const gboolean was_failing = self->failing;

  self->failing = !g_task_propagate_boolean(G_TASK(result), &error);
  if (self->failing && !was_failing)
    g_signal_emit(self, failed_signal, 0, error->message);
}

static gboolean
on_timeout(gpointer data)
{
  FaceletAutosave *self = data;
  g_autoptr(GTask) task = g_task_new(self, NULL, on_written, NULL);

  self->timeout = 0;
  g_task_set_task_data(task, snapshot_new(self), (GDestroyNotify)snapshot_free);
  g_task_run_in_thread(task, write_in_thread);
  return G_SOURCE_REMOVE;
}

static void
on_changed(FaceletAutosave *self)
{
  self->changes++;
  if (self->timeout == 0)
    self->timeout = g_timeout_add(DELAY_MS, on_timeout, self);
}

FaceletAutosave *
facelet_autosave_new(FaceletWorkspace *workspace, const char *folder)
{
  FaceletAutosave *self = g_object_new(FACELET_TYPE_AUTOSAVE, NULL);

  self->workspace = g_object_ref(workspace);
  self->file = g_file_new_build_filename(folder, "open-cube.facelet", NULL);
  g_signal_connect_object(workspace, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  return self;
}

static gboolean
load(FaceletAutosave *self, GError **error)
{
  guint position;

  if (!g_file_query_exists(self->file, NULL))
    return TRUE;

  g_autoptr(Document) document = saved_load(self->file, &position, NULL, error);

  if (document == NULL)
    return FALSE;
  facelet_workspace_load(self->workspace, document, position);
  facelet_workspace_forget_history(self->workspace);
  g_clear_handle_id(&self->timeout, g_source_remove);
  self->changes = 0;
  return TRUE;
}

gboolean
facelet_autosave_restore(FaceletAutosave *self, GError **error)
{
  g_autoptr(GError) cause = NULL;

  if (load(self, &cause))
    return TRUE;

  g_autoptr(GFile) folder = g_file_get_parent(self->file);
  g_autoptr(GFile) kept = g_object_ref(self->file);

  if (g_error_matches(cause, SAVED_ERROR, SAVED_ERROR_NEWER)) {
    /* The newer Facelet will want its file again, so this one keeps another beside it. */
    g_autofree char *name = g_strdup_printf("open-cube-%d.facelet", SAVED_VERSION);

    g_object_unref(self->file);
    self->file = g_file_get_child(folder, name);
    load(self, NULL);
  } else {
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(now, "unreadable-%Y%m%d-%H%M%S.facelet");
    g_autoptr(GFile) aside = g_file_get_child(folder, name);

    if (g_file_move(self->file, aside, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL))
      g_set_object(&kept, aside);
  }

  g_autofree char *path = g_file_get_parse_name(kept);

  /* Translators: the first %s is a file's path, and the second is the reason. */
  g_set_error(error, cause->domain, cause->code,
              _("Your last cube could not be restored, and is kept in “%s”: %s"), path,
              cause->message);
  return FALSE;
}

void
facelet_autosave_flush(FaceletAutosave *self)
{
  Snapshot *snapshot = snapshot_new(self);
  g_autoptr(GError) error = NULL;

  g_clear_handle_id(&self->timeout, g_source_remove);
  if (!write_snapshot(self, snapshot, &error))
    g_signal_emit(self, failed_signal, 0, error->message);
  snapshot_free(snapshot);
}

static void
facelet_autosave_finalize(GObject *object)
{
  FaceletAutosave *self = FACELET_AUTOSAVE(object);

  g_clear_handle_id(&self->timeout, g_source_remove);
  g_object_unref(self->workspace);
  g_object_unref(self->file);
  g_mutex_clear(&self->lock);
  G_OBJECT_CLASS(facelet_autosave_parent_class)->finalize(object);
}

static void
facelet_autosave_class_init(FaceletAutosaveClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = facelet_autosave_finalize;
  failed_signal = g_signal_new("failed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
facelet_autosave_init(FaceletAutosave *self)
{
  g_mutex_init(&self->lock);
}
