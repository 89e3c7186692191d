unit_tests += {'practise/keyboard': ui_dep}

test('practise-page', with_display,
  args: executable('practise-page', 'page.c', dependencies: ui_dep),
  depends: compiled_schemas,
  env: test_env + {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'src/ui'},
  suite: 'display',
  timeout: 300,
)

test('practise-timing', with_display,
  args: [python.full_path(), files('test_timing.py')],
  depends: [facelet, facelet_cli],
  env: window_env,
  suite: 'display',
  timeout: 600,
)

benchmark('practise-bench-page', with_display,
  args: [python.full_path(), files('bench_page.py')],
  depends: [facelet, facelet_cli],
  env: window_env,
  timeout: 600,
  verbose: true,
)
