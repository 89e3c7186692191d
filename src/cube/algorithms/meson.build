cube_sources += files(
  'effect.c',
  'rewrite.c',
)
