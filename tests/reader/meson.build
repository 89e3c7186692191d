reader_cases_dep = declare_dependency(
  compile_args: '-DCASES_FOLDER="@0@"'.format(meson.current_source_dir() / 'cases'),
)

unit_tests += {
  'reader/cases': [text_dep, json_dep, reader_cases_dep],
  'reader/decode': text_dep,
  'reader/notation': text_dep,
  'reader/reader': mistakes_dep,
}
