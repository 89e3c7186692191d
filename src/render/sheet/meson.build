render_sources += files(
  'export.c',
  'layout.c',
  'sheet.c',
  'type.c',
)
