window_env = test_env + {
  'FACELET': facelet.full_path(),
  'FACELET_CLI': facelet_cli.full_path(),
  'FACELET_LOCALE_DIR': meson.project_build_root() / 'po',
  'FACELET_NO_BACKGROUND_BUILD': '1',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'src/ui',
}

foreach name : ['entry', 'files', 'gestures', 'solving']
  test('window-' + name, with_display,
    args: [python.full_path(), files('test_' + name + '.py')],
    depends: [facelet, facelet_cli],
    env: window_env,
    suite: 'display',
    timeout: 600,
  )
endforeach

foreach suite, count : {'display': '500', 'slow': '20000'}
  test('window-monkey-' + count, with_display,
    args: [python.full_path(), files('test_monkey.py'), count],
    depends: [facelet, facelet_cli],
    env: window_env,
    suite: suite,
    timeout: suite == 'slow' ? 7200 : 600,
  )
endforeach

benchmark('window', with_display,
  args: executable('bench-window', 'bench-window.c', dependencies: [ui_dep, test_support_dep]),
  depends: compiled_schemas,
  env: window_env,
  timeout: 300,
  verbose: true,
)
