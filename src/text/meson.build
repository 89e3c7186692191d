text_sources = files(
  'facelets.c',
  'names.c',
  'translations.c',
  'words.c',
)
subdir('reader')
subdir('saved')

text_needs = [cube_dep, gio_dep]
text_dep = declare_dependency(
  link_with: static_library('text', text_sources, dependencies: text_needs, include_directories: src_inc),
  include_directories: src_inc,
  dependencies: text_needs,
)
