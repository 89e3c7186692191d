cube_sources += files(
  'candidates.c',
  'misturn.c',
  'recovery.c',
  'trace.c',
)
