unit_tests += {'two-phase/cache': solve_dep}
benchmarks += {'two-phase/bench-search': solve_dep}
