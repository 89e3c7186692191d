model_sources = files(
  'autosave.c',
  'hint.c',
  'history.c',
  'job.c',
  'player.c',
  'solver.c',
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
