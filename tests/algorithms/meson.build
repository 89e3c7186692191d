unit_tests += {'algorithms/effect': text_dep, 'algorithms/patterns': text_dep}
if with_window
  display_tests += {'algorithms/workbench': ui_dep}
endif
