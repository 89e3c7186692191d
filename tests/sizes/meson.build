unit_tests += {'sizes/two': solve_dep, 'sizes/scrambles': solve_dep, 'sizes/large': solve_dep}
slow_tests += {'sizes/lengths': solve_dep}
benchmarks += {'sizes/bench-sizes': solve_dep}
