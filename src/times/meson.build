times_sources = files(
  'database.c',
  'history.c',
  'solve.c',
  'store.c',
)

times_needs = [text_dep, sqlite_dep, json_dep]
times_dep = declare_dependency(
  link_with: static_library('times', times_sources, dependencies: times_needs, include_directories: src_inc),
  include_directories: src_inc,
  dependencies: times_needs,
)
