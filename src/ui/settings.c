/* SPDX-License-Identifier: MIT */

#include "ui/settings.h"

enum {
  TURN_MS = 280,
};

static GSettingsSchema *
find_local_schema(const char *schema_id)
{
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);

  if (program == NULL)
    return NULL;

  g_autofree char *folder = g_path_get_dirname(program);
  g_autoptr(GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL);

  return source != NULL ? g_settings_schema_source_lookup(source, schema_id, FALSE) : NULL;
}

GSettings *
settings_new(const char *schema_id)
{
  g_autoptr(GSettingsSchema) schema = find_local_schema(schema_id);

  return schema != NULL ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(schema_id);
}

static gboolean
speed_to_duration(GValue *duration, GVariant *speed, gpointer data)
{
  g_value_set_int(duration, (int)(TURN_MS / g_variant_get_double(speed)));
  return TRUE;
}

void
settings_bind_look(GSettings *settings, gpointer view)
{
  g_settings_bind(settings, "lettering", view, "lettering", G_SETTINGS_BIND_GET);
  g_settings_bind_with_mapping(settings, "speed", view, "turn-duration", G_SETTINGS_BIND_GET,
                               speed_to_duration, NULL, NULL, NULL);
}
