/* SPDX-License-Identifier: MIT */

#include "times/fixture.h"

void
fixture_init(int *argc, char ***argv)
{
  g_setenv("TZ", "UTC", TRUE);
  g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

TimesStore *
fixture_open(void)
{
  g_autoptr(GError) error = NULL;
  TimesStore *store = times_store_open(NULL, &error);

  g_assert_no_error(error);
  return store;
}

char *
fixture_read(const char *name)
{
  g_autofree char *path = g_build_filename(SAMPLES_DIR, name, NULL);
  char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

gboolean
fixture_try_import(TimesStore *store, const char *text, MergeReport *report, GError **error)
{
  g_autoptr(GInputStream) stream =
      g_memory_input_stream_new_from_data(text, (gssize)strlen(text), NULL);

  return times_import_stream(store, stream, "Table", report, error);
}

MergeReport
fixture_import(TimesStore *store, const char *text)
{
  g_autoptr(GError) error = NULL;
  MergeReport report;

  fixture_try_import(store, text, &report, &error);
  g_assert_no_error(error);
  return report;
}

GPtrArray *
fixture_load(TimesStore *store)
{
  GPtrArray *lists = times_store_load_whole(store, ALL_LISTS, NULL);

  g_assert_nonnull(lists);
  return lists;
}

char *
fixture_dup_path(void)
{
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "facelet", NULL);

  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  return g_build_filename(folder, "times.db", NULL);
}

const TimedSolve *
fixture_get_solve(const GPtrArray *lists, guint list, guint index)
{
  g_assert_cmpuint(list, <, lists->len);

  const GPtrArray *solves = ((const TimesList *)lists->pdata[list])->solves;

  g_assert_cmpuint(index, <, solves->len);
  return solves->pdata[index];
}
