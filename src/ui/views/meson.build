views_sources = files(
  'cube-canvas.c',
  'cube-gestures.c',
  'cube-view.c',
  'net-cells.c',
  'net-input.c',
  'net-view.c',
)
ui_sources += views_sources
