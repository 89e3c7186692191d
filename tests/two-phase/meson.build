unit_tests += {'two-phase/cache': solve_dep}
