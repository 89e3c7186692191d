text_sources += files(
  'decode.c',
  'fault.c',
  'notation.c',
  'parser.c',
)
