/* SPDX-License-Identifier: MIT */

#pragma once

#include "cube/document.h"

/* The next step of a solution for `cube`, with any change of grip that comes before it; the next
 * move when the solution has no explanations. NULL when the solution never has this cube at the
 * start of a step. Following one solution matters: halfway through a stage, a fresh one would
 * start by repairing what the stage has set aside. */
Playlist *hint_new(const Document *solution, const Cube *cube);
