render_sources = files(
  'cube-drawing.c',
  'label.c',
  'look.c',
  'net-drawing.c',
  'pictures.c',
  'sticker.c',
)
subdir('sheet')

render_needs = [scene_dep, text_dep, pangocairo_dep, pixbuf_dep]
render_dep = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_needs),
  dependencies: render_needs,
)
if with_window
  subdir('gl')
endif
