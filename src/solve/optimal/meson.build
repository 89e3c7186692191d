solve_sources += files(
  'ball.c',
  'build.c',
  'choice.c',
  'coordinates.c',
  'kernel-avx2.c',
  'kernel.c',
  'openings.c',
  'optimal.c',
  'pruning.c',
  'round.c',
  'sizes.c',
  'tree.c',
)
