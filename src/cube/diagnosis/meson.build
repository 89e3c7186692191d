cube_sources += files(
  'orbit.c',
  'schemes.c',
  'twists.c',
  'validity.c',
)
