optimal_cubes_dep = declare_dependency(sources: files('cache.c', 'cubes.c'), dependencies: solve_dep)

unit_tests += {
  'optimal/damage': optimal_cubes_dep,
  'optimal/kernels': optimal_cubes_dep,
  'optimal/limits': optimal_cubes_dep,
  'optimal/tables': optimal_cubes_dep,
  'optimal/threads': optimal_cubes_dep,
}
slow_tests += {'optimal/exhaustive': optimal_cubes_dep}
benchmarks += {'optimal/bench-shortest': optimal_cubes_dep}
if with_window
  display_tests += {'optimal/page': [ui_dep, optimal_cubes_dep]}
endif

optimal_lengths = executable('optimal-lengths', 'lengths.c',
  dependencies: [optimal_cubes_dep, test_support_dep],
)
test('optimal-lengths', optimal_lengths, env: test_env, suite: 'unit', timeout: 300)
# Too slow under the sanitisers, where optimal-kernels covers the portable code.
test('optimal-portable', optimal_lengths,
  env: test_env + {'FACELET_PORTABLE': '1'},
  suite: get_option('b_sanitize') == 'none' ? 'unit' : 'slow',
  timeout: 300,
)
