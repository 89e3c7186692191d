solve_sources += files()
