solve_sources += files(
  'cache.c',
  'file.c',
  'parallel.c',
  'room.c',
  'table.c',
)
