render_sources += files(
  'export.c',
  'flow.c',
  'layout.c',
  'sheet.c',
  'steps.c',
  'type.c',
)
