cube_sources += files()
