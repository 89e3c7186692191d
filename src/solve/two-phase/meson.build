solve_sources += files(
  'coordinates.c',
  'distances.c',
  'endings.c',
  'phase1.c',
  'phase2.c',
  'preparation.c',
  'reach.c',
  'search.c',
  'symmetry.c',
  'two-phase.c',
  'views.c',
)
