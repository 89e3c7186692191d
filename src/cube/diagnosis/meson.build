cube_sources += files(
  'completion.c',
  'handiwork.c',
  'orbit.c',
  'repairs.c',
  'schemes.c',
  'slips.c',
  'twists.c',
  'validity.c',
)
