/* SPDX-License-Identifier: MIT */

#include "cli/status.h"

#include "cli/console.h"
#include "solve/method.h"

G_DEFINE_QUARK(facelet - status - error, status_error)

Status
status_from_error(const GError *error)
{
  if (error->domain == STATUS_ERROR)
    return (Status)error->code;
  if (error->domain != SOLVE_ERROR || error->code == SOLVE_ERROR_UNSUPPORTED)
    return STATUS_BAD_INPUT;
  return error->code == SOLVE_ERROR_CUBE ? STATUS_BAD_CUBE : STATUS_NO_ANSWER;
}

Status
status_report(const GError *error)
{
  status_refuse("%s", error->message);
  return status_from_error(error);
}

Status
status_refuse(const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  console_note("%s: %s", g_get_prgname(), message);
  return STATUS_BAD_INPUT;
}
