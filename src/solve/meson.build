solve_sources = files(
  'method.c',
  'methods.c',
  'runner.c',
  'target.c',
)
subdir('drills')
subdir('human')
subdir('optimal')
subdir('sizes')
subdir('tables')
subdir('two-phase')

solve_needs = [text_dep, xxhash_dep]
solve_dep = declare_dependency(
  link_with: static_library('solve', solve_sources, dependencies: solve_needs, include_directories: src_inc),
  include_directories: src_inc,
  dependencies: solve_needs,
)
