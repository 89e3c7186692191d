test('translations-catalogues', python,
  args: files('test_catalogues.py'),
  env: test_env + {
    'FACELET_CLI': facelet_cli.full_path(),
    'FACELET_LOCALE_DIR': meson.project_build_root() / 'po',
  },
  depends: [facelet_cli, translations[0]],
  suite: 'script',
  timeout: 300,
)
