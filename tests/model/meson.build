unit_tests += {
  'model/autosave': model_dep,
  'model/solver': model_dep,
  'model/workspace': model_dep,
}

test('model-includes', python, args: files('test_includes.py'), env: test_env, suite: 'script')
