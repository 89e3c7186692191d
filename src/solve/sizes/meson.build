solve_sources += files(
  'arrangement.c',
  'coordinate.c',
  'holding.c',
  'move-set.c',
  'scramble.c',
  'space.c',
  'track.c',
  'two.c',
)
