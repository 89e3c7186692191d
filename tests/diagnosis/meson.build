mistakes_dep = declare_dependency(
  link_with: static_library('mistakes', 'mistakes.c', dependencies: test_support_dep),
  dependencies: text_dep,
)

unit_tests += {
  'diagnosis/completion': mistakes_dep,
  'diagnosis/handiwork': [mistakes_dep, solve_dep],
  'diagnosis/repairs': mistakes_dep,
  'diagnosis/twists': cube_dep,
  'diagnosis/validity': mistakes_dep,
}
benchmarks += {'diagnosis/bench-repairs': mistakes_dep}
