test('install', python,
  args: [files('test_install.py'), meson.project_build_root()],
  depends: [facelet, facelet_cli, desktop_file, metainfo],
  env: window_env,
  suite: 'script',
  timeout: 120,
)
