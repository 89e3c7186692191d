/* SPDX-License-Identifier: MIT */

#include "solve/method.h"

G_DEFINE_QUARK(facelet - solve - error, solve_error)

int
control_get_threads(const Control *control)
{
  return control->threads > 0 ? control->threads : (int)g_get_num_processors();
}

void
control_report(const Control *control, const Progress *progress)
{
  if (control->progress != NULL)
    control->progress(progress, control->user_data);
}
