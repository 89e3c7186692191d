cube_sources = files(
  'cube.c',
  'document.c',
  'geometry.c',
  'move.c',
  'pieces.c',
  'playlist.c',
  'scheme.c',
  'sticker-set.c',
)
subdir('algorithms')
subdir('diagnosis')
subdir('recovery')

cube_needs = [glib_dep, math_dep]
cube_dep = declare_dependency(
  link_with: static_library('cube', cube_sources, dependencies: cube_needs, include_directories: src_inc),
  include_directories: src_inc,
  dependencies: cube_needs,
)
