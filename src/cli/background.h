/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/options.h"

/* Starts `tables build fast` as a detached process of the lowest priority, so that later solves
 * are quicker though none has had to wait. It does nothing when the tables exist or are being
 * built, when the cache cannot be written, or when FACELET_NO_BACKGROUND_BUILD is set. */
void background_build_tables(const Options *options);
