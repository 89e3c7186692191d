unit_tests += {
  'practise/keyboard': ui_dep,
  'practise/session': [model_dep, times_fixture_dep],
  'practise/timer': model_dep,
}
