model_sources += files(
  'analysis.c',
  'coach.c',
  'dealer.c',
  'errand.c',
  'logbook.c',
  'replay.c',
  'round.c',
  'timer.c',
)
