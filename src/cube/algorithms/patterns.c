/* SPDX-License-Identifier: MIT */

#include "cube/algorithms/patterns.h"

#include <glib/gi18n-lib.h>

static const Pattern patterns[] = {
    {N_("Chequerboard"), "U2 D2 F2 B2 L2 R2"},
    {N_("Six Spots"), "U D' R L' F B' U D'"},
    {N_("Cube in a Cube"), "F L F U' R U F2 L2 U' L' B D' B' L2 U"},
    {N_("Cube in a Cube in a Cube"), "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'"},
    {N_("Superflip"), "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"},
    {N_("Four Spots"), "F2 B2 U D' R2 L2 U D'"},
    {N_("Plummer’s Cross"), "R2 L' D F2 R' D' R' L U' D R D B2 R' U D2"},
    {N_("Christman’s Cross"), "U F B' L2 U2 L2 F' B U2 L2 U"},
    {N_("Four Crosses"), "U2 R2 L2 F2 B2 D2 L2 R2 F2 B2"},
    {N_("Plus and Minus"), "U2 R2 L2 U2 R2 L2"},
    {N_("Six Hs"), "U2 B2 R2 D2 U2 R2 F2 U2"},
    {N_("Six Ts"), "F2 R2 U2 F' B D2 L2 F B"},
    {N_("Vertical Stripes"), "F U F R L2 B D' R D2 L D' B R2 L F U F"},
    {N_("Zigzag"), "R L F B R L F B R L F B"},
    {N_("Tetris"), "L R F B U' D' L' R'"},
    {N_("Gift Box"), "U B2 R2 B2 L2 F2 R2 D' F2 L2 B F' L F2 D U' R2 F' L' R'"},
    {N_("Anaconda"), "L U B' U' R L' B R' F B' D R D' F'"},
    {N_("Python"), "F2 R' B' U R' L F' L F' B D' R B L2"},
    {N_("Twisted Peaks"), "F B' U F U F U L B L2 B' U F' L U L' B"},
    {N_("Exchanged Peaks"), "F U2 L F L' B L U B' R' L' U R' D' F' B R2"},
    {N_("Twisted Rings"), "F D F' D2 L' B' U L D R U L' F' U L U2"},
    {N_("Duck Feet"), "U F R2 F' D' R U B2 U2 F' R2 F D B2 R B'"},
    {N_("Chicken Feet"), "F L' D' B' L F U F' D' F L2 B' R' U L2 D' F"},
    {N_("Chequerboard of Order Three"), "F B2 R' D2 B R U D' R L' D' F' R2 D F2 B'"},
};

const Pattern *
patterns_get(gsize *count)
{
  *count = G_N_ELEMENTS(patterns);
  return patterns;
}
