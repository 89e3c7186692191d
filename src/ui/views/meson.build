ui_sources += files(
  'blame.c',
  'cube-canvas.c',
  'cube-gestures.c',
  'cube-view.c',
  'net-cells.c',
  'net-input.c',
  'net-snapshot.c',
  'net-view.c',
)
