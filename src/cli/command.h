/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/options.h"
#include "cli/status.h"

struct Command {
  const char *name;      /* one word, or two */
  const char *arguments; /* as the help shows them; NULL when it takes none */
  const char *summary;   /* untranslated */
  const char *options;   /* their names, with spaces between */
  Status (*run)(const Options *options);
};

extern const Command command_solve, command_check, command_show, command_apply, command_scramble;
extern const Command command_order, command_export;
extern const Command command_tables_list, command_tables_build, command_tables_remove;
extern const Command command_times_import, command_times_export, command_times_stats;
