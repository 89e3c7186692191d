times_fixture_dep = declare_dependency(
  link_with: static_library(
    'times-fixture',
    'fixture.c',
    c_args: '-DSAMPLES_DIR="@0@"'.format(meson.current_source_dir()),
    dependencies: times_dep,
    include_directories: '..',
  ),
  dependencies: times_dep,
)

unit_tests += {
  'times/exchange': times_fixture_dep,
  'times/series': times_dep,
  'times/session': [model_dep, times_fixture_dep],
  'times/store': times_fixture_dep,
  'times/timer': model_dep,
}
benchmarks += {'times/bench-times': times_fixture_dep}
