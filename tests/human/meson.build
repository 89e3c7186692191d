judge_needs = [solve_dep, test_support_dep]
judge_dep = declare_dependency(
  link_with: static_library('judge', 'judge.c', dependencies: judge_needs),
  dependencies: judge_needs,
)

unit_tests += {
  'human/conformance': judge_dep,
  'human/drills': judge_dep,
  'human/lengths': judge_dep,
  'human/review': judge_dep,
}
slow_tests += {'human/every-last-layer': judge_dep}
benchmarks += {'human/bench-methods': solve_dep}
