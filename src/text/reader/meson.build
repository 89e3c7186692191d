text_sources += files()
