window_env = test_env + {
  'FACELET': facelet.full_path(),
  'FACELET_CLI': facelet_cli.full_path(),
  'FACELET_NO_BACKGROUND_BUILD': '1',
}
