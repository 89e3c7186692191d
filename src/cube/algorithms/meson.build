cube_sources += files(
  'effect.c',
  'patterns.c',
  'rewrite.c',
)
