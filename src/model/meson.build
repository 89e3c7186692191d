model_sources = files(
  'history.c',
  'workspace.c',
)
subdir('motion')
subdir('timer')

model_needs = [solve_dep, times_dep]
model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_needs, include_directories: src_inc),
  include_directories: src_inc,
  dependencies: model_needs,
)
