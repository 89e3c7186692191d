/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/job.h"
#include "cube/document.h"

/* Answers with a cube's stickers: as facelets, as JSON or, for --net, unfolded and on a terminal
 * in the skin's colours. `renamed` names them after the centres. */
void stickers_write(Job *job, const Cube *cube, const Skin *skin, gboolean renamed);
