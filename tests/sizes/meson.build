unit_tests += {'sizes/two': solve_dep, 'sizes/scrambles': solve_dep}
