two_phase_cubes_dep = declare_dependency(sources: files('cubes.c'), dependencies: solve_dep)

unit_tests += {'two-phase/cache': solve_dep, 'two-phase/threads': two_phase_cubes_dep}
benchmarks += {'two-phase/bench-search': solve_dep}

# The same programs check the large tables when they are asked to be slow.
foreach name : ['solve', 'tables']
  program = executable('two-phase-' + name, name + '.c', dependencies: [two_phase_cubes_dep, test_support_dep])
  test('two-phase-' + name, program, env: test_env, suite: 'unit', timeout: 300)
  test('two-phase-large-' + name, program, args: ['-m', 'slow'], env: test_env, suite: 'slow', timeout: 3600)
endforeach
